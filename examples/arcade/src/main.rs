//! All five games, animated. The rules are the library's: this crate only draws and listens.

mod art;
mod board;
mod controls;
mod effects;
mod games;
mod hint;
mod input;
mod platform;
mod round;
mod scores;
mod screens;
mod ui;

use std::time::Duration;

use macroquad::prelude::{Conf, next_frame};

use crate::input::Listener;
use crate::screens::{Menu, Screen};
use crate::ui::Ui;

/// Caps a frame's time, so that a game pauses while its tab is hidden.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

fn window() -> Conf {
    Conf {
        window_title: "tilefall arcade".into(),
        window_width: 1024,
        window_height: 700,
        high_dpi: true,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let (mut ui, mut listener) = (Ui::new(), Listener::new());
    let mut screen: Box<dyn Screen> = Box::new(Menu::default());
    let (mut last_frame, mut spoken) = (platform::now(), String::new());
    loop {
        let start = platform::now();
        let elapsed = start.saturating_sub(last_frame).min(LONGEST_FRAME);
        last_frame = start;

        for input in listener.take() {
            if let Some(next) = screen.handle(ui.interpret(input)) {
                screen = next;
                ui.forget_buttons();
            }
        }
        screen.update(elapsed);
        let work = platform::now().saturating_sub(start);

        ui.begin(elapsed);
        screen.draw(&mut ui);
        platform::report(&ui, work);
        if let Some(text) = screen.describe().filter(|text| *text != spoken) {
            platform::announce(&text);
            spoken = text;
        }
        next_frame().await;
    }
}
