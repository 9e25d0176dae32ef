//! `--layers`: all that is on a board, as text.

mod table;

use std::fmt::Display;

use tilefall::Direction;
use tilefall::cascade::view::{BlockerEntry, BoosterView, CellView, GameView, Sort, TileView};
use tilefall::cascade::{BlockerId, Input, Level, Loss, Phase, Puzzle, Tile};
use tilefall::event::Layer;
use tilefall::text::harmless;

use super::{fixtures, pictures};

/// A table for each layer that has anything in it, and then a line for each other fact.
pub fn describe(game: &Puzzle<impl Input>, level: &Level) -> String {
    let (view, symbols) = (game.view(), pictures::symbols(game, level));
    let mut text = table::draw("tiles", &view, |cell| match cell.get(Layer::TILE) {
        Some(tile) => token(tile, symbols[cell.at]),
        None => symbols[cell.at].into(),
    });
    for (title, layer) in
        [("floor", Layer::FLOORING), ("under", Layer::UNDER), ("over", Layer::COVER)]
    {
        if view.cells.iter().any(|cell| cell.get(layer).is_some()) {
            text += &table::draw(title, &view, |cell| match (cell.get(layer), symbols[cell.at]) {
                (Some(tile), symbol) => token(tile, symbol),
                (None, symbol) if cell.is_hidden || "_#".contains(symbol) => symbol.into(),
                (None, _) => ".".into(),
            });
        }
    }
    if view.cells.iter().any(|cell| cell.gravity != Direction::Down) {
        text += &table::draw("gravity", &view, |cell| fixtures::chevron(cell.gravity).into());
    }
    let lines = facts(game, &view).into_iter().filter(|(_, value)| !value.is_empty());
    text.extend(lines.map(|(name, value)| format!("{name}: {value}\n")));
    text + "\n"
}

/// A tile as one word. `symbol` is what the report has in its cell.
fn token(view: &TileView, symbol: char) -> String {
    let points = joined(view.hit_points, "");
    match view.tile {
        Tile::Blocker(BlockerId::CRATE, _) => format!("={points}"),
        Tile::Blocker(BlockerId::JELLY | BlockerId::COVER, _) => points,
        Tile::Blocker(kind, _) => {
            let colour = joined(view.tile.colour().map(|_| symbol), "");
            let mut word = format!("{colour}{}{points}", key(view.symbol, kind));
            word.extend(view.count.map(|count| format!("({count})")));
            word.extend((!view.needs.is_empty()).then(|| format!("[{}]", joined(&view.needs, ""))));
            word
        }
        _ if view.sort == Sort::Special => format!("{symbol}:{}", harmless(&view.name)),
        _ => symbol.into(),
    }
}

/// A blocker's symbol, or else its number in the level's list.
fn key(symbol: Option<char>, kind: BlockerId) -> String {
    symbol.map_or_else(|| format!("<{}>", kind.index() + 1), String::from)
}

fn facts(game: &Puzzle<impl Input>, view: &GameView) -> Vec<(String, String)> {
    let (board, mut facts) = (game.board(), Vec::new());
    let mut add = |name: &str, value| facts.push((name.to_owned(), value));
    for entry in game.legend().blockers.iter().take(board.blocker_kinds().len()) {
        add(&format!("blocker {}", key(entry.symbol, entry.id)), legend(entry, view));
    }
    add("exits", joined(view.cells.iter().filter(|it| it.is_exit).map(|it| it.at), " "));
    add("edges", joined(board.edges(), " "));
    for portal in board.portals() {
        add("portal", format!("{} > {}", portal.from, portal.to));
    }
    for belt in board.conveyors() {
        let outlet = belt.last().and_then(|&last| Some(view.cell(last)?.belt?.to));
        add("conveyor", joined(belt.iter().chain(&outlet), " > "));
    }
    for goal in &view.goals {
        add("goal", format!("{} ({}/{})", goal.text, goal.done, goal.needed));
    }
    if !view.star_scores.is_empty() {
        add("stars", format!("{} ({})", view.stars, joined(&view.star_scores, " ")));
    }
    add("boosters", stock(view, |booster| booster.stock));
    add("grants", stock(view, |booster| booster.grants));
    add("moves left", joined(view.moves_left, ""));
    add("phase", phase(view.phase).into());
    facts
}

/// A kind of blocker's name, and how it behaves.
fn legend(entry: &BlockerEntry, view: &GameView) -> String {
    // The table cannot show where one large blocker ends and the next begins.
    let start = |cell: &CellView| {
        let tile = cell.get(entry.layer).filter(|it| it.name == entry.name && it.part == 0)?;
        let cells = tile.footprint.len();
        (cells > 1).then(|| format!(", {cells} cells from {}", cell.at))
    };
    let starts = joined(view.cells.iter().filter_map(start), "");
    format!("{}{starts}. {}", harmless(&entry.name), entry.text)
}

fn stock(view: &GameView, amount: fn(&BoosterView) -> u32) -> String {
    let held = view.boosters.iter().filter(|booster| amount(booster) > 0);
    joined(held.map(|it| format!("{} {}", it.booster, amount(it))), ", ")
}

const fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Offer => "offer",
        Phase::Stuck => "stuck",
        Phase::Won => "won",
        Phase::Lost(Loss::OutOfMoves) => "lost (out of moves)",
        Phase::Lost(Loss::OutOfTime) => "lost (out of time)",
        Phase::Lost(Loss::Unplayable) => "lost (unplayable)",
        Phase::Lost(Loss::Countdown) => "lost (countdown)",
        Phase::Lost(Loss::Reaction) => "lost (reaction)",
        Phase::Lost(_) => "lost",
        _ => "playing",
    }
}

fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
