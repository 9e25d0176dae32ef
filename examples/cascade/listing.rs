//! What is said about a level before it is played: its warnings, and its line of `--list`.

use tilefall::Grid;
use tilefall::cascade::Warning;
use tilefall::game::{Budget, WorkError};

use super::game::LevelGame;
use super::locate::Design;
use crate::common::Size;
use crate::common::app::Warned;

const SHOWN_WARNINGS: usize = 8;
/// The work that every level may take to start, and how much more for each of its cells.
const WORK_A_LEVEL: u64 = 2_000;
const WORK_A_CELL: u64 = 10;
/// A level may take this much more, until those that did not start have wasted `MOST_WASTED`.
const EXTRA_WORK: u64 = 200_000;
const MOST_WASTED: u64 = 2_000_000;

const UNCHECKED: &str = "warning: no start was found quickly, so it may be unplayable";

/// One line with a level's first few warnings, if it has any.
pub fn warning<G: LevelGame>(design: &Design) -> Option<String> {
    // A player can stop when they like, so only `difficulty` minds an endless level.
    let warnings = G::warnings(&design.level).into_iter().filter(|it| *it != Warning::NeverEnds);
    let mut warnings: Vec<_> = warnings.map(|it| it.to_string()).collect();
    if warnings.len() > SHOWN_WARNINGS {
        let more = format!("and {} more", warnings.len() - SHOWN_WARNINGS);
        warnings.splice(SHOWN_WARNINGS.., [more]);
    }
    (!warnings.is_empty()).then(|| format!("warning: {}", warnings.join("; ")))
}

/// A level's size and warning, without a long search for a start. `wasted` counts the work that
/// went into levels that did not start.
pub fn check<G: LevelGame>(design: &Design, setup: G::Setup, wasted: &mut u64) -> Warned<Size> {
    let cells = Grid::from_text(&design.level.board, |_| Some(())).ok();
    let drawn = cells.map(|cells| Size { width: cells.width(), height: cells.height() });
    let extra = EXTRA_WORK.min(MOST_WASTED.saturating_sub(*wasted));
    let work = |size: Size| WORK_A_LEVEL + WORK_A_CELL * (size.width * size.height) as u64 + extra;
    let mut budget = Budget::new(drawn.map_or(u64::MAX, work));
    let started = G::start_within(setup, &mut budget);
    if started.is_err() {
        *wasted += budget.spent();
    }
    match started.map(|game| game.layout()) {
        Ok(it) => Ok((Size { width: it.width(), height: it.height() }, warning::<G>(design))),
        Err(WorkError::Refused(error)) => Err(design.locate(&error)),
        Err(cause) => Ok((drawn.ok_or(cause)?, Some(UNCHECKED.into()))),
    }
}
