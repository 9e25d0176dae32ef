//! New levels, made on all cores.

use std::collections::HashSet;

use rayon::prelude::*;
use tilefall::bot::GenerateError;
use tilefall::sokoban::{Brief, Cell, Generator, Level};
use tilefall::{Grid, Pos, Rng};

use crate::Failure;
use crate::games::fresh_seed;
use crate::progress::Progress;
use crate::size::Size;

/// A brief that gives this many repeats in a row has no more levels to give.
const MOST_REPEATS: usize = 200;

#[derive(clap::Args)]
pub struct Wanted {
    /// The most columns and rows of a new level
    #[arg(long, value_name = "WxH", default_value = "9x9")]
    size: Size,
    /// Its boxes
    #[arg(long, value_name = "N", default_value = "3")]
    boxes: usize,
    /// Its difficulty, from 1 to 10
    #[arg(long, value_name = "N", default_value = "5")]
    difficulty: u8,
}

impl Wanted {
    /// A file of levels with their solutions. No level is another one turned or mirrored.
    pub fn make(&self, count: usize, seed: Option<u64>) -> Result<String, Failure> {
        let brief = Brief::default().width(self.size.width).height(self.size.height);
        let brief = brief.boxes(self.boxes).difficulty(self.difficulty);
        let Size { width, height } = self.size;
        Generator::new(brief.clone())
            .map_err(|error| format!("for a level of {width}x{height}: {error}"))?;
        let progress = Progress::new("generating", count as u64);
        let mut seeds = Rng::new(seed.unwrap_or_else(fresh_seed));
        let (mut levels, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while levels.len() < count && repeats < MOST_REPEATS {
            let briefs: Vec<_> =
                (levels.len()..count).map(|_| brief.clone().seed(seeds.next_u64())).collect();
            let made = briefs.into_par_iter().with_max_len(1).map(|brief| {
                let mut generator = Generator::new(brief)?;
                generator.advance(u64::MAX);
                progress.skip(1);
                Ok(generator.best())
            });
            for level in made.collect::<Result<Vec<_>, GenerateError>>()? {
                let new = level.filter(|level| seen.insert(least_image(&level.setup().cells)));
                repeats = if new.is_some() { 0 } else { repeats + 1 };
                levels.extend(new);
            }
        }
        drop(progress);
        if levels.len() < count {
            return Err(
                format!("only {} different levels of this kind were found", levels.len()).into()
            );
        }
        let titled =
            |(number, level): (usize, Level)| level.with_title(&format!("Level {number}")).to_xsb();
        let texts: Vec<_> = (1..).zip(levels).map(titled).collect();
        Ok(texts.join("\n"))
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
