//! What the win rates of many levels say together.

use alloc::vec::Vec;

use super::Difficulty;
use super::interval::wilson_interval;

/// A level is compared with so many on each side.
const NEIGHBOURS: usize = 2;
/// Its whole interval must be this far from them.
const SPIKE: f64 = 0.2;

/// How many of some games were won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rate {
    pub(super) wins: u64,
    pub(super) games: u64,
}

impl Rate {
    /// Wins beyond the games do not count.
    pub fn new(wins: u64, games: u64) -> Self {
        Self { wins: wins.min(games), games }
    }

    /// From 0 to 1, or `None` without games.
    pub fn share(self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    /// The 95% Wilson interval of that.
    pub fn interval(self) -> [f64; 2] {
        wilson_interval(self.wins, self.games)
    }
}

impl From<&Difficulty> for Rate {
    fn from(difficulty: &Difficulty) -> Self {
        Self::new(difficulty.wins(), difficulty.games())
    }
}

/// A level that stands out from the curve of a campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spike {
    /// Its place, from 0.
    pub index: usize,
    /// The median win rate of the levels around it.
    pub around: f64,
    /// Whether it is harder than those, and not easier.
    pub is_hard: bool,
}

/// The levels whose 95% interval is over 20 points from the median of two levels on each side. Those
/// without games are passed over.
///
/// ```
/// use tilefall::bot::{Rate, spikes};
///
/// let curve = [900, 850, 400, 750, 700].map(|wins| Rate::new(wins, 1_000));
/// assert!(matches!(spikes(&curve)[..], [spike] if spike.index == 2 && spike.is_hard));
/// ```
pub fn spikes(curve: &[Rate]) -> Vec<Spike> {
    let played = Vec::from_iter(
        curve.iter().enumerate().filter_map(|(index, it)| Some((index, it.share()?))),
    );
    let spike = |(place, &(index, _)): (usize, &(usize, f64))| {
        let near =
            played.iter().take(place + NEIGHBOURS + 1).skip(place.saturating_sub(NEIGHBOURS));
        let mut rates = Vec::from_iter(near.filter(|it| it.0 != index).map(|it| it.1));
        rates.sort_by(f64::total_cmp);
        // One neighbour alone makes no curve.
        let middle = [rates.len().checked_sub(1).filter(|&it| it > 0)? / 2, rates.len() / 2]
            .map(|it| rates[it]);
        let [low, high] = curve[index].interval();
        // To be far from both of the middle two, it cannot just lie between a spike and the curve.
        let is_hard = high < middle[0] - SPIKE;
        (is_hard || low > middle[1] + SPIKE).then(|| Spike {
            index,
            around: middle[0].midpoint(middle[1]),
            is_hard,
        })
    };
    played.iter().enumerate().filter_map(spike).collect()
}

/// For each level's rate before and after an edit, whether it has moved by more than chance.
///
/// If none has truly moved, about one call in a hundred says that any has, however many levels there
/// are. With 1,000 games, one level near 50% must move by 6 points, and each of a hundred by 9.
///
/// ```
/// use tilefall::bot::{Rate, changes};
///
/// let levels = [[500, 520], [500, 600]].map(|pair| pair.map(|wins| Rate::new(wins, 1_000)));
/// assert_eq!(changes(&levels), [false, true]);
/// ```
pub fn changes(levels: &[[Rate; 2]]) -> Vec<bool> {
    // The same level on the same seeds has the same rate, and so gives chance no opening.
    let chances = levels.iter().filter(|[before, after]| before != after).count();
    // The square of the z-score that 1% over `chances` exceed (Bonferroni), to within 2% up to a million.
    let threshold = 6.63 + 1.32 * f64::from(chances.next_power_of_two().ilog2());
    let has_moved = |&[before, after]: &[Rate; 2]| {
        let step = after.share()? - before.share()?;
        let games = [before, after].map(|it| it.games as f64);
        let pooled = (before.wins as f64 + after.wins as f64) / (games[0] + games[1]);
        Some(step * step > threshold * pooled * (1.0 - pooled) * (1.0 / games[0] + 1.0 / games[1]))
    };
    levels.iter().map(|pair| has_moved(pair) == Some(true)).collect()
}
