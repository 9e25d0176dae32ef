//! What surrounds the board: beside it in a wide window, above and below it in a tall one.

use macroquad::prelude::{KeyCode, Rect, Vec2, WHITE, vec2};

use crate::art::{GOLD, MIST, PAPER, PLUM};
use crate::board::Camera;
use crate::controls::Stat;
use crate::ui::{Ui, around, boxes, cut, grown, is_wide, window};

pub struct Hud<'a> {
    pub game: &'a str,
    pub level: &'a str,
    pub stats: Vec<Stat>,
    pub buttons: Vec<(String, KeyCode)>,
    pub message: &'a str,
    pub is_help: bool,
}

impl Hud<'_> {
    /// Draws itself, and fits the columns and rows of `area` into the room that is left.
    pub fn draw(&self, ui: &mut Ui, area: Rect, row_height: f32) -> Camera {
        let (unit, is_wide) = (ui.unit, is_wide());
        let (stats, buttons) = (self.stats.len(), self.buttons.len());
        let (stat_columns, button_columns) =
            if is_wide { (1, 2) } else { (stats, if buttons > 5 { 4 } else { buttons }) };
        let stats_height = (62.0 * stats.div_ceil(stat_columns) as f32).min(270.0) * unit;
        let buttons_height = 50.0 * buttons.div_ceil(button_columns) as f32 * unit;
        let (title_height, side) = (62.0 * unit, 230.0 * unit);
        let panels_height = title_height + stats_height + buttons_height;

        let page = grown(window(), -10.0 * unit);
        let taken = if is_wide { vec2(side, 0.0) } else { vec2(0.0, panels_height) };
        let room = page.size() - taken - vec2(12.0, 52.0) * unit;
        let fit = |room| Camera::fit(area, row_height, room, 76.0 * unit);
        let board = fit(around(Vec2::ZERO, room)).rect(area).size() + vec2(12.0, 52.0) * unit;

        let (mut panels, mut stage);
        if is_wide {
            panels = around(
                page.center() - vec2(board.x / 2.0 + 10.0 * unit, 0.0),
                vec2(side - 20.0 * unit, panels_height + 12.0 * unit),
            );
            stage = around(page.center() + vec2(side / 2.0, 0.0), board);
        } else {
            panels = around(page.center(), vec2(page.w, panels_height + board.y));
            stage = Rect { y: panels.y + title_height + stats_height, h: board.y, ..panels };
        }
        let title = cut(&mut panels, title_height);
        ui.label(&self.game.to_uppercase(), title, 0.16, 12.0, MIST);
        ui.label(self.level, title, 0.54, 24.0, PAPER);
        for (stat, area) in self.stats.iter().zip(boxes(
            cut(&mut panels, stats_height),
            stats,
            stat_columns,
            6.0 * unit,
        )) {
            draw_stat(ui, stat, area);
        }
        cut(&mut panels, if is_wide { 12.0 * unit } else { board.y });
        for ((label, key), area) in
            self.buttons.iter().zip(boxes(panels, buttons, button_columns, 8.0 * unit))
        {
            // The last button takes what is left of its row.
            let is_last = self.buttons.last().is_some_and(|(last, _)| last == label);
            ui.button(
                label,
                Rect { w: if is_last { panels.right() - area.x } else { area.w }, ..area },
                PLUM,
                *key,
            );
        }

        cut(&mut stage, 10.0 * unit);
        let camera = fit(grown(cut(&mut stage, board.y - 40.0 * unit), -6.0 * unit));
        let line = around(stage.center(), vec2(room.x + 12.0 * unit, stage.h));
        ui.label(self.message, line, 0.5, 13.0, if self.is_help { MIST } else { GOLD });
        ui.well(grown(camera.rect(area), 6.0 * unit));
        camera
    }
}

fn draw_stat(ui: &Ui, stat: &Stat, area: Rect) {
    ui.well(area);
    let beside = vec2(if stat.icon.is_some() { 10.0 * ui.unit } else { 0.0 }, 0.0);
    ui.label(&stat.label.to_uppercase(), area.offset(beside), 0.27, 10.5, MIST);
    ui.label(&stat.value, area, 0.66, 22.0, PAPER);
    if let Some(icon) = stat.icon {
        let left = (stat.label.len() as f32 * 3.6 + 4.0) * ui.unit;
        let at = vec2(area.center().x - left, area.y + area.h * 0.27);
        ui.atlas.draw(icon, at, Vec2::splat(19.0 * ui.unit), 0.0, WHITE);
    }
}
