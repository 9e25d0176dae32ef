//! What a tuner turns, as one whole number: its setting.

use alloc::vec::Vec;

use super::estimate::TOLERANCE;
use super::{Target, TuneError};
use crate::bot::Rate;

pub enum Dial {
    /// The setting is the limit.
    Limit,
    /// The level's own counts. The setting is the greatest, and the others keep their proportion to it.
    Goals(Vec<u64>),
}

/// Lowered to three digits, as a designer would write it.
fn rounded(count: u64) -> u64 {
    let unit = 10_u64.pow(count.max(1).ilog10().saturating_sub(2));
    count / unit * unit
}

impl Dial {
    /// The setting of the level's own goals, if those are what varies.
    pub fn own_setting(&self) -> Option<u64> {
        if let Self::Goals(counts) = self { counts.iter().copied().max() } else { None }
    }

    pub fn counts(&self, setting: u64) -> Vec<u64> {
        let (Self::Goals(counts), Some(own)) = (self, self.own_setting()) else {
            return Vec::new();
        };
        let scale = |count: u64| {
            (2 * u128::from(count) * u128::from(setting) / u128::from(own.max(1))).div_ceil(2)
        };
        counts
            .iter()
            .map(|&it| if setting == own { it } else { rounded(scale(it) as u64).max(1) })
            .collect()
    }

    /// Whether a higher setting is won more often.
    pub const fn eases(&self) -> bool {
        matches!(self, Self::Limit)
    }

    /// A setting beyond the last one, if there is any. The first guess is mostly near, so the steps start
    /// small, and double with each that is `tried`.
    pub fn beyond(&self, last: u64, is_higher: bool, tried: usize, target: &Target) -> Option<u64> {
        let growth = 2_u64.saturating_pow(tried as u32 - 1);
        let next = match (self.own_setting(), is_higher) {
            (None, true) => last.saturating_add(growth).min(target.max_limit.into()),
            (None, false) => last.saturating_sub(growth),
            (Some(own), true) => {
                let most = own.max(u32::MAX.into());
                rounded(last.saturating_add(last.saturating_mul(growth).div_ceil(8)).min(most))
                    .max(last)
            }
            (Some(_), false) => rounded((u128::from(last) * 8 / (8 + u128::from(growth))) as u64),
        };
        Some(next.max(1)).filter(|&next| next != last)
    }

    /// A setting about this `share` of the way from `low` to `high`, if there is any between them.
    pub fn between(&self, [low, high]: [u64; 2], share: f64) -> Option<u64> {
        let guess = low + ((high - low) as f64 * share + 0.5) as u64;
        let guesses = [guess, low.midpoint(high), high - 1].into_iter();
        guesses
            .map(|it| if self.eases() { it } else { rounded(it) })
            .find(|&it| low < it && it < high)
    }

    /// Of settings in rising order, the one that wins at all and is nearest to the target.
    ///
    /// # Errors
    /// If all of them are too hard, or too easy.
    pub fn nearest(&self, tried: &[(u64, Rate)], target: &Target) -> Result<u64, TuneError> {
        let winning = tried.iter().filter(|(_, it)| it.wins > 0);
        let nearest = winning.clone().min_by(|a, b| a.1.miss(target).total_cmp(&b.1.miss(target)));
        let (setting, win_rate) = nearest.map_or((0, 0.0), |(setting, it)| (*setting, it.rate()));
        let are_all = |is: &dyn Fn(f64) -> bool| {
            winning.clone().all(|(_, it)| is(it.rate() - target.win_rate))
        };
        match (self, are_all(&|over| over < -TOLERANCE), are_all(&|over| over > TOLERANCE)) {
            (_, false, false) => Ok(setting),
            (Self::Goals(_), ..) => Err(TuneError::OutOfReach { win_rate }),
            (Self::Limit, true, _) => {
                Err(TuneError::TooHard { max_limit: target.max_limit, win_rate })
            }
            (Self::Limit, false, true) => {
                Err(TuneError::TooEasy { limit: setting as u32, win_rate })
            }
        }
    }
}
