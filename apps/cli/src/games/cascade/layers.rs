//! `--layers`: all that is on a board, as text.

mod table;

use std::fmt::Display;

use tilefall::Pos;
use tilefall::cascade::{
    Blocker, BlockerId, BlockerLayer, Board, Boosters, HitBy, Input, Level, Loss, Phase, Puzzle,
    Tile,
};
use tilefall::event::Layer;
use tilefall::text::harmless;

use super::pictures;

/// A table for each layer that has anything in it, and then a line for each other fact.
pub fn describe(game: &Puzzle<impl Input>, level: &Level) -> String {
    let board = game.board();
    let symbols = pictures::symbols(board, level);
    let mut text = table::draw("tiles", board, |at| match board.tile(at) {
        Some(tile) => token(game, tile, symbols[at]),
        None => symbols[at].into(),
    });
    for (title, layer) in [("under", Layer::UNDER), ("over", Layer::COVER)] {
        if board.cells().positions().any(|at| board.get(layer, at).is_some()) {
            text += &table::draw(title, board, |at| match (board.get(layer, at), symbols[at]) {
                (Some(tile), symbol) => token(game, tile, symbol),
                (None, symbol @ ('_' | '#')) => symbol.into(),
                (None, _) => ".".into(),
            });
        }
    }
    let lines = facts(game, level).into_iter().filter(|(_, value)| !value.is_empty());
    text.extend(lines.map(|(name, value)| format!("{name}: {value}\n")));
    text + "\n"
}

/// A tile as one word. `symbol` is what the report has in its cell.
fn token(game: &Puzzle<impl Input>, tile: Tile, symbol: char) -> String {
    match tile {
        Tile::Special(kind, _) => {
            format!("{symbol}:{}", harmless(game.special(kind).map_or("", |it| &it.name)))
        }
        Tile::Blocker(BlockerId::CRATE, state) => format!("={}", state.hit_points),
        Tile::Blocker(BlockerId::JELLY | BlockerId::COVER, state) => state.hit_points.to_string(),
        Tile::Blocker(kind, state) => {
            let mut word = String::from_iter(state.colour.map(|_| symbol));
            word += &key(game.board(), kind);
            if state.hit_points > 0 {
                word += &state.hit_points.to_string();
            }
            if state.count > 0 || game.board().blocker(kind).is_some_and(|it| it.counts_down) {
                word += &format!("({})", state.count);
            }
            word
        }
        _ => symbol.into(),
    }
}

/// A blocker's symbol, or else its number in the level's list.
fn key(board: &Board, kind: BlockerId) -> String {
    let symbol = board.blocker(kind).and_then(|blocker| blocker.symbol);
    symbol.map_or_else(|| format!("<{}>", kind.index() + 1), String::from)
}

fn facts(game: &Puzzle<impl Input>, level: &Level) -> Vec<(String, String)> {
    let (board, mut facts) = (game.board(), Vec::new());
    let mut add = |name: &str, value| facts.push((name.to_owned(), value));
    for kind in board.blocker_kinds() {
        let legend = board.blocker(kind).map(|blocker| legend(blocker, board, kind));
        add(&format!("blocker {}", key(board, kind)), legend.unwrap_or_default());
    }
    let is_exit = |&at: &Pos| board.get(Layer::FLOOR, at) == Some(Tile::Exit);
    add("exits", joined(board.cells().positions().filter(is_exit), " "));
    add("edges", joined(board.edges(), " "));
    for portal in board.portals() {
        add("portal", format!("{} > {}", portal.from, portal.to));
    }
    for belt in board.conveyors() {
        add("conveyor", joined(belt.iter().chain(belt.first()), " > "));
    }
    for goal in board.goals() {
        add("goal", format!("{} ({}/{})", goal.goal, goal.done, goal.needed));
    }
    if !level.stars.is_empty() {
        add("stars", format!("{} ({})", board.stars(), joined(&level.stars, " ")));
    }
    add("boosters", stock(board.boosters()));
    add("grants", stock(board.grants()));
    add("moves left", joined(board.moves_left(), ""));
    add("phase", phase(game.phase()).into());
    facts
}

/// A kind of blocker's name, and how it behaves.
fn legend(blocker: &Blocker, board: &Board, kind: BlockerId) -> String {
    let mut parts = vec![harmless(&blocker.name).to_string()];
    if blocker.size > 1 {
        // The table cannot show where one ends and the next begins.
        let corners = board.blockers_of(kind).map(|(at, _)| format!(" at {at}"));
        parts.push(format!("2x2{}", joined(corners, " and")));
    }
    let traits = [
        (blocker.layer == BlockerLayer::Under, "under a tile"),
        (blocker.layer == BlockerLayer::Over, "over a tile"),
        (blocker.falls, "falls"),
        (blocker.swaps, "swaps"),
        (blocker.spreads, "spreads"),
        (blocker.counts_down, "counts down"),
        (blocker.hit_points == 0, "never breaks"),
    ];
    parts.extend(traits.iter().filter(|(holds, _)| *holds).map(|&(_, words)| words.into()));
    let causes = blocker.hit_by.iter().map(|cause| match cause {
        HitBy::Colour(colour) => format!("colour {colour}"),
        HitBy::Beside => "a clear beside it".into(),
        HitBy::Blast => "a blast".into(),
        _ => "a clear".into(),
    });
    let lists = [
        ("hit by", joined(causes, " or ")),
        ("releases", joined(blocker.releases.iter().map(|name| harmless(name)), " ")),
    ];
    let lists = lists.iter().filter(|(_, list)| !list.is_empty());
    parts.extend(lists.map(|(words, list)| format!("{words} {list}")));
    parts.join(", ")
}

fn stock(Boosters { hammer, shuffle, extra, .. }: Boosters) -> String {
    let all = [("hammer", hammer), ("shuffle", shuffle), ("extra", extra)];
    joined(
        all.iter().filter(|(_, left)| *left > 0).map(|(name, left)| format!("{name} {left}")),
        ", ",
    )
}

const fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Offer => "offer",
        Phase::Stuck => "stuck",
        Phase::Won => "won",
        Phase::Lost(Loss::OutOfMoves) => "lost (out of moves)",
        Phase::Lost(Loss::Unplayable) => "lost (unplayable)",
        Phase::Lost(Loss::Countdown) => "lost (countdown)",
        Phase::Lost(_) => "lost",
        _ => "playing",
    }
}

fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
