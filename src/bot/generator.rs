//! The search behind the generators of levels that have a limit on moves.
//!
//! A level is drawn with some load: more blockers, or larger goals. A few games show what limit it
//! would need. If that makes too short or too long a game, the load changes and another is drawn.
//! The first that fits is tuned in full.

use alloc::string::String;
use core::fmt;

use super::{Target, Tunable, TuneError, Tuner, Tuning, Vary};
use crate::rng::Rng;
use crate::validation::RangeError;

/// The heaviest load that a [`Design`] is asked for.
pub const MAX_LOAD: u32 = 16;
const FIRST_LOAD: u32 = 5;

/// The limits that players are used to.
const SHORTEST_GAME: u32 = 18;
const LONGEST_GAME: u32 = 36;
const TRIAL_SEEDS: u64 = 40;
const TRIAL_LIMIT: u32 = 50;

/// After so many trials, the level whose limit was nearest to a good one will do.
const PATIENCE: u32 = 24;
const MOST_TRIALS: u32 = 2 * PATIENCE;
const MOST_DRAWS: u32 = 2_000;
const DRAWS_PER_LOAD: u32 = 50;

/// Why there is no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A number of the brief is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] RangeError),
    /// The brief's target makes no sense, for this reason.
    #[error("{0}")]
    Target(&'static str),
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

/// A game whose levels a [`Generator`] can make.
pub trait Design: Tunable {
    /// What kind of level to make.
    type Brief;
    /// A finished level.
    type Level;

    /// Draws a level. The heavier its `load`, from 0 to [`MAX_LOAD`], the more moves it should take.
    ///
    /// # Errors
    /// If this draw does not work out. The generator then draws again.
    fn draw(brief: &Self::Brief, load: u32, rng: &mut Rng) -> Result<Self::Setup, GenerateError>;

    /// Gives a level that was drawn its limit and its stars.
    fn finish(setup: Self::Setup, tuning: &Tuning) -> Self::Level;
}

/// Makes a level whose limit on moves is [tuned](Tuner) to a target, a slice at a time.
///
/// One unit of work is one move of the bot, or one board drawn. How the work is sliced makes no
/// difference to the result. A later release may make a better level from the same seed, so store the
/// level, and not its seed.
#[doc(alias("procedural", "random level"))]
pub struct Generator<G: Design> {
    brief: G::Brief,
    target: Target,
    rng: Rng,
    stage: Stage<G>,
    load: u32,
    draws: u32,
    trials: u32,
    /// What to report if no draw works out.
    fault: GenerateError,
    /// The best level that has had its trial, and how far its limit is from a good one.
    candidate: Option<(u32, G::Setup)>,
}

enum Stage<G: Design> {
    Drawing,
    /// A new level is tuned on a few seeds.
    Trial(Tuner<G>),
    /// The candidate is tuned on all of them.
    Tuning(Tuner<G>),
    Finished(Result<(G::Setup, Tuning), GenerateError>),
}

impl<G: Design> Generator<G> {
    /// Starts on a level of a game of your own. Those of the library have `new`, which takes the
    /// target and the seed from the brief.
    ///
    /// # Errors
    /// If the target makes no sense.
    pub fn with_target(brief: G::Brief, target: Target, seed: u64) -> Result<Self, GenerateError> {
        let goals_vary =
            (target.vary != Vary::Moves).then_some("a generator can only vary the moves");
        if let Some(fault) = target.fault().or(goals_vary) {
            return Err(GenerateError::Target(fault));
        }
        Ok(Self {
            brief,
            target,
            rng: Rng::new(seed),
            stage: Stage::Drawing,
            load: FIRST_LOAD,
            draws: 0,
            trials: 0,
            fault: GenerateError::NoRoom,
            candidate: None,
        })
    }

    /// Does up to `work` more, unless it is finished.
    pub fn advance(&mut self, work: u64) {
        for _ in 0..work {
            match &mut self.stage {
                Stage::Finished(_) => break,
                Stage::Drawing => self.stage = self.next_level(),
                Stage::Trial(tuner) | Stage::Tuning(tuner) => match tuner.result() {
                    None => tuner.advance(1),
                    Some(outcome) => {
                        let setup = tuner.setup().clone();
                        self.stage = self.judge(setup, outcome);
                    }
                },
            }
        }
    }

    /// Whether there is a [`result`](Self::result).
    pub const fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished(_))
    }

    /// About how much of its work it has done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Drawing | Stage::Trial(_) => 0.0,
            Stage::Tuning(tuner) => tuner.progress(),
            Stage::Finished(_) => 1.0,
        }
    }

    /// Its limit and stars, with the win rate that they reach, once there is a level.
    pub const fn tuning(&self) -> Option<&Tuning> {
        if let Stage::Finished(Ok((_, tuning))) = &self.stage { Some(tuning) } else { None }
    }

    /// The level or why there is none, once the generator is finished.
    pub fn result(&self) -> Option<Result<G::Level, GenerateError>> {
        let Stage::Finished(result) = &self.stage else { return None };
        Some(result.clone().map(|(setup, tuning)| G::finish(setup, &tuning)))
    }

    /// Goes on with the candidate if that will do, and else with a new level while any are left.
    fn next_level(&mut self) -> Stage<G> {
        let is_spent = self.trials >= MOST_TRIALS || self.draws >= MOST_DRAWS;
        let any_will_do = is_spent || self.trials >= PATIENCE;
        match self.candidate.take_if(|(miss, _)| *miss == 0 || any_will_do) {
            Some((_, setup)) => Stage::Tuning(Tuner::new(setup, self.target.clone())),
            None if !is_spent => self.draw(),
            None if self.trials == 0 => Stage::Finished(Err(self.fault.clone())),
            None => Stage::Finished(Err(GenerateError::OutOfReach)),
        }
    }

    fn draw(&mut self) -> Stage<G> {
        self.draws += 1;
        match G::draw(&self.brief, self.load, &mut self.rng) {
            Ok(setup) => return Stage::Trial(Tuner::new(setup, for_a_trial(self.target.clone()))),
            // Any other fault tells more than a lack of room does.
            Err(fault) if self.fault == GenerateError::NoRoom => self.fault = fault,
            Err(_) => {}
        }
        // A heavy load may be why nothing fits.
        if self.draws % DRAWS_PER_LOAD == 0 {
            self.load = self.load.saturating_sub(1);
        }
        Stage::Drawing
    }

    /// Acts on what the tuner has found for a level.
    fn judge(&mut self, setup: G::Setup, outcome: Result<Tuning, TuneError>) -> Stage<G> {
        self.trials += 1;
        self.load = self.load.saturating_add_signed(change_of_load(&outcome)).min(MAX_LOAD);
        let Ok(tuning) = outcome else { return Stage::Drawing };
        if matches!(self.stage, Stage::Tuning(_)) {
            return Stage::Finished(Ok((setup, tuning)));
        }
        let miss = tuning.limit.abs_diff(tuning.limit.clamp(SHORTEST_GAME, LONGEST_GAME));
        if self.candidate.as_ref().is_none_or(|&(least, _)| miss < least) {
            self.candidate = Some((miss, setup));
        }
        Stage::Drawing
    }
}

impl<G: Design> fmt::Debug for Generator<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("progress", &self.progress()).finish_non_exhaustive()
    }
}

fn for_a_trial(mut target: Target) -> Target {
    target.seeds.end = target.seeds.end.min(target.seeds.start.saturating_add(TRIAL_SEEDS));
    target.max_limit = target.max_limit.min(TRIAL_LIMIT);
    target
}

/// A game that is too long loses a step of load. A short one gains one for each four moves it lacks.
fn change_of_load(outcome: &Result<Tuning, TuneError>) -> i32 {
    match outcome {
        Ok(tuning) if tuning.limit > LONGEST_GAME => -1,
        Ok(tuning) => SHORTEST_GAME.saturating_sub(tuning.limit).div_ceil(4) as i32,
        Err(TuneError::TooEasy { .. }) => 4,
        Err(_) => -2,
    }
}
