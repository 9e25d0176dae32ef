//! Diamond Dash: remove groups against the clock, while new tiles fall in.
//!
//! `cargo run --example diamond_dash`

use std::error::Error;
use std::io;
use std::time::Instant;

use tilefall::diamond_dash::{DiamondDash, Move, Rules, Setup};
use tilefall::{Game, Lookahead};

/// A letter for each colour.
const LETTERS: [char; 4] = ['r', 'g', 'b', 'y'];

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::default().time_limit_ms(60_000).target(1_000);
    // 7 columns, 8 rows and 4 colours. A seed always deals the same tiles.
    let mut game = DiamondDash::new(Setup::random(7, 8, 4).rules(rules).seed(7))?;
    let start = Instant::now();
    show(&game);
    for line in io::stdin().lines() {
        match play(&mut game, line?.trim(), start) {
            Ok(()) => show(&game),
            Err(reason) => println!("Refused: {reason}"),
        }
        if game.status().is_over() {
            break;
        }
    }
    Ok(())
}

fn play(game: &mut DiamondDash, text: &str, start: Instant) -> Result<(), Box<dyn Error>> {
    // The library has no clock, so each move carries its time. A move after the limit ends the game.
    let ms = start.elapsed().as_millis().try_into()?;
    // To animate the move, pass a `Vec` in place of `()`, and read the events from it.
    game.play(Move::Tap { at: text.parse()?, ms }, &mut ())?;
    Ok(())
}

fn show(game: &DiamondDash) {
    println!("\n   0 1 2 3 4 5 6");
    for (y, row) in game.cells().rows().enumerate() {
        print!("{y} ");
        for cell in row {
            print!(" {}", cell.map_or('.', |colour| LETTERS[colour.index()]));
        }
        println!();
    }
    let seconds = game.remaining_ms().div_ceil(1000);
    println!("Score {} of {}, seconds left: {seconds}", game.score(), game.rules().target);
    if let Some(Move::Tap { at, .. }) = game.hint() {
        println!("Remove a group of three or more. Type column,row, such as {at}");
    } else if game.status().is_over() {
        println!("The game is over. You {}.", game.status());
    }
}
