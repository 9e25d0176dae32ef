//! Who played what, as a report states it.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::gear::Brought;
use crate::output::count;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Careless,
    Casual,
    Expert,
    Random,
    Greedy,
    Search,
    Hint,
}

/// It prints as a sentence.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub bot: Player,
    pub work: Option<u64>,
    pub seeds: Range<u64>,
    pub max_moves: usize,
    #[serde(default)]
    pub ladder: u64,
    #[serde(flatten)]
    pub brought: Brought,
    #[serde(skip)]
    pub is_tuning: bool,
}

impl Terms {
    /// The arguments that make `rate` play the same games, whatever their seeds.
    pub fn arguments(&self) -> String {
        let Self { bot, work, max_moves, brought: Brought { boosters, continues }, .. } = self;
        let stock = Vec::from_iter(boosters.iter().map(|(name, count)| format!("{name}={count}")));
        let arguments = [
            Some(format!("--bot {bot:?}").to_lowercase()),
            work.map(|work| format!("--work {work}")),
            (!stock.is_empty()).then(|| format!("--boosters {}", stock.join(","))),
            (*continues > 0).then(|| format!("--continues {continues}")),
            (*max_moves != super::survey::default_max_moves())
                .then(|| format!("--max-moves {max_moves}")),
        ];
        Vec::from_iter(arguments.into_iter().flatten()).join(" ")
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bot, work, seeds, max_moves, brought: Brought { boosters, continues }, .. } =
            self;
        let work = work.map(|work| format!("{work} work a move"));
        let stock = boosters.iter().map(|(name, count)| format!("{count} {name}"));
        let continues = (*continues > 0).then(|| count((*continues).into(), "continue"));
        let all = Vec::from_iter(work.into_iter().chain(stock).chain(continues));
        let with = if all.is_empty() { String::new() } else { format!(" with {}", all.join(", ")) };
        let (first, last) = (seeds.start, seeds.end - 1);
        let until = if self.is_tuning { "at most " } else { "" };
        write!(
            f,
            "{bot:?} bot{with}, seeds {first} to {until}{last}, at most {max_moves} moves a game."
        )
    }
}
