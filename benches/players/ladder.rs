//! The expert against the search on the built-in levels, and how the time of a game grows with its board.

use std::time::{Duration, Instant};

use tilefall::Rng;
use tilefall::bot::{Bot, Difficulty, Tunable};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{self, Goal, Level};
use tilefall::collapse::Collapse;
use tilefall::link::Link;
use tilefall::match3::Match3;

use crate::Outcome;

/// The search is first timed with this much work, on this many seeds of each level.
const TRIAL_WORK: u64 = 200;
const TRIAL_SEEDS: u64 = 5;

fn read(name: &str) -> std::io::Result<Vec<u8>> {
    std::fs::read(format!("{}/../examples/levels/{name}", env!("CARGO_MANIFEST_DIR")))
}

fn built_in(game: &str) -> Result<Vec<cascade::Setup>, Box<dyn std::error::Error>> {
    let mut setups = Vec::new();
    for part in ["", "-campaign", "-elements"] {
        for level in cascade::read_levels(&read(&format!("{game}{part}.toml"))?)? {
            setups.push(level?.into());
        }
    }
    Ok(setups)
}

/// The games of all the levels together, and the time that they took.
fn play<G: Tunable>(
    levels: &[G::Setup],
    bot: Bot,
    seeds: u64,
) -> Result<(Difficulty, Duration), G::SetupError> {
    let started = Instant::now();
    let each = levels.iter().map(|setup| {
        Difficulty::measure(bot, 0..seeds, 1_000, |seed| {
            G::start(G::with_limit(setup, seed, G::limit(setup)))
        })
    });
    Ok((each.sum::<Result<_, _>>()?, started.elapsed()))
}

pub fn expert_and_search(seeds: u64) -> Outcome {
    println!("| Game | Expert | Search in the same time, or more |\n|---|---|---|");
    race::<Match3>(&built_in("match3")?, seeds)?;
    race::<Collapse>(&built_in("collapse")?, seeds)?;
    race::<Link>(&built_in("link")?, seeds)?;
    let levels =
        bubble::read_levels(&read("bubble.txt")?)?.into_iter().map(|it| Ok(it?.setup().clone()));
    race::<Bubble>(&levels.collect::<Result<Vec<_>, Box<dyn std::error::Error>>>()?, seeds)
}

fn race<G: Tunable>(levels: &[G::Setup], seeds: u64) -> Outcome {
    let a_move = |(games, time): &(Difficulty, Duration)| {
        time.as_secs_f64() / games.games() as f64 / games.moves().mean().unwrap_or(1.0)
    };
    let expert = play::<G>(levels, Bot::Expert, seeds)?;
    let trial = play::<G>(levels, Bot::Search(TRIAL_WORK), TRIAL_SEEDS)?;
    let (mut work, mut search) = (TRIAL_WORK, trial);
    // Its time is not quite in proportion to its work, so it may take several tries to give it enough.
    while search.0.games() < expert.0.games() || a_move(&search) < a_move(&expert) {
        work = (1.25 * work as f64 * a_move(&expert) / a_move(&search)) as u64;
        search = play::<G>(levels, Bot::Search(work), seeds)?;
    }
    let [expert, search] = [expert, search].map(|it| {
        let [low, high] = it.0.win_interval().map(|rate| 100.0 * rate);
        format!(
            "{:.1}% ({low:.1}–{high:.1}), {:.0} µs a move",
            100.0 * it.0.win_rate().unwrap_or(0.0),
            1e6 * a_move(&it)
        )
    });
    println!("| {} | {expert} | {search}, with {work} work |", G::NAME);
    Ok(())
}

pub fn growth() -> Outcome {
    println!("| Side | Match-3 | Collapse | Link |\n|---|---|---|---|");
    for side in [9, 28, 64, 128] {
        let level = Level::random(side, side, 5).moves(10).goals([Goal::Score(i64::MAX)]).into();
        let cells = side * side;
        let [swaps, taps, paths] = [per_cell::<Match3>, per_cell::<Collapse>, per_cell::<Link>]
            .map(|measure| measure(&level, cells));
        println!("| {side} | {} | {} | {} |", swaps?, taps?, paths?);
    }
    Ok(())
}

/// For one cell and one move, the nanoseconds that the casual bot takes to choose, and the game to play.
fn per_cell<G: Tunable>(setup: &G::Setup, cells: usize) -> Result<String, G::SetupError> {
    let (started, mut choosing, mut moves) = (Instant::now(), Duration::ZERO, 0);
    let timed = |game: &G, rng: &mut Rng| {
        let started = Instant::now();
        let mv = Bot::Casual.choose(game, rng);
        (choosing, moves) = (choosing + started.elapsed(), moves + 1);
        mv
    };
    let start = |seed| G::start(G::with_limit(setup, seed, G::limit(setup)));
    Difficulty::measure_with(timed, 0..(40_000 / cells) as u64, 1_000, start)?;
    let [choosing, playing] =
        [choosing, started.elapsed() - choosing].map(|it| it.as_nanos() / (moves * cells) as u128);
    Ok(format!("{choosing} + {playing}"))
}
