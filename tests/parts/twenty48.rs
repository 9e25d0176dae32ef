//! 2048: all tiles slide as far as they can, equal ones add up, and a new one appears.

use tilefall::event::{Event, Layer, Layout, NoNote, Placed, Sink, relay};
use tilefall::game::Score;
use tilefall::pass::{Merger, Reach, Shift, loose_if_some};
use tilefall::{Direction, Game, Grid, Rng, Status, View};

use crate::{playthrough, tiles_in};

const RULES: Merger<Option<u32>> = Merger::new(Reach::AllTheWay, None, loose_if_some, |a, b| {
    (a == b).then(|| a.map(|number| 2 * number))
});

#[derive(Debug, thiserror::Error)]
#[error("the game is over, or nothing can slide that way")]
pub struct Stuck;

#[derive(Clone, Debug, PartialEq)]
struct Twenty48 {
    cells: Grid<Option<u32>>,
    rng: Rng,
    score: Score,
}

impl Twenty48 {
    fn new(seed: u64) -> Self {
        let (cells, rng) = (Grid::filled(4, 4, None).unwrap(), Rng::new(seed));
        let mut game = Self { cells, rng, score: Score::default() };
        (0..2).for_each(|_| game.add_tile(&mut ()));
        game
    }

    fn add_tile(&mut self, events: &mut (impl Sink<Event<u32>> + ?Sized)) {
        let free = Vec::from_iter(self.cells.positions().filter(|&at| self.cells[at].is_none()));
        let at = *self.rng.choose(&free).expect("a slide leaves a cell free");
        let tile = *self.cells[at].insert(if self.rng.below(10) == 0 { 4 } else { 2 });
        events.emit(Event::spawned(Layer::TILE, at, at, tile));
    }
}

impl Game for Twenty48 {
    type Move = Direction;
    type Tile = u32;
    type Note = NoNote;
    type Error = Stuck;

    fn legal_moves(&self, out: &mut Vec<Direction>) {
        *out = Direction::ALL.into();
        out.retain(|&way| !self.status().is_over() && RULES.can_slide(&self.cells, way));
    }

    fn play(
        &mut self,
        way: Direction,
        events: &mut (impl Sink<Event<u32>> + ?Sized),
    ) -> Result<(), Stuck> {
        let (is_over, mut points) = (self.status().is_over(), 0);
        let add_up = |shift: Shift<_>| {
            if let Shift::Merged { tile: &Some(number), .. } = shift {
                points += i64::from(number);
            }
        };
        if is_over || RULES.slide(&mut self.cells, way, add_up, &mut relay(events, |it| it)) == 0 {
            return Err(Stuck);
        }
        events.emit(Event::Step);
        self.score.add(points, None, events);
        self.add_tile(events);
        Ok(())
    }

    fn status(&self) -> Status {
        if self.cells.iter().any(|&cell| cell == Some(2048)) {
            Status::Won
        } else if Direction::ALL.into_iter().any(|way| RULES.can_slide(&self.cells, way)) {
            Status::Playing
        } else {
            Status::Lost
        }
    }

    fn score(&self) -> i64 {
        self.score.get()
    }
}

impl View for Twenty48 {
    fn layout(&self) -> Layout {
        Layout::from(&self.cells)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<u32>> {
        tiles_in(&self.cells)
    }
}

pub fn any_way<G>(_: &G, rng: &mut Rng) -> Direction {
    Direction::ALL[rng.below(4) as usize]
}

#[test]
fn whole_games_keep_the_laws_and_can_be_animated() {
    for seed in 0..4 {
        let end = playthrough::check(Twenty48::new(seed), any_way);
        assert_eq!((end.status(), end.tiles().count()), (Status::Lost, 16));
    }
}

#[test]
fn each_merge_scores_its_tile_and_2048_wins() {
    let cells = Grid::try_from([[1024, 0, 1024, 2], [4, 4, 4, 4]]).unwrap();
    let mut game = Twenty48 { cells: cells.map(|&it| (it > 0).then_some(it)), ..Twenty48::new(0) };
    game.play(Direction::Left, &mut ()).unwrap();
    assert_eq!((game.score(), game.status()), (2048 + 8 + 8, Status::Won));
    assert!(game.play(Direction::Right, &mut ()).is_err());
}
