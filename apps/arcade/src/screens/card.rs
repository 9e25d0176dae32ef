//! A card over the board: a level's goal, its high scores, a question or an ending.

use std::collections::VecDeque;

use macroquad::prelude::{KeyCode, Rect, Vec2, WHITE, draw_rectangle, vec2};

use super::ranking::Ranking;
use crate::art::{Art, GOLD, INK, MIST, PAPER, PLUM, ROSE, mix};
use crate::layout::{around, boxes, cut, cut_bottom, cut_left, grown, is_low, is_wide, window};
use crate::ui::{LEADING, Ui};
use crate::wording::{Line, Question};

/// Sizes, in units.
const MARGIN: f32 = 14.0;
const HEADING: f32 = 44.0;
const STARS: f32 = 44.0;
const BUTTONS: f32 = 44.0;
const TEXT: f32 = 14.0;
const ICON: f32 = 24.0;

/// The seconds without a tap after which a card that came unasked takes input.
pub const PAUSE: f32 = 0.6;

#[derive(Default)]
pub struct Card {
    pub heading: String,
    pub stars: Option<usize>,
    pub lines: Vec<Line>,
    pub later_pages: VecDeque<Vec<Line>>,
    pub ranking: Option<Ranking>,
    /// Each with the key that it stands for. The last is the likeliest.
    pub buttons: Vec<(String, KeyCode)>,
    pub has_confetti: bool,
    pub age: f32,
    /// The seconds until its buttons work.
    pub delay: f32,
}

impl Card {
    pub fn asking(Question { heading, text, answers }: Question) -> Self {
        let (heading, lines) = (heading.into(), vec![Line::plain(text)]);
        Self { heading, lines, buttons: answers, delay: PAUSE, ..Self::default() }
    }

    /// Keeps the buttons dead until the player has paused, since taps that are still coming were
    /// meant for the board.
    pub fn wait_for_pause(&mut self) {
        self.delay = PAUSE;
    }

    /// After the last page comes the first.
    pub fn turn_page(&mut self) {
        self.later_pages.push_back(std::mem::take(&mut self.lines));
        self.lines = self.later_pages.pop_front().unwrap_or_default();
    }

    pub fn has_button(&self, key: KeyCode) -> bool {
        self.buttons.iter().any(|&(_, own)| own == key)
    }

    pub fn is_waiting(&self) -> bool {
        self.delay > 0.0
    }

    pub fn update(&mut self, seconds: f32) {
        (self.age, self.delay) = (self.age + seconds, self.delay - seconds);
    }

    pub fn describe(&self) -> String {
        let stars = self.stars.map(|stars| format!("Stars: {stars} of 3."));
        let lines = self.lines.iter().map(|line| line.text.clone());
        let parts = [self.heading.clone()].into_iter().chain(stars).chain(lines);
        Vec::from_iter(parts.chain(self.ranking.as_ref().map(Ranking::describe))).join(" ")
    }

    pub fn draw(&self, ui: &mut Ui) {
        let arrival = 1.0 - (1.0 - self.age / 0.25).max(0.0).powi(3);
        ui.forget_buttons();
        draw_rectangle(0.0, 0.0, window().w, window().h, INK.with_alpha(0.6 * arrival));
        if self.has_confetti {
            self.draw_confetti(ui);
        }
        let (usual_unit, size) = (ui.unit, self.size(ui));
        ui.unit = usual_unit.min((window().h - 8.0) / size.y);
        let area = around(window().center(), size * ui.unit);
        ui.card(area, mix(PLUM, INK, 0.35));
        self.draw_content(ui, grown(area, -MARGIN * ui.unit));
        ui.unit = usual_unit;
    }

    /// Whether the ranking stands beside the lines, and not under them.
    fn has_columns(&self) -> bool {
        is_low() && self.ranking.is_some() && !self.lines.is_empty()
    }

    fn width(&self) -> f32 {
        match (is_low() && !self.lines.is_empty(), is_wide()) {
            (true, _) => 620.0,
            (_, true) => 440.0,
            _ => 344.0,
        }
    }

    /// Each line's text in rows, and its height in units.
    fn wrapped(&self, ui: &Ui, lines: &[Line]) -> Vec<(Vec<String>, f32)> {
        let room = (self.width() - 2.0 * MARGIN) / if self.has_columns() { 2.0 } else { 1.0 };
        let wrap = |line: &Line| {
            let indent = if line.icon.is_some() { ICON + 8.0 } else { 8.0 };
            let rows = ui.text.wrap(&line.text, TEXT * ui.unit, (room - indent) * ui.unit);
            let height = rows.len() as f32 * TEXT * LEADING + if is_low() { 7.0 } else { 12.0 };
            (rows, height)
        };
        lines.iter().map(wrap).collect()
    }

    /// In units.
    fn size(&self, ui: &Ui) -> Vec2 {
        // It keeps one size, so that its buttons stay in place when a page is turned.
        let height = |page: &Vec<Line>| self.wrapped(ui, page).iter().map(|(_, it)| it).sum();
        let lines = self.later_pages.iter().map(height).fold(height(&self.lines), f32::max);
        let (left, right) = (
            lines + self.stars.map_or(0.0, |_| STARS),
            self.ranking.as_ref().map_or(0.0, Ranking::height),
        );
        let body = if self.has_columns() { left.max(right) } else { left + right };
        vec2(self.width(), 2.0 * MARGIN + HEADING + body + 10.0 + BUTTONS)
    }

    fn draw_content(&self, ui: &mut Ui, mut page: Rect) {
        let unit = ui.unit;
        ui.label(&self.heading, cut(&mut page, HEADING * unit), 0.42, 28.0, PAPER);
        let buttons = cut_bottom(&mut page, BUTTONS * unit);
        let half = page.w / 2.0;
        let mut column = if self.has_columns() { cut_left(&mut page, half) } else { page };
        if let Some(stars) = self.stars {
            ui.stars(stars, cut(&mut column, STARS * unit).center(), 38.0);
        }
        for (line, (rows, height)) in self.lines.iter().zip(self.wrapped(ui, &self.lines)) {
            draw_line(ui, line, &rows, cut(&mut column, height * unit));
        }
        if let Some(ranking) = &self.ranking {
            ranking.draw(ui, if self.has_columns() { page } else { column });
        }
        self.draw_buttons(ui, buttons);
    }

    fn draw_buttons(&self, ui: &mut Ui, row: Rect) {
        let count = self.buttons.len();
        for (index, area) in boxes(row, count, count, 8.0 * ui.unit).enumerate() {
            let (label, key) = &self.buttons[index];
            if self.is_waiting() {
                ui.well(area);
                ui.paragraph(label, area, 13.5, MIST.with_alpha(0.5));
            } else {
                ui.button(label, area, if index + 1 == count { ROSE } else { PLUM }, *key);
            }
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

/// A line with an icon starts beside that, and one without is centred.
fn draw_line(ui: &Ui, line: &Line, rows: &[String], mut area: Rect) {
    let colour = if line.is_stressed { GOLD } else { PAPER };
    let Some(icon) = line.icon else { return ui.paragraph(&line.text, area, TEXT, colour) };
    ui.icon(icon, cut_left(&mut area, ICON * ui.unit).center(), ICON - 1.0);
    for (index, row) in rows.iter().enumerate() {
        let below_middle = (index as f32 - (rows.len() - 1) as f32 / 2.0) * TEXT * LEADING;
        let start = vec2(area.x, area.center().y) + vec2(8.0, below_middle) * ui.unit;
        ui.text.left(row, start, TEXT * ui.unit, colour);
    }
}
