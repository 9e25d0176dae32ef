//! The lines above and below the board of a level game.

use tilefall::Pos;
use tilefall::cascade::{Board, Goal, Preview, Progress, Tile};
use tilefall::event::Layer;
use tilefall::text::harmless;

use super::game::LevelGame;
use crate::common::app::count;
use crate::common::look::Look;

/// The score, and how far each goal has come.
pub fn goals(board: &Board) -> String {
    let describe = |progress: Progress| {
        let name = match &progress.goal {
            Goal::Score(target) => return format!("score {}/{target}", board.score()),
            Goal::Collect { colour, .. } => Look::from(*colour).symbol.to_string(),
            Goal::Jelly => "jelly".into(),
            Goal::Covers => "ice".into(),
            Goal::Crates => "crates".into(),
            Goal::Items(_) => "$".into(),
            Goal::Own { name, .. } => harmless(name).to_string(),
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

/// The boosters in stock with their keys, and what is unusual about the cell `at`.
pub fn cell(game: &impl LevelGame, at: Pos) -> String {
    let stock = game.board().boosters();
    let boosters =
        [("h hammer", stock.hammer), ("s shuffle", stock.shuffle), ("e extra moves", stock.extra)];
    let boosters =
        boosters.iter().filter(|(_, left)| *left > 0).map(|(name, left)| format!("{name} ×{left}"));
    let layers = [Layer::FLOOR, Layer::UNDER, Layer::TILE, Layer::COVER];
    let things = layers.into_iter().filter_map(|layer| name(game, game.board().get(layer, at)?));
    boosters.chain(things).collect::<Vec<_>>().join(" · ")
}

/// What a move would hit, earn and make.
pub fn preview(game: &impl LevelGame, preview: &Preview) -> String {
    let cells = count(preview.positions().len() as i64, "cell");
    let mut text = format!("{cells} for {}", count(preview.points(), "point"));
    for made in preview.specials().iter().filter_map(|&(_, tile)| name(game, tile)) {
        text += &format!(" + {made}");
    }
    text
}

/// Plain tiles and the floor need no name.
fn name(game: &impl LevelGame, tile: Tile) -> Option<String> {
    Some(match tile {
        Tile::Special(kind, _) => format!("{} special", harmless(&game.special(kind)?.name)),
        Tile::Item => "item".into(),
        Tile::Exit => "exit".into(),
        Tile::Wall => "wall".into(),
        Tile::Crate(left) => format!("crate {left}"),
        Tile::Jelly(left) => format!("jelly {left}"),
        Tile::Cover(left) => format!("ice {left}"),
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
