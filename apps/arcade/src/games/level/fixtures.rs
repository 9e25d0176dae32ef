//! How conveyors, exits, portals and walls between cells look.

use macroquad::prelude::{Color, Vec2};
use tilefall::cascade::{self, Tile};
use tilefall::event::Layer;
use tilefall::{Direction, Pos};

use crate::art::{Art, GOLD, INK, PAPER};
use crate::board::{Board, centre};

const BELT: Color = Color::from_hex(0x5f6488);
/// The hues of the portals, in turn. Both ends of one have the same.
const PORTAL_HUES: [usize; 6] = [6, 5, 4, 3, 2, 0];

fn unit(way: Direction) -> Vec2 {
    way.delta().map(|n| n as f32).into()
}

/// Each cell of the belts, with the way that tiles leave it.
fn belt_cells(level: &cascade::Board) -> impl Iterator<Item = (Pos, Vec2)> {
    level.conveyors().flat_map(|belt| {
        (0..belt.len()).filter_map(move |index| {
            let (at, next) = (belt[index], belt[(index + 1) % belt.len()]);
            // At the end of a belt that is no ring, tiles run on and come back at its start.
            let way =
                at.direction_to(next).or_else(|| belt[index.checked_sub(1)?].direction_to(at))?;
            Some((at, unit(way)))
        })
    })
}

pub fn draw_belts(level: &cascade::Board, board: &Board) {
    for (at, _) in belt_cells(level) {
        board.stamp(Art::Plate, centre(at), 1.0, 0.0, BELT);
    }
}

/// Draws what lies between two cells.
pub fn draw_borders(level: &cascade::Board, board: &Board) {
    for (at, way) in belt_cells(level) {
        let border = centre(at) + way * (0.46 + 0.06 * board.pulse());
        board.stamp(Art::Arrow, border, 0.34, way.to_angle(), GOLD);
    }
    let down = unit(level.gravity());
    let is_exit = |&at: &Pos| level.get(Layer::FLOOR, at) == Some(Tile::Exit);
    for at in level.cells().positions().filter(is_exit) {
        board.stamp(
            Art::Arrow,
            centre(at) + down * 0.48,
            0.42,
            down.to_angle(),
            Art::Gem(2).colour(),
        );
    }
    for (portal, &hue) in level.portals().iter().zip(PORTAL_HUES.iter().cycle()) {
        for border in [centre(portal.from) + down * 0.52, centre(portal.to) - down * 0.52] {
            board.stamp(Art::Portal, border, 1.0, down.perp().to_angle(), Art::Gem(hue).colour());
        }
    }
    for (width, colour) in [(0.2, INK), (0.11, PAPER)] {
        for [a, b] in level.edges().iter().map(|edge| edge.between.map(centre)) {
            let (middle, half) = (a.midpoint(b), (b - a).perp() / 2.0);
            board.stroke(middle - half, middle + half, width, colour);
        }
    }
}
