//! What the trial games of every level check have in common.
//!
//! A warning should mean that something is wrong, and not just that a level is hard. So the games
//! first have twice the level's moves, and one success is enough. A sound level costs a few games.

use alloc::vec::Vec;

const MOST_GAMES: u64 = 200;
/// With the level's own moves, fewer lost games may just be bad luck.
const TELLING_GAMES: u32 = 50;
/// A game that lasts longer is stopped, and judged by how it got on since [`HALFWAY`].
pub const MOST_TURNS: u32 = 400;
pub const HALFWAY: u32 = MOST_TURNS / 2;

/// The number and the seed of each game of a series.
pub fn games(first_seed: u64) -> impl Iterator<Item = (usize, u64)> {
    (0..MOST_GAMES).map(move |game| (game as usize, first_seed.wrapping_add(game)))
}

/// The warnings about the goals of a level that has this `limit` on moves.
///
/// `series` plays [`games`] with the limit that it is given, until one shows promise. It returns what
/// they all missed, and how many it played.
pub fn missed_goals<W>(
    limit: Option<u32>,
    mut series: impl FnMut(Option<u32>) -> (Vec<W>, u32),
) -> Vec<W> {
    let (warnings, _) = series(limit.map(|moves| moves.saturating_mul(2)));
    if !warnings.is_empty() || limit.is_none() {
        return warnings;
    }
    let (warnings, games) = series(limit);
    if games >= TELLING_GAMES { warnings } else { Vec::new() }
}
