//! Columns: drop three jewels, and lines of three pop, diagonals too.

use tilefall::event::{Cause, Event, Layer, Layout, NoNote, Placed, Sink, relay};
use tilefall::game::{RangeError, Score, laws};
use tilefall::region::{self, Token};
use tilefall::{Direction, Game, Grid, Neighbourhood, Pos, Rng, Status, View, pass};

const WILD: u8 = 9;
const JEWELS: [(u8, u32); 5] = [(0, 10), (1, 10), (2, 10), (3, 10), (WILD, 1)];

#[derive(Clone, Debug, PartialEq)]
struct Columns {
    well: Grid<Option<u8>>,
    next: [u8; 3],
    rng: Rng,
    score: Score,
}

fn draw(rng: &mut Rng) -> [u8; 3] {
    [(); 3].map(|()| rng.choose_weighted(&JEWELS, |&(_, weight)| weight).unwrap().0)
}

impl Columns {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let well = Grid::filled(6, 13, None).unwrap();
        Self { well, next: draw(&mut rng), rng, score: Score::default() }
    }

    fn pop_lines(&mut self, events: &mut (impl Sink<Event<u8>> + ?Sized)) -> bool {
        let token = |&cell: &Option<u8>| if cell == Some(WILD) { Token::Wild } else { cell.into() };
        let lines = region::lines(&self.well, Neighbourhood::Eight, 3, token);
        let cells: Vec<Pos> = lines.flat_map(|line| line.positions()).collect();
        for &at in &cells {
            if let Some(jewel) = self.well[at].take() {
                events.emit(Event::removed(Layer::TILE, at, jewel, Cause::Matched));
                self.score.add(10, Some(at), events);
            }
        }
        !cells.is_empty()
    }
}

impl Game for Columns {
    /// The column, and how often the jewels are cycled.
    type Move = (u8, u8);
    type Tile = u8;
    type Note = NoNote;
    type Error = RangeError;

    fn legal_moves(&self, out: &mut Vec<(u8, u8)>) {
        out.clear();
        out.extend((0..18).map(|n| (n / 3, n % 3)).filter(|_| !self.status().is_over()));
    }

    fn play(
        &mut self,
        (column, turns): (u8, u8),
        events: &mut (impl Sink<Event<u8>> + ?Sized),
    ) -> Result<(), RangeError> {
        if column >= 6 || self.status().is_over() {
            return Err(RangeError::new("column", column.into(), 0..=5));
        }
        self.next.rotate_right(usize::from(turns % 3));
        for (y, jewel) in (0..).zip(self.next) {
            let at = Pos::new(column.into(), y);
            self.well[at] = Some(jewel);
            events.emit(Event::spawned(Layer::TILE, at, at, jewel));
        }
        self.next = draw(&mut self.rng);
        loop {
            events.emit(Event::Step);
            let (well, role) = (&mut self.well, pass::loose_if_some);
            pass::gravity(well, Direction::Down, role, &mut relay(events, |cell| cell));
            events.emit(Event::Step);
            if !self.pop_lines(events) {
                return Ok(());
            }
        }
    }

    fn status(&self) -> Status {
        let is_full = self.well.row(2).unwrap().iter().any(Option::is_some);
        if is_full { Status::Lost } else { Status::Playing }
    }

    fn score(&self) -> i64 {
        self.score.get()
    }
}

impl View for Columns {
    fn layout(&self) -> Layout {
        Layout::from(&self.well)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<u8>> {
        self.well.enumerate().filter_map(|(at, &jewel)| Some(Placed::new(Layer::TILE, at, jewel?)))
    }
}

#[test]
fn columns_keeps_the_laws() {
    for seed in 0..20 {
        let stray = |_: &Columns, rng: &mut Rng| (rng.below(8) as u8, rng.below(5) as u8);
        let mut game = Columns::new(seed);
        laws::check_playout(&mut game, &mut Rng::new(seed), 2_000, stray).unwrap();
        assert_eq!(game.status(), Status::Lost);
    }
}

#[test]
fn a_diagonal_pops_through_a_wild_jewel() {
    let mut game = Columns::new(0);
    for (column, jewels) in [(0, [0, 1, 2]), (1, [3, WILD, 0]), (2, [2, 3, 1])] {
        game.next = jewels;
        game.play((column, 0), &mut ()).unwrap();
    }
    assert_eq!((game.score(), game.tiles().count()), (30, 6));
}
