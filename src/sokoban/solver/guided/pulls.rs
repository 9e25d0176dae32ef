//! The moves that the [planner](super::planner) chooses from.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Context;
use super::routes::{Targets, can_match};
use crate::sokoban::search::{MacroMove, Maze, Position, Square, Way};

/// How near a position is to being taken apart. Less is better, and the first field counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Features {
    pub boxes: u8,
    pub on_goals: u8,
    pub regions: u16,
    pub closed_passages: u16,
    /// Summed over the boxes.
    pub distance_from_goals: Reverse<u16>,
}

/// One box is pulled any distance, and then vanishes or is parked.
#[derive(Clone, Copy)]
pub(super) struct Pull {
    /// Of the position that it leads to.
    pub features: Features,
    pub mv: MacroMove,
    pub vanishes: bool,
    pub is_advised: bool,
}

/// Lists a way to vanish for each box that has one. If none has, it lists every way to park a box.
///
/// A box may vanish on one of the `free` start squares, if that is at least `distance` away.
pub(super) fn list_pulls(
    maze: &Maze,
    context: &mut Context,
    position: &Position,
    (free, distance): (Targets, Option<i32>),
    pulls: &mut Vec<Pull>,
) {
    let Context { macros, regions, passages, box_moves, starts, work, .. } = context;
    regions.label(maze, position);
    position.box_moves(maze, Way::Pull, box_moves);
    let mut has_vanishing = false;
    for first in box_moves.chunk_by(|a, b| a.from == b.from) {
        let (from, others) = (first[0].from, position.boxes_but(first[0].from));
        macros.search(maze, position, Way::Pull, first);
        *work += super::MACRO_WORK;

        let distances = others.clone().map(|square| maze.goal_distance(square));
        let others_distance = distances.fold(0, u16::saturating_add);
        let gone = Features {
            boxes: position.boxes.len() as u8 - 1,
            on_goals: others.clone().filter(|&square| maze.is_goal(square)).count() as u8,
            regions: regions.count_without(maze, from),
            closed_passages: passages.place(others.clone()),
            distance_from_goals: Reverse(others_distance),
        };
        let parked = |mv: MacroMove| Features {
            boxes: gone.boxes + 1,
            on_goals: gone.on_goals + u8::from(maze.is_goal(mv.to)),
            regions: regions.count_after(maze, &macros.sides, mv),
            closed_passages: passages.closed_with(mv.to),
            distance_from_goals: Reverse(others_distance.saturating_add(maze.goal_distance(mv.to))),
        };

        let can_vanish = |mv: &MacroMove| {
            let start = start_at(maze, mv.to) & free;
            start != 0
                && distance.is_some_and(|least| cells_apart(maze, from, mv.to) >= least)
                && have_starts(starts, others.clone(), free & !start)
        };
        // The farthest start square, since the farthest boxes will be packed last.
        if let Some(mv) = macros.moves().rfind(can_vanish) {
            pulls.retain(|pull| pull.vanishes);
            pulls.push(Pull { features: gone, mv, vanishes: true, is_advised: false });
            has_vanishing = true;
        } else if !has_vanishing {
            let park = |mv| Pull { features: parked(mv), mv, vanishes: false, is_advised: false };
            pulls.extend(macros.moves().filter(|mv| starts[mv.to as usize] & free != 0).map(park));
        }
    }
    *work += pulls.len() as u64 / super::MOVES_PER_WORK;
}

/// Whether each of `boxes` can be pulled to a `free` start square of its own.
pub(super) fn have_starts(
    starts: &[Targets],
    boxes: impl Iterator<Item = Square>,
    free: Targets,
) -> bool {
    can_match(boxes.map(|square| starts[square as usize] & free))
}

/// The bit of `square` among the start squares, if it is one.
pub(super) fn start_at(maze: &Maze, square: Square) -> Targets {
    maze.boxes.binary_search(&square).map_or(0, |place| 1 << place)
}

fn cells_apart(maze: &Maze, a: Square, b: Square) -> i32 {
    let (a, b) = (maze.pos(a), maze.pos(b));
    (a.x - b.x).abs() + (a.y - b.y).abs()
}
