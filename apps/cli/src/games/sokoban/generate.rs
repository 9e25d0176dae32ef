//! New levels, made on all cores.

use rayon::prelude::*;
use tilefall::sokoban::Brief;
use tilefall_host::tools::rooms::Rooms;

use crate::Failure;
use crate::games::fresh_seed;
use crate::progress::Progress;
use crate::size::Size;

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
        let mut rooms = Rooms::new(brief, count, seed.unwrap_or_else(fresh_seed))?;
        let progress = Progress::new("generating", count as u64);
        while rooms.wanted() > 0 {
            let generators = Vec::from_iter((0..rooms.wanted()).map(|_| rooms.next_generator()));
            let made = generators.into_par_iter().with_max_len(1).map(|mut generator| {
                generator.advance(u64::MAX);
                progress.skip(1);
                generator.best()
            });
            made.collect::<Vec<_>>().into_iter().for_each(|level| rooms.offer(level));
        }
        Ok(rooms.text()?)
    }
}
