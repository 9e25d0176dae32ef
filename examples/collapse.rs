//! Collapse, as in Toon Blast: tap groups of one colour.
//!
//! `cargo run --example collapse`

use std::error::Error;
use std::io;

use tilefall::Game;
use tilefall::cascade::{Goal, Level, Setup, Tile};
use tilefall::collapse::{Collapse, Move};

/// A letter for each colour.
const LETTERS: [char; 4] = ['r', 'g', 'b', 'y'];
/// The score that wins.
const TARGET: i64 = 600;

fn main() -> Result<(), Box<dyn Error>> {
    // 7 columns, 7 rows and 4 colours. A seed always deals the same tiles.
    let level = Level::random(7, 7, 4).moves(10).goals([Goal::Score(TARGET)]);
    let mut game = Collapse::new(Setup::from(level).seed(7))?;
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

fn play(game: &mut Collapse, text: &str) -> Result<(), Box<dyn Error>> {
    let mv: Move = text.parse()?;
    // To animate the move, pass a `Vec` in place of `()`, and read the events from it.
    game.play(mv, &mut ())?;
    Ok(())
}

fn show(game: &Collapse) {
    println!("\n   0 1 2 3 4 5 6");
    for (y, row) in game.cells().rows().enumerate() {
        print!("{y} ");
        for &cell in row {
            print!(" {}", symbol(cell));
        }
        println!();
    }
    println!("Score {} of {TARGET}, moves left: {}", game.score(), game.moves_left().unwrap_or(0));
    match game.hint() {
        Some(mv) => {
            println!("Tap a group of two or more, or a special. Type column,row, such as {mv}")
        }
        None => println!("You {}.", game.status()),
    }
}

/// A large group makes a special tile, which clears more. It shows as a capital, or as `@`.
fn symbol(cell: Option<Tile>) -> char {
    match cell {
        Some(Tile::Plain(colour)) => LETTERS[colour.index()],
        Some(Tile::Special(_, Some(colour))) => LETTERS[colour.index()].to_ascii_uppercase(),
        Some(Tile::Special(_, None)) => '@',
        _ => '.',
    }
}
