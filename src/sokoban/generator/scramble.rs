//! Pulls the boxes off their goals, breadth first, and keeps the position that makes the best level.
//!
//! A move is a box line: one box, any distance, in one direction. Box lines say more of a level than
//! pushes do, since a long corridor is no harder than a short one. A position's depth is the fewest
//! box lines that solve it. A layer that grows too large keeps only its most scattered positions, and
//! from there on the depth is an estimate.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::room::Room;
use crate::grid::{Direction, Pos};
use crate::rng::Rng;
use crate::sokoban::path::Walker;
use crate::sokoban::search::{
    BoxMove, MacroMove, Maze, NodeId, Origin, Position, Square, Table, Visit, Way,
    areas_when_solved,
};
use crate::sokoban::{Cell, Level, Setup};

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
pub(super) struct Draft {
    pub room: Room,
    boxes: Vec<Pos>,
    player: Pos,
    pushes: Vec<(Pos, Direction)>,
}

impl Draft {
    pub fn to_level(&self) -> Option<Level> {
        let game = self.room.furnished(&self.boxes, self.player)?;
        let solution = Walker::new(&game).steps_of(&game, self.pushes.iter().copied());
        let level = Level::new(Setup::from_cells(self.room.cropped(game.cells())?));
        Some(level.ok()?.with_solution(solution))
    }
}

/// A position, and the line of pulls that led to it.
#[derive(Clone, Copy, Default)]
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
        let player = *room.positions_of(Cell::Floor).first()?;
        let maze = Maze::new(&room.furnished(&room.positions_of(Cell::Goal), player)?);
        let mut scramble = Self {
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
            scramble.add_child(None, Entry::default());
        }
        Some(scramble)
    }

    /// Expands one position or opens one layer, and gives the positions looked at. `None` at the end.
    pub fn step(&mut self) -> Option<u64> {
        let Some(parent) = self.layer.pop() else { return self.open_layer() };
        self.table.load(&self.maze, parent.node, &mut self.position);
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

    fn open_layer(&mut self) -> Option<u64> {
        let Self { maze, table, layer, next_layer, depth, wanted_depth, .. } = self;
        if next_layer.is_empty() || depth == wanted_depth {
            return None;
        }
        *depth += 1;
        core::mem::swap(layer, next_layer);
        let width = EXPANSIONS / maze.goals.len() / FEWEST_LAYERS.max(*wanted_depth) as usize;
        if layer.len() > width {
            let off_goal = |entry: &Entry| count_off_goal(maze, table.boxes(entry.node));
            layer.sort_by_cached_key(|entry| Reverse((off_goal(entry), entry.distance)));
            layer.truncate(width);
        }
        Some(1)
    }

    fn try_line(&mut self, parent: Entry, line: MacroMove) {
        self.child.set_after(&self.maze, &self.position.boxes, line);
        let distance = |square| u32::from(self.maze.goal_distance(square));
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
    pub fn finish(mut self, rng: &mut Rng) -> Option<(Quality, Draft)> {
        let ((quality, node), maze) = (self.best?, &self.maze);
        self.table.load(maze, node, &mut self.position);
        let area =
            Vec::from_iter(maze.squares().filter(|&square| self.position.is_reached(square)));
        let player = maze.pos(*rng.choose(&area)?);
        let boxes = self.position.boxes.iter().map(|&square| maze.pos(square)).collect();
        let pushes = self.table.line_back_from(node).flat_map(|(_, line)| line.undone(maze));
        let pushes = pushes.map(|push| push.on_board(maze)).collect();
        Some((quality, Draft { room: self.room, boxes, player, pushes }))
    }
}

fn count_off_goal(maze: &Maze, boxes: &[Square]) -> usize {
    boxes.iter().filter(|&&square| !maze.is_goal(square)).count()
}
