//! Scores for stars, from the scores of wins.

use crate::bot::Spread;

const PERCENTILES: [u8; 3] = [2, 50, 86];

/// Round numbers, as a designer would write them. They are only ever lowered, so each can be earned.
pub(super) fn stars(scores: &Spread) -> [u32; 3] {
    let score_at =
        |percent| scores.percentile(percent).unwrap_or(0).clamp(1, i32::MAX.into()) as u32;
    let mut stars = PERCENTILES.map(score_at);
    // A level whose goal is a score is won with scores that lie close together.
    let finest = ((stars[2] - stars[0]) / 8).max(1).ilog10();
    let mut above = u32::MAX;
    for (index, star) in stars.iter_mut().enumerate().rev() {
        let unit = 10_u32.pow(star.ilog10().saturating_sub(1).min(finest));
        *star = (*star / unit * unit).min(above.saturating_sub(unit)).max(index as u32 + 1);
        above = *star;
    }
    stars
}
