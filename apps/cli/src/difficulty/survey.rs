//! Playing each level over a range of seeds, on all cores.

use std::ops::Range;

use rayon::prelude::*;
use tilefall::bot::{Bot, Difficulty, Target};
use tilefall::game::Lookahead;

use crate::common::Failure;
use crate::common::levels::{Level, Levels};
use crate::progress::Progress;
use crate::table::{Finding, Row};

const RATING_SEEDS: Range<u64> = 0..1_000;
const RATING_MOVES: usize = 1_000;

/// Who plays, and how much.
#[derive(clap::Args)]
pub struct Survey {
    /// Who plays
    #[arg(long, default_value = "greedy", ignore_case = true)]
    bot: Player,
    /// For the search bot: the moves that it tries for each one it makes
    #[arg(long, value_name = "N", default_value = "1000")]
    work: u64,
    /// The seeds to play: FROM..TO without TO itself, or a number of them from 0 [default: 1000, or 2000 to
    /// tune]
    #[arg(long, value_name = "RANGE", value_parser = seed_range)]
    seeds: Option<Range<u64>>,
    /// Stop a game after this many moves, and count it as not won [default: 1000, or 200 to tune]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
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
    /// Rates every level. `start` makes the game for a board and a seed.
    pub fn rate<B: Sync, G: Lookahead>(
        &self,
        levels: &Levels<B>,
        start: impl Fn(&B, u64) -> Result<G, Failure> + Sync,
    ) -> Vec<Row> {
        let Range { start: first, end } = self.rating_seeds();
        let progress = Progress::new((end - first).saturating_mul(levels.entries.len() as u64));
        let rows = levels.entries.iter().map(|entry| match entry {
            Ok(level) => Row::new(level.title.as_deref(), self.measure(level, &start, &progress)),
            Err(error) => {
                progress.skip(end - first);
                Row::new(None, Err(error))
            }
        });
        rows.collect()
    }

    fn measure<B: Sync, G: Lookahead>(
        &self,
        level: &Level<B>,
        start: &(impl Fn(&B, u64) -> Result<G, Failure> + Sync),
        progress: &Progress,
    ) -> Result<Finding, String> {
        let start = |seed| start(&level.board, seed).map_err(|it| level.locate(it).to_string());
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

    fn player(&self) -> Bot {
        match self.bot {
            Player::Random => Bot::Random,
            Player::Greedy => Bot::Greedy,
            Player::Search => Bot::Search(self.work),
            Player::Hint => Bot::Hint,
        }
    }

    pub fn target(&self, win_rate: f64) -> Target {
        let mut target = Target::new(win_rate).bot(self.player());
        target.seeds = self.seeds.clone().unwrap_or(target.seeds);
        target.max_limit =
            self.max_moves.map_or(target.max_limit, |it| it.try_into().unwrap_or(u32::MAX));
        target
    }

    /// Who played what, as a sentence.
    pub fn describe(&self, is_tuning: bool) -> String {
        let bot = match self.bot {
            Player::Random => "Random bot".into(),
            Player::Greedy => "Greedy bot".into(),
            Player::Hint => "Hint bot".into(),
            Player::Search => format!("Search bot with {} work a move", self.work),
        };
        let (seeds, moves) = match (is_tuning, self.target(1.0)) {
            (true, Target { seeds, max_limit, .. }) => (seeds, max_limit as usize),
            (false, _) => (self.rating_seeds(), self.max_moves.unwrap_or(RATING_MOVES)),
        };
        format!("{bot}, seeds {} to {}, at most {moves} moves a game.", seeds.start, seeds.end - 1)
    }
}
