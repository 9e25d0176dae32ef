//! Sokoban: push every box onto a goal.
//!
//! `cargo run --example sokoban`

use std::error::Error;
use std::io;

use tilefall::sokoban::{Cell, Deadlocks, Setup, Sokoban};
use tilefall::{Direction, Game, Grid};

/// A level in the usual XSB symbols.
const LEVEL: &str = "\
#######
#     #
# $$@ #
#  .. #
#######";

fn main() -> Result<(), Box<dyn Error>> {
    let cells = Grid::from_text(LEVEL, Cell::from_symbol)?;
    let mut game = Sokoban::new(Setup::from_cells(cells))?;
    show(&game);
    for line in io::stdin().lines() {
        match play(&mut game, line?.trim()) {
            Ok(()) => show(&game),
            Err(reason) => println!("Refused: {reason}"),
        }
        if game.status().is_over() {
            break;
        }
    }
    Ok(())
}

fn play(game: &mut Sokoban, text: &str) -> Result<(), Box<dyn Error>> {
    let direction: Direction = text.parse()?;
    // To animate the move, pass a `Vec` in place of `()`, and read the events from it.
    game.play(direction, &mut ())?;
    Ok(())
}

fn show(game: &Sokoban) {
    println!("\n   0123456");
    for (y, row) in game.to_string().lines().enumerate() {
        println!("{y}  {row}");
    }
    println!("Steps {}, pushes {}", game.steps(), game.pushes());
    if game.status().is_over() {
        println!("You won: every box is on a goal.");
    } else if let Some(deadlock) = Deadlocks::new(game).find(game) {
        // The rules never call a sokoban game lost, so it is up to us to tell the player.
        println!("You are stuck: {deadlock}. Press Ctrl-C to stop.");
    } else {
        println!("You are @. Push each box $ onto a goal (a dot). Type l, r, u or d");
    }
}
