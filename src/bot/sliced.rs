//! One face for every search that works a slice at a time.

use alloc::vec::Vec;

use crate::game::Game;

/// What a solver has found out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// The solver's best moves win the level.
    Solved,
    /// Every position that could matter has been seen, and none wins.
    Unsolvable,
    /// It does not know yet, and more work may tell.
    Searching,
    /// It reached a limit first, such as that of its memory. This says nothing about the level.
    GaveUp,
}

/// A search from one position that does a slice of work at a time, so that it fits between frames.
///
/// With it, one hint button serves every game, whichever search suits that game best.
///
/// ```
/// use tilefall::bot::{Search, SlicedSearch};
/// use tilefall::samegame::{Aim, SameGame, Setup, Solver};
/// use tilefall::Game;
///
/// let game = SameGame::new(Setup::standard())?;
/// let mut search: Box<dyn SlicedSearch<SameGame>> = match Solver::new(&game, Aim::Score) {
///     Ok(solver) => Box::new(solver),
///     Err(_) => Box::new(Search::new(&game, 0)),
/// };
/// for _frame in 0..5 {
///     search.advance(200);
/// }
/// assert!(game.clone().play(search.plan()[0], &mut ()).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("anytime", "hint", "adviser"))]
pub trait SlicedSearch<G: Game> {
    /// Does about `work` more units of work, unless the search is finished. Each search says what
    /// its unit is.
    fn advance(&mut self, work: u64);

    /// Whether more work is of no use. Some searches never finish: stop them when time is up.
    fn is_finished(&self) -> bool;

    /// The best moves so far, in order. It is empty if the search has none to recommend.
    fn plan(&self) -> Vec<G::Move>;

    /// Whether the plan wins, or nothing can. A search that cannot tell is
    /// [`Searching`](Answer::Searching), and then [`GaveUp`](Answer::GaveUp).
    fn answer(&self) -> Answer {
        if self.is_finished() { Answer::GaveUp } else { Answer::Searching }
    }

    /// What is left of the plan in a later position of the same game, if the search can tell that
    /// the player has kept to it. By default it cannot.
    fn plan_from(&self, _game: &G) -> Option<Vec<G::Move>> {
        None
    }
}
