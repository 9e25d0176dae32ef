//! SameGame: a tap removes a group.

use std::time::Duration;

use tilefall::region::Finder;
use tilefall::samegame::{SameGame, Setup};
use tilefall::{Colour, Pos};

use crate::art::{Art, Look};
use crate::board::Board;
use crate::controls::{Controls, Gesture, Stat};
use crate::hint::{self, Adviser};

#[derive(Default)]
pub struct Tapper {
    finder: Finder,
}

impl Tapper {
    fn group(&mut self, game: &SameGame, at: Option<Pos>) -> Vec<Pos> {
        let preview = at.and_then(|at| game.preview(at, &mut self.finder).ok());
        preview.iter().flat_map(|preview| preview.group().positions()).collect()
    }
}

impl Controls for Tapper {
    type Game = SameGame;

    const TITLE: &str = "SameGame";
    const HELP: &str = "Tap two or more alike. Large groups score far more.";
    const EMBLEM: [Art; 3] = [Art::Gem(2); 3];

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let levels = [
            ("Pocket", Setup::soluble(6, 6, 3)),
            ("Garden", Setup::soluble(10, 10, 4)),
            ("Tower", Setup::random(9, 13, 4)),
            ("Classic", Setup::standard()),
        ];
        levels.map(|(name, setup)| (name.into(), setup.seed(seed))).into()
    }

    fn look(&colour: &Colour) -> Look {
        Art::gem(colour).into()
    }

    fn moves_for(&mut self, _: &SameGame, gesture: Gesture, _: Duration) -> Vec<Pos> {
        if let Gesture::Select(cell) = gesture { vec![cell] } else { Vec::new() }
    }

    fn stats(game: &SameGame, score: i64, _: Duration) -> Vec<Stat> {
        vec![Stat::new("Score", score), Stat::new("Tiles", game.cells().iter().flatten().count())]
    }

    fn adviser(game: &SameGame) -> Adviser<Pos> {
        hint::search(game, 400)
    }

    fn draw_over(
        &mut self,
        game: &SameGame,
        board: &Board,
        cursor: Option<Pos>,
        hint: Option<Pos>,
    ) {
        self.group(game, cursor).into_iter().for_each(|cell| board.highlight(cell));
        self.group(game, hint).into_iter().for_each(|cell| board.suggest(cell));
    }
}
