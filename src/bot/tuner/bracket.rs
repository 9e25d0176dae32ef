//! Trying one setting after another, until one is on the target or two neighbours lie on either side.
//!
//! A setting is left as soon as it seems to be off. That may be wrong, so nothing is ruled out for good:
//! the next setting always follows from all the games so far, and an old one may be taken up again.

use alloc::vec::Vec;

use super::dial::Dial;
use super::estimate::GAMES_PER_LOOK;
use super::{Target, TuneError};
use crate::bot::{Rate, Spread};

/// Past this many settings, it only plays on with those that it has.
const MOST_TRIALS: usize = 48;

/// The games of one setting, on the first seeds.
pub struct Trial {
    pub setting: u64,
    pub games: u64,
    /// Their scores.
    pub wins: Spread,
}

impl Trial {
    fn new(setting: u64) -> Self {
        Self { setting, games: 0, wins: Spread::default() }
    }

    fn estimate(&self) -> Rate {
        Rate { wins: self.wins.count(), games: self.games }
    }
}

pub struct Bracket {
    /// In the order of their settings.
    trials: Vec<Trial>,
    current: usize,
}

impl Bracket {
    pub fn new(setting: u64) -> Self {
        Self { trials: alloc::vec![Trial::new(setting)], current: 0 }
    }

    pub fn current(&self) -> &Trial {
        &self.trials[self.current]
    }

    /// Counts a game of the current setting, with its score if it was won.
    pub fn note(&mut self, win: Option<i64>) {
        let trial = &mut self.trials[self.current];
        trial.games += 1;
        win.into_iter().for_each(|score| trial.wins.insert(score, 1));
    }

    /// Makes the setting current that needs a game. If none does, the best is current, and this gives
    /// its estimate.
    pub fn advance(&mut self, target: &Target, dial: &Dial) -> Result<Option<Rate>, TuneError> {
        let estimate = self.current().estimate();
        let is_look = estimate.games > 0 && estimate.games % GAMES_PER_LOOK == 0;
        let is_final =
            (is_look || estimate.games == target.seed_count()) && estimate.is_final(target);
        if is_final && estimate.is_on(target) {
            return Ok(Some(estimate));
        } else if !(is_final || is_look && estimate.is_off(target, 0.0)) {
            return Ok(None);
        }
        if let Some(setting) =
            self.untried(target, dial).filter(|_| self.trials.len() < MOST_TRIALS)
        {
            self.current = self.trials.partition_point(|it| it.setting < setting);
            self.trials.insert(self.current, Trial::new(setting));
            return Ok(None);
        }
        let tried = Vec::from_iter(self.trials.iter().map(|it| (it.setting, it.estimate())));
        let nearest = dial.nearest(&tried, target);
        let best = tried.iter().position(|(setting, _)| nearest == Ok(*setting));
        let rival = tried.iter().position(|(_, it)| it.is_in_doubt(target));
        match (best.map(|index| (index, tried[index].1)), rival) {
            (Some((index, it)), _) if !it.is_final(target) || it.is_on(target) => {
                self.current = index
            }
            // Before it says that no setting is near enough, every other has to be ruled out.
            (_, Some(index)) | (Some((index, _)), None) => self.current = index,
            (None, None) => return nearest.map(|_| None),
        }
        Ok(Some(self.current().estimate()).filter(|it| it.is_final(target)))
    }

    /// A new setting that may come nearer.
    fn untried(&self, target: &Target, dial: &Dial) -> Option<u64> {
        let over = |trial: &Trial| trial.estimate().rate() - target.win_rate;
        let is_too_high = |trial: &Trial| (over(trial) >= 0.0) == dial.eases();
        let pairs = self.trials.windows(2).filter(|it| is_too_high(&it[0]) != is_too_high(&it[1]));
        if let Some([low, high]) = pairs.max_by_key(|it| it[0].games.min(it[1].games)) {
            let share = over(low) / (over(low) - over(high));
            return dial.between([low.setting, high.setting], share.clamp(0.2, 0.8));
        }
        let is_higher = !is_too_high(&self.trials[0]);
        let last = if is_higher { self.trials.last()? } else { &self.trials[0] };
        dial.beyond(last.setting, is_higher, self.trials.len(), target)
    }
}
