//! The names that each part of a level takes.
//!
//! They come from the library's own refusal of a name, so that no list here can fall behind it.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde_json::json;
use tilefall::cascade::{Boosters, Goal, Level, Rules, Scoring, Spawner};

use super::node::plain;

pub static LEVEL: LazyLock<Names> = LazyLock::new(Names::of::<Level>);
pub static RULES: LazyLock<Names> = LazyLock::new(Names::of::<Rules>);
pub static GOALS: LazyLock<Names> = LazyLock::new(Names::of::<Goal>);
/// The further tables whose fields are easily taken for the level's own.
static INNER: LazyLock<[(&str, Names); 4]> = LazyLock::new(|| {
    [
        ("`boosters`", Names::of::<Boosters>()),
        ("an entry of `spawners`", Names::of::<Spawner>()),
        ("an entry of `goals`", Names::of::<Goal>()),
        ("the rule `scoring`", Names::of::<Scoring>()),
    ]
});

pub struct Names(Vec<String>);

impl Names {
    fn of<T: DeserializeOwned>() -> Self {
        let refusal = serde_json::from_value::<T>(json!({ "?": null })).err();
        let message = refusal.expect("no name is a question mark").to_string();
        Self(message.split('`').skip(3).step_by(2).map(plain).collect())
    }

    /// Whether it has this name, in any spelling.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&plain(name))
    }
}

/// Where a field belongs that is neither the level's nor a rule.
pub fn home_of(name: &str) -> Option<&'static str> {
    INNER.iter().find(|(_, names)| names.has(name)).map(|(home, _)| *home)
}
