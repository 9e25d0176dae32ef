//! Working memory that is no part of a game's state.

use core::fmt;
use core::ops::{Deref, DerefMut};

/// Holds working memory in a game, such as a [`Finder`](crate::region::Finder). It clones as new
/// and equals any other, so that the game can derive `Clone` and `PartialEq`.
///
/// ```
/// use tilefall::game::Scratch;
/// use tilefall::region::Finder;
/// use tilefall::{Grid, Neighbourhood, Pos};
///
/// let mut finder: Scratch<Finder> = Scratch::default();
/// assert_eq!(finder.find(&Grid::filled(2, 2, 0)?, Pos::new(0, 0), Neighbourhood::Four).len(), 4);
/// assert_eq!(finder, Scratch::default());
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[derive(Default)]
pub struct Scratch<T>(pub(crate) T);

impl<T> Deref for Scratch<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Scratch<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }

    // Keeps the warm memory.
    fn clone_from(&mut self, _: &Self) {}
}

impl<T> PartialEq for Scratch<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Scratch<T> {}

impl<T> fmt::Debug for Scratch<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
