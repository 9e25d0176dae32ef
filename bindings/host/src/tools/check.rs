//! What is valid in a level, but probably a mistake.

use std::fmt::Display;

use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{self, Puzzle};
use tilefall::collapse::TapInput;
use tilefall::diamond_dash::DiamondDash;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::samegame::SameGame;
use tilefall::sokoban::{self, Sokoban};
use tilefall::{Pos, Recordable};

use crate::data::{Certainty, CheckOptions, Warning};
use crate::games::{Hosted, Way};
use crate::{Kind, Result, Setup};

type Check<G, W> =
    fn(&<G as Recordable>::Setup) -> std::result::Result<Vec<W>, <G as Recordable>::SetupError>;

/// Lists a level's warnings, the gravest first. Its trial games take up to a few seconds for a level
/// that they cannot win.
///
/// # Errors
/// If no game can start from the level.
pub fn check(kind: Kind, level: Option<&str>, options: &CheckOptions) -> Result<Vec<Warning>> {
    let setup = &Setup { attempt: options.attempt.clone(), ..Setup::new(kind, level) };
    let trials = options.trials.unwrap_or(true);
    match kind {
        Kind::Match3 => of_level_game::<SwapInput>(setup, trials),
        Kind::Collapse => of_level_game::<TapInput>(setup, trials),
        Kind::Link => of_level_game::<PathInput>(setup, trials),
        Kind::Bubble => {
            let check = if trials { Bubble::check } else { Bubble::check_rules };
            run::<Bubble, _>(setup, check, |it: &bubble::Warning| {
                warning(it, certainty(it.cannot_be_won(), it.is_evidence()), None)
            })
        }
        Kind::Samegame => {
            run::<SameGame, _>(setup, SameGame::check, |it| warning(it, Certainty::Proof, None))
        }
        Kind::DiamondDash => setup.choose::<DiamondDash>()?.start().map(|_| Vec::new()),
        Kind::Sokoban => run::<Sokoban, _>(setup, Sokoban::check, |it| {
            let at = match *it {
                sokoban::Warning::WalledOff { at, .. } => Some(at),
                sokoban::Warning::Deadlock(deadlock) => Some(deadlock.at()),
                _ => None,
            };
            warning(it, Certainty::Proof, at)
        }),
    }
}

fn run<G: Hosted, W>(
    setup: &Setup<'_>,
    check: Check<G, W>,
    describe: fn(&W) -> Warning,
) -> Result<Vec<Warning>> {
    let chosen = setup.choose::<G>()?;
    let warnings = check(&chosen.setup).map_err(|error| chosen.blame(&error))?;
    Ok(warnings.iter().map(describe).collect())
}

fn of_level_game<I: Way>(setup: &Setup<'_>, trials: bool) -> Result<Vec<Warning>> {
    let check = if trials { Puzzle::<I>::check } else { Puzzle::<I>::check_rules };
    run::<Puzzle<I>, _>(setup, check, |it| {
        let (screen, inner) = match it {
            cascade::Warning::OnScreen { index, warning, .. } => (*index, &**warning),
            _ => (0, it),
        };
        let certainty = certainty(it.cannot_be_won(), it.is_evidence());
        Warning { screen, ..warning(it, certainty, cell_of(inner)) }
    })
}

const fn cell_of(warning: &cascade::Warning) -> Option<Pos> {
    use cascade::Warning::{IdleGoal, NeverFills, NeverMet, NeverSpawns, NotReached, Uphill};
    match *warning {
        NeverFills { at, .. } | Uphill { at, .. } => Some(at),
        NeverMet { at, .. }
        | NeverSpawns { at, .. }
        | NotReached { at, .. }
        | IdleGoal { at, .. } => at,
        _ => None,
    }
}

const fn certainty(is_proof: bool, is_evidence: bool) -> Certainty {
    match (is_proof, is_evidence) {
        (true, _) => Certainty::Proof,
        (_, true) => Certainty::Evidence,
        _ => Certainty::Slip,
    }
}

fn warning(text: &dyn Display, certainty: Certainty, at: Option<Pos>) -> Warning {
    Warning { text: text.to_string(), certainty, screen: 0, at: at.map(Into::into) }
}
