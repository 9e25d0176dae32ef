//! A bubble shooter, as in Puzzle Bobble: pop three or more of a colour, and clear the board.
//!
//! `cargo run --example bubble`

use std::error::Error;
use std::io;

use tilefall::bubble::{Bubble, Move, Setup};
use tilefall::{Game, Pos, Status, View};

/// A letter for each colour.
const LETTERS: [char; 3] = ['r', 'g', 'b'];

fn main() -> Result<(), Box<dyn Error>> {
    // 8 columns, 3 filled rows and 3 colours. A seed always deals the same bubbles.
    let mut game = Bubble::new(Setup::random(8, 3, 3).short_rows(true).seed(7))?;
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

fn play(game: &mut Bubble, text: &str) -> Result<(), Box<dyn Error>> {
    let mv: Move = text.parse()?;
    // To animate the move, pass a `Vec` in place of `()`, and read the events from it.
    game.play(mv, &mut ())?;
    Ok(())
}

fn show(game: &Bubble) {
    println!();
    let layout = game.layout();
    for y in layout.ceiling() as i32..layout.height() as i32 {
        // The cells are hexagons: odd rows lie half a cell to the right, and are one shorter.
        print!("{y:2} {}", if y % 2 == 1 { " " } else { "" });
        for at in (0..8).map(|x| Pos::new(x, y)).filter(|&at| layout.contains(at)) {
            print!(" {}", game.cells()[at].map_or('.', |colour| LETTERS[colour.index()]));
        }
        println!();
    }
    if let [loaded, next, ..] = game.queue() {
        println!("{:>12}   next: {}", LETTERS[loaded.index()], LETTERS[next.index()]);
    }
    println!("Score {}", game.score());
    match game.status() {
        Status::Playing => println!("Type an angle from -85 (left) to 85, such as -12.5, or swap"),
        Status::Won => println!("You won: the board is clear."),
        Status::Lost => println!("You lost: the bubbles reached the last row."),
    }
}
