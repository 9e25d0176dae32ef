//! Match-3 in the terminal: swap neighbours to line up three, and meet each level's goals.

use super::app::TimelineOf;
use super::built_in;
use super::cascade::app::Gestures;
use super::cascade::captions;
use super::cascade::tools::can_fire;
use crate::tui::{Focus, Input, Mouse, sight};
use tilefall::match3::{Match3, Move, Swap, SwapInput};
use tilefall::{Direction, Pos};

#[derive(Default)]
pub struct Swapping {
    /// The tile that the player has picked up.
    picked: Option<Pos>,
    /// The cell where the button went down, while the pointer stays on the board. The picked tile
    /// may have been only falling through it.
    pressed: Option<Pos>,
}

impl Gestures for Swapping {
    type Way = SwapInput;

    const TITLE: &str = "Match-3";
    const KEYS: &str = "drag, or space and an arrow";
    const MOVE: &str = "swap";
    const LEVELS: &[u8] = built_in::MATCH3;

    fn take(&mut self, game: &Match3, input: Input) -> Option<Move> {
        let swap = |from, to| (None, Some(Move::Play(Swap { from, to })));
        let was_pressed = self.pressed.is_some();
        self.pressed = match input {
            // A press on a tile that is leaving must not drag the one that was picked before.
            Input::Mouse(Mouse { cell, target: Some(_), is_click: true, .. }) => cell,
            Input::Mouse(Mouse { cell: Some(_), is_drag: true, .. }) | Input::Select(_) => {
                self.pressed
            }
            _ => None,
        };
        let fire = |at| (None, Some(Move::Fire(at)));
        let (picked, mv) = match (self.picked, input) {
            (Some(from), Input::Arrow(way)) => swap(from, from + way),
            (Some(from), Input::Mouse(Mouse { cell: Some(to), is_drag: true, .. })) => {
                match self.pressed.filter(|&start| start != to) {
                    Some(start) => swap(from, from + towards(start, to)),
                    None => (Some(from), None),
                }
            }
            (Some(from), Input::Select(to)) if from.direction_to(to).is_some() => swap(from, to),
            // A press may still become a drag, so the mouse fires when it is released.
            (Some(at), Input::Release) if was_pressed && can_fire(game.board(), at) => fire(at),
            (Some(at), Input::Select(to)) if at == to && can_fire(game.board(), at) => {
                if was_pressed {
                    (Some(at), None)
                } else {
                    fire(at)
                }
            }
            (_, Input::Key('x') | Input::Cancel) => (None, None),
            (Some(from), Input::Select(to)) if from == to => (None, None),
            (_, Input::Select(at)) => (game.board().tile(at).map(|_| at), None),
            (picked, _) => (picked, None),
        };
        self.picked = picked;
        mv
    }

    fn objection(timeline: &TimelineOf<Match3>, mv: Move) -> Option<&'static str> {
        let Move::Play(Swap { from, to }) = mv else { return None };
        sight::parting(timeline, [from, to])
    }

    fn focus(&self, game: &Match3, cursor: Pos) -> Focus {
        let (cells, text) = match self.picked {
            Some(at) if can_fire(game.board(), at) => {
                let hit = game.preview(Move::Fire(at)).unwrap_or_default().positions().to_vec();
                (hit, "Fire it, or swap it with a neighbour · x lets go".into())
            }
            Some(at) => (vec![at], "Swap it with which neighbour?".into()),
            None => (Vec::new(), captions::cell(game, cursor)),
        };
        Focus { cells, text, ..Focus::default() }
    }

    fn hint(_: &Match3, mv: Move) -> Option<Focus> {
        let Move::Play(Swap { from, to }) = mv else { return None };
        let text = "swap the two lit tiles".into();
        Some(Focus { cells: vec![from, to], text, ..Focus::default() })
    }
}

/// The way that a drag is heading, since a quick one skips cells.
fn towards(from: Pos, to: Pos) -> Direction {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    match (dx.abs() >= dy.abs(), dx > 0, dy > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
