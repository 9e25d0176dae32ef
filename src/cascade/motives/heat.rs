//! Where on the board a hit does the most good, worked out once for all the moves of a turn.
//!
//! The weights were fitted to need the fewest moves on generated levels and those of the gallery, for
//! match-3, collapse and link together.

use alloc::vec::Vec;

use super::Insight;
use super::insight::Target;
use crate::cascade::hint::tiles_hit;
use crate::cascade::lookahead::GOAL;
use crate::cascade::tables::Tables;
use crate::cascade::{Blast, BlockerId, Board, Edit, Goal, Tile};
use crate::grid::{Direction, Grid, Pos};

/// The points that count as a goal in a level that has none.
const USUAL_SCORE: u64 = 20_000;
/// What any hit is worth, since it brings a new tile.
const ANY_HIT: i64 = GOAL / 1_600;
/// These keep every sum within an `i64`, on the largest board and with any score.
const MOST_WORTH: i64 = 16 * GOAL;
const MOST_POINTS: i64 = 1 << 48;
/// A player gathers tiles at each target only while there are no more than this.
const FEW: usize = 6;

/// In sixteenths: how much of its pull a cell takes from the one above it, below it, and beside it.
const FROM_ABOVE: i64 = 12;
const FROM_BELOW: i64 = 8;
const FROM_BESIDE: i64 = 10;

/// In sixteenths of what a special would hit anywhere: the worth of making it, of having it, and of having it
/// beside another. Then, of what it would hit where it is, the worth of having it there.
const MADE: i64 = 5;
const HELD: i64 = 3;
const PAIRED: i64 = 5;
const PLACED: i64 = 4;

/// In sixty-fourths of a cell's pull: the worth of a tile of its colour beside it, of one across a corner,
/// and of two that it joins.
const ALIKE_BESIDE: i64 = 40;
const ALIKE_ACROSS: i64 = 6;
const JOINING: i64 = 22;

#[derive(Clone, Copy, Default)]
struct Spot {
    /// Of a hit here.
    worth: i64,
    /// What it costs that blockers are still here.
    burden: i64,
    /// Of a clear here, since it brings new tiles to the targets nearby.
    pull: i64,
    /// The sides on which a target here has no neighbour.
    shut_sides: i64,
}

impl Spot {
    /// A target with few neighbours is a burden too, since few chances at it will come.
    fn burden_of(&self, (target, in_the_way): (Target, i64)) -> i64 {
        let points = target.top.and_then(Tile::hit_points).unwrap_or(0);
        in_the_way / 2 + target.worth.clamp(0, MOST_WORTH) * i64::from(points) * self.shut_sides / 8
    }
}

/// All amounts are in the unit of an evaluation.
pub(in crate::cascade) struct Heat<'a> {
    insight: Insight<'a>,
    spots: Grid<Spot>,
    /// The worth of a hit on an average cell, and on all of each row and column.
    mean: i64,
    rows: Vec<i64>,
    columns: Vec<i64>,
    burden: i64,
    /// The blockers that are targets, unless they are more than a few.
    few: Vec<Target>,
}

/// What it costs that a goal has come only to this share. It is curved, so the goal that lags counts most.
fn shortfall(share: i64) -> i64 {
    let left = GOAL - share.min(GOAL);
    (3 * left + left * left / GOAL) / 4
}

/// The slope of that: what one of a goal's steps is worth.
fn step(share: i64, steps: u64) -> i64 {
    (3 * GOAL + 2 * (GOAL - share.min(GOAL))) / 4 / steps.clamp(1, GOAL as u64) as i64
}

impl<'a> Heat<'a> {
    pub fn of(board: &'a Board, tables: &'a Tables) -> Self {
        let mut insight = Insight::gather(board, tables);
        let mut spots = board.cells().map(|_| Spot::default());
        let tiles_for = |points: u64| points.div_ceil(board.rules().scoring.tile.max(1).into());
        let mut anywhere =
            if board.has_aim() { ANY_HIT } else { step(GOAL / 2, tiles_for(USUAL_SCORE)) };
        let shares = board.goal_shares(tables.motives.is_empty());
        for (index, ((goal, [done, needed]), share)) in board.progress().zip(shares).enumerate() {
            match goal {
                _ if done >= needed => {}
                Goal::Score(_) => anywhere += step(share, tiles_for(needed)),
                // It takes some dozens of hits to come by a special.
                Goal::Special { .. } => anywhere += step(share, needed) / 32,
                Goal::Items(_) => warm_ways_out(board, step(share, needed), &mut spots),
                _ if tables.motives.is_empty() => insight.want(index, step(share, needed)),
                _ => {}
            }
        }
        let [rows, columns] = [spots.height(), spots.width()].map(|len| alloc::vec![0; len]);
        let mut heat = Self { insight, spots, mean: 0, rows, columns, burden: 0, few: Vec::new() };
        heat.survey(anywhere);
        heat.spread();
        heat
    }

    fn survey(&mut self, anywhere: i64) {
        let (board, mut open) = (self.insight.board, 0);
        for at in board.cells().positions().filter(|&at| board.is_open(at)) {
            let (spot, (target, in_the_way)) = (&mut self.spots[at], self.insight.look_at(at));
            if target.top.is_some() && target.worth > 0 {
                spot.shut_sides = 4 - board.neighbours(at).count() as i64;
                self.few.extend((self.few.len() <= FEW).then_some(target));
            }
            spot.worth = MOST_WORTH.min(spot.worth + anywhere + target.worth.max(0));
            spot.burden = spot.burden_of((target, in_the_way));
            self.rows[at.y as usize] += spot.worth;
            self.columns[at.x as usize] += spot.worth;
            (self.burden, open) = (self.burden + spot.burden, open + 1);
        }
        self.mean = self.rows.iter().sum::<i64>() / open.max(1);
        if self.few.len() > FEW {
            self.few.clear();
        }
    }

    /// Lets each worth fade out over the cells around it. It carries furthest the way that tiles fall,
    /// since a clear moves all that is above it.
    fn spread(&mut self) {
        let (down, width, len) =
            (self.insight.board.gravity(), self.spots.width(), self.spots.len());
        let spots = self.spots.as_mut_slice();
        spots.iter_mut().for_each(|spot| spot.pull = spot.worth);
        for way in Direction::ALL {
            let taken = match way {
                _ if way == down => FROM_ABOVE,
                _ if way == down.opposite() => FROM_BELOW,
                _ => FROM_BESIDE,
            };
            let mut carry = |from: usize, to: usize| {
                spots[to].pull = (spots[to].pull * (16 - taken) + spots[from].pull * taken) / 16;
            };
            let (stride, run) = if way.is_vertical() { (width, len) } else { (1, width) };
            for cells in (0..len).step_by(run).map(|start| start + stride..start + run) {
                match way {
                    Direction::Down | Direction::Right => {
                        cells.for_each(|it| carry(it - stride, it))
                    }
                    Direction::Up | Direction::Left => {
                        cells.rev().for_each(|it| carry(it, it - stride))
                    }
                }
            }
        }
    }

    /// How much a move on these cells catches the eye.
    pub fn glance(&self, cells: &[Pos]) -> i64 {
        let board = self.insight.board;
        let spots = cells.iter().filter_map(|&at| Some((self.spots.get(at)?, board.tile(at))));
        let each = spots.map(|(spot, tile)| match tile {
            Some(Tile::Special(..)) => spot.pull + 12 * self.mean,
            _ => spot.pull + spot.worth / 2 + self.mean / 4,
        });
        each.sum()
    }

    /// What a first wave has gained that no count shows: it has made specials, cleared obstacles away, and
    /// stirred the tiles near the targets. Nothing has fallen yet.
    pub fn gain(&self, after: &Edit<'_>) -> i64 {
        let each = after.hit_cells().map(|at| {
            let spot = &self.spots[at];
            let left = if spot.burden > 0 {
                spot.burden_of(self.insight.look_on(after, at))
            } else {
                spot.burden
            };
            spot.burden - left + spot.pull
        });
        each.sum::<i64>() + self.of_tiles(after.worth_of_new_specials()) * MADE / 16
    }

    /// What it is worth that tiles of one colour lie together, above all at a target.
    pub fn gathering(&self, board: &Board) -> i64 {
        let planes = &board.planes;
        let groups = self.spots.enumerate().map(|(at, spot)| {
            let index = planes.index(at);
            let is_alike = |step| {
                planes.code_at(index) != 0
                    && planes.code_at(planes.step(index, step)) == planes.code_at(index)
            };
            let alike =
                |steps: [[i32; 2]; 2]| steps.map(|it| i64::from(is_alike(it))).iter().sum::<i64>();
            let [after, across, before] =
                [[[1, 0], [0, 1]], [[1, 1], [-1, 1]], [[-1, 0], [0, -1]]].map(alike);
            spot.pull * (after * ALIKE_BESIDE + across * ALIKE_ACROSS + after * before * JOINING)
        });
        // A target that was hit must not seem to have lost its company by that.
        let at_targets =
            self.few.iter().map(|&it| match self.insight.look_on(board, it.at).0.top == it.top {
                true => it.readiness(board),
                false => it.worth,
            });
        groups.sum::<i64>() / 64 + at_targets.sum::<i64>() / 3
    }

    /// How this board stands, or one that a move has led to, apart from its [`gain`](Self::gain).
    pub fn standing(&self, board: &Board) -> i64 {
        let insight = Insight::new(board, self.insight.tables);
        let short: i64 = board.goal_shares(insight.is_none()).map(shortfall).sum();
        let chains = insight.map_or(0, |it| it.credit + it.moves_in_hand() - it.dread());
        let points =
            if board.has_aim() { 0 } else { board.score().clamp(-MOST_POINTS, MOST_POINTS) };
        points * (GOAL / USUAL_SCORE as i64) + chains + self.in_store(board) - short - self.burden
    }

    /// What it is worth to hit so many tiles anywhere. A blast seldom reaches half of the board.
    fn of_tiles(&self, tiles: i64) -> i64 {
        tiles.min(self.spots.len() as i64 * 7 / 16) * self.mean
    }

    /// What the specials on a board may yet hit.
    fn in_store(&self, board: &Board) -> i64 {
        let blasts_at = |at| match board.tile(at) {
            Some(Tile::Special(kind, _)) => self.insight.tables.specials.blasts(kind),
            _ => &[],
        };
        let each = board.specials().map(|at| {
            let anywhere = self.of_tiles(tiles_hit(blasts_at(at), board));
            let here = match blasts_at(at) {
                [Blast::Row] => self.rows[at.y as usize],
                [Blast::Column] => self.columns[at.x as usize],
                [Blast::Square(_) | Blast::Diamond(_)] => {
                    anywhere / self.mean.max(1) * self.spots[at].pull
                }
                _ => anywhere / 2,
            };
            let is_paired = Direction::ALL.iter().any(|&way| !blasts_at(at + way).is_empty());
            (anywhere * (HELD + i64::from(is_paired) * PAIRED) + here * PLACED) / 16
        });
        // There is no more to hit than the whole board.
        each.fold(0, i64::saturating_add).min(self.mean * self.spots.len() as i64)
    }
}

/// An item comes a step nearer to its exit with each tile that is cleared below it.
fn warm_ways_out(board: &Board, worth: i64, spots: &mut Grid<Spot>) {
    let (terrain, is_item) = (board.terrain(), |at| board.tile(at) == Some(Tile::Item));
    for item in board.cells().positions().filter(|&at| is_item(at)) {
        let [_, steps] = terrain.way_out.covered(item);
        let below = |&at: &Pos| terrain.above_and_below(at)[1].filter(|&it| !is_item(it));
        for at in core::iter::successors(below(&item), below).take(steps as usize) {
            spots[at].worth += worth / i64::from(steps);
        }
    }
}

impl Insight<'_> {
    /// In a level without chains, makes a step toward the goal at `index` worth so much.
    fn want(&mut self, index: usize, step: i64) {
        let blueprint = &self.board.blueprint;
        let subject = BlockerId(blueprint.subjects[index]);
        match blueprint.goals[index] {
            Goal::Collect { colour, .. } => self.colours[colour.index()] += step,
            Goal::Jelly | Goal::Covers | Goal::Crates => self.hits[subject.slot()] += step,
            Goal::Blocker { .. } => {
                let name = &blueprint.blockers[subject].data.name;
                let brings_it = |kind| blueprint.blockers[kind].data.releases.contains(name);
                for kind in blueprint.blockers.ids().filter(|&it| it == subject || brings_it(it)) {
                    let hits = blueprint.blockers.hits_to_break(kind).max(1);
                    self.hits[kind.slot()] += step / hits as i64;
                }
            }
            _ => {}
        }
    }
}
