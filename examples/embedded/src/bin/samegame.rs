//! The standard game.
#![no_std]
#![no_main]

use tilefall::samegame::{SameGame, Setup};

#[cortex_m_rt::entry]
fn main() -> ! {
    tilefall_embedded::run(|| SameGame::new(core::hint::black_box(Setup::standard())).ok())
}
