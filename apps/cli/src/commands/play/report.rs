//! Runs without a terminal: `--moves`, the report and `--scores`.

use std::fmt::Display;

use tilefall::Game;
use tilefall::text::harmless;

use crate::games::app::App;
use crate::round::Round;
use crate::storage::scores;
use crate::{Failure, output};

/// Plays moves written as text, up to the first that is faulty or refused.
pub fn play_moves<A: App>(round: &mut Round<A>, text: &str) -> Result<(), Failure> {
    for (index, word) in A::spell_out(text)?.split_whitespace().enumerate() {
        // The error repeats only the start of a very long word.
        let fault = |cause: &dyn Display| format!("move {} ({word:.40}): {cause}", index + 1);
        let mv = word.parse().map_err(|error| fault(&error))?;
        round.session.play(mv, &mut ()).map_err(|error| fault(&error))?;
    }
    Ok(())
}

/// Prints the board after a preface, and a line of `key=value` pairs.
pub fn print<A: App>(
    preface: &str,
    board: Option<&A::Board>,
    round: &Round<A>,
) -> Result<(), Failure> {
    let (game, setup, moves) = (round.game(), round.session.setup(), round.session.played().len());
    output::print(|out| {
        write!(out, "{preface}{}", A::board_text(game, setup, board))?;
        write!(out, "status={} score={} moves={moves}", game.status(), game.score())?;
        A::counters(game).iter().try_for_each(|(key, value)| write!(out, " {key}={value}"))?;
        writeln!(out)
    })
}

/// Prints every table of high scores, under its level's name.
pub fn print_scores<A: App>() -> Result<(), Failure> {
    let path = scores::path::<A::Game>()?;
    let all = scores::read::<A::Game>(&path)
        .map_err(|fault| format!("cannot read {}: {fault}", path.display()))?;
    let title = |table| {
        let mut records = all.table(table).iter().filter_map(|entry| entry.record.as_ref());
        records.find(|record| !record.level.is_empty()).map_or(A::TITLE, |record| &record.level)
    };
    let mut tables: Vec<_> = all.levels().map(|table| (title(table), table)).collect();
    tables.sort_unstable();
    output::print(|out| {
        if tables.is_empty() {
            writeln!(out, "There are no high scores yet.")?;
        }
        tables.iter().try_for_each(|(title, table)| {
            let rows = scores::rows(all.table(table));
            let lines: String = rows.iter().map(|row| format!("  {}\n", row.join("  "))).collect();
            writeln!(out, "{} ({})\n{lines}", harmless(title), harmless(table))
        })
    })
}
