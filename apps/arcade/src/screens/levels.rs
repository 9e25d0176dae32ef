//! A game's campaign: each level with its result, and how far the player has come.

use std::marker::PhantomData;
use std::ops::Range;

use macroquad::prelude::{KeyCode, Rect, vec2};
use tilefall::game::Recordable;
use tilefall::play::Session;

use super::play::Play;
use super::{Focus, Menu, Screen};
use crate::art::{Art, GOLD, MIST, PAPER, PLUM};
use crate::cabinet::Cabinet;
use crate::input::Input;
use crate::layout::{around, boxes, cut, cut_bottom, cut_left, grown, is_low, is_wide, page};
use crate::platform;
use crate::scores::Results;
use crate::ui::Ui;

/// As many as a phone has room for.
const LEVELS_A_PAGE: usize = 22;

struct Listing {
    name: String,
    best: Option<String>,
    /// Its stars, if it has been won.
    stars: Option<usize>,
}

impl Listing {
    fn result(&self) -> Option<String> {
        match (self.stars, &self.best) {
            (Some(_), Some(best)) => Some(format!("Won · {best}")),
            (Some(_), None) => Some("Won".into()),
            (None, best) => best.as_ref().map(|best| format!("Not won · {best}")),
        }
    }
}

pub struct Levels<C> {
    listings: Vec<Listing>,
    has_stars: bool,
    focus: Focus,
    /// Why the chosen level did not start.
    fault: Option<String>,
    game: PhantomData<C>,
}

impl<C: Cabinet> Levels<C> {
    /// The list with the focus on a level, or else on the first that is not won.
    pub fn new(level: Option<usize>) -> Self {
        let (results, levels) = (Results::<C::Game>::load(), C::levels(0));
        let first = levels.first().and_then(|(_, setup)| Session::new(setup.clone()).ok());
        let listing = |(name, _): (String, _)| Listing {
            best: results.best(&name).map(C::score_text),
            stars: results.stars(&name),
            name,
        };
        let listings = Vec::from_iter(levels.into_iter().map(listing));
        let level = level.filter(|&level| level < listings.len());
        let index = level.or(listings.iter().position(|it| it.stars.is_none())).unwrap_or(0);
        Self {
            listings,
            has_stars: first.is_some_and(|session| C::stars(&session, 0).is_some()),
            focus: Focus { index, columns: 1 },
            fault: C::fault(),
            game: PhantomData,
        }
    }

    /// A level with its goal card, on a new board.
    pub fn start(level: usize) -> Box<dyn Screen> {
        C::fault()
            .map_or_else(|| platform::seed().map_err(String::from), Err)
            .map_or_else(|fault| Self::refuse(level, fault), |seed| Self::open(level, seed, true))
    }

    /// The level in play, or else the list with the reason why not.
    pub fn open(level: usize, seed: u64, is_briefed: bool) -> Box<dyn Screen> {
        match Play::<C>::new(level, seed, is_briefed) {
            Ok(play) => Box::new(play),
            Err(fault) => Self::refuse(level, fault),
        }
    }

    fn refuse(level: usize, fault: impl ToString) -> Box<dyn Screen> {
        Box::new(Self { fault: Some(fault.to_string()), ..Self::new(Some(level)) })
    }

    /// As in `3 of 19 won`.
    pub fn wins(&self) -> String {
        let won = self.listings.iter().filter(|listing| listing.stars.is_some()).count();
        format!("{won} of {} won", self.listings.len())
    }

    /// The levels that are shown, which are those around the focus.
    fn page(&self) -> Range<usize> {
        let start = self.focus.index / LEVELS_A_PAGE * LEVELS_A_PAGE;
        start..self.listings.len().min(start + LEVELS_A_PAGE)
    }

    fn progress(&self) -> String {
        let stars: usize = self.listings.iter().filter_map(|listing| listing.stars).sum();
        match (&self.fault, self.has_stars) {
            (Some(fault), _) => fault.clone(),
            (_, true) => format!("{} · {stars} of {} stars", self.wins(), 3 * self.listings.len()),
            (_, false) => self.wins(),
        }
    }

    fn draw_listing(&self, ui: &mut Ui, index: usize, area: Rect) {
        let listing = &self.listings[index];
        ui.blank_button(&listing.name, area, PLUM, index == self.focus.index, Input::Choose(index));
        let title = format!("{} {}", index + 1, listing.name);
        ui.label(&title, grown(area, 2.0 * ui.unit), 0.3, 14.0, PAPER);
        let mut line = Rect { y: area.y + 0.44 * area.h, h: 0.56 * area.h, ..area };
        let Some(stars) = listing.stars else {
            let text = listing.result().unwrap_or_else(|| "No score yet".into());
            return ui.label(&text, line, 0.5, 12.0, MIST);
        };
        let mark = cut_left(&mut line, 56.0 * ui.unit).center();
        if self.has_stars {
            ui.stars(stars, mark, 15.0)
        } else {
            ui.icon(Art::Tick.into(), mark, 16.0)
        }
        ui.label(listing.best.as_deref().unwrap_or("Won"), line, 0.5, 12.0, GOLD);
    }
}

impl<C: Cabinet> Screen for Levels<C> {
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>> {
        if input == Input::Key(KeyCode::Escape) {
            return Some(Box::new(Menu::at_game(<C::Game>::NAME)));
        }
        if matches!(input, Input::Key(KeyCode::M | KeyCode::PageDown)) {
            let next = self.page().end;
            self.focus.index = if next < self.listings.len() { next } else { 0 };
        }
        self.focus.choose(input, self.listings.len()).map(Self::start)
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (unit, count) = (ui.unit, self.listings.len().min(LEVELS_A_PAGE));
        let (width, columns) =
            if is_wide() { (760.0, count.min(4)) } else { (360.0, 1 + usize::from(count > 6)) };
        let mut page = page(width, 66.0 * count.div_ceil(columns) as f32 + 150.0);
        let mut heading = cut(&mut page, if is_low() { 54.0 } else { 84.0 } * unit);
        let has_pages = count < self.listings.len();
        let [menu, more] = if is_low() {
            let menu = cut_left(&mut heading, 110.0 * unit);
            heading.w -= 110.0 * unit;
            [menu.center(), menu.center() + vec2(heading.w + menu.w, 0.0)]
        } else {
            let middle = cut_bottom(&mut page, 56.0 * unit).center();
            let aside = vec2(if has_pages { 60.0 * unit } else { 0.0 }, 0.0);
            [middle - aside, middle + aside]
        };
        let size = vec2(110.0, 42.0) * unit;
        ui.button("Menu", around(menu, size), PLUM, KeyCode::Escape);
        if has_pages {
            ui.button("More levels", around(more, size), PLUM, KeyCode::M);
        }
        ui.label(C::TITLE, heading, 0.28, if is_low() { 26.0 } else { 38.0 }, PAPER);
        ui.paragraph(&self.progress(), heading.offset(vec2(0.0, 0.24 * heading.h)), 14.0, GOLD);

        self.focus.columns = columns;
        for (index, area) in self.page().zip(boxes(page, count, columns, 7.0 * unit)) {
            self.draw_listing(ui, index, area);
        }
    }

    fn describe(&self) -> Option<String> {
        let listing = &self.listings[self.focus.index];
        let result = listing.result().unwrap_or("No score yet".into());
        Some(format!(
            "{}. {}. Choose a level: {}, {}. {result}.",
            C::TITLE,
            self.progress(),
            self.focus.index + 1,
            listing.name
        ))
    }

    fn route(&self) -> String {
        <C::Game>::NAME.into()
    }
}
