//! The standard game.
#![no_std]
#![no_main]

use tilefall::match3::{Match3, Setup};

#[cortex_m_rt::entry]
fn main() -> ! {
    tilefall_embedded::run(|| Match3::new(core::hint::black_box(Setup::standard())).ok())
}
