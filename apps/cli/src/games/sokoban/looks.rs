//! How the tiles are drawn, and how they move.

use std::time::Duration;

use ratatui::style::Stylize;
use tilefall::event::Layer;
use tilefall::play::{Easing, Pace, Pacing};
use tilefall::sokoban::{Sokoban, Tile};

use super::SokobanApp;
use crate::games::app::Drawing;
use crate::tui::look::{self, GOLD, ink};
use crate::tui::{Brush, Look};

/// The player, in the largest size first. Spaces are clear.
const FIGURES: [&[&str]; 3] =
    [&[" ▄▄ ", " ▀▀ ", "/██\\", " ▌▐ "], &[" () ", "/██\\", " ▌▐ "], &[" () ", "/██\\"]];
const FIGURE_WIDTH: i32 = 4;

impl Drawing for SokobanApp {
    fn look(_: &Sokoban, tile: &Tile, _: Layer) -> Look {
        match tile {
            Tile::Wall => Look::new(look::bricks, '▒', 95),
            Tile::Goal => Look::new(target, '.', 24),
            Tile::Box => Look::new(look::rimmed, ' ', 179),
            Tile::BoxOnGoal => Look::new(look::rimmed, '*', 77),
            Tile::Player => Look::new(figure, '@', 123),
            _ => Look::new(floor, ' ', 236),
        }
    }

    fn pacing() -> Pacing {
        let step = Pace::new(Duration::from_millis(60), Easing::Linear);
        Pacing::default().gravity(None).slide(step).pop(step)
    }
}

fn floor(brush: &mut Brush, look: Look) {
    let [columns, rows] = brush.view.scale;
    brush.fill([columns, rows * 2], look.shade);
}

/// Floor with its corners marked, or with the symbol if there is no room for that.
fn target(brush: &mut Brush, look: Look) {
    let size = brush.view.scale;
    floor(brush, look);
    brush.write(size, ink(GOLD).bold(), |x, y| match size[1] {
        1 => Some(look.symbol),
        _ => look::corner([x, y], size, ['╭', '╮', '╰', '╯']),
    });
}

/// The first figure that fits the cell, or else the symbol.
fn figure(brush: &mut Brush, look: Look) {
    let ([columns, rows], pen) = (brush.view.scale, brush.pen().patch(ink(look.shade)).bold());
    let fits = |figure: &&[&str]| FIGURE_WIDTH <= columns && figure.len() as i32 <= rows;
    let Some(figure) = FIGURES.into_iter().find(fits) else {
        return brush.mark(0, look.symbol, pen);
    };
    brush.corner[0] += (columns - FIGURE_WIDTH) / 2;
    brush.write([FIGURE_WIDTH, figure.len() as i32], pen, |x, y| {
        figure[y as usize].chars().nth(x as usize).filter(|&piece| piece != ' ')
    });
}
