//! Finds the order in which to fill the goals, by pulling the boxes off them.
//!
//! A box that is pulled to a square where some box starts vanishes, and uses up that square. So the
//! boxes that will have been packed by then are the only obstacles, and the search is far easier
//! than the level. Where no box can vanish, others are pulled aside: those squares are for parking.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Context;
use super::feature_space::FeatureSpace;
use super::plan::Step;
use super::routes::{Targets, can_match, first_targets};
use crate::sokoban::search::maze::{MacroMove, Maze, Square, Way};
use crate::sokoban::search::position::{Position, areas_when_solved};
use crate::sokoban::search::table::{NodeId, Origin, Table, Visit};

const MAX_STEPS: u16 = 1_000;

/// Less is better, and the first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Features {
    boxes: u8,
    on_goals: u8,
    regions: u16,
    closed_passages: u16,
    /// Summed over the boxes.
    distance_from_goals: Reverse<u16>,
}

impl Features {
    fn cell(self) -> Self {
        Self { closed_passages: 0, distance_from_goals: Reverse(0), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OpenEntry {
    /// How many moves on the line no advisor named.
    cost: u16,
    features: Features,
    parent: Reverse<NodeId>,
    pull: MacroMove,
    vanishes: bool,
}

/// What a position has beside its boxes and its player.
#[derive(Clone, Copy)]
struct Line {
    /// The start squares that no box has used up.
    free_starts: Targets,
    steps: u16,
    cost: u16,
    features: Features,
    cell: Features,
}

pub(super) struct Planner {
    vanishing_distance: Option<i32>,
    table: Table,
    /// That of each node.
    lines: Vec<Line>,
    /// The squares where the player may begin, one for each area.
    areas: Vec<Square>,
    space: FeatureSpace<Features, OpenEntry>,
    children: Vec<OpenEntry>,
    best: Option<NodeId>,
    is_best_new: bool,
}

impl Planner {
    pub fn new(maze: &Maze, vanishing_distance: Option<i32>) -> Self {
        Self {
            vanishing_distance,
            table: Table::default(),
            lines: Vec::new(),
            areas: areas_when_solved(maze),
            space: FeatureSpace::new(),
            children: Vec::new(),
            best: None,
            is_best_new: false,
        }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + self.space.bytes() + self.lines.capacity() * size_of::<Line>()
    }

    /// Looks at one position, and says whether a better plan may still be found.
    pub fn step(&mut self, maze: &Maze, context: &mut Context, position: &mut Position) -> bool {
        let Some((origin, line)) = self.take(maze, position) else { return false };
        let Visit::First(id) = self.table.visit(position, Way::Pull, origin, 1) else {
            return true;
        };
        self.lines.push(line);
        let choices = |&square: &Square| context.starts[square as usize] & line.free_starts;
        if line.steps > MAX_STEPS || !can_match(position.boxes.iter().map(choices)) {
            return true;
        }
        let is_home = |&square: &Square| start_at(maze, square) & line.free_starts != 0;
        if position.boxes.iter().all(is_home) {
            (self.best, self.is_best_new) = (Some(id), true);
            return false;
        }
        self.list_children(maze, context, position, id);
        let is_better = self.best.is_none_or(|it| line.features < self.lines[it as usize].features);
        if is_better && !self.children.is_empty() {
            (self.best, self.is_best_new) = (Some(id), true);
        }
        self.advise(line);
        self.space.file(line.cell, self.children.drain(..));
        true
    }

    /// Sets `position` to the next one to look at.
    fn take(&mut self, maze: &Maze, position: &mut Position) -> Option<(Origin, Line)> {
        if let Some(player) = self.areas.pop() {
            position.set(maze, maze.goals.iter().copied(), player);
            let (boxes, free_starts) = (maze.goals.len() as u8, first_targets(maze.goals.len()));
            let features = Features {
                boxes,
                on_goals: boxes,
                regions: u16::MAX,
                closed_passages: 0,
                distance_from_goals: Reverse(0),
            };
            return Some((None, Line { free_starts, steps: 0, cost: 0, features, cell: features }));
        }
        let OpenEntry { cost, features, parent: Reverse(parent), pull, vanishes } =
            self.space.take()?.1;
        let (boxes, before) = (self.table.boxes(parent), self.lines[parent as usize]);
        let (steps, cell) = (before.steps + 1, before.cell.min(features.cell()));
        let mut line = Line { steps, cost, features, cell, ..before };
        if vanishes {
            let others = boxes.iter().copied().filter(|&square| square != pull.from);
            position.set(maze, others, maze.next(pull.to, pull.side));
            line.free_starts &= !start_at(maze, pull.to);
        } else {
            position.set_after(maze, boxes, pull);
        }
        Some((Some((parent, pull)), line))
    }

    /// Lists a way to vanish for each box that has one. If none has, it lists every pull.
    fn list_children(
        &mut self,
        maze: &Maze,
        context: &mut Context,
        position: &Position,
        id: NodeId,
    ) {
        let Context { macros, regions, passages, box_moves, goal_distances, starts, work, .. } =
            context;
        let Line { free_starts, cost, .. } = self.lines[id as usize];
        let (cost, parent) = (cost + 1, Reverse(id));
        let distance = |square: Square| goal_distances[square as usize];
        regions.label(maze, position);
        position.box_moves(maze, Way::Pull, box_moves);
        for first in box_moves.chunk_by(|a, b| a.from == b.from) {
            let from = first[0].from;
            let others = || position.boxes.iter().copied().filter(|&square| square != from);
            macros.search(maze, position, Way::Pull, first);
            *work += super::MACRO_WORK;
            let without = Features {
                boxes: position.boxes.len() as u8 - 1,
                on_goals: others().filter(|&square| maze.is_goal(square)).count() as u8,
                regions: regions.count_without(maze, from),
                closed_passages: passages.place(others()),
                distance_from_goals: Reverse(others().map(distance).fold(0, u16::saturating_add)),
            };
            let can_vanish = |pull: &MacroMove| {
                let (start, a, b) = (start_at(maze, pull.to), maze.pos(from), maze.pos(pull.to));
                let apart = (a.x - b.x).abs() + (a.y - b.y).abs();
                start & free_starts != 0
                    && self.vanishing_distance.is_some_and(|least| apart >= least)
                    && can_match(others().map(|it| starts[it as usize] & free_starts & !start))
            };
            let has_vanishing = self.children.first().is_some_and(|child| child.vanishes);
            // The farthest start square, since the farthest boxes will be packed last.
            if let Some(pull) = macros.moves().rfind(can_vanish) {
                self.children.retain(|child| child.vanishes);
                self.children.push(OpenEntry {
                    cost,
                    features: without,
                    parent,
                    pull,
                    vanishes: true,
                });
            } else if !has_vanishing {
                let Reverse(others_distance) = without.distance_from_goals;
                let can_go_on = |pull: &MacroMove| starts[pull.to as usize] & free_starts != 0;
                self.children.extend(macros.moves().filter(can_go_on).map(|pull| {
                    let features = Features {
                        boxes: without.boxes + 1,
                        on_goals: without.on_goals + u8::from(maze.is_goal(pull.to)),
                        regions: regions.count_after(maze, &macros.sides, pull),
                        closed_passages: passages.closed_with(pull.to),
                        distance_from_goals: Reverse(
                            others_distance.saturating_add(distance(pull.to)),
                        ),
                    };
                    OpenEntry { cost, features, parent, pull, vanishes: false }
                }));
            }
        }
        *work += self.children.len() as u64 / super::MOVES_PER_WORK;
    }

    /// Makes the best move of each kind free.
    fn advise(&mut self, line: Line) {
        let advisors: [fn(Features, Features) -> bool; 4] = [
            |after, now| after.boxes < now.boxes,
            |after, now| after.on_goals < now.on_goals,
            |after, now| after.regions < now.regions,
            |after, now| {
                after.regions <= now.regions && after.distance_from_goals < now.distance_from_goals
            },
        ];
        for likes in advisors {
            let liked =
                self.children.iter_mut().filter(|child| likes(child.features, line.features));
            if let Some(child) = liked.min_by_key(|child| (child.features, child.pull)) {
                child.cost = line.cost;
            }
        }
    }

    /// The boxes where the best line ends, and its steps played forward, unless they were taken before.
    pub fn take_new_line(&mut self) -> Option<(Vec<Square>, Vec<Step>)> {
        let mut after = self.best.filter(|_| core::mem::take(&mut self.is_best_new))?;
        let first = self.table.boxes(after).to_vec();
        let steps = self.table.line_back_from(after).map(|(before, pull)| {
            let vanished = self.table.boxes(after).len() < self.table.boxes(before).len();
            after = before;
            Step { from: (!vanished).then_some(pull.to), to: pull.from }
        });
        Some((first, steps.collect()))
    }
}

/// The bit of `square` among the start squares, if it is one.
fn start_at(maze: &Maze, square: Square) -> Targets {
    maze.boxes.binary_search(&square).map_or(0, |place| 1 << place)
}
