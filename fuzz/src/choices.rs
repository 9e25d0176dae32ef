//! The fuzzer's bytes as choices.

use std::ops::RangeInclusive;

use arbitrary::unstructured::Int;
use arbitrary::{Arbitrary, Unstructured};
use tilefall::cascade::Level;
use tilefall::event::Layout;
use tilefall::grid::Parity;
use tilefall::{Grid, Pos, Rng, testing};

/// Choices that never fail. Once the bytes run out, each takes its first and plainest option.
pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Unstructured::new(bytes))
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub fn any<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.0.arbitrary().unwrap_or_default()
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

    /// A level of match-3, collapse or link.
    pub fn level(&mut self) -> Level {
        let len = 8 * self.within(1..=40_usize);
        testing::level_from_bytes(self.0.bytes(len.min(self.0.len())).unwrap_or_default())
    }

    pub fn parity(&mut self) -> Parity {
        self.pick(&[Parity::Odd, Parity::Even])
    }

    /// Points, with the extremes at which sums overflow.
    pub fn points(&mut self) -> i64 {
        self.pick(&[10, 0, 1, 1000, -7, i64::MAX, i64::MIN])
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

    /// A grid of `kinds`: noise in a chosen mix, so that a few bytes fill a large one, and then
    /// strokes, with which the fuzzer can draw any grid at all.
    pub fn grid<T: Clone>(&mut self, width: usize, height: usize, kinds: &[T]) -> Grid<T> {
        let mut mix = self.list(12, |choices| choices.pick(kinds));
        mix.push(kinds[0].clone());
        let mut rng = Rng::new(self.any::<u16>().into());
        let mut grid = Grid::from_fn(width, height, |_| rng.choose(&mix).unwrap().clone()).unwrap();
        for _ in 0..self.within(0..=grid.len().min(64)) {
            let (start, kind) = (self.within(0..=grid.len() - 1), self.pick(kinds));
            let stride = self.pick(&[1, width, width + 1, 2]);
            let length = self.pick(&[1, 2, 3, 8, 63, 64, width, height]);
            for cell in grid.iter_mut().skip(start).step_by(stride).take(length) {
                *cell = kind.clone();
            }
        }
        grid
    }
}
