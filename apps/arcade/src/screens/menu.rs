//! The choice of game.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};
use tilefall::game::Recordable;

use super::levels::Levels;
use super::{Focus, Screen};
use crate::art::{Art, GOLD, INK, MIST, PAPER, PLUM, mix};
use crate::cabinet::Cabinet;
use crate::games::level::LevelGame;
use crate::games::{bubble, collapse, diamond_dash, link, match3, samegame, sokoban};
use crate::input::Input;
use crate::layout::{boxes, cut, cut_left, is_low, is_wide, page, window};
use crate::ui::Ui;

struct Poster {
    name: &'static str,
    title: &'static str,
    motto: &'static str,
    emblem: [Art; 3],
    wins: fn() -> String,
    list: fn() -> Box<dyn Screen>,
    start: fn(usize) -> Box<dyn Screen>,
}

const fn poster<C: Cabinet>() -> Poster {
    Poster {
        name: <C::Game>::NAME,
        title: C::TITLE,
        motto: C::MOTTO,
        emblem: C::EMBLEM,
        wins: || Levels::<C>::new(None).wins(),
        list: || Box::new(Levels::<C>::new(None)),
        start: Levels::<C>::start,
    }
}

const POSTERS: [Poster; 7] = [
    poster::<LevelGame<match3::Swapper>>(),
    poster::<LevelGame<collapse::Blaster>>(),
    poster::<LevelGame<link::Linker>>(),
    poster::<bubble::Shooter>(),
    poster::<samegame::Tapper>(),
    poster::<diamond_dash::Dasher>(),
    poster::<sokoban::Keeper>(),
];

/// The screen with this [route](Screen::route), or else the menu.
pub fn at_route(route: &str) -> Box<dyn Screen> {
    let (name, number) = route.split_once('/').unwrap_or((route, ""));
    let level = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match (POSTERS.iter().find(|poster| poster.name == name), level) {
        (Some(poster), Some(level)) => (poster.start)(level),
        (Some(poster), None) => (poster.list)(),
        (None, _) => Box::new(Menu::at_game(name)),
    }
}

pub struct Menu {
    focus: Focus,
    wins: [String; POSTERS.len()],
}

impl Menu {
    /// The menu with the focus on the game of this name, or else on the first.
    pub fn at_game(name: &str) -> Self {
        let index = POSTERS.iter().position(|poster| poster.name == name).unwrap_or(0);
        Self { focus: Focus { index, columns: 1 }, wins: POSTERS.map(|poster| (poster.wins)()) }
    }

    fn draw_poster(&self, ui: &mut Ui, index: usize, mut area: Rect) {
        let (poster, is_focused) = (&POSTERS[index], index == self.focus.index);
        let colour = mix(PLUM, poster.emblem[2].colour(), 0.14);
        ui.blank_button(poster.title, area, colour, is_focused, Input::Choose(index));
        let (width, height) = (area.w, area.h);
        let picture = if is_wide() {
            cut(&mut area, height - 62.0 * ui.unit)
        } else {
            cut_left(&mut area, 0.33 * width)
        };
        let scale = (picture.h / 125.0).min(ui.unit);
        let places = [[-31.0, 24.0, 56.0], [31.0, 24.0, 56.0], [0.0, -14.0, 72.0]];
        for (art, [x, y, side]) in poster.emblem.into_iter().zip(places) {
            let bob = 2.5 * (ui.seconds * 2.0 + x + index as f32).sin();
            let at = picture.center() + vec2(x, y + bob) * scale;
            ui.atlas.draw(art, at, Vec2::splat(side * scale), x / 200.0, WHITE);
        }
        ui.label(poster.title, area, 0.24, 17.0, PAPER);
        ui.label(poster.motto, area, 0.53, 12.5, MIST);
        ui.label(&self.wins[index], area, 0.78, 12.0, GOLD);
    }
}

fn draw_falling_gems(ui: &Ui) {
    for index in 0..18 {
        let (across, depth) = ((index as f32 * 0.618).fract(), (index as f32 * 0.37).fract());
        let fallen = (index as f32 * 0.29 + ui.seconds * (0.015 + 0.03 * depth)).fract();
        let at = window().size() * vec2(across, fallen * 1.3 - 0.15);
        let (size, angle) = ((26.0 + 36.0 * depth) * ui.unit, fallen * 5.0 + across * 6.0);
        ui.atlas.draw(Art::Gem(index % 6), at, Vec2::splat(size), angle, WHITE.with_alpha(0.16));
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>> {
        self.focus.choose(input, POSTERS.len()).map(|index| (POSTERS[index].list)())
    }

    fn draw(&mut self, ui: &mut Ui) {
        draw_falling_gems(ui);
        let unit = ui.unit;
        let mut page = if is_wide() { page(740.0, 510.0) } else { page(340.0, 660.0) };
        let size = if is_low() { 34.0 } else { 62.0 };
        let heading = cut(&mut page, (size * 1.4 + 18.0) * unit);
        ui.label(
            "tilefall",
            heading.offset(vec2(0.0, 3.0 * unit)),
            0.34,
            size,
            INK.with_alpha(0.6),
        );
        ui.label("tilefall", heading, 0.34, size, PAPER);
        ui.label("Seven puzzles, one library", heading, 0.77, 14.0, MIST);

        self.focus.columns = if is_wide() { 4 } else { 1 };
        let gap = 10.0 * unit;
        for (index, area) in boxes(page, POSTERS.len(), self.focus.columns, gap).enumerate() {
            // The shorter row is centred.
            let indent = if is_wide() && index >= 4 { (area.w + gap) / 2.0 } else { 0.0 };
            self.draw_poster(ui, index, area.offset(vec2(indent, 0.0)));
        }
    }

    fn describe(&self) -> Option<String> {
        let index = self.focus.index;
        Some(format!("Choose a game: {}. {}.", POSTERS[index].title, self.wins[index]))
    }

    fn route(&self) -> String {
        String::new()
    }
}
