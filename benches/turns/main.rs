//! Random turns, search moves and hints of the level games: `cargo bench --bench turns`.
//!
//! Each figure is the best of its laps. Dealing is never timed.

mod levels;

use std::hint::black_box;
use std::time::Instant;

use tilefall::bot::Search;
use tilefall::cascade::{Input, Puzzle, Setup};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Rng};

const LAPS: usize = 40;
/// Enough boards that the branch predictor cannot learn them.
const BOARDS: u64 = 200;
const SEARCH_WORK: u64 = 200;

fn deal<I: Input>(setup: &Setup) -> Vec<Puzzle<I>> {
    let start = |seed| Puzzle::new(setup.clone().seed(seed)).expect("the level is valid");
    (0..BOARDS).map(start).collect()
}

/// The microseconds for one of the things that `lap` does and counts, on what `prepare` gives.
fn best<T>(prepare: impl Fn() -> T, mut lap: impl FnMut(&mut T) -> u64) -> f64 {
    let laps = (0..LAPS).map(|_| {
        let mut state = prepare();
        let start = Instant::now();
        let count = lap(black_box(&mut state));
        start.elapsed().as_secs_f64() * 1e6 / count as f64
    });
    laps.fold(f64::MAX, f64::min)
}

fn turn<I: Input>(setup: &Setup) -> f64 {
    let mut moves = Vec::new();
    let play_all = |games: &mut Vec<Puzzle<I>>| {
        let (mut rng, mut turns) = (Rng::new(1), 0);
        for game in games {
            game.legal_moves(&mut moves);
            while let Some(&mv) = rng.choose(&moves) {
                game.play(mv, &mut ()).expect("a listed move is accepted");
                game.legal_moves(&mut moves);
                turns += 1;
            }
        }
        turns
    };
    best(|| deal(setup), play_all)
}

fn search_move<I: Input>(setup: &Setup) -> f64 {
    let games = deal::<I>(setup);
    let begin = || Vec::from_iter(games.iter().step_by(5).map(|game| Search::new(game, 1)));
    best(begin, |searches| {
        searches.iter_mut().for_each(|search| search.advance(SEARCH_WORK));
        searches.iter().filter(|search| !search.is_finished()).count() as u64 * SEARCH_WORK
    })
}

/// On each board, after each of its first ten moves.
fn hint<I: Input>(setup: &Setup) -> f64 {
    let mut games = Vec::new();
    for mut game in deal::<I>(setup) {
        for _ in 0..10 {
            game.play(game.hint().expect("it goes on"), &mut ()).expect("a hint is accepted");
            games.push(game.clone());
        }
    }
    best(|| &games, |games| games.iter().filter_map(|game| black_box(game.hint())).count() as u64)
}

fn main() {
    let turns = [turn::<SwapInput>, turn::<TapInput>, turn::<PathInput>];
    let searches = [search_move::<SwapInput>, search_move::<TapInput>, search_move::<PathInput>];
    let hints = [hint::<SwapInput>, hint::<TapInput>, hint::<PathInput>];
    println!("| Time for one | Match-3 | Collapse | Link |\n|---|---:|---:|---:|");
    for (name, timers, setup) in [
        ("Turn on a plain board", turns, Setup::standard()),
        ("Turn with jelly, covers and crates", turns, levels::obstacles()),
        ("Turn with five kinds of element", turns, levels::five_elements()),
        ("Turn with every feature but the finale", turns, levels::without_finale()),
        ("Turn with every feature", turns, levels::every_feature()),
        ("Move in a `Search`", searches, Setup::standard()),
        ("Hint", hints, Setup::standard()),
    ] {
        println!(
            "| {name} | {} |",
            timers.map(|time| format!("{:.2} µs", time(&setup))).join(" | ")
        );
    }
}
