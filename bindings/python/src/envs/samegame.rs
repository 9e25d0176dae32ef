//! SameGame. An action is a cell.

use tilefall::samegame::{SameGame, Setup};
use tilefall::{Game, Pos};

use super::{Episode, Observation, Played, Size, colour_code, play};

pub struct Tapping {
    game: SameGame,
    taps: Vec<Pos>,
    first_tiles: usize,
}

fn tiles(game: &SameGame) -> usize {
    game.cells().iter().flatten().count()
}

impl Episode for Tapping {
    type Game = SameGame;

    const PLANES: &[&str] = &["colour"];

    fn seed(setup: &mut Setup, seed: u64) {
        setup.seed = seed;
    }

    fn new(game: SameGame) -> Self {
        Self { first_tiles: tiles(&game), game, taps: Vec::new() }
    }

    fn game(&self) -> &SameGame {
        &self.game
    }

    fn size(&self) -> Size {
        Size { width: self.game.cells().width(), height: self.game.cells().height() }
    }

    fn actions(size: Size) -> usize {
        size.cells()
    }

    fn counter_names(&self) -> Vec<String> {
        vec!["tiles_left".into()]
    }

    fn act(&mut self, action: usize, size: Size, played: &mut Played<Self>) -> bool {
        play(&mut self.game, size.split(action).1, played)
    }

    fn observe(&mut self, seen: &mut Observation<'_>) {
        seen.draw(0, self.game.cells(), |&it| colour_code(it));
        seen.count([Some(tiles(&self.game) as u64)]);
        self.game.legal_moves(&mut self.taps);
        self.taps.iter().for_each(|&at| seen.allow(0, at));
    }

    fn progress(&self) -> f64 {
        1.0 - tiles(&self.game) as f64 / self.first_tiles.max(1) as f64
    }
}
