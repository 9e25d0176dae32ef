//! The board inside its frame, at rest or in motion.

use std::collections::HashMap;

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};
use tilefall::event::Layer;
use tilefall::play::Motion;
use tilefall::{Pos, View};

use super::animation::AWARD_TIME;
use super::look::{GOLD, GREY, RED, WHITE, ink};
use super::{App, Brush, Focus, Look, Stage, Viewport};

/// A tile to draw.
struct Piece {
    look: Look,
    layer: Layer,
    at: [f32; 2],
    /// Where the game has it, unless it is leaving.
    cell: Option<Pos>,
    /// What is happening to it, and how far that has come.
    motion: (Motion, f32),
}

pub fn draw<A: App>(buffer: &mut Buffer, view: Viewport, stage: &Stage<A>, focus: &Focus) {
    draw_frame(buffer, view);
    let (game, animation) = (stage.round.game(), &stage.animation);
    let brush = &mut Brush::new(buffer, view);
    A::draw_under(game, brush);
    let pieces = pieces(view, stage);
    let (ground, pieces) = pieces.split_at(pieces.partition_point(|it| it.layer < Layer::TILE));
    ground.iter().for_each(|piece| draw_piece(brush, piece, None));
    for mark in focus.marks.iter().filter(|_| animation.is_settled()) {
        brush.at(mark.at).mark(0, mark.symbol, ink(mark.shade).bold());
    }
    let lit = focus.cells.iter().map(|&cell| (cell, WHITE));
    let lights = focus.alarm.map(|cell| (cell, RED)).into_iter().chain(lit);
    let lights: HashMap<_, _> = lights.filter(|&(cell, _)| view.shows(view.centre(cell))).collect();
    for piece in pieces {
        draw_piece(brush, piece, piece.cell.and_then(|cell| lights.get(&cell).copied()));
        for (_, label) in focus.labels.iter().filter(|(cell, _)| piece.cell == Some(*cell)) {
            brush.mark(0, *label, brush.pen().bold());
        }
    }
    A::draw_over(game, brush);
    for mark in animation.caption.iter().flat_map(|(caption, _)| &caption.marks) {
        brush.at(mark.at).mark(0, mark.symbol, ink(mark.shade).bold().reversed());
    }
    if stage.has_cursor() && !stage.round.is_over() {
        draw_cursor(brush.at(view.centre(stage.cursor)), focus.cells.contains(&stage.cursor));
    }
    if let Some((points, at, since)) = animation.award {
        let ([column, row], text) = (view.middle(view.centre(at)), format!(" {points:+} "));
        let risen = ((animation.now - since).div_duration_f32(AWARD_TIME) * 3.0) as i32;
        let [x, y] = [column - text.len() as i32 / 2, row - risen].map(|it| it.max(0) as u16);
        let area = Rect::new(x, y, text.len() as u16, 1).clamp(view.area);
        Span::styled(text, Style::reset().patch(ink(GOLD)).bold()).render(area, buffer);
    }
}

/// The tiles that show, the lowest layer first.
fn pieces<A: App>(view: Viewport, stage: &Stage<A>) -> Vec<Piece> {
    let (game, mut pieces) = (stage.round.game(), Vec::new());
    let mut add = |tile: &_, layer, at, cell, motion: (Motion, f32)| {
        // What drops off the board passes a launcher's queue by.
        let at = if motion.0 == Motion::Dropping { at } else { A::position(game, at) };
        if view.shows(at) {
            pieces.push(Piece { look: A::look(game, tile, layer), layer, at, cell, motion });
        }
    };
    match &stage.animation.timeline {
        Some(timeline) => timeline.sprites().for_each(|it| {
            add(it.tile, it.layer, it.at, it.destination, (it.motion, it.progress));
        }),
        None => game.tiles().for_each(|it| {
            add(&it.tile, it.layer, view.centre(it.at), Some(it.at), (Motion::Resting, 1.0));
        }),
    }
    pieces.sort_by_key(|piece| piece.layer);
    pieces
}

fn draw_piece(brush: &mut Brush, &Piece { look, at, motion, .. }: &Piece, light: Option<u8>) {
    let (brush, spark) = (brush.at(at), ink(look.shade).bold());
    match motion {
        (Motion::Popping, ..0.3) => brush.tile(look, Some(WHITE)),
        (Motion::Popping, ..0.7) => brush.mark(0, '*', spark),
        (Motion::Popping, _) => brush.mark(0, '·', spark),
        // A whole tile would stick out of its portal, over the cell on the other side.
        (Motion::Leaving, 0.4..) | (Motion::Arriving, ..0.6) => brush.mark(0, look.symbol, spark),
        _ => brush.tile(look, light),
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
fn draw_frame(buffer: &mut Buffer, view: Viewport) {
    let (outer, Viewport { area, first, has_more, .. }) = (view.frame(), view);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(ink(GREY))
        .render(outer, buffer);
    let (column, row) = (area.x + area.width / 2, area.y + area.height / 2);
    let arrows = [
        (first[0] > 0, outer.x, row, "←"),
        (first[1] > 0, column, outer.y, "↑"),
        (has_more[0], area.right(), row, "→"),
        (has_more[1], column, area.bottom(), "↓"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
        buffer.set_string(x, y, arrow, Style::reset().bold().reversed());
    }
}
