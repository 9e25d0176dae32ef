//! The library's guide finds a solution, and this shows its next push.

use std::time::Duration;

use tilefall::Direction;
use tilefall::bot::SlicedSearch;
use tilefall::event::Point;
use tilefall::sokoban::{Guide, Sokoban};

use super::SokobanApp;
use crate::games::app::Bots;
use crate::tui::look::GOLD;
use crate::tui::{Focus, Mark};

impl Bots for SokobanApp {
    const HINT_TIME: Option<Duration> = Some(Duration::from_secs(3));

    fn solver(game: &Sokoban) -> Option<Box<dyn SlicedSearch<Sokoban>>> {
        Some(Box::new(Guide::new(game)))
    }

    /// Marks the walk to the first push of `steps`, its box, and where that goes.
    fn hint(&mut self, game: &Sokoban, steps: &[Direction]) -> Focus {
        let mark = |at, symbol| Mark { at: Point::from(at).to_cells(), symbol, shade: GOLD };
        let (mut focus, mut at) = (Focus::default(), game.player());
        for &step in steps {
            at += step;
            if game.cells()[at].has_box() {
                let (arrow, way) = match step {
                    Direction::Up => ('↑', "up"),
                    Direction::Down => ('↓', "down"),
                    Direction::Left => ('←', "left"),
                    Direction::Right => ('→', "right"),
                };
                focus.marks.push(mark(at + step, arrow));
                return Focus { cells: vec![at], text: format!("push the lit box {way}"), ..focus };
            }
            focus.marks.push(mark(at, '•'));
        }
        focus
    }
}
