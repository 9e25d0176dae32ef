//! Mouse, touch and keys as one list in their true order, so that a slow frame loses nothing.

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase, window};
use macroquad::prelude::{KeyCode, MouseButton, Vec2, vec2};
use tilefall::Direction;

/// Places are in logical pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Key(KeyCode),
    Point(Vec2),
    Press(Vec2),
    Release(Vec2),
    /// A button of a list was pressed.
    Choose(usize),
}

pub fn arrow(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Right => Some(Direction::Right),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Left => Some(Direction::Left),
        _ => None,
    }
}

/// Drops the second press of a double click, if the first one changed the screen. It was not meant
/// for what has since appeared under the pointer.
#[derive(Default)]
pub struct DoubleClickGuard {
    last_press: Option<(Vec2, Duration)>,
    is_armed: bool,
}

impl DoubleClickGuard {
    const TIME: Duration = Duration::from_millis(300);
    const DISTANCE: f32 = 20.0;

    /// Says that the last input changed the screen.
    pub fn arm(&mut self) {
        self.is_armed = true;
    }

    pub fn admits(&mut self, input: Input, now: Duration) -> bool {
        let Input::Press(at) = input else { return true };
        let is_repeat = self.last_press.replace((at, now)).is_some_and(|(last, then)| {
            last.distance(at) < Self::DISTANCE && now < then + Self::TIME
        });
        !(std::mem::take(&mut self.is_armed) && is_repeat)
    }
}

pub struct Listener {
    subscriber: usize,
    heard: Vec<Input>,
}

impl Listener {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), heard: Vec::new() }
    }

    /// All input since the last call.
    pub fn take(&mut self) -> Vec<Input> {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        std::mem::take(&mut self.heard)
    }
}

fn logical(x: f32, y: f32) -> Vec2 {
    vec2(x, y) / window::dpi_scale()
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.heard.push(Input::Point(logical(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.heard.extend((button == MouseButton::Left).then(|| Input::Press(logical(x, y))));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.heard.extend((button == MouseButton::Left).then(|| Input::Release(logical(x, y))));
    }

    // macroquad has already told each touch as a mouse event, and the default would do so again.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, _: bool) {
        let is_shortcut = held.ctrl || held.alt || held.logo;
        self.heard.extend((!is_shortcut).then_some(Input::Key(key)));
    }
}
