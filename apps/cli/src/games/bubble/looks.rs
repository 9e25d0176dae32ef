//! How the bubbles, the ceiling and the losing row are drawn.

use tilefall::Colour;
use tilefall::bubble::{Bubble, Role};
use tilefall::event::Layer;
use tilefall::play::{Motion, Sprite};

use super::BubbleApp;
use crate::games::app::Drawing;
use crate::tui::look::{self, GREY, RED, WHITE, ink};
use crate::tui::viewport::{HEXAGONS, Scales};
use crate::tui::{Brush, Look};

const CEILING: Look = Look::new(look::bricks, '▒', GREY);

pub fn of(game: &Bubble, colour: Colour) -> Look {
    match game.rules().role(colour) {
        Some(Role::Stone) => Look::new(look::block, '#', GREY),
        Some(Role::Bomb) => Look { sides: ['(', ')'], ..Look::new(look::block, '!', RED) },
        Some(_) => Look::new(look::ball, '?', WHITE),
        None => Look { form: look::ball, ..colour.into() },
    }
}

impl Drawing for BubbleApp {
    const APRON: i32 = 2;

    fn look(game: &Bubble, &colour: &Colour, _: Layer) -> Look {
        of(game, colour)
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
