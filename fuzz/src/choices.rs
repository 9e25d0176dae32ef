//! The fuzzer's bytes as choices.

use std::ops::RangeInclusive;

use arbitrary::unstructured::Int;
use arbitrary::{Arbitrary, Unstructured};
use tilefall::event::Layout;
use tilefall::{Grid, Pos, testing};

/// Choices that never fail. Once the bytes run out, each takes its first and plainest option.
pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Unstructured::new(bytes))
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub fn any<T: Arbitrary<'a>>(&mut self) -> T {
        self.0.arbitrary().expect("it needs no bytes")
    }

    pub fn within<T: Int>(&mut self, range: RangeInclusive<T>) -> T {
        let first = *range.start();
        self.0.int_in_range(range).unwrap_or(first)
    }

    pub fn one_in(&mut self, times: u8) -> bool {
        self.within(1..=times) == times
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.within(0..=options.len() - 1)].clone()
    }

    pub fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.within(0..=most)).map(|_| item(self)).collect()
    }

    /// Mostly a cell of the board, and at times one just outside it or very far away.
    pub fn pos(&mut self, layout: Layout) -> Pos {
        let [x, y] = [layout.width(), layout.height()].map(|side| match self.any::<u8>() {
            255 => i32::MAX,
            254 => i32::MIN,
            253 => -1,
            252 => side as i32,
            _ if side > 252 => self.within(0..=side as i32 - 1),
            byte => i32::from(byte) % side.max(1) as i32,
        });
        Pos::new(x, y)
    }

    pub fn grid<T: Clone>(&mut self, width: usize, height: usize, kinds: &[T]) -> Grid<T> {
        testing::arbitrary_grid(&mut self.0, width, height, kinds).expect("the size is small")
    }
}
