//! Tuning each level of a file, on all cores.

use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use tilefall::bot::{Target, Tunable, TuneError, Tuner, Tuning};

use crate::common::Failure;
use crate::common::levels::Levels;
use crate::progress::Progress;
use crate::table::{Finding, Row};

/// The work between two reports to the progress bar.
pub const SLICE: u64 = 500;

/// Win rates that change evenly from the first level to the last.
#[derive(Clone, Copy)]
pub struct Curve {
    first: f64,
    last: f64,
}

impl Curve {
    pub const CAMPAIGN: Self = Self { first: 0.9, last: 0.4 };

    pub fn rates(self, levels: usize) -> impl Iterator<Item = f64> {
        let share = move |level: usize| level as f64 / levels.saturating_sub(1).max(1) as f64;
        (0..levels)
            .map(move |it| (self.first + (self.last - self.first) * share(it)).clamp(0.0, 1.0))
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
pub fn tune<G: Tunable, B: Sync>(
    levels: &Levels<B>,
    targets: Vec<Target>,
    setup: impl Fn(&B) -> G::Setup + Sync,
    locate: impl Fn(&B, &G::SetupError) -> Failure + Send,
) -> Vec<Row> {
    let progress = Progress::new(levels.entries.len() as u64);
    let one_at_a_time = Mutex::new(locate);
    let entries = levels.entries.iter().map(|entry| entry.as_ref().map_err(ToString::to_string));
    let jobs = entries.collect::<Vec<_>>().into_par_iter().zip(targets).with_max_len(1);
    let rows = jobs.map(|(entry, target)| {
        let (mut job, wanted) = (progress.job(), target.win_rate);
        let level = match entry {
            Ok(level) => level,
            Err(error) => return Row::new(None, Err(error)),
        };
        let mut tuner = Tuner::<G>::new(setup(&level.board), target);
        loop {
            tuner.advance(SLICE);
            job.report(tuner.progress());
            if let Some(result) = tuner.result() {
                let finding = match &result {
                    Ok(tuning) => Ok(Finding::Tuned { wanted, tuning: Tuning::clone(tuning) }),
                    Err(TuneError::Setup(error)) => {
                        // Finding the line can take much memory.
                        let locate = one_at_a_time.lock().unwrap_or_else(PoisonError::into_inner);
                        Err(level.locate(locate(&level.board, error)))
                    }
                    Err(other) => Err(other.to_string().into()),
                };
                return Row::new(level.title.as_deref(), finding);
            }
        }
    });
    rows.collect()
}
