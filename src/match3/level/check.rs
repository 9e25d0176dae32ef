//! From a level as it is written to a board that can be dealt.

use alloc::vec::Vec;

use super::drawing::{self, Drawn};
use super::{Level, SetupError};
use crate::event::Event;
use crate::game::check_range;
use crate::grid::{Colour, Direction, Grid, Palette, Pos};
use crate::match3::engine::{Arsenal, Board, Ground, Supply};
use crate::match3::{Matcher, Tile};

const MAX_GOALS: u64 = 64;

/// A level that has passed every check that needs no seed.
pub(in crate::match3) struct Plan {
    /// Random tiles are on it, in a colour that means nothing.
    pub board: Board,
    pub random: Vec<Pos>,
    pub arsenal: Arsenal,
    pub supply: Supply,
}

fn require(holds: bool, field: &'static str, at: Pos, why: &'static str) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(SetupError::Misplaced { field, at, why }) }
}

fn require_open(drawn: &Grid<Drawn>, field: &'static str, at: Pos) -> Result<(), SetupError> {
    require(drawn.contains(at), field, at, "is outside the board")?;
    require(!matches!(drawn[at], Drawn::Hole | Drawn::Wall), field, at, "is a hole or a wall")
}

/// The first cell of each lane, seen from the edge at `side`, that `counts`.
fn outermost(drawn: &Grid<Drawn>, side: Direction, counts: impl Fn(Drawn) -> bool) -> Vec<Pos> {
    let edge = drawn.positions().filter(|&at| !drawn.contains(at + side));
    let inward = |at| {
        core::iter::successors(Some(at), move |&at| Some(at - side))
            .take_while(|&at| drawn.contains(at))
    };
    edge.filter_map(|at| inward(at).find(|&at| counts(drawn[at]))).collect()
}

impl Plan {
    pub fn new(level: &Level) -> Result<Self, SetupError> {
        check_range("colours", level.colours, 1..=Colour::COUNT.into())?;
        check_range("moves", level.moves.unwrap_or(1), 1..=u32::MAX.into())?;
        check_range("goals", level.goals.len(), 0..=MAX_GOALS)?;
        check_range("max_waves", level.rules.max_waves, 1..=1_000)?;
        check_range("max_deals", level.rules.max_deals, 1..=100_000)?;
        let mut drawn = drawing::board(&level.board)?;
        let colours = drawn
            .iter()
            .filter_map(|&cell| if let Drawn::Tile(colour) = cell { Some(colour) } else { None });
        let palette = colours.collect::<Palette>().topped_up(level.colours);
        let arsenal = Arsenal::new(&level.rules)?;
        let supply = Supply::new(level, palette, &arsenal)?;

        let mut board = lay_out(level, &drawn, palette)?;
        mark_spawners(level, &drawn, &mut board)?;
        mark_exits(level, &drawn, supply.has_items(), &mut board)?;
        let open = board.reach(|at| board.tiles[at].is_none());
        for at in drawn.positions().filter(|&at| open[at] && level.refill) {
            drawn[at] = Drawn::Random;
            board.tiles[at] = palette.iter().next().map(Tile::Plain);
        }
        place_specials(level, &drawn, &arsenal, &mut board)?;

        let is_random = |&at: &Pos| drawn[at] == Drawn::Random && board.colour(at).is_some();
        let random: Vec<Pos> = drawn.positions().filter(is_random).collect();
        check_at_rest(&board, &random)?;
        Ok(Self { board, random, arsenal, supply })
    }
}

fn lay_out(level: &Level, drawn: &Grid<Drawn>, palette: Palette) -> Result<Board, SetupError> {
    let jelly = drawing::hit_points("jelly", &level.jelly, drawn)?;
    let covers = drawing::hit_points("covers", &level.covers, drawn)?;
    let crates = drawing::hit_points("crates", &level.crates, drawn)?;
    let mut board = Board {
        tiles: drawn.map(|_| None),
        ground: drawn.map(|_| Ground::default()),
        pull: level.gravity,
        slides: level.slides,
        squares: level.rules.squares,
    };
    for (at, &cell) in drawn.enumerate() {
        let tile = match cell {
            Drawn::Random => palette.iter().next().map(Tile::Plain),
            Drawn::Tile(colour) => Some(Tile::Plain(colour)),
            Drawn::Empty | Drawn::Hole => None,
            Drawn::Wall => Some(Tile::Wall),
            Drawn::Crate => Some(Tile::Crate(crates[at].max(1))),
            Drawn::Item => Some(Tile::Item),
        };
        if jelly[at] > 0 {
            require_open(drawn, "jelly", at)?;
        }
        require(
            covers[at] == 0 || tile.is_some_and(Tile::is_piece),
            "covers",
            at,
            "has no tile to cover",
        )?;
        require(
            crates[at] == 0 || cell == Drawn::Crate,
            "crates",
            at,
            "has no crate (=) on the board",
        )?;
        board.tiles[at] = tile;
        board.ground[at] = Ground {
            is_hole: cell == Drawn::Hole,
            jelly: jelly[at],
            cover: covers[at],
            ..Ground::default()
        };
    }
    Ok(board)
}

fn mark_spawners(level: &Level, drawn: &Grid<Drawn>, board: &mut Board) -> Result<(), SetupError> {
    for (index, spawner) in (0..).zip(&level.spawners) {
        for &at in &spawner.at {
            require_open(drawn, "spawners", at)?;
            let is_first = board.ground[at].spawner.replace(index).is_none();
            require(is_first, "spawners", at, "is listed twice")?;
        }
    }
    let on_edge = (0..).zip(&level.spawners).filter(|(_, spawner)| spawner.at.is_empty());
    check_range("spawners without `at`", on_edge.clone().count(), 0..=1)?;
    // The supply stands in a spawner for a level that has none.
    let default = on_edge.map(|(index, _)| index).next().or(level.spawners.is_empty().then_some(0));
    for at in outermost(drawn, level.gravity.opposite(), |cell| cell != Drawn::Hole) {
        board.ground[at].spawner = board.ground[at].spawner.or(default);
    }
    Ok(())
}

fn mark_exits(
    level: &Level,
    drawn: &Grid<Drawn>,
    spawns_items: bool,
    board: &mut Board,
) -> Result<(), SetupError> {
    let has_items = spawns_items || drawn.iter().any(|&cell| cell == Drawn::Item);
    let exits = match level.exits.is_empty() && has_items {
        true => outermost(drawn, level.gravity, |cell| !matches!(cell, Drawn::Hole | Drawn::Wall)),
        false => level.exits.clone(),
    };
    for at in exits {
        require_open(drawn, "exits", at)?;
        board.ground[at].is_exit = true;
        require(
            !board.has_leaving_item(at),
            "board",
            at,
            "has an item that is on an exit already",
        )?;
    }
    Ok(())
}

fn place_specials(
    level: &Level,
    drawn: &Grid<Drawn>,
    arsenal: &Arsenal,
    board: &mut Board,
) -> Result<(), SetupError> {
    for placement in &level.placed {
        let (at, kind) = (placement.at, arsenal.find("placed", &placement.special)?);
        require_open(drawn, "placed", at)?;
        let Some(Tile::Plain(colour)) = board.tiles[at] else {
            return require(false, "placed", at, "has no plain tile to turn into a special");
        };
        board.tiles[at] = Some(arsenal.make(kind, colour));
    }
    Ok(())
}

fn check_at_rest(board: &Board, random: &[Pos]) -> Result<(), SetupError> {
    let (mut trial, mut floating) = (board.clone(), None);
    trial.fall(&mut |event| {
        if let Event::Move { from, .. } = event {
            floating.get_or_insert(from);
        }
    });
    if let Some(at) = floating {
        return Err(SetupError::Floating { at });
    }
    random.iter().for_each(|&at| trial.tiles[at] = None);
    let mut matcher = Matcher::new().with_squares(board.squares);
    let ready = trial.matches(&mut matcher).next().map(|found| found.positions()[0]);
    ready.map_or(Ok(()), |at| Err(SetupError::ReadyMatch { at }))
}
