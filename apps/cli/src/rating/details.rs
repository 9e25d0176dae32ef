//! One level's playtest in full, for a terminal.

use std::io::{self, Write};

use tilefall::bot::{Playtest, ScreenReport};
use tilefall::text::harmless;
use tilefall_host::tools::report::telling_limits;

use super::figures::{self, Map, or_none, share};

const LIMITS_A_LINE: usize = 15;

pub fn write(out: &mut dyn Write, test: &Playtest) -> io::Result<()> {
    let limits = Vec::from_iter(telling_limits(test));
    if !limits.is_empty() {
        writeln!(out, "\nThe win rate with each limit:")?;
    }
    for limits in limits.chunks(LIMITS_A_LINE) {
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
        figures::maps(screen).try_for_each(|it| map(out, it, screen))?;
    }
    writeln!(out, "\nTo see a game, add --replay and its seed:")?;
    figures::samples(test).iter().try_for_each(|(what, seed)| writeln!(out, "  {seed}: {what}"))
}

fn map(out: &mut dyn Write, map: &Map, screen: &ScreenReport) -> io::Result<()> {
    writeln!(out, "\n{}:", map.caption)?;
    let cell = |cell| match (map.text)((map.count)(cell), screen) {
        _ if !figures::is_mapped(cell) => "     ".into(),
        text => format!(" {:>4}", if text.is_empty() { "." } else { &text }),
    };
    let line = |row| String::from_iter(<[_]>::iter(row).map(cell));
    let rows: String =
        screen.cells.rows().map(|row| format!(" {}\n", line(row).trim_end())).collect();
    writeln!(out, "{}", rows.trim_end())
}
