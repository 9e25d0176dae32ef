//! Sokoban. An action is a direction.

use tilefall::Direction;
use tilefall::sokoban::{Cell, Setup, Sokoban};

use super::{Episode, Observation, Played, Size, play};

pub struct Walking {
    game: Sokoban,
    boxes: usize,
}

impl Episode for Walking {
    type Game = Sokoban;

    const PLANES: &[&str] = &["wall", "goal", "box", "player"];

    fn seed(_: &mut Setup, _: u64) {}

    fn new(game: Sokoban) -> Self {
        Self { boxes: game.cells().iter().filter(|cell| cell.has_box()).count(), game }
    }

    fn game(&self) -> &Sokoban {
        &self.game
    }

    fn size(&self) -> Size {
        Size { width: self.game.cells().width(), height: self.game.cells().height() }
    }

    fn actions(_: Size) -> usize {
        Direction::ALL.len()
    }

    fn counter_names(&self) -> Vec<String> {
        vec!["boxes_left".into()]
    }

    fn act(&mut self, action: usize, _: Size, played: &mut Played<Self>) -> bool {
        play(&mut self.game, Direction::ALL[action], played)
    }

    fn observe(&mut self, seen: &mut Observation<'_>) {
        let tests = [|cell| cell == Cell::Wall, Cell::is_goal, Cell::has_box, Cell::has_player];
        for (plane, test) in tests.into_iter().enumerate() {
            seen.draw(plane, self.game.cells(), |&cell| test(cell).into());
        }
        seen.count([Some(self.game.boxes_off_goal() as u64)]);
        for (allowed, way) in seen.mask.iter_mut().zip(Direction::ALL) {
            *allowed = self.game.preview(way).is_ok().into();
        }
    }

    fn progress(&self) -> f64 {
        1.0 - self.game.boxes_off_goal() as f64 / self.boxes.max(1) as f64
    }
}
