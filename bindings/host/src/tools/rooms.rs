//! A set of new sokoban levels, of which none is another one turned or mirrored.

use std::collections::BTreeSet;

use tilefall::sokoban::{Brief, Cell, Generator, Level};
use tilefall::{Grid, Pos, Rng};

use crate::data::ErrorCode;
use crate::{Error, Result};

/// A brief that gives this many repeats in a row has no more levels to give.
const MOST_REPEATS: usize = 200;

/// It hands out briefs and takes their levels back in order, so that any thread may make them.
pub struct Rooms {
    brief: Brief,
    count: usize,
    seeds: Rng,
    levels: Vec<Level>,
    seen: BTreeSet<Option<Vec<Vec<char>>>>,
    repeats: usize,
}

impl Rooms {
    /// An empty set that is to have `count` levels.
    ///
    /// # Errors
    /// If the brief is outside the generator's limits.
    pub fn new(brief: Brief, count: usize, seed: u64) -> Result<Self> {
        let (width, height) = (brief.width, brief.height);
        Generator::new(brief.clone()).map_err(|error| {
            Error::argument(format!("for a level of {width}x{height}: {error}"))
        })?;
        let (seeds, levels, seen) = (Rng::new(seed), Vec::new(), BTreeSet::new());
        Ok(Self { brief, count, seeds, levels, seen, repeats: 0 })
    }

    /// How many more levels it wants. It is 0 too once it has given up.
    pub fn wanted(&self) -> usize {
        if self.repeats < MOST_REPEATS { self.count.saturating_sub(self.levels.len()) } else { 0 }
    }

    /// A generator for one more level.
    pub fn next_generator(&mut self) -> Generator {
        let brief = self.brief.clone().seed(self.seeds.next_u64());
        Generator::new(brief).expect("the brief has been checked")
    }

    /// Takes the level of a finished generator, if it is new.
    pub fn offer(&mut self, level: Option<Level>) {
        let new = level.filter(|level| self.seen.insert(least_image(&level.setup().cells)));
        self.repeats = if new.is_some() { 0 } else { self.repeats + 1 };
        let title = format!("Level {}", self.levels.len() + 1);
        self.levels.extend(new.map(|level| level.with_title(&title)));
    }

    /// The levels so far, with their solutions.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Those levels as a file.
    ///
    /// # Errors
    /// If it has given up.
    pub fn text(&self) -> Result<String> {
        if self.wanted() == 0 && self.levels.len() < self.count {
            let found = self.levels.len();
            let reason = format!("only {found} different levels of this kind were found");
            return Err(Error::new(ErrorCode::OutOfReach, reason));
        }
        Ok(Vec::from_iter(self.levels.iter().map(Level::to_xsb)).join("\n"))
    }
}

/// The same for all eight ways to turn and mirror a level, wherever its player stands.
fn least_image(cells: &Grid<Cell>) -> Option<Vec<Vec<char>>> {
    let symbol = |at: Pos| match cells[at] {
        Cell::Player => ' ',
        Cell::PlayerOnGoal => '.',
        cell => cell.symbol(),
    };
    let (width, height) = (cells.width() as i32, cells.height() as i32);
    let image = |turn: u8| {
        let flipped =
            |value: i32, side: i32, bit: u8| if turn & bit == 0 { value } else { side - 1 - value };
        let cell = |x, y| symbol(Pos::new(flipped(x, width, 1), flipped(y, height, 2)));
        match turn & 4 {
            0 => (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect(),
            _ => (0..width).map(|x| (0..height).map(|y| cell(x, y)).collect()).collect(),
        }
    };
    (0..8).map(image).min()
}
