//! The screens: the menu leads to a game's levels, and those to play.

mod briefing;
mod card;
mod ending;
mod hud;
mod levels;
mod menu;
mod play;
mod pointer;
mod ranking;
mod sprites;

use std::time::Duration;

use macroquad::prelude::KeyCode;

use crate::input::{Input, arrow};
use crate::ui::Ui;
pub use menu::{Menu, at_route};

pub trait Screen {
    /// Gives the next screen, if the input leaves this one.
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>>;

    fn update(&mut self, _elapsed: Duration) {}

    fn draw(&mut self, ui: &mut Ui);

    /// What a screen reader should say, or `None` while things move.
    fn describe(&self) -> Option<String>;

    /// Its name in the page's address: nothing for the menu, then `link`, and then `link/3`.
    fn route(&self) -> String;

    /// Whether a card lies over it.
    fn has_card(&self) -> bool {
        false
    }
}

/// The keyboard's place in a grid of buttons.
struct Focus {
    index: usize,
    columns: usize,
}

impl Focus {
    /// Follows the arrow keys, and gives the button that is chosen, if any.
    fn choose(&mut self, input: Input, count: usize) -> Option<usize> {
        match input {
            Input::Choose(index) => Some(index),
            Input::Key(KeyCode::Enter | KeyCode::Space) => Some(self.index),
            Input::Key(key) => {
                let [dx, dy] = arrow(key)?.delta();
                let next = self
                    .index
                    .checked_add_signed((dx + dy * self.columns.max(1) as i32) as isize)?;
                self.index = next.min(count - 1);
                None
            }
            _ => None,
        }
    }
}
