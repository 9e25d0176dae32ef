//! The packed board is the ordinary game, move for move.

mod common;

use std::collections::BTreeMap;

use proptest::prelude::*;
use tilefall::region::Finder;
use tilefall::samegame::{Packed, Rules, SameGame, Scoring, Setup};
use tilefall::{Game, Pos, Rng};

/// The first cell in reading order of the group at `at`, which is how the ordinary game lists it.
fn listed_tap(game: &SameGame, at: Pos) -> Pos {
    game.preview(at, &mut Finder::new()).unwrap().group().positions().min().unwrap()
}

#[test]
fn a_game_that_does_not_fit_says_why() {
    for (setup, field, value) in [
        (Setup::random(17, 2, 3), "columns with tiles", 17),
        (Setup::random(2, 16, 3), "rows with tiles", 16),
        (Setup::random(15, 15, 8), "colours", 8),
        (Setup::standard().rules(Rules::default().min_group(3)), "min_group", 3),
    ] {
        let refusal = Packed::new(&SameGame::new(setup).unwrap()).unwrap_err();
        assert_eq!((refusal.field, refusal.value), (field, value));
    }
}

#[test]
fn every_group_is_equally_likely_whatever_its_size_and_shape() {
    let (mut rng, mut chi_squared, mut freedom) = (Rng::new(1), 0.0, 0.0);
    for seed in 0..30 {
        let game = SameGame::new(Setup::random(16, 15, 2 + seed as u8 % 4).seed(seed)).unwrap();
        let (packed, mut taps, mut counts) =
            (Packed::new(&game).unwrap(), Vec::new(), BTreeMap::new());
        packed.legal_moves(&mut taps);
        for _ in 0..taps.len() * 200 {
            *counts.entry({ packed }.play_random(&mut rng).unwrap()).or_insert(0.0) += 1.0;
        }
        taps.sort();
        assert!(counts.keys().eq(&taps));
        chi_squared +=
            counts.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum::<f64>();
        freedom += taps.len() as f64 - 1.0;
    }
    let deviations = (chi_squared - freedom) / (2.0 * freedom).sqrt();
    assert!(deviations.abs() < 4.0, "{deviations}");
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn it_plays_as_the_ordinary_game_does(
        (width, height) in prop_oneof![(2..=16_usize, 1..=15_usize), Just((16, 15))],
        colours in 1..=7_u8,
        (_, scoring) in prop::sample::select(Scoring::NAMED),
        seed: u64,
    ) {
        let setup = Setup::random(width, height, colours).rules(Rules::default().scoring(scoring));
        let mut game = SameGame::new(setup.seed(seed))?;
        let (mut packed, mut rng) = (Packed::new(&game)?, Rng::new(seed));
        let (mut listed, mut taps) = (Vec::new(), Vec::new());
        loop {
            prop_assert!(game.cells().enumerate().all(|(at, &cell)| packed.get(at) == cell));
            prop_assert_eq!((packed.score(), packed.status()), (game.score(), game.status()));
            prop_assert_eq!(Packed::new(&game)?.score(), game.score());
            prop_assert_eq!(packed.tiles_left(), game.cells().iter().flatten().count());
            game.legal_moves(&mut listed);
            packed.legal_moves(&mut taps);
            let mut groups: Vec<_> = taps.iter().map(|&at| listed_tap(&game, at)).collect();
            groups.sort();
            prop_assert_eq!(&groups, &listed);

            let stray = common::near(width, height, &mut rng);
            let verdict = game.play(stray, &mut ());
            prop_assert_eq!(packed.play(stray), verdict.clone());
            if verdict.is_err() {
                let Some(tap) = packed.play_random(&mut rng) else { break };
                game.play(tap, &mut ())?;
            }
        }
        prop_assert!(game.status().is_over());
    }
}
