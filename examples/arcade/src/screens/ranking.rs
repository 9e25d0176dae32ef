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

struct Row {
    place: usize,
    score: String,
    /// The time if that breaks ties, and else whether the game was won.
    remark: String,
}

pub struct Ranking {
    rows: Vec<Row>,
    /// The place of the game that has just ended.
    own: Option<usize>,
}

impl Ranking {
    /// The best entries and the player's `own`, up to `most` in all.
    pub fn new<C: Cabinet>(entries: &[Entry<C::Game>], own: Option<usize>, most: usize) -> Self {
        let row = |place: usize| {
            let entry = &entries[place];
            let remark = match (<C::Game>::RANKING, entry.status) {
                (game::Ranking::WinsByScoreThenTime, _) => {
                    exact_minutes(Duration::from_millis(entry.time_ms))
                }
                (_, Status::Won) => "won".into(),
                _ => "not won".into(),
            };
            Row { place, score: C::score_text(entry.score), remark }
        };
        let low = own.filter(|place| (most..entries.len()).contains(place));
        let best = 0..entries.len().min(most - usize::from(low.is_some()));
        Self { rows: best.chain(low).map(row).collect(), own }
    }

    pub fn height(&self) -> f32 {
        ROW * self.rows.len() as f32
    }

    pub fn describe(&self) -> String {
        let say = |row: &Row| format!("{}: {}, {}.", row.place + 1, row.score, row.remark);
        Vec::from_iter(self.rows.iter().map(say)).join(" ")
    }

    pub fn draw(&self, ui: &Ui, mut area: Rect) {
        for row in &self.rows {
            let mut strip = cut(&mut area, ROW * ui.unit);
            if self.own == Some(row.place) {
                rounded(strip, 8.0 * ui.unit, 1.0, [WHITE.with_alpha(0.14); 2]);
            }
            let width = strip.w;
            ui.label(
                &(row.place + 1).to_string(),
                cut_left(&mut strip, 0.2 * width),
                0.5,
                14.0,
                MIST,
            );
            ui.label(&row.score, cut_left(&mut strip, 0.5 * width), 0.5, 14.0, PAPER);
            ui.label(&row.remark, strip, 0.5, 14.0, MIST);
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
        ranking: (!entries.is_empty()).then(|| Ranking::new::<C>(entries, None, 10)),
        buttons: vec![("Close".into(), KeyCode::Enter)],
        ..Card::default()
    }
}
