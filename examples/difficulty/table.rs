//! The ratings as a table.

use std::io::{self, Write};

use tilefall::bot::{Difficulty, Spread};
use tilefall::text::harmless;

use crate::survey::{Row, Survey};

const HEADINGS: [&str; 6] = ["won", "95% range", "score", "10-90%", "moves", "10-90%"];
const LONGEST_NAME: usize = 28;
const FOOTNOTE: &str = "Score and moves are means, each with the range of the middle 80% of the games.\n\
    This ranks levels against each other. It does not predict how often people win.";

pub fn write(out: &mut dyn Write, survey: &Survey, rows: &[Row]) -> io::Result<()> {
    let name = |(number, row): (usize, &Row)| {
        format!("{number:2} {}", harmless(&row.title)).chars().take(LONGEST_NAME).collect()
    };
    let names: Vec<String> = (1..).zip(rows).map(name).collect();
    let width = names.iter().map(|name| name.chars().count()).fold("level".len(), usize::max);
    let mut widths = HEADINGS.map(str::len);
    for cells in rows.iter().flat_map(|row| &row.rating).map(figures) {
        widths = std::array::from_fn(|column| widths[column].max(cells[column].len()));
    }
    let aligned = |cells: [String; 6]| -> String {
        cells.iter().zip(widths).map(|(cell, width)| format!("  {cell:>width$}")).collect()
    };

    writeln!(out, "{survey}\n\n{:width$}{}", "level", aligned(HEADINGS.map(String::from)))?;
    for (name, row) in names.iter().zip(rows) {
        let text = match &row.rating {
            Ok(rating) if rating.unfinished() > 0 => {
                format!("{}  ({} unfinished)", aligned(figures(rating)), rating.unfinished())
            }
            Ok(rating) => aligned(figures(rating)),
            Err(error) => format!("  error: {}", harmless(error)),
        };
        writeln!(out, "{name:width$}{text}")?;
    }
    writeln!(out, "\n{FOOTNOTE}")
}

fn figures(rating: &Difficulty) -> [String; 6] {
    let [low, high] = rating.win_interval().map(|rate| 100.0 * rate);
    [
        format!("{:.1}%", 100.0 * rating.win_rate().unwrap_or_default()),
        format!("{low:.1}-{high:.1}"),
        format!("{:.0}", rating.scores().mean().unwrap_or_default()),
        middle(rating.scores()),
        format!("{:.1}", rating.moves().mean().unwrap_or_default()),
        middle(rating.moves()),
    ]
}

/// Written with dots, since a score may be negative.
fn middle(spread: &Spread) -> String {
    let [low, high] = [10, 90].map(|percent| spread.percentile(percent).unwrap_or_default());
    format!("{low}..{high}")
}
