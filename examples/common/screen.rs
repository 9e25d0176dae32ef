//! One frame of a game: its heading, the board, and the lines below.

use std::time::Instant;

use tilefall::game::{Game, Status};
use tilefall::text::harmless;

use super::app::App;
use super::canvas::{Canvas, Pen};
use super::focus::Focus;
use super::levels::Levels;
use super::look::{GOLD, GREY, RED};
use super::picture;
use super::stage::Stage;
use super::viewport::{MARGIN, Viewport};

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
    let is_still = stage.animation.is_none() && stage.award.is_none() && stage.caption.is_none();
    if let Some(podium) = stage.podium.as_ref().filter(|podium| podium.is_open && is_still) {
        let keys = format!("t board · {}", shared_keys::<A>(levels, game));
        return podium.draw(canvas, &heading::<A>(levels, stage), &A::ending(game), &keys);
    }
    let mut focus = if is_over { Focus::default() } else { app.focus(game, stage.cursor) };
    if let Some(hint) = &stage.hint {
        hint.overlay(&mut focus);
    }
    picture::draw::<A>(canvas, viewport, stage, &focus, now);

    let [top, bottom] = viewport.rows();
    canvas.centred(top - MARGIN, &heading::<A>(levels, stage), Pen::BOLD);
    draw_tally::<A>(canvas, top - MARGIN + 1, stage);
    if let Some(notice) = &stage.notice {
        canvas.centred(bottom + 1, &harmless(notice).to_string(), Pen::BOLD);
    } else if is_over && stage.animation.is_none() {
        let pen = if game.status() == Status::Won { Pen::BOLD.ink(GOLD) } else { Pen::BOLD };
        canvas.centred(bottom + 1, &format!("  {}  ", A::ending(game)), pen.reversed(true));
    } else if focus.is_question && stage.animation.is_none() {
        canvas.centred(bottom + 1, &format!(" {} ", focus.text), Pen::BOLD.reversed(true));
    } else if let Some((caption, _)) = &stage.caption {
        canvas.centred(bottom + 1, &caption.text, Pen::BOLD.ink(GOLD));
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
    let tally = A::tally(game, stage.round.setup(), moves);
    let text = format!("{tally}   time {}:{:02}", seconds / 60, seconds % 60);
    // In a narrow window the gaps shrink, and then a clock that decides nothing gives way.
    let tight = text.replace("   ", "  ");
    let fits = |text: &String| text.chars().count() as i32 <= canvas.columns;
    let last_resort =
        if A::deadline(game).is_some() { &tight } else { &tally }.replace("   ", "  ");
    let text = [text, tight].into_iter().find(fits).unwrap_or(last_resort);
    let is_urgent = A::deadline(game).is_some() && seconds <= HURRY && !game.status().is_over();
    canvas.centred(row, &text, if is_urgent { Pen::BOLD.ink(GOLD) } else { Pen::PLAIN });
}
