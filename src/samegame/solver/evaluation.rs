//! The value of a position: its points, a share of what each colour would score if it were
//! gathered, and a charge for each tile that it is [expected to lose](super::network).

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Aim;
use super::network::TILE;
use super::node::Node;
use super::patterns::NO_CODE;
use crate::rng::Rng;
use crate::samegame::Scoring;
use crate::samegame::packed::MAX_COLOURS;

/// A value is counted in hundredths of a point.
const POINT: i64 = 100;
/// The share of its score as one group that a colour is credited with.
const SPARED_SHARE: i64 = 110;
const SECOND_SHARE: i64 = 30;
const OTHER_SHARE: i64 = 2;
/// The charge for a lost tile, in hundredths of what one more would add to the largest group. A
/// tile is also charged a point for each 100 of the bonus, and a lone last one 70.
const LOSS_SHARE: i64 = 45;
const LAST_TILE_SHARE: i64 = 70;
/// Keeps the sums of value far from overflow under any scoring.
const MOST_POINTS: i64 = 1 << 32;

pub(super) struct Evaluation {
    per_point: i64,
    per_loss: i64,
    /// What each number of tiles would score as a group.
    gathered: [i64; 256],
    /// For each code, when it is not the spared one.
    shares: [i64; MAX_COLOURS + 1],
    spared_share: i64,
    last_tile: i64,
    /// For ranking after each rival with the same lowest rows.
    pub per_rival: i64,
}

/// The code to spare: the commonest, or by chance one that is nearly as common.
pub(super) fn draw_spared(start: &Node, aim: Aim, rng: &mut Rng) -> u8 {
    let standing = start.counts.map(|count| u32::from(count) * (100 + rng.below(10)));
    let commonest = (0..).zip(standing).max_by_key(|&(_, standing)| standing);
    commonest.filter(|_| aim == Aim::Score).map_or(NO_CODE, |(code, _)| code)
}

impl Evaluation {
    /// `rng` varies the shares, so that each search finds other games.
    pub fn new(start: &Node, scoring: Scoring, aim: Aim, rng: &mut Rng) -> Self {
        let mut vary = |share: i64| share * i64::from(60 + rng.below(91)) / 100;
        let (gathered, bonus) = match aim {
            Aim::Score => (
                core::array::from_fn(|tiles| scoring.group.points(tiles).min(MOST_POINTS)),
                scoring.clear_bonus.clamp(0, MOST_POINTS),
            ),
            Aim::Clear => ([0; 256], 1_000),
        };
        let mut others: Vec<usize> =
            (1..=MAX_COLOURS).filter(|&code| code != usize::from(start.spared)).collect();
        others.sort_by_key(|&code| Reverse(start.counts[code]));
        let mut shares = [OTHER_SHARE; MAX_COLOURS + 1];
        shares[others[0]] = vary(SECOND_SHARE);

        let most = start.counts.into_iter().max().map_or(0, usize::from);
        let per_loss = (gathered[most + 1] - gathered[most]) * LOSS_SHARE + bonus;
        Self {
            per_point: if aim == Aim::Score { POINT } else { 0 },
            per_loss: vary(per_loss.max(POINT)),
            gathered,
            shares,
            spared_share: vary(SPARED_SHARE),
            last_tile: bonus * LAST_TILE_SHARE,
            per_rival: per_loss * 3 / 5,
        }
    }

    /// `points` are those since the start of the search.
    #[inline(always)]
    pub fn value(&self, node: &Node, points: i64, expected_losses: i32) -> i64 {
        let credit = |code: usize| match usize::from(node.counts[code]) {
            1 => -self.last_tile,
            tiles if code == usize::from(node.spared) => self.gathered[tiles] * self.spared_share,
            tiles => self.gathered[tiles] * self.shares[code],
        };
        points.min(MOST_POINTS) * self.per_point + (1..=MAX_COLOURS).map(credit).sum::<i64>()
            - i64::from(expected_losses) * self.per_loss / i64::from(TILE)
    }
}
