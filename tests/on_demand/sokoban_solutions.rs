use tilefall::sokoban::{
    self, Aim, Answer, Brief, Generator, Shortener, Sokoban, SolutionError, Solver, read_lurd,
};
use tilefall::{Direction, Game, Status};

use crate::common;

/// Sixteen boxes go through a door into a store that must be filled from the back.
const WAREHOUSE: &str = "
###################
#....#    #       #
#....  $  # $ $ $ #
#....  $ $   $  # #
#....# #  ## $ $  #
###### $ $ #   ## #
     # $ # $ $ #  #
     #  $    $  @ #
     #     #      #
     ##############";

fn game(text: &str) -> Sokoban {
    Sokoban::new(sokoban::parse_levels(text).unwrap().remove(0).unwrap().into()).unwrap()
}

/// The game after `moves`, which must win it.
#[track_caller]
pub fn replay(start: &Sokoban, moves: &[Direction]) -> Sokoban {
    let mut game = start.clone();
    moves.iter().for_each(|&step| game.play(step, &mut ()).unwrap());
    assert_eq!(game.status(), Status::Won);
    game
}

fn solve(game: &Sokoban, slice: u64) -> Vec<Direction> {
    let mut solver = Solver::new(game, Aim::Any);
    (0..30_000 / slice).for_each(|_| solver.advance(slice));
    assert_eq!(solver.answer(), Answer::Solved);
    solver.best()
}

fn shorten(game: &Sokoban, moves: &[Direction], slice: u64, slices: u64) -> Vec<Direction> {
    let mut shortener = Shortener::new(game, moves).unwrap();
    (0..slices).for_each(|_| shortener.advance(slice));
    replay(game, &shortener.best());
    shortener.best()
}

#[test]
fn a_full_size_level_is_solved_and_shortened_however_the_work_is_sliced() {
    let game = game(WAREHOUSE);
    let solution = solve(&game, 30_000);
    assert_eq!(solve(&game, 1), solution);
    let shorter = shorten(&game, &solution, 60_000, 1);
    assert!(shorter.len() < solution.len(), "{} {}", shorter.len(), solution.len());
    assert_eq!(shorten(&game, &solution, 3, 20_000), shorter);
}

#[test]
fn the_guided_search_keeps_to_the_memory_limit() {
    // Through a narrower door the store's last column cannot be filled, which takes long to prove.
    let game = game(&WAREHOUSE.replace("#....  $  #", "#....# $  #"));
    let memory = allocation_counter::measure(|| {
        let mut solver = Solver::new(&game, Aim::Any).with_memory_limit(2 << 20);
        solver.advance(u64::MAX);
        assert_eq!(solver.answer(), Answer::GaveUp);
    });
    assert!(memory.bytes_max < 2 << 20, "{memory:?}");
}

#[test]
fn generated_levels_are_solved_and_their_solutions_get_no_longer() {
    for seed in 0..6 {
        let brief = Brief::default().width(11).height(10).boxes(6).difficulty(1).seed(seed);
        let mut generator = Generator::new(brief).unwrap();
        while generator.best().is_none() {
            generator.advance(10_000);
        }
        let game = Sokoban::new(generator.best().unwrap().into()).unwrap();
        let solution = solve(&game, 1_000);
        assert!(shorten(&game, &solution, 10_000, 1).len() <= solution.len());
    }
}

#[test]
fn pushes_are_reordered_to_save_walking() {
    let game = game("#######\n#@$  .#\n# #####\n# $  .#\n#######");
    let to_and_fro = read_lurd("R lddR luurR llddrR lluurrR lllddrrR").unwrap();
    assert_eq!(shorten(&game, &to_and_fro, u64::MAX, 1), read_lurd("RRRlllddRRR").unwrap());
}

#[test]
fn a_detour_of_a_box_is_cut() {
    let game = game("#######\n#     #\n#     #\n#@$  .#\n#     #\n#######");
    let detour = read_lurd("drUluRRurDldR").unwrap();
    assert_eq!(shorten(&game, &detour, u64::MAX, 1), read_lurd("RRR").unwrap());
}

#[test]
fn moves_that_are_no_solution_are_refused() {
    let game = game("######\n#@$ .#\n######");
    let refusal = |moves| Shortener::new(&game, &read_lurd(moves).unwrap()).unwrap_err();
    assert_eq!(refusal("R"), SolutionError::Unsolved);
    assert!(matches!(refusal("Ru"), SolutionError::Illegal { number: 2, .. }));
    assert!(matches!(refusal("RRl"), SolutionError::Illegal { number: 3, .. }));
    let mut shortener = Shortener::new(&replay(&game, &[Direction::Right; 2]), &[]).unwrap();
    shortener.advance(1);
    assert!(shortener.is_finished() && shortener.best().is_empty());
}

#[test]
#[ignore = "needs the public levels in TILEFALL_DATA"]
fn twenty_of_sasquatch_are_solved_within_a_small_budget() {
    let levels = sokoban::read_levels(&common::data("sokoban/free/sasquatch.xsb")).unwrap();
    let solved = levels.into_iter().filter(|level| {
        let game = Sokoban::new(level.clone().unwrap().into()).unwrap();
        let mut solver = Solver::new(&game, Aim::Any);
        solver.advance(30_000);
        assert_ne!(solver.answer(), Answer::Unsolvable);
        solver.answer() == Answer::Solved && replay(&game, &solver.best()).pushes() > 0
    });
    assert!(solved.count() >= 20);
}
