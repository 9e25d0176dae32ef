//! The levels of the gallery, from which the other tests take their elements.

use tilefall::Pos;
use tilefall::cascade::{Board, Input, Level, Placement, Puzzle, Setup, parse_levels};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::game::laws;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::drawn::{Written, at, play};
use crate::written::{points, written};

/// A goal that keeps a game going.
pub const ENDLESS: &str = "goals = [{ score = 1000000 }]";

/// Each heading, with the text of its level.
fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../docs/gallery.md").split("\n### ").skip(1).map(|entry| {
        let block = entry.split("```toml").nth(1).and_then(|rest| rest.split("```").next());
        (entry.lines().next().unwrap(), block.unwrap())
    })
}

/// The gallery's level of this heading on another board, with nothing else placed, and with these
/// fields on top. Any special can be fired, so a spare `|` keeps the board from being reshuffled.
#[track_caller]
pub fn element(heading: &str, fields: &str, drawing: &str) -> Level {
    let (_, block) = entries().find(|entry| entry.0 == heading).expect(heading);
    let mut table: toml::Table = block.parse().unwrap();
    table.retain(|name, _| !["jelly", "crates", "placed", "spawners"].contains(&name));
    merge(&mut table, format!("rules.tap_specials = true\n{fields}").parse().unwrap());
    written(&table.to_string(), drawing)
}

fn merge(table: &mut toml::Table, more: toml::Table) {
    for (name, value) in more {
        match (table.get_mut(&name), value) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(more)) => merge(inner, more),
            (_, value) => _ = table.insert(name, value),
        }
    }
}

/// Places a blocker or a special on drawn tiles, whose colours stay as they are.
pub fn placing(mut level: Level, name: &str, cells: &str) -> Level {
    let cells = cells.split(' ').map(at);
    match level.blockers.iter_mut().find(|blocker| blocker.name == name) {
        Some(blocker) => blocker.at.extend(cells),
        None => level.placed.extend(cells.map(|at| Placement::new(at, name))),
    }
    level
}

pub fn seeded<I: Input>(level: &Level, seed: u64) -> Puzzle<I> {
    Puzzle::new(Setup::from(level.clone()).seed(seed)).unwrap()
}

/// Plays each move, and compares what `draw` then shows.
#[track_caller]
pub fn assert_shows<I: Written>(
    game: &mut Puzzle<I>,
    draw: impl Fn(&Board) -> String,
    steps: &[(&str, &str)],
) {
    for &(mv, expected) in steps {
        play(game, mv);
        assert_eq!(draw(game.board()), expected, "after {mv}");
    }
}

pub fn hit_points(board: &Board) -> String {
    points(board, Layer::TILE)
}

/// How much of the first goal is done.
pub fn done(board: &Board) -> u64 {
    board.goals().next().unwrap().done
}

pub fn cells(list: &str) -> Vec<Pos> {
    list.split(' ').map(at).collect()
}

fn levels() -> impl Iterator<Item = (&'static str, Level)> {
    entries().map(|(heading, block)| {
        let level = parse_levels(block).unwrap().remove(0);
        (heading, level.unwrap_or_else(|error| panic!("{heading}: {error}")).level().clone())
    })
}

fn assert_lawful<I: Input>(heading: &str, level: &Level) {
    let mut game = seeded::<I>(level, 1);
    assert!(game.hint().is_some(), "{heading} in {}", I::NAME);
    for _ in 0..10 {
        let Some(mv) = game.hint() else { break };
        let lawful = laws::check_listing(&game).and_then(|()| laws::check_move(&mut game, mv));
        assert_eq!(lawful, Ok(true), "{heading} in {}", I::NAME);
    }
}

#[test]
fn a_bot_plays_every_gallery_level_in_each_game_under_the_laws() {
    for (heading, level) in levels() {
        assert_lawful::<SwapInput>(heading, &level);
        assert_lawful::<TapInput>(heading, &level);
        assert_lawful::<PathInput>(heading, &level);
    }
}

#[test]
fn no_gallery_level_has_a_warning() {
    let warnings = levels().flat_map(|(heading, level)| {
        let check = match heading {
            "Loops" => Puzzle::<PathInput>::check,
            _ => Puzzle::<SwapInput>::check,
        };
        check(&level.into()).unwrap().into_iter().map(move |it| format!("{heading}: {it}"))
    });
    assert_eq!(Vec::from_iter(warnings).join("\n"), "");
}
