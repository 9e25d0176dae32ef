//! What rating and tuning need of each game.

use std::path::Path;

use tilefall::bot::{Tunable, Tuning};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{self, FileLevel, Warning};
use tilefall::game::Recordable;
use tilefall::{diamond_dash, samegame};

use crate::Failure;
use crate::games::app::{SetupOf, Setups};
use crate::games::bubble::BubbleApp;
use crate::games::cascade::app::{GameOf, Gestures, LevelApp};
use crate::games::diamond_dash::DiamondDashApp;
use crate::games::samegame::SameGameApp;
use crate::levels::toml_file::{self, Format};
use crate::levels::{Entries, bubble_file, limits};
use crate::storage::out_file;

type SetupErrorOf<A> = <<A as Setups>::Game as Recordable>::SetupError;

/// A game whose levels a bot can rate.
pub trait Rated: Setups {
    /// A level as its file has it, with a seed.
    fn attempt(board: &Self::Board, seed: u64) -> SetupOf<Self>;

    /// Words an error of a level.
    fn blame(_: &Self::Board, error: &SetupErrorOf<Self>) -> Failure {
        error.to_string().into()
    }

    /// What is probably a mistake in a level, once it has any new numbers.
    fn warnings(_: &Self::Board, _: Option<&Tuning>) -> Vec<String> {
        Vec::new()
    }
}

/// A game whose levels have a limit to tune.
pub trait Tuned: Rated<Game: Tunable> {
    /// Fails if the levels of a file cannot be written to one of this name.
    fn check_out(bytes: &[u8], levels: &Entries<Self::Board>, out: &Path) -> Result<(), Failure>;

    /// A file with new numbers. `levels` are those that could be read from it. The name of `out` may
    /// ask for another format.
    fn rewrite(
        bytes: &[u8],
        levels: &[(&Self::Board, Option<&Tuning>)],
        out: Option<&Path>,
    ) -> Result<Vec<u8>, Failure>;
}

fn tuned_only<'a, B>(levels: &[(&'a B, Option<&'a Tuning>)]) -> Vec<(&'a B, &'a Tuning)> {
    levels.iter().filter_map(|&(board, tuning)| Some((board, tuning?))).collect()
}

impl<C: Gestures> Rated for LevelApp<C> {
    fn attempt(written: &FileLevel, seed: u64) -> cascade::Setup {
        cascade::Setup::from(written.level().clone()).seed(seed)
    }

    fn blame(written: &FileLevel, error: &cascade::SetupError) -> Failure {
        written.locate(error).into()
    }

    fn warnings(written: &FileLevel, tuning: Option<&Tuning>) -> Vec<String> {
        let warnings = GameOf::<C>::check(&with_tuning(written, tuning).into()).unwrap_or_default();
        // The rating has just played it.
        warnings.iter().filter(|it| **it != Warning::NotPlayed).map(ToString::to_string).collect()
    }
}

impl<C: Gestures> Tuned for LevelApp<C> {
    fn check_out(bytes: &[u8], levels: &Entries<FileLevel>, out: &Path) -> Result<(), Failure> {
        let format =
            levels.iter().flatten().next().and_then(|it| other_format(bytes, &it.board, out));
        let faulty =
            (1_usize..).zip(levels).find_map(|(n, level)| Some((n, level.as_ref().err()?)));
        match format.zip(faulty) {
            Some((format, (number, error))) => {
                Err(format!("level {number} is faulty, and would be lost in {format}: {error}")
                    .into())
            }
            None => Ok(()),
        }
    }

    fn rewrite(
        bytes: &[u8],
        levels: &[(&FileLevel, Option<&Tuning>)],
        out: Option<&Path>,
    ) -> Result<Vec<u8>, Failure> {
        match levels
            .first()
            .zip(out)
            .and_then(|((written, _), out)| other_format(bytes, written, out))
        {
            Some(format) => {
                let levels = levels.iter().map(|&(written, tuning)| with_tuning(written, tuning));
                Ok(toml_file::write(&Vec::from_iter(levels), format)?.into_bytes())
            }
            None => limits::set(bytes, &tuned_only(levels)),
        }
    }
}

fn with_tuning(written: &FileLevel, tuning: Option<&Tuning>) -> cascade::Level {
    let level = written.level().clone();
    match tuning {
        Some(tuning) => level.moves(tuning.limit).stars(tuning.stars),
        None => level,
    }
}

/// The format that the name of `out` promises, unless the level's file has that already.
fn other_format(bytes: &[u8], written: &FileLevel, out: &Path) -> Option<Format> {
    let own = limits::format_of(bytes, written)?;
    toml_file::format_for(out).filter(|&wanted| wanted != own)
}

impl Rated for BubbleApp {
    fn attempt(level: &bubble::Level, seed: u64) -> bubble::Setup {
        level.setup().clone().seed(seed)
    }

    fn warnings(level: &bubble::Level, tuning: Option<&Tuning>) -> Vec<String> {
        let mut setup = level.setup().clone();
        setup.rules.shots = tuning.map(|tuning| tuning.limit).or(setup.rules.shots);
        let warnings = Bubble::check(&setup).unwrap_or_default().into_iter();
        warnings.filter(|it| *it != bubble::Warning::NotPlayed).map(|it| it.to_string()).collect()
    }
}

impl Tuned for BubbleApp {
    fn check_out(_: &[u8], _: &Entries<bubble::Level>, out: &Path) -> Result<(), Failure> {
        out_file::check_plain_text(out)
    }

    fn rewrite(
        bytes: &[u8],
        levels: &[(&bubble::Level, Option<&Tuning>)],
        _: Option<&Path>,
    ) -> Result<Vec<u8>, Failure> {
        bubble_file::set_limits(bytes, &tuned_only(levels))
    }
}

impl Rated for SameGameApp {
    fn attempt(level: &samegame::Level, _: u64) -> samegame::Setup {
        level.setup().clone()
    }
}

impl Rated for DiamondDashApp {
    fn attempt(level: &diamond_dash::Level, seed: u64) -> diamond_dash::Setup {
        level.setup().clone().seed(seed)
    }
}
