//! The built-in levels of match-3, collapse and link, and those in the manual.
#![cfg(feature = "serde")]

use std::cmp::Reverse;
use std::collections::HashSet;

use tilefall::bot::{Bot, Difficulty};
use tilefall::cascade::{Goal, Input, Level, Puzzle, Setup, SetupError};
use tilefall::game::Lookahead;
use tilefall::{Game, Rng, Status};

/// How many games the search keeps after each move.
const BEAM: usize = 6;

/// A file of `[[level]]` tables, or of one level.
fn read(text: &str) -> Vec<Level> {
    let mut file: toml::Table = text.parse().unwrap();
    let levels = file.remove("level").unwrap_or_else(|| vec![file].into());
    levels.try_into().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// Whether a beam search wins without boosters.
fn can_win<I: Input>(start: Puzzle<I>) -> bool {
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
        next.sort_by_cached_key(|game| Reverse(game.evaluate()));
        next.truncate(BEAM);
        beam = next;
    }
    false
}

fn start<I: Input>(level: &Level, seed: u64) -> Result<Puzzle<I>, SetupError> {
    Puzzle::new(Setup::from(level.clone()).seed(seed))
}

fn assert_sound_and_won<I: Input>(level: &Level) {
    assert_eq!(Puzzle::<I>::check(&level.clone().into()), Ok(Vec::new()), "{level:#?}");
    assert!(level.moves.is_some() && !level.goals.is_empty(), "{level:#?}");
    for seed in 0..3 {
        let game = start::<I>(level, seed).unwrap();
        assert!(can_win(game), "{} with seed {seed}", level.title);
    }
}

fn assert_titled_and_starting<I: Input>(levels: &[Level]) {
    let titles: HashSet<_> = levels.iter().map(|level| &*level.title).collect();
    assert!(titles.len() == levels.len() && !titles.contains(""));
    for (level, seed) in levels.iter().flat_map(|level| (0..100).map(move |seed| (level, seed))) {
        assert!(start::<I>(level, seed).is_ok(), "{}", level.title);
    }
}

fn assert_harder_and_harder<I: Input>(levels: &[Level]) {
    let rate = |level: &Level| {
        let start = |seed| start::<I>(level, seed);
        Difficulty::measure(Bot::Greedy, 0..60, 1_000, start).unwrap()
    };
    let ratings: Vec<_> = levels.iter().map(rate).collect();
    for (index, later) in ratings.iter().enumerate() {
        for (distance, earlier) in (1..).zip(ratings[..index].iter().rev()) {
            // Near neighbours may change places by chance.
            let may_tie = distance < 4 && later.win_interval()[0] <= earlier.win_interval()[1];
            assert!(later.wins() < earlier.wins() || may_tie, "level {}", index + 1);
        }
    }
}

/// The wins of a bot on the seeds from 0, which is the one that `--moves` and `--auto` start with.
fn wins<I: Input>(bot: Bot, level: &Level, seeds: u64) -> u64 {
    Difficulty::measure(bot, 0..seeds, 1_000, |seed| start::<I>(level, seed)).unwrap().wins()
}

fn assert_fair<I: Input>(level: &Level) {
    let [random, hint] = [Bot::Random, Bot::Hint].map(|bot| wins::<I>(bot, level, 100));
    assert!(random <= 50 && hint >= 45, "{}: random {random}%, hint {hint}%", level.title);
}

fn assert_sound_and_rising<I: Input>(levels: &[Level]) {
    let rate = |level: &Level| {
        assert_eq!(Puzzle::<I>::check(&level.clone().into()), Ok(Vec::new()), "{}", level.title);
        let wins = wins::<I>(Bot::Hint, level, 16);
        assert!(wins >= 3 && level.stars.len() == 3, "{}: {wins} of 16", level.title);
        wins
    };
    let rates: Vec<_> = levels.iter().map(rate).collect();
    let (earlier, later) = rates.split_at(rates.len() / 2);
    assert!(earlier.iter().sum::<u64>() > later.iter().sum(), "{rates:?}");
}

fn assert_same_lesson_with_any_seed<I: Input>(level: &Level) {
    let lesson = |seed| {
        let mut game = start::<I>(level, seed).unwrap();
        let moves = Bot::Hint.play_out(&mut game, &mut Rng::new(0), 2);
        (game.status(), moves, game.cells().clone())
    };
    assert_eq!(lesson(0).0, Status::Won);
    (1..20).for_each(|seed| assert_eq!(lesson(seed), lesson(0), "seed {seed}"));
}

fn assert_samples_sound_and_won<I: Input>(page: &str) {
    let samples = page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap());
    let levels: Vec<_> = samples.flat_map(read).collect();
    assert!(!levels.is_empty());
    levels.iter().for_each(assert_sound_and_won::<I>);
}

/// The tests of one game, given its way to play and its pages of the manual.
macro_rules! level_tests {
    ($game:ident, $input:ty, $($page:literal),+) => {
        mod $game {
            use super::*;

            const BUILT_IN: &str =
                include_str!(concat!("../examples/levels/", stringify!($game), ".toml"));
            const CAMPAIGN: &str =
                include_str!(concat!("../examples/levels/", stringify!($game), "-campaign.toml"));
            const ELEMENTS: &str =
                include_str!(concat!("../examples/levels/", stringify!($game), "-elements.toml"));

            /// The two files as the example joins them.
            fn all() -> Vec<Level> {
                read(&[BUILT_IN, CAMPAIGN].concat())
            }

            #[test]
            fn every_built_in_level_is_won_and_has_no_warning() {
                all().iter().for_each(assert_sound_and_won::<$input>);
            }

            #[test]
            fn the_search_bot_wins_every_built_in_level_with_seed_0() {
                for level in all() {
                    assert_eq!(wins::<$input>(Bot::Search(1_000), &level, 1), 1, "{}", level.title);
                }
            }

            #[test]
            fn the_campaign_opens_with_a_tutorial_that_two_hints_win_alike_with_any_seed() {
                assert_same_lesson_with_any_seed::<$input>(&read(CAMPAIGN)[0]);
            }

            #[test]
            fn after_the_tutorial_the_campaign_is_hard_by_chance_and_possible_by_hints() {
                read(CAMPAIGN)[1..].iter().for_each(assert_fair::<$input>);
            }

            #[test]
            fn the_built_in_levels_have_their_own_titles_and_start_with_any_seed() {
                assert_eq!(read(BUILT_IN).len(), 10);
                assert_titled_and_starting::<$input>(&all());
            }

            #[test]
            fn the_first_ten_levels_get_harder_for_a_greedy_bot() {
                assert_harder_and_harder::<$input>(&read(BUILT_IN));
            }

            #[test]
            fn the_ten_element_levels_have_their_own_titles_and_start_with_any_seed() {
                assert_eq!(read(ELEMENTS).len(), 10);
                assert_titled_and_starting::<$input>(&[all(), read(ELEMENTS)].concat());
            }

            #[test]
            fn the_element_levels_have_no_warning_and_hints_win_the_later_ones_less_often() {
                assert_sound_and_rising::<$input>(&read(ELEMENTS));
            }

            #[test]
            fn every_level_in_the_manual_is_won_and_has_no_warning() {
                $(assert_samples_sound_and_won::<$input>(include_str!($page));)+
            }

            #[test]
            fn the_search_does_not_win_a_level_that_is_out_of_reach() {
                let level = Level::random(6, 6, 5).moves(2).goals([Goal::Score(1_000_000)]);
                assert!(!can_win(start::<$input>(&level, 0).unwrap()));
            }
        }
    };
}

level_tests!(
    match3,
    tilefall::match3::SwapInput,
    "../docs/match3.md",
    "../docs/levels.md",
    "../docs/elements.md"
);
level_tests!(collapse, tilefall::collapse::TapInput, "../docs/collapse.md");
level_tests!(link, tilefall::link::PathInput, "../docs/link.md");

#[test]
fn hints_take_the_items_of_the_campaign_through_its_portals() {
    let levels = read(include_str!("../examples/levels/match3-campaign.toml"));
    let level = levels.iter().find(|level| level.title == "Through the Looking Glass").unwrap();
    let mut game = start::<tilefall::match3::SwapInput>(level, 7).unwrap();
    Bot::Hint.play_out(&mut game, &mut Rng::new(0), 1_000);
    assert_eq!(game.status(), Status::Won);
    assert!(wins::<tilefall::match3::SwapInput>(Bot::Hint, level, 100) >= 80);
}
