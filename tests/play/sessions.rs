//! Undo and redo.

use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{TestError, TestRunner};
use tilefall::event::{NoNote, Sink};
use tilefall::game::Recordable;
use tilefall::limits::MAX_MOVES;
use tilefall::play::{PlayError, Record, ReplayError, Session};
use tilefall::sokoban::{self, Cell, Sokoban};
use tilefall::{Direction, Event, Game, Grid, Pos, Status, testing};

use crate::{Stored, common, for_each_game};

pub fn corridor() -> Session<Sokoban> {
    Session::new(sokoban::Setup::from_cells(Grid::from_text("#@$ .#", Cell::from_symbol).unwrap()))
        .unwrap()
}

fn check_history<G: Stored>(records: impl Strategy<Value = Record<G>>) {
    proptest!(common::seeded(40), |(record in records, stops: [Index; 6])| {
        let mut session = Session::<G>::new(record.setup).unwrap();
        let (mut games, mut told) = (vec![session.game().clone()], Vec::new());
        for &mv in &record.moves {
            let mut events = Vec::new();
            session.play(mv, &mut events).unwrap();
            games.push(session.game().clone());
            told.push(events);
        }
        for (index, &mv) in record.moves.iter().enumerate().rev() {
            prop_assert_eq!(session.undo(), Some(mv));
            prop_assert_eq!(session.game(), &games[index]);
        }
        prop_assert_eq!(session.undo(), None);
        for (game, told) in games[1..].iter().zip(told) {
            let mut events = Vec::new();
            session.redo(&mut events);
            prop_assert_eq!((session.game(), events), (game, told));
        }
        prop_assert_eq!(session.redo(&mut ()), None);
        for stop in stops.map(|stop| stop.index(games.len())) {
            session.seek(stop);
            prop_assert_eq!((session.game(), session.played()), (&games[stop], &record.moves[..stop]));
        }
    });
}

#[test]
fn undo_redo_and_seek_bring_back_the_very_same_game() {
    for_each_game!(check_history, 50);
}

#[test]
fn a_new_move_forgets_the_undone_ones_and_a_refused_one_does_not() {
    let mut session = corridor();
    session.play(Direction::Right, &mut ()).unwrap();
    session.undo();
    assert_eq!((session.game().steps(), session.game().pushes()), (0, 0));
    assert!(matches!(session.play(Direction::Left, &mut ()), Err(PlayError::Refused(_))));
    assert_eq!(session.undone(), [Direction::Right]);

    session.seek(usize::MAX);
    session.play(Direction::Right, &mut ()).unwrap();
    session.undo();
    session.play(Direction::Left, &mut ()).unwrap();
    assert_eq!(
        (session.played(), session.undone()),
        (&[Direction::Right, Direction::Left][..], &[][..])
    );
    session.restart();
    assert_eq!((session.game(), session.undone().len()), (corridor().game(), 2));
}

/// A game whose state is a digest of its moves, and which counts how often any copy is played.
#[derive(Clone, Debug, PartialEq)]
struct Tape(u64, &'static Counter);

#[derive(Debug, Default)]
struct Counter(AtomicUsize);

impl PartialEq for Counter {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Game for Tape {
    type Move = u8;
    type Tile = ();
    type Note = NoNote;
    type Error = std::convert::Infallible;

    fn legal_moves(&self, out: &mut Vec<u8>) {
        *out = vec![0, 1];
    }

    fn play(&mut self, mv: u8, _: &mut (impl Sink<Event<()>> + ?Sized)) -> Result<(), Self::Error> {
        self.0 = self.0.wrapping_mul(31).wrapping_add(u64::from(mv) + 1);
        self.1.0.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> i64 {
        0
    }
}

impl Recordable for Tape {
    const NAME: &'static str = "tape";
    type Setup = ();
    type SetupError = std::convert::Infallible;

    fn start((): ()) -> Result<Self, Self::SetupError> {
        Ok(Self(0, Box::leak(Box::default())))
    }

    fn cell_count(&self) -> usize {
        1
    }
}

#[test]
fn an_undo_replays_no_more_than_the_way_gone_back() {
    let mut session = Session::<Tape>::new(()).unwrap();
    (0..100_000).for_each(|_| session.play(1, &mut ()).unwrap());
    let (plays, mut total) = (&session.game().1.0, 0);
    for gone_back in 1..=100_000 {
        plays.store(0, Ordering::Relaxed);
        session.undo();
        let replayed = plays.load(Ordering::Relaxed);
        assert!(replayed <= gone_back.max(15), "{replayed} after {gone_back}");
        total += replayed;
    }
    assert!(total < 20 * 100_000, "{total}");
}

#[test]
fn a_session_and_a_record_stop_at_the_limit_of_moves() {
    let mut record = Record::<Tape>::new((), vec![0; MAX_MOVES]);
    assert_eq!(record.replay().unwrap().play(0, &mut ()), Err(PlayError::TooManyMoves));
    record.moves.push(0);
    assert_eq!(record.replay().unwrap_err(), ReplayError::TooManyMoves);
}

#[test]
fn a_million_sokoban_moves_on_a_large_level_take_under_ten_megabytes() {
    let mut cells = Grid::filled(200, 200, Cell::Floor).unwrap();
    for (x, cell) in [(0, Cell::Player), (5, Cell::Box), (9, Cell::Goal)] {
        cells[Pos::new(x, 0)] = cell;
    }
    let memory = allocation_counter::measure(|| {
        let mut session = Session::<Sokoban>::new(sokoban::Setup::from_cells(cells)).unwrap();
        for direction in [Direction::Down, Direction::Up].into_iter().cycle().take(1_000_000) {
            session.play(direction, &mut ()).unwrap();
        }
        session.undo();
        assert_eq!(session.game().player(), Pos::new(0, 1));
    });
    assert!(memory.bytes_max < 10_000_000, "{memory:?}");
}

#[test]
fn the_generators_shrink_a_failure_to_its_core() {
    let mut runner = TestRunner::new(common::seeded(256));
    let has_no_seven = |grid: Grid<u8>| {
        if grid.iter().any(|&cell| cell >= 7) { Err(TestCaseError::fail("")) } else { Ok(()) }
    };
    let Err(TestError::Fail(_, grid)) =
        runner.run(&testing::grids(1..=9, 1..=9, 0..10_u8), has_no_seven)
    else {
        panic!()
    };
    assert_eq!((grid.height(), grid.iter().sum::<u8>()), (1, 7));

    let records =
        testing::records::<tilefall::diamond_dash::DiamondDash>(testing::diamond_dash_setups(), 40);
    let is_short = |record: Record<_>| {
        if record.moves.len() >= 3 { Err(TestCaseError::fail("")) } else { Ok(()) }
    };
    let Err(TestError::Fail(_, record)) =
        TestRunner::new(common::seeded(256)).run(&records, is_short)
    else {
        panic!()
    };
    assert_eq!((record.replay().unwrap().played().len(), record.setup.seed), (3, 0));
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn branches_never_see_a_copy_from_another_branch(turns in prop::collection::vec((0..90_usize, 0..120_usize, 0..2_u8), 1..12)) {
        let (mut session, mut moves) = (Session::<Tape>::new(()).unwrap(), Vec::new());
        for (back, onward, mv) in turns {
            moves.truncate(moves.len().saturating_sub(back));
            session.seek(moves.len());
            let mut plain = Tape::start(())?;
            moves.iter().try_for_each(|&mv| plain.play(mv, &mut ()))?;
            prop_assert_eq!(session.game(), &plain);
            moves.extend(vec![mv; onward]);
            (0..onward).try_for_each(|_| session.play(mv, &mut ()))?;
        }
    }
}
