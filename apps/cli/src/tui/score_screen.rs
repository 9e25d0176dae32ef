//! The high scores at the end of a game in the terminal.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Paragraph, Row, Table, TableState, Wrap};
use tilefall::play::Entry;

use super::look::{GOLD, GREY, RED, ink};
use super::screen::{line, write};
use crate::Failure;
use crate::games::app::App;
use crate::round::Round;
use crate::storage::scores;

/// A longer name is cut, so that it does not pull the table from the middle.
const WIDEST_NAME: usize = 32;

/// What became of a result.
#[derive(Default)]
pub struct ScoreScreen {
    /// The heading and the entries, or nothing if the result could not be stored.
    pub rows: Vec<[String; 5]>,
    /// The index of the result among the entries.
    pub place: Option<usize>,
    /// What went wrong with the file.
    pub news: Vec<String>,
    /// Whether it shows in place of the board.
    pub is_open: bool,
}

impl ScoreScreen {
    /// Stores the result of a round that has just ended. A failure is only news.
    pub fn enter<A: App>(round: &mut Round<A>, player: &str) -> Self {
        let mut screen = Self::default();
        if let Err(fault) = screen.store(round, player) {
            screen.news.push(format!("The score is not stored: {fault}"));
        }
        Self { is_open: screen.place.is_some() || !screen.news.is_empty(), ..screen }
    }

    fn store<A: App>(&mut self, round: &mut Round<A>, player: &str) -> Result<(), Failure> {
        let path = scores::path::<A::Game>()?;
        let mut entry = Entry::from_session(player, &round.session, round.record().time_ms);
        entry.record.iter_mut().for_each(|record| record.level.clone_from(&round.name));
        let (mut entries, place) =
            scores::enter(&path, entry.clone(), round.entry.as_ref(), &mut self.news)
                .map_err(|fault| format!("{}: {fault}", path.display()))?;
        round.entry = place.map(|index| entries[index].clone());
        // A better ending of this game may hold its place. This one is then shown below the table.
        let result = |it: &Entry<_>| (it.score, it.moves, it.time_ms, it.status);
        let is_outdone = round.entry.as_ref().is_some_and(|held| result(held) != result(&entry));
        self.place = if is_outdone { Some(entries.len()) } else { place };
        entries.extend(is_outdone.then_some(entry));
        self.rows = scores::rows(&entries);
        if let Some([number, ..]) = self.rows.last_mut().filter(|_| is_outdone) {
            *number = format!("{:>1$}", "-", number.len());
        }
        Ok(())
    }

    pub fn draw(&self, buffer: &mut Buffer, heading: [Line; 2], keys: Line) {
        let news = Text::from_iter(self.news.iter().map(|text| line(text)));
        // Wrapping at spaces can take a row more than the width alone needs.
        let news_rows = news.iter().map(|it| it.width() / usize::from(buffer.area.width) + 2).sum();
        let (entries, news_rows) = (self.rows.len() as u16, usize::min(news_rows, 100) as u16);
        let rows = [Length(2), Max(entries), Max(news_rows), Length(1)];
        let [top, table, note, bottom] =
            Layout::vertical(rows).flex(Flex::Center).spacing(1).areas(buffer.area);
        write(heading, top.y, buffer);
        self.draw_table(buffer, table);
        let news = Paragraph::new(news.style(ink(RED).bold())).wrap(Wrap { trim: true });
        news.centered().render(note, buffer);
        write([keys], bottom.y, buffer);
    }

    fn draw_table(&self, buffer: &mut Buffer, area: Rect) {
        let widest = |column: usize| self.rows.iter().map(|row| line(&row[column]).width()).max();
        let widths = [0, 1, 2, 3, 4].map(|it| widest(it).unwrap_or(0).min(WIDEST_NAME) as u16);
        let whole = Length(widths.iter().map(|width| width + 2).sum());
        let [area] = Layout::horizontal([whole]).flex(Flex::Center).areas(area);
        let mut rows = self.rows.iter().map(|row| Row::new(row.iter().map(|text| line(text))));
        let header = rows.next().unwrap_or_default().style(ink(GREY));
        // In a narrow window only the name gives way.
        let columns = widths[..4].iter().map(|&width| Length(width)).chain([Constraint::Fill(1)]);
        let table = Table::new(rows, columns).header(header).column_spacing(2);
        let table = table.highlight_symbol("> ").highlight_spacing(HighlightSpacing::Always);
        let state = &mut TableState::new().with_selected(self.place);
        StatefulWidget::render(table.row_highlight_style(ink(GOLD).bold()), area, buffer, state);
    }
}
