//! Choices made from bytes.

/// Each choice takes one byte, and a smaller byte makes an earlier choice. Past the end all are 0.
pub(super) struct Choices<'a>(core::slice::Iter<'a, u8>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    /// `bound` is at most 256.
    pub fn below(&mut self, bound: usize) -> usize {
        (usize::from(self.0.next().copied().unwrap_or(0)) * bound) >> 8
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    /// `options` is not empty.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn one_of<'b, T>(&mut self, items: &'b mut [T]) -> Option<&'b mut T> {
        items.get_mut(self.below(items.len()))
    }

    /// Mostly small, and at times the greatest.
    pub fn count(&mut self) -> u32 {
        self.pick(&[1, 2, 3, 1, 2, 5, 20, 0, u32::MAX])
    }
}
