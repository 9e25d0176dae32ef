//! How the bubbles, the ceiling and the losing row are drawn.

use tilefall::bubble::{Bubble, Tile};
use tilefall::event::Layer;
use tilefall::play::{Motion, Sprite};

use super::BubbleApp;
use crate::games::app::Drawing;
use crate::tui::look::{self, GREY, RED, WHITE, ink};
use crate::tui::viewport::{HEXAGONS, Scales};
use crate::tui::{Brush, Look};

const CEILING: Look = Look::new(look::bricks, '▒', GREY);

pub fn of(tile: Tile) -> Look {
    match tile {
        Tile::Plain(colour) => Look { form: look::ball, ..colour.into() },
        Tile::Stone => Look::new(look::block, '#', GREY),
        Tile::Bomb => Look { sides: ['(', ')'], ..Look::new(look::block, '!', RED) },
        _ => Look::new(look::ball, '?', WHITE),
    }
}

impl Drawing for BubbleApp {
    const APRON: i32 = 2;

    fn look(_: &Bubble, &tile: &Tile, _: Layer) -> Look {
        of(tile)
    }

    fn scales(_: &Bubble) -> Scales {
        HEXAGONS
    }

    fn position<T>(game: &Bubble, sprite: &Sprite<T>) -> [f32; 2] {
        // What drops off the board passes the launcher's queue by.
        if sprite.motion == Motion::Dropping { sprite.at } else { game.place(sprite.at) }
    }

    fn draw_under(game: &Bubble, brush: &mut Brush) {
        let view = brush.view;
        for y in 0..view.layout.ceiling() {
            // One more than the width, for the half cell by which shifted rows stick out.
            let row = (0..=view.layout.width()).map(|x| [x as f32, y as f32]);
            row.filter(|&at| view.shows(at)).for_each(|at| brush.at(at).tile(CEILING, None));
        }
        brush.at([view.first[0] as f32, game.losing_row() as f32]);
        let middle = view.tile_size()[0] / 2;
        (0..view.area.width).for_each(|x| brush.mark(i32::from(x) - middle, '╌', ink(RED)));
    }
}
