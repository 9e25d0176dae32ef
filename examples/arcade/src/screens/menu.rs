//! The choice of game.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::levels::Levels;
use super::{Focus, Screen};
use crate::art::{Art, INK, MIST, PAPER, PLUM, mix};
use crate::controls::Controls;
use crate::games::{bubble, diamond_dash, match3, samegame, sokoban};
use crate::input::Input;
use crate::ui::{Ui, around, boxes, cut, is_wide, window};

struct Card {
    title: &'static str,
    motto: &'static str,
    emblem: [Art; 3],
    open: fn() -> Box<dyn Screen>,
}

const fn card<C: Controls>(motto: &'static str) -> Card {
    Card { title: C::TITLE, motto, emblem: C::EMBLEM, open: || Box::new(Levels::<C>::new(0)) }
}

const CARDS: [Card; 5] = [
    card::<match3::Swapper>("Swap and cascade"),
    card::<bubble::Shooter>("Aim, bounce, pop"),
    card::<samegame::Tapper>("Clear the board"),
    card::<diamond_dash::Dasher>("Beat the clock"),
    card::<sokoban::Keeper>("Push crates home"),
];

#[derive(Default)]
pub struct Menu {
    focus: Focus,
}

fn draw_falling_gems(ui: &Ui) {
    for index in 0..18 {
        let (across, depth) = ((index as f32 * 0.618).fract(), (index as f32 * 0.37).fract());
        let fallen = (index as f32 * 0.29 + ui.seconds * (0.015 + 0.03 * depth)).fract();
        let at = window().size() * vec2(across, fallen * 1.3 - 0.15);
        let size = Vec2::splat((26.0 + 36.0 * depth) * ui.unit);
        ui.atlas.draw(
            Art::Gem(index % 6),
            at,
            size,
            fallen * 5.0 + across * 6.0,
            WHITE.with_alpha(0.16),
        );
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>> {
        self.focus.choose(input, CARDS.len()).map(|index| (CARDS[index].open)())
    }

    fn draw(&mut self, ui: &mut Ui) {
        draw_falling_gems(ui);
        let unit = ui.unit;
        let size = if is_wide() { vec2(770.0, 390.0) } else { vec2(340.0, 650.0) };
        let mut page = around(window().center(), size * unit);
        let heading = cut(&mut page, 160.0 * unit);
        ui.label("tilefall", heading.offset(vec2(0.0, 4.0 * unit)), 0.3, 76.0, INK.with_alpha(0.6));
        ui.label("tilefall", heading, 0.3, 76.0, PAPER);
        ui.label("Five puzzles, one library", heading, 0.68, 17.0, MIST);

        self.focus.columns = if is_wide() { CARDS.len() } else { 1 };
        for (index, area) in boxes(page, CARDS.len(), self.focus.columns, 14.0 * unit).enumerate() {
            let card = &CARDS[index];
            let colour = mix(PLUM, card.emblem[2].colour(), 0.14);
            ui.blank_button(
                card.title,
                area,
                colour,
                index == self.focus.index,
                Input::Choose(index),
            );
            let (picture, words, scale) = match is_wide() {
                true => (
                    Rect { h: area.h * 0.7, ..area },
                    Rect { y: area.y + area.h * 0.62, h: area.h * 0.36, ..area },
                    unit,
                ),
                false => (
                    Rect { w: area.w * 0.36, ..area },
                    Rect { x: area.x + area.w * 0.3, w: area.w * 0.7, ..area },
                    0.66 * unit,
                ),
            };
            for (art, [x, y, side]) in card.emblem.into_iter().zip([
                [-31.0, 22.0, 56.0],
                [31.0, 22.0, 56.0],
                [0.0, -18.0, 72.0],
            ]) {
                let bob = 2.5 * (ui.seconds * 2.0 + x + index as f32).sin();
                ui.atlas.draw(
                    art,
                    picture.center() + vec2(x, y + bob) * scale,
                    Vec2::splat(side * scale),
                    x / 200.0,
                    WHITE,
                );
            }
            ui.label(card.title, words, 0.36, if is_wide() { 17.0 } else { 22.0 }, PAPER);
            ui.label(card.motto, words, 0.68, 12.5, MIST);
        }
    }

    fn describe(&self) -> Option<String> {
        Some(format!("Choose a game: {}.", CARDS[self.focus.index].title))
    }
}
