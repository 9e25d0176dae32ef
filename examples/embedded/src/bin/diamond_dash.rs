//! The standard game.
#![no_std]
#![no_main]

use tilefall::diamond_dash::{DiamondDash, Setup};

#[cortex_m_rt::entry]
fn main() -> ! {
    tilefall_embedded::run(|| DiamondDash::new(core::hint::black_box(Setup::standard())).ok())
}
