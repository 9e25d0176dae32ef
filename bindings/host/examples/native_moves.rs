//! The time of a match-3 move in Rust, for a binding's benchmark to compare with.
//!
//! It reads saves, one a line, and prints the best nanoseconds for a move without events, and with.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::Instant;

use tilefall::Game;
use tilefall::match3::{Match3, Move};
use tilefall::play::Record;

const LAPS: usize = 15;

fn main() -> Result<(), Box<dyn Error>> {
    let mut records = Vec::<Record<Match3>>::new();
    for line in io::stdin().lines() {
        records.push(serde_json::from_str(&line?)?);
    }
    let mut events = Vec::new();
    let quiet = best_time(&records, |game, mv| game.play(mv, &mut ()).is_ok())?;
    let told = best_time(&records, |game, mv| {
        events.clear();
        game.play(mv, black_box(&mut events)).is_ok()
    })?;
    println!("{quiet} {told}");
    Ok(())
}

fn best_time(
    records: &[Record<Match3>],
    mut play: impl FnMut(&mut Match3, Move) -> bool,
) -> Result<f64, Box<dyn Error>> {
    let moves: usize = records.iter().map(|it| it.moves.len()).sum();
    let mut best = f64::INFINITY;
    for _ in 0..LAPS {
        let games = records.iter().map(|it| Match3::new(it.setup.clone()));
        let mut games = games.collect::<Result<Vec<_>, _>>()?;
        let start = Instant::now();
        for (game, record) in games.iter_mut().zip(records) {
            assert!(record.moves.iter().all(|&mv| play(game, mv)));
        }
        best = best.min(start.elapsed().as_nanos() as f64 / moves as f64);
    }
    Ok(best)
}
