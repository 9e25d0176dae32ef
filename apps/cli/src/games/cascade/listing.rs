//! What is said about a level before it is played: its warnings, and its line of `check`.

use tilefall::cascade::{FileLevel, Input, Puzzle, Setup, Warning};
use tilefall::game::{Budget, Recordable, WorkError};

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
pub fn warning<I: Input>(written: &FileLevel) -> Option<Remark> {
    Remark::of(&warnings::<I>(written, None))
}

/// With a budget, it plays trial games too.
fn warnings<I: Input>(written: &FileLevel, budget: Option<&mut Budget>) -> Vec<Warning> {
    let setup = written.level().clone().into();
    let mut warnings = match budget {
        Some(budget) => Puzzle::<I>::check_within(&setup, budget).unwrap_or_default(),
        None => Puzzle::<I>::check_rules(&setup).unwrap_or_default(),
    };
    // A player can stop when they like, so only a rating minds an endless level.
    warnings.retain(|it| !matches!(it, Warning::NeverEnds | Warning::NothingToWin));
    warnings
}

/// A level's size and warning, without a long search for a start.
pub fn check<I: Input>(written: &FileLevel, setup: Setup, wasted: &mut Wasted) -> Warned<Size> {
    let (width, height) = written.level().size();
    let extra = EXTRA_WORK.min(MOST_WASTED.saturating_sub(wasted.on_starts));
    let mut budget = Budget::new(WORK_A_LEVEL + WORK_A_CELL * width as u64 * height as u64 + extra);
    let started = Puzzle::<I>::start_within(setup, &mut budget);
    if started.is_err() {
        wasted.on_starts += budget.spent();
    }
    let remark = match started {
        Ok(_) => wasted.remark(|budget| warnings::<I>(written, budget)),
        Err(WorkError::Refused(error)) => return Err(written.locate(&error).into()),
        Err(_) => Some(Remark::Warning(UNCHECKED.into())),
    };
    Ok((Size { width, height }, remark))
}
