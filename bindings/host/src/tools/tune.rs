//! The limit or the goals, and the stars, that give a level a win rate.

use tilefall::bot::{self, Target, TuneError, Tuner};

use super::designed::{Designed, with_designed};
use super::{Job, SLICE, Started, bot, seeds, unfinished, win_rate};
use crate::data::{ErrorCode, NewLevel, TuneOptions, Vary};
use crate::games::Hosted;
use crate::setup::Written;
use crate::{Error, Kind, Result, Setup};

struct Tuning<G: Designed + Hosted> {
    tuner: Tuner<G>,
    written: Written<G::Setup>,
}

/// Starts to tune a level.
///
/// # Errors
/// If no game can start from the level, the options make no sense, or the game has no limit to tune.
pub fn tune(kind: Kind, level: Option<&str>, options: &TuneOptions) -> Started<NewLevel> {
    let setup = Setup { attempt: options.attempt.clone(), ..Setup::new(kind, level) };
    let usual = Target::new(win_rate(options.win_rate)?);
    let games = options.games.map_or(usual.seeds.end, u64::from);
    let target = Target::new(options.win_rate)
        .bot(bot(options.bot.as_deref())?)
        .seeds(seeds(options.attempt.seed, games)?)
        .max_limit(options.max_moves.unwrap_or(usual.max_limit))
        .precision(options.precision.unwrap_or(usual.precision))
        .vary(if options.vary == Some(Vary::Goals) { bot::Vary::Goals } else { bot::Vary::Moves });
    with_designed!(kind, G => {
        let chosen = setup.choose::<G>()?;
        chosen.start()?;
        Ok(Box::new(Tuning::<G> { tuner: Tuner::new(chosen.setup, target), written: chosen.written }))
    }, else Err(Error::argument(format!("{kind} has no limit on moves, so its levels are not tuned"))))
}

impl<G: Designed + Hosted> Job for Tuning<G> {
    type Outcome = NewLevel;

    fn advance(&mut self) {
        self.tuner.advance(SLICE);
    }

    fn is_finished(&self) -> bool {
        self.tuner.is_finished()
    }

    fn progress(&self) -> f64 {
        self.tuner.progress()
    }

    fn outcome(&self) -> Result<NewLevel> {
        let tuning = self.tuner.result().ok_or_else(unfinished)?.map_err(|error| {
            let code = match error {
                TuneError::Target(_) => ErrorCode::Argument,
                TuneError::Setup(_) => ErrorCode::Level,
                _ => ErrorCode::OutOfReach,
            };
            Error::new(code, error)
        })?;
        Ok(NewLevel {
            title: self.written.title.clone(),
            json: G::level_json(&G::tuned(&self.written.setup, &tuning))?,
            tuning: Some((&tuning).into()),
            solution: None,
        })
    }
}
