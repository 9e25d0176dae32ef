//! Writing bubble levels as text, and changing limits in a file without touching the rest of it.

use tilefall::bubble::{Board, Field, Level, Pressure, Setup};
use tilefall::text;

use crate::common::levels::Levels;
use crate::table::Row;

/// A level with the rules that the generator sets.
pub fn write(title: &str, Setup { board, rules, .. }: &Setup) -> String {
    let Board::Cells { cells, parity, short_rows, .. } = board else { return String::new() };
    let field = Field::new(cells.clone(), *parity, *short_rows).expect("the level was played");
    let goals: Vec<_> = rules.goals.iter().map(ToString::to_string).collect();
    let lines = [
        ("shots", rules.shots.map(|it| it.to_string())),
        ("goals", Some(goals.join(", ")).filter(|it| !it.is_empty())),
        ("stone", rules.stone.map(|it| it.to_string())),
        ("bomb", rules.bomb.map(|it| it.to_string())),
        ("rainbow", rules.rainbow.map(|it| it.to_string())),
        ("visible_rows", rules.visible_rows.map(|it| it.to_string())),
        ("height", Some(rules.height.to_string())),
        ("pressure", (rules.pressure == Pressure::None).then(|| "none".into())),
    ];
    let lines =
        lines.into_iter().filter_map(|(name, value)| Some(format!("{name} = {}\n", value?)));
    format!("; {title}\n{field}{}", lines.collect::<String>())
}

/// The file's text, with a `shots` line under each board whose row has a tuning.
pub fn set_limits(bytes: &[u8], levels: &Levels<Level>, rows: &[Row]) -> String {
    let text = text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    let tuned = levels.entries.iter().zip(rows);
    for (level, tuning) in tuned.filter_map(|(level, row)| level.as_ref().ok().zip(row.tuning())) {
        let Board::Cells { cells, .. } = &level.board.setup().board else { continue };
        let last_row = level.board.line() + cells.height() - 2;
        let shots = format!("shots = {}\n", tuning.limit);
        let names =
            lines[last_row + 1..].iter().map_while(|line| Some(line.split_once('=')?.0.trim()));
        match names.into_iter().position(|name| name.eq_ignore_ascii_case("shots")) {
            Some(rule) => lines[last_row + 1 + rule] = shots,
            None => lines[last_row] += &shots,
        }
    }
    lines.concat()
}
