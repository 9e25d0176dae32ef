//! The loop of a game in the terminal.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event;
use tilefall::event::Event;
use tilefall::game::{EventOf, Game, View};
use tilefall::{Direction, Pos};

use super::animation::Animation;
use super::app::{App, Input, MoveOf};
use super::input::{Command, interpret};
use super::levels::Levels;
use super::round::Round;
use super::terminal::Terminal;
use super::viewport::Viewport;
use super::{Failure, screen};

const FRAME: Duration = Duration::from_millis(16);
const IDLE_FRAME: Duration = Duration::from_millis(100);
/// Following events takes a copy of the board for each step, which past this size would lag.
const MOST_ANIMATED_CELLS: usize = 128 * 128;

/// Plays until the player quits.
pub fn in_terminal<A: App>(
    app: A,
    levels: &Levels<A::Board>,
    round: Round<A::Game>,
) -> Result<(), Failure> {
    let mut terminal = Terminal::open()?;
    let mut table = Table { app, levels, stage: Stage::new(round), viewport: None };
    let outcome = table.run(&mut terminal);
    terminal.close();
    Ok(outcome?)
}

/// A round as the player sees it. The game is always up to date: only the picture lags behind.
pub struct Stage<G: Game> {
    pub round: Round<G>,
    pub cursor: Pos,
    pub animation: Option<Animation<G::Tile, G::Note>>,
    /// The points of the last move, where they were earned, and when.
    pub award: Option<(i64, Pos, Instant)>,
    /// Why the last input did nothing.
    pub notice: Option<String>,
    started: Instant,
    ended: Option<Instant>,
}

impl<G: View> Stage<G> {
    fn new(round: Round<G>) -> Self {
        let bottom_left = Pos::new(0, round.game().layout().height() as i32 - 1);
        let started = Instant::now();
        let ended = round.game().status().is_over().then_some(started);
        Self {
            round,
            cursor: bottom_left,
            animation: None,
            award: None,
            notice: None,
            started,
            ended,
        }
    }

    /// The time played, which stops with the game.
    pub fn elapsed(&self) -> Duration {
        self.ended.unwrap_or_else(Instant::now) - self.started
    }

    /// Plays moves at once, cutting short the animation of earlier ones.
    fn play(&mut self, moves: Vec<G::Move>) {
        if moves.is_empty() || self.ended.is_some() {
            return;
        }
        let layout = self.round.game().layout();
        let is_animated = layout.width() * layout.height() <= MOST_ANIMATED_CELLS;
        let before = is_animated.then(|| self.round.game().scene().ok()).flatten();
        let mut events: Vec<EventOf<G>> = Vec::new();
        let outcome = moves
            .into_iter()
            .try_for_each(|mv| self.round.play(mv, &mut events).map(|()| events.push(Event::Step)));
        self.notice = outcome.err().map(|refusal| refusal.to_string());
        let now = Instant::now();
        if !events.is_empty() {
            self.animation = before.map(|scene| Animation::new(scene, &events, now));
            let awards = events.iter().filter_map(|event| match *event {
                Event::Points { points, at: Some(at) } => Some((points, at, now)),
                _ => None,
            });
            self.award =
                awards.reduce(|(sum, at, _), (points, ..)| (sum.saturating_add(points), at, now));
        }
        self.ended = self.round.game().status().is_over().then_some(now);
    }

    fn move_cursor(&mut self, direction: Direction, cells: i32) {
        let layout = self.round.game().layout();
        for _ in 0..cells {
            if layout.contains(self.cursor + direction) {
                self.cursor += direction;
            }
        }
    }

    /// Lets the picture catch up with `now`, and says whether it is still moving.
    fn advance(&mut self, now: Instant) -> bool {
        self.animation.take_if(|animation| !animation.advance(now));
        self.award.take_if(|(.., since)| now - *since > screen::AWARD_TIME);
        self.animation.is_some() || self.award.is_some()
    }
}

struct Table<'a, A: App> {
    app: A,
    levels: &'a Levels<A::Board>,
    stage: Stage<A::Game>,
    viewport: Option<Viewport>,
}

impl<A: App> Table<'_, A> {
    fn run(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        // The clock as the screen has it, while nothing else needs drawing.
        let mut shown = None;
        while !terminal.is_told_to_stop() {
            self.stage.play(self.overdue().into_iter().collect());
            let now = Instant::now();
            let is_moving = self.stage.advance(now);
            let clock = Some((screen::clock::<A>(&self.stage), self.stage.ended));
            if shown != clock || is_moving {
                self.draw(terminal, now)?;
            }
            shown = clock.filter(|_| !is_moving);

            // All waiting input comes before the next frame, so that a slow frame builds no queue.
            let mut patience = if is_moving { FRAME } else { IDLE_FRAME };
            while !terminal.is_told_to_stop() && event::poll(std::mem::take(&mut patience))? {
                shown = None;
                match interpret(&event::read()?, self.stage.cursor, self.viewport) {
                    Some(Command::Quit) => return Ok(()),
                    Some(Command::Resized) => terminal.forget_frame(),
                    Some(Command::Restart) => {
                        self.deal(self.stage.round.level, self.stage.round.seed)
                    }
                    Some(Command::Next) => self.turn(true),
                    Some(Command::Previous) => self.turn(false),
                    Some(Command::Jump(direction, cells)) => {
                        self.stage.move_cursor(direction, cells)
                    }
                    Some(Command::Game(input)) => self.take(input),
                    None => {}
                }
            }
        }
        Ok(())
    }

    fn draw(&mut self, terminal: &mut Terminal, now: Instant) -> io::Result<()> {
        let mut canvas = terminal.canvas();
        let layout = self.stage.round.game().layout();
        self.viewport = Viewport::fit(layout, &canvas, self.stage.cursor, self.viewport);
        screen::draw(&mut canvas, self.viewport, &mut self.app, self.levels, &self.stage, now);
        terminal.show(&canvas)
    }

    /// The move that ends a timed game, once it is due.
    fn overdue(&self) -> Option<MoveOf<A>> {
        let (limit, last_move) = A::deadline(self.stage.round.game())?;
        (self.stage.elapsed() >= limit).then_some(last_move)
    }

    fn take(&mut self, input: Input) {
        let stage = &mut self.stage;
        stage.notice = None;
        match input {
            Input::Arrow(direction) => stage.move_cursor(direction, 1),
            Input::Hover(cell) | Input::Select(cell) => stage.cursor = cell,
            Input::Key(_) => {}
        }
        stage.play(self.app.moves_for(stage.round.game(), input, stage.elapsed()));
    }

    /// Goes to the nearest sound level of the file, round its ends. Without other levels, goes to
    /// the nearest seed.
    fn turn(&mut self, is_forward: bool) {
        let (level, seed, count) =
            (self.stage.round.level, self.stage.round.seed, self.levels.count());
        if count <= 1 {
            return self.deal(level, seed.wrapping_add_signed(if is_forward { 1 } else { -1 }));
        }
        let mut first_fault = None;
        for distance in 1..=count {
            let index = (level - 1 + if is_forward { distance } else { count - distance }) % count;
            self.deal(index + 1, seed);
            let Some(fault) = self.stage.notice.take() else {
                break;
            };
            first_fault.get_or_insert(format!("Skipped {fault}"));
        }
        self.stage.notice = first_fault;
    }

    fn deal(&mut self, level: usize, seed: u64) {
        match Round::start(&self.app, self.levels, level, seed) {
            Ok(round) => self.stage = Stage::new(round),
            Err(fault) => self.stage.notice = Some(fault.to_string()),
        }
    }
}
