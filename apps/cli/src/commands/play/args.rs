//! The arguments of `play` that all the games share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::commands::from_one;

#[derive(clap::Args)]
pub struct Shared {
    /// Files of levels, or folders of them
    #[arg(id = "file", value_name = "FILE", conflicts_with = "deal")]
    pub files: Vec<PathBuf>,
    /// Which level to take, counted from 1 through all the files [default: 1]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroUsize>)]
    pub level: Option<NonZeroUsize>,
    /// Print a line for each level, as the command `check` does
    #[arg(long, conflicts_with_all = ["moves", "deal"])]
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "level", "list", "seed", "rules", "deal"])]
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

impl Shared {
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
