//! Playing each level over a range of seeds, on all cores.

use std::fmt;
use std::ops::Range;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use tilefall::bot::{Bot, Difficulty};
use tilefall::game::Lookahead;

use crate::common::Failure;
use crate::common::levels::{Level, Levels};

/// Who plays, and how much.
#[derive(clap::Args)]
pub struct Survey {
    /// Who plays
    #[arg(long, default_value = "greedy")]
    bot: Player,
    /// For the search bot: the moves that it tries for each one it makes
    #[arg(long, value_name = "N", default_value = "1000")]
    work: u64,
    /// The seeds to play: FROM..TO without TO itself, or a number of them from 0
    #[arg(long, value_name = "RANGE", default_value = "0..1000", value_parser = seed_range)]
    seeds: Range<u64>,
    /// Stop a game after this many moves, and count it as not won
    #[arg(long, value_name = "N", default_value = "1000")]
    max_moves: usize,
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

/// One level's result, or what is wrong with the level.
pub struct Row {
    /// Not yet harmless. It may be empty.
    pub title: String,
    pub rating: Result<Difficulty, String>,
}

impl Survey {
    /// Rates every level. `start` makes the game for a board and a seed.
    pub fn rate<B: Sync, G: Lookahead>(
        &self,
        levels: &Levels<B>,
        start: impl Fn(&B, u64) -> Result<G, Failure> + Sync,
    ) -> Vec<Row> {
        let games = self.seeds.end - self.seeds.start;
        // It draws itself only if standard error is a terminal.
        let bar = ProgressBar::new(games.saturating_mul(levels.count() as u64));
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        bar.set_style(style.expect("the template is valid"));
        let rows = (0..).zip(levels.entries()).map(|(done, entry)| {
            bar.set_position(games.saturating_mul(done));
            match entry {
                Ok(level) => Row {
                    title: level.title.clone().unwrap_or_default(),
                    rating: self.measure(level, &start, &bar),
                },
                Err(error) => Row { title: String::new(), rating: Err(error.to_string()) },
            }
        });
        let rows = rows.collect();
        bar.finish_and_clear();
        rows
    }

    fn measure<B: Sync, G: Lookahead>(
        &self,
        level: &Level<B>,
        start: &(impl Fn(&B, u64) -> Result<G, Failure> + Sync),
        bar: &ProgressBar,
    ) -> Result<Difficulty, String> {
        let bot = match self.bot {
            Player::Random => Bot::Random,
            Player::Greedy => Bot::Greedy,
            Player::Search => Bot::Search(self.work),
            Player::Hint => Bot::Hint,
        };
        let start = |seed| start(&level.board, seed).map_err(|it| level.locate(it).to_string());
        let games = self.seeds.clone().into_par_iter();
        games
            .map(|seed| Difficulty::measure(bot, [seed], self.max_moves, start))
            .inspect(|_| bar.inc(1))
            .try_reduce(Difficulty::default, |sum, part| Ok(sum + part))
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bot {
            Player::Random => write!(f, "Random bot")?,
            Player::Greedy => write!(f, "Greedy bot")?,
            Player::Hint => write!(f, "Hint bot")?,
            Player::Search => write!(f, "Search bot with {} work a move", self.work)?,
        }
        let (first, last) = (self.seeds.start, self.seeds.end - 1);
        write!(f, ", seeds {first} to {last}, at most {} moves a game.", self.max_moves)
    }
}
