//! What is said about a level before it is played: its warnings, and its line of `check`.

use tilefall::cascade::{Level, Puzzle, Warning};
use tilefall::game::{Budget, WorkError};

use super::game::LevelGame;
use crate::cascade::files::Design;
use crate::games::app::Warned;
use crate::levels::remarks::{Remark, Wasted};
use crate::size::Size;

/// The work that every level may take to start, and how much more for each of its cells.
const WORK_A_LEVEL: u64 = 2_000;
const WORK_A_CELL: u64 = 10;
/// A level may take this much more, until those that did not start have wasted `MOST_WASTED`.
const EXTRA_WORK: u64 = 200_000;
const MOST_WASTED: u64 = 2_000_000;

const UNCHECKED: &str = "no start was found quickly, so it may be unplayable";

/// For a player, who should not wait for trial games.
pub fn warning<G: LevelGame>(design: &Design) -> Option<Remark> {
    Remark::of(&warnings::<G>(design, None))
}

/// With a budget, it plays trial games too.
fn warnings<G: LevelGame>(design: &Design, budget: Option<&mut Budget>) -> Vec<Warning> {
    let setup = (*design.level).clone().into();
    let mut warnings = match budget {
        Some(budget) => Puzzle::<G::Input>::check_within(&setup, budget).unwrap_or_default(),
        None => Puzzle::<G::Input>::check_rules(&setup).unwrap_or_default(),
    };
    // A player can stop when they like, so only a rating minds an endless level.
    warnings.retain(|it| !matches!(it, Warning::NeverEnds | Warning::NothingToWin));
    warnings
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
            wasted.remark(|budget| warnings::<G>(design, budget)),
        )),
        Err(WorkError::Refused(error)) => Err(design.locate(&error)),
        Err(_) => Ok((drawn, Some(Remark::Warning(UNCHECKED.into())))),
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
