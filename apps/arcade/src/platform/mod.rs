//! What differs between the desktop and the browser: storage, the clock, the address and
//! screen readers.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

pub use host::{announce, levels_asked, load, now, report, route_asked, save, show_route};

/// The seed that the player has asked for, or else a fresh one.
pub fn seed() -> Result<u64, &'static str> {
    match host::seed_asked().as_deref().map(str::trim) {
        None | Some("") => Ok(host::fresh_seed()),
        Some(seed) => seed.parse().or(Err("A seed is a whole number from 0 to 2^64 - 1.")),
    }
}
