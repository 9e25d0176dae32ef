//! The command line.

mod check;
mod fill;
mod generate;
mod play;
mod rate;
mod tune;
mod verify;

use std::env;
use std::ffi::OsString;
use std::num::{IntErrorKind, ParseIntError};
use std::process::ExitCode;
use std::str::FromStr;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::games::{ForGame, Kind};
use crate::{Failure, output};

/// The commands that are followed by the name of a game.
const TAKE_A_GAME: [&str; 6] = ["play", "check", "rate", "tune", "generate", "verify"];

const EXAMPLES: &str = "\
Games: match3, collapse, link, bubble, samegame, diamond_dash, sokoban

Examples:
  tilefall play match3
  tilefall generate match3 --count 3 --out new.toml
  tilefall check match3 new.toml
  tilefall rate match3 new.toml --html report.html
  tilefall tune match3 new.toml --rate 0.6 --out tuned.toml";

/// Play tile puzzle games in a terminal, and check, rate, tune and generate their levels
#[derive(Parser)]
#[command(name = "tilefall", version, after_help = EXAMPLES)]
enum Command {
    /// Play a game in the terminal, or play given moves and print the board
    #[command(subcommand)]
    Play(ForGame<play::Play>),
    /// Print a line for each level, and fail if any has an error or a warning
    #[command(subcommand)]
    Check(ForGame<check::Check>),
    /// Let bots playtest levels, and report what to change
    Rate(rate::Args),
    /// Set each level's limit or goals, and its stars, so that a bot wins a given share of its games
    Tune(tune::Args),
    /// Make new levels
    #[command(subcommand)]
    Generate(generate::Game),
    /// Replay saves, and fail unless each is a game of this level and seed with nothing bought
    #[command(subcommand)]
    Verify(ForGame<verify::Verify>),
    /// Flood-fill a board or a picture with every strategy, and compare them
    Fill(fill::Args),
    /// Print a script that makes a shell complete this program's arguments
    Completions {
        /// The shell that the script is for
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// Does what the command line asks. Any failure, a bad argument too, is exit code 1.
pub fn run() -> ExitCode {
    let outcome = match with_plain_game_name(env::args_os().collect()).map(Command::try_parse_from)
    {
        Ok(Ok(command)) => command.run(),
        Ok(Err(help)) if !help.use_stderr() => output::print(|out| write!(out, "{help}")),
        Ok(Err(error)) => {
            error.to_string().lines().for_each(output::warn);
            return ExitCode::FAILURE;
        }
        Err(failure) => Err(failure),
    };
    output::exit_code(outcome).into()
}

impl Command {
    fn run(self) -> Result<(), Failure> {
        match self {
            Self::Play(game) => game.run(),
            Self::Check(game) => game.run(),
            Self::Rate(args) => args.run(),
            Self::Tune(args) => args.run(),
            Self::Generate(game) => game.run(),
            Self::Verify(game) => game.run(),
            Self::Fill(args) => args.run(),
            Self::Completions { shell } => {
                // The generator would panic on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "tilefall", &mut script);
                output::print(|out| out.write_all(&script))
            }
        }
    }
}

/// Reads a number that cannot be zero. The type's own errors are worded for programmers.
fn from_one<N: FromStr<Err = ParseIntError>>(text: &str) -> Result<N, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number, counted from 1",
    })
}

/// To clap most games are subcommands, which it takes in one letter case and calls by that word.
fn with_plain_game_name(mut args: Vec<OsString>) -> Result<Vec<OsString>, Failure> {
    let word = |index: usize| args.get(index).map(|it| it.to_string_lossy().into_owned());
    let (command, game) = (word(1).unwrap_or_default(), word(2));
    if let Ok(kind) = command.parse::<Kind>() {
        return Err(format!("a command comes before the game, as in `tilefall play {kind}`").into());
    }
    // A game that someone has added to this program is none of the host's.
    let is_plain =
        |game: &str| game.starts_with('-') || ForGame::<play::Play>::has_subcommand(game);
    if let Some(game) = game.filter(|it| TAKE_A_GAME.contains(&&*command) && !is_plain(it)) {
        let kind = game.parse::<Kind>().map_err(|_| {
            let all = Kind::ALL.map(Kind::name).join(", ");
            format!("{game} is not a game; after `{command}` comes one of {all}")
        })?;
        args[2] = kind.to_string().into();
    }
    Ok(args)
}

#[test]
fn the_arguments_of_every_command_and_game_are_consistent() {
    Command::command().debug_assert();
}
