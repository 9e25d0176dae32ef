//! The browser, through the functions in web/plugin.js.

use std::io;
use std::time::Duration;

use serde_json::{Map, json};

use crate::board::Camera;
use crate::ui::Ui;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Gives the stored length, or -1, and copies the text if it fits.
    fn arcade_load(name: *const u8, name_len: usize, into: *mut u8, room: usize) -> isize;
    fn arcade_save(name: *const u8, name_len: usize, text: *const u8, len: usize) -> bool;
    fn arcade_announce(text: *const u8, len: usize);
    fn arcade_report(places: *const u8, len: usize, work_ms: f64);
    /// Gives the length of the route that was asked for, or -1, and copies as much as fits.
    fn arcade_route_asked(into: *mut u8, room: usize) -> isize;
    fn arcade_show_route(route: *const u8, len: usize);
    /// Gives the length of a parameter in the address, or -1, and copies the text if it fits.
    fn arcade_parameter(name: *const u8, name_len: usize, into: *mut u8, room: usize) -> isize;
    safe fn arcade_fresh_seed() -> u32;
    safe fn arcade_now() -> f64;
}

/// The loader compares this with the plugin's version.
#[unsafe(no_mangle)]
extern "C" fn arcade_crate_version() -> u32 {
    4
}

/// A text of any length from the plugin. `copy` gives its length, and copies it if it fits.
fn fetch(copy: impl Fn(&mut [u8]) -> isize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let len = usize::try_from(copy(&mut bytes)).ok()?;
        if len == bytes.len() {
            return Some(bytes);
        }
        bytes.resize(len, 0);
    }
}

pub fn load(name: &str) -> io::Result<Option<Vec<u8>>> {
    // SAFETY: the plugin keeps within both slices.
    Ok(fetch(|into| unsafe {
        arcade_load(name.as_ptr(), name.len(), into.as_mut_ptr(), into.len())
    }))
}

pub fn save(name: &str, bytes: &[u8]) -> io::Result<()> {
    // SAFETY: the plugin only reads the slices.
    let is_saved = unsafe { arcade_save(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) };
    if is_saved { Ok(()) } else { Err(io::Error::other("the browser's storage is full or off")) }
}

pub fn now() -> Duration {
    Duration::from_secs_f64(arcade_now() / 1000.0)
}

fn parameter(name: &str) -> Option<Vec<u8>> {
    // SAFETY: the plugin keeps within both slices.
    fetch(|into| unsafe {
        arcade_parameter(name.as_ptr(), name.len(), into.as_mut_ptr(), into.len())
    })
}

/// The `seed` in the page's address. It comes as text, since JavaScript rounds a large number.
pub fn seed_asked() -> Option<String> {
    Some(String::from_utf8_lossy(&parameter("seed")?).into())
}

/// The text of a level file, as `levels` in the page's address.
pub fn levels_asked() -> Option<io::Result<Vec<u8>>> {
    parameter("levels").map(Ok)
}

pub fn fresh_seed() -> u64 {
    arcade_fresh_seed().into()
}

/// The screen that the page's address names, at the start and after Back or Forward.
pub fn route_asked() -> Option<String> {
    let mut route = [0; 64];
    // SAFETY: the plugin keeps within the slice.
    let len = unsafe { arcade_route_asked(route.as_mut_ptr(), route.len()) };
    Some(String::from_utf8_lossy(route.get(..usize::try_from(len).ok()?)?).into())
}

/// Keeps the page's address and history in step with the screen.
pub fn show_route(route: &str) {
    // SAFETY: the plugin only reads the slice.
    unsafe { arcade_show_route(route.as_ptr(), route.len()) }
}

pub fn announce(text: &str) {
    // SAFETY: the plugin only reads the slice.
    unsafe { arcade_announce(text.as_ptr(), text.len()) }
}

/// Tells the page this frame's board, buttons and text, and how long its engine work took.
pub fn report(ui: &Ui, work: Duration) {
    let centres = ui.buttons.iter().map(|b| (b.label.clone(), json!(b.area.center().to_array())));
    let board = ui.camera.map(|Camera { origin, step, area }| {
        json!([origin.to_array(), step.to_array(), [area.x, area.y, area.w, area.h]])
    });
    let (buttons, text) = (centres.collect::<Map<_, _>>(), ui.text.drawn.borrow());
    let places = json!({ "buttons": buttons, "board": board, "text": *text }).to_string();
    // SAFETY: the plugin only reads the slice.
    unsafe { arcade_report(places.as_ptr(), places.len(), work.as_secs_f64() * 1000.0) }
}
