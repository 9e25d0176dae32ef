//! Tuning each level of a file, on all cores.

use std::str::FromStr;
use std::sync::Mutex;

use rayon::prelude::*;
use tilefall::bot::{Target, Tunable, TuneError, Tuner};
use tilefall::game::Recordable;
use tilefall_host::tools::campaign;

use super::{Finding, Gear, Row, Tuned};
use crate::levels::Levels;
use crate::progress::Progress;

/// The work between two reports to the progress bar.
pub const SLICE: u64 = 500;

/// Win rates that change evenly from the first level to the last.
#[derive(Clone, Copy)]
pub struct Curve {
    first: f64,
    last: f64,
}

impl Curve {
    pub fn rates(self, levels: usize) -> impl Iterator<Item = f64> {
        campaign::curve(self.first, self.last, levels)
    }
}

impl FromStr for Curve {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rate = |text: &str| text.trim().parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let curve = rate(first).zip(rate(last)).map(|(first, last)| Self { first, last });
        curve.ok_or("expected a rate from 0 to 1, as in 0.6, or two, as in 0.9..0.3")
    }
}

/// Tunes each level to its target.
pub fn tune<A: Tuned>(levels: &Levels<A::Board>, gear: &Gear, targets: Vec<Target>) -> Vec<Row> {
    let progress = Progress::new("tuning", levels.entries.len() as u64);
    let one_at_a_time = Mutex::new(());
    let jobs = levels.entries.par_iter().zip(targets).enumerate().with_max_len(1);
    let rows = jobs.map(|(index, (entry, target))| {
        let (mut job, wanted, seed) = (progress.job(), target.win_rate, target.seeds.start);
        let level = match entry {
            Ok(level) => level,
            Err(error) => return Row::new(levels.place(index), None, Err(error.to_string())),
        };
        let mut tuner = Tuner::<A::Game>::new(A::attempt(&level.board, gear), target);
        loop {
            tuner.advance(SLICE);
            job.report(tuner.progress());
            if let Some(result) = tuner.result() {
                let finding = match result {
                    Ok(tuning) => Ok(Finding::Tuned { wanted, tuning }),
                    Err(TuneError::Setup(message)) => {
                        // Only the game's own error leads to a line. Finding it can take much memory.
                        let _turn = one_at_a_time.lock();
                        let error = A::Game::start(A::Game::with_limit(
                            &A::attempt(&level.board, gear),
                            seed,
                            None,
                        ))
                        .err();
                        let fault = error.map_or(message.into(), |it| A::blame(&level.board, &it));
                        Err(level.locate(fault).to_string())
                    }
                    Err(other) => Err(other.to_string()),
                };
                return Row::new(levels.place(index), level.title.as_deref(), finding);
            }
        }
    });
    rows.collect()
}
