//! The search behind the generators of levels that have a limit on moves.
//!
//! A level is drawn with some load: more blockers, or larger goals. A few games show what limit it
//! would need. If that makes too short or too long a game, the load changes and another is drawn.
//! The first that fits is tuned in full.

use alloc::string::String;
use core::ops::RangeInclusive;

use super::{Target, TargetError, Tunable, TuneError, Tuner, Tuning};
use crate::game::Recordable;
use crate::rng::Rng;
use crate::validation::RangeError;

pub(crate) const MAX_LOAD: u32 = 16;
const FIRST_LOAD: u32 = 5;

/// The limits that players are used to.
const GOOD_LIMITS: RangeInclusive<u32> = 18..=36;
const TRIAL_SEEDS: u64 = 40;
const TRIAL_LIMIT: u32 = 50;

/// After so many trials, the level whose limit was nearest to a good one will do.
const PATIENCE: u32 = 24;
const MOST_TRIALS: u32 = 2 * PATIENCE;
const MOST_DRAWS: u32 = 2_000;

/// Why there is no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A number of the brief is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] RangeError),
    /// The brief's target makes no sense.
    #[error(transparent)]
    Target(#[from] TargetError),
    /// No board of this size was found that holds all the features.
    #[error("the features do not fit on a board of this size")]
    NoRoom,
    /// No limit gave any of the boards the win rate.
    #[error("no level of this kind was found that the bot wins at that rate")]
    OutOfReach,
    /// Every board was refused, or got a warning, with your own blockers or mechanic.
    #[error("no board works with these blockers and mechanics: {reason}")]
    #[non_exhaustive]
    Refused {
        /// The first error or warning, for people.
        reason: String,
    },
}

/// One kind of level.
pub(crate) trait Design {
    type Game: Tunable;

    /// A level whose load is from 0 to [`MAX_LOAD`], or why this draw does not work out.
    fn draw(&self, load: u32, rng: &mut Rng) -> Result<SetupOf<Self>, GenerateError>;
}

pub(crate) type SetupOf<D> = <<D as Design>::Game as Recordable>::Setup;

pub(crate) struct Designer<D: Design> {
    design: D,
    target: Target,
    rng: Rng,
    load: u32,
    draws: u32,
    trials: u32,
    /// What to report if no draw works out.
    fault: GenerateError,
    tuner: Option<Tuner<D::Game>>,
    is_tuning_in_full: bool,
    /// The best level that has had its trial, and how far its limit is from a good one.
    candidate: Option<(u32, SetupOf<D>)>,
    pub result: Option<Result<(SetupOf<D>, Tuning), GenerateError>>,
}

impl<D: Design> Designer<D> {
    pub fn new(design: D, target: Target, seed: u64) -> Result<Self, GenerateError> {
        target.check()?;
        Ok(Self {
            design,
            target,
            rng: Rng::new(seed),
            load: FIRST_LOAD,
            draws: 0,
            trials: 0,
            fault: GenerateError::NoRoom,
            tuner: None,
            is_tuning_in_full: false,
            candidate: None,
            result: None,
        })
    }

    pub fn advance(&mut self, work: u64) {
        for _ in 0..work {
            match &mut self.tuner {
                _ if self.result.is_some() => break,
                Some(tuner) if !tuner.is_finished() => tuner.step(),
                Some(_) => self.judge(),
                None => self.start_next(),
            }
        }
    }

    pub fn tuning(&self) -> Option<&Tuning> {
        self.result.as_ref()?.as_ref().ok().map(|(_, tuning)| tuning)
    }

    pub fn progress(&self) -> f64 {
        let tuner = self.tuner.as_ref().filter(|_| self.is_tuning_in_full);
        tuner.map_or(self.result.is_some().into(), Tuner::progress)
    }

    fn start_next(&mut self) {
        let is_spent = self.trials >= MOST_TRIALS || self.draws >= MOST_DRAWS;
        let will_do =
            |&mut (miss, _): &mut (u32, _)| miss == 0 || self.trials >= PATIENCE || is_spent;
        let chosen = self.candidate.take_if(will_do);
        self.is_tuning_in_full = chosen.is_some();
        if let Some((_, setup)) = chosen {
            self.tuner = Some(Tuner::new(setup, self.target.clone()));
        } else if is_spent {
            let error =
                if self.trials == 0 { self.fault.clone() } else { GenerateError::OutOfReach };
            self.result = Some(Err(error));
        } else {
            self.draws += 1;
            let Target { seeds, max_limit, .. } = &self.target;
            let seeds = seeds.start..seeds.end.min(seeds.start.saturating_add(TRIAL_SEEDS));
            let trial = self.target.clone().seeds(seeds).max_limit(TRIAL_LIMIT.min(*max_limit));
            match self.design.draw(self.load, &mut self.rng) {
                Ok(setup) => self.tuner = Some(Tuner::new(setup, trial)),
                Err(fault) if self.fault == GenerateError::NoRoom => self.fault = fault,
                Err(_) => {}
            }
            // A heavy load may be why nothing fits.
            self.load -= u32::from(self.tuner.is_none() && self.draws % 50 == 0 && self.load > 0);
        }
    }

    fn judge(&mut self) {
        let Some(tuner) = self.tuner.take() else { return };
        self.trials += 1;
        let change = match tuner.result() {
            Some(Ok(tuning)) if self.is_tuning_in_full => {
                self.result = Some(Ok((tuner.setup().clone(), tuning.clone())));
                return;
            }
            Some(&Ok(Tuning { limit, .. })) => {
                let good = limit.clamp(*GOOD_LIMITS.start(), *GOOD_LIMITS.end());
                if self.candidate.as_ref().is_none_or(|&(miss, _)| good.abs_diff(limit) < miss) {
                    self.candidate = Some((good.abs_diff(limit), tuner.setup().clone()));
                }
                if limit > good { -1 } else { (good - limit).div_ceil(4) as i32 }
            }
            Some(Err(TuneError::TooEasy { .. })) => 4,
            _ => -2,
        };
        self.load = self.load.saturating_add_signed(change).min(MAX_LOAD);
    }
}
