//! The board inside its frame, at rest or in motion.

use std::collections::HashSet;

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};
use tilefall::event::Layer;
use tilefall::play::{Motion, Sprite};

use super::animation::AWARD_TIME;
use super::look::{GOLD, GREY, RED, WHITE, ink};
use super::{Brush, Focus, Stage, Viewport};
use crate::games::app::App;

pub fn draw<A: App>(buffer: &mut Buffer, view: Viewport, stage: &Stage<A>, focus: &Focus) {
    draw_frame(buffer, view);
    let (game, animation) = (stage.drawn(), &stage.animation);
    let (brush, timeline) =
        (&mut Brush::new(buffer, view, stage.has_colour), animation.visible(game, view));
    let lit: HashSet<_> = focus.cells.iter().filter(|&&at| view.shows(view.centre(at))).collect();
    let draw = |brush: &mut Brush, sprite: Sprite<&_>| {
        let (look, cell) = (A::look(game, sprite.tile, sprite.layer), sprite.destination);
        let cell = cell.filter(|_| sprite.layer >= Layer::TILE);
        let light = cell.filter(|cell| lit.contains(cell)).map(|_| WHITE);
        let light = light.or(cell.filter(|&cell| focus.alarm == Some(cell)).map(|_| RED));
        let (brush, spark) = (brush.at(A::position(game, &sprite)), ink(look.shade).bold());
        match (sprite.motion, sprite.progress) {
            (Motion::Popping, ..0.3) => brush.tile(look, Some(WHITE)),
            (Motion::Popping, ..0.7) => brush.mark(0, '*', spark),
            (Motion::Popping, _) => brush.mark(0, '·', spark),
            _ if A::HIDES_TAKEN && sprite.destination.is_none() => brush.mark(0, '*', spark),
            // A whole tile would stick out of its portal, over the cell on the other side.
            (Motion::Leaving, 0.4..) | (Motion::Arriving, ..0.6) => {
                brush.mark(0, look.symbol, spark)
            }
            _ => brush.tile(look, light),
        }
        for &(_, label) in focus.labels.iter().filter(|label| cell == Some(label.0)) {
            brush.mark(0, label, brush.pen().bold());
        }
    };

    A::draw_under(game, brush);
    let sprites = timeline.sprites().filter(|sprite| view.shows(A::position(game, sprite)));
    let (ground, pieces): (Vec<_>, _) = sprites.partition(|sprite| sprite.layer < Layer::TILE);
    ground.into_iter().for_each(|sprite| draw(brush, sprite));
    for mark in focus.marks.iter().filter(|_| timeline.is_settled()) {
        brush.at(mark.at).mark(0, mark.symbol, ink(mark.shade).bold());
    }
    pieces.into_iter().for_each(|sprite| draw(brush, sprite));
    A::draw_over(game, brush);
    for mark in animation.caption.iter().flat_map(|(caption, _)| &caption.marks) {
        brush.at(mark.at).mark(0, mark.symbol, ink(mark.shade).bold().reversed());
    }
    if A::HAS_CURSOR && !stage.round.is_over() {
        draw_cursor(brush.at(view.centre(stage.cursor)), lit.contains(&stage.cursor));
    }
    if let Some((points, at, since)) = animation.award {
        let ([column, row], text) = (view.middle(view.centre(at)), format!(" {points:+} "));
        let risen = ((animation.now - since).div_duration_f32(AWARD_TIME) * 3.0) as i32;
        let [x, y] = [column - text.len() as i32 / 2, row - risen].map(|it| it.max(0) as u16);
        let area = Rect::new(x, y, text.len() as u16, 1).clamp(view.area);
        Span::styled(text, Style::reset().patch(ink(GOLD)).bold()).render(area, buffer);
    }
}

/// Puts brackets round the symbol in a cell, or an arrow before it if there is no more room.
fn draw_cursor(brush: &mut Brush, is_lit: bool) {
    brush.is_lit = is_lit;
    let mut pen = brush.pen().bold();
    if brush.view.scale[0] > 2 {
        brush.mark(-1, '[', pen);
        brush.mark(1, ']', pen);
    } else {
        pen.add_modifier.toggle(Modifier::REVERSED);
        brush.mark(-1, '>', pen);
    }
}

/// Draws the frame, with an arrow on each side past which the board goes on.
fn draw_frame(buffer: &mut Buffer, Viewport { area, first, shown, board, .. }: Viewport) {
    let frame = Block::bordered().border_type(BorderType::Rounded).border_style(ink(GREY));
    frame.render(Rect::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2), buffer);
    let (column, row) = (area.x + area.width / 2, area.y + area.height / 2);
    let arrows = [
        (first[0] > 0, area.x - 1, row, "←"),
        (first[1] > 0, column, area.y - 1, "↑"),
        (first[0] + shown[0] < board[0], area.right(), row, "→"),
        (first[1] + shown[1] < board[1], column, area.bottom(), "↓"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
        buffer.set_string(x, y, arrow, Style::reset().bold().reversed());
    }
}
