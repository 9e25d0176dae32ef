//! Playing each level over a range of seeds, on all cores.

use std::ops::Range;

use rayon::prelude::*;
use tilefall::bot::{Bot, Panel, Report, Target};
use tilefall::game::Recordable;

use super::games::SetupErrorOf;
use super::terms::Player;
use super::{Curve, Gear, Rated, Rating, Terms, picture};
use crate::games::app::SetupOf;
use crate::progress::Progress;
use crate::{Failure, output};

const RATING_SEEDS: u64 = 1_000;
const WORK: u64 = 1_000;

pub fn default_max_moves() -> usize {
    Panel::default().max_moves
}

// Who plays, and how much.
#[derive(clap::Args)]
pub struct Survey {
    /// Who plays every seed [default: casual]
    #[arg(long, ignore_case = true)]
    bot: Option<Player>,
    /// For the search bot: the moves that it tries for each one it makes [default: 1000]
    #[arg(long, value_name = "N")]
    work: Option<u64>,
    /// In a report, the other skills play every Nth seed, or none for 0 [default: 20, or 0 with --bot]
    #[arg(long, value_name = "N")]
    ladder: Option<u64>,
    /// The seeds to play: FROM..TO without TO itself, or a number of them from 0. Tuning stops once it has
    /// enough [default: 1000, or 4000 to tune]
    #[arg(long, value_name = "RANGE", value_parser = seed_range)]
    seeds: Option<Range<u64>>,
    /// Stop a game after this many moves, and count it as not won [default: 1000, or 200 to tune]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
}

fn seed_range(text: &str) -> Result<Range<u64>, &'static str> {
    let (from, to) = text.split_once("..").unwrap_or(("0", text));
    match (from.trim().parse(), to.trim().parse()) {
        (Ok(from), Ok(to)) if from < to => Ok(from..to),
        _ => Err("expected at least one seed, as in 200 or 100..300"),
    }
}

impl Survey {
    /// Fails if the arguments do not go together for this game.
    pub fn check<A: Rated>(&self, gear: &Gear) -> Result<(), Failure> {
        if self.work.is_some() && self.bot != Some(Player::Search) {
            output::warn("warning: --work does nothing without --bot search");
        }
        match *gear != Gear::default() {
            true if !A::TAKES_GEAR => {
                Err("--boosters and --continues are for match3, collapse and link".into())
            }
            true if !Bot::SKILLS.contains(&self.rating::<A>(gear).bot()) => {
                Err("only the careless, casual and expert bots use --boosters and --continues"
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// The terms of `rate`.
    pub fn rating<A: Rated>(&self, gear: &Gear) -> Terms {
        let usual_ladder =
            if self.bot.is_none() && A::HAS_GOALS { Panel::default().ladder } else { 0 };
        Terms {
            bot: self.bot.unwrap_or(Player::Casual),
            work: (self.bot == Some(Player::Search)).then_some(self.work.unwrap_or(WORK)),
            seeds: self.seeds.clone().unwrap_or(0..RATING_SEEDS),
            max_moves: self.max_moves.unwrap_or(default_max_moves()),
            ladder: self.ladder.unwrap_or(usual_ladder),
            brought: gear.brought(),
            is_tuning: false,
        }
    }

    /// The terms of `tune` and `generate`.
    pub fn tuning<A: Rated>(&self, gear: &Gear) -> Result<Terms, Failure> {
        let usual = Target::new(1.0);
        let max_moves = self.max_moves.unwrap_or(usual.max_limit as usize);
        let seeds = self.seeds.clone().unwrap_or(usual.seeds);
        if max_moves == 0 {
            return Err("--max-moves must be at least 1 to tune".into());
        }
        Ok(Terms { seeds, max_moves, ladder: 0, is_tuning: true, ..self.rating::<A>(gear) })
    }

    /// The terms on which tuned levels are rated: with seeds that the tuner has not seen.
    pub fn after<A: Rated>(&self, gear: &Gear, tuning: &Terms) -> Terms {
        let Range { start, end } = tuning.seeds;
        let count = RATING_SEEDS.min(end - start);
        let first = if end.checked_add(count).is_some() { end } else { 0 };
        Terms {
            seeds: first..first + count,
            max_moves: default_max_moves().max(tuning.max_moves),
            ..self.rating::<A>(gear)
        }
    }
}

impl Terms {
    pub fn bot(&self) -> Bot {
        match self.bot {
            Player::Careless => Bot::Careless,
            Player::Casual => Bot::Casual,
            Player::Expert => Bot::Expert,
            Player::Random => Bot::Random,
            Player::Greedy => Bot::Greedy,
            Player::Search => Bot::Search(self.work.unwrap_or(WORK)),
            Player::Hint => Bot::Hint,
        }
    }

    /// One for each of so many levels.
    pub fn targets(&self, curve: Curve, levels: usize) -> impl Iterator<Item = Target> {
        let max_limit = self.max_moves.try_into().unwrap_or(u32::MAX);
        curve.rates(levels).map(move |rate| {
            Target::new(rate).bot(self.bot()).seeds(self.seeds.clone()).max_limit(max_limit)
        })
    }

    pub const fn seed_count(&self) -> u64 {
        self.seeds.end - self.seeds.start
    }

    /// Rates one level. `progress` counts its seeds.
    pub fn rate<A: Rated>(
        &self,
        setup: &SetupOf<A>,
        draws: bool,
        progress: &Progress,
    ) -> Result<Rating, SetupErrorOf<A>> {
        let panel = Panel::default().bot(self.bot()).ladder(self.ladder).max_moves(self.max_moves);
        let first = A::seeded(setup.clone(), self.seeds.start);
        let game = A::Game::start(first).inspect_err(|_| progress.skip(self.seed_count()))?;
        let pictures = if draws { picture::of::<A>(&game) } else { Vec::new() };
        let games = self.seeds.clone().into_par_iter().map(|seed| A::playtest(setup, panel, seed));
        // Of several errors, this keeps that of the lowest seed, on any number of threads.
        let mut report = games
            .inspect(|_| progress.skip(1))
            .reduce(|| Ok(Report::default()), |a, b| Ok(a? + b?))?;
        // Nothing shows them, and a file may have very many levels.
        report.others.iter_mut().for_each(|it| it.screens = Vec::new());
        Ok(Rating::new::<A>(setup, report, pictures))
    }
}
