//! From a level to its terrain: spawners, exits, walls, portals and conveyors.

use alloc::vec::Vec;

use super::drawing::{self, Symbol};
use super::error::require;
use super::{Conveyor, Edge, Level, SetupError};
use crate::cascade::Board;
use crate::cascade::board::edges::Edges;
use crate::cascade::board::planes::Planes;
use crate::cascade::board::{Ground, Routes, Site, Terrain};
use crate::cascade::on_demand::{OnDemand, no_part_of_a_value};
use crate::cascade::tables::Barrel;
use crate::grid::{Grid, Pos};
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

/// `brings_items` says whether any can come onto the board in play.
#[inline(never)]
pub(super) fn survey(
    level: &Level,
    drawn: &Grid<Symbol>,
    brings_items: bool,
    code: OnDemand,
) -> Result<Terrain, SetupError> {
    let mut ground = drawn.map(|&cell| Ground {
        is_hole: cell == Symbol::Hole,
        is_wall: cell == Symbol::Wall,
        ..Ground::default()
    });
    let default_spawner = mark_spawners(level, drawn, &mut ground)?;
    for &at in &level.exits {
        require_open(drawn, "exits", at)?;
        ground[at].is_exit = true;
    }
    let of_edges = level.edges.first().map(|edge| edge.fixture);
    let fixture = (of_edges.or(level.portals.first().map(|portal| portal.fixture)))
        .or(level.conveyors.first().map(|conveyor| conveyor.fixture));
    let site = Site {
        slides: level.slides,
        default_spawner,
        has_default_exits: level.exits.is_empty()
            && (brings_items || drawn.iter().any(|&cell| cell == Symbol::Item)),
        portals: Vec::new(),
        conveyors: Vec::new(),
        outlets: Vec::new(),
        fixture,
    };
    let mut terrain = Terrain::bare(site, ground, level.gravity, Edges::default());
    fixture.map_or(Ok(()), |FixtureLink(code)| (code.build)(level, drawn, &mut terrain))?;
    match code.0 {
        Some(code) => (code.lay)(level, drawn, &mut terrain)?,
        None => terrain.lay_straight()?,
    }
    Ok(terrain)
}

/// The code that sets up edges, portals and conveyors. Each of those carries it, so that a program
/// which makes none does not link it. It is apart from the [`OnDemand`] code, which is far larger.
pub(in crate::cascade) struct FixtureCode {
    build: fn(&Level, &Grid<Symbol>, &mut Terrain) -> Result<(), SetupError>,
    pub route: fn(&Terrain) -> Result<Routes, SetupError>,
}

static CODE: FixtureCode = FixtureCode { build: build_fixtures, route: Routes::straight };

/// It is no part of a value, so all are equal.
#[derive(Clone, Copy)]
pub(in crate::cascade) struct FixtureLink(pub &'static FixtureCode);

impl FixtureLink {
    pub const fn linked() -> Self {
        Self(&CODE)
    }
}

no_part_of_a_value!(FixtureLink);

fn build_fixtures(
    level: &Level,
    drawn: &Grid<Symbol>,
    terrain: &mut Terrain,
) -> Result<(), SetupError> {
    check_edges(level, drawn)?;
    check_portals(level, drawn)?;
    let Terrain { site, ground, edges, .. } = terrain;
    *edges = Edges::new(&level.edges, ground.width(), ground.height());
    site.portals.clone_from(&level.portals);
    site.conveyors = lay_conveyors(level, drawn, edges)?;
    site.outlets = site.conveyors.iter().map(|belt| belt[0]).collect();
    site.conveyors.iter().flatten().for_each(|&at| ground[at].is_belt = true);
    Ok(())
}

/// Lays the lanes of a level that may have gravity by cell, or conveyors that lead into each other.
pub(in crate::cascade) fn lay_any_terrain(
    level: &Level,
    drawn: &Grid<Symbol>,
    terrain: &mut Terrain,
) -> Result<(), SetupError> {
    link_conveyors(level, &mut terrain.site)?;
    if let Some(map) = &level.gravity_by_cell {
        terrain.set_pulls(drawing::gravity(&map.drawing, drawn)?);
    }
    if terrain.is_bent() { terrain.lay_bent() } else { terrain.lay_straight() }
}

/// Gives the board its ropes and cannons, and refuses a tile that hangs where lanes merge.
pub(in crate::cascade) fn fit_out(level: &Level, board: &mut Board) -> Result<(), SetupError> {
    if level.edges.iter().any(|edge| edge.hit_points().is_some()) {
        board.ropes.clone_from(&level.edges);
        board.ropes.iter_mut().for_each(|edge| tiny_sort::unstable::sort(&mut edge.between));
        tiny_sort::unstable::sort_by_key(&mut board.ropes, |edge| edge.between);
        for pair in board.ropes.windows(2) {
            let is_new = pair[0].between != pair[1].between;
            require(is_new, "edges", pair[0].between[0], "has one of its edges listed twice")?;
        }
    }
    if level.spawners.iter().any(|spawner| spawner.cannon.is_some()) {
        board.tally.cannons = level.spawners.iter().map(Barrel::new).collect();
    }
    let merges = board.terrain().has_merges();
    let hanging = board.cells().positions().take_while(|_| merges).find(|&at| board.hangs(at));
    hanging.map_or(Ok(()), |at| Err(SetupError::Floating { at }))
}

/// Returns the default spawner.
#[inline(never)]
fn mark_spawners(
    level: &Level,
    drawn: &Grid<Symbol>,
    ground: &mut Grid<Ground>,
) -> Result<Option<u8>, SetupError> {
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
    Ok(on_edge.map(|(index, _)| index).next().or(level.spawners.is_empty().then_some(0)))
}

fn check_edges(level: &Level, drawn: &Grid<Symbol>) -> Result<(), SetupError> {
    check_range("edges", level.edges.len(), 0..=2 * drawn.len() as u64)?;
    level.edges.iter().try_for_each(|&Edge { between: [a, b], .. }| {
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
    edges: &Edges,
) -> Result<Vec<Vec<Pos>>, SetupError> {
    check_range("conveyors", level.conveyors.len(), 0..=MAX_CONVEYORS)?;
    if level.conveyors.is_empty() {
        return Ok(Vec::new());
    }
    let (mut is_taken, planes) = (drawn.map(|_| false), Planes::new(drawn.width(), drawn.height()));
    let mut belts = Vec::new();
    for conveyor in &level.conveyors {
        let cells = trace(conveyor, drawn)?;
        for (index, &at) in cells.iter().enumerate() {
            let next = cells[(index + 1) % cells.len()];
            require_open(drawn, "conveyors", at)?;
            let is_free = !core::mem::replace(&mut is_taken[at], true);
            require(is_free, "conveyors", at, "is on a conveyor twice")?;
            let is_open = at.direction_to(next).is_none() || !edges.bars(&planes, at, next);
            require(is_open, "conveyors", at, "has a wall between it and the next cell")?;
        }
        belts.push(cells);
    }
    Ok(belts)
}

/// Leads each conveyor into the one that it names. The last of a chain leads back to the first.
fn link_conveyors(level: &Level, site: &mut Site) -> Result<(), SetupError> {
    let (belts, mut feeders) = (&site.conveyors, alloc::vec![None; site.conveyors.len()]);
    for (index, conveyor) in level.conveyors.iter().enumerate() {
        let Some(at) = conveyor.leads_to else { continue };
        let next = belts.iter().position(|belt| belt[0] == at);
        require(next.is_some(), "conveyors", at, "is not the first cell of a conveyor")?;
        let is_free = next.is_some_and(|next| feeders[next].replace(index).is_none());
        require(is_free, "conveyors", at, "has two conveyors that lead to it")?;
    }
    for (index, conveyor) in level.conveyors.iter().enumerate() {
        let first =
            || core::iter::successors(Some(index), |&it| feeders[it]).last().unwrap_or(index);
        site.outlets[index] = conveyor.leads_to.unwrap_or_else(|| belts[first()][0]);
    }
    Ok(())
}

/// The cells from corner to corner, which are at least two.
fn trace(Conveyor { path, .. }: &Conveyor, drawn: &Grid<Symbol>) -> Result<Vec<Pos>, SetupError> {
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
