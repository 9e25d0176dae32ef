//! Collapse in the terminal: tap groups of one colour, and meet each level's goals.

use super::app::TimelineOf;
use super::built_in;
use super::cascade::app::Gestures;
use super::cascade::captions;
use crate::tui::{Focus, Input, sight};
use tilefall::Pos;
use tilefall::cascade::MoveError;
use tilefall::collapse::{Collapse, Move, TapInput};

#[derive(Default)]
pub struct Tapping;

impl Gestures for Tapping {
    type Way = TapInput;

    const TITLE: &str = "Collapse";
    const KEYS: &str = "click or space taps";
    const MOVE: &str = "group";
    const LEVELS: &[u8] = built_in::COLLAPSE;

    fn take(&mut self, _: &Collapse, input: Input) -> Option<Move> {
        let Input::Select(at) = input else { return None };
        Some(Move::Play(at))
    }

    fn objection(timeline: &TimelineOf<Collapse>, mv: Move) -> Option<&'static str> {
        let Move::Play(at) = mv else { return None };
        sight::regrouping(timeline, at)
    }

    fn focus(&self, game: &Collapse, cursor: Pos) -> Focus {
        let (cells, outcome) = match game.preview(Move::Play(cursor)) {
            _ if game.board().is_hidden(cursor) => (Vec::new(), "Hidden".into()),
            Ok(preview) => (preview.positions().to_vec(), captions::preview(game, &preview)),
            Err(MoveError::TooFew { needed, .. }) => {
                (Vec::new(), format!("A group needs {needed} tiles"))
            }
            Err(_) => (Vec::new(), "Nothing to tap".into()),
        };
        let text = match captions::cell(game, cursor) {
            cell if cell.is_empty() => outcome,
            cell => format!("{outcome} · {cell}"),
        };
        Focus { cells, text, is_preview: true, ..Focus::default() }
    }

    fn hint(game: &Collapse, mv: Move) -> Option<Focus> {
        let Move::Play(at) = mv else { return None };
        let preview = game.preview(mv).ok()?;
        // The cursor goes to the first cell, and where the tap is decides where a special appears.
        let cells = [&[at], preview.positions()].concat();
        Some(Focus { cells, text: captions::preview(game, &preview), ..Focus::default() })
    }
}
