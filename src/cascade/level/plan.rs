//! From a level as it is written to a board that can be dealt.

use alloc::vec::Vec;

use super::drawing::{self, Symbol};
use super::{BlockerLayer, Level, SetupError};
use crate::cascade::board::{Frame, Ground, Terrain};
use crate::cascade::tables::{Blockers, Specials, Supply, Tables};
use crate::cascade::{BlockerId, Board, Tile};
use crate::event::{Event, Layer};
use crate::game::{POSITIVE, check_range};
use crate::grid::{Colour, Direction, Grid, Palette, Pos};

const MAX_GOALS: u64 = 64;
const MAX_BLOCKERS: u64 = 64;

/// A level that has passed every check that needs neither a seed nor a way to play.
pub(in crate::cascade) struct Plan {
    /// Random tiles are on it, in a colour that means nothing.
    pub board: Board,
    pub random: Vec<Pos>,
    pub tables: Tables,
}

fn require(holds: bool, field: &'static str, at: Pos, why: &'static str) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(SetupError::Misplaced { field, at, why }) }
}

fn require_open(drawn: &Grid<Symbol>, field: &'static str, at: Pos) -> Result<(), SetupError> {
    require(drawn.contains(at), field, at, "is outside the board")?;
    require(!matches!(drawn[at], Symbol::Hole | Symbol::Wall), field, at, "is a hole or a wall")
}

/// The first cell of each lane, seen from the edge at `side`, that `counts`.
fn outermost(drawn: &Grid<Symbol>, side: Direction, counts: impl Fn(Symbol) -> bool) -> Vec<Pos> {
    let edge = drawn.positions().filter(|&at| !drawn.contains(at + side));
    let inward = |at| {
        core::iter::successors(Some(at), move |&at| Some(at - side))
            .take_while(|&at| drawn.contains(at))
    };
    edge.filter_map(|at| inward(at).find(|&at| counts(drawn[at]))).collect()
}

impl Plan {
    pub fn new(level: &Level, taps_specials: bool) -> Result<Self, SetupError> {
        check_numbers(level)?;
        let mut drawn = drawing::board(&level.board, &level.blockers)?;
        let colours = drawn
            .iter()
            .filter_map(|&cell| if let Symbol::Tile(colour) = cell { Some(colour) } else { None });
        let palette = colours.collect::<Palette>().topped_up(level.colours);
        let specials = Specials::new(&level.rules, taps_specials)?;
        let blockers = Blockers::new(&level.blockers, |name| specials.position(name).is_some())?;
        let supply = Supply::new(level, palette, &specials)?;

        let frame = Frame {
            terrain: survey(level, &drawn, supply.has_items())?,
            blockers,
            goals: level.goals.clone(),
            rules: level.rules.clone(),
            sizes: specials.sizes(&level.rules)?,
            palette,
        };
        let mut board = Board::new(frame, level.moves, level.boosters);
        lay_out(level, &drawn, &mut board)?;
        place_blockers(level, &drawn, &mut board)?;
        let open = board.reach(|at| board.tile(at).is_none());
        for at in drawn.positions().filter(|&at| open[at] && level.refill) {
            drawn[at] = Symbol::Random;
            board.put_tile(at, palette.iter().next().map(Tile::Plain));
        }
        place_specials(level, &drawn, &specials, &mut board)?;
        check_at_rest(&board)?;

        let is_random = |&at: &Pos| {
            !matches!(drawn[at], Symbol::Tile(_)) && board.tile(at).and_then(Tile::colour).is_some()
        };
        let random = drawn.positions().filter(is_random).collect();
        Ok(Self { board, random, tables: Tables { specials, supply } })
    }

    /// The board with only the tiles whose colours are drawn.
    pub fn drawn_part(&self) -> Board {
        let mut board = self.board.clone();
        self.random.iter().for_each(|&at| _ = board.put_tile(at, None));
        board
    }
}

fn check_numbers(level: &Level) -> Result<(), SetupError> {
    check_range("colours", level.colours, 1..=Colour::COUNT.into())?;
    check_range("moves", level.moves.unwrap_or(1), POSITIVE)?;
    check_range("goals", level.goals.len(), 0..=MAX_GOALS)?;
    check_range("blockers", level.blockers.len(), 0..=MAX_BLOCKERS)?;
    check_range("max_waves", level.rules.max_waves, 1..=1_000)?;
    check_range("max_deals", level.rules.max_deals, 1..=100_000)?;
    check_range("min_group", level.rules.min_group, POSITIVE)?;
    // Whether a path exists is found by trying all of this length.
    Ok(check_range("min_path", level.rules.min_path, 2..=6)?)
}

fn survey(level: &Level, drawn: &Grid<Symbol>, spawns_items: bool) -> Result<Terrain, SetupError> {
    let mut ground =
        drawn.map(|&cell| Ground { is_hole: cell == Symbol::Hole, ..Ground::default() });
    mark_spawners(level, drawn, &mut ground)?;
    let has_items = spawns_items || drawn.iter().any(|&cell| cell == Symbol::Item);
    let exits = match level.exits.is_empty() && has_items {
        true => {
            outermost(drawn, level.gravity, |cell| !matches!(cell, Symbol::Hole | Symbol::Wall))
        }
        false => level.exits.clone(),
    };
    for at in exits {
        require_open(drawn, "exits", at)?;
        ground[at].is_exit = true;
    }
    Ok(Terrain::new(ground, level.gravity, level.slides))
}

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
        ground[at].spawner = ground[at].spawner.or(default);
    }
    Ok(())
}

fn lay_out(level: &Level, drawn: &Grid<Symbol>, board: &mut Board) -> Result<(), SetupError> {
    let jelly = drawing::hit_points("jelly", &level.jelly, drawn)?;
    let covers = drawing::hit_points("covers", &level.covers, drawn)?;
    let crates = drawing::hit_points("crates", &level.crates, drawn)?;
    for (at, &cell) in drawn.enumerate() {
        let tile = match cell {
            Symbol::Random | Symbol::Blocker(_) => board.palette().iter().next().map(Tile::Plain),
            Symbol::Tile(colour) => Some(Tile::Plain(colour)),
            Symbol::Empty | Symbol::Hole => None,
            Symbol::Wall => Some(Tile::Wall),
            Symbol::Crate => Some(Tile::Crate(crates[at].max(1))),
            Symbol::Item => Some(Tile::Item),
        };
        board.put_tile(at, tile);
        if jelly[at] > 0 {
            require_open(drawn, "jelly", at)?;
            board.put(Layer::UNDER, at, Some(Tile::Jelly(jelly[at])));
        }
        if covers[at] > 0 {
            require(tile.is_some_and(Tile::is_piece), "covers", at, "has no tile to cover")?;
            board.put(Layer::COVER, at, Some(Tile::Cover(covers[at])));
        }
        let has_crate = cell == Symbol::Crate;
        require(crates[at] == 0 || has_crate, "crates", at, "has no crate (=) on the board")?;
    }
    Ok(())
}

fn place_blockers(
    level: &Level,
    drawn: &Grid<Symbol>,
    board: &mut Board,
) -> Result<(), SetupError> {
    for (index, blocker) in (0..).zip(&level.blockers) {
        let points = drawing::hit_points("blockers", &blocker.drawing, drawn)?;
        let is_drawn = |&at: &Pos| drawn[at] == Symbol::Blocker(index) || points[at] > 0;
        for at in drawn.positions().filter(is_drawn).chain(blocker.at.iter().copied()) {
            require_open(drawn, "blockers", at)?;
            let (layer, tile) = (board.frame.blockers[BlockerId(index)].layer, board.tile(at));
            let (has_room, why) = match blocker.layer {
                BlockerLayer::In => (matches!(tile, None | Some(Tile::Plain(_))), "is taken"),
                BlockerLayer::Over if !tile.is_some_and(Tile::is_piece) => {
                    (false, "has no tile to cover")
                }
                _ => (board.get(layer, at).is_none(), "has something else in that layer"),
            };
            require(has_room, "blockers", at, why)?;
            let colour = tile.and_then(Tile::colour).or(board.palette().iter().next());
            let fresh = board.frame.blockers.make(BlockerId(index), colour);
            let worn = (points[at] > 0).then(|| fresh.with_hit_points(points[at]));
            board.put(layer, at, worn.or(Some(fresh)));
        }
    }
    Ok(())
}

fn place_specials(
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
        board.put_tile(at, Some(specials.make(kind, colour)));
    }
    Ok(())
}

fn check_at_rest(board: &Board) -> Result<(), SetupError> {
    for &at in &board.terrain().exits {
        require(
            !board.has_leaving_item(at),
            "board",
            at,
            "has an item that is on an exit already",
        )?;
    }
    let mut floating = None;
    board.clone().fall(&mut |event: Event<Tile>| {
        if let Event::Move { from, .. } = event {
            floating.get_or_insert(from);
        }
    });
    floating.map_or(Ok(()), |at| Err(SetupError::Floating { at }))
}
