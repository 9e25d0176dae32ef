//! The exact solver, against a plain search and against other people's solutions.

use std::collections::HashSet;
use std::hash::Hash;

use proptest::prelude::*;
use tilefall::bot::{Answer, Exact};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Cell, Deadlocks, Setup, Sokoban};
use tilefall::{Game, Grid, Status, testing};

use crate::common;

/// Ring by ring.
pub fn fewest_moves<G: Game, K: Hash + Eq>(game: &G, key: impl Fn(&G) -> K) -> Option<usize> {
    let (mut ring, mut seen, mut moves) = (vec![game.clone()], HashSet::new(), Vec::new());
    for depth in 0.. {
        if ring.is_empty() || ring.iter().any(|game| game.status() == Status::Won) {
            return (!ring.is_empty()).then_some(depth);
        }
        for game in std::mem::take(&mut ring).into_iter().filter(|game| seen.insert(key(game))) {
            game.legal_moves(&mut moves);
            for &mv in &moves {
                ring.push(game.clone());
                ring.last_mut()?.play(mv, &mut ()).unwrap();
            }
        }
    }
    None
}

/// The length of the solution, which is replayed, or `None` if there is none.
fn solve<G: Game, K: Hash + Eq>(
    game: &G,
    mut solver: Exact<'_, G, K>,
    slice: u64,
) -> Option<usize> {
    while !solver.is_finished() {
        solver.advance(slice);
    }
    let mut game = game.clone();
    solver.best().into_iter().for_each(|mv| game.play(mv, &mut ()).unwrap());
    assert_ne!(solver.answer(), Answer::GaveUp);
    assert_eq!(game.status() == Status::Won, solver.answer() == Answer::Solved);
    (solver.answer() == Answer::Solved).then(|| solver.best().len())
}

fn cells(game: &Sokoban) -> Grid<Cell> {
    game.cells().clone()
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn sokoban_is_solved_in_the_fewest_steps(
        setup in testing::sokoban_setups().prop_filter("too large", |it| it.cells.len() <= 16),
        slice in 1..50_u64,
    ) {
        let game = Sokoban::new(setup)?;
        prop_assert_eq!(solve(&game, Exact::breadth_first(&game, cells), slice), fewest_moves(&game, cells));
    }

    /// The estimate is never too high, but jumps about, so that positions are reached again sooner.
    #[test]
    fn any_estimate_that_is_not_too_high_gives_the_fewest_moves(colours in 2..=3_u8, seed: u64) {
        let game = SameGame::new(samegame::Setup::random(4, 4, colours).seed(seed))?;
        let key = |game: &SameGame| game.cells().clone();
        let estimate = |game: &SameGame| {
            let is_told = game.cells().iter().flatten().count() % 2 == 0;
            fewest_moves(game, key).map(|moves| if is_told { moves as u32 } else { 0 })
        };
        prop_assert_eq!(solve(&game, Exact::a_star(&game, key, estimate), 7), fewest_moves(&game, key));
    }
}

#[test]
fn it_gives_up_at_its_limit_and_its_memory_stays_in_proportion() {
    let level = "@-------\n-$-$-$--\n--------\n-$-$----\n--------\n---.....";
    let game = Sokoban::new(Setup::from_cells(Grid::from_text(level, Cell::from_symbol).unwrap()))
        .unwrap();
    let memory = allocation_counter::measure(|| {
        let mut solver = Exact::breadth_first(&game, cells).with_position_limit(5_000);
        solver.advance(1_000);
        assert_eq!((solver.answer(), solver.best()), (Answer::Searching, vec![]));
        solver.advance(u64::MAX);
        assert_eq!((solver.answer(), solver.best()), (Answer::GaveUp, vec![]));
    });
    assert!(memory.bytes_max < 5_000 * 500, "{}", memory.bytes_max);
}

#[test]
#[ignore = "needs the public levels in TILEFALL_DATA"]
fn the_fewest_steps_agree_with_another_solvers() {
    let rows: Vec<_> =
        common::table("sokoban/optimal.tsv").into_iter().filter(|row| row[2] == "moves").collect();
    let levels = sokoban::read_levels(&common::data(&format!("sokoban/{}", rows[0][0]))).unwrap();
    assert_eq!(rows.len(), 99);
    for row in rows {
        let setup = levels[row[1].parse::<usize>().unwrap() - 1].as_ref().unwrap().setup();
        let game = Sokoban::new(setup.clone()).unwrap();
        let deadlocks = Deadlocks::new(&game);
        let estimate =
            |game: &Sokoban| deadlocks.find(game).is_none().then(|| game.boxes_off_goal() as u32);
        assert_eq!(
            solve(&game, Exact::a_star(&game, cells, estimate), 10_000),
            row[3].parse().ok(),
            "{row:?}"
        );
    }
}
