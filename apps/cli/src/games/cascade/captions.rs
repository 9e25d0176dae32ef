//! The lines above and below the board of a level game.

use std::borrow::Cow;

use tilefall::cascade::view::{GoalView, Sort, TileView};
use tilefall::cascade::{BlockerId, Board, Goal, Input, Preview, Puzzle, Tile};
use tilefall::text::harmless;
use tilefall::{Colour, Pos};

use super::{fixtures, tools};
use crate::output::count;
use crate::tui::Look;

/// The line above the board, after `made` moves.
pub fn tally(game: &Puzzle<impl Input>, made: usize) -> String {
    let board = game.board();
    let mut text = match board.moves_left() {
        Some(left) => format!("{} left", count(left.into(), "move")),
        None => format!("moves {made}"),
    };
    if let Some((number, all)) = screen(board) {
        text += &format!("   screen {number}/{all}");
    }
    // The cursor hides the number on a tile, and that has room for only one digit.
    if let Some((name, left)) = nearest_countdown(game) {
        text += &format!("   {} in {left}", harmless(&name));
    }
    text += &format!("   {}", goals(game));
    if !board.star_scores().is_empty() {
        text += &format!("   stars {}/{}", board.stars(), board.star_scores().len());
    }
    text
}

/// Which screen it is, from 1, and of how many, if the level has several.
pub fn screen(board: &Board) -> Option<(usize, usize)> {
    let number = board.screen() + 1;
    Some((number, number + board.screens_left())).filter(|&(_, all)| all > 1)
}

/// The name and the count of the blocker that will run out first.
pub fn nearest_countdown(game: &Puzzle<impl Input>) -> Option<(Cow<'_, str>, u8)> {
    let board = game.board();
    let lowest = board.blocker_kinds().filter_map(|kind| {
        let all = board.blockers_of(kind);
        let all = all.map(|(at, state)| (at, game.describe(Tile::Blocker(kind, state))));
        let fuses = all.take_while(|(_, view)| view.is_fuse);
        let seen = fuses.filter(|(at, view)| view.hides || !board.is_hidden(*at));
        seen.filter_map(|(_, view)| Some((view.name, view.count?))).min_by_key(|it| it.1)
    });
    lowest.min_by_key(|&(_, left)| left)
}

/// The score, and how far each goal has come.
fn goals(game: &Puzzle<impl Input>) -> String {
    let (goals, score) = (game.goal_views(), game.board().score());
    // A later screen counts only its own points toward a goal.
    let is_total = |it: &GoalView| matches!(it.goal, Goal::Score(_)) && game.board().screen() == 0;
    let describe = |view: &GoalView| {
        let name = match &view.goal {
            Goal::Score(target) if is_total(view) => return format!("score {score}/{target}"),
            Goal::Score(_) => "points".into(),
            Goal::Collect { colour, .. } => Look::from(*colour).symbol.to_string(),
            Goal::Jelly => "jelly".into(),
            Goal::Covers => "ice".into(),
            Goal::Crates => "crates".into(),
            Goal::Items(_) => "$".into(),
            Goal::Own { name, .. } | Goal::Blocker { name, .. } => harmless(name).to_string(),
            Goal::Special { name, .. } => format!("fire {}", harmless(name)),
            Goal::Fill(name) => format!("spread {}", harmless(name)),
            _ => view.text.clone(),
        };
        match view.done >= view.needed {
            true => format!("{name} done"),
            false => format!("{name} {}/{}", view.done, view.needed),
        }
    };
    let mut parts: Vec<_> = goals.iter().map(describe).collect();
    if !goals.iter().any(is_total) {
        parts.push(format!("score {score}"));
    }
    parts.join("   ")
}

/// The boosters at hand with their keys, and what is unusual about the cell `at`.
pub fn cell(game: &Puzzle<impl Input>, at: Pos) -> String {
    let Some(cell) = game.cell(at) else { return String::new() };
    let things = cell.tiles.iter().filter_map(name).chain(fixtures::names(game.board(), &cell));
    tools::boosters(game).chain(things).collect::<Vec<_>>().join(" · ")
}

/// What each element in the cell `at` does, from the top down.
pub fn explanations(game: &Puzzle<impl Input>, at: Pos) -> Vec<String> {
    let tiles = game.cell(at).map(|cell| cell.tiles).unwrap_or_default();
    let explain = |view: &TileView| Some(format!("{}: {}", title(view)?, game.explain(view.tile)));
    tiles.iter().rev().filter_map(explain).collect()
}

/// What a move would hit, earn and make.
pub fn preview(game: &Puzzle<impl Input>, preview: &Preview) -> String {
    let cells = count(preview.positions().len() as i64, "cell");
    let mut text = format!("{cells} for {}", count(preview.points(), "point"));
    for made in preview.specials().iter().filter_map(|&(_, tile)| name(&game.describe(tile))) {
        text += &format!(" + {made}");
    }
    text
}

/// Plain tiles need none.
fn title(view: &TileView) -> Option<String> {
    Some(match (view.sort, view.tile) {
        (Sort::Plain, _) => return None,
        (Sort::Special, _) => format!("{} special", harmless(&view.name)),
        (_, Tile::Blocker(BlockerId::COVER, _)) => "ice".into(),
        _ => harmless(&view.name).to_string(),
    })
}

/// Its title and its state.
fn name(view: &TileView) -> Option<String> {
    let mut text = title(view)?;
    let symbol = |&colour: &Colour| format!(" {}", Look::from(colour).symbol);
    text.extend(view.colour.iter().filter(|_| view.tile.colour().is_none()).map(symbol));
    text.extend(view.hit_points.map(|left| format!(" {left}")));
    text.extend(view.count.map(|count| format!(" (count {count})")));
    if !view.needs.is_empty() {
        text += &format!(" (needs{})", String::from_iter(view.needs.iter().map(symbol)));
    }
    Some(text)
}
