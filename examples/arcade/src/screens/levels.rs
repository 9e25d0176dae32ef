//! The choice of level, each with its best score.

use std::marker::PhantomData;

use macroquad::prelude::{KeyCode, vec2};

use super::play::Play;
use super::{Focus, Menu, Screen};
use crate::art::{GOLD, MIST, PAPER, PLUM};
use crate::controls::Controls;
use crate::input::Input;
use crate::scores;
use crate::ui::{Ui, around, boxes, cut, is_wide, window};

pub struct Levels<C> {
    names_and_bests: Vec<(String, Option<String>)>,
    focus: Focus,
    /// Why the chosen level did not start.
    fault: Option<String>,
    game: PhantomData<C>,
}

impl<C: Controls> Levels<C> {
    pub fn new(index: usize) -> Self {
        let tables = scores::load::<C::Game>();
        let with_best = |(name, _): (String, _)| {
            let best = tables
                .table(&name)
                .first()
                .map(|entry| format!("Best: {}", C::score_text(entry.score)));
            (name, best)
        };
        Self {
            names_and_bests: C::levels(0).into_iter().map(with_best).collect(),
            focus: Focus { index, columns: 1 },
            fault: None,
            game: PhantomData,
        }
    }

    /// The level in play, or else the list with the reason why not.
    pub fn open(index: usize) -> Box<dyn Screen> {
        match Play::<C>::new(index) {
            Ok(play) => Box::new(play),
            Err(fault) => Box::new(Self { fault: Some(fault.to_string()), ..Self::new(index) }),
        }
    }
}

impl<C: Controls> Screen for Levels<C> {
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>> {
        if input == Input::Key(KeyCode::Escape) {
            return Some(Box::new(Menu::default()));
        }
        self.focus.choose(input, self.names_and_bests.len()).map(Self::open)
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (unit, count) = (ui.unit, self.names_and_bests.len());
        let (width, columns) = if is_wide() {
            (720.0, if count > 4 { 4 } else { count })
        } else {
            (360.0, 1 + usize::from(count > 6))
        };
        let list_height = (70.0 * count.div_ceil(columns) as f32).min(440.0);
        let mut page = around(window().center(), vec2(width, list_height + 200.0) * unit);
        let heading = cut(&mut page, 120.0 * unit);
        ui.label(C::TITLE, heading, 0.28, 44.0, PAPER);
        ui.label(self.fault.as_deref().unwrap_or(C::HELP), heading, 0.7, 15.0, MIST);

        self.focus.columns = columns;
        let areas = boxes(cut(&mut page, list_height * unit), count, columns, 10.0 * unit);
        for (index, (area, (name, best))) in areas.zip(&self.names_and_bests).enumerate() {
            ui.blank_button(name, area, PLUM, index == self.focus.index, Input::Choose(index));
            ui.label(name, area, 0.36, 16.0, PAPER);
            match best {
                Some(best) => ui.label(best, area, 0.7, 12.0, GOLD),
                None => ui.label(&format!("Level {}", index + 1), area, 0.7, 12.0, MIST),
            }
        }
        ui.button(
            "Menu",
            around(page.center() + vec2(0.0, 8.0 * unit), vec2(130.0, 44.0) * unit),
            PLUM,
            KeyCode::Escape,
        );
    }

    fn describe(&self) -> Option<String> {
        let (name, best) = &self.names_and_bests[self.focus.index];
        let best = best.as_deref().unwrap_or("No score yet");
        Some(format!(
            "{}. Choose a level: {name}. {best}. {}",
            C::TITLE,
            self.fault.as_deref().unwrap_or(C::HELP)
        ))
    }
}
