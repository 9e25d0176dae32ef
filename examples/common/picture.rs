//! The board inside its frame, at rest or in motion.

use std::collections::HashMap;
use std::time::Instant;

use tilefall::Pos;
use tilefall::event::Layer;
use tilefall::game::{Game, View};
use tilefall::play::{Motion, Sprite};

use super::app::App;
use super::canvas::{Canvas, Pen};
use super::focus::Focus;
use super::look::{BLACK, Form, GOLD, GREY, Look, RED, WHITE};
use super::stage::{AWARD_TIME, Stage};
use super::stored::Storable;
use super::tiles;
use super::viewport::Viewport;

const CEILING: Look = Form::Bricks.look('▒', GREY);

pub fn draw<A: App>(
    canvas: &mut Canvas,
    viewport: Viewport,
    stage: &Stage<A::Game>,
    focus: &Focus,
    now: Instant,
) {
    let (game, is_over) = (stage.round.game(), stage.is_over());
    viewport.draw_frame(canvas);
    draw_ceiling(canvas, viewport);
    if let Some(row) = A::losing_row(game) {
        viewport.draw_line(canvas, row, '╌', Pen::PLAIN.ink(RED));
    }
    match &stage.animation {
        Some(animation) => draw_moving::<A>(canvas, viewport, game, animation.timeline.sprites()),
        None => draw_resting::<A>(canvas, viewport, game, focus),
    }
    for trim in A::trims(game) {
        trim.draw(canvas, viewport);
    }
    for mark in stage.caption.iter().flat_map(|(caption, _)| &caption.marks) {
        viewport.draw_mark(
            canvas,
            mark.at,
            0,
            mark.symbol,
            Pen::BOLD.ink(mark.shade).reversed(true),
        );
    }
    if !is_over && A::followed(game).is_none() {
        draw_cursor(canvas, viewport, stage, focus);
    }
    if let Some((points, at, since)) = stage.award {
        let [column, row] = viewport.middle(game.layout().centre(at).to_cells());
        let risen = (now.duration_since(since).div_duration_f32(AWARD_TIME) * 3.0) as i32;
        let text = format!(" {points:+} ");
        canvas.text(
            column - text.len() as i32 / 2,
            (row - risen).max(viewport.rows()[0]),
            &text,
            Pen::BOLD.ink(GOLD),
        );
    }
}

/// Fills the rows that are out of play.
fn draw_ceiling(canvas: &mut Canvas, viewport: Viewport) {
    let layout = viewport.layout();
    for y in 0..layout.ceiling() {
        // One more than the width, for the half cell by which shifted rows stick out.
        let row = (0..=layout.width()).map(|x| [x as f32, y as f32]);
        for at in row.filter(|&at| viewport.shows(at)) {
            tiles::draw(canvas, viewport, at, CEILING, None);
        }
    }
}

fn draw_resting<A: App>(canvas: &mut Canvas, viewport: Viewport, game: &A::Game, focus: &Focus) {
    let layout = game.layout();
    let centre = |cell| layout.centre(cell).to_cells();
    let alarms = focus.alarms.iter().map(|&cell| (cell, RED));
    let lights = alarms.chain(focus.cells.iter().map(|&cell| (cell, WHITE)));
    let lights: HashMap<Pos, _> =
        lights.filter(|&(cell, _)| viewport.shows(centre(cell))).collect();
    let mut shown: Vec<_> =
        game.tiles().filter(|placed| viewport.shows(centre(placed.at))).collect();
    shown.sort_by_key(|placed| placed.layer);
    let (ground, pieces) =
        shown.split_at(shown.partition_point(|placed| placed.layer < Layer::TILE));
    for placed in ground {
        tiles::draw(
            canvas,
            viewport,
            centre(placed.at),
            A::look(game, &placed.tile, placed.layer),
            None,
        );
    }
    for mark in &focus.marks {
        viewport.draw_mark(canvas, mark.at, 0, mark.symbol, Pen::BOLD.ink(mark.shade));
    }
    for placed in pieces {
        let light = lights.get(&placed.at).copied();
        let at = A::position(game, centre(placed.at));
        tiles::draw(canvas, viewport, at, A::look(game, &placed.tile, placed.layer), light);
    }
    let pen = Pen::BOLD.ink(BLACK).reversed(!canvas.has_colour);
    for &(cell, symbol) in &focus.labels {
        viewport.draw_mark(canvas, centre(cell), 0, symbol, pen);
    }
}

fn draw_moving<'a, A: App<Game: 'a>>(
    canvas: &mut Canvas,
    viewport: Viewport,
    game: &A::Game,
    sprites: impl Iterator<Item = Sprite<&'a <A::Game as Game>::Tile>>,
) {
    for mut sprite in sprites.filter(|sprite| viewport.shows(sprite.at)) {
        sprite.at = A::position(game, sprite.at);
        let look = A::look(game, sprite.tile, sprite.layer);
        let spark = Pen::BOLD.ink(look.shade);
        match (sprite.motion, sprite.progress) {
            (Motion::Popping, ..0.3) => tiles::draw(canvas, viewport, sprite.at, look, Some(WHITE)),
            (Motion::Popping, ..0.7) => viewport.draw_mark(canvas, sprite.at, 0, '*', spark),
            (Motion::Popping, _) => viewport.draw_mark(canvas, sprite.at, 0, '·', spark),
            // A whole tile would stick out of its portal, over the cell on the other side.
            (Motion::Leaving, 0.4..) | (Motion::Arriving, ..0.6) => {
                viewport.draw_mark(canvas, sprite.at, 0, look.symbol, spark);
            }
            _ => tiles::draw(canvas, viewport, sprite.at, look, None),
        }
    }
}

fn draw_cursor<G: View + Storable>(
    canvas: &mut Canvas,
    viewport: Viewport,
    stage: &Stage<G>,
    focus: &Focus,
) {
    let game = stage.round.game();
    let is_lit = stage.animation.is_none() && focus.cells.contains(&stage.cursor);
    let pen = Pen::BOLD.ink(BLACK).reversed(is_lit && !canvas.has_colour);
    viewport.draw_cursor(canvas, game.layout().centre(stage.cursor).to_cells(), pen);
}
