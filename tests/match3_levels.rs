//! The built-in match-3 levels, and those in the manual.
#![cfg(feature = "serde")]

use std::cmp::Reverse;
use std::collections::HashSet;

use tilefall::bot::{Bot, Difficulty};
use tilefall::match3::{Goal, Level, Match3, Setup};
use tilefall::{Game, Status};

const BUILT_IN: &str = include_str!("../examples/levels/match3.toml");
const MANUAL: [&str; 2] =
    [include_str!("../docs/match3.md"), include_str!("../docs/match3-reference.md")];
/// How many games the search keeps after each move.
const BEAM: usize = 6;

/// A file of `[[level]]` tables, or of one level.
fn read(text: &str) -> Vec<Level> {
    let mut file: toml::Table = text.parse().unwrap();
    let levels = file.remove("level").unwrap_or_else(|| vec![file].into());
    levels.try_into().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// The sum of the goals' progress, in thousandths.
fn progress(game: &Match3) -> u64 {
    game.goals().map(|goal| goal.done * 1000 / goal.needed).sum()
}

/// Whether a beam search wins without boosters.
fn can_win(start: Match3) -> bool {
    let (mut beam, mut moves) = (vec![start], Vec::new());
    while !beam.is_empty() {
        let mut next = Vec::new();
        for game in &beam {
            game.legal_moves(&mut moves);
            for &mv in &moves {
                let mut after = game.clone();
                after.play(mv, &mut ()).unwrap();
                next.push(after);
            }
        }
        if next.iter().any(|game| game.status() == Status::Won) {
            return true;
        }
        next.sort_by_key(|game| Reverse((progress(game), game.score())));
        next.truncate(BEAM);
        beam = next;
    }
    false
}

fn assert_sound_and_won(level: &Level) {
    assert_eq!(level.check(), Ok(Vec::new()), "{level:#?}");
    assert!(level.moves.is_some() && !level.goals.is_empty(), "{level:#?}");
    for seed in 0..3 {
        let game = Match3::new(Setup::from(level.clone()).seed(seed)).unwrap();
        assert!(can_win(game), "{} with seed {seed}", level.title);
    }
}

#[test]
fn every_built_in_level_is_won_and_has_no_warning() {
    read(BUILT_IN).iter().for_each(assert_sound_and_won);
}

#[test]
fn the_ten_built_in_levels_have_their_own_titles_and_start_with_any_seed() {
    let levels = read(BUILT_IN);
    let titles: HashSet<_> = levels.iter().map(|level| &*level.title).collect();
    assert!(titles.len() == 10 && !titles.contains(""));
    for (level, seed) in levels.iter().flat_map(|level| (0..100).map(move |seed| (level, seed))) {
        assert!(Match3::new(Setup::from(level.clone()).seed(seed)).is_ok(), "{}", level.title);
    }
}

#[test]
fn the_built_in_levels_get_harder_for_a_greedy_bot() {
    let rate = |level: &Level| {
        let start = |seed| Match3::new(Setup::from(level.clone()).seed(seed));
        Difficulty::measure(Bot::Greedy, 0..60, 1_000, start).unwrap()
    };
    let ratings: Vec<_> = read(BUILT_IN).iter().map(rate).collect();
    for (index, later) in ratings.iter().enumerate() {
        for (distance, earlier) in (1..).zip(ratings[..index].iter().rev()) {
            // Near neighbours may change places by chance.
            let may_tie = distance < 4 && later.win_interval()[0] <= earlier.win_interval()[1];
            assert!(later.wins() < earlier.wins() || may_tie, "level {}", index + 1);
        }
    }
}

#[test]
fn every_level_in_the_manual_is_won_and_has_no_warning() {
    for page in MANUAL {
        let samples = page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap());
        let levels: Vec<_> = samples.flat_map(read).collect();
        assert!(!levels.is_empty());
        levels.iter().for_each(assert_sound_and_won);
    }
}

#[test]
fn the_search_does_not_win_a_level_that_is_out_of_reach() {
    let level = Level::random(6, 6, 5).moves(2).goals([Goal::Score(1_000_000)]);
    assert!(!can_win(Match3::new(Setup::from(level)).unwrap()));
}
