//! Plays a game on a Cortex-M0, and reports the most heap and stack that it took.
#![no_std]

extern crate alloc;

mod meters;

use alloc::vec::Vec;

use cortex_m_semihosting::{debug, hprintln};
use panic_semihosting as _;
use tilefall::{Game, Rng};

/// Plays up to 100 random moves of the game that `start` gives, and ends the program.
pub fn run<G: Game>(start: impl FnOnce() -> Option<G>) -> ! {
    let stack = meters::start();
    let score = play(start);
    hprintln!("{} {} {}", meters::heap_peak(), stack.peak(), score.unwrap_or(0));
    debug::exit(if score.is_some() { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    loop {
        cortex_m::asm::wfi();
    }
}

#[inline(never)]
fn play<G: Game>(start: impl FnOnce() -> Option<G>) -> Option<i64> {
    let (mut game, mut rng, mut moves) = (start()?, Rng::new(1), Vec::new());
    for _ in 0..100 {
        game.legal_moves(&mut moves);
        let Some(&mv) = rng.choose(&moves) else { break };
        // A closure takes each event as it comes, so none is stored.
        game.play(mv, &mut |event| drop(core::hint::black_box(event))).ok()?;
    }
    Some(game.score())
}
