//! Random turns, search playouts and hints of the level games, here and at an earlier commit.
//!
//! The contenders take turns, and each one's best lap counts. Dealing is never timed.

mod features;

use std::hint::black_box;
use std::time::{Duration, Instant};

const LAPS: usize = 40;
/// Enough boards that the branch predictor cannot learn them.
const BOARDS: u64 = 200;
const SEARCH_WORK: u64 = 200;

/// Gives its time, the moves that it played, and the sum of the scores.
type Lap = Box<dyn FnMut() -> (Duration, u64, i64)>;

/// Each crate has its own traits, so a function cannot serve both.
macro_rules! random_turns {
    ($krate:ident, $game:ty, $setup:expr) => {{
        use $krate::{Game, Rng};
        let deal =
            || Vec::from_iter((0..BOARDS).map(|seed| <$game>::new($setup.seed(seed)).unwrap()));
        let mut moves = Vec::new();
        Box::new(move || {
            let (mut games, mut rng, mut turns, start) =
                (deal(), Rng::new(1), 0_u64, Instant::now());
            for game in black_box(&mut games) {
                game.legal_moves(&mut moves);
                while let Some(&mv) = rng.choose(&moves) {
                    game.play(mv, &mut ()).expect("a listed move is accepted");
                    game.legal_moves(&mut moves);
                    turns += 1;
                }
            }
            (start.elapsed(), turns, games.iter().map(Game::score).sum::<i64>())
        }) as Lap
    }};
}

macro_rules! search {
    ($krate:ident) => {{
        use $krate::match3::{Match3, Setup};
        let games = Vec::from_iter(
            (0..BOARDS / 5).map(|seed| Match3::new(Setup::standard().seed(seed)).unwrap()),
        );
        Box::new(move || {
            let (mut searches, start) = (
                Vec::from_iter(games.iter().map(|game| $krate::bot::Search::new(game, 1))),
                Instant::now(),
            );
            black_box(&mut searches).iter_mut().for_each(|search| search.advance(SEARCH_WORK));
            let busy = searches.iter().filter(|search| !search.is_finished()).count();
            (start.elapsed(), busy as u64 * SEARCH_WORK, 0_i64)
        }) as Lap
    }};
}

/// A hint on each board, after each of its first ten moves.
macro_rules! hints {
    ($game:ty) => {{
        use tilefall::Game;
        let mut games = Vec::new();
        for seed in 0..BOARDS {
            let mut game = <$game>::new(tilefall::cascade::Setup::standard().seed(seed)).unwrap();
            for _ in 0..10 {
                game.play(game.hint().unwrap(), &mut ()).expect("a hint is accepted");
                games.push(game.clone());
            }
        }
        Box::new(move || {
            let start = Instant::now();
            games.iter().for_each(|game| _ = black_box(game.hint()));
            (start.elapsed(), games.len() as u64, 0_i64)
        }) as Lap
    }};
}

fn main() {
    use tilefall::cascade::{Puzzle, Setup};
    use tilefall::{collapse::Collapse, link::Link, match3::SwapInput};
    // Each with the row that it is compared to.
    let mut laps = [
        (
            "match-3 turn, earlier",
            None,
            random_turns!(earlier, earlier::match3::Match3, earlier::match3::Setup::standard()),
        ),
        (
            "match-3 turn",
            Some(0),
            random_turns!(tilefall, tilefall::match3::Match3, tilefall::match3::Setup::standard()),
        ),
        ("search move, earlier", None, search!(earlier)),
        ("search move", Some(2), search!(tilefall)),
        ("collapse turn", Some(1), random_turns!(tilefall, Collapse, Setup::standard())),
        ("link turn", Some(1), random_turns!(tilefall, Link, Setup::standard())),
        (
            "match-3, all features",
            Some(1),
            random_turns!(tilefall, Puzzle<SwapInput>, features::setup()),
        ),
        ("collapse, all features", Some(4), random_turns!(tilefall, Collapse, features::setup())),
        ("link, all features", Some(5), random_turns!(tilefall, Link, features::setup())),
        (
            "match-3, all but finale",
            Some(1),
            random_turns!(tilefall, Puzzle<SwapInput>, features::without_finale()),
        ),
        ("match-3 hint", None, hints!(Puzzle<SwapInput>)),
        ("collapse hint", None, hints!(Collapse)),
        ("link hint", None, hints!(Link)),
    ];
    let mut best = laps.each_ref().map(|_| (f64::MAX, 0));
    for _ in 0..LAPS {
        for ((.., lap), best) in laps.iter_mut().zip(&mut best) {
            let (time, moves, score) = lap();
            *best = (best.0.min(time.as_secs_f64() * 1e6 / moves as f64), score);
        }
    }
    assert_eq!(best[0].1, best[1].1, "both must play the same games");
    for ((name, other, _), (micros, _)) in laps.iter().zip(best) {
        let ratio = other.map(|row| format!("{:.2} of \"{}\"", micros / best[row].0, laps[row].0));
        println!("{name:24} {micros:6.2} us  {}", ratio.unwrap_or_default());
    }
}
