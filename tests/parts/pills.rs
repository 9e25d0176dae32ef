//! Dr. Mario: drop pills of two halves on viruses, and lines of four pop.

use tilefall::event::{Cause, Event, Layer, Layout, NoNote, Placed, Sink, relay};
use tilefall::game::{RangeError, Score, laws};
use tilefall::pass::{self, Role};
use tilefall::{Direction, Game, Grid, Neighbourhood, Pos, Rng, Status, View, region};

/// A colour, and the number of its pill. A virus has none.
type Cell = (u32, Option<u32>);

#[derive(Clone, Debug, PartialEq)]
struct Pills {
    bottle: Grid<Option<Cell>>,
    next: [u32; 2],
    dropped: u32,
    rng: Rng,
    score: Score,
}

impl Pills {
    fn new(viruses: &str, seed: u64) -> Self {
        let cell = |symbol: char| Some(symbol.to_digit(3).map(|colour| (colour, None)));
        let (bottle, rng) = (Grid::from_text(viruses, cell).unwrap(), Rng::new(seed));
        Self { bottle, next: [0, 1], dropped: 0, rng, score: Score::default() }
    }

    fn fall_and_pop(&mut self, events: &mut (impl Sink<Event<Cell>> + ?Sized)) -> bool {
        let role = |_, cell: &Option<Cell>| match cell {
            None => Role::Empty,
            Some((_, None)) => Role::Fixed,
            Some(_) => Role::Loose,
        };
        let pill = |cell: &Option<Cell>| cell.and_then(|(_, pill)| pill);
        let are_joined = |a: &_, b: &_, _| pill(a) == pill(b);
        events.emit(Event::Step);
        let (bottle, down) = (&mut self.bottle, Direction::Down);
        pass::gravity_with_pieces(bottle, down, role, are_joined, &mut relay(events, |cell| cell));
        events.emit(Event::Step);
        let colour = |cell: &Option<Cell>| cell.map(|(colour, _)| colour).into();
        let lines: Vec<_> = region::lines(bottle, Neighbourhood::Four, 4, colour).collect();
        for at in lines.iter().flat_map(|line| line.positions()) {
            let Some(cell) = bottle[at].take() else { continue };
            events.emit(Event::removed(Layer::TILE, at, cell, Cause::Matched));
            self.score.add(if cell.1.is_none() { 100 } else { 0 }, Some(at), events);
        }
        !lines.is_empty()
    }
}

impl Game for Pills {
    /// The column of the first half, and the side on which the second is.
    type Move = (u8, Direction);
    type Tile = Cell;
    type Note = NoNote;
    type Error = RangeError;

    fn legal_moves(&self, out: &mut Vec<Self::Move>) {
        out.clear();
        let all = (0..self.bottle.width() as u8).flat_map(|x| Direction::ALL.map(|side| (x, side)));
        out.extend(all.filter(|&mv| self.clone().play(mv, &mut ()).is_ok()));
    }

    fn play(
        &mut self,
        (column, side): Self::Move,
        events: &mut (impl Sink<Event<Cell>> + ?Sized),
    ) -> Result<(), RangeError> {
        let first = Pos::new(column.into(), (side == Direction::Up).into());
        let halves = [first, first + side];
        if self.status().is_over() || halves.iter().any(|&at| !self.bottle.contains(at)) {
            return Err(RangeError::new(
                "column",
                column.into(),
                0..=self.bottle.width() as u64 - 1,
            ));
        }
        for (at, colour) in halves.into_iter().zip(self.next) {
            self.bottle[at] = Some((colour, Some(self.dropped)));
            events.emit(Event::spawned(Layer::TILE, at, at, (colour, Some(self.dropped))));
        }
        (self.next, self.dropped) = ([(); 2].map(|()| self.rng.below(3)), self.dropped + 1);
        while self.fall_and_pop(events) {}
        Ok(())
    }

    fn status(&self) -> Status {
        match self.tiles().find(|placed| placed.at.y < 2 || placed.tile.1.is_none()) {
            None => Status::Won,
            Some(placed) if placed.at.y < 2 => Status::Lost,
            Some(_) => Status::Playing,
        }
    }

    fn score(&self) -> i64 {
        self.score.get()
    }
}

impl View for Pills {
    fn layout(&self) -> Layout {
        Layout::from(&self.bottle)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Cell>> {
        crate::tiles_in(&self.bottle)
    }
}

#[test]
fn pills_keep_the_laws() {
    let bottle = "......\n".repeat(8) + ".0..1.\n2.....\n...2.0\n.1....";
    for seed in 0..10 {
        let stray =
            |_: &Pills, rng: &mut Rng| (rng.below(8) as u8, Direction::ALL[rng.below(4) as usize]);
        let mut game = Pills::new(&bottle, seed);
        laws::check_playout(&mut game, &mut Rng::new(seed), 2_000, stray).unwrap();
        assert!(game.status().is_over());
    }
}

#[test]
fn a_pill_hangs_whole_until_one_half_pops() {
    let mut game = Pills::new(&("..\n".repeat(5) + "0.\n..\n.."), 0);
    let drop = |game: &mut Pills, colours| {
        game.next = colours;
        game.play((0, Direction::Right), &mut ()).unwrap();
        game.bottle.to_text(|cell| cell.map_or('.', |(colour, _)| (b'0' + colour as u8).into()))
    };
    drop(&mut game, [0, 1]);
    assert_eq!(drop(&mut game, [0, 2]), "..\n..\n..\n02\n01\n0.\n..\n..\n");
    assert_eq!(drop(&mut game, [0, 1]), "..\n..\n..\n..\n..\n.1\n.2\n.1\n");
    assert_eq!((game.status(), game.score()), (Status::Won, 100));
}
