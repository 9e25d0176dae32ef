//! How the tiles are drawn.

use tilefall::sokoban::Tile;

use crate::common::look::{Form, Look};

const PLAYER: Form = Form::Figure(&[
    &[" ▄▄ ", " ▀▀ ", "/██\\", " ▌▐ "],
    &[" () ", "/██\\", " ▌▐ "],
    &[" () ", "/██\\"],
]);

pub fn of(tile: &Tile) -> Look {
    match tile {
        Tile::Wall => Form::Bricks.look('▒', 95),
        Tile::Goal => Form::Target.look('.', 24),
        Tile::Box => Form::Crate.look(' ', 179),
        Tile::BoxOnGoal => Form::Crate.look('*', 77),
        Tile::Player => PLAYER.look('@', 123),
        _ => Form::Ground.look(' ', 236),
    }
}
