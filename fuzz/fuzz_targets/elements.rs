//! Levels with random elements and reactions, in a game with a host that follows its events.
#![no_main]

use tilefall::cascade::Setup;
use tilefall::testing::level_from_bytes;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&seed, level)) = bytes.split_first() {
        tilefall_fuzz::play_level(&Setup::from(level_from_bytes(level)).seed(seed.into()));
    }
});
