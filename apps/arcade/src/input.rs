//! Mouse, touch and keys as one list in their true order, so that a slow frame loses nothing.

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase, window};
use macroquad::prelude::{KeyCode, MouseButton, Vec2, simulate_mouse_with_touch, vec2};
use tilefall::Direction;

use crate::layout;

/// Places are in logical pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Key(KeyCode),
    Point(Vec2),
    Press(Vec2),
    Release(Vec2),
    /// The pointer is gone, and a press that it began must come to nothing.
    Cancel,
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
    /// The fingers that are down.
    fingers: Vec<u64>,
    /// The one of them that is the pointer. It came first, and no other has joined it.
    pointing: Option<u64>,
}

impl Listener {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        let subscriber = register_input_subscriber();
        Self { subscriber, heard: Vec::new(), fingers: Vec::new(), pointing: None }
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

/// What the mouse does at a place, unless that is outside the window.
fn inside(input: fn(Vec2) -> Input, x: f32, y: f32) -> Input {
    if layout::window().contains(logical(x, y)) { input(logical(x, y)) } else { Input::Cancel }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.heard.push(inside(Input::Point, x, y));
    }

    // Another button may open a menu, which then swallows the release of the left one.
    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let is_left = button == MouseButton::Left;
        self.heard.push(if is_left { Input::Press(logical(x, y)) } else { Input::Cancel });
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.heard.extend((button == MouseButton::Left).then(|| inside(Input::Release, x, y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let at = logical(x, y);
        if phase != TouchPhase::Moved {
            self.fingers.retain(|&other| other != finger);
        }
        match phase {
            TouchPhase::Started if self.fingers.is_empty() => {
                self.pointing = Some(finger);
                self.heard.push(Input::Press(at));
            }
            // A second finger ends any drag and begins none. It does tap, so two thumbs can play.
            TouchPhase::Started => {
                self.pointing = None;
                self.heard.extend([Input::Cancel, Input::Press(at), Input::Cancel]);
            }
            _ if self.pointing != Some(finger) => {}
            TouchPhase::Moved => self.heard.push(Input::Point(at)),
            TouchPhase::Ended => self.heard.push(Input::Release(at)),
            TouchPhase::Cancelled => self.heard.push(Input::Cancel),
        }
        self.fingers.extend((phase == TouchPhase::Started).then_some(finger));
    }

    // It also comes when the window loses the focus.
    fn window_minimized_event(&mut self) {
        self.fingers.clear();
        self.pointing = None;
        self.heard.push(Input::Cancel);
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, _: bool) {
        let is_shortcut = held.ctrl || held.alt || held.logo;
        self.heard.extend((!is_shortcut).then_some(Input::Key(key)));
    }
}
