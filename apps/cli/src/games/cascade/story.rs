//! What a level game says as it goes: notes, questions and endings.

use tilefall::cascade::{Input, Loss, Note, Phase, Puzzle};
use tilefall::text::harmless;
use tilefall::{Game, View};

use super::captions;
use super::fixtures::arrow;
use crate::output::count;
use crate::tui::focus::dots;
use crate::tui::look::GOLD;
use crate::tui::{Focus, Mark};

/// The caption of a note.
pub fn note(game: &Puzzle<impl Input>, note: Note) -> Option<Focus> {
    let mut marks = Vec::new();
    let text = match note {
        Note::Homed { from, to, .. } => {
            let path = [from, to].map(|at| game.layout().centre(at).to_cells());
            marks.extend(dots(&path, '·', GOLD));
            marks.push(Mark { at: path[1], symbol: '◎', shade: GOLD });
            "The special homes in on ◎".into()
        }
        Note::Finale { moves, .. } => format!("Finale! {}", count(moves.into(), "spare move")),
        Note::SpareMove { left, .. } => format!("Finale! {}", count(left.into(), "spare move")),
        // Every move takes one, which is no news.
        Note::MovesChanged { by: by @ ..-1, .. } => format!("{} lost", count(-by, "move")),
        Note::MovesChanged { by: by @ 1.., .. } => count(by, "more move"),
        Note::GravityTurned { at: None, to, .. } => format!("Tiles now fall {}", arrow(to)),
        Note::GravityTurned { .. } => "Gravity turns".into(),
        Note::RopeWorn { left: 0, .. } => "A rope is cut".into(),
        Note::Screen { index, .. } => format!("On to screen {}", index + 1),
        Note::Cue { index, .. } => harmless(game.board().cues().get(index)?).to_string(),
        Note::ReactionLimit => "Too much has happened at once, and the rest is skipped".into(),
        Note::Reshuffled => "The tiles are reshuffled".into(),
        Note::Redealt => "The board is dealt anew".into(),
        _ => return None,
    };
    Some(Focus { text, marks, ..Focus::default() })
}

/// What a game that waits asks of the player. `mv` is what a move is called.
pub fn question(game: &Puzzle<impl Input>, mv: &str) -> Option<String> {
    let board = game.board();
    let choice = match game.phase() {
        Phase::Offer => {
            let moves = count(board.rules().extra_moves.into(), "more move");
            let verb = if super::tools::must_claim(board) { "claims" } else { "takes" };
            format!("Out of moves. e {verb} {moves}")
        }
        Phase::Stuck => {
            let helpful = super::tools::keyed(game).filter(|(_, it)| it.cells > 0);
            let choices = helpful.filter_map(|(key, it)| match (it.stock, it.grants) {
                (0, 0) => None,
                (0, _) => Some(format!("{key} claims a {}", it.booster)),
                _ => Some(format!("{key} takes a {}", it.booster)),
            });
            format!("No {mv} is left. {}", Vec::from_iter(choices).join(" · "))
        }
        _ => return None,
    };
    Some(format!("{choice} · g gives up"))
}

/// How a game ended, and why.
pub fn ending(game: &Puzzle<impl Input>, mv: &str) -> String {
    let (board, points) = (game.board(), count(game.score(), "point"));
    let reason = match game.phase() {
        Phase::Lost(Loss::OutOfMoves) => "out of moves".into(),
        Phase::Lost(Loss::OutOfTime) => "out of time".into(),
        Phase::Lost(Loss::Unplayable) => format!("no {mv} is left"),
        Phase::Lost(Loss::Countdown) => {
            let name = captions::nearest_countdown(game).map_or("count".into(), |(name, _)| name);
            format!("the {} reached 0", harmless(&name))
        }
        Phase::Lost(Loss::Reaction) => "a rule of the level has ended it".into(),
        Phase::Lost(_) => "the level is lost".into(),
        _ => {
            let won = match (board.goals().len(), board.remaining_ms(), board.moves_left()) {
                (0, Some(0), _) => "Time is up!",
                (0, _, Some(0)) => "That was the last move.",
                _ => "Level complete!",
            };
            return match board.stars() {
                0 => format!("{won} {points}"),
                stars => format!("{won} {points}, {}", count(stars as i64, "star")),
            };
        }
    };
    format!("Game over: {reason}. {points}")
}
