//! One level's playtest in full, for a terminal.

use std::io::{self, Write};

use tilefall::bot::{CellReport, Playtest, ScreenReport};
use tilefall::text::harmless;

use super::figures::{self, or_none, share};

const LIMITS_A_LINE: usize = 15;

pub fn write(out: &mut dyn Write, test: &Playtest) -> io::Result<()> {
    writeln!(out, "\nThe win rate with each limit:")?;
    for limits in Vec::from_iter(figures::telling_limits(test)).chunks(LIMITS_A_LINE) {
        let won = |&limit| or_none(share(test.wins_with_limit(limit), test.difficulty.games()));
        writeln!(out, "  limit{}", String::from_iter(limits.iter().map(|it| format!(" {it:4}"))))?;
        writeln!(
            out,
            "  won  {}",
            String::from_iter(limits.iter().map(|it| format!(" {:>4}", won(it))))
        )?;
    }
    for (index, screen) in test.screens.iter().enumerate() {
        if test.screens.len() > 1 {
            writeln!(
                out,
                "\nScreen {}: {} games came to it, and {} were lost on it.",
                index + 1,
                screen.games,
                screen.losses
            )?;
        }
        if screen.losses > 0 && !screen.goals.is_empty() {
            writeln!(out, "\nThe goals:")?;
            screen.goals.iter().try_for_each(|it| {
                writeln!(out, "  {}: {}", harmless(&it.name), figures::goal(it, screen.losses))
            })?;
        }
        map(out, "Hits on each cell in a game", screen, |it| {
            Some(format!("{:.1}", it.hits as f64 / screen.games as f64))
        })?;
        if screen.cells.iter().any(|it| it.left > 0) {
            map(out, "The lost games in which a goal still needs each cell", screen, |it| {
                share(it.left, screen.losses)
            })?;
        }
    }
    writeln!(out, "\nTo see a game, add --replay and its seed:")?;
    figures::samples(test).iter().try_for_each(|(what, seed)| writeln!(out, "  {seed}: {what}"))
}

fn map(
    out: &mut dyn Write,
    title: &str,
    screen: &ScreenReport,
    figure: impl Fn(&CellReport) -> Option<String>,
) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    let is_used = |it: &&CellReport| it.is_open || it.hits > 0 || it.left > 0;
    let cell = |it| {
        format!(" {:>4}", Some(it).filter(is_used).and_then(&figure).unwrap_or_else(|| ".".into()))
    };
    screen
        .cells
        .rows()
        .try_for_each(|row| writeln!(out, " {}", String::from_iter(row.iter().map(cell))))
}
