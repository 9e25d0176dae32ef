//! Additions of bends, ropes, cannons, linked belts and the rules of loops.

use super::{Choices, Draft};
use crate::cascade::{Cannon, Conveyor, Edge, GravityMap, Spawner, Tilt};
use crate::grid::{Direction, Pos};

/// Gives a row, a column, a corner or one cell a gravity of its own.
pub(super) fn bend(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (arrow, from) = (choices.pick(&['>', '<', '^', 'v']), draft.any_cell(choices));
    let is_turned: fn(Pos, Pos) -> bool = choices.pick(&[
        |at: Pos, from: Pos| at.y == from.y,
        |at: Pos, from: Pos| at.x == from.x,
        |at: Pos, from: Pos| at.x >= from.x && at.y >= from.y,
        |at: Pos, from: Pos| at == from,
    ]);
    let old = draft.level.gravity_by_cell.take().map(|map| map.drawing).unwrap_or_default();
    let kept = |at: Pos| old.lines().nth(at.y as usize)?.chars().nth(at.x as usize);
    let drawing =
        draft.drawing(|at| if is_turned(at, from) { arrow } else { kept(at).unwrap_or('v') });
    (draft.level.gravity, draft.level.gravity_by_cell) =
        (Direction::Down, Some(GravityMap::new(drawing)));
}

pub(super) fn tilt(choices: &mut Choices<'_>) -> Tilt {
    let turns = [Tilt::Clockwise, Tilt::Anticlockwise, Tilt::Reverse];
    choices.pick(&[&turns[..], &Direction::ALL.map(Tilt::To)].concat())
}

pub(super) fn rope(draft: &mut Draft, choices: &mut Choices<'_>) {
    let at = draft.near_start(draft.any_cell(choices));
    let across = choices.pick(&[Direction::Down, Direction::Right]);
    draft.level.edges.push(Edge::rope(at, at + across, choices.pick(&[1, 1, 2, u8::MAX])));
}

pub(super) fn cannon(draft: &mut Draft, choices: &mut Choices<'_>) {
    let tiles = [draft.any_tile(choices), choices.pick(&["?", "0", "item", "swirl"]).into()];
    let spawner = Spawner::default().cannon(Cannon::new(tiles).every(choices.pick(&[0, 2, 1])));
    let own = spawner.clone().at([draft.any_cell(choices)]);
    draft.level.spawners.push(if choices.flag() { own } else { spawner });
}

/// Two short belts, of which the first leads to the second.
pub(super) fn linked_belts(draft: &mut Draft, choices: &mut Choices<'_>) {
    let [first, second] = [(); 2].map(|()| {
        let at = draft.near_start(draft.any_cell(choices));
        [at, at + choices.pick(&[Direction::Right, Direction::Down])]
    });
    draft
        .level
        .conveyors
        .extend([Conveyor::new(first).leading_to(second[0]), Conveyor::new(second)]);
}

pub(super) fn loop_rules(draft: &mut Draft, choices: &mut Choices<'_>) {
    let link = &mut draft.level.link;
    (link.loop_bombs, link.loop_withholds) =
        choices.pick(&[(true, false), (false, true), (true, true)]);
}
