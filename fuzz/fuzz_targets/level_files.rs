//! Files of match-3, collapse and link levels. Each gives a message with a line of the file, or a
//! game that keeps every promise.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use tilefall::Rng;
use tilefall::cascade::{FileLevel, LevelError, Setup, read_levels};
use tilefall::collapse::Collapse;
use tilefall::game::{Budget, Recordable, WorkError};
use tilefall::testing::level_from_bytes;
use tilefall_fuzz::storage::check_round_trip;
use tilefall_fuzz::{check_message, play_level};

/// The work that a start may take, and the largest board that is played.
const BUDGET: u64 = 20_000;
const MOST_CELLS: usize = 81;

fuzz_target!(|bytes: &[u8]| {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    for level in read_levels(bytes).map_err(check_message).into_iter().flatten().take(2) {
        if let Err(error) = level.and_then(|level| play(&level, bytes.len() as u64)) {
            assert!((1..=lines).contains(&error.line), "{error}");
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
});

// Changing bytes seldom makes a valid reaction, so now and then a fresh level takes the input's place.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = Rng::new(seed.into());
    match (rng.below(32) == 0).then(|| valid_file(&mut rng)) {
        Some(file) if file.len() <= max_size => {
            data[..file.len()].copy_from_slice(file.as_bytes());
            file.len()
        }
        _ => fuzzer_mutate(data, size, max_size),
    }
});

fn play(file: &FileLevel, seed: u64) -> Result<(), LevelError> {
    let mut setup = Setup::from(file.clone()).seed(seed);
    check_round_trip(&setup.level);
    match Collapse::start_within(setup.clone(), &mut Budget::new(BUDGET)) {
        Err(WorkError::Refused(error)) => return Err(file.locate(&error)),
        Ok(game) if game.cells().len() <= MOST_CELLS => {
            let rules = &mut setup.level.rules;
            (rules.max_waves, rules.max_deals) = (rules.max_waves.min(20), rules.max_deals.min(30));
            play_level(&setup);
        }
        _ => {}
    }
    Ok(())
}

fn valid_file(rng: &mut Rng) -> String {
    let level =
        level_from_bytes(&Vec::from_iter((0..rng.below(300)).map(|_| rng.below(256) as u8)));
    match rng.below(2) {
        0 => toml::to_string(&level).unwrap(),
        _ => serde_json::to_string(&level).unwrap(),
    }
}
