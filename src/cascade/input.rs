//! The seam for a way to play.

use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::Hash;

use super::{Board, Clears, Edit, Level, Move, MoveError, Special};
use crate::grid::{Colour, Pos};

/// A way to play: how the player clears tiles. The library has three, which are to
/// [swap](crate::match3::SwapInput), to [tap a group](crate::collapse::TapInput) and to
/// [draw a path](crate::link::PathInput).
///
/// With one of your own, a [`Puzzle`](super::Puzzle) supplies the rest: levels, specials, blockers,
/// goals, boosters, dealing and reshuffles. For saves, its moves implement `Display` and `FromStr`.
pub trait Input: Clone + Debug + Default + PartialEq {
    /// The game's name in its stored data, which must never change.
    const NAME: &'static str;

    /// What the player does.
    type Move: Copy + Eq + Hash + Debug;

    /// The value that a game of this level starts with. Take your settings from the level here.
    fn for_level(level: &Level) -> Self {
        let _ = level;
        Self::default()
    }

    /// Offers the moves that [`check`](Self::check) accepts, in a fixed order. Of several that do
    /// the same, one is enough.
    fn moves(&self, board: &Board, out: &mut Moves<'_, Self::Move>);

    /// Checks a move, and adds the cells that it uses to `cells`, for mechanics to allow.
    ///
    /// # Errors
    /// If the move cannot be played.
    fn check(&self, board: &Board, mv: Self::Move, cells: &mut Vec<Pos>) -> Result<(), MoveError>;

    /// Plays a move that was checked: moves tiles, and names what the first wave clears. `cells`
    /// are those that [`check`](Self::check) gave.
    fn play(&mut self, board: &mut Edit<'_>, mv: Self::Move, cells: &[Pos], clears: &mut Clears);

    /// Names what clears by itself before each wave, such as the board's [matches](Clears::matches).
    /// If it names anything, so must [`would_clear`](Self::would_clear).
    fn find_clears(&mut self, board: &Board, clears: &mut Clears) {
        let _ = (board, clears);
    }

    /// Whether a tile of `colour` at `at` would clear by itself, as [`Board::would_match`] says of
    /// matches. Dealing and reshuffles avoid that.
    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool {
        let _ = (board, at, colour);
        false
    }

    /// Whether some colouring of this board might have a move. To say no spares the search for one.
    fn may_have_moves(&self, board: &Board) -> bool {
        let _ = board;
        true
    }

    /// Whether such a special keeps the colour of the tiles that made it, and so can clear with
    /// others. If the `row` special does not, the `colour` special brings the colour to a pair.
    fn keeps_colour(special: &Special) -> bool {
        let _ = special;
        true
    }

    /// Asks the mechanics about the cells of a move. Link asks about each beginning of a path.
    fn is_allowed(cells: &[Pos], allows: impl Fn(&[Pos]) -> bool) -> bool {
        allows(cells)
    }

    /// What [`Game::lists_a_sample`](crate::Game::lists_a_sample) says: whether the moves are too
    /// many to offer them all.
    fn lists_a_sample(&self) -> bool {
        false
    }
}

/// Whether the mechanics allow a move on some cells.
pub(super) type Veto<'a> = &'a dyn Fn(&[Pos]) -> bool;

/// Takes the moves that an [`Input`] offers, and keeps those that the mechanics allow.
pub struct Moves<'a, M> {
    pub(super) allows: Option<Veto<'a>>,
    pub(super) keep: Keep<'a, M>,
    pub(super) has_any: bool,
}

/// Where the allowed moves go.
pub(super) enum Keep<'a, M> {
    /// The only question is whether there is one.
    Nowhere,
    List(&'a mut Vec<Move<M>>),
    /// It is also given the move's cells, and its place among the moves that use the same.
    Each(&'a dyn Fn(M, &[Pos], usize)),
}

impl<M> Moves<'_, M> {
    /// Offers a move, with the cells that [`Input::check`] gives for it. Returns whether more are
    /// wanted: to stop at `false` only saves time.
    #[inline]
    pub fn offer(&mut self, mv: M, cells: &[Pos]) -> bool {
        self.offer_each([mv], cells)
    }

    /// Offers one or more moves that all use the same cells.
    #[inline]
    pub(crate) fn offer_each(&mut self, moves: impl IntoIterator<Item = M>, cells: &[Pos]) -> bool {
        if self.allows(cells) {
            self.has_any = true;
            let moves = moves.into_iter();
            match &mut self.keep {
                Keep::Nowhere => {}
                Keep::List(list) => moves.for_each(|mv| list.push(Move::Play(mv))),
                Keep::Each(take) => moves.zip(0..).for_each(|(mv, place)| take(mv, cells, place)),
            }
        }
        !(self.has_any && matches!(self.keep, Keep::Nowhere))
    }

    /// Whether the mechanics allow a move on these cells.
    #[inline]
    pub(crate) fn allows(&self, cells: &[Pos]) -> bool {
        self.allows.is_none_or(|allows| allows(cells))
    }

    /// Whether any mechanic looks at the cells.
    #[inline]
    pub(crate) fn has_veto(&self) -> bool {
        self.allows.is_some()
    }

    /// Whether a move has been offered and allowed.
    #[inline]
    pub(crate) fn has_any(&self) -> bool {
        self.has_any
    }
}

impl<M> Debug for Moves<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").field("has_any", &self.has_any).finish_non_exhaustive()
    }
}
