//! A mechanic of your own, here in collapse. The same type works in match-3 and link.
//!
//! `cargo run --example mechanic`

use std::error::Error;
use std::io;

use tilefall::cascade::{Edit, Goal, Level, Mechanic, Setup};
use tilefall::collapse::Collapse;
use tilefall::{Game, Pos};

/// A letter for each colour.
const LETTERS: [char; 4] = ['r', 'g', 'b', 'y'];

/// After each move, the wind blows one row a cell to the right. Then it turns to the next row.
#[derive(Clone, Debug, PartialEq)]
struct Wind {
    row: i32,
}

// Every method of `Mechanic` has a default. `Edit` emits the events for what you change.
impl Mechanic for Wind {
    fn after_move(&mut self, board: &mut Edit) {
        let row: Vec<Pos> = board.cells().positions().filter(|at| at.y == self.row).collect();
        _ = board.rotate(&row);
        self.row = (self.row + 1) % board.cells().height() as i32;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let level = Level::random(7, 5, 4).moves(10).goals([Goal::Score(500)]);
    let mut game = Collapse::new(Setup::from(level).seed(7).mechanic(Wind { row: 0 }))?;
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

fn play(game: &mut Collapse<Wind>, text: &str) -> Result<(), Box<dyn Error>> {
    Ok(game.play(text.parse()?, &mut ())?)
}

fn show(game: &Collapse<Wind>) {
    println!("\n   0 1 2 3 4 5 6");
    for (y, row) in (0..).zip(game.cells().rows()) {
        print!("{y} ");
        for cell in row {
            // A large group leaves a special tile, which has no colour.
            let colour = cell.and_then(|tile| tile.colour());
            print!(" {}", colour.map_or('@', |colour| LETTERS[colour.index()]));
        }
        println!("{}", if y == game.mechanic().row { "  > the wind blows here next" } else { "" });
    }
    println!("Score {} of 500, moves left: {}", game.score(), game.moves_left().unwrap_or(0));
    match game.hint() {
        Some(mv) => println!("Tap a group of two or more, or @. Type column,row, such as {mv}"),
        None => println!("You {}.", game.status()),
    }
}
