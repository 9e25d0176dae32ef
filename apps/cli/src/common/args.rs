//! The command line that all the games share.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

/// The arguments of every game.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file of levels
    pub file: Option<PathBuf>,
    /// Which level of the file to take, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    pub level: NonZeroUsize,
    /// Print one line for each level of the file
    #[arg(long, conflicts_with = "moves")]
    pub list: bool,
    /// Fix the seed [default: a fresh one, or 0 with --moves or --auto]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play these moves without a terminal, and report
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Let a bot finish the game without a terminal, and report
    #[arg(long, conflicts_with = "list")]
    pub auto: bool,
    /// The time that --auto may take
    #[arg(long, value_name = "S", default_value = "5", requires = "auto", value_parser = seconds)]
    pub seconds: Duration,
    /// Write the game to this file at the end
    #[arg(long, value_name = "FILE", conflicts_with = "list")]
    pub save: Option<PathBuf>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "level", "list", "seed"])]
    pub load: Option<PathBuf>,
    /// Load the game however long that takes
    #[arg(long, requires = "load")]
    pub trust: bool,
    /// Your name in the high scores [default: your login name]
    #[arg(long)]
    pub name: Option<String>,
    /// Print the high scores
    #[arg(long, exclusive = true)]
    pub scores: bool,
}

impl Args {
    /// The name for the high scores.
    pub fn player(&self) -> String {
        let variable = |key| std::env::var(key).ok().filter(|name| !name.is_empty());
        let login = || ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(variable);
        self.name.clone().or_else(login).unwrap_or_else(|| "player".into())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 1000000")
}

/// A seed that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Columns and rows, written `15x10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| {
            Some(Self { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
        });
        size.ok_or("a size is a width and a height, such as 15x10")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
