//! The bots against each other, on the same seeds.

use tilefall::bot::{Bot, Spread};
use tilefall::game::{Lookahead, Recordable};
use tilefall::{Rng, Status, bubble, diamond_dash, match3, samegame};

use crate::Outcome;
use crate::interval::wilson_interval;

const SEEDS: u64 = 200;

pub fn all(work: u64) -> Outcome {
    println!(
        "| Game | Search over greedy | Search over random | Greedy over random | Median score: search, greedy, random |"
    );
    println!("|---|---|---|---|---|");
    duel::<samegame::SameGame>(work, |seed| samegame::Setup::standard().seed(seed))?;
    duel::<diamond_dash::DiamondDash>(work, |seed| diamond_dash::Setup::standard().seed(seed))?;
    duel::<match3::Match3>(work, |seed| match3::Setup::standard().seed(seed))?;
    duel::<bubble::Bubble>(work, |seed| bubble::Setup::standard().seed(seed))
}

fn duel<G: Recordable + Lookahead>(work: u64, setup: impl Fn(u64) -> G::Setup) -> Outcome {
    let mut results = Vec::new();
    for seed in 0..SEEDS {
        let start = G::start(setup(seed))?;
        // A win beats any loss, and after that the score decides.
        results.push([Bot::Search(work), Bot::Greedy, Bot::Random].map(|bot| {
            let mut game = start.clone();
            bot.play_out(&mut game, &mut Rng::new(seed + SEEDS), 1_000);
            (game.status() == Status::Won, game.score())
        }));
    }
    let ahead = |a: usize, b: usize| {
        let wins = results.iter().filter(|ends| ends[a] > ends[b]).count() as u64;
        let [low, high] = wilson_interval(wins, SEEDS).map(|rate| 100.0 * rate);
        format!("{wins} ({low:.0}–{high:.0}%)")
    };
    let median = |bot: usize| {
        results.iter().map(|ends| ends[bot].1).collect::<Spread>().percentile(50).unwrap_or(0)
    };
    println!(
        "| {} | {} | {} | {} | {}, {}, {} |",
        G::NAME,
        ahead(0, 1),
        ahead(0, 2),
        ahead(1, 2),
        median(0),
        median(1),
        median(2)
    );
    Ok(())
}
