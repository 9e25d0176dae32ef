//! Pulls the boxes off their goals, breadth first, and keeps the position that makes the best level.
//!
//! A move is a box line: one box, any distance, in one direction. Box lines say more of a level than
//! pushes do, since a long corridor is no harder than a short one. A position's depth is the fewest
//! box lines that solve it. A layer that grows too large keeps only its most scattered positions, and
//! from there on the depth is an estimate.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::room::Room;
use crate::grid::Pos;
use crate::rng::Rng;
use crate::sokoban::search::maze::{BoxMove, MacroMove, Maze, Square, Way};
use crate::sokoban::search::position::{Position, SquareState, areas_when_solved};
use crate::sokoban::search::table::{NodeId, Origin, Table, Visit};
use crate::sokoban::search::walks::steps_of;
use crate::sokoban::{Cell, Deadlocks, Level, Setup, Sokoban};

/// The positions that are expanded in all the layers, times the boxes.
const EXPANSIONS: usize = 40_000;
/// They are shared among at least so many layers, so that an easy level is quick to make.
const FEWEST_LAYERS: u32 = 16;

/// How good a level is. More is better, and the first field counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Quality {
    pub boxes_off_goal: usize,
    pub box_lines: u32,
    /// How often the solution turns to another box, and its pushes beyond those that lone boxes need.
    interplay: u32,
}

/// A level, as the generator keeps it.
pub(super) struct Puzzle {
    pub room: Room,
    boxes: Vec<Pos>,
    player: Pos,
    /// In the squares of the room's maze, which cropping does not renumber.
    pushes: Vec<BoxMove>,
}

impl Puzzle {
    pub fn to_level(&self) -> Option<Level> {
        let setup = Setup::from_cells(self.room.furnished(&self.boxes, self.player)?);
        let game = Sokoban::new(setup.clone()).ok()?;
        let maze = Maze::new(&game, &Deadlocks::new(&game));
        let solution = steps_of(&maze, &game, self.pushes.iter().copied());
        Some(Level::new(setup).ok()?.with_solution(solution))
    }
}

/// A position, and the line of pulls that led to it.
#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    /// Where the last box that was pulled stands.
    last_box: Option<Square>,
    box_changes: u32,
    pulls: u32,
    /// The pushes to the nearest goal, summed over the boxes.
    distance: u32,
}

pub(super) struct Scramble {
    room: Room,
    maze: Maze,
    goal_distances: Vec<u16>,
    table: Table,
    layer: Vec<Entry>,
    next_layer: Vec<Entry>,
    /// That of `next_layer`.
    depth: u32,
    wanted_depth: u32,
    best: Option<(Quality, NodeId)>,
    position: Position,
    child: Position,
    pulls: Vec<BoxMove>,
}

impl Scramble {
    pub fn new(room: Room, wanted_depth: u32) -> Option<Self> {
        let mut cells = room.cells.map(|&it| if it == Cell::Goal { Cell::BoxOnGoal } else { it });
        cells[*room.positions_of(Cell::Floor).first()?] = Cell::Player;
        let solved = Sokoban::new(Setup::from_cells(cells)).ok()?;
        let maze = Maze::new(&solved, &Deadlocks::new(&solved));
        let mut scramble = Self {
            goal_distances: maze.distances(Way::Push, &maze.goals),
            table: Table::default(),
            layer: Vec::new(),
            next_layer: Vec::new(),
            depth: 0,
            wanted_depth,
            best: None,
            position: Position::new(&maze),
            child: Position::new(&maze),
            pulls: Vec::new(),
            room,
            maze,
        };
        for player in areas_when_solved(&scramble.maze) {
            scramble.child.set(&scramble.maze, scramble.maze.goals.iter().copied(), player);
            let start = Entry { node: 0, last_box: None, box_changes: 0, pulls: 0, distance: 0 };
            scramble.add_child(None, start);
        }
        Some(scramble)
    }

    /// Expands one position or opens one layer, and gives the positions looked at. `None` at the end.
    pub fn step(&mut self) -> Option<u64> {
        let Some(parent) = self.layer.pop() else {
            if self.next_layer.is_empty() || self.depth == self.wanted_depth {
                return None;
            }
            self.depth += 1;
            core::mem::swap(&mut self.layer, &mut self.next_layer);
            let width =
                EXPANSIONS / self.maze.goals.len() / self.wanted_depth.max(FEWEST_LAYERS) as usize;
            if self.layer.len() > width {
                self.layer.sort_by_cached_key(|entry| {
                    Reverse((
                        count_off_goal(&self.maze, self.table.boxes(entry.node)),
                        entry.distance,
                    ))
                });
                self.layer.truncate(width);
            }
            return Some(1);
        };
        let (boxes, player) = (self.table.boxes(parent.node), self.table.player(parent.node));
        self.position.set(&self.maze, boxes.iter().copied(), player);
        self.position.box_moves(&self.maze, Way::Pull, &mut self.pulls);
        let mut work = 1;
        while let Some(pull) = self.pulls.pop() {
            let mut line = MacroMove::single(&self.maze, Way::Pull, pull);
            while self.position.is_floor(self.maze.next(line.to, line.side)) {
                work += 1;
                self.try_line(parent, line);
                (line.to, line.length) = (self.maze.next(line.to, line.side), line.length + 1);
            }
        }
        Some(work)
    }

    fn try_line(&mut self, parent: Entry, line: MacroMove) {
        self.child.set_after(&self.maze, &self.position.boxes, line);
        let distance = |square: Square| u32::from(self.goal_distances[square as usize]);
        let entry = Entry {
            last_box: Some(line.to),
            box_changes: parent.box_changes + u32::from(parent.last_box != Some(line.from)),
            pulls: parent.pulls + u32::from(line.length),
            distance: parent.distance + distance(line.to) - distance(line.from),
            ..parent
        };
        self.add_child(Some((parent.node, line)), entry);
    }

    fn add_child(&mut self, origin: Origin, entry: Entry) {
        let Visit::First(node) = self.table.visit(&self.child, Way::Pull, origin, 1) else {
            return;
        };
        self.next_layer.push(Entry { node, ..entry });
        let quality = Quality {
            boxes_off_goal: count_off_goal(&self.maze, &self.child.boxes),
            box_lines: self.depth,
            interplay: 2 * entry.box_changes + entry.pulls - entry.distance,
        };
        if quality.boxes_off_goal > 0 && self.best.is_none_or(|(best, _)| quality > best) {
            self.best = Some((quality, node));
        }
    }

    /// The best position, with the player anywhere in its area. `None` if no box can be pulled.
    pub fn finish(mut self, rng: &mut Rng) -> Option<(Quality, Puzzle)> {
        let ((quality, node), maze) = (self.best?, &self.maze);
        self.position.set(maze, self.table.boxes(node).iter().copied(), self.table.player(node));
        let is_reached = |&square: &Square| self.position.state(square) == SquareState::Reached;
        let player = maze.pos(*rng.choose(&maze.squares().filter(is_reached).collect::<Vec<_>>())?);
        let boxes = self.position.boxes.iter().map(|&square| maze.pos(square)).collect();
        let pushes = self.table.line_back_from(node).flat_map(|(_, line)| {
            let first = BoxMove { from: line.to, direction: line.side.opposite() };
            let next = |push: &BoxMove| Some(BoxMove { from: push.to(maze), ..*push });
            core::iter::successors(Some(first), next).take(line.length.into())
        });
        Some((quality, Puzzle { pushes: pushes.collect(), room: self.room, boxes, player }))
    }
}

fn count_off_goal(maze: &Maze, boxes: &[Square]) -> usize {
    boxes.iter().filter(|&&square| !maze.is_goal(square)).count()
}
