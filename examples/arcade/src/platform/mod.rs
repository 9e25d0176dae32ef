//! What differs between the desktop and the browser: storage, the clock, the address and
//! screen readers.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

pub use host::{announce, load, now, report, route_asked, save, seed, set_aside, show_route};
