//! The lines above and below the board of a level game.

use tilefall::Pos;
use tilefall::cascade::{BlockerId, Board, Goal, Input, Level, Preview, Progress, Puzzle, Tile};
use tilefall::event::Layer;
use tilefall::text::harmless;

use super::{fixtures, tools};
use crate::output::count;
use crate::tui::Look;

/// The line above the board, after `made` moves.
pub fn tally(board: &Board, level: &Level, made: usize) -> String {
    let mut text = match board.moves_left() {
        Some(left) => format!("{} left", count(left.into(), "move")),
        None => format!("moves {made}"),
    };
    // The cursor hides the number on a tile, and that has room for only one digit.
    if let Some((name, left)) = nearest_countdown(board) {
        text += &format!("   {} in {left}", harmless(name));
    }
    text += &format!("   {}", goals(board));
    if !level.stars.is_empty() {
        text += &format!("   stars {}/{}", board.stars(), level.stars.len());
    }
    text
}

/// The name and the count of the blocker that will run out first.
pub fn nearest_countdown(board: &Board) -> Option<(&str, u8)> {
    let lowest = board.blocker_kinds().filter_map(|kind| {
        let blocker = board.blocker(kind).filter(|blocker| blocker.counts_down)?;
        Some((&*blocker.name, board.blockers_of(kind).map(|(_, state)| state.count).min()?))
    });
    lowest.min_by_key(|&(_, left)| left)
}

/// The score, and how far each goal has come.
fn goals(board: &Board) -> String {
    let describe = |progress: Progress| {
        let name = match &progress.goal {
            Goal::Score(target) => return format!("score {}/{target}", board.score()),
            Goal::Collect { colour, .. } => Look::from(*colour).symbol.to_string(),
            Goal::Jelly => "jelly".into(),
            Goal::Covers => "ice".into(),
            Goal::Crates => "crates".into(),
            Goal::Items(_) => "$".into(),
            Goal::Own { name, .. } | Goal::Blocker { name, .. } => harmless(name).to_string(),
            Goal::Special { name, .. } => format!("fire {}", harmless(name)),
            other => other.to_string(),
        };
        match progress.is_met() {
            true => format!("{name} done"),
            false => format!("{name} {}/{}", progress.done, progress.needed),
        }
    };
    let mut parts: Vec<_> = board.goals().map(describe).collect();
    if !board.goals().any(|progress| matches!(progress.goal, Goal::Score(_))) {
        parts.push(format!("score {}", board.score()));
    }
    parts.join("   ")
}

/// The boosters at hand with their keys, and what is unusual about the cell `at`.
pub fn cell(game: &Puzzle<impl Input>, at: Pos) -> String {
    let layers = [Layer::FLOOR, Layer::UNDER, Layer::TILE, Layer::COVER];
    let things = layers.into_iter().filter_map(|layer| name(game, game.board().get(layer, at)?));
    let things = things.chain(fixtures::names(game.board(), at));
    tools::boosters(game.board()).chain(things).collect::<Vec<_>>().join(" · ")
}

/// What a move would hit, earn and make.
pub fn preview(game: &Puzzle<impl Input>, preview: &Preview) -> String {
    let cells = count(preview.positions().len() as i64, "cell");
    let mut text = format!("{cells} for {}", count(preview.points(), "point"));
    for made in preview.specials().iter().filter_map(|&(_, tile)| name(game, tile)) {
        text += &format!(" + {made}");
    }
    text
}

/// Plain tiles and the floor need no name.
fn name(game: &Puzzle<impl Input>, tile: Tile) -> Option<String> {
    Some(match tile {
        Tile::Special(kind, _) => format!("{} special", harmless(&game.special(kind)?.name)),
        Tile::Item => "item".into(),
        Tile::Exit => "exit".into(),
        Tile::Wall => "wall".into(),
        Tile::Blocker(BlockerId::COVER, state) => format!("ice {}", state.hit_points),
        Tile::Blocker(kind, state) => {
            let mut text = harmless(&game.board().blocker(kind)?.name).to_string();
            if state.hit_points > 0 {
                text += &format!(" {}", state.hit_points);
            }
            if state.count > 0 {
                text += &format!(" (count {})", state.count);
            }
            text
        }
        _ => return None,
    })
}
