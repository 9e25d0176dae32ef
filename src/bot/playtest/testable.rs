//! What a game tells a playtest.

use alloc::string::String;
use alloc::vec::Vec;

use crate::bot::Tunable;
use crate::event::{Cause, Event};
use crate::game::{EventOf, Progress, View};
use crate::grid::Pos;

/// What an event means to a playtest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sign {
    /// Something in this cell is cleared or damaged. That counts once in a step.
    Hit(Pos),
    /// The board gets other tiles.
    Reshuffle,
    /// One reshuffle of this move is not for want of a move, and does not count. A booster may ask for it.
    NotStuck,
    /// The game is decided, and the rest of this move is for show.
    Finale,
}

impl Sign {
    /// A hit, if the event takes away a tile that was cleared, hit, dropped or collected.
    pub const fn of_removal<T, N>(event: &Event<T, N>) -> Option<Self> {
        use Cause::{Collected, Dropped, Hit, Matched};
        match *event {
            Event::Remove { at, cause: Matched | Hit | Dropped | Collected, .. } => {
                Some(Self::Hit(at))
            }
            _ => None,
        }
    }
}

/// A game that can be given a [`Playtest`](super::Playtest). It must also write [`Tunable::limit`].
pub trait Testable: Tunable + View {
    /// The moves that the player can still make, with those of their continues, if there is a limit.
    fn moves_in_hand(&self) -> Option<u32>;

    /// Each goal in words for people, with how far it has come.
    fn named_goals(&self) -> Vec<Progress<String>>;

    /// Why the game was lost, in a few words, if it was.
    fn cause_of_loss(&self) -> Option<&'static str>;

    /// Which of the level's boards is in play; by default there is one.
    fn screen_in_play(&self) -> usize {
        0
    }

    /// The stars that have been earned, and how many there are; by default none.
    fn stars_earned(&self) -> [usize; 2] {
        [0; 2]
    }

    /// The cells that play ought to reach. If one is hardly ever hit, it is a dead corner.
    fn open_cells(&self) -> Vec<Pos> {
        Vec::new()
    }

    /// The cells where a goal still needs something done.
    fn wanted_cells(&self) -> Vec<Pos> {
        Vec::new()
    }

    /// What an event means; by default only [a removal](Sign::of_removal) means anything.
    fn sign(event: &EventOf<Self>) -> Option<Sign> {
        Sign::of_removal(event)
    }
}
