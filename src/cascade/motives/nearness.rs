//! What draws a player toward a target that no move hits at once.

use super::insight::{Insight, Target};
use crate::cascade::tables::HitKind;
use crate::cascade::{Board, Tile};
use crate::grid::{Colour, Pos};

/// How many steps from a target a clear still stirs the tiles around it.
const STIR_REACH: i32 = 3;
/// The company that a tile has in another of its colour, by the steps between them.
const COMPANY: [i64; 3] = [0, 3, 1];
/// The company at which a tile is as good as part of a clear.
const FULL_COMPANY: i64 = 6;

/// The cells within `reach` steps of `at`, each with its distance. Some may be off the board.
fn around(at: Pos, reach: i32) -> impl Iterator<Item = (Pos, i32)> {
    (-reach..=reach).flat_map(move |dy| {
        let across = reach - dy.abs();
        (-across..=across).map(move |dx| (at.offset(dx, dy), dx.abs() + dy.abs()))
    })
}

impl Target {
    /// The part of its worth that is within reach, since tiles of a colour that would hit it
    /// have gathered there.
    pub(super) fn readiness(self, board: &Board) -> i64 {
        let Self { at, top, worth } = self;
        let blockers = &board.blueprint.blockers;
        // One that nothing hits is only a target because it is about to change.
        let waits =
            matches!(top, Some(Tile::Blocker(it, _)) if blockers[it].data.hit_by.is_empty());
        let company = |cell: Pos, hit: fn(Colour) -> HitKind| {
            let hits =
                |&it: &Colour| waits || top.is_none_or(|top| board.is_vulnerable(top, hit(it)));
            let colour = board.colour(cell).filter(hits)?;
            let alike = around(cell, 2).filter(|it| board.colour(it.0) == Some(colour));
            Some(alike.map(|(_, distance)| COMPANY[distance as usize]).sum::<i64>())
        };
        let beside = board.neighbours(at).filter(|_| top.is_some());
        let best = beside
            .filter_map(|it| company(it, HitKind::Beside))
            .chain(company(at, HitKind::Clear))
            .max();
        worth * best.unwrap_or(0).min(FULL_COMPANY) / FULL_COMPANY
    }
}

impl Insight<'_> {
    /// What it is worth that a wave has hit these cells, which brings new tiles to the targets nearby.
    pub fn stirring(&self, is_hit: &dyn Fn(Pos) -> bool) -> i64 {
        let stirred = self.targets().map(|Target { at, worth, .. }| {
            let near = around(at, STIR_REACH).filter(|&(cell, _)| is_hit(cell));
            let closeness: i32 = near.map(|(_, distance)| STIR_REACH + 1 - distance).sum();
            worth * i64::from(closeness.min(8)) / 8
        });
        stirred.sum::<i64>() / 4
    }
}
