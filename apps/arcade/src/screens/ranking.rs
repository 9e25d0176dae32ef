//! A level's high scores, as a table on a card.

use std::time::Duration;

use macroquad::prelude::{KeyCode, Rect, WHITE};
use tilefall::Status;
use tilefall::game::{self, Recordable};
use tilefall::play::Entry;

use super::card::Card;
use crate::art::{MIST, PAPER};
use crate::cabinet::Cabinet;
use crate::layout::{cut, cut_left};
use crate::scores::Results;
use crate::ui::{Ui, rounded};
use crate::wording::{Line, exact_minutes};

/// In units.
const ROW: f32 = 21.0;

#[derive(PartialEq)]
struct Outcome {
    score: String,
    /// The time if that breaks ties, and else whether the game was won.
    remark: String,
}

impl Outcome {
    fn of<C: Cabinet>(entry: &Entry<C::Game>) -> Self {
        let remark = match (<C::Game>::RANKING, entry.status) {
            (game::Ranking::WinsByScoreThenTime, _) => {
                exact_minutes(Duration::from_millis(entry.time_ms))
            }
            (_, Status::Won) => "won".into(),
            _ => "not won".into(),
        };
        Self { score: C::score_text(entry.score), remark }
    }
}

struct Row {
    /// From 0, unless the result is not in the table.
    place: Option<usize>,
    result: Outcome,
    /// Whether it is the game that has just ended.
    is_own: bool,
}

impl Row {
    fn number(&self) -> String {
        self.place.map_or("–".into(), |place| (place + 1).to_string())
    }
}

pub struct Ranking {
    rows: Vec<Row>,
}

impl Ranking {
    /// The best entries, up to `most`.
    fn new<C: Cabinet>(entries: &[Entry<C::Game>], most: usize) -> Self {
        let row = |(place, entry)| Row {
            place: Some(place),
            result: Outcome::of::<C>(entry),
            is_own: false,
        };
        Self { rows: entries.iter().enumerate().take(most).map(row).collect() }
    }

    /// The best entries and the player's `own`, up to `most` in all. `place` is that of their game
    /// in the table, where a better ending of it may stand.
    pub fn around<C: Cabinet>(
        entries: &[Entry<C::Game>],
        own: &Entry<C::Game>,
        place: Option<usize>,
        most: usize,
    ) -> Self {
        let result = Outcome::of::<C>(own);
        let is_own = |entry| Outcome::of::<C>(entry) == result;
        let place = place.filter(|&place| entries.get(place).is_some_and(is_own));
        let mut rows = Self::new::<C>(entries, most).rows;
        match place.and_then(|place| rows.get_mut(place)) {
            Some(row) => row.is_own = true,
            None => {
                rows.truncate(most - 1);
                rows.push(Row { place, result, is_own: true });
            }
        }
        Self { rows }
    }

    pub fn height(&self) -> f32 {
        ROW * self.rows.len() as f32
    }

    pub fn describe(&self) -> String {
        let say = |row: &Row| {
            let Outcome { score, remark } = &row.result;
            let own = if row.is_own { ", this game" } else { "" };
            format!("{}: {score}, {remark}{own}.", row.number())
        };
        Vec::from_iter(self.rows.iter().map(say)).join(" ")
    }

    pub fn draw(&self, ui: &Ui, mut area: Rect) {
        for row in &self.rows {
            let mut strip = cut(&mut area, ROW * ui.unit);
            if row.is_own {
                rounded(strip, 8.0 * ui.unit, 1.0, [WHITE.with_alpha(0.14); 2]);
            }
            let width = strip.w;
            ui.label(&row.number(), cut_left(&mut strip, 0.2 * width), 0.5, 14.0, MIST);
            ui.label(&row.result.score, cut_left(&mut strip, 0.5 * width), 0.5, 14.0, PAPER);
            ui.label(&row.result.remark, strip, 0.5, 14.0, MIST);
        }
    }
}

/// The card that shows a level's whole table.
pub fn card<C: Cabinet>(level: &str) -> Card {
    let results = Results::<C::Game>::load();
    let entries = results.tables.table(level);
    Card {
        heading: "High scores".into(),
        lines: Vec::from_iter(entries.is_empty().then(|| Line::plain("There are none yet."))),
        ranking: (!entries.is_empty()).then(|| Ranking::new::<C>(entries, 10)),
        buttons: vec![("Close".into(), KeyCode::Enter)],
        ..Card::default()
    }
}
