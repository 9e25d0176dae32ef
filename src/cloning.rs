//! Copies that reuse memory.

/// Implements `Clone` so that `clone_from` calls that of each field, and so keeps their memory.
/// A derived one builds a new value, which would cost every undo and playout its allocations.
///
/// It does not compile unless every field is listed. Generic parameters go first, in brackets:
/// `clone_by_field!([T: Clone] Pair<T> { first, second });`
macro_rules! clone_by_field {
    ([$($generics:tt)*] $type:ty { $($field:ident),* $(,)? }) => {
        impl<$($generics)*> Clone for $type {
            #[inline]
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)*
            }
        }
    };
    ($type:ty { $($field:ident),* $(,)? }) => {
        $crate::cloning::clone_by_field!([] $type { $($field),* });
    };
}
pub(crate) use clone_by_field;
