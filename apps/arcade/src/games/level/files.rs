//! Where the levels come from: the built-in files, or one that the player gives.

use std::error::Error;
use std::sync::LazyLock;

use tilefall::cascade::{self, Setup};

use crate::platform;

/// The levels of the player's file, or why it cannot be read.
static OWN: LazyLock<Option<Result<Vec<Setup>, String>>> = LazyLock::new(|| {
    let levels = platform::levels_asked()?.map_err(Box::from).and_then(|bytes| read(&bytes));
    Some(levels.map_err(|fault| format!("Your levels cannot be read: {fault}")))
});

fn read(bytes: &[u8]) -> Result<Vec<Setup>, Box<dyn Error>> {
    cascade::read_levels(bytes)?.into_iter().map(|level| Ok(level?.into())).collect()
}

pub fn fault() -> Option<String> {
    OWN.as_ref()?.as_ref().err().cloned()
}

/// Each level with its name, under which its results are stored.
pub fn levels(built_in: &[&str]) -> Vec<(String, Setup)> {
    if let Some(Ok(own)) = &*OWN {
        // The number keeps their results apart, also from those of a built-in level of that title.
        let name = |index: usize, title: &str| format!("Yours {}: {title}", index + 1);
        let named = |(index, setup): (usize, &Setup)| {
            (name(index, &setup.level.title).trim_end_matches([':', ' ']).into(), setup.clone())
        };
        return own.iter().enumerate().map(named).collect();
    }
    let files = built_in.iter().map(|text| read(text.as_bytes()));
    let setups = files.flat_map(|file| file.expect("the built-in levels are sound"));
    setups.map(|setup| (setup.level.title.clone(), setup)).collect()
}
