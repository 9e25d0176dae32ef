//! A game written through the public API keeps the laws, and each fault put into it is caught.

use std::sync::atomic::{AtomicI64, Ordering};

use tilefall::event::{Cause, Layer, Layout, NoNote, Placed, Sink, relay};
use tilefall::game::TapError;
use tilefall::game::laws::{self, Law};
use tilefall::{Direction, Event, Game, Grid, Pos, Rng, Status, View, pass};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    ChangesWhenRefusing,
    EmitsWhenRefusing,
    ListsARefusedMove,
    HidesAMove,
    ListsNothing,
    FallsUntold,
    NamesTheWrongTile,
    ScoresUntold,
    DependsOnTheOutside,
    DependsOnTheListener,
}

/// Take any tile for its number in points; the rest fall.
#[derive(Clone, Debug, PartialEq)]
struct Pluck {
    cells: Grid<Option<i64>>,
    score: i64,
    fault: Option<Fault>,
}

impl Pluck {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }
}

impl Game for Pluck {
    type Move = Pos;
    type Tile = i64;
    type Note = NoNote;
    type Error = TapError;

    fn legal_moves(&self, out: &mut Vec<Pos>) {
        out.clear();
        out.extend(self.tiles().map(|placed| placed.at));
        match self.fault {
            Some(Fault::ListsARefusedMove) => out.push(Pos::new(9, 9)),
            Some(Fault::HidesAMove) => out.truncate(1),
            Some(Fault::ListsNothing) => out.clear(),
            _ => {}
        }
    }

    fn play(
        &mut self,
        at: Pos,
        events: &mut (impl Sink<Event<i64>> + ?Sized),
    ) -> Result<(), TapError> {
        static OUTSIDE: AtomicI64 = AtomicI64::new(0);
        let Some(tile) = self.cells.get_mut(at).and_then(Option::take) else {
            self.score -= i64::from(self.has(Fault::ChangesWhenRefusing));
            if self.has(Fault::EmitsWhenRefusing) {
                events.emit(Event::Step);
            }
            return Err(TapError::GameOver);
        };
        let points = match self.fault {
            Some(Fault::DependsOnTheOutside) => OUTSIDE.fetch_add(1, Ordering::Relaxed),
            Some(Fault::DependsOnTheListener) => events.is_listening().into(),
            _ => tile,
        };
        self.score += points + i64::from(self.has(Fault::ScoresUntold));
        let tile = tile + i64::from(self.has(Fault::NamesTheWrongTile));
        events.emit(Event::Remove { layer: Layer::TILE, tile, at, cause: Cause::Collected });
        events.emit(Event::Points { points, at: Some(at) });
        if self.has(Fault::FallsUntold) {
            pass::gravity(&mut self.cells, Direction::Down, pass::loose_if_some, &mut ());
        }
        pass::gravity(
            &mut self.cells,
            Direction::Down,
            pass::loose_if_some,
            &mut relay(events, |cell| cell),
        );
        Ok(())
    }

    fn status(&self) -> Status {
        if self.tiles().next().is_some() { Status::Playing } else { Status::Won }
    }

    fn score(&self) -> i64 {
        self.score
    }
}

impl View for Pluck {
    fn layout(&self) -> Layout {
        Layout::from(&self.cells)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<i64>> {
        self.cells.enumerate().filter_map(|(at, &cell)| Some(Placed::new(Layer::TILE, at, cell?)))
    }
}

fn check(fault: Option<Fault>) -> Result<usize, Law> {
    let cells = Grid::from_fn(3, 4, |at| Some((at.x + 3 * at.y).into())).unwrap();
    let stray = |_: &Pluck, rng: &mut Rng| Pos::new(rng.below(4) as i32, rng.below(4) as i32);
    laws::check_playout(&mut Pluck { cells, score: 0, fault }, &mut Rng::new(0), 99, stray)
        .map_err(|violation| violation.law())
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(check(None), Ok(12));
}

#[test]
fn each_fault_is_caught_under_its_law() {
    for (fault, law) in [
        (Fault::ChangesWhenRefusing, Law::Refusal),
        (Fault::EmitsWhenRefusing, Law::Refusal),
        (Fault::ListsARefusedMove, Law::Listing),
        (Fault::HidesAMove, Law::Listing),
        (Fault::ListsNothing, Law::Listing),
        (Fault::FallsUntold, Law::Events),
        (Fault::NamesTheWrongTile, Law::Events),
        (Fault::ScoresUntold, Law::Events),
        (Fault::DependsOnTheOutside, Law::Determinism),
        (Fault::DependsOnTheListener, Law::Determinism),
    ] {
        assert_eq!(check(Some(fault)), Err(law), "{fault:?}");
    }
}
