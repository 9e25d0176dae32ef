//! Laying out blockers, with what they need and the goals that suit them.

use alloc::string::String;
use alloc::vec::Vec;

use super::brief::free_symbol;
use super::sketch::{HOLE, Sketch, TRIES};
use super::{Brief, Symmetry};
use crate::cascade::level::footprint;
use crate::cascade::{Blocker, BlockerLayer, Effect, Goal, Reaction, Spawner, Trigger, Wear};
use crate::grid::{Grid, Pos};

/// How many of a falling blocker that others need are kept on the board.
const KEPT: u16 = 2;

fn rectangle(width: i32, height: i32) -> Vec<Pos> {
    (0..width * height).map(|it| Pos::new(it % width, it / width)).collect()
}

impl Sketch<'_> {
    /// Adds the brief's own blockers and reactions.
    pub fn add_elements(&mut self, brief: &Brief) -> Option<()> {
        let means = brief.means();
        let is_means = |blocker: &Blocker| means.iter().any(|it| it.name == blocker.name);
        for blocker in brief.blockers.iter().filter(|it| !is_means(it)) {
            self.add_blocker(blocker.clone())?;
        }
        for mut blocker in means.iter().cloned() {
            let symbols = || free_symbol(self.level.blockers.iter().chain(&brief.blockers));
            blocker.symbol = blocker.symbol.or_else(symbols);
            self.add_means(blocker)?;
        }
        for index in 0..self.level.blockers.len() {
            self.bury(index);
            self.aim_at_successor(index);
        }
        brief.other_reactions().for_each(|reaction| self.count_progress(reaction, None));
        Some(())
    }

    pub fn add_blocker(&mut self, mut blocker: Blocker) -> Option<()> {
        // A boss has no goal whose count could grow, so its hit points do.
        if blocker.wins() && blocker.can_break() {
            let points = u32::from(blocker.hit_points) * (3 + self.load) / 8;
            blocker.hit_points = points.clamp(1, u8::MAX.into()) as u8;
        }
        let pieces = self.lay_out(&blocker, blocker.share())?;
        let (name, goals) = (blocker.name.clone(), self.level.goals.len());
        blocker.on.iter().for_each(|it| self.count_progress(it, Some((&blocker, pieces))));
        // What it counts is its goal, if it counts anything.
        if pieces > 0 && self.level.goals.len() == goals && !blocker.wins() {
            if blocker.fills() {
                self.level.goals.push(Goal::Fill(name));
            } else if blocker.can_break() && !blocker.is_fragile() {
                self.level.goals.push(Goal::Blocker { name, count: None });
            }
        }
        self.level.blockers.push(blocker);
        Some(())
    }

    /// One that is only there for others is no goal. If it can come from above, it never runs out.
    fn add_means(&mut self, blocker: Blocker) -> Option<()> {
        let is_spawned = blocker.falls && blocker.layer == BlockerLayer::In && !blocker.is_large();
        let pieces = self.lay_out(&blocker, if is_spawned { 10 } else { 100 })?;
        blocker.on.iter().for_each(|it| self.count_progress(it, Some((&blocker, pieces))));
        if is_spawned {
            self.level.spawners.resize_with(1, Spawner::default);
            self.level.spawners[0].keep.insert(blocker.name.clone(), KEPT);
        }
        self.level.blockers.push(blocker);
        Some(())
    }

    /// Draws it on the board if it has a symbol, and says how many there are.
    fn lay_out(&mut self, blocker: &Blocker, share: usize) -> Option<u32> {
        let Some(symbol) = blocker.symbol else { return Some(0) };
        if blocker.is_large() || blocker.wins() {
            let shape = self.shape_of(blocker);
            return self.add_shapes(symbol, &shape, blocker.wins());
        }
        // The less there is to start from, the longer it takes to fill the board.
        let share =
            if blocker.fills() { 1_500 / (4 + self.load as usize).pow(2) * 4 } else { share };
        let motif = self.take_motif(share)?;
        motif.iter().for_each(|&(at, _)| self.board[at] = symbol);
        Some(motif.len() as u32)
    }

    /// A faulty shape is drawn as one cell, so that the check can name the fault.
    fn shape_of(&mut self, blocker: &Blocker) -> Vec<Pos> {
        if blocker.joined {
            let [long, short] = [2, 2].map(|spread| self.rng.below(spread) as i32);
            return match (blocker.wear, blocker.layer) {
                (Wear::Tail, _) => rectangle(3 + long + short, 1),
                (_, BlockerLayer::Over) => rectangle(2 + long, 2 + short),
                _ => rectangle(2, 1 + long + short),
            };
        }
        let side = if blocker.size <= 15 { blocker.size.max(1).into() } else { 1 };
        let drawn = footprint(&blocker.footprint).ok().filter(|cells| !cells.is_empty());
        drawn.unwrap_or_else(|| rectangle(side, side))
    }

    /// Puts a shape where it fits, with its repeats unless it `is_alone`. It is never mirrored itself.
    fn add_shapes(&mut self, symbol: char, shape: &[Pos], is_alone: bool) -> Option<u32> {
        let [right, bottom] = shape.iter().fold([0, 0], |[x, y], at| [x.max(at.x), y.max(at.y)]);
        let (mut stencil, mut placed) = (self.stencil, 0);
        // The top row is left alone, where the tiles come in.
        let room = [stencil.width - right, stencil.height - bottom - 1];
        let wanted = (2 + self.load as usize / (2 + self.crowd)) * 4 / shape.len().max(4);
        let wanted = if is_alone { 1 } else { wanted.max(1) };
        stencil.symmetry = if is_alone { Symmetry::None } else { stencil.symmetry };
        for attempt in (0..TRIES).take_while(|_| room[0] > 0 && room[1] > 0) {
            let [x, y] = room.map(|it| self.rng.below(it as u32) as i32);
            let x = if is_alone && attempt < TRIES / 2 { room[0] / 2 } else { x };
            let ends = [Pos::new(x, y + 1), Pos::new(x + right, y + 1 + bottom)]
                .map(|at| stencil.images(at));
            let corner = |(a, b): (Pos, Pos)| Pos::new(a.x.min(b.x), a.y.min(b.y));
            let mut corners: Vec<_> = ends[0].into_iter().zip(ends[1]).map(corner).collect();
            corners.sort_unstable();
            corners.dedup();
            let mut is_taken = self.is_taken.clone();
            let cells =
                corners.iter().flat_map(|corner| shape.iter().map(|at| corner.offset(at.x, at.y)));
            if placed < wanted
                && cells.clone().all(|at| at.y > 0 && !core::mem::replace(&mut is_taken[at], true))
            {
                cells.for_each(|at| self.board[at] = symbol);
                (self.is_taken, placed) = (is_taken, placed + corners.len());
            }
        }
        (placed > 0).then_some(placed as u32)
    }

    /// Adds a goal for each `progress` of a reaction, whose owner is on the board so many times.
    fn count_progress(&mut self, reaction: &Reaction, owner: Option<(&Blocker, u32)>) {
        for action in &reaction.actions {
            let Effect::Progress(name) = &action.effect else { continue };
            let (every, endless) = (u32::from(reaction.every.max(1)), 4 + 2 * self.load);
            let runs = match (owner.filter(|_| reaction.of.is_empty()), reaction.when) {
                (Some((_, pieces @ 1..)), Trigger::Broken) => pieces,
                (Some((it, pieces @ 1..)), Trigger::Hit) if it.hit_points > 0 => {
                    pieces * (u32::from(it.hit_points) / every)
                }
                _ => endless / every,
            };
            let count = runs.max(1) * u32::from(action.times);
            let goal = match (name.clone(), owner) {
                (Some(name), _) => Goal::Own { name, count },
                (None, Some((it, _))) => {
                    Goal::Blocker { name: it.name.clone(), count: Some(count) }
                }
                (None, None) => continue,
            };
            if self.level.goals.iter().all(|it| name_in(it) != name_in(&goal)) {
                self.level.goals.push(goal);
            }
        }
    }

    /// For one that is laid out and never breaks, but turns into one that does.
    fn aim_at_successor(&mut self, index: usize) {
        let (blockers, goals) = (&self.level.blockers, &mut self.level.goals);
        let blocker = &blockers[index];
        let is_goal = |name: &String| goals.iter().any(|goal| name_in(goal) == Some(name));
        let breaks = |name: &&String| blockers.iter().any(|it| it.name == **name && it.can_break());
        if blocker.symbol.is_some() && !blocker.can_break() && !is_goal(&blocker.name) {
            let name = blocker.successors().find(breaks).filter(|name| !is_goal(name));
            goals.extend(name.map(|name| Goal::Blocker { name: name.clone(), count: None }));
        }
    }

    /// Covers a floor with what it waits to be rid of, and the cells beside it with a layer less.
    fn bury(&mut self, index: usize) {
        let blocker = &self.level.blockers[index];
        let (Some(symbol), Some(name)) = (blocker.symbol, blocker.buried_under()) else { return };
        let own = self.level.blockers.iter().position(|it| it.name == name);
        let drawing = match own {
            Some(lid) => &mut self.level.blockers[lid].drawing,
            None => &mut self.level.jelly,
        };
        let (board, layers) = (&self.board, 1 + self.load as u8 / 4);
        let blank = || board.map(|&cell| if cell == HOLE { HOLE } else { '.' });
        let mut points = Grid::from_text(drawing, Some)
            .ok()
            .filter(|it| it.len() == board.len())
            .unwrap_or_else(blank);
        for at in board.positions().filter(|&at| board[at] != HOLE) {
            let is_near =
                board.positions().any(|it| board[it] == symbol && it.direction_to(at).is_some());
            let depth = if board[at] == symbol { layers } else { u8::from(is_near) * (layers - 1) };
            // A dot is less than any digit.
            points[at] = points[at].max(if depth > 0 { char::from(b'0' + depth) } else { '.' });
        }
        *drawing = points.to_text(|&cell| cell);
    }
}

fn name_in(goal: &Goal) -> Option<&String> {
    match goal {
        Goal::Own { name, .. } | Goal::Blocker { name, .. } | Goal::Fill(name) => Some(name),
        _ => None,
    }
}
