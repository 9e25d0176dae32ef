//! All seven games, animated. The rules are the library's: this crate only draws and listens.

mod art;
mod board;
mod cabinet;
mod effects;
mod games;
mod hint;
mod input;
mod layout;
mod platform;
mod round;
mod scores;
mod screens;
mod shelf;
mod storage;
mod text;
mod ui;
mod wording;

use std::time::Duration;

use macroquad::prelude::{Conf, next_frame};

use crate::input::{DoubleClickGuard, Listener};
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
    let (mut ui, mut listener, mut guard) =
        (Ui::new(), Listener::new(), DoubleClickGuard::default());
    let mut screen: Box<dyn Screen> = Box::new(Menu::at_game(""));
    let (mut last_frame, mut spoken) = (platform::now(), String::new());
    loop {
        let start = platform::now();
        let elapsed = start.saturating_sub(last_frame).min(LONGEST_FRAME);
        last_frame = start;

        if let Some(route) = platform::route_asked() {
            screen = screens::at_route(&route);
            ui.forget_buttons();
        }
        for input in listener.take() {
            if !guard.admits(input, start) {
                continue;
            }
            let had_card = screen.has_card();
            let next = screen.handle(ui.interpret(input));
            if next.is_some() || screen.has_card() != had_card {
                screen = next.unwrap_or(screen);
                ui.forget_buttons();
                guard.arm();
            }
        }
        platform::show_route(&screen.route());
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
