//! How many bubbles there are of each colour.

use crate::grid::{Colour, Palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts {
    of_colour: [u32; Colour::COUNT as usize],
    /// Their sum, which every shot asks for several times.
    pub total: u32,
}

impl Default for Counts {
    fn default() -> Self {
        Self { of_colour: [0; Colour::COUNT as usize], total: 0 }
    }
}

impl Counts {
    pub fn of(cells: &[Option<Colour>]) -> Self {
        let mut counts = Self::default();
        cells.iter().flatten().for_each(|&colour| counts.add(colour));
        counts
    }

    pub const fn add(&mut self, colour: Colour) {
        self.of_colour[colour.index()] += 1;
        self.total += 1;
    }

    pub const fn remove(&mut self, colour: Colour) {
        self.of_colour[colour.index()] -= 1;
        self.total -= 1;
    }

    /// Those of one colour, or with `None` of all.
    pub fn matching(&self, colour: Option<Colour>) -> u32 {
        colour.map_or(self.total, |colour| self.of_colour[colour.index()])
    }

    /// All but those of one colour, if one is given.
    pub fn except(&self, colour: Option<Colour>) -> u32 {
        self.total - colour.map_or(0, |colour| self.of_colour[colour.index()])
    }

    pub fn colours(&self) -> Palette {
        let all = (0..Colour::COUNT).filter_map(Colour::new);
        all.filter(|colour| self.of_colour[colour.index()] > 0).collect()
    }
}
