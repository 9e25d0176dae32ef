//! Playing each level over a range of seeds, on all cores.

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;
use tilefall::bot::{Bot, Difficulty, Target};
use tilefall::game::Recordable;

use super::{Curve, Finding, Rated, Row};
use crate::levels::{Level, Levels};
use crate::progress::Progress;
use crate::{Failure, output};

const RATING_SEEDS: Range<u64> = 0..1_000;
const RATING_MOVES: usize = 1_000;
const WORK: u64 = 1_000;

// Who plays, and how much.
#[derive(clap::Args)]
pub struct Survey {
    /// Who plays
    #[arg(long, default_value = "greedy", ignore_case = true)]
    bot: Player,
    /// For the search bot: the moves that it tries for each one it makes [default: 1000]
    #[arg(long, value_name = "N")]
    work: Option<u64>,
    /// The seeds to play: FROM..TO without TO itself, or a number of them from 0 [default: 1000, or 2000 to
    /// tune]
    #[arg(long, value_name = "RANGE", value_parser = seed_range)]
    seeds: Option<Range<u64>>,
    /// Stop a game after this many moves, and count it as not won [default: 1000, or 200 to tune]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Player {
    Random,
    Greedy,
    Search,
    Hint,
}

fn seed_range(text: &str) -> Result<Range<u64>, &'static str> {
    let (from, to) = text.split_once("..").unwrap_or(("0", text));
    match (from.trim().parse(), to.trim().parse()) {
        (Ok(from), Ok(to)) if from < to => Ok(from..to),
        _ => Err("expected at least one seed, as in 200 or 100..300"),
    }
}

impl Survey {
    /// Rates every level.
    pub fn rate<A: Rated>(&self, levels: &Levels<A::Board>) -> Vec<Row> {
        self.warn_of_idle_work();
        let Range { start: first, end } = self.rating_seeds();
        let games = (end - first).saturating_mul(levels.entries.len() as u64);
        let progress = Progress::new("rating", games);
        let rows = levels.entries.iter().enumerate().map(|(index, entry)| match entry {
            Ok(level) => {
                let finding = self.measure::<A>(level, &progress);
                Row::new(levels.place(index), level.title.as_deref(), finding)
            }
            Err(error) => {
                progress.skip(end - first);
                Row::new(levels.place(index), None, Err(error.to_string()))
            }
        });
        rows.collect()
    }

    fn measure<A: Rated>(
        &self,
        level: &Level<A::Board>,
        progress: &Progress,
    ) -> Result<Finding, String> {
        let blame = |error| level.locate(A::blame(&level.board, &error)).to_string();
        let start = |seed| A::Game::start(A::attempt(&level.board, seed)).map_err(blame);
        let max_moves = self.max_moves.unwrap_or(RATING_MOVES);
        // Finding the line of an error can take much memory, so not every core should do it.
        start(self.rating_seeds().start)
            .inspect_err(|_| progress.skip(self.rating_seeds().end - self.rating_seeds().start))?;
        let games = self.rating_seeds().into_par_iter();
        games
            .map(|seed| Difficulty::measure(self.player(), [seed], max_moves, start))
            .inspect(|_| progress.skip(1))
            .try_reduce(Difficulty::default, |sum, part| Ok(sum + part))
            .map(Finding::Rated)
    }

    fn rating_seeds(&self) -> Range<u64> {
        self.seeds.clone().unwrap_or(RATING_SEEDS)
    }

    fn warn_of_idle_work(&self) {
        if self.work.is_some() && self.bot != Player::Search {
            output::warn("warning: --work does nothing without --bot search");
        }
    }

    fn player(&self) -> Bot {
        match self.bot {
            Player::Random => Bot::Random,
            Player::Greedy => Bot::Greedy,
            Player::Search => Bot::Search(self.work.unwrap_or(WORK)),
            Player::Hint => Bot::Hint,
        }
    }

    /// One for each of so many levels.
    pub fn targets(&self, curve: Curve, levels: usize) -> Result<Vec<Target>, Failure> {
        if self.max_moves == Some(0) {
            return Err("--max-moves must be at least 1 to tune".into());
        }
        self.warn_of_idle_work();
        Ok(curve.rates(levels).map(|rate| self.target(rate)).collect())
    }

    fn target(&self, win_rate: f64) -> Target {
        let mut target = Target::new(win_rate).bot(self.player());
        target.seeds = self.seeds.clone().unwrap_or(target.seeds);
        target.max_limit =
            self.max_moves.map_or(target.max_limit, |it| it.try_into().unwrap_or(u32::MAX));
        target
    }

    pub fn terms(&self, is_tuning: bool) -> Terms {
        let (seeds, max_moves) = match (is_tuning, self.target(1.0)) {
            (true, Target { seeds, max_limit, .. }) => (seeds, max_limit as usize),
            (false, _) => (self.rating_seeds(), self.max_moves.unwrap_or(RATING_MOVES)),
        };
        let work = (self.bot == Player::Search).then_some(self.work.unwrap_or(WORK));
        Terms { bot: self.bot, work, seeds, max_moves, is_tuning }
    }
}

/// Who played what. It prints as a sentence.
#[derive(Serialize)]
pub struct Terms {
    bot: Player,
    work: Option<u64>,
    seeds: Range<u64>,
    max_moves: usize,
    #[serde(skip)]
    pub is_tuning: bool,
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bot, work, seeds, max_moves, .. } = self;
        let work = work.map(|work| format!(" with {work} work a move")).unwrap_or_default();
        let (first, last) = (seeds.start, seeds.end - 1);
        write!(f, "{bot:?} bot{work}, seeds {first} to {last}, at most {max_moves} moves a game.")
    }
}
