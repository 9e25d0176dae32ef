//! Random reactions in random games, under each way to play. It is a program of its own, so that a
//! long run need not wait for all other tests of elements to be optimised.

#[path = "cascade/at_rest.rs"]
mod at_rest;
mod common;
mod random_play;

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};
use tilefall::cascade::Setup;
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::testing;

use crate::common::seeded;
use crate::random_play::{Saved, play_out};

/// `PROPTEST_CASES` asks for more games, and `PROPTEST_RNG_SEED` for others.
fn check<I: Saved>() {
    let (moves, mut config) = (Cell::new(0), seeded(150));
    config.max_shrink_iters = 3_000;
    let outcome =
        TestRunner::new(config).run(&(testing::levels(), any::<u64>()), |(level, seed)| {
            moves.set(moves.get() + play_out::<I>(&Setup::from(level).seed(seed)));
            Ok(())
        });
    println!("{}: {} moves", I::NAME, moves.get());
    if let Err(TestError::Fail(why, (level, seed))) = &outcome {
        panic!("{why}\nwith seed {seed} in {}", serde_json::to_string(level).unwrap());
    }
    outcome.unwrap();
}

#[test]
fn games_of_match3_keep_every_promise() {
    check::<SwapInput>();
}

#[test]
fn games_of_collapse_keep_every_promise() {
    check::<TapInput>();
}

#[test]
fn games_of_link_keep_every_promise() {
    check::<PathInput>();
}
