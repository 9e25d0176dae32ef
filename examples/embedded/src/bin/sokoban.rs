//! A level of 8 by 6 cells.
#![no_std]
#![no_main]

use tilefall::Grid;
use tilefall::sokoban::{Cell, Setup, Sokoban};

const LEVEL: &str = "########\n#  .   #\n# $$ # #\n# @  . #\n#      #\n########";

#[cortex_m_rt::entry]
fn main() -> ! {
    let cells = || Grid::from_text(core::hint::black_box(LEVEL), Cell::from_symbol).ok();
    tilefall_embedded::run(|| Sokoban::new(Setup::from_cells(cells()?)).ok())
}
