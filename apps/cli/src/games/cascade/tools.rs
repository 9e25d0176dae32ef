//! The keys that all level games have: boosters, firing a special, and giving up.

use tilefall::Pos;
use tilefall::cascade::{self, Board, Booster, Boosters, Move, Phase, Puzzle, Tile};

use crate::tui::Input;

/// What the player holds, to use on the next cell that they choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Hammer,
    /// Fires a special by itself.
    Fuse,
}

impl Tool {
    pub const fn question(self) -> &'static str {
        match self {
            Self::Hammer => "Hit which cell? h puts the hammer back",
            Self::Fuse => "Fire which special? f cancels",
        }
    }
}

/// What the player holds after an input, and the move that it makes.
type Taken<P> = (Option<Tool>, Option<Move<P>>);

/// `None` leaves the input to the way to play.
pub fn take<I: cascade::Input>(
    game: &Puzzle<I>,
    held: Option<Tool>,
    input: Input,
) -> Option<Taken<I::Move>> {
    let (stock, grants) = (game.board().boosters(), game.board().grants());
    let play = |mv| (None, Some(mv));
    let toggle = |tool| (Some(tool).filter(|_| held != Some(tool)), None);
    Some(match (input, held) {
        (Input::Key('g'), _) if game.phase().is_waiting() => play(Move::GiveUp),
        (Input::Key('e'), _) if game.phase() == Phase::Offer => {
            play(match must_claim(game.board()) {
                true => Move::Grant(Booster::Extra),
                false => Move::Extra,
            })
        }
        // A refusal would only hide the question.
        _ if game.phase() == Phase::Offer => (None, None),
        // After a miss, the tool is still in hand.
        (Input::Select(at), Some(Tool::Hammer)) => (held, Some(Move::Hammer(at))),
        (Input::Select(at), Some(Tool::Fuse)) => (held, Some(Move::Fire(at))),
        (Input::Key('f'), _) if game.board().rules().tap_specials => toggle(Tool::Fuse),
        (Input::Key('h'), _) if stock.hammer > 0 => toggle(Tool::Hammer),
        (Input::Key('h'), _) if grants.hammer > 0 => play(Move::Grant(Booster::Hammer)),
        (Input::Key('s'), _) if stock.shuffle == 0 && grants.shuffle > 0 => {
            play(Move::Grant(Booster::Shuffle))
        }
        (Input::Key('e'), _) if stock.extra == 0 && grants.extra > 0 => {
            play(Move::Grant(Booster::Extra))
        }
        (Input::Key('s'), _) => play(Move::Shuffle),
        (Input::Key('e'), _) => play(Move::Extra),
        _ if held.is_some() || game.phase().is_waiting() => (held, None),
        _ => return None,
    })
}

/// Whether the rules let a tap fire what is at `at`.
pub fn can_fire(board: &Board, at: Pos) -> bool {
    board.rules().tap_specials && matches!(board.movable(at), Ok(Tile::Special(..)))
}

/// Whether more moves can only come from a booster that is still to be claimed.
pub fn must_claim(board: &Board) -> bool {
    board.offers() == 0 && board.boosters().extra == 0
}

/// Each booster that is in stock, or else can be claimed, with its key.
pub fn boosters(board: &Board) -> impl Iterator<Item = String> {
    let counts = |boosters: Boosters| [boosters.hammer, boosters.shuffle, boosters.extra];
    let names = [('h', "hammer"), ('s', "shuffle"), ('e', "extra moves")];
    let amounts = counts(board.boosters()).into_iter().zip(counts(board.grants()));
    names.into_iter().zip(amounts).filter_map(|((key, name), amounts)| match amounts {
        (0, 0) => None,
        (0, grants) => Some(format!("{key} claim {name} ({grants} left)")),
        (stock, _) => Some(format!("{key} {name} ×{stock}")),
    })
}
