//! The games, and how a command gets from a game's name to its code.

pub mod app;
pub mod bubble;
mod built_in;
pub mod cascade;
pub mod collapse;
pub mod diamond_dash;
pub mod link;
pub mod match3;
pub mod samegame;
pub mod sokoban;

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Subcommand};
pub use tilefall_host::Kind;

use crate::Failure;
use app::App;
use cascade::app::LevelApp;

pub type Match3App = LevelApp<match3::Swapping>;
pub type CollapseApp = LevelApp<collapse::Tapping>;
pub type LinkApp = LevelApp<link::Linking>;

/// Reads a game's name in any spelling, and lets a shell complete it.
#[derive(Clone)]
pub struct KindParser;

impl TypedValueParser for KindParser {
    type Value = Kind;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        name: &OsStr,
    ) -> Result<Kind, clap::Error> {
        str::parse::<Kind>.parse_ref(command, arg, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Kind::ALL.into_iter().map(|kind| kind.name().into())))
    }
}

/// A command that works for every game, and takes some of the game's own arguments.
pub trait Task {
    type Args<A: App>: clap::Args;

    fn run<A: App>(args: Self::Args<A>) -> Result<(), Failure>;
}

// A task's arguments, after the name of a game.
#[derive(Subcommand)]
#[command(rename_all = "snake_case", subcommand_value_name = "GAME")]
#[command(subcommand_help_heading = "Games", disable_help_subcommand = true)]
pub enum ForGame<T: Task> {
    /// Match-3: swap neighbours to line up three, and meet each level's goals
    Match3(T::Args<Match3App>),
    /// Collapse: tap groups of one colour, and meet each level's goals
    Collapse(T::Args<CollapseApp>),
    /// Link: draw paths through tiles of one colour, and meet each level's goals
    Link(T::Args<LinkApp>),
    /// A bubble shooter: pop three or more of a colour, and clear the board
    Bubble(T::Args<bubble::BubbleApp>),
    /// SameGame: remove groups of one colour, and try to clear the board
    Samegame(T::Args<samegame::SameGameApp>),
    /// Diamond Dash: remove groups of three or more against the clock
    DiamondDash(T::Args<diamond_dash::DiamondDashApp>),
    /// Sokoban: push every box onto a goal
    Sokoban(T::Args<sokoban::SokobanApp>),
}

impl<T: Task> ForGame<T> {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Match3(args) => T::run(args),
            Self::Collapse(args) => T::run(args),
            Self::Link(args) => T::run(args),
            Self::Bubble(args) => T::run(args),
            Self::Samegame(args) => T::run(args),
            Self::DiamondDash(args) => T::run(args),
            Self::Sokoban(args) => T::run(args),
        }
    }
}

/// A seed that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
