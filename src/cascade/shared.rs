//! What seldom or never changes during a game, and so need not be copied with it.

use core::ops::Deref;

#[cfg(not(target_has_atomic = "ptr"))]
type Pointer<T> = alloc::boxed::Box<T>;
#[cfg(target_has_atomic = "ptr")]
type Pointer<T> = alloc::sync::Arc<T>;

/// A value that all copies of a game share. A target without atomics cannot share it and stay
/// `Send`, so there each copy has its own, which `clone_from` keeps if it is equal.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shared<T: Eq>(Pointer<T>);

impl<T: Eq> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Pointer::new(value))
    }
}

impl<T: Clone + Eq> Shared<T> {
    /// The value, for this copy of the game alone.
    pub fn make_mut(&mut self) -> &mut T {
        #[cfg(target_has_atomic = "ptr")]
        return Pointer::make_mut(&mut self.0);
        #[cfg(not(target_has_atomic = "ptr"))]
        return &mut self.0;
    }
}

impl<T: Clone + Eq> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        #[cfg(target_has_atomic = "ptr")]
        let is_same = Pointer::ptr_eq(&self.0, &source.0);
        #[cfg(not(target_has_atomic = "ptr"))]
        let is_same = self == source;
        if !is_same {
            *self = source.clone();
        }
    }
}

impl<T: Eq> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}
