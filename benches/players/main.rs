//! How well the bots and solvers play. Each part takes minutes, so it runs only when it is named:
//!
//! `cargo bench --bench players -- samegame|sokoban|fewest-pushes|generate|bots|expert|growth [AMOUNT]`
//!
//! The amount is of seconds, levels, work or seeds. Files of levels may follow the seconds of `sokoban`.
//! `sokoban-turned` is the same with each level on its side.

mod duels;
#[path = "../../src/bot/interval.rs"]
mod interval;
mod ladder;
mod puzzles;

use std::error::Error;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let amount = |default: f64| words.get(1).map_or(Ok(default), |word| word.parse());
    let time = |default| {
        Ok::<_, Box<dyn Error>>(std::time::Duration::try_from_secs_f64(amount(default)?)?)
    };
    match words.first().map(String::as_str) {
        Some("samegame") => puzzles::samegame(time(10.0)?),
        Some(part @ ("sokoban" | "sokoban-turned")) => {
            puzzles::sokoban(time(1.0)?, words.get(2..).unwrap_or_default(), part != "sokoban")
        }
        Some("generate") => puzzles::generate(amount(100.0)? as u64),
        Some("fewest-pushes") => puzzles::fewest_pushes(time(1.0)?),
        Some("bots") => duels::all(amount(1_000.0)? as u64),
        Some("expert") => ladder::expert_and_search(amount(100.0)? as u64),
        Some("growth") => ladder::growth(),
        _ => {
            eprintln!(
                "players: skipped; name one of samegame, sokoban, fewest-pushes, generate, bots, expert or growth"
            );
            Ok(())
        }
    }
}
