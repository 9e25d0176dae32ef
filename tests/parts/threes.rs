//! Threes: tiles move one cell, 1 and 2 make 3, and the next tile follows a lane that moved.

use tilefall::event::{Event, Layer, Layout, NoNote, Placed, Sink, relay};
use tilefall::pass::{Merger, Reach, Shift, loose_if_some};
use tilefall::{Direction, Game, Grid, Rng, Status, View};

use crate::twenty48::{Stuck, any_way};
use crate::{playthrough, tiles_in};

const RULES: Merger<Option<u32>> = Merger::new(Reach::OneCell, None, loose_if_some, |&a, &b| {
    let sum = a? + b?;
    (sum == 3 || a == b && sum >= 6).then_some(Some(sum))
});

#[derive(Clone, Debug, PartialEq)]
struct Threes {
    cells: Grid<Option<u32>>,
    /// The tiles to come, the next one last.
    deck: Vec<u32>,
    rng: Rng,
}

impl Threes {
    fn new(seed: u64) -> Self {
        let cells = Grid::filled(4, 4, None).unwrap();
        let mut game = Self { cells, deck: Vec::new(), rng: Rng::new(seed) };
        for index in 0..9 {
            game.cells.as_mut_slice()[index] = Some(game.draw());
        }
        game.rng.shuffle(game.cells.as_mut_slice());
        game
    }

    fn draw(&mut self) -> u32 {
        if self.deck.is_empty() {
            self.deck = [1, 2, 3].repeat(4);
            self.rng.shuffle(&mut self.deck);
        }
        self.deck.pop().expect("the deck was just filled")
    }

    fn ways(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| RULES.can_slide(&self.cells, way))
    }
}

impl Game for Threes {
    type Move = Direction;
    type Tile = u32;
    type Note = NoNote;
    type Error = Stuck;

    fn legal_moves(&self, out: &mut Vec<Direction>) {
        *out = self.ways().collect();
    }

    fn play(
        &mut self,
        way: Direction,
        events: &mut (impl Sink<Event<u32>> + ?Sized),
    ) -> Result<(), Stuck> {
        let (before, mut entries) = (self.score(), Vec::new());
        let note_lane = |shift: Shift<_>| {
            if let Shift::Lane { entry, .. } = shift {
                entries.extend(entry);
            }
        };
        if RULES.slide(&mut self.cells, way, note_lane, &mut relay(events, |cell| cell)) == 0 {
            return Err(Stuck);
        }
        let (&at, tile) = (self.rng.choose(&entries).expect("a lane moved"), self.draw());
        self.cells[at] = Some(tile);
        events.emit(Event::spawned(Layer::TILE, at - way, at, tile));
        events.emit(Event::scored(self.score() - before, None));
        Ok(())
    }

    fn status(&self) -> Status {
        if self.ways().next().is_some() { Status::Playing } else { Status::Lost }
    }

    /// A 3 is worth 3, and each doubling triples that.
    fn score(&self) -> i64 {
        let doublings = self.tiles().filter_map(|placed| (placed.tile / 3).checked_ilog2());
        doublings.map(|count| 3_i64.pow(count + 1)).sum()
    }
}

impl View for Threes {
    fn layout(&self) -> Layout {
        Layout::from(&self.cells)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<u32>> {
        tiles_in(&self.cells)
    }
}

#[test]
fn whole_games_keep_the_laws_and_can_be_animated() {
    for seed in 0..6 {
        assert_eq!(playthrough::check(Threes::new(seed), any_way).tiles().count(), 16);
    }
}

#[test]
fn the_next_tile_comes_in_behind_a_lane_that_moved() {
    let cells =
        Grid::from_text("1136\n6213\n2231", |symbol| symbol.to_digit(10).map(Some)).unwrap();
    let mut game = Threes { cells, deck: vec![2], rng: Rng::new(0) };
    game.play(Direction::Left, &mut ()).unwrap();
    let numbers = Vec::from_iter(game.tiles().map(|placed| placed.tile));
    assert_eq!(numbers, [[1, 1, 3, 6], [6, 3, 3, 2], [2, 2, 3, 1]].concat());
    assert_eq!(game.score(), 4 * 3 + 2 * 9);
}
