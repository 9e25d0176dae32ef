//! Putting a level's tiles, obstacles, blockers and specials on its board.

use alloc::vec::Vec;

use super::drawing::{self, Symbol};
use super::error::require;
use super::joining::{line_up, patch, runs};
use super::survey::require_open;
use super::{BlockerLayer, Level, SetupError, Wear};
use crate::cascade::tables::Specials;
use crate::cascade::{BlockerId, BlockerState, Board, Tile};
use crate::event::Layer;
use crate::grid::{Grid, Pos};

/// Places what the board's own symbols and the drawings of jelly, covers and crates stand for.
pub(super) fn lay_out(
    level: &Level,
    drawn: &Grid<Symbol>,
    board: &mut Board,
) -> Result<(), SetupError> {
    let jelly = drawing::hit_points("jelly", &level.jelly, drawn)?;
    let covers = drawing::hit_points("covers", &level.covers, drawn)?;
    let crates = drawing::hit_points("crates", &level.crates, drawn)?;
    let blocker =
        |kind, points| Some(Tile::Blocker(kind, BlockerState::default().hit_points(points)));
    for (at, &cell) in drawn.enumerate() {
        let [jelly, cover, in_crate] = [jelly[at], covers[at], crates[at]];
        let tile = match cell {
            Symbol::Random | Symbol::Blocker(_) => board.palette().iter().next().map(Tile::Plain),
            Symbol::Tile(colour) => Some(Tile::Plain(colour)),
            Symbol::Empty | Symbol::Hole => None,
            Symbol::Wall => Some(Tile::Wall),
            Symbol::Crate => blocker(BlockerId::CRATE, in_crate.max(1)),
            Symbol::Item => Some(Tile::Item),
        };
        board.put(Layer::TILE, at, tile);
        if jelly > 0 {
            require_open(drawn, "jelly", at)?;
            board.put(Layer::UNDER, at, blocker(BlockerId::JELLY, jelly));
        }
        if cover > 0 {
            let has_tile = tile.is_some_and(Tile::can_be_covered);
            require(has_tile, "covers", at, "has no tile to cover")?;
            board.put(Layer::COVER, at, blocker(BlockerId::COVER, cover));
        }
        require(
            in_crate == 0 || cell == Symbol::Crate,
            "crates",
            at,
            "has no crate (=) on the board",
        )?;
    }
    Ok(())
}

pub(in crate::cascade) fn place_blockers(
    drawn: &Grid<Symbol>,
    board: &mut Board,
) -> Result<(), SetupError> {
    for kind in board.blocker_kinds() {
        let data = board.blueprint.blockers[kind].data.clone();
        let points = drawing::hit_points("blockers", &data.drawing, drawn)?;
        let is_drawn =
            |at| drawn.get(at) == Some(&Symbol::Blocker(kind.0)) || points.get(at) > Some(&0);
        for at in drawn.positions().filter(|&at| is_drawn(at)) {
            // The first cell of a large blocker has placed all the others.
            let found = board.get(data.layer.into(), at);
            if data.is_large() && matches!(found, Some(Tile::Blocker(it, _)) if it == kind) {
                continue;
            }
            let mut cells = if data.joined { patch(board, at, &is_drawn) } else { Vec::new() };
            if data.wear == Wear::Tail {
                line_up(board, &mut cells);
            }
            let first = cells.first().copied().unwrap_or(at);
            let blocker = new_blocker(board, kind, first, &cells)?;
            let is_whole = board.cells_of(board.extent(blocker, first)).all(is_drawn);
            require(is_whole, "blockers", at, "has a large blocker that is not drawn whole")?;
            place_blocker(blocker, first, &|at| points[at], drawn, board)?;
        }
        for cells in runs(&data.at, data.joined) {
            cells.iter().try_for_each(|&at| require_open(drawn, "blockers", at))?;
            let joined = if data.joined { cells } else { &[] };
            let blocker = new_blocker(board, kind, cells[0], joined)?;
            place_blocker(blocker, cells[0], &|_| 0, drawn, board)?;
        }
    }
    Ok(())
}

/// `joined` are its cells, unless it has the shape of its kind.
fn new_blocker(
    board: &mut Board,
    kind: BlockerId,
    at: Pos,
    joined: &[Pos],
) -> Result<Tile, SetupError> {
    let colour = board.tile(at).and_then(Tile::colour).or(board.palette().iter().next());
    let fresh = board.blueprint.blockers.make(kind, colour);
    if joined.is_empty() {
        return Ok(fresh);
    }
    let blockers = &mut board.blueprint.make_mut().blockers;
    let misplaced = |why| SetupError::Misplaced { field: "blockers", at, why };
    let part = blockers.add_footprint(joined).map_err(misplaced)?;
    Ok(blockers.reshaped(fresh, part))
}

/// Where `points` are 0, it has the hit points of its kind.
fn place_blocker(
    blocker: Tile,
    first: Pos,
    points: &dyn Fn(Pos) -> u8,
    drawn: &Grid<Symbol>,
    board: &mut Board,
) -> Result<(), SetupError> {
    let Tile::Blocker(kind, _) = blocker else { return Ok(()) };
    let (data, extent) = (&board.blueprint.blockers[kind].data, board.extent(blocker, first));
    let (depth, wear, layer) = (data.layer, data.wear, data.layer.into());
    for index in 0..extent.len {
        let cell = board.cell_of(extent, index);
        require_open(drawn, "blockers", cell)?;
        let tile = board.tile(cell);
        let (has_room, why) = match depth {
            BlockerLayer::In => (matches!(tile, None | Some(Tile::Plain(_))), "is taken"),
            BlockerLayer::Over if !tile.is_some_and(Tile::can_be_covered) => {
                (false, "has no tile to cover")
            }
            _ => (board.get(layer, cell).is_none(), "has something else in that layer"),
        };
        require(has_room, "blockers", cell, why)?;
        let part = match (wear, points(first), points(cell)) {
            (Wear::Whole, own @ 1.., _) | (Wear::Parts, _, own @ 1..) => {
                blocker.with_hit_points(own)
            }
            _ => blocker,
        };
        board.put(layer, cell, Some(part.with_part(index)));
    }
    let why = "has a large blocker with a wall through it";
    require(board.is_undivided(extent), "blockers", first, why)
}

pub(super) fn place_specials(
    level: &Level,
    drawn: &Grid<Symbol>,
    specials: &Specials,
    board: &mut Board,
) -> Result<(), SetupError> {
    for placement in &level.placed {
        let (at, kind) = (placement.at, specials.find("placed", &placement.special)?);
        require_open(drawn, "placed", at)?;
        let Some(Tile::Plain(colour)) = board.tile(at) else {
            return require(false, "placed", at, "has no plain tile to turn into a special");
        };
        board.put(Layer::TILE, at, Some(specials.make(kind, colour)));
    }
    Ok(())
}
