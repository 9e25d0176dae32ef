//! The expert against the search on the built-in levels, and how the time of each skill grows.

use std::time::{Duration, Instant};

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
    // A tenth more, so that an error of the timing favours the search.
    let work = (1.1 * TRIAL_WORK as f64 * a_move(&expert) / a_move(&trial)) as u64;
    let search = play::<G>(levels, Bot::Search(work), seeds)?;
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
    println!("| Side | Match-3: careless, casual, expert | Collapse | Link |\n|---|---|---|---|");
    for side in [9, 28, 64, 128] {
        let level = [Level::random(side, side, 5).moves(30).goals([Goal::Score(i64::MAX)]).into()];
        println!(
            "| {side} | {} | {} | {} |",
            per_cell::<Match3>(&level, side)?,
            per_cell::<Collapse>(&level, side)?,
            per_cell::<Link>(&level, side)?
        );
    }
    Ok(())
}

/// The nanoseconds of each skill for one cell and one move.
fn per_cell<G: Tunable>(level: &[G::Setup], side: usize) -> Result<String, G::SetupError> {
    let cells = (side * side) as u64;
    let each = Bot::SKILLS.into_iter().map(|bot| {
        let (games, time) = play::<G>(level, bot, (8_000 / cells).max(2))?;
        let moves = games.games() as f64 * games.moves().mean().unwrap_or(1.0);
        Ok(format!("{:.0}", 1e9 * time.as_secs_f64() / moves / cells as f64))
    });
    Ok(each.collect::<Result<Vec<_>, _>>()?.join(", "))
}
