//! What was found for each level, as a table.

use std::io::{self, Write};

use tilefall::bot::Spread;
use tilefall::text::harmless;
use unicode_width::UnicodeWidthStr;

use super::{Finding, Row, Terms};

const RATED: &[&str] = &["won", "95% range", "score", "10-90%", "moves", "10-90%"];
const TUNED: &[&str] = &["wanted", "won", "limit", "stars"];
const LONGEST_NAME: usize = 28;
const MEANS: &str =
    "Score and moves are means, each with the range of the middle 80% of the games.";
const CAUTION: &str =
    "This ranks levels against each other. It does not predict how often people win.";
/// A tuned level that is further than this from its target gets a remark.
const NEAR: f64 = 0.05;

pub fn write(out: &mut dyn Write, terms: &Terms, rows: &[Row]) -> io::Result<()> {
    let (names, is_tuning) = (Vec::from_iter(rows.iter().map(name)), terms.is_tuning);
    let width = names.iter().map(|name| name.width()).fold("level".len(), usize::max);
    let headings: Vec<String> =
        if is_tuning { TUNED } else { RATED }.iter().map(|&it| it.into()).collect();
    let mut widths: Vec<_> = headings.iter().map(String::len).collect();
    for cells in rows.iter().flat_map(|row| &row.finding).map(figures) {
        widths.iter_mut().zip(cells).for_each(|(width, cell)| *width = cell.len().max(*width));
    }
    let aligned = |cells: Vec<String>| -> String {
        cells.iter().zip(&widths).map(|(cell, width)| format!("  {cell:>width$}")).collect()
    };

    writeln!(out, "{terms}\n\n{:width$}{}", "level", aligned(headings))?;
    for (name, row) in names.iter().zip(rows) {
        let text = match &row.finding {
            Ok(finding) => aligned(figures(finding)) + &remark(finding),
            Err(error) => format!("  error: {}", harmless(error)),
        };
        // A title may have letters that take two columns, or none.
        writeln!(out, "{name}{:1$}{text}", "", width - name.width())?;
    }
    if is_tuning { writeln!(out, "\n{CAUTION}") } else { writeln!(out, "\n{MEANS}\n{CAUTION}") }
}

fn name(Row { place, title, .. }: &Row) -> String {
    let file = place.file_among_others().map(|file| format!("{}: ", harmless(file)));
    let level = place.number.map(|number| format!("{number:2} {}", harmless(title)));
    file.into_iter().chain(level.map(|it| it.chars().take(LONGEST_NAME).collect())).collect()
}

fn figures(finding: &Finding) -> Vec<String> {
    let percent = |rate: f64| format!("{:.1}%", 100.0 * rate);
    match finding {
        Finding::Rated(rating) => {
            let [low, high] = rating.win_interval().map(|rate| 100.0 * rate);
            vec![
                percent(rating.win_rate().unwrap_or_default()),
                format!("{low:.1}-{high:.1}"),
                format!("{:.0}", rating.scores().mean().unwrap_or_default()),
                middle(rating.scores()),
                format!("{:.1}", rating.moves().mean().unwrap_or_default()),
                middle(rating.moves()),
            ]
        }
        Finding::Tuned { wanted, tuning } => vec![
            percent(*wanted),
            percent(tuning.win_rate),
            tuning.limit.to_string(),
            tuning.stars.map(|score| score.to_string()).join(" "),
        ],
    }
}

fn remark(finding: &Finding) -> String {
    match finding {
        Finding::Rated(rating) if rating.unfinished() > 0 => {
            format!("  ({} unfinished)", rating.unfinished())
        }
        Finding::Tuned { wanted, tuning } if (wanted - tuning.win_rate).abs() > NEAR => {
            "  (no whole number of moves comes nearer)".into()
        }
        _ => String::new(),
    }
}

/// Written with dots, since a score may be negative.
fn middle(spread: &Spread) -> String {
    let [low, high] = [10, 90].map(|percent| spread.percentile(percent).unwrap_or_default());
    format!("{low}..{high}")
}
