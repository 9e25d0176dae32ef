//! The seam for a way to play.

use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::Hash;

use super::{Board, Clears, Edit, MoveError};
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

    /// Whether tiles clear by themselves in lines of three, as in match-3, and in no other way.
    const MATCHES_LINES: bool = false;

    /// Whether specials stand apart from the tiles and are tapped, as in collapse. Only those that
    /// clear a colour then have one.
    const TAPS_SPECIALS: bool = false;

    /// Whether the player builds a move cell by cell, as in link. Mechanics must then allow every
    /// beginning of a move, and [`moves`](Self::moves) may offer just a sample.
    const IS_STEPWISE: bool = false;

    /// What the player does.
    type Move: Copy + Eq + Hash + Debug;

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

    /// Names what clears by itself before each wave, besides the lines of
    /// [`MATCHES_LINES`](Self::MATCHES_LINES). If it names anything, so must
    /// [`would_clear`](Self::would_clear).
    fn find_clears(&mut self, board: &Board, clears: &mut Clears) {
        let _ = (board, clears);
    }

    /// Whether some colouring of this board might have a move. To say no spares the search for one.
    fn may_have_moves(&self, board: &Board) -> bool {
        let _ = board;
        true
    }

    /// Whether a tile of `colour` at `at` would clear by itself. Dealing and reshuffles avoid that.
    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool {
        Self::MATCHES_LINES && board.would_match(at, colour)
    }
}

/// Whether the mechanics allow a move on some cells.
pub(super) type Veto<'a> = &'a dyn Fn(&[Pos]) -> bool;

/// Takes the moves that an [`Input`] offers, and keeps those that the mechanics allow.
pub struct Moves<'a, M> {
    pub(super) allows: Option<Veto<'a>>,
    /// `None` if the only question is whether there is a move.
    pub(super) keep: Option<&'a mut dyn FnMut(M)>,
    pub(super) has_any: bool,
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
            if let Some(keep) = &mut self.keep {
                moves.into_iter().for_each(keep);
            }
        }
        self.keep.is_some() || !self.has_any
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
