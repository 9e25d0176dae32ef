//! `tilefall generate`: new levels.

mod campaign;

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::PathBuf;

use crate::games::Kind;
use crate::games::collapse::Tapping;
use crate::games::link::Linking;
use crate::games::match3::Swapping;
use crate::games::sokoban::generate::Wanted;
use crate::storage::out_file;
use crate::{Failure, output};
use campaign::Campaign;

#[derive(clap::Subcommand)]
#[command(rename_all = "snake_case", subcommand_value_name = "GAME")]
#[command(subcommand_help_heading = "Games", disable_help_subcommand = true)]
pub enum Game {
    /// A tuned campaign for match-3, which brings in one feature after another
    Match3(Campaign),
    /// A tuned campaign for collapse, which brings in one feature after another
    Collapse(Campaign),
    /// A tuned campaign for link, which brings in one feature after another
    Link(Campaign),
    /// A tuned campaign for the bubble shooter, which brings in one feature after another
    Bubble(Campaign),
    /// Sokoban levels with their solutions
    Sokoban {
        #[command(flatten)]
        order: Order,
        /// Which new levels [default: a fresh seed]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        wanted: Wanted,
    },
    #[command(hide = true)]
    Samegame(Ignored),
    #[command(hide = true)]
    DiamondDash(Ignored),
}

#[derive(clap::Args)]
pub struct Order {
    /// How many levels to make
    #[arg(long, value_name = "N", value_parser = super::from_one::<NonZeroU16>)]
    count: NonZeroU16,
    /// Where to write them [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

// Whatever follows a game that has no generator, the answer is the same.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Ignored {
    #[arg(allow_hyphen_values = true, hide = true)]
    rest: Vec<OsString>,
}

impl Game {
    pub fn run(self) -> Result<(), Failure> {
        let no_generator = |game, flag| {
            let play = format!("tilefall play {game} {flag}--seed N");
            Err(format!("{game} has no generator of levels; `{play}` deals a board from a seed")
                .into())
        };
        match self {
            Self::Match3(campaign) => campaign.levels::<Swapping>(Kind::Match3),
            Self::Collapse(campaign) => campaign.levels::<Tapping>(Kind::Collapse),
            Self::Link(campaign) => campaign.levels::<Linking>(Kind::Link),
            Self::Bubble(campaign) => campaign.bubble_levels(),
            Self::Sokoban { order, seed, wanted } => {
                order.check_plain_text()?;
                order.deliver(&wanted.make(order.count.get().into(), seed)?)
            }
            Self::Samegame(_) => no_generator("samegame", "--soluble "),
            Self::DiamondDash(_) => no_generator("diamond_dash", ""),
        }
    }
}

impl Order {
    /// Finding a fault at the end would waste all the work.
    fn check(&self) -> Result<(), Failure> {
        self.out.as_deref().map_or(Ok(()), out_file::check)
    }

    fn check_plain_text(&self) -> Result<(), Failure> {
        self.out.as_deref().map_or(Ok(()), out_file::check_plain_text).and(self.check())
    }

    fn deliver(&self, text: &str) -> Result<(), Failure> {
        match &self.out {
            Some(path) => out_file::write(path, text.as_bytes()),
            None => output::print(|out| out.write_all(text.as_bytes())),
        }
    }
}
