//! SameGame: a tap removes a group.

use std::time::Duration;

use tilefall::game::EventOf;
use tilefall::play::Session;
use tilefall::region::Finder;
use tilefall::samegame::{MoveError, SameGame, Setup};
use tilefall::{Colour, Event, Game, Pos, Status, View};

use crate::art::{Art, Look, hue};
use crate::board::Board;
use crate::cabinet::{
    Captions, Controls, Gesture, Host, Marks, Moment, Picture, TimelineOf, regrouping,
};
use crate::effects::Effects;
use crate::hint::Hint;
use crate::wording::{Line, Stat, count, explain_tap};

pub struct Tapper {
    finder: Finder,
    /// As far as the animation has come.
    tiles: usize,
    /// The bonus or the penalty at the end.
    final_points: i64,
}

impl Tapper {
    fn group(&mut self, game: &SameGame, at: Option<Pos>) -> Vec<Pos> {
        let preview = at.and_then(|at| game.preview(at, &mut self.finder).ok());
        preview.iter().flat_map(|preview| preview.group().positions()).collect()
    }
}

impl Host for Tapper {
    type Game = SameGame;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let levels = [
            ("Pocket", Setup::soluble(6, 6, 3)),
            ("Garden", Setup::soluble(10, 10, 4)),
            ("Tower", Setup::random(9, 13, 4)),
            ("Classic", Setup::standard()),
        ];
        levels.map(|(name, setup)| (name.into(), setup.seed(seed))).into()
    }

    fn new(game: &SameGame, _: &Setup) -> Self {
        Self { finder: Finder::default(), tiles: game.tiles().count(), final_points: 0 }
    }

    fn hint(game: &SameGame) -> Hint<SameGame> {
        Hint::look_ahead(game, 400)
    }

    fn played(&mut self, _: &SameGame, events: &[EventOf<SameGame>]) {
        for event in events {
            if let Event::Points { points, at: None, .. } = *event {
                self.final_points += points;
            }
        }
    }

    fn cue(&mut self, event: &EventOf<SameGame>, _: &mut Effects) {
        self.tiles -= usize::from(matches!(event, Event::Remove { .. }));
    }
}

impl Controls for Tapper {
    fn moves_for(&mut self, _: &SameGame, gesture: Gesture, _: Moment) -> Result<Vec<Pos>, String> {
        Ok(if let Gesture::Select(cell) = gesture { vec![cell] } else { Vec::new() })
    }

    fn objection(_: &SameGame, timeline: &TimelineOf<Self>, cell: Pos) -> Option<&'static str> {
        regrouping(timeline, cell)
    }
}

impl Picture for Tapper {
    const EMBLEM: [Art; 3] = [Art::Gem(2); 3];
    const SHRINKS_TAKEN: bool = true;

    fn look(_: &SameGame, &colour: &Colour) -> Option<Look> {
        Some(Art::Gem(hue(colour)).into())
    }

    fn draw_over(&mut self, game: &SameGame, board: &Board, marks: Marks<Pos>) {
        self.group(game, marks.cursor).into_iter().for_each(|cell| board.highlight(cell));
        self.group(game, marks.hint).into_iter().for_each(|cell| board.suggest(cell));
    }
}

impl Captions for Tapper {
    const TITLE: &str = "SameGame";
    const MOTTO: &str = "Clear the board";
    const HELP: &str = "Tap two or more alike. Large groups score far more.";

    fn stats(&self, _: &SameGame, score: i64, _: Duration) -> Vec<Stat> {
        vec![Stat::new("Score", score), Stat::new("Tiles", self.tiles)]
    }

    fn goals(session: &Session<SameGame>) -> Vec<Line> {
        let bonus = count(session.game().rules().scoring.clear_bonus, "point");
        vec![
            Line::new(Art::Tick, format!("Clear the whole board, for a bonus of {bonus}.")),
            Line::new(
                Art::Gem(2),
                "Tap two or more alike. Two score nothing, three 1 point, and twelve 100.",
            ),
            Line::new(
                Art::Gem(0),
                "No new tiles come. Three or more of a colour left at the end cost points.",
            ),
        ]
    }

    fn explain(&self, _: &SameGame, refusal: &MoveError) -> String {
        if let MoveError::Tap(refusal) = refusal {
            explain_tap(refusal)
        } else {
            "The game is over.".into()
        }
    }

    fn outcome(&self, game: &SameGame, _: Duration) -> Vec<String> {
        let (left, points) =
            (count(game.tiles().count(), "tile"), count(self.final_points.abs(), "point"));
        match (game.status(), self.final_points) {
            (Status::Won, _) => vec!["You cleared the board.".into(), format!("Bonus: {points}.")],
            (_, 0) => vec![format!("No group is left, with {left} on the board.")],
            _ => vec!["No group is left.".into(), format!("Penalty for {left}: {points}.")],
        }
    }
}
