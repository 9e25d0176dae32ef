//! Seeded games of collapse, link and the level features play as they did in release 0.2.
//!
//! A line of `pinned.txt` is a game, a setup from `setups.toml`, and a digest of the boards, scores
//! and move lists of its seeds. A line holds in every release.

mod games;
#[path = "../cascade/own/tin.rs"]
#[allow(dead_code, reason = "the level defines its blocker")]
mod tin;

use std::collections::BTreeSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use games::{Pinned, play_one};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tilefall::Rng;
use tilefall::bubble::Bubble;
use tilefall::cascade::Puzzle;
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::link::Link;
use tilefall::match3::SwapInput;
use tin::Tin;

/// In this setup the player runs out of moves with an `extra` at hand, which ended a game of 0.2.
const OF_EDITION_0_2: &str = "offers-and-grants";

const SEEDS: u64 = 8;
const MAX_TURNS: usize = 40;

/// What happened in all seeds of one setup.
#[derive(Default)]
struct Trace {
    game: &'static str,
    digest: FnvHasher,
    results: Vec<String>,
    moves: Vec<String>,
}

/// Returns `None` if the setup is refused.
fn trace<G: Pinned<Setup: DeserializeOwned>>(setup: &Value) -> Option<Trace> {
    let (mut trace, mut listed) = (Trace { game: G::NAME, ..Trace::default() }, Vec::new());
    for seed in 0..SEEDS {
        let mut setup = setup.clone();
        setup["seed"] = seed.into();
        let mut game = G::start(serde_json::from_value(setup).ok()?).ok()?;
        let mut rng = Rng::new(!seed);
        for _ in 0..MAX_TURNS {
            game.legal_moves(&mut listed);
            let list = Vec::from_iter(listed.iter().map(ToString::to_string)).join(" ");
            trace.digest.write(format!("{}\n{}\n{list}\n", game.state(), game.result()).as_bytes());
            trace.results.push(game.result());
            let Some(mv) = play_one(&mut game, &listed, &mut rng) else { break };
            trace.moves.push(mv.to_string());
        }
    }
    Some(trace)
}

type Tracer = fn(&Value) -> Option<Trace>;

/// Each setup, with its name and the games that play it.
fn setups() -> Vec<(String, Value, &'static [Tracer])> {
    let sections: [(&str, &[Tracer]); 4] = [
        ("cascade", &[trace::<Puzzle<SwapInput>>, trace::<Collapse>, trace::<Link>]),
        ("tin", &[trace::<Puzzle<SwapInput, Tin>>, trace::<Collapse<Tin>>, trace::<Link<Tin>>]),
        ("bubble", &[trace::<Bubble>]),
        ("diamond_dash", &[trace::<DiamondDash>]),
    ];
    let file: Value = toml::from_str(include_str!("setups.toml")).unwrap();
    let mut setups = Vec::new();
    for (section, games) in sections {
        let named = file[section].as_object().unwrap();
        for (name, mut setup) in named.clone() {
            if name == OF_EDITION_0_2 {
                setup["edition"] = "v0_2".into();
            }
            setups.push((name, setup, games));
        }
    }
    setups
}

/// Plays every setup, in each of its games.
fn traces() -> impl Iterator<Item = (String, Trace)> {
    setups().into_iter().flat_map(|(name, setup, games)| {
        games.iter().map(move |trace| {
            (name.clone(), trace(&setup).unwrap_or_else(|| panic!("{name} is refused")))
        })
    })
}

#[test]
fn seeded_games_play_as_pinned() {
    let line = |(name, trace): (String, Trace)| {
        format!("{} {name} {:016x}", trace.game, trace.digest.finish())
    };
    let found = BTreeSet::from_iter(traces().map(line));
    let pinned = BTreeSet::from_iter(include_str!("pinned.txt").lines().map(String::from));
    let changed = Vec::from_iter(pinned.difference(&found));
    assert!(changed.is_empty(), "these games have changed, which no release may do: {changed:#?}");
    let new = Vec::from_iter(found.difference(&pinned).cloned());
    assert!(new.is_empty(), "add these lines to pinned.txt:\n{}", new.join("\n"));
}

/// Every way to take one field, or one element of a list, out of `value`, with the path to it.
fn removals(value: &Value) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    for (key, field) in value.as_object().into_iter().flatten() {
        let mut without = value.clone();
        without.as_object_mut().unwrap().remove(key);
        found.push((format!("/{key}"), without));
        found.extend(removals_within(value, key, field));
    }
    for (index, element) in value.as_array().into_iter().flatten().enumerate() {
        let mut without = value.clone();
        without.as_array_mut().unwrap().remove(index);
        found.push((format!("/{index}"), without));
        found.extend(removals_within(value, &index.to_string(), element));
    }
    found
}

/// The removals from the `part` that `whole` has under `key`, each put back into `whole`.
fn removals_within(whole: &Value, key: &str, part: &Value) -> Vec<(String, Value)> {
    let put_back = |(path, smaller)| {
        let mut whole = whole.clone();
        *whole.pointer_mut(&format!("/{key}")).unwrap() = smaller;
        (format!("/{key}{path}"), whole)
    };
    removals(part).into_iter().map(put_back).collect()
}

/// A field that no game's result depends on would look pinned, and not be.
#[test]
fn every_field_of_a_pinned_setup_is_required_or_changes_a_result() {
    let mut idle = Vec::new();
    for (name, setup, games) in setups() {
        let results = |trace: &Tracer, setup: &Value| trace(setup).map(|trace| trace.results);
        let whole = Vec::from_iter(games.iter().map(|trace| results(trace, &setup)));
        for (path, smaller) in removals(&setup) {
            if games.iter().zip(&whole).all(|(trace, whole)| results(trace, &smaller) == *whole) {
                idle.push(format!("{name}{path}"));
            }
        }
    }
    // Every new game waits. The stored saves of 0.2 show what that field did.
    idle.retain(|path| !path.starts_with("waits/level/rules"));
    assert!(idle.is_empty(), "the games go the same way without {idle:#?}");
}

#[test]
fn each_level_game_is_pinned_with_every_kind_of_move_and_ending() {
    let wanted = "hammer:, shuffle, extra, fire:, grant:hammer, grant:shuffle, grant:extra, give-up, \
                  offer, stuck, won, out of moves, unplayable, countdown";
    let traces = Vec::from_iter(traces().map(|(_, trace)| trace));
    for game in ["match3", "collapse", "link"] {
        let of_game = traces.iter().filter(|trace| trace.game == game);
        let seen =
            Vec::from_iter(of_game.flat_map(|trace| trace.moves.iter().chain(&trace.results)));
        for word in wanted.split(", ") {
            assert!(seen.iter().any(|text| text.contains(word)), "{game} never has `{word}`");
        }
    }
}
