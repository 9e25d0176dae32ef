//! One frame of a game: its heading, the board, and the lines below.

use std::collections::HashMap;
use std::time::Instant;

use tilefall::Pos;
use tilefall::event::Layer;
use tilefall::game::{Game, Status, View};
use tilefall::play::{Motion, Sprite};
use tilefall::text::harmless;

use super::app::{App, Focus};
use super::canvas::{Canvas, Pen};
use super::levels::Levels;
use super::look::{BLACK, Form, GOLD, GREY, Look, RED, WHITE};
use super::stage::{AWARD_TIME, Stage};
use super::stored::Storable;
use super::tiles;
use super::viewport::{MARGIN, Viewport};

const CEILING: Look = Form::Bricks.look('▒', GREY);
/// The last seconds of a timed game, in which its clock stands out.
const HURRY: u64 = 10;

pub fn draw<A: App>(
    canvas: &mut Canvas,
    viewport: Option<Viewport>,
    app: &mut A,
    levels: &Levels<A::Board>,
    stage: &Stage<A::Game>,
    now: Instant,
) {
    let Some(viewport) = viewport else {
        return canvas.centred(canvas.rows / 2, "Window too small", Pen::BOLD);
    };
    let game = stage.round.game();
    let is_over = game.status().is_over();
    let is_still = stage.animation.is_none() && stage.award.is_none();
    if let Some(podium) = stage.podium.as_ref().filter(|podium| podium.is_open && is_still) {
        let keys = format!("t board · {}", shared_keys::<A>(levels, game));
        return podium.draw(canvas, &heading::<A>(levels, stage), &A::ending(game), &keys);
    }
    let mut focus = if is_over { Focus::default() } else { app.focus(game, stage.cursor) };
    if let Some(hint) = &stage.hint {
        hint.overlay(&mut focus);
    }
    viewport.draw_frame(canvas);
    draw_ceiling(canvas, viewport);
    if let Some(row) = A::losing_row(game) {
        viewport.draw_line(canvas, row, '╌', Pen::PLAIN.ink(RED));
    }
    match &stage.animation {
        Some(animation) => draw_moving::<A>(canvas, viewport, game, animation.timeline.sprites()),
        None => draw_resting::<A>(canvas, viewport, game, &focus),
    }
    if !is_over && A::followed(game).is_none() {
        draw_cursor(canvas, viewport, stage, &focus);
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

    let [top, bottom] = viewport.rows();
    canvas.centred(top - MARGIN, &heading::<A>(levels, stage), Pen::BOLD);
    draw_tally::<A>(canvas, top - MARGIN + 1, stage);
    if let Some(notice) = &stage.notice {
        canvas.centred(bottom + 1, &harmless(notice).to_string(), Pen::BOLD);
    } else if is_over && stage.animation.is_none() {
        let pen = if game.status() == Status::Won { Pen::BOLD.ink(GOLD) } else { Pen::BOLD };
        canvas.centred(bottom + 1, &format!("  {}  ", A::ending(game)), pen.reversed(true));
    } else if !focus.alarms.is_empty() {
        canvas.centred(bottom + 1, &format!(" {} ", focus.text), Pen::BOLD.ink(RED).reversed(true));
    } else {
        canvas.centred(bottom + 1, &focus.text, Pen::PLAIN);
    }
    let shared = shared_keys::<A>(levels, game);
    let fits = |keys: &String| keys.chars().count() as i32 <= canvas.columns;
    let keys = match stage.podium {
        Some(_) => format!("t scores · {shared}"),
        None if is_over => shared,
        None => {
            let all = format!("{} · ? hint · {shared}", A::KEYS);
            let tight = all.replace(" · ", "  ");
            let terse = tight.replace("u/y undo/redo", "u undo").replace("  r restart", "");
            let choices = [all, tight, terse, format!("? hint · {shared}")];
            choices.into_iter().find(fits).unwrap_or(shared)
        }
    };
    canvas.centred(bottom + 2, &keys, Pen::PLAIN.ink(GREY));
}

fn shared_keys<A: App>(levels: &Levels<A::Board>, game: &A::Game) -> String {
    let next = match levels.count() {
        2.. => "n/p level · ",
        _ if A::IS_SEEDED => "n new · ",
        _ => "",
    };
    let undo = if A::deadline(game).is_none() { "u/y undo/redo · " } else { "" };
    format!("{undo}r restart · {next}q quit")
}

fn heading<A: App>(levels: &Levels<A::Board>, stage: &Stage<A::Game>) -> String {
    let mut text = A::TITLE.to_owned();
    if let Some(seed) = stage.round.seed {
        text += &format!(" · seed {seed}");
    }
    if let Some(number) = stage.round.level {
        text += &format!(" · level {number} of {}", levels.count());
    }
    let is_untitled = levels.find(stage.round.level).is_some_and(|level| level.title.is_none());
    if !is_untitled && !stage.round.name.is_empty() {
        text += &format!(" · {}", harmless(&stage.round.name));
    }
    text
}

/// The seconds played, or those left if the game is timed.
pub fn clock<A: App>(stage: &Stage<A::Game>) -> u64 {
    match A::deadline(stage.round.game()) {
        Some((limit, _)) => limit.saturating_sub(stage.elapsed()).as_millis().div_ceil(1000) as u64,
        None => stage.elapsed().as_secs(),
    }
}

/// The score, the counters and the clock.
fn draw_tally<A: App>(canvas: &mut Canvas, row: i32, stage: &Stage<A::Game>) {
    let game = stage.round.game();
    let seconds = clock::<A>(stage);
    let moves = stage.round.moves().iter().filter(|&&mv| !game.is_aside(mv)).count();
    let text = format!("{}   time {}:{:02}", A::tally(game, moves), seconds / 60, seconds % 60);
    let is_urgent = A::deadline(game).is_some() && seconds <= HURRY && !game.status().is_over();
    canvas.centred(row, &text, if is_urgent { Pen::BOLD.ink(GOLD) } else { Pen::PLAIN });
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
        tiles::draw(canvas, viewport, centre(placed.at), A::look(&placed.tile, placed.layer), None);
    }
    for mark in &focus.marks {
        viewport.draw_mark(canvas, mark.at, 0, mark.symbol, Pen::BOLD.ink(mark.shade));
    }
    for placed in pieces {
        let light = lights.get(&placed.at).copied();
        let at = A::position(game, centre(placed.at));
        tiles::draw(canvas, viewport, at, A::look(&placed.tile, placed.layer), light);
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
        let look = A::look(sprite.tile, sprite.layer);
        let spark = Pen::BOLD.ink(look.shade);
        match (sprite.motion == Motion::Popping).then_some(sprite.progress) {
            None => tiles::draw(canvas, viewport, sprite.at, look, None),
            Some(..0.3) => tiles::draw(canvas, viewport, sprite.at, look, Some(WHITE)),
            Some(..0.7) => viewport.draw_mark(canvas, sprite.at, 0, '*', spark),
            Some(_) => viewport.draw_mark(canvas, sprite.at, 0, '·', spark),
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
