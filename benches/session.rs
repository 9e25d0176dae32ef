//! The memory of a very long session, and the time of its undos: `cargo bench --bench session`.

use std::time::Instant;

use tilefall::play::Session;
use tilefall::sokoban::{Cell, Setup, Sokoban};
use tilefall::{Direction, Grid, Pos, Rng};

const MOVES: usize = 1_000_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cell = |at: Pos| match (at.x % 4, at.y % 4) {
        _ if at == Pos::new(100, 100) => Cell::Player,
        (1, 1) => Cell::Box,
        (3, 3) => Cell::Goal,
        _ => Cell::Floor,
    };
    let mut session = Session::<Sokoban>::new(Setup::from_cells(Grid::from_fn(200, 200, cell)?))?;
    let mut rng = Rng::new(1);
    let memory = allocation_counter::measure(|| {
        while session.played().len() < MOVES {
            // A blocked step is simply not taken.
            let _ = session.play(Direction::ALL[rng.below(4) as usize], &mut ());
        }
    });
    println!("{MOVES} moves on 200x200: {:.1} MB at the peak", memory.bytes_max as f64 / 1e6);

    let timed_undo = || {
        let start = Instant::now();
        session.undo().map(|_| start.elapsed())
    };
    let mut times: Vec<_> = std::iter::from_fn(timed_undo).collect();
    assert_eq!((times.len(), session.game().steps()), (MOVES, 0));
    times.sort();
    println!(
        "undoing them all, one by one: median {:.1?}, slowest {:.1?}",
        times[MOVES / 2],
        times[MOVES - 1]
    );
    Ok(())
}
