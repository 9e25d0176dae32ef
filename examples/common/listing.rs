//! `--list`: one line for each level, without a long search for a start.

use tilefall::game::{Budget, Recordable, View, WorkError};
use tilefall::text::harmless;

use super::app::App;
use super::args::Size;
use super::levels::{Level, Levels};
use super::{Failure, output};

/// The work that every level may take to start, and how much more for each of its cells.
const WORK_A_LEVEL: u64 = 2_000;
const WORK_A_CELL: u64 = 10;
/// A level may take this much more, until those that did not start have wasted `MOST_WASTED`.
const EXTRA_WORK: u64 = 200_000;
const MOST_WASTED: u64 = 2_000_000;

const UNCHECKED: &str = "warning: no start was found quickly, so it may be unplayable";

/// Prints each level's number, then its size and title or what is wrong with it.
pub fn print<A: App>(app: &A, levels: &Levels<A::Board>, seed: u64) -> Result<(), Failure> {
    if levels.count() == 0 {
        return Err("--list needs a FILE".into());
    }
    let mut wasted = 0;
    output::print(|out| {
        (1..).zip(levels.entries()).try_for_each(|(number, entry): (usize, _)| {
            let text = match entry.as_ref().map(|level| describe(app, level, seed, &mut wasted)) {
                Ok(Ok(text)) => text,
                Ok(Err(error)) => format!("error: {error}"),
                Err(error) => format!("error: {error}"),
            };
            writeln!(out, "{number}: {}", harmless(text.trim_end()))
        })
    })
}

fn describe<A: App>(
    app: &A,
    level: &Level<A::Board>,
    seed: u64,
    wasted: &mut u64,
) -> Result<String, Failure> {
    let setup = app.setup(Some(&level.board), seed).map_err(|error| level.locate(error))?;
    let drawn = A::drawn_size(&level.board);
    let extra = EXTRA_WORK.min(MOST_WASTED.saturating_sub(*wasted));
    let work = |size: Size| WORK_A_LEVEL + WORK_A_CELL * (size.width * size.height) as u64 + extra;
    let mut budget = Budget::new(drawn.map_or(u64::MAX, work));
    let started = A::Game::start_within(setup, &mut budget);
    if started.is_err() {
        *wasted += budget.spent();
    }
    let (size, warning) = match started.map(|game| game.layout()) {
        Ok(it) => (Size { width: it.width(), height: it.height() }, level.warning::<A>()),
        Err(WorkError::Refused(error)) => return Err(level.locate(A::explain(&level.board, error))),
        Err(cause @ WorkError::OverBudget) => (drawn.ok_or(cause)?, Some(UNCHECKED.into())),
    };
    let title = level.title.as_ref().map(|title| format!(" {title}")).unwrap_or_default();
    let warning = warning.map(|warning| format!(" ({warning})")).unwrap_or_default();
    Ok(format!("{size}{title}{warning}"))
}
