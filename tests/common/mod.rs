//! What the integration tests share.
#![allow(dead_code, reason = "each test crate uses its own part")]

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use tilefall::pass::Role;
use tilefall::{Pos, Rng};

/// A fixed seed, so that a failure shows on every run. `PROPTEST_CASES` asks for a longer search,
/// and `PROPTEST_RNG_SEED` for another.
pub fn seeded(cases: u32) -> Config {
    let asked = |name| std::env::var(name).ok()?.parse::<u64>().ok();
    Config {
        cases: asked("PROPTEST_CASES").map_or(cases, |cases| cases as u32),
        rng_seed: RngSeed::Fixed(asked("PROPTEST_RNG_SEED").unwrap_or(0x711e_fa11)),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A file of public levels or solutions, from the folder that `TILEFALL_DATA` names.
pub fn data(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("TILEFALL_DATA").expect("TILEFALL_DATA names the data folder");
    let path = PathBuf::from(folder).join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The rows of a tab-separated data file, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(data(name)).expect("tables are UTF-8");
    let fields = |row: &str| row.split('\t').map(String::from).collect();
    text.lines().skip(1).map(fields).collect()
}

/// Turns `01/23` into two lines.
pub fn rows(drawing: &str) -> String {
    drawing.split('/').flat_map(|row| [row, "\n"]).collect()
}

/// In a drawing, `.` is empty, `#` fixed and `_` a hole.
pub fn role(_: Pos, cell: &char) -> Role {
    match cell {
        '.' => Role::Empty,
        '#' => Role::Fixed,
        '_' => Role::Hole,
        _ => Role::Loose,
    }
}

/// A position on a board of this size, or just outside it.
pub fn near(width: usize, height: usize, rng: &mut Rng) -> Pos {
    let mut along = |side: usize| rng.below(side as u32 + 2) as i32 - 1;
    Pos::new(along(width), along(height))
}

/// Turns each run of spaces that ends at a tab stop into a tab, as an editor does.
pub fn with_tabs(text: &str, tab_stop: usize) -> String {
    let mut tabbed = String::new();
    for line in text.lines() {
        for chunk in Vec::from_iter(line.chars()).chunks(tab_stop) {
            let spaces = chunk.iter().rev().take_while(|&&symbol| symbol == ' ').count();
            if chunk.len() == tab_stop && spaces > 1 {
                tabbed.extend(chunk[..tab_stop - spaces].iter().chain(&['\t']));
            } else {
                tabbed.extend(chunk);
            }
        }
        tabbed.push('\n');
    }
    tabbed
}
