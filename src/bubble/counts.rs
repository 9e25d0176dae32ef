//! How many bubbles there are of each colour.

use crate::grid::{Colour, Palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts([u32; Colour::COUNT as usize]);

impl Default for Counts {
    fn default() -> Self {
        Self([0; Colour::COUNT as usize])
    }
}

impl Counts {
    pub fn of(cells: &[Option<Colour>]) -> Self {
        let mut counts = Self::default();
        cells.iter().flatten().for_each(|&colour| counts.add(colour));
        counts
    }

    pub const fn add(&mut self, colour: Colour) {
        self.0[colour.index()] += 1;
    }

    pub const fn remove(&mut self, colour: Colour) {
        self.0[colour.index()] -= 1;
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Those of one colour, or with `None` of all.
    pub fn matching(&self, colour: Option<Colour>) -> u32 {
        colour.map_or_else(|| self.total(), |colour| self.0[colour.index()])
    }

    /// All but those of one colour, if one is given.
    pub fn except(&self, colour: Option<Colour>) -> u32 {
        self.total() - colour.map_or(0, |colour| self.0[colour.index()])
    }

    pub fn colours(&self) -> Palette {
        let all = (0..Colour::COUNT).filter_map(Colour::new);
        all.filter(|colour| self.0[colour.index()] > 0).collect()
    }
}
