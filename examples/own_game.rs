//! A game of your own: Lights Out. `docs/own-game.md` adds animation, undo, saves and bots.
//!
//! `cargo run --example own_game`

use std::error::Error;
use std::io;

use tilefall::event::{Event, Layer, NoNote, Sink};
use tilefall::{Game, Grid, Neighbourhood, Pos, Status};

#[derive(Clone)]
struct LightsOut(Grid<bool>);

impl Game for LightsOut {
    type Move = Pos;
    type Tile = bool;
    type Note = NoNote;
    type Error = io::Error;

    fn legal_moves(&self, out: &mut Vec<Pos>) {
        out.clear();
        out.extend(self.0.positions().filter(|_| !self.status().is_over()));
    }

    fn play(&mut self, at: Pos, events: &mut (impl Sink<Event<bool>> + ?Sized)) -> io::Result<()> {
        // A refused move must change nothing, so check first.
        if !self.0.contains(at) || self.status().is_over() {
            return Err(io::Error::other(format!("there is no light to press at {at}")));
        }
        for cell in self.0.neighbours(at, Neighbourhood::Four).chain([at]) {
            self.0[cell] = !self.0[cell];
            events.emit(Event::changed(Layer::TILE, cell, !self.0[cell], self.0[cell]));
        }
        Ok(())
    }

    fn status(&self) -> Status {
        if self.0.iter().any(|&is_on| is_on) { Status::Playing } else { Status::Won }
    }

    fn score(&self) -> i64 {
        self.0.iter().filter(|&&is_on| !is_on).count() as i64
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = LightsOut(Grid::from_text("**..\n*.*.\n.***\n..*.", |c| Some(c == '*'))?);
    let mut lines = io::stdin().lines();
    while !game.status().is_over() {
        println!("\n  0123");
        for (y, row) in game.0.to_text(|&is_on| if is_on { '*' } else { '.' }).lines().enumerate() {
            println!("{y} {row}");
        }
        println!("Turn off every *. A press also switches its neighbours. Type column,row");
        let Some(line) = lines.next() else { return Ok(()) };
        if let Err(reason) = play(&mut game, line?.trim()) {
            println!("Refused: {reason}");
        }
    }
    println!("You won: all {} lights are off.", game.score());
    Ok(())
}

fn play(game: &mut LightsOut, text: &str) -> Result<(), Box<dyn Error>> {
    Ok(game.play(text.parse()?, &mut ())?)
}
