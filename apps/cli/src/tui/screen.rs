//! One frame of a game: its heading, the board, and the lines below.

use ratatui::prelude::*;
use ratatui::widgets::{Clear, Paragraph, Wrap};
use tilefall::text::harmless;
use tilefall::{Game, Status, View};

use super::look::{GOLD, GREY, RED, ink};
use super::viewport::MARGIN;
use super::{Focus, Stage, Viewport, picture};
use crate::games::app::App;

/// The last seconds of a timed game, in which its clock stands out.
const HURRY: u64 = 10;
/// How far past a hidden cursor the player can see on a board that scrolls.
const SURROUND: i32 = 4;
/// The fewest columns beside the board that are worth writing in.
const NARROWEST_PANEL: u16 = 16;

pub fn draw<A: App>(buffer: &mut Buffer, stage: &mut Stage<A>) {
    stage.window = buffer.area;
    let (area, game, timeline) = (buffer.area, stage.drawn(), &stage.animation.timeline);
    let layout = timeline.as_ref().map_or_else(|| game.layout(), |timeline| timeline.layout());
    // Without colour a tile is only its symbol, which large cells would leave far apart.
    let first = A::scales(game).partition_point(|scale| scale[1] > 2 && !stage.has_colour);
    let around = if A::HAS_CURSOR { 0 } else { SURROUND };
    let view = Viewport::fit(layout, A::APRON, &A::scales(game)[first..], area.as_size());
    stage.viewport = view.map(|view| view.showing(stage.cursor, around, stage.viewport));
    let scores = stage.scores.as_ref().filter(|it| it.is_open && stage.animation.is_still());
    match (stage.viewport, scores) {
        (None, _) => write([line("Window too small").bold()], area.height / 2, buffer),
        (_, Some(scores)) => {
            scores.draw(buffer, [heading(stage), ending(stage)], keys(stage, "board", area.width));
        }
        (Some(view), None) => {
            let focus = focus(stage);
            picture::draw(buffer, view, stage, &focus);
            write([heading(stage), tally(stage, area.width)], view.area.y - MARGIN, buffer);
            let below = [message(stage, &focus), keys(stage, "scores", area.width)];
            write(below, view.area.bottom() + 1, buffer);
            details(&focus.details, view.area, buffer);
        }
    }
    if !stage.has_colour {
        buffer.set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
    }
}

/// All text is made here, since ratatui would pass an escape sequence in it on to the terminal.
pub fn line(text: &str) -> Line<'static> {
    harmless(text).to_string().into()
}

/// Writes lines in the middle of the screen, from `row` down. Of a long one, the start is kept.
pub fn write<const N: usize>(lines: [Line; N], row: u16, buffer: &mut Buffer) {
    let area = Rect { y: row, height: N as u16, ..buffer.area }.intersection(buffer.area);
    Paragraph::new(lines.to_vec()).centered().render(area, buffer);
}

/// Writes paragraphs beside the `board` or below the keys, whichever has more room. If neither has
/// any, they take the line of the keys.
fn details(paragraphs: &[String], board: Rect, buffer: &mut Buffer) {
    let (window, keys_row) = (buffer.area, board.bottom() + MARGIN - 1);
    let rows_from = |y| Rect { y, ..window }.intersection(window);
    let beside = Rect { x: board.right() + 2, width: 2 * NARROWEST_PANEL, ..board };
    let beside = Some(beside.intersection(window)).filter(|it| it.width >= NARROWEST_PANEL);
    let below = Some(rows_from(keys_row + 1)).filter(|it| !it.is_empty());
    let area = beside.into_iter().chain(below).max_by_key(|it| it.area());
    let area = area.unwrap_or(rows_from(keys_row));
    if !paragraphs.is_empty() {
        let lines = Vec::from_iter(paragraphs.iter().map(|text| line(text)));
        let text = Paragraph::new(lines).wrap(Wrap { trim: true });
        Clear.render(area, buffer);
        if Some(area) == beside { text } else { text.centered() }.render(area, buffer);
    }
}

/// A line that stands out, on a background.
fn banner(text: &str, style: Style) -> Line<'static> {
    line(&format!(" {text} ")).style(style.bold().reversed())
}

/// The first of the choices that fits, or else the last.
fn fitting<const N: usize>(choices: [String; N], width: u16) -> Line<'static> {
    let lines = choices.map(|text| line(&text));
    lines.iter().find(|line| line.width() <= width.into()).unwrap_or(&lines[N - 1]).clone()
}

fn focus<A: App>(Stage { app, round, animation, hint, cursor, .. }: &mut Stage<A>) -> Focus {
    let focus = (!round.is_over()).then(|| app.focus(round.game(), *cursor));
    // While tiles move, a click means the one under the pointer, which is not the one at the cursor.
    let mut focus = focus.filter(|it| !it.is_preview || animation.is_settled()).unwrap_or_default();
    hint.iter().for_each(|hint| hint.overlay(&mut focus));
    focus
}

fn heading<A: App>(Stage { round, levels, .. }: &Stage<A>) -> Line<'static> {
    let mut parts = vec![A::TITLE.to_owned()];
    parts.extend(round.seed.map(|seed| format!("seed {seed}")));
    let place = round.level.map(|number| levels.place(number - 1));
    parts.extend(place.and_then(|place| place.file_among_others().map(String::from)));
    parts.extend(round.level.map(|number| format!("level {number} of {}", levels.entries.len())));
    let is_untitled = levels.find(round.level).is_some_and(|level| level.title.is_none());
    parts.extend(Some(round.name.clone()).filter(|name| !is_untitled && !name.is_empty()));
    line(&parts.join(" · ")).bold()
}

/// The score, the counters and the clock.
fn tally<A: App>(stage: &Stage<A>, width: u16) -> Line<'static> {
    let (game, session, seconds) = (stage.round.game(), &stage.round.session, stage.round.clock());
    // In a timed game a tap during a fall is an aside too, but only the move of the clock is no tap.
    let last_move = A::time_left(game).map(|(_, mv)| mv);
    let counts = |&&mv: &&_| last_move.map_or_else(|| !game.is_aside(mv), |last| mv != last);
    let moves = session.played().iter().filter(counts).count();
    let tally = A::tally(game, session.setup(), moves);
    let all = format!("{tally}   time {}:{:02}", seconds / 60, seconds % 60);
    // In a narrow window the gaps shrink, and then a clock that decides nothing gives way.
    let [tight, least] =
        [&all, if stage.is_timed() { &all } else { &tally }].map(|it| it.replace("   ", "  "));
    let is_urgent = stage.is_timed() && seconds <= HURRY && !stage.round.is_over();
    let style = if is_urgent { ink(GOLD).bold() } else { Style::new() };
    fitting([all, tight, least], width).style(style)
}

fn ending<A: App>(stage: &Stage<A>) -> Line<'static> {
    let game = stage.round.game();
    banner(&A::ending(game), if game.status() == Status::Won { ink(GOLD) } else { Style::new() })
}

/// The most urgent thing that there is to say.
fn message<A: App>(stage: &Stage<A>, focus: &Focus) -> Line<'static> {
    let is_settled = stage.animation.is_settled();
    match (&stage.notice, &stage.animation.caption) {
        (Some(notice), _) => line(notice).bold(),
        _ if stage.round.is_over() && is_settled => ending(stage),
        _ if focus.is_question && is_settled => banner(&focus.text, Style::new()),
        (_, Some((caption, _))) => line(&caption.text).style(ink(GOLD).bold()),
        _ if focus.alarm.is_some() => banner(&focus.text, ink(RED)),
        _ => line(&focus.text),
    }
}

/// As many of the keys as fit. `other` is what `t` switches to, once there are scores.
fn keys<A: App>(stage: &Stage<A>, other: &str, width: u16) -> Line<'static> {
    let next = match stage.levels.entries.len() {
        2.. => "n/p level · ",
        _ if stage.round.seed.is_some() => "n new · ",
        _ => "",
    };
    let undo = match stage.round.session.played() {
        [] if stage.can_resume => "c resume · ",
        _ if stage.is_timed() => "",
        _ => "u/y undo/redo · ",
    };
    let shared = format!("{undo}r restart · {next}q quit");
    let (own, extra) = match stage.scores {
        Some(_) => (String::new(), format!("t {other} · ")),
        None if stage.round.is_over() => Default::default(),
        None => (format!("{} · ", A::KEYS), "? hint · ".into()),
    };
    let (all, few) = (format!("{own}{extra}{shared}"), extra + &shared);
    let tight = |keys: &str| keys.replace(" · ", "  ");
    let terse = |keys| tight(keys).replace("u/y undo/redo", "u undo").replace("  r restart", "");
    let choices =
        [all.clone(), tight(&all), terse(&all), few.clone(), terse(&few), "q quit".into()];
    fitting(choices, width).style(ink(GREY))
}
