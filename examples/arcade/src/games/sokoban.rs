//! Sokoban: step with the arrows, tap a cell to walk there, or a crate and then where it goes.

use std::task::Poll;
use std::time::Duration;

use macroquad::prelude::Vec2;
use tilefall::play::{Easing, Pace, Pacing};
use tilefall::sokoban::{self, Aim, Answer, Deadlocks, Setup, Sokoban, Solver, Tile};
use tilefall::{Direction, Pos};

use crate::art::{Art, GOLD, Look, ROSE};
use crate::board::{Board, centre};
use crate::controls::{Controls, Gesture, Stat};
use crate::hint::Adviser;

#[derive(Default)]
pub struct Keeper {
    chosen: Option<Pos>,
    deadlocks: Option<Deadlocks>,
}

impl Controls for Keeper {
    type Game = Sokoban;

    const TITLE: &str = "Sokoban";
    const HELP: &str = "Tap to walk. Tap a crate, then where it should go.";
    const EMBLEM: [Art; 3] = [Art::Crate(1), Art::DoneCrate, Art::Keeper];
    const HAS_CURSOR: bool = false;
    const IS_HURRIED: bool = true;

    fn levels(_: u64) -> Vec<(String, Setup)> {
        let levels = sokoban::parse_levels(include_str!("../../../levels/sokoban.sok"));
        let levels =
            levels.expect("the built-in file has levels").into_iter().flatten().enumerate();
        levels
            .map(|(index, level)| (super::name(level.title(), index), level.setup().clone()))
            .collect()
    }

    fn look(tile: &Tile) -> Look {
        Look::from(match tile {
            Tile::Wall => Art::Wall,
            Tile::Goal => Art::Goal,
            Tile::Box => Art::Crate(1),
            Tile::BoxOnGoal => Art::DoneCrate,
            Tile::Player => Art::Keeper,
            _ => Art::Floor,
        })
    }

    fn pacing(_: &Setup) -> Pacing {
        Pacing::default().gravity(None).slide(Pace::new(Duration::from_millis(90), Easing::Linear))
    }

    fn moves_for(&mut self, game: &Sokoban, gesture: Gesture, _: Duration) -> Vec<Direction> {
        match gesture {
            Gesture::Arrow(way) => {
                self.chosen = None;
                vec![way]
            }
            Gesture::Select(cell) if game.cells()[cell].has_box() => {
                self.chosen = Some(cell).filter(|_| self.chosen != Some(cell));
                Vec::new()
            }
            Gesture::Select(cell) => match self.chosen.take() {
                Some(chosen) => game.push_path(chosen, cell).unwrap_or_default(),
                None => game.walk_path(cell).unwrap_or_default(),
            },
            _ => Vec::new(),
        }
    }

    fn stats(game: &Sokoban, _: i64, _: Duration) -> Vec<Stat> {
        vec![
            Stat::new("Steps", game.steps()),
            Stat::new("Pushes", game.pushes()),
            Stat::new("Crates left", game.boxes_off_goal()),
        ]
    }

    /// The score is the number of steps, negated.
    fn score_text(score: i64) -> String {
        format!("{} steps", score.unsigned_abs())
    }

    fn adviser(game: &Sokoban) -> Adviser<Direction> {
        let mut solver = Solver::new(game, Aim::Any).with_memory_limit(32 << 20);
        Box::new(move || {
            solver.advance(100);
            match solver.answer() {
                Answer::Solved => Poll::Ready(solver.best()),
                Answer::Searching => Poll::Pending,
                _ => Poll::Ready(Vec::new()),
            }
        })
    }

    fn draw_over(
        &mut self,
        game: &Sokoban,
        board: &Board,
        _: Option<Pos>,
        hint: Option<Direction>,
    ) {
        self.chosen.into_iter().for_each(|cell| board.highlight(cell));
        if let Some(stuck) = self.deadlocks.get_or_insert_with(|| Deadlocks::new(game)).find(game) {
            board.stamp(Art::Frame, centre(stuck.at()), 1.0 + 0.08 * board.pulse(), 0.0, ROSE);
        }
        if let Some(way) = hint {
            let way = Vec2::from(way.delta().map(|n| n as f32));
            let at = centre(game.player()) + way * (0.65 + 0.12 * board.pulse());
            board.stamp(Art::Arrow, at, 0.6, way.y.atan2(way.x), GOLD);
        }
    }
}
