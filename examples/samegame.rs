//! SameGame: remove groups of one colour, and try to clear the board.
//!
//! `cargo run --example samegame`

use std::error::Error;
use std::io;

use tilefall::samegame::{SameGame, Setup};
use tilefall::{Game, Lookahead, Pos};

/// A letter for each colour.
const LETTERS: [char; 3] = ['r', 'g', 'b'];

fn main() -> Result<(), Box<dyn Error>> {
    // 8 columns, 6 rows and 3 colours. A seed always deals the same board.
    let mut game = SameGame::new(Setup::soluble(8, 6, 3).seed(7))?;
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

fn play(game: &mut SameGame, text: &str) -> Result<(), Box<dyn Error>> {
    let at: Pos = text.parse()?;
    // To animate the move, pass a `Vec` in place of `()`, and read the events from it.
    game.play(at, &mut ())?;
    Ok(())
}

fn show(game: &SameGame) {
    println!("\n   0 1 2 3 4 5 6 7");
    for (y, row) in game.cells().rows().enumerate() {
        print!("{y} ");
        for cell in row {
            print!(" {}", cell.map_or('.', |colour| LETTERS[colour.index()]));
        }
        println!();
    }
    println!("Score {}", game.score());
    match game.hint() {
        Some(at) => println!("Remove a group of two or more. Type column,row, such as {at}"),
        None => println!("No group is left. You {}.", game.status()),
    }
}
