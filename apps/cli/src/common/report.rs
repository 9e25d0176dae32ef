//! Runs without a terminal: `--moves`, the report, `--list` and `--scores`.

use std::fmt::Display;

use tilefall::Game;
use tilefall::text::harmless;

use super::{App, Failure, Levels, Round, levels, output, scores};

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

/// Prints the board, and a line of `key=value` pairs.
pub fn print<A: App>(app: A, board: Option<&A::Board>, round: Round<A>) -> Result<(), Failure> {
    let (game, setup, moves) = (round.game(), round.session.setup(), round.session.played().len());
    output::print(|out| {
        write!(out, "{}{}", app.preface(game, setup), A::board_text(game, setup, board))?;
        write!(out, "status={} score={} moves={moves}", game.status(), game.score())?;
        A::counters(game).iter().try_for_each(|(key, value)| write!(out, " {key}={value}"))?;
        writeln!(out)
    })
}

/// Prints each level's number, then its size and title or what is wrong with it. It fails if any
/// level has an error or a warning.
pub fn list<A: App>(mut app: A, levels: Levels<A::Board>, seed: u64) -> Result<(), Failure> {
    if levels.entries.is_empty() {
        return Err("--list needs a FILE".into());
    }
    let (all, mut faulty) = (levels.entries.len(), 0);
    let checked = levels.entries.into_iter().map(|level| -> Result<_, Failure> {
        let level = level?;
        let setup = app.setup(Some(&level.board), seed);
        let checked = setup.and_then(|setup| app.check(&level.board, setup));
        let (size, warning) = checked.map_err(|error| level.locate(error))?;
        Ok((size, level.title, warning))
    });
    // A note only says how far the check went.
    let is_sound =
        |remark: &Option<String>| remark.as_ref().is_none_or(|it| it.starts_with("note"));
    let mut checked =
        checked.inspect(|it| faulty += usize::from(!it.as_ref().is_ok_and(|it| is_sound(&it.2))));
    output::print(|out| {
        (1_usize..).zip(&mut checked).try_for_each(|(number, level)| {
            let text = match level {
                Ok((size, title, warning)) => {
                    let words =
                        [Some(size.to_string()), title, warning.map(|it| format!("({it})"))];
                    Vec::from_iter(words.into_iter().flatten()).join(" ")
                }
                Err(error) => format!("error: {error}"),
            };
            writeln!(out, "{number}: {}", harmless(text.trim_end()))
        })
    })?;
    // The exit code is about the whole file, even if the reader has left early.
    checked.for_each(drop);
    levels::verdict(faulty, all)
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
