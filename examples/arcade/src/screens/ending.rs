//! The card at the end of a game, with the level's high scores.

use std::io;

use macroquad::prelude::{KeyCode, Vec2, WHITE, draw_rectangle, vec2};
use tilefall::play::Entry;
use tilefall::{Game, Status};

use crate::art::{Art, GOLD, INK, MIST, PAPER, PLUM, ROSE, mix};
use crate::controls::Controls;
use crate::round::Round;
use crate::scores::{self, Standing};
use crate::ui::{Ui, around, boxes, cut, grown, rounded, window};

const PLACES_SHOWN: usize = 5;

pub struct Ending {
    pub is_won: bool,
    pub age: f32,
    result: String,
    table: Vec<String>,
    place: Option<usize>,
    remark: String,
}

impl Ending {
    /// Enters the finished game in the high scores.
    pub fn new<C: Controls>(level: &str, round: &Round<C>) -> Self {
        let entry = Entry::from_session("player", &round.session, round.clock.as_millis() as u64);
        let standing: io::Result<Standing> = scores::enter(level, entry);
        let remark = match &standing {
            Ok(Standing { place: Some(0), .. }) => "A new high score!".into(),
            Ok(_) => "High scores".into(),
            Err(error) => format!("Not saved: {error}"),
        };
        let Standing { scores, place } =
            standing.unwrap_or(Standing { scores: Vec::new(), place: None });
        Self {
            is_won: round.game().status() == Status::Won,
            age: 0.0,
            result: C::score_text(round.game().score()),
            table: scores.into_iter().take(PLACES_SHOWN).map(C::score_text).collect(),
            place,
            remark,
        }
    }

    fn heading(&self) -> &str {
        if self.is_won { "Well played!" } else { "Game over" }
    }

    pub fn describe(&self) -> String {
        format!("{} {}. {}", self.heading(), self.result, self.remark)
    }

    pub fn draw(&self, ui: &mut Ui, buttons: &[(&str, KeyCode)]) {
        let (unit, arrival) = (ui.unit, 1.0 - (1.0 - self.age / 0.35).max(0.0).powi(3));
        ui.forget_buttons();
        draw_rectangle(0.0, 0.0, window().w, window().h, INK.with_alpha(0.6 * arrival));
        if self.is_won {
            self.draw_confetti(ui);
        }
        let size = vec2(340.0, 220.0 + 28.0 * self.table.len() as f32) * unit;
        let card = around(window().center() + vec2(0.0, (1.0 - arrival) * window().h), size);
        ui.card(card, mix(PLUM, INK, 0.35));
        let mut page = grown(card, -18.0 * unit);
        ui.label(self.heading(), cut(&mut page, 52.0 * unit), 0.5, 36.0, PAPER);
        ui.label(&self.result, cut(&mut page, 36.0 * unit), 0.5, 22.0, GOLD);
        ui.label(&self.remark, cut(&mut page, 36.0 * unit), 0.55, 13.0, MIST);
        for (place, score) in self.table.iter().enumerate() {
            let row = cut(&mut page, 28.0 * unit);
            if self.place == Some(place) {
                rounded(row, 8.0 * unit, 1.0, [WHITE.with_alpha(0.12); 2]);
            }
            ui.text(
                &(place + 1).to_string(),
                vec2(row.x + 20.0 * unit, row.center().y),
                15.0 * unit,
                row.w,
                MIST,
            );
            ui.label(score, row, 0.5, 15.0, PAPER);
        }
        cut(&mut page, 16.0 * unit);
        for (&(label, key), area) in
            buttons.iter().zip(boxes(page, buttons.len(), buttons.len(), 8.0 * unit))
        {
            ui.button(label, area, if key == KeyCode::Enter { ROSE } else { PLUM }, key);
        }
    }

    fn draw_confetti(&self, ui: &Ui) {
        for index in 0..60 {
            let (across, depth) = ((index as f32 * 0.618).fract(), (index as f32 * 0.271).fract());
            let fallen = self.age * (0.3 + 0.3 * depth) - index as f32 / 80.0 - 0.05;
            let at = window().size() * vec2(across + 0.02 * (fallen * 9.0).sin(), fallen);
            let size = Vec2::splat((14.0 + 16.0 * depth) * ui.unit);
            ui.atlas.draw(Art::Gem(index % 6), at, size, fallen * 12.0 * (across - 0.5), WHITE);
        }
    }
}
