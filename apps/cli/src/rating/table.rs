//! What was found for each level, as tables.

use std::io::{self, Write};

use tilefall::bot::Fit;
use tilefall::text::harmless;
use unicode_width::UnicodeWidthStr;

use super::figures::{self, CAUTION, middle, or_none, percent};
use super::{Finding, Findings, Row, details};

const RATED: &[&str] = &["won", "95% range", "score", "10-90%", "moves", "10-90%"];
const TUNED: &[&str] = &["wanted", "won", "limit", "stars", "games"];
const LONGEST_NAME: usize = 28;
const MEANS: &str =
    "Score and moves are means, each with the range of the middle 80% of the games.";

/// A row's figures and what follows them, or else its error.
type Cells = Result<(Vec<String>, String), String>;

pub fn write(out: &mut dyn Write, findings: &Findings) -> io::Result<()> {
    let Findings { terms, rows, changes, .. } = findings;
    writeln!(out, "{terms}\n")?;
    let cells = |row: &Row| {
        Some(row.finding.as_ref().map(|it| (main_figures(it), remark(it))).map_err(String::clone))
    };
    aligned(out, if terms.is_tuning { TUNED } else { RATED }, rows, cells)?;
    if !terms.is_tuning {
        writeln!(out, "\n{MEANS}")?;
        playtests(out, findings)?;
        advice(out, findings)?;
    }
    if let Some(changes) = changes {
        writeln!(out, "\n{}", figures::changes_heading(changes))?;
        changes.iter().try_for_each(|it| writeln!(out, "  {}", figures::change(it, rows)))?;
    }
    writeln!(out, "\n{CAUTION}")
}

fn playtests(out: &mut dyn Write, findings: &Findings) -> io::Result<()> {
    let columns = figures::columns(&findings.rows);
    if columns.len() < 2 {
        return Ok(());
    }
    writeln!(out)?;
    let cells = |row: &Row| {
        let report = &row.rating()?.report;
        Some(Ok((columns.iter().map(|it| or_none((it.figure)(report))).collect(), String::new())))
    };
    aligned(out, &Vec::from_iter(columns.iter().map(|it| it.heading)), &findings.rows, cells)?;
    writeln!(out)?;
    columns.iter().filter_map(|it| it.meaning).try_for_each(|it| writeln!(out, "{it}"))?;
    if findings.terms.ladder > 1 {
        writeln!(
            out,
            "The other skills play one seed in {}. With --ladder 1 they play all.",
            findings.terms.ladder
        )?;
    }
    match &findings.rows[..] {
        [only] => only.rating().into_iter().try_for_each(|it| details::write(out, &it.report.main)),
        _ => writeln!(out, "For goals, losses and cells, add --level N or --html FILE."),
    }
}

fn advice(out: &mut dyn Write, findings: &Findings) -> io::Result<()> {
    let mut spikes = findings.spikes().into_iter().peekable();
    for (index, row) in findings.rows.iter().enumerate() {
        let spike = spikes.next_if(|it| it.index == index).map(|it| figures::spike(&it));
        let own = row.rating().into_iter().flat_map(|it| &it.advice).map(ToString::to_string);
        let lines: String =
            spike.into_iter().chain(own).map(|line| format!("  {line}\n")).collect();
        if !lines.is_empty() {
            write!(out, "\n{}\n{lines}", figures::name(row))?;
        }
    }
    Ok(())
}

/// The cells are made twice, since those of a million rows would take much memory.
fn aligned(
    out: &mut dyn Write,
    headings: &[&str],
    rows: &[Row],
    cells: impl Fn(&Row) -> Option<Cells>,
) -> io::Result<()> {
    let width = rows.iter().map(|row| name(row).width()).fold("level".len(), usize::max);
    let mut widths: Vec<_> = headings.iter().map(|it| it.len()).collect();
    for (figures, _) in rows.iter().filter_map(&cells).flatten() {
        widths.iter_mut().zip(figures).for_each(|(width, cell)| *width = cell.len().max(*width));
    }
    let line = |cells: &mut dyn Iterator<Item = &str>| -> String {
        cells.zip(&widths).map(|(cell, width)| format!("  {cell:>width$}")).collect()
    };
    writeln!(out, "{:width$}{}", "level", line(&mut headings.iter().copied()))?;
    for row in rows {
        let text = match cells(row) {
            Some(Ok((figures, remark))) => line(&mut figures.iter().map(String::as_str)) + &remark,
            Some(Err(error)) => format!("  error: {}", harmless(&error)),
            None => continue,
        };
        // A title may have letters that take two columns, or none.
        let name = name(row);
        writeln!(out, "{name}{:1$}{text}", "", width - name.width())?;
    }
    Ok(())
}

fn name(Row { place, title, .. }: &Row) -> String {
    let file = place.file_among_others().map(|file| format!("{}: ", harmless(file)));
    let level = place.number.map(|number| format!("{number:2} {}", harmless(title)));
    file.into_iter().chain(level.map(|it| it.chars().take(LONGEST_NAME).collect())).collect()
}

fn main_figures(finding: &Finding) -> Vec<String> {
    match finding {
        Finding::Rated(rating) => {
            let rating = &rating.report.main.difficulty;
            vec![
                percent(rating.win_rate().unwrap_or_default()),
                figures::interval(rating),
                format!("{:.0}", rating.scores().mean().unwrap_or_default()),
                middle(rating.scores()),
                format!("{:.1}", rating.moves().mean().unwrap_or_default()),
                middle(rating.moves()),
            ]
        }
        Finding::Tuned { wanted, tuning } => vec![
            percent(*wanted),
            percent(tuning.win_rate),
            or_none((tuning.limit > 0).then(|| tuning.limit.to_string())),
            tuning.stars.map(|score| score.to_string()).join(" "),
            tuning.games.to_string(),
        ],
    }
}

fn remark(finding: &Finding) -> String {
    match finding {
        Finding::Rated(rating) => match rating.report.main.difficulty.unfinished() {
            0 => String::new(),
            games => format!("  ({games} unfinished)"),
        },
        Finding::Tuned { tuning, .. } => {
            let counts = Vec::from_iter(tuning.goal_counts.iter().map(u64::to_string));
            let goals = (!counts.is_empty()).then(|| format!("  goals {}", counts.join(" ")));
            goals.into_iter().chain(doubt(tuning.fit).map(|it| format!("  ({it})"))).collect()
        }
    }
}

const fn doubt(fit: Fit) -> Option<&'static str> {
    match fit {
        Fit::Within => None,
        Fit::Unsure => Some("may be over five points off; more seeds would tell"),
        Fit::Beyond => Some("no setting is within five points"),
    }
}
