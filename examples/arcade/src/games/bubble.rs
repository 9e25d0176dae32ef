//! The bubble shooter: point to aim, and let go to shoot.

use std::time::Duration;

use macroquad::prelude::{Color, KeyCode, Rect, Vec2, WHITE, vec2};
use tilefall::bubble::{self, Angle, Bubble, Move, Setup};
use tilefall::event::Point;
use tilefall::play::{Motion, Sprite};
use tilefall::{Colour, Direction, Pos, View};

use crate::art::{Art, GOLD, Look, PLUM, ROSE};
use crate::board::Board;
use crate::controls::{Controls, Gesture, Stat};
use crate::hint::{self, Adviser};

#[derive(Default)]
pub struct Shooter {
    /// In tenths of a degree.
    aim: i32,
}

fn launcher(game: &Bubble) -> Vec2 {
    game.launcher().to_cells().into()
}

/// Where the bubble that is next waits.
fn rack(game: &Bubble) -> Vec2 {
    game.queued().nth(1).map_or(launcher(game), |(_, at)| at.to_cells().into())
}

/// Dots along the path of a shot, and a ring where it would land.
fn draw_path(game: &Bubble, board: &Board, angle: Angle, colour: Color) {
    let Ok(shot) = game.preview(angle) else { return };
    let corners: Vec<Vec2> = shot.path().map(|point| point.to_cells().into()).collect();
    let mut along = 1.4 + board.ui.seconds.fract() * 0.5;
    for leg in corners.windows(2) {
        let length = leg[0].distance(leg[1]);
        while along < length {
            board.stamp(Art::Dot, leg[0].lerp(leg[1], along / length), 0.16, 0.0, colour);
            along += 0.5;
        }
        along -= length;
    }
    board.stamp(
        Art::Ring,
        game.layout().centre(shot.landing()).to_cells().into(),
        0.95,
        0.0,
        colour,
    );
}

impl Controls for Shooter {
    type Game = Bubble;

    const TITLE: &str = "Bubble";
    const HELP: &str = "Aim and let go. Three alike pop, and loose ones drop.";
    const EMBLEM: [Art; 3] = [Art::Bubble(1), Art::Bubble(3), Art::Bubble(4)];
    const HAS_CURSOR: bool = false;
    const ROW_HEIGHT: f32 = 0.866;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let levels = bubble::parse_levels(include_str!("../../../levels/bubble.txt"));
        let levels =
            levels.expect("the built-in file has levels").into_iter().flatten().enumerate();
        levels
            // There are no pictures for roles, and no card for goals.
            .filter(|(_, level)| level.setup().rules == bubble::Rules::default())
            .map(|(index, level)| {
                (super::name(level.title(), index), level.setup().clone().seed(seed))
            })
            .collect()
    }

    fn look(&colour: &Colour) -> Look {
        Art::bubble(colour).into()
    }

    fn moves_for(&mut self, game: &Bubble, gesture: Gesture, _: Duration) -> Vec<Move> {
        let aim = match gesture {
            Gesture::Release(at) if at.distance(rack(game)) < 0.7 => {
                return vec![Move::Swap];
            }
            Gesture::Key(KeyCode::S) | Gesture::Arrow(Direction::Down) => return vec![Move::Swap],
            Gesture::Point(at) | Gesture::Release(at) => {
                let [x, y] = at.to_array().map(|cells| (cells * Point::CELL as f32) as i64);
                Angle::towards(game.launcher(), Point::new(x, y))
            }
            Gesture::Arrow(way) => Angle::clamped(self.aim + 20 * way.delta()[0]),
            Gesture::Key(KeyCode::Comma) => Angle::clamped(self.aim - 2),
            Gesture::Key(KeyCode::Period) => Angle::clamped(self.aim + 2),
            _ => Angle::clamped(self.aim),
        };
        self.aim = aim.tenths();
        let is_shot =
            matches!(gesture, Gesture::Release(_) | Gesture::Key(KeyCode::Space | KeyCode::Enter));
        is_shot.then_some(Move::Shoot(aim)).into_iter().collect()
    }

    fn stats(game: &Bubble, score: i64, _: Duration) -> Vec<Stat> {
        let mut stats = vec![Stat::new("Score", score), Stat::new("Bubbles", game.bubbles())];
        stats.extend(game.shots_until_pressure().map(|shots| Stat::new("Ceiling in", shots)));
        stats
    }

    fn buttons(_: &Bubble) -> Vec<(String, KeyCode)> {
        vec![("Swap".into(), KeyCode::S)]
    }

    fn adviser(game: &Bubble) -> Adviser<Move> {
        hint::greedy(game)
    }

    fn area(game: &Bubble) -> Rect {
        Rect::new(-0.5, -0.6, game.layout().width() as f32, launcher(game).y + 2.3)
    }

    fn place(game: &Bubble, sprite: &Sprite<&Colour>) -> Vec2 {
        if sprite.motion == Motion::Dropping { sprite.at } else { game.place(sprite.at) }.into()
    }

    fn draw_under(&self, game: &Bubble, board: &Board, ceiling: f32) {
        let area = board.camera.area;
        if ceiling > 0.1 {
            board.ui.card(board.camera.rect(Rect { h: ceiling, ..area }), PLUM);
        }
        for dot in 0..area.w as i32 * 4 {
            let at = vec2(area.x + 0.125 + dot as f32 / 4.0, game.losing_row() as f32 - 0.4);
            board.stamp(Art::Dot, at, 0.08, 0.0, ROSE);
        }
        board.stamp(Art::Ring, rack(game), 1.25, 0.0, WHITE.with_alpha(0.25));
        board.stamp(Art::Cannon, launcher(game), 2.4, (self.aim as f32 / 10.0).to_radians(), WHITE);
    }

    fn draw_over(&mut self, game: &Bubble, board: &Board, _: Option<Pos>, hint: Option<Move>) {
        draw_path(game, board, Angle::clamped(self.aim), Art::bubble(game.queue()[0]).colour());
        match hint {
            Some(Move::Shoot(angle)) => {
                draw_path(game, board, angle, WHITE.with_alpha(0.5 + 0.5 * board.pulse()))
            }
            Some(_) => board.stamp(Art::Ring, rack(game), 1.25 + 0.2 * board.pulse(), 0.0, GOLD),
            None => {}
        }
    }
}
