//! What is said about a level before it is played: its warnings, and its line of `--list`.

use tilefall::cascade::{Level, Puzzle, Warning};
use tilefall::game::{Budget, WorkError};

use super::files::Design;
use super::game::LevelGame;
use crate::common::Size;
use crate::common::app::Warned;
use crate::common::warnings::{self, NOT_PLAYED};

/// The work that every level may take to start, and how much more for each of its cells.
const WORK_A_LEVEL: u64 = 2_000;
const WORK_A_CELL: u64 = 10;
/// A level may take this much more, until those that did not start have wasted `MOST_WASTED`.
const EXTRA_WORK: u64 = 200_000;
const MOST_WASTED: u64 = 2_000_000;
/// Trial games stop once those of levels that failed them have taken this much work.
const MOST_WASTED_ON_TRIALS: u64 = 100_000_000;

const UNCHECKED: &str = "warning: no start was found quickly, so it may be unplayable";

/// The work that has gone into levels with a fault, which bounds the time for a file full of them.
#[derive(Default)]
pub struct Wasted {
    on_starts: u64,
    on_trials: u64,
}

/// For a player, who should not wait for trial games.
pub fn warning<G: LevelGame>(design: &Design) -> Option<String> {
    line(Puzzle::<G::Input>::check_rules(&(*design.level).clone().into()).unwrap_or_default())
}

fn warning_after_trials<G: LevelGame>(design: &Design, wasted: &mut u64) -> Option<String> {
    let (setup, mut budget) = ((*design.level).clone().into(), Budget::new(u64::MAX));
    if *wasted > MOST_WASTED_ON_TRIALS {
        return warning::<G>(design).or(Some(NOT_PLAYED.into()));
    }
    let warnings = Puzzle::<G::Input>::check_within(&setup, &mut budget).unwrap_or_default();
    if warnings.iter().any(|it| it.is_evidence() || *it == Warning::NotPlayed) {
        *wasted += budget.spent();
    }
    if warnings == [Warning::NotPlayed] { Some(NOT_PLAYED.into()) } else { line(warnings) }
}

fn line(mut warnings: Vec<Warning>) -> Option<String> {
    // A player can stop when they like, so only `difficulty` minds an endless level.
    warnings.retain(|it| !matches!(it, Warning::NeverEnds | Warning::NothingToWin));
    warnings::line(&warnings)
}

/// A level's size and warning, without a long search for a start.
pub fn check<G: LevelGame>(design: &Design, setup: G::Setup, wasted: &mut Wasted) -> Warned<Size> {
    let drawn = drawn_size(&design.level);
    let extra = EXTRA_WORK.min(MOST_WASTED.saturating_sub(wasted.on_starts));
    let work =
        |size: Size| WORK_A_LEVEL + WORK_A_CELL * size.width as u64 * size.height as u64 + extra;
    let mut budget = Budget::new(work(drawn));
    let started = G::start_within(setup, &mut budget);
    if started.is_err() {
        wasted.on_starts += budget.spent();
    }
    match started.map(|game| game.layout()) {
        Ok(it) => Ok((
            Size { width: it.width(), height: it.height() },
            warning_after_trials::<G>(design, &mut wasted.on_trials),
        )),
        Err(WorkError::Refused(error)) => Err(design.locate(&error)),
        Err(_) => Ok((drawn, Some(UNCHECKED.into()))),
    }
}

/// The size of the board, if its drawing is sound.
fn drawn_size(level: &Level) -> Size {
    let is_symbol = |it| level.blockers.iter().take(64).any(|blocker| blocker.symbol == Some(it));
    let is_cell = |&it: &char| !it.is_whitespace() && (!matches!(it, ',' | ';') || is_symbol(it));
    let rows = || level.board.split(['\n', '\r']).filter(|row| !row.trim().is_empty());
    let width = rows().map(|row| row.chars().filter(is_cell).count()).max().unwrap_or(0);
    Size { width, height: rows().count() }
}
