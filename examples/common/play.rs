//! The loop of a game in the terminal.

mod rounds;
mod turns;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use super::app::{App, MoveOf};
use super::autosave::Autosave;
use super::focus::Input;
use super::hint::Hint;
use super::input::{Command, interpret};
use super::levels::Levels;
use super::round::Round;
use super::save_file::SaveFile;
use super::stage::Stage;
use super::terminal::Terminal;
use super::viewport::{Subject, Viewport};
use super::{Failure, output, screen};

const FRAME: Duration = Duration::from_millis(16);
const IDLE_FRAME: Duration = Duration::from_millis(100);
/// How far past a followed cell the player can see on a board that scrolls.
const SURROUND: i32 = 4;

/// Plays until the player quits, and saves on every way out.
pub fn in_terminal<A: App>(
    app: A,
    levels: &Levels<A::Board>,
    round: Round<A::Game>,
    file: Option<SaveFile<A::Game>>,
    player: String,
) -> Result<(), Failure> {
    let autosave = file.map(|file| Autosave::new(file, round.record()));
    let shared = autosave.clone();
    let save = move || shared.as_ref().map_or(Ok(()), Autosave::write);
    let mut terminal = Terminal::open(save.clone())?;
    let (stage, news) = (Stage::new(round), Vec::new());
    let mut table = Table { app, levels, stage, viewport: None, player, news, autosave };
    table.settle();
    table.warn();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| table.run(&mut terminal)));
    table.note_progress();
    terminal.close(|| {
        let saved = save();
        table.news.iter().for_each(|line| output::warn(line));
        let played = outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
        saved.and(played.map_err(Failure::from))
    })
}

struct Table<'a, A: App> {
    app: A,
    levels: &'a Levels<A::Board>,
    stage: Stage<A::Game>,
    viewport: Option<Viewport>,
    player: String,
    /// Trouble with the high scores, to say again where it stays on the screen.
    news: Vec<String>,
    autosave: Option<Autosave<A::Game>>,
}

impl<A: App> Table<'_, A> {
    fn run(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        // The clock as the screen has it, while nothing else needs drawing.
        let mut shown = None;
        while !terminal.is_told_to_stop() {
            if let Some(last_move) = self.overdue() {
                self.act(|stage| stage.play(&[last_move], A::pacing()));
            }
            if self.think() {
                shown = None;
            }
            let now = Instant::now();
            let is_moving = self.stage.advance(now, A::tell);
            let clock = Some((screen::clock::<A>(&self.stage), self.stage.is_over()));
            if shown != clock || is_moving {
                self.draw(terminal, now)?;
            }
            shown = clock.filter(|_| !is_moving);

            // All waiting input comes before the next frame, so that a slow frame builds no queue.
            let mut patience = match &self.stage.hint {
                Some(hint) if hint.is_thinking() => Duration::ZERO,
                _ if is_moving => FRAME,
                _ => IDLE_FRAME,
            };
            while let Some(event) = terminal.next_event(std::mem::take(&mut patience))? {
                if terminal.is_told_to_stop() {
                    break;
                }
                let can_undo = A::deadline(self.stage.round.game()).is_none();
                shown = None;
                let cursor = self.has_cursor().then_some(self.stage.cursor);
                match interpret(&event, cursor, self.viewport) {
                    Some(Command::Quit) => return Ok(()),
                    Some(Command::Resized) => terminal.forget_frame(),
                    Some(Command::Restart) => self.deal(self.stage.round.again::<A>(0)),
                    Some(Command::Hint) => self.ask(),
                    Some(Command::Scores) => {
                        if let Some(podium) = &mut self.stage.podium {
                            podium.is_open = !podium.is_open;
                        }
                    }
                    Some(Command::Redo) if can_undo => {
                        self.act(|stage| stage.redo(A::pacing()));
                        self.settle();
                    }
                    Some(Command::Undo) if can_undo => {
                        self.stage.undo();
                        self.settle();
                    }
                    Some(Command::Next) => self.turn(true),
                    Some(Command::Previous) => self.turn(false),
                    Some(Command::Jump(direction, cells)) => {
                        self.stage.move_cursor(direction, cells)
                    }
                    Some(Command::Game(input)) => self.take(input),
                    Some(Command::Mouse { at, cell, is_click, is_drag }) => {
                        // The rest of a drag must not wipe out the refusal of its move.
                        let notice = self.stage.notice.take().filter(|_| is_drag);
                        let dragged_to = cell.filter(|_| is_drag);
                        self.take(Input::Pointer { at, is_click, dragged_to });
                        if let Some(cell) = cell {
                            self.take(if is_click {
                                Input::Select(cell)
                            } else {
                                Input::Hover(cell)
                            });
                        }
                        self.stage.notice = self.stage.notice.take().or(notice);
                    }
                    Some(Command::Undo | Command::Redo) | None => {}
                }
            }
        }
        Ok(())
    }

    fn draw(&mut self, terminal: &mut Terminal, now: Instant) -> io::Result<()> {
        let mut canvas = terminal.canvas();
        let subject = Subject {
            layout: self.stage.layout(),
            apron: A::APRON,
            has_ground: A::HAS_GROUND,
            cell: self.stage.cursor,
            surround: if self.has_cursor() { 0 } else { SURROUND },
        };
        // A cell of one row has no gap below it to draw in.
        let least_rows = if A::trims(self.stage.round.game()).is_empty() { 1 } else { 2 };
        self.viewport = Viewport::fit_rows(subject, least_rows, &canvas, self.viewport);
        screen::draw(&mut canvas, self.viewport, &mut self.app, self.levels, &self.stage, now);
        terminal.show(&canvas)
    }

    fn ask(&mut self) {
        if !self.stage.is_over() {
            (self.stage.notice, self.stage.caption) = (None, None);
            self.stage.hint = Some(Hint::ask::<A>(self.stage.hint.take(), self.stage.round.game()));
        }
    }

    /// Works on a hint for a moment, and says whether it is ready. The cursor goes to it.
    fn think(&mut self) -> bool {
        let has_cursor = self.has_cursor();
        let Some(hint) = &mut self.stage.hint else {
            return false;
        };
        let is_ready = hint.advance(&mut self.app, self.stage.round.game());
        let cell = hint.focus.as_ref().and_then(|focus| focus.cells.first());
        if let Some(&cell) = cell.filter(|_| is_ready && has_cursor) {
            self.stage.cursor = cell;
        }
        is_ready
    }

    /// The move that ends a timed game, once it is due.
    fn overdue(&self) -> Option<MoveOf<A>> {
        let (limit, last_move) = A::deadline(self.stage.round.game())?;
        (self.stage.elapsed() >= limit).then_some(last_move)
    }

    fn has_cursor(&self) -> bool {
        A::followed(self.stage.round.game()).is_none()
    }
}
