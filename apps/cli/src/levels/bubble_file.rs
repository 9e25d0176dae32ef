//! Changing the limits or goals of bubble levels in a file without touching the rest of it.

use std::ops::Range;

use tilefall::bot::Tuning;
use tilefall::bubble::{Level, Setup, Start};

use super::edits::TextFile;
use crate::Failure;

/// The file, with a line of `shots` under each of these boards of it, or new counts in its `goals`.
pub fn set_limits(bytes: &[u8], levels: &[(&Level, &Tuning)]) -> Result<Vec<u8>, Failure> {
    let file = TextFile::new(bytes)?;
    let (lines, mut edits) = (file.lines(), Vec::new());
    for (level, tuning) in levels {
        let Setup { board: Start::Cells { cells, .. }, rules, .. } = level.setup() else {
            continue;
        };
        let last_row = level.line() + cells.height() - 2;
        let mut below = lines[last_row + 1..].iter();
        if !tuning.goal_counts.is_empty() {
            let goals = below.find(|line| name(&file.body, line).starts_with(b"goals"));
            let counts = goals.into_iter().flat_map(|line| counts(&file.body, line));
            edits.extend(counts.zip(tuning.goal_counts.iter().map(u64::to_string)));
            continue;
        }
        let shots = rules.shots.and_then(|_| below.find(|line| name(&file.body, line) == b"shots"));
        edits.push(match shots.and_then(|line| counts(&file.body, line).next()) {
            Some(number) => (number, tuning.limit.to_string()),
            None => {
                // A DOS file ends in Ctrl-Z.
                let row = &lines[last_row];
                let end = row.end
                    - file.body[row.clone()].iter().rev().take_while(|&&it| it == 0x1a).count();
                (end..end, format!("\nshots = {}", tuning.limit))
            }
        });
    }
    Ok(file.edited(edits))
}

/// The letters before a line's first digit, in lower case.
fn name(body: &[u8], line: &Range<usize>) -> Vec<u8> {
    let before = body[line.clone()].iter().take_while(|it| !it.is_ascii_digit());
    before.filter(|it| it.is_ascii_alphabetic()).map(u8::to_ascii_lowercase).collect()
}

/// Where the first number is in each part of a line. Commas part them.
fn counts(body: &[u8], line: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut next = line.start;
    body[line.clone()].split(|&it| it == b',').filter_map(move |part| {
        let offset = next;
        next += part.len() + 1;
        let start = part.iter().position(u8::is_ascii_digit)?;
        let digits = part[start..].iter().take_while(|it| it.is_ascii_digit()).count();
        Some(offset + start..offset + start + digits)
    })
}
