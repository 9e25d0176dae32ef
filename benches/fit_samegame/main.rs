//! Fits the weights of the SameGame solver, by self-play on generated boards. It takes minutes:
//!
//! `cargo bench --bench fit_samegame -- src/samegame/solver/weights.bin [GAMES]`

extern crate alloc;

use std::error::Error;

use tilefall::game;

/// The solver's parts are private, so they are compiled again here, at the paths they expect.
#[path = "../../src/samegame"]
mod samegame {
    #[allow(dead_code, reason = "the library uses the rest")]
    mod packed {
        mod bits;
        mod links;
        mod planes;
        pub(super) use bits::{LANE, MAX_WIDTH};
        pub(super) use links::{Group, Links};
        pub(super) use planes::{MAX_COLOURS, Planes};
    }
    pub mod solver {
        #[path = "../../../benches/fit_samegame/learn.rs"]
        pub mod learn;
        mod losses;
        mod network;
        mod node;
        mod patterns;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let Some(file) = words.first().filter(|file| file.ends_with(".bin")) else {
        eprintln!("fit_samegame: skipped; name the .bin file to write");
        return Ok(());
    };
    let games = words.get(1).map_or(Ok(320_000), |games| games.parse())?;
    let weights = samegame::solver::learn::fit(games);
    Ok(std::fs::write(file, *weights)?)
}
