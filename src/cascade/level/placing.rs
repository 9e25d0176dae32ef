//! Putting a level's tiles, obstacles, blockers and specials on its board.

use super::drawing::{self, Symbol};
use super::error::require;
use super::survey::require_open;
use super::{BlockerLayer, Level, SetupError};
use crate::cascade::tables::{BlockerKind, Specials};
use crate::cascade::{BlockerId, BlockerState, Board, Corner, Tile};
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

pub(super) fn place_blockers(drawn: &Grid<Symbol>, board: &mut Board) -> Result<(), SetupError> {
    for kind in board.blocker_kinds() {
        let BlockerKind { ref data, layer, .. } = board.blueprint.blockers[kind];
        let (size, listed) = (data.size, data.at.clone());
        let points = drawing::hit_points("blockers", &data.drawing, drawn)?;
        let is_drawn =
            |at| drawn.get(at) == Some(&Symbol::Blocker(kind.0)) || points.get(at) > Some(&0);
        for at in drawn.positions().filter(|&at| is_drawn(at)) {
            if size == 2 {
                // The top left cell comes first, and places all four.
                if matches!(board.get(layer, at), Some(Tile::Blocker(found, _)) if found == kind) {
                    continue;
                }
                let is_square = Corner::ALL.iter().all(|part| is_drawn(part.cell(at)));
                require(is_square, "blockers", at, "is not part of a drawn square of 2x2 cells")?;
            }
            place_blocker(kind, at, points[at], drawn, board)?;
        }
        listed.iter().try_for_each(|&at| place_blocker(kind, at, 0, drawn, board))?;
    }
    Ok(())
}

/// With 0 for `hit_points`, it has those of its kind.
fn place_blocker(
    kind: BlockerId,
    at: Pos,
    hit_points: u8,
    drawn: &Grid<Symbol>,
    board: &mut Board,
) -> Result<(), SetupError> {
    let colour = board.tile(at).and_then(Tile::colour).or(board.palette().iter().next());
    let fresh = board.blueprint.blockers.make(kind, colour);
    let blocker = if hit_points > 0 { fresh.with_hit_points(hit_points) } else { fresh };
    for (cell, part) in blocker.parts(at) {
        require_open(drawn, "blockers", cell)?;
        let (layer, tile) = (board.layer_of(part), board.tile(cell));
        let (has_room, why) = match board.blueprint.blockers[kind].data.layer {
            BlockerLayer::In => (matches!(tile, None | Some(Tile::Plain(_))), "is taken"),
            BlockerLayer::Over if !tile.is_some_and(Tile::can_be_covered) => {
                (false, "has no tile to cover")
            }
            _ => (board.get(layer, cell).is_none(), "has something else in that layer"),
        };
        require(has_room, "blockers", cell, why)?;
        board.put(layer, cell, Some(part));
    }
    let is_whole = blocker.top_left(at).is_none_or(|top_left| board.is_undivided(top_left));
    require(is_whole, "blockers", at, "has a 2x2 blocker with a wall through it")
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
