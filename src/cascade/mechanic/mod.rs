//! The seam for rules of the user's own.

mod roster;
#[cfg(feature = "serde")]
mod stand_in;
#[cfg(feature = "serde")]
pub(super) mod stored;
#[cfg(feature = "serde")]
pub(super) mod unnamed;

use alloc::format;
use alloc::string::String;
use core::any::{TypeId, type_name};
use core::fmt::Debug;

use roster::Lineup;
pub(super) use roster::{Idle, Roster};

use super::{Board, Clear, Edit, Hit, SetupError};
use crate::game::Status;
use crate::grid::Pos;

/// A rule of your own, for any way to play. Write only the methods that you need.
///
/// The value in the [`Setup`](super::Setup) is stored with a save, and the game then keeps a copy
/// as its state. So undo, saves, score checks and bots all work, as long as the methods depend on
/// nothing but `self` and the board: no clock, no floats, and no generator but [`Edit::rng`].
///
/// A tuple of up to six mechanics is a mechanic, and so are an `Option` of one and `()`. A game that
/// adds one still opens its older saves, in which the new one is [idle](super::Setup::idle_mechanics).
///
/// ```
/// use tilefall::cascade::{Edit, Hit, Mechanic, Setup, Tile};
/// use tilefall::collapse::Collapse;
/// use tilefall::{Game, Pos};
///
/// /// Each tile that is cleared in the top row gives a move back.
/// #[derive(Clone, Debug, PartialEq)]
/// struct Refund;
///
/// impl Mechanic for Refund {
///     fn on_hit(&mut self, board: &mut Edit, hit: Hit) {
///         if hit.at.y == 0 && matches!(hit.tile, Tile::Plain(_)) {
///             _ = board.add_moves(1);
///         }
///     }
/// }
///
/// let level = tilefall::cascade::Level::new("001\n212").moves(10);
/// let mut game = Collapse::new(Setup::from(level).mechanic(Refund))?;
/// game.play(Pos::new(0, 0).into(), &mut ())?;
/// assert_eq!(game.moves_left(), Some(11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("hook", "plugin"))]
pub trait Mechanic: Clone + Debug + PartialEq + 'static {
    /// The name in its saves, which open under no other. By default it is that of the type, without
    /// its modules. If you rename the type, return the old name here.
    fn name() -> String {
        let words = type_name::<Self>().split_inclusive(|it: char| "<>()[],; ".contains(it));
        words.filter_map(|path| path.rsplit("::").next()).collect()
    }

    /// Called before the random tiles get their colours. Read the level's
    /// [settings](Board::settings) here, and check that it has what the mechanic needs.
    ///
    /// It is called again as each further [screen](super::Screen) begins. A copy of the mechanic has
    /// seen them all when the game started, and an error in play only leaves it as it was.
    ///
    /// # Errors
    /// To refuse the level.
    fn start(&mut self, board: &Board) -> Result<(), SetupError> {
        let _ = board;
        Ok(())
    }

    /// Whether the player may make a move that uses these cells: the two of a swap, those of a
    /// group, or each beginning of a path. Listing moves and reshuffling obey it too. Boosters do not.
    fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
        let _ = (board, cells);
        true
    }

    /// Called once when the player has made a move on these cells, before its first wave. A swap has
    /// moved its tiles by then. A booster is no move.
    fn on_move(&mut self, board: &mut Edit<'_>, cells: &[Pos]) {
        let _ = (board, cells);
    }

    /// Called for each match, tapped group or linked path, just before the calls for its hits. Its
    /// tiles are gone by then, and nothing has fallen.
    fn on_clear(&mut self, board: &mut Edit<'_>, clear: Clear<'_>) {
        let _ = (board, clear);
    }

    /// Whether a blast along a line hits `at` and goes no further. It is asked about each cell as a
    /// wave begins, and the answer holds for that wave.
    fn stops_blast(&self, board: &Board, at: Pos) -> bool {
        let _ = (board, at);
        false
    }

    /// Called for each tile or obstacle that was hit, in order, before anything falls. That
    /// includes the hits that mechanics make.
    fn on_hit(&mut self, board: &mut Edit<'_>, hit: Hit) {
        let _ = (board, hit);
    }

    /// Called once when the board has come to rest after a move, unless the level's goals are met
    /// by then. That is after the conveyors move, and before the reactions to the move. The cascade then goes
    /// on, within the limit of waves.
    fn after_move(&mut self, board: &mut Edit<'_>) {
        let _ = board;
    }

    /// Asked at the very end of a move or a hammer. `Won` or `Lost` ends the game, whatever the
    /// goals say, and `Playing` leaves it to them. Before the last screen, `Won` leads to the next.
    fn verdict(&self, board: &Board) -> Status {
        let _ = board;
        Status::Playing
    }

    /// What bots should add to their [evaluation](crate::Lookahead::evaluate), in which a whole
    /// goal is worth a million. It decides no score.
    fn evaluate(&self, board: &Board) -> i64 {
        let _ = board;
        0
    }

    /// This and the next two let the engine see into a tuple. Their types cannot be named elsewhere.
    #[doc(hidden)]
    fn lineup() -> Lineup {
        Lineup::One(Self::name())
    }

    #[doc(hidden)]
    fn each_member(&self, visit: &mut dyn FnMut(&dyn roster::Member)) {
        visit(self);
    }

    #[doc(hidden)]
    fn each_member_mut(&mut self, visit: &mut dyn FnMut(&mut dyn roster::Member)) {
        visit(self);
    }
}

/// Whether `M` is no mechanic at all, so that nothing need be prepared or stored for it.
#[inline(always)]
pub(super) fn is_none<M: Mechanic>() -> bool {
    TypeId::of::<M>() == TypeId::of::<()>()
}

impl Mechanic for () {}

impl<M: Mechanic> Mechanic for Option<M> {
    fn name() -> String {
        format!("Option<{}>", M::name())
    }

    fn start(&mut self, board: &Board) -> Result<(), SetupError> {
        self.as_mut().map_or(Ok(()), |mechanic| mechanic.start(board))
    }

    fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
        self.as_ref().is_none_or(|mechanic| mechanic.allows(board, cells))
    }

    fn on_move(&mut self, board: &mut Edit<'_>, cells: &[Pos]) {
        self.iter_mut().for_each(|mechanic| mechanic.on_move(board, cells));
    }

    fn on_clear(&mut self, board: &mut Edit<'_>, clear: Clear<'_>) {
        self.iter_mut().for_each(|mechanic| mechanic.on_clear(board, clear));
    }

    fn stops_blast(&self, board: &Board, at: Pos) -> bool {
        self.as_ref().is_some_and(|mechanic| mechanic.stops_blast(board, at))
    }

    fn on_hit(&mut self, board: &mut Edit<'_>, hit: Hit) {
        self.iter_mut().for_each(|mechanic| mechanic.on_hit(board, hit));
    }

    fn after_move(&mut self, board: &mut Edit<'_>) {
        self.iter_mut().for_each(|mechanic| mechanic.after_move(board));
    }

    fn verdict(&self, board: &Board) -> Status {
        self.as_ref().map_or(Status::Playing, |mechanic| mechanic.verdict(board))
    }

    fn evaluate(&self, board: &Board) -> i64 {
        self.as_ref().map_or(0, |mechanic| mechanic.evaluate(board))
    }
}

macro_rules! mechanic_for_tuple {
    ($($name:ident $index:tt),*) => {
        /// Each is called in turn. All must allow a move, and the first verdict that ends the game counts.
        impl<$($name: Mechanic),*> Mechanic for ($($name,)*) {
            fn name() -> String {
                format!("({})", [$($name::name()),*].join(", "))
            }

            fn start(&mut self, board: &Board) -> Result<(), SetupError> {
                $(self.$index.start(board)?;)*
                Ok(())
            }

            fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
                $(self.$index.allows(board, cells))&&*
            }

            fn on_move(&mut self, board: &mut Edit<'_>, cells: &[Pos]) {
                $(self.$index.on_move(board, cells);)*
            }

            fn on_clear(&mut self, board: &mut Edit<'_>, clear: Clear<'_>) {
                $(self.$index.on_clear(board, clear);)*
            }

            fn stops_blast(&self, board: &Board, at: Pos) -> bool {
                $(self.$index.stops_blast(board, at))||*
            }

            fn on_hit(&mut self, board: &mut Edit<'_>, hit: Hit) {
                $(self.$index.on_hit(board, hit);)*
            }

            fn after_move(&mut self, board: &mut Edit<'_>) {
                $(self.$index.after_move(board);)*
            }

            fn verdict(&self, board: &Board) -> Status {
                let verdicts = [$(self.$index.verdict(board)),*];
                verdicts.into_iter().find(|status| status.is_over()).unwrap_or(Status::Playing)
            }

            fn evaluate(&self, board: &Board) -> i64 {
                0_i64$(.saturating_add(self.$index.evaluate(board)))*
            }

            fn lineup() -> Lineup {
                Lineup::Tuple([$($name::lineup()),*].into())
            }

            fn each_member(&self, visit: &mut dyn FnMut(&dyn roster::Member)) {
                $(self.$index.each_member(visit);)*
            }

            fn each_member_mut(&mut self, visit: &mut dyn FnMut(&mut dyn roster::Member)) {
                $(self.$index.each_member_mut(visit);)*
            }
        }
    };
}

mechanic_for_tuple!(A 0, B 1);
mechanic_for_tuple!(A 0, B 1, C 2);
mechanic_for_tuple!(A 0, B 1, C 2, D 3);
mechanic_for_tuple!(A 0, B 1, C 2, D 3, E 4);
mechanic_for_tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
