//! The standard game.
#![no_std]
#![no_main]

use tilefall::bubble::{Bubble, Setup};

#[cortex_m_rt::entry]
fn main() -> ! {
    tilefall_embedded::run(|| Bubble::new(core::hint::black_box(Setup::standard())).ok())
}
