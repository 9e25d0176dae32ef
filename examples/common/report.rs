//! Runs without a terminal: `--moves`, and the report.

use std::fmt::Display;

use tilefall::game::Game;

use super::app::App;
use super::levels::Levels;
use super::round::Round;
use super::{Failure, output};

/// How much of a bad move its error repeats.
const QUOTED_CHARS: usize = 40;

/// Plays moves written as text, up to the first that is faulty or refused.
pub fn play_moves<A: App>(round: &mut Round<A::Game>, text: &str) -> Result<(), Failure> {
    for (index, word) in A::spell_out(text)?.split_whitespace().enumerate() {
        let fault = |cause: &dyn Display| {
            let quoted: String = word.chars().take(QUOTED_CHARS).collect();
            format!("move {} ({quoted}): {cause}", index + 1)
        };
        let mv = word.parse().map_err(|error| fault(&error))?;
        round.play(&[mv], &mut ()).map_err(|error| fault(&error))?;
    }
    Ok(())
}

/// Prints the board, then a line of `key=value` pairs.
pub fn print<A: App>(round: &Round<A::Game>, levels: &Levels<A::Board>) -> Result<(), Failure> {
    let game = round.game();
    let board =
        A::board_text(game, round.setup(), levels.find(round.level).map(|level| &level.board));
    output::print(|out| {
        let moves = round.moves().len();
        write!(out, "{board}status={} score={} moves={moves}", game.status(), game.score())?;
        for (key, value) in A::counters(game) {
            write!(out, " {key}={value}")?;
        }
        writeln!(out)
    })
}
