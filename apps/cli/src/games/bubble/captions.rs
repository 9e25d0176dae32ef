//! What is said about the game.

use tilefall::bubble::{Angle, Bubble, Goal, Loss, Pressure, Progress, Tile};
use tilefall::{Colour, Game, Status};

use super::looks;
use crate::output::count;

fn name(game: &Bubble, colour: Colour) -> String {
    match game.rules().tile(colour) {
        tile @ Tile::Plain(_) => looks::of(tile).symbol.into(),
        tile => format!("{} {}", looks::of(tile).symbol, format!("{tile:?}").to_lowercase()),
    }
}

fn goal(game: &Bubble, progress: Progress) -> Option<String> {
    let left = progress.left();
    let of = |colour: Option<Colour>| colour.map_or("more".into(), |colour| name(game, colour));
    match progress.goal {
        _ if left == 0 => None,
        Goal::FreeTop { .. } => Some(format!("free {left} more at the top")),
        Goal::Pop { colour, .. } => Some(format!("pop {left} {}", of(colour))),
        Goal::Drop { colour, .. } => Some(format!("drop {left} {}", of(colour))),
        _ => None,
    }
}

/// The line under the board.
pub fn status(game: &Bubble, aim: Angle) -> String {
    let mut parts = vec![format!("aim {aim}°")];
    parts.extend(game.queue().get(1).map(|&next| format!("next {}", name(game, next))));
    parts.extend(game.goals().filter_map(|progress| goal(game, progress)));
    if let rows @ 1.. = game.hidden_rows() {
        parts.push(format!("{} above", count(rows as i64, "row")));
    }
    if let Some(shots) = game.shots_until_pressure() {
        let is_row =
            game.hidden_rows() > 0 || matches!(game.rules().pressure, Pressure::Rows { .. });
        let threat = if is_row { "a new row comes" } else { "the ceiling drops" };
        parts.push(format!("{threat} in {}", count(shots.into(), "shot")));
    }
    parts.join(" · ")
}

pub fn ending(game: &Bubble) -> String {
    let outcome = match game.status() {
        Status::Won if game.rules().goals.is_empty() => "You cleared the board!",
        Status::Won => "You met the goal!",
        _ if game.loss() == Some(Loss::OutOfMoves) => "Game over: no shots are left.",
        _ => "Game over: the bubbles reached the line.",
    };
    format!("{outcome} {}", count(game.score(), "point"))
}
