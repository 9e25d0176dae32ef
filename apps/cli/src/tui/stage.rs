//! A game as the player has it in the terminal, and all that they can do to it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use tilefall::game::EventOf;
use tilefall::play::Timeline;
use tilefall::{Direction, Pos, View};

use super::animation::Animation;
use super::hint::Hint;
use super::score_screen::ScoreScreen;
use super::{Input, Mouse, Viewport, look, sight};
use crate::Failure;
use crate::games::app::{App, Moment, MoveOf};
use crate::levels::Levels;
use crate::round::Round;
use crate::storage::{SaveFile, Shelf};

/// The most time between the two clicks of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// A press of the left button on the board.
pub struct Click {
    cell: Pos,
    time: Instant,
    /// The moves that had been played.
    played: usize,
}

pub struct Stage<A: App> {
    pub app: A,
    pub levels: Levels<A::Board>,
    pub round: Round<A>,
    pub save: Option<Arc<SaveFile<A::Game>>>,
    pub shelf: Option<Arc<Shelf<A::Game>>>,
    /// Whether the shelf had a game when this round began.
    pub can_resume: bool,
    pub player: String,
    pub has_colour: bool,
    pub cursor: Pos,
    /// Where the board was last drawn, if there was room for it.
    pub viewport: Option<Viewport>,
    /// The window, as it was last drawn.
    pub window: Rect,
    pub last_click: Option<Click>,
    /// Whether the left button is down, as far as the terminal has said.
    pub is_pressed: bool,
    pub animation: Animation<A::Game>,
    /// The game before it went on to another board, until the animation gets there.
    pub left_behind: Option<A::Game>,
    /// Why the last input did nothing.
    pub notice: Option<String>,
    /// The hint that was asked for, while it fits the position.
    pub hint: Option<Hint<A>>,
    /// The high scores, from when a move ends the game until it is undone.
    pub scores: Option<ScoreScreen>,
    /// Trouble with the high scores, to say again at the end, where it stays on the screen.
    pub news: Vec<String>,
}

impl<A: App> Stage<A> {
    pub fn new(app: A, levels: Levels<A::Board>, round: Round<A>) -> Self {
        let mut stage = Self {
            cursor: bottom_left(round.game()),
            animation: Animation::new(round.game(), A::pacing()),
            notice: round.warning.clone(),
            has_colour: look::is_colour_wanted(),
            save: None,
            shelf: None,
            can_resume: false,
            player: String::new(),
            viewport: None,
            window: Rect::ZERO,
            last_click: None,
            is_pressed: false,
            left_behind: None,
            hint: None,
            scores: None,
            news: Vec::new(),
            app,
            levels,
            round,
        };
        stage.app.reset(stage.round.game());
        stage.follow();
        stage
    }

    pub fn with_shelf(self, shelf: Option<Arc<Shelf<A::Game>>>) -> Self {
        Self { can_resume: shelf.as_ref().is_some_and(|shelf| !shelf.is_empty()), shelf, ..self }
    }

    /// Lets the clock, the hint and the picture catch up with `now`. Says whether any has changed.
    pub fn advance(&mut self, now: Instant) -> bool {
        let is_due = !self.round.is_over() && self.round.clock() == 0;
        if let Some((_, last_move)) = A::time_left(self.round.game()).filter(|_| is_due) {
            self.play(&[last_move]);
            return true;
        }
        let is_busy = self.is_thinking() || !self.animation.is_still();
        let game = self.round.game();
        let answer = self.hint.as_mut().and_then(|hint| hint.advance(&mut self.app, game));
        let hinted = answer.and_then(|focus| focus.cells.first().copied());
        self.cursor = hinted.filter(|_| A::HAS_CURSOR).unwrap_or(self.cursor);
        let has_opened =
            self.animation.advance(now, |it| A::tell(game, it)).iter().any(A::opens_board);
        self.left_behind.take_if(|_| has_opened || self.animation.is_settled());
        is_busy
    }

    /// The game whose board is in the picture.
    pub fn drawn(&self) -> &A::Game {
        self.left_behind.as_ref().unwrap_or(self.round.game())
    }

    fn copy_if_needed(&self) -> Option<A::Game> {
        Some(self.round.game()).filter(|game| A::has_further_boards(game)).cloned()
    }

    /// A timed game has no undo.
    pub fn is_timed(&self) -> bool {
        A::time_left(self.round.game()).is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.deadline.is_some())
    }

    pub fn move_cursor(&mut self, direction: Direction, cells: i32) {
        for _ in 0..cells {
            if self.round.game().layout().contains(self.cursor + direction) {
                self.cursor += direction;
            }
        }
    }

    /// Notes a click, and says whether it only repeats one that has just made a move. A player who
    /// races the clock means every click.
    pub fn is_double_click(&mut self, cell: Pos) -> bool {
        let (time, played) = (self.animation.now, self.round.session.played().len());
        let is_repeat = self.last_click.replace(Click { cell, time, played }).is_some_and(|last| {
            last.cell == cell && last.played < played && time < last.time + DOUBLE_CLICK
        });
        is_repeat && A::HAS_CURSOR && !self.is_timed()
    }

    /// Selects the tile that is drawn at the cursor.
    pub fn select(&mut self) {
        let held = self.app.held_cursor(self.round.game());
        let point = self.round.game().layout().centre(self.cursor).to_cells();
        if let Some(cell) = held.or_else(|| self.animation.pick(self.cursor, point)) {
            self.take(Input::Select(cell));
        }
    }

    /// Gives an input to the game's own controls, and plays the moves that it means.
    pub fn take(&mut self, input: Input) {
        // The rest of a click or a drag must not wipe out the refusal of its move.
        if !matches!(input, Input::Release | Input::Mouse(Mouse { is_drag: true, .. })) {
            self.notice = None;
        }
        if matches!(input, Input::Select(_) | Input::Key(_)) {
            // The line below the board is needed for what the player does instead.
            self.animation.caption = None;
            self.hint.iter_mut().for_each(|it| _ = it.focus.take_if(|_| it.deadline.is_none()));
        }
        if matches!(input, Input::Select(cell) if A::HAS_CURSOR && self.animation.is_forming(cell))
        {
            self.notice = Some(sight::STILL_CHANGING.into());
            return;
        }
        let (game, timeline) = (self.round.game(), self.animation.timeline.as_ref());
        let lag = timeline.map(Timeline::lag).unwrap_or_default();
        let moves = self.app.moves_for(game, input, Moment { time: self.round.elapsed(), lag });
        if let Some(&first) = moves.first().filter(|_| !self.round.is_over()) {
            match timeline.and_then(|timeline| A::objection(game, timeline, first)) {
                Some(objection) => self.notice = Some(objection.into()),
                None => self.play(&moves),
            }
        }
        let held = self.app.held_cursor(self.round.game()).filter(|_| A::HAS_CURSOR);
        self.cursor = held.unwrap_or(self.cursor);
    }

    fn play(&mut self, moves: &[MoveOf<A>]) {
        let (before, mut events) = (self.copy_if_needed(), Vec::new());
        match self.round.session.play_turn(moves, &mut events) {
            Ok(()) => {
                self.app.played();
                self.show_turn(&events, before);
            }
            // The reason is about the game's board, which is not the one that is drawn.
            Err(refusal) if !self.animation.is_settled() && A::HAS_CURSOR && !self.is_timed() => {
                self.notice = Some(format!("Where the tiles land, {refusal}"));
            }
            Err(refusal) => self.notice = Some(refusal.to_string()),
        }
    }

    pub fn redo(&mut self) {
        let (before, mut events) = (self.copy_if_needed(), Vec::new());
        if self.round.session.redo_turn(&mut events) {
            self.app.reset(self.round.game());
            self.show_turn(&events, before);
        } else {
            self.notice = Some("There is nothing to redo".into());
        }
    }

    /// Animates a turn after any that are still moving. If it ended the game, stores the result.
    fn show_turn(&mut self, events: &[EventOf<A::Game>], before: Option<A::Game>) {
        if events.iter().any(A::opens_board) {
            self.left_behind = self.left_behind.take().or(before);
        }
        self.notice = None;
        self.animation.append(events);
        self.follow();
        if self.round.is_over() {
            let scores = ScoreScreen::enter(&mut self.round, &self.player);
            self.news.extend_from_slice(&self.scores.insert(scores).news);
        }
    }

    /// Takes back a turn. If that turn ended the game, the clock goes on from where it stopped.
    pub fn undo(&mut self) {
        self.notice = (!self.round.session.undo_turn()).then(|| "There is nothing to undo".into());
        self.jump();
    }

    pub fn ask_for_hint(&mut self) {
        (self.notice, self.animation.caption) = (None, None);
        self.hint = Some(Hint::ask(self.hint.take(), self.round.game()));
    }

    /// Goes to the nearest sound level, forward for 1 and back for -1, round the ends of the file.
    /// Without other levels, goes to the nearest seed.
    pub fn change_level(&mut self, step: i64) {
        let (count, seed) = (self.levels.entries.len() as i64, self.round.seed.unwrap_or_default());
        if count <= 1 {
            return self.deal(self.round.again(step));
        }
        let from = self.round.level.map_or(if step > 0 { count } else { 1 }, |level| level as i64);
        let number = |distance: i64| (from - 1 + distance * step).rem_euclid(count) as usize + 1;
        let start = |distance| Round::start(&self.app, &self.levels, number(distance), seed);
        let nearest = start(1);
        let skipped = nearest.as_ref().err().map(|fault| format!("Skipped {fault}"));
        self.deal(nearest.or_else(|fault| (2..=count).find_map(|it| start(it).ok()).ok_or(fault)));
        self.notice = skipped.or(self.notice.take()).or(self.round.warning.clone());
    }

    /// Goes on with a game that was left: the latest, and then each older one in turn.
    pub fn resume(&mut self) {
        let Some((file, shelf)) = self.shelf.clone().and_then(|it| Some((it.next()?, it))) else {
            self.notice = Some("There is no game to resume".into());
            return;
        };
        match Round::load(&self.app, &self.levels, &file, false) {
            Ok(round) => {
                self.deal(Ok(round));
                shelf.resumed(&file, self.round.record());
            }
            Err(fault) => self.notice = Some(format!("Cannot resume {}: {fault}", file.display())),
        }
    }

    /// Leaves this round for a new one, if that could be started.
    pub fn deal(&mut self, round: Result<Round<A>, Failure>) {
        self.notice = round.as_ref().err().map(ToString::to_string);
        let Ok(round) = round else { return };
        self.save.iter().for_each(|file| file.leave(self.round.record()));
        self.note_progress();
        if let Some(shelf) = &self.shelf {
            self.notice = shelf.put_away().err().map(|it| format!("Your game is not kept: {it}"));
            self.can_resume = !shelf.is_empty();
        }
        (self.cursor, self.hint, self.round) = (bottom_left(round.game()), None, round);
        self.jump();
    }

    /// Catches up with a position that no move led to.
    fn jump(&mut self) {
        (self.animation, self.scores) = (Animation::new(self.round.game(), A::pacing()), None);
        (self.last_click, self.left_behind) = (None, None);
        self.app.reset(self.round.game());
        self.follow();
    }

    /// Brings the clock, the save, the cursor and the hint up to date with the position.
    fn follow(&mut self) {
        self.round.update_clock();
        self.note_progress();
        let game = self.round.game();
        let kept = Some(self.cursor).filter(|&at| game.layout().contains(at));
        self.cursor = self.app.held_cursor(game).or(kept).unwrap_or(bottom_left(game));
        self.hint = self.hint.take().and_then(|hint| hint.follow(&mut self.app, game));
    }

    /// Makes the game as it stands the one to save.
    pub fn note_progress(&self) {
        self.save.iter().for_each(|file| file.update(self.round.record()));
        self.shelf.iter().for_each(|shelf| shelf.update(self.round.unfinished()));
    }
}

fn bottom_left(game: &impl View) -> Pos {
    Pos::new(0, game.layout().height() as i32 - 1)
}
