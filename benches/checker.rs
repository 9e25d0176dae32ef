//! How often the level check agrees with bots that have far more time than it has.
//!
//! `cargo bench --bench checker -- [LEVELS] [FIRST_SEED]` prints a line for each level, and then the
//! totals. The levels are the wild ones of `testing`, and take turns among the three games.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use tilefall::bot::{Bot, Difficulty};
use tilefall::cascade::{Input, Level, Puzzle, Setup, Warning};
use tilefall::{Rng, collapse, link, match3, testing};

const GAMES: u64 = 200;
/// A level with a proof is only played to catch a false one, and would else take most of the time.
const GAMES_AFTER_PROOF: u64 = 6;
/// Far from the seeds that the check plays.
const FIRST_GAME: u64 = 1 << 32;
/// For a level whose limit is missing or huge.
const MOST_MOVES: usize = 1_000;

struct Verdict {
    bots: &'static str,
    check: &'static str,
    time: Duration,
}

fn wild_level(seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    let length = 16 * (1 + rng.below(49));
    testing::level_from_bytes(&Vec::from_iter((0..length).map(|_| rng.below(256) as u8)))
}

/// It stops at the first win. Without goals a level is won by lasting, so to last is enough.
fn is_won<I: Input>(level: &Level, games: u64) -> bool {
    let start = |seed| Puzzle::<I>::new(Setup::from(level.clone()).seed(seed));
    let bots = [Bot::Hint, Bot::Greedy, Bot::Random].into_iter().cycle();
    (FIRST_GAME..FIRST_GAME + games).zip(bots).any(|(seed, bot)| {
        Difficulty::measure(bot, [seed], MOST_MOVES, start).is_ok_and(|found| {
            found.wins() > 0
                || found.unfinished() > 0 && level.goals.is_empty() && level.moves.is_some()
        })
    })
}

fn sort(warnings: &[Warning]) -> &'static str {
    let doubts = |it: &Warning| matches!(it, Warning::NotReached { .. } | Warning::NotWon { .. });
    match warnings {
        all if all.iter().any(Warning::cannot_be_won) => "proof",
        all if all.iter().any(doubts) => "evidence",
        [] => "no warning",
        _ => "only other warnings",
    }
}

/// `None` if the level has no start in this game.
fn judge<I: Input>(level: Level) -> Option<Verdict> {
    let clock = Instant::now();
    let check = sort(&Puzzle::<I>::check(&level.clone().into()).ok()?);
    let time = clock.elapsed();
    let games = if check == "proof" { GAMES_AFTER_PROOF } else { GAMES };
    let longer = level.moves.filter(|&moves| (moves as usize) < MOST_MOVES).map(|moves| 10 * moves);
    let bots = match longer {
        _ if is_won::<I>(&level, games) => "won as it is",
        Some(moves) if is_won::<I>(&level.clone().moves(moves), games) => {
            "won with ten times the moves"
        }
        _ => "never won",
    };
    Some(Verdict { bots, check: blame_boosters::<I>(level, bots, check), time })
}

/// The check's player spends what the level gives, and the bots do not.
fn blame_boosters<I: Input>(level: Level, bots: &str, check: &'static str) -> &'static str {
    let is_doubted = |check| matches!(check, "proof" | "evidence");
    if bots != "never won" || is_doubted(check) {
        return check;
    }
    let bare = level.boosters(Default::default()).grants(Default::default()).offers(0);
    match (Puzzle::<I>::check(&bare.into()).is_ok_and(|it| is_doubted(sort(&it))), check) {
        (false, _) => check,
        (true, "no warning") => "no warning, for its boosters",
        (true, _) => "only other warnings, for its boosters",
    }
}

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let (levels, first) = (numbers.next().unwrap_or(2_000), numbers.next().unwrap_or(0));
    let games = [judge::<match3::SwapInput>, judge::<collapse::TapInput>, judge::<link::PathInput>];
    let verdicts =
        (first..).filter_map(|seed| Some((seed, games[seed as usize % 3](wild_level(seed))?)));

    let (mut totals, mut times) = (BTreeMap::<_, u32>::new(), Vec::new());
    for (seed, Verdict { bots, check, time }) in verdicts.take(levels as usize) {
        println!("{seed}\t{bots}\t{check}");
        *totals.entry((bots, check)).or_default() += 1;
        times.push(time);
    }
    totals.iter().for_each(|((bots, check), count)| println!("{count:5}  {bots}: {check}"));
    times.sort_unstable();
    if let Some(longest) = times.last() {
        let median = times[times.len() / 2];
        println!("a check takes {median:.1?} at the median, and up to {longest:.1?}");
    }
}
