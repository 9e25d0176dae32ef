//! The loop of a game in the terminal.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use super::app::{App, Input, MoveOf};
use super::args::Args;
use super::hint::Hint;
use super::input::{Command, interpret};
use super::levels::Levels;
use super::podium::Podium;
use super::round::Round;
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
    args: &Args,
) -> Result<(), Failure> {
    let mut terminal = Terminal::open()?;
    let (stage, player) = (Stage::new(round), args.player());
    let mut table = Table { app, levels, stage, viewport: None, player, news: Vec::new() };
    table.settle();
    table.warn();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| table.run(&mut terminal)));
    table.stage.stop_clock();
    terminal.close(|| {
        let saved = args.save.as_ref().map_or(Ok(()), |path| table.stage.round.save(path));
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
            let is_moving = self.stage.advance(now);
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
        self.viewport = Viewport::fit(subject, &canvas, self.viewport);
        screen::draw(&mut canvas, self.viewport, &mut self.app, self.levels, &self.stage, now);
        terminal.show(&canvas)
    }

    fn ask(&mut self) {
        if !self.stage.is_over() {
            self.stage.notice = None;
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

    fn take(&mut self, input: Input) {
        match input {
            _ if !self.has_cursor() => {}
            Input::Arrow(direction) => self.stage.move_cursor(direction, 1),
            Input::Hover(cell) | Input::Select(cell) => self.stage.cursor = cell,
            Input::Pointer { .. } | Input::Release | Input::Key(_) => {}
        }
        // The end of a click must not wipe out the refusal of its move.
        if input != Input::Release {
            self.stage.notice = None;
        }
        if let Some(hint) = self.stage.hint.as_mut().filter(|hint| !hint.is_thinking()) {
            // The line below the board is needed for what the player does instead.
            hint.focus.take_if(|_| matches!(input, Input::Select(_) | Input::Key(_)));
        }
        let moves = self.app.moves_for(self.stage.round.game(), input, self.stage.elapsed());
        if !moves.is_empty() {
            self.act(|stage| stage.play(&moves, A::pacing()));
        }
        if let Some(cell) = self.app.held_cursor() {
            // The move is built on the board as it is now, so the player has to see that board.
            (self.stage.cursor, self.stage.animation, self.stage.award) = (cell, None, None);
        }
    }

    /// Takes a turn. If it ends the game, the result is stored at once.
    fn act(&mut self, turn: impl FnOnce(&mut Stage<A::Game>)) {
        let was_over = self.stage.is_over();
        turn(&mut self.stage);
        self.follow();
        if self.stage.is_over() && !was_over {
            let podium = Podium::enter::<A>(&mut self.stage.round, &self.player);
            self.news.extend_from_slice(&podium.news);
            self.stage.podium = Some(podium);
        }
    }

    /// Brings the cursor and the hint up to date with the position.
    fn follow(&mut self) {
        let game = self.stage.round.game();
        self.stage.cursor = A::followed(game).unwrap_or(self.stage.cursor);
        self.stage.hint = self.stage.hint.take().and_then(|hint| hint.follow(&mut self.app, game));
    }

    /// Catches up with a position that no move led to.
    fn settle(&mut self) {
        self.app.reset(self.stage.round.game());
        self.follow();
    }

    /// Goes to the nearest sound level of the file, round its ends. Without other levels, goes to
    /// the nearest seed.
    fn turn(&mut self, is_forward: bool) {
        let (round, count) = (&self.stage.round, self.levels.count());
        if count <= 1 {
            return self.deal(round.again::<A>(if is_forward { 1 } else { -1 }));
        }
        let level = round.level.unwrap_or(if is_forward { count } else { 1 });
        let seed = round.seed.unwrap_or_default();
        let mut first_fault = None;
        for distance in 1..=count {
            let index = (level - 1 + if is_forward { distance } else { count - distance }) % count;
            self.deal(Round::start(&self.app, self.levels, index + 1, seed));
            let Some(fault) = self.stage.notice.take() else {
                break;
            };
            first_fault.get_or_insert(format!("Skipped {fault}"));
        }
        self.stage.notice = first_fault;
        self.warn();
    }

    /// Shows the level's warnings, unless there is more urgent news.
    fn warn(&mut self) {
        let level = self.levels.find(self.stage.round.level);
        self.stage.notice = self.stage.notice.take().or_else(|| level?.warning::<A>());
    }

    fn deal(&mut self, round: Result<Round<A::Game>, Failure>) {
        match round {
            Ok(round) => {
                self.stage = Stage::new(round);
                self.settle();
            }
            Err(fault) => self.stage.notice = Some(fault.to_string()),
        }
    }
}
