//! What surrounds the board: on both sides of it in a wide window, above and below in a tall one.

use macroquad::prelude::{KeyCode, Rect, vec2};

use crate::art::{GOLD, MIST, PAPER, PLUM};
use crate::board::Camera;
use crate::cabinet::Cabinet;
use crate::input::Input;
use crate::layout::{around, boxes, cut, cut_bottom, cut_left, grown, is_wide, window};
use crate::round::Round;
use crate::ui::Ui;
use crate::wording::{Command, Stat};

/// Sizes, in units.
const LARGEST_CELL: f32 = 76.0;
const BUTTON_ROW: f32 = 48.0;
const GAP: f32 = 6.0;

/// The most of a game's own buttons in a row, and in a column.
const OWN_BUTTONS: usize = 4;

pub struct Hud<'a> {
    game: &'a str,
    level: &'a str,
    stars: Option<usize>,
    stats: Vec<Stat>,
    shared_buttons: Vec<Command>,
    own_buttons: Vec<Command>,
    help: &'a str,
    news: Option<String>,
}

impl<'a> Hud<'a> {
    pub fn of<C: Cabinet>(level: &'a str, round: &Round<C>, can_resume: bool) -> Self {
        // The goal card has both of these buttons, and a phone has no room for one more here.
        let is_resumable = can_resume && !round.has_moves();
        let shared = [
            ("Hint", KeyCode::H),
            ("Undo", KeyCode::U),
            ("Restart", KeyCode::R),
            ("Goal", KeyCode::G),
            if is_resumable { ("Resume", KeyCode::C) } else { ("Scores", KeyCode::T) },
            ("Levels", KeyCode::L),
        ];
        let shared =
            shared.into_iter().filter(|&(_, key)| C::has_undo(round.game()) || key != KeyCode::U);
        Self {
            game: C::TITLE,
            level,
            stars: C::stars(&round.session, round.score),
            stats: round.cabinet.stats(round.game(), round.score, round.clock),
            shared_buttons: shared.map(|(label, key)| Command::new(label, key)).collect(),
            own_buttons: round.cabinet.buttons(round.game()),
            help: C::HELP,
            news: round.news(),
        }
    }

    /// Draws itself, and fits the columns and rows of `area` into the room that is left.
    pub fn draw(&self, ui: &mut Ui, area: Rect, row_height: f32) -> Camera {
        let unit = ui.unit;
        let fit =
            |room| Camera::fit(area, row_height, grown(room, -GAP * unit), LARGEST_CELL * unit);
        let frame = |room| grown(fit(room).rect(area), GAP * unit);
        let page = grown(window(), -8.0 * unit);
        let board = if is_wide() {
            self.draw_wide(ui, page, frame)
        } else {
            self.draw_tall(ui, page, frame)
        };
        ui.well(board);
        fit(board)
    }

    /// `frame` gives the board's frame for the room that it may take. Returns that frame.
    fn draw_wide(&self, ui: &mut Ui, mut page: Rect, frame: impl Fn(Rect) -> Rect) -> Rect {
        let (unit, middle) = (ui.unit, page.center().x);
        let message = cut_bottom(&mut page, 24.0 * unit);
        let board = frame(around(page.center(), page.size() - vec2(2.0 * 150.0 * unit, 0.0)));
        self.draw_message(ui, Rect { y: board.bottom() + 3.0 * unit, ..message });

        let width = ((page.w - board.w) / 2.0 - 10.0 * unit).min(190.0 * unit);
        let side = |sign: f32, height: f32| {
            let x = middle + sign * (board.w / 2.0 + 10.0 * unit + width / 2.0);
            around(vec2(x, page.center().y), vec2(width, (height * unit).min(page.h)))
        };
        let title_height = if self.stars.is_some() { 86.0 } else { 62.0 };
        let mut left = side(-1.0, title_height + 58.0 * self.stats.len() as f32);
        ui.label(&self.game.to_uppercase(), cut(&mut left, 16.0 * unit), 0.5, 12.0, MIST);
        ui.paragraph(self.level, cut(&mut left, 46.0 * unit), 17.0, PAPER);
        if let Some(stars) = self.stars {
            ui.stars(stars, cut(&mut left, 24.0 * unit).center() - vec2(0.0, 3.0 * unit), 20.0);
        }
        self.draw_stats(ui, left, 1);

        let own_columns = if self.own_buttons.len() > OWN_BUTTONS { 2 } else { 1 };
        let (own_rows, shared_rows) =
            (self.own_buttons.len().div_ceil(own_columns), self.shared_buttons.len().div_ceil(2));
        let mut right = side(1.0, BUTTON_ROW * (own_rows + shared_rows) as f32);
        let own_height = right.h * own_rows as f32 / (own_rows + shared_rows) as f32;
        draw_buttons(ui, &self.own_buttons, cut(&mut right, own_height), own_columns);
        draw_buttons(ui, &self.shared_buttons, right, 2);
        board
    }

    fn draw_tall(&self, ui: &mut Ui, page: Rect, frame: impl Fn(Rect) -> Rect) -> Rect {
        let own_rows = self.own_buttons.len().div_ceil(OWN_BUTTONS);
        let own_columns = self.own_buttons.len().div_ceil(own_rows.max(1));
        let own_height = BUTTON_ROW * own_rows as f32;
        let heights = [50.0, 58.0, 42.0, own_height, BUTTON_ROW].map(|units| units * ui.unit);
        let ([title, stats, message, own, _], taken) = (heights, heights.iter().sum::<f32>());
        let board_height = frame(Rect { h: page.h - taken, ..page }).h;
        let mut page = around(page.center(), vec2(page.w, taken + board_height));

        let mut title = cut(&mut page, title);
        if let Some(stars) = self.stars {
            ui.stars(stars, cut_left(&mut title, 64.0 * ui.unit).center(), 20.0);
            title.w -= 64.0 * ui.unit;
        }
        ui.label(&self.game.to_uppercase(), title, 0.16, 12.0, MIST);
        ui.label(self.level, title, 0.58, 22.0, PAPER);
        self.draw_stats(ui, cut(&mut page, stats), self.stats.len());
        let board = frame(cut(&mut page, board_height));
        self.draw_message(ui, cut(&mut page, message));
        draw_buttons(ui, &self.own_buttons, cut(&mut page, own), own_columns);
        draw_buttons(ui, &self.shared_buttons, page, self.shared_buttons.len());
        board
    }

    fn draw_message(&self, ui: &Ui, area: Rect) {
        match &self.news {
            Some(news) => ui.paragraph(news, area, 14.0, GOLD),
            None => ui.paragraph(self.help, area, 13.0, MIST),
        }
    }

    fn draw_stats(&self, ui: &mut Ui, mut area: Rect, columns: usize) {
        area.h -= GAP * ui.unit;
        for (stat, area) in
            self.stats.iter().zip(boxes(area, self.stats.len(), columns, 4.0 * ui.unit))
        {
            ui.well(area);
            match stat.goal {
                Some((index, icon)) => {
                    let at = area.point() + area.size() * vec2(0.5, 0.29);
                    ui.icon(icon, at, 0.44 * area.h / ui.unit);
                    ui.counters.push((index, icon, at));
                }
                None => ui.label(&stat.label, area, 0.26, 12.0, MIST),
            }
            ui.label(&stat.value, area, 0.7, 19.0, PAPER);
        }
    }
}

fn draw_buttons(ui: &mut Ui, buttons: &[Command], mut area: Rect, columns: usize) {
    area.h -= GAP * ui.unit;
    for (button, mut area) in buttons.iter().zip(boxes(area, buttons.len(), columns, 5.0 * ui.unit))
    {
        ui.blank_button(&button.label, area, PLUM, button.is_held, Input::Key(button.key));
        if let Some(icon) = button.icon.filter(|_| area.w >= 80.0 * ui.unit) {
            let at = cut_left(&mut area, 26.0 * ui.unit).center() + vec2(3.0 * ui.unit, 0.0);
            ui.icon(icon, at, 23.0);
        }
        ui.paragraph(&button.label, area, 13.5, PAPER);
    }
}
