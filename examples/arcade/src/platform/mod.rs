//! What differs between the desktop and the browser: storage, the clock and screen readers.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

pub use host::{announce, load, now, report, save, seed, set_aside};
