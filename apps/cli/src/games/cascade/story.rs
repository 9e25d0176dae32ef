//! What a level game says as it goes: notes, questions and endings.

use tilefall::cascade::{Input, Loss, Note, Phase, Puzzle};
use tilefall::text::harmless;
use tilefall::{Game, View};

use super::captions;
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
        Note::MovesChanged { by, .. } => {
            format!("{} {}", count(by.abs(), "move"), if by < 0 { "lost" } else { "more" })
        }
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
        Phase::Stuck if board.boosters().hammer > 0 => format!("No {mv} is left. h takes a hammer"),
        Phase::Stuck => format!("No {mv} is left. h claims a hammer"),
        _ => return None,
    };
    Some(format!("{choice} · g gives up"))
}

/// How a game ended, and why.
pub fn ending(game: &Puzzle<impl Input>, mv: &str) -> String {
    let (board, points) = (game.board(), count(game.score(), "point"));
    let reason = match game.phase() {
        Phase::Lost(Loss::OutOfMoves) => "out of moves".into(),
        Phase::Lost(Loss::Unplayable) => format!("no {mv} is left"),
        Phase::Lost(Loss::Countdown) => {
            let name = captions::nearest_countdown(game).map_or("count".into(), |(name, _)| name);
            format!("the {} reached 0", harmless(&name))
        }
        Phase::Lost(Loss::Reaction) => "a rule of the level has ended it".into(),
        Phase::Lost(_) => "the level is lost".into(),
        _ => {
            let won = if board.goals().len() == 0 {
                "That was the last move."
            } else {
                "Level complete!"
            };
            return match board.stars() {
                0 => format!("{won} {points}"),
                stars => format!("{won} {points}, {}", count(stars as i64, "star")),
            };
        }
    };
    format!("Game over: {reason}. {points}")
}
