//! The high scores at the end of a game in the terminal.

use tilefall::text::harmless;

use super::app::App;
use super::canvas::{Canvas, Pen};
use super::look::{GOLD, GREY, RED};
use super::round::Round;
use super::scores::{self, Standing};
use super::{Failure, output};

/// A longer line runs off to the right, and does not pull the table from the middle.
const WIDEST: usize = 56;

/// What became of a result.
pub struct Podium {
    table: Vec<String>,
    place: Option<usize>,
    /// What went wrong with the file.
    pub news: Vec<String>,
    /// Whether it shows in place of the board.
    pub is_open: bool,
}

impl Podium {
    /// Stores the result of a round that has just ended. A failure is only news.
    pub fn enter<A: App>(round: &mut Round<A::Game>, player: &str) -> Self {
        let mut news = Vec::new();
        let (table, place) = match store::<A>(round, player, &mut news) {
            Ok(Standing { entries, place }) => {
                round.entry = place.map(|index| entries[index].clone());
                (scores::lines(&entries, place), place)
            }
            Err(fault) => {
                news.push(format!("The score is not stored: {fault}"));
                (Vec::new(), None)
            }
        };
        Self { is_open: place.is_some() || !news.is_empty(), table, place, news }
    }

    pub fn draw(&self, canvas: &mut Canvas, heading: &str, ending: &str, keys: &str) {
        let mut news = Vec::new();
        for line in &self.news {
            let symbols: Vec<_> = harmless(line).to_string().chars().collect();
            news.extend(symbols.chunks(canvas.columns.max(1) as usize).map(String::from_iter));
        }
        let top = ((canvas.rows - (self.table.len() + news.len()) as i32 - 6) / 2).max(0);
        canvas.centred(top, heading, Pen::BOLD);
        canvas.centred(top + 1, &format!("  {ending}  "), Pen::BOLD.reversed(true));
        let width = self.table.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let left = ((canvas.columns - width.min(WIDEST) as i32) / 2).max(0);
        let mut row = top + 3;
        for (index, line) in self.table.iter().enumerate() {
            let pen = match index.checked_sub(1) {
                None => Pen::PLAIN.ink(GREY),
                place if place == self.place => Pen::BOLD.ink(GOLD),
                _ => Pen::PLAIN,
            };
            canvas.text(left, row, line, pen);
            row += 1;
        }
        for line in &news {
            row += 1;
            canvas.centred(row, line, Pen::BOLD.ink(RED));
        }
        canvas.centred(row + 2, keys, Pen::PLAIN.ink(GREY));
    }
}

fn store<A: App>(
    round: &Round<A::Game>,
    player: &str,
    news: &mut Vec<String>,
) -> Result<Standing<A::Game>, Failure> {
    let mut setup = round.setup().clone();
    A::strip(&mut setup);
    let (path, table) = (scores::path::<A::Game>()?, scores::table_name::<A::Game>(&setup)?);
    scores::enter(&path, &table, round.result(player), round.entry.as_ref(), news)
        .map_err(|fault| format!("{}: {fault}", path.display()).into())
}

/// Prints every table, under its level's name.
pub fn print_all<A: App>() -> Result<(), Failure> {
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
            let lines = scores::lines(all.table(table), None).join("\n");
            writeln!(out, "{} ({})\n{lines}\n", harmless(title), harmless(table))
        })
    })
}
