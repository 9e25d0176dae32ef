//! The field, the cannon, the bubbles that wait, and the line of aim.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};
use tilefall::bubble::{Angle, Bubble, Move, Tile};
use tilefall::play::{Motion, Sprite};
use tilefall::{Colour, Game, View};

use super::{Press, Shooter, launcher, next_place};
use crate::art::{Art, GOLD, Look, MIST, PLUM, ROSE, hue};
use crate::board::Board;
use crate::cabinet::{Marks, Picture};

fn art(tile: Tile) -> Art {
    match tile {
        Tile::Plain(colour) => Art::Bubble(hue(colour)),
        Tile::Stone => Art::named("stone"),
        Tile::Bomb => Art::Bomb,
        _ => Art::Rainbow,
    }
}

/// The picture of what a colour stands for in this level.
pub fn colour_art(game: &Bubble, colour: Colour) -> Art {
    art(game.rules().tile(colour))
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
    let landing = game.layout().centre(shot.landing()).to_cells().into();
    board.stamp(Art::Ring, landing, 0.95, 0.0, colour);
}

impl Picture for Shooter {
    const EMBLEM: [Art; 3] = [Art::Bubble(1), Art::Bubble(3), Art::Bubble(4)];
    const ROW_HEIGHT: f32 = 0.866;

    fn look(_: &Bubble, &tile: &Tile) -> Option<Look> {
        Some(art(tile).into())
    }

    fn area(&self, game: &Bubble) -> Rect {
        Rect::new(-0.5, -0.6, game.layout().width() as f32, launcher(game).y + 2.5)
    }

    /// The bubbles behind the next one are smaller, so that there is no doubt which that is.
    fn place(game: &Bubble, sprite: &Sprite<&Tile>) -> (Vec2, f32) {
        let at = Vec2::from(if sprite.motion == Motion::Dropping {
            sprite.at
        } else {
            game.place(sprite.at)
        });
        let Some(next) = next_place(game).filter(|_| sprite.motion != Motion::Dropping) else {
            return (at, 1.0);
        };
        let behind =
            (at.x - next.x).clamp(0.0, 1.0) * (2.0 * (at.y - next.y) + 1.0).clamp(0.0, 1.0);
        (at + vec2(0.0, 0.2 * behind), 1.0 - 0.4 * behind)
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
        let angle = (self.aim.tenths() as f32 / 10.0).to_radians();
        board.stamp(Art::Cannon, launcher(game), 2.4, angle, WHITE);
        if let Some(next) = next_place(game) {
            board.stamp(Art::Ring, next, 1.3, 0.0, WHITE.with_alpha(0.4));
            let is_apart = launcher(game).x - next.x > 1.5;
            let beside = if is_apart { vec2(0.0, -1.15) } else { vec2(-1.6, 0.0) };
            let at = board.camera.to_screen(next + beside);
            board.ui.text.centred("Next", at, 12.0 * board.ui.unit, f32::MAX, MIST);
        }
    }

    fn draw_over(&mut self, game: &Bubble, board: &Board, marks: Marks<Move>) {
        if matches!(self.press, None | Some(Press::Aiming)) && !game.status().is_over() {
            draw_path(game, board, self.aim, colour_art(game, game.queue()[0]).colour());
        }
        match (marks.hint, next_place(game)) {
            (Some(Move::Shoot(angle)), _) => {
                draw_path(game, board, angle, WHITE.with_alpha(0.5 + 0.5 * board.pulse()));
            }
            (Some(_), Some(next)) => {
                board.stamp(Art::Ring, next, 1.3 + 0.2 * board.pulse(), 0.0, GOLD)
            }
            _ => {}
        }
    }
}
