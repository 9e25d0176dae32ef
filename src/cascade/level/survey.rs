//! From a level to its terrain: spawners, exits, walls, portals and conveyors.

use alloc::vec::Vec;

use super::drawing::Symbol;
use super::error::require;
use super::{Conveyor, Edge, Level, SetupError};
use crate::cascade::board::edges::step_bit;
use crate::cascade::board::planes::Planes;
use crate::cascade::board::{Ground, Terrain, WayOut};
use crate::grid::{Direction, Grid, Pos};
use crate::validation::check_range;

const MAX_PORTALS: u64 = 64;
const MAX_CONVEYORS: u64 = 64;

pub(super) fn require_open(
    drawn: &Grid<Symbol>,
    field: &'static str,
    at: Pos,
) -> Result<(), SetupError> {
    require(drawn.contains(at), field, at, "is outside the board")?;
    require(!matches!(drawn[at], Symbol::Hole | Symbol::Wall), field, at, "is a hole or a wall")
}

/// The first cell of each lane, seen from the edge at `side`, that `counts`.
fn outermost(drawn: &Grid<Symbol>, side: Direction, counts: fn(Symbol) -> bool) -> Vec<Pos> {
    let mut cells = Vec::new();
    for mut at in drawn.positions().filter(|&at| !drawn.contains(at + side)) {
        while drawn.get(at).is_some_and(|&cell| !counts(cell)) {
            at = at - side;
        }
        cells.extend(drawn.contains(at).then_some(at));
    }
    cells
}

/// `brings_items` says whether any can come onto the board in play.
#[inline(never)]
pub(super) fn survey(
    level: &Level,
    drawn: &Grid<Symbol>,
    brings_items: bool,
) -> Result<Terrain, SetupError> {
    check_edges(level, drawn)?;
    check_portals(level, drawn)?;
    let mut ground =
        drawn.map(|&cell| Ground { is_hole: cell == Symbol::Hole, ..Ground::default() });
    mark_spawners(level, drawn, &mut ground)?;
    let mut exits = level.exits.clone();
    if exits.is_empty() && (brings_items || drawn.iter().any(|&cell| cell == Symbol::Item)) {
        exits =
            outermost(drawn, level.gravity, |cell| !matches!(cell, Symbol::Hole | Symbol::Wall));
        exits.retain(|&at| level.portals.iter().all(|portal| portal.from != at));
    }
    for at in exits {
        require_open(drawn, "exits", at)?;
        ground[at].is_exit = true;
    }
    let mut terrain = Terrain::new(ground, level)?;
    terrain.conveyors = lay_conveyors(level, drawn, &terrain)?;
    terrain.conveyors.iter().flatten().for_each(|&at| terrain.ground[at].is_belt = true);
    terrain.way_out = WayOut::new(&terrain, |at| drawn[at] == Symbol::Wall);
    Ok(terrain)
}

#[inline(never)]
fn mark_spawners(
    level: &Level,
    drawn: &Grid<Symbol>,
    ground: &mut Grid<Ground>,
) -> Result<(), SetupError> {
    for (index, spawner) in (0..).zip(&level.spawners) {
        for &at in &spawner.at {
            require_open(drawn, "spawners", at)?;
            let is_first = ground[at].spawner.replace(index).is_none();
            require(is_first, "spawners", at, "is listed twice")?;
        }
    }
    let on_edge = (0..).zip(&level.spawners).filter(|(_, spawner)| spawner.at.is_empty());
    check_range("spawners without `at`", on_edge.clone().count(), 0..=1)?;
    // The supply stands in a spawner for a level that has none.
    let default = on_edge.map(|(index, _)| index).next().or(level.spawners.is_empty().then_some(0));
    for at in outermost(drawn, level.gravity.opposite(), |cell| cell != Symbol::Hole) {
        if level.portals.iter().all(|portal| portal.to != at) {
            ground[at].spawner = ground[at].spawner.or(default);
        }
    }
    Ok(())
}

fn check_edges(level: &Level, drawn: &Grid<Symbol>) -> Result<(), SetupError> {
    check_range("edges", level.edges.len(), 0..=2 * drawn.len() as u64)?;
    level.edges.iter().try_for_each(|&Edge { between: [a, b] }| {
        require(drawn.contains(a), "edges", a, "is outside the board")?;
        require(drawn.contains(b), "edges", b, "is outside the board")?;
        require(
            a.direction_to(b).is_some(),
            "edges",
            b,
            "does not touch the other cell of its wall",
        )
    })
}

fn check_portals(level: &Level, drawn: &Grid<Symbol>) -> Result<(), SetupError> {
    check_range("portals", level.portals.len(), 0..=MAX_PORTALS)?;
    for (index, portal) in level.portals.iter().enumerate() {
        require_open(drawn, "portals", portal.from)?;
        require_open(drawn, "portals", portal.to)?;
        for other in &level.portals[..index] {
            require(other.from != portal.from, "portals", portal.from, "leads into two portals")?;
            require(other.to != portal.to, "portals", portal.to, "is the end of two portals")?;
        }
    }
    Ok(())
}

/// Every cell of each conveyor.
#[inline(never)]
fn lay_conveyors(
    level: &Level,
    drawn: &Grid<Symbol>,
    terrain: &Terrain,
) -> Result<Vec<Vec<Pos>>, SetupError> {
    check_range("conveyors", level.conveyors.len(), 0..=MAX_CONVEYORS)?;
    if level.conveyors.is_empty() {
        return Ok(Vec::new());
    }
    let (mut is_taken, planes) = (drawn.map(|_| false), Planes::new(drawn.width(), drawn.height()));
    let is_walled = |from: Pos, to: Pos| {
        terrain.edges.barred(planes.index(from)) & step_bit([to.x - from.x, to.y - from.y]) != 0
    };
    let mut belts = Vec::new();
    for conveyor in &level.conveyors {
        let cells = trace(conveyor, drawn)?;
        for (index, &at) in cells.iter().enumerate() {
            let next = cells[(index + 1) % cells.len()];
            require_open(drawn, "conveyors", at)?;
            let is_free = !core::mem::replace(&mut is_taken[at], true);
            require(is_free, "conveyors", at, "is on a conveyor twice")?;
            let is_open = at.direction_to(next).is_none() || !is_walled(at, next);
            require(is_open, "conveyors", at, "has a wall between it and the next cell")?;
        }
        belts.push(cells);
    }
    Ok(belts)
}

/// The cells from corner to corner, which are at least two.
fn trace(Conveyor { path }: &Conveyor, drawn: &Grid<Symbol>) -> Result<Vec<Pos>, SetupError> {
    check_range("the path of a conveyor", path.len(), 1..=drawn.len() as u64 + 1)?;
    path.iter().try_for_each(|&at| require_open(drawn, "conveyors", at))?;
    let (mut at, mut cells) = (path[0], alloc::vec![path[0]]);
    for &corner in &path[1..] {
        let is_in_line = corner.x == at.x || corner.y == at.y;
        require(is_in_line, "conveyors", corner, "is not in line with the cell before it")?;
        // With more cells than the board, one is there twice, and that is reported.
        while at != corner && cells.len() <= drawn.len() + 1 {
            at = at.offset((corner.x - at.x).signum(), (corner.y - at.y).signum());
            cells.push(at);
        }
        at = corner;
    }
    if cells.len() > 1 && cells.last() == Some(&path[0]) {
        cells.pop();
    }
    require(cells.len() > 1, "conveyors", at, "is the only cell of its conveyor")?;
    Ok(cells)
}
