//! One frame of a game: its heading, the board, and the lines below.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use tilefall::event::Layer;
use tilefall::game::{Game, Status, View};
use tilefall::text::harmless;

use super::animation::Sprite;
use super::app::{App, Focus};
use super::canvas::{Canvas, Pen};
use super::levels::Levels;
use super::look::{BLACK, GOLD, GREY};
use super::play::Stage;
use super::viewport::{MARGIN, Viewport};

/// How long the points of a move float above it.
pub const AWARD_TIME: Duration = Duration::from_millis(700);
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
    let focus = if is_over { Focus::default() } else { app.focus(game, stage.cursor) };
    viewport.draw_frame(canvas);
    match &stage.animation {
        Some(animation) => draw_moving::<A>(canvas, viewport, &animation.sprites(now)),
        None => draw_resting::<A>(canvas, viewport, game, &focus),
    }
    if !is_over {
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
    } else {
        canvas.centred(bottom + 1, &focus.text, Pen::PLAIN);
    }
    let next = if levels.count() > 1 { "n/p level" } else { "n new game" };
    let shared = format!("r restart · {next} · q quit");
    let all = format!("{} · {shared}", A::KEYS);
    let has_room = all.chars().count() as i32 <= canvas.columns;
    canvas.centred(
        bottom + 2,
        if has_room && !is_over { &all } else { &shared },
        Pen::PLAIN.ink(GREY),
    );
}

fn heading<A: App>(levels: &Levels<A::Board>, stage: &Stage<A::Game>) -> String {
    let mut text = format!("{} · seed {}", A::TITLE, stage.round.seed);
    if let Ok(Some(level)) = levels.get(stage.round.level) {
        text += &format!(" · level {} of {}", stage.round.level, levels.count());
        if let Some(title) = &level.title {
            text += &format!(" · {}", harmless(title));
        }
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
    let mut text = format!("score {}   moves {moves}", game.score());
    for (name, value) in A::counters(game) {
        text += &format!("   {name} {value}");
    }
    text += &format!("   time {}:{:02}", seconds / 60, seconds % 60);
    let is_urgent = A::deadline(game).is_some() && seconds <= HURRY && !game.status().is_over();
    canvas.centred(row, &text, if is_urgent { Pen::BOLD.ink(GOLD) } else { Pen::PLAIN });
}

fn draw_resting<A: App>(canvas: &mut Canvas, viewport: Viewport, game: &A::Game, focus: &Focus) {
    let layout = game.layout();
    let centre = |cell| layout.centre(cell).to_cells();
    let lit: HashSet<_> =
        focus.cells.iter().filter(|&&cell| viewport.shows(centre(cell))).collect();
    let mut tiles: Vec<_> =
        game.tiles().filter(|placed| viewport.shows(centre(placed.at))).collect();
    tiles.sort_by_key(|placed| placed.layer);
    for placed in tiles {
        let is_lit = placed.layer >= Layer::TILE && lit.contains(&placed.at);
        viewport.draw_tile(canvas, centre(placed.at), A::look(&placed.tile), is_lit);
    }
}

fn draw_moving<A: App>(
    canvas: &mut Canvas,
    viewport: Viewport,
    sprites: &[Sprite<<A::Game as Game>::Tile>],
) {
    for sprite in sprites.iter().filter(|sprite| viewport.shows(sprite.at)) {
        let look = A::look(&sprite.tile);
        let spark = Pen::BOLD.ink(look.shade);
        match sprite.popped {
            None => viewport.draw_tile(canvas, sprite.at, look, false),
            Some(..0.3) => viewport.draw_tile(canvas, sprite.at, look, true),
            Some(..0.7) => viewport.draw_mark(canvas, sprite.at, 0, '*', spark),
            Some(_) => viewport.draw_mark(canvas, sprite.at, 0, '·', spark),
        }
    }
}

fn draw_cursor<G: View>(canvas: &mut Canvas, viewport: Viewport, stage: &Stage<G>, focus: &Focus) {
    let game = stage.round.game();
    let is_lit = stage.animation.is_none() && focus.cells.contains(&stage.cursor);
    let pen = Pen::BOLD.ink(BLACK).reversed(is_lit && !canvas.has_colour);
    viewport.draw_cursor(canvas, game.layout().centre(stage.cursor).to_cells(), pen);
}
