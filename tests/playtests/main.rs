//! The skills, and the reports of their games.

mod campaigns;
mod figures;
mod flaws;
mod skills;

use tilefall::cascade::{Setup, parse_levels};

/// The level of these TOML fields on a board whose rows are parted by spaces.
#[track_caller]
fn level(fields: &str, board: &str) -> Setup {
    let text = format!("board = {:?}\n{fields}", board.replace(' ', "\n"));
    parse_levels(&text).unwrap().remove(0).unwrap().into()
}

const OPEN: &str = "??????? ??????? ??????? ??????? ??????? ??????? ???????";

/// Two colours to collect, which the casual bot does in about a quarter of its games of match-3.
const FAIR: &str = "moves = 12
goals = [{ collect = { colour = '0', count = 28 } }, { collect = { colour = '1', count = 28 } }]";
