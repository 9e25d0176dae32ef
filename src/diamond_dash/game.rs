//! The running game.

use alloc::vec::Vec;

use super::history::History;
use super::reshuffle::{Shuffler, plentiful_colour};
use super::{Move, MoveError, Rules, Setup, SetupError, Start};
use crate::cloning::clone_by_field;
use crate::event::{Cause, Event, Lag, Layer, Layout, Placed, Sink, relay};
use crate::game::{
    Budget, Edition, Game, Rate, Recordable, Score, Scratch, Status, View, WorkError,
};
use crate::grid::{Colour, Direction, Grid, Palette, Pos};
use crate::pass::{self, loose_if_some};
use crate::region::{Finder, GroupFinder};
use crate::rng::Rng;
use crate::setup::{blank, cells_to_deal};
use crate::tap::{Cells, Preview, TapError, deal, has_group, list_groups, placed_tiles};

/// The board on which a tap within the [grace](Rules::grace_ms) is judged.
const BEFORE_THE_FALL: Lag = Lag::new(1, 0);

/// The least time that taps take in the long run.
const TAP_MS: u64 = 25;

/// The notes that only Diamond Dash emits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Note {
    /// No group was left, so the same tiles move to new places in this step.
    Reshuffled,
    /// No colour had enough tiles for a group, so all are replaced in this step.
    Redealt,
}

/// A game of Diamond Dash.
///
/// A tap's steps are: the group goes, old and new tiles fall, and a reshuffle if one is needed.
#[derive(Debug, PartialEq, Eq)]
pub struct DiamondDash {
    cells: Cells,
    rules: Rules,
    palette: Palette,
    pub(super) rng: Rng,
    score: Score,
    elapsed_ms: u32,
    /// The first stamp that a tap may have.
    next_tap_ms: u64,
    /// Games of edition 0.2 have no limit.
    rate: Option<Rate<TAP_MS>>,
    history: History,
    finder: Scratch<GroupFinder>,
    shuffler: Scratch<Shuffler>,
}

clone_by_field!(DiamondDash {
    cells,
    rules,
    palette,
    rng,
    score,
    elapsed_ms,
    next_tap_ms,
    rate,
    history,
    finder,
    shuffler
});

impl DiamondDash {
    /// Starts a game, with the clock at 0.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let Setup { board, colours, rules, seed, edition } = setup;
        let cells = match board {
            Start::Random { width, height } => blank(width, height)?,
            Start::Cells(cells) => cells,
        };
        let mut game = Self {
            palette: cells.iter().flatten().copied().collect::<Palette>().topped_up(colours),
            history: History::new(&cells),
            cells,
            rules,
            rng: Rng::new(seed),
            score: Score::default(),
            elapsed_ms: 0,
            next_tap_ms: 0,
            rate: (edition >= Edition::V0_3).then(Rate::default),
            finder: Scratch::default(),
            shuffler: Scratch::default(),
        };
        game.finder.0.reserve(game.cells.width(), game.cells.height());
        game.shuffler.0.reserve(game.cells.len());
        game.settle(&mut ());
        game.ensure_group(&mut ());
        Ok(game)
    }

    /// The board, which is always full.
    pub const fn cells(&self) -> &Grid<Option<Colour>> {
        &self.cells
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stamp of the last move, and at most the time limit.
    pub const fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// The time that was left at the last move.
    pub const fn remaining_ms(&self) -> u32 {
        self.rules.time_limit_ms - self.elapsed_ms
    }

    /// What a tap at `at` would remove and score.
    ///
    /// # Errors
    /// If the tap would be refused, whatever its stamp. It does not count on a
    /// [grace](Rules::grace_ms).
    #[inline]
    pub fn preview<'a>(&self, at: Pos, finder: &'a mut Finder) -> Result<Preview<'a>, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        Ok(Preview::of(&self.cells, at, self.rules.min_group, self.rules.scoring.group, finder)?)
    }

    fn tap(
        &mut self,
        at: Pos,
        ms: u32,
        lag: Lag,
        events: &mut (impl Sink<Event<Colour, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        let Rules { min_group, scoring, grace_ms, .. } = self.rules;
        let points = if lag.moves > 0 {
            if !self.history.reaches(lag, ms) {
                return Err(MoveError::BoardGone { lag });
            }
            self.remove_as_seen(at, lag, events)?
        } else {
            match Preview::of(&self.cells, at, min_group, scoring.group, &mut self.finder.0) {
                Ok(tap) => {
                    tap.remove(&mut self.cells, events);
                    tap.points()
                }
                Err(refusal) if self.history.is_within_grace(grace_ms, ms) => {
                    self.remove_as_seen(at, BEFORE_THE_FALL, events).map_err(|_| refusal)?
                }
                Err(refusal) => return Err(refusal.into()),
            }
        };
        self.score.add(points, Some(at), events);
        self.history.push(&self.cells, ms, lag);
        events.emit(Event::Step);
        self.settle(events);
        self.ensure_group(events);
        Ok(())
    }

    /// Removes the group that the tile at `at` had on an earlier board, and gives its points.
    #[cold]
    fn remove_as_seen(
        &mut self,
        at: Pos,
        lag: Lag,
        events: &mut (impl Sink<Event<Colour, Note>> + ?Sized),
    ) -> Result<i64, TapError> {
        let group = self.history.group(&self.cells, at, lag, &mut self.finder.0)?;
        let (tiles, needed) = (group.len(), self.rules.min_group);
        if tiles < needed {
            return Err(TapError::TooSmall { at, tiles, needed });
        }
        for (at, tile) in group.iter().filter_map(|&at| Some((at, self.cells[at].take()?))) {
            events.emit(Event::removed(Layer::TILE, at, tile, Cause::Matched));
        }
        Ok(self.rules.scoring.group.points(tiles))
    }

    fn settle(&mut self, events: &mut (impl Sink<Event<Colour, Note>> + ?Sized)) {
        let events = &mut relay(events, |cell| cell);
        let new_tile = |_| self.rng.colour(self.palette);
        pass::gravity(&mut self.cells, Direction::Down, loose_if_some, events);
        pass::refill(&mut self.cells, Direction::Down, loose_if_some, new_tile, events);
    }

    fn ensure_group(&mut self, events: &mut (impl Sink<Event<Colour, Note>> + ?Sized)) {
        let (cells, finder, min_group) =
            (&mut self.cells, &mut self.finder.0, self.rules.min_group);
        if has_group(cells, min_group, finder) {
            return;
        }
        events.emit(Event::Step);
        if let Some(colour) = plentiful_colour(cells, min_group) {
            events.emit(Event::Note(Note::Reshuffled));
            self.shuffler.0.shuffle(cells, (colour, min_group), &mut self.rng, finder, events);
            return self.history.push_reshuffle(self.shuffler.0.origins());
        }
        self.history.clear();
        events.emit(Event::Note(Note::Redealt));
        for Placed { layer, at, tile } in placed_tiles(cells) {
            events.emit(Event::Remove { layer, tile, at, cause: Cause::Redealt });
        }
        deal(cells, self.palette, min_group, &mut self.rng, finder);
        for Placed { layer, at, tile } in placed_tiles(cells) {
            let from = at.offset(0, -(cells.height() as i32));
            events.emit(Event::Spawn { layer, tile, from, to: at });
        }
    }
}

impl Game for DiamondDash {
    type Move = Move;
    type Tile = Colour;
    type Note = Note;
    type Error = MoveError;

    /// Lists a tap on the first cell of each group, in reading order, stamped
    /// [`pace_ms`](Rules::pace_ms) ahead but not past the limit, and later if that would be
    /// [too soon](MoveError::TooSoon). If that leaves no time for a tap, the
    /// one move is to wait for the end.
    fn legal_moves(&self, out: &mut Vec<Move>) {
        out.clear();
        if self.status().is_over() {
            return;
        }
        let limit = self.rules.time_limit_ms;
        let Some(earliest) = u32::try_from(self.next_tap_ms).ok().filter(|&ms| ms <= limit) else {
            return out.push(Move::Wait { ms: limit });
        };
        let ms = earliest.max(self.elapsed_ms + self.rules.pace_ms.min(self.remaining_ms()));
        list_groups(&self.cells, self.rules.min_group, Move::Tap { at: Pos::default(), ms }, out);
    }

    fn play(
        &mut self,
        mv: Move,
        events: &mut (impl Sink<Event<Colour, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        let (ms, now, limit) = (mv.ms(), self.elapsed_ms, self.rules.time_limit_ms);
        match mv.target() {
            _ if self.status().is_over() => return Err(MoveError::GameOver),
            _ if ms < now => return Err(MoveError::TimeWentBack { ms, now }),
            Some((at, lag)) if ms <= limit => {
                if u64::from(ms) < self.next_tap_ms {
                    return Err(MoveError::TooSoon { ms, earliest: self.next_tap_ms });
                }
                self.tap(at, ms, lag, events)?;
                let after_gap = u64::from(ms) + u64::from(self.rules.min_tap_gap_ms);
                let within_rate = self.rate.as_mut().map_or(0, |rate| rate.count_move(ms));
                self.next_tap_ms = after_gap.max(within_rate);
            }
            _ => {}
        }
        self.elapsed_ms = ms.min(limit);
        Ok(())
    }

    fn play_within(&mut self, mv: Move, budget: &mut Budget) -> Result<(), WorkError<MoveError>> {
        budget.pay_then(self.cell_count(), || self.play(mv, &mut ()))
    }

    fn status(&self) -> Status {
        match self.remaining_ms() {
            1.. => Status::Playing,
            0 if self.score() >= self.rules.target => Status::Won,
            0 => Status::Lost,
        }
    }

    fn score(&self) -> i64 {
        self.score.get()
    }

    /// Waiting, and tapping too late, only pass time. A tap on an earlier board, or one that needs
    /// the [grace](Rules::grace_ms), is not listed either.
    fn is_aside(&self, mv: Move) -> bool {
        let Move::Tap { at, ms } = mv else { return true };
        let is_refused = || self.preview(at, &mut Finder::new()).is_err();
        ms > self.rules.time_limit_ms || self.rules.grace_ms > 0 && is_refused()
    }
}

impl View for DiamondDash {
    fn layout(&self) -> Layout {
        Layout::from(&self.cells)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Colour>> {
        placed_tiles(&self.cells)
    }
}

impl Recordable for DiamondDash {
    const NAME: &'static str = "diamond_dash";

    type Setup = Setup;
    type SetupError = SetupError;

    fn start(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn start_within(setup: Setup, budget: &mut Budget) -> Result<Self, WorkError<SetupError>> {
        let units = match setup.board {
            Start::Cells(ref cells) => cells.len(),
            Start::Random { width, height, .. } => cells_to_deal(width, height),
        };
        budget.pay_then(units, || Self::new(setup))
    }

    fn cell_count(&self) -> usize {
        self.cells.len()
    }

    fn level_and_seed(setup: &Setup) -> (Setup, Option<u64>) {
        let mut level = Setup { seed: 0, edition: Edition::default(), ..setup.clone() };
        // It follows the host's animation.
        level.rules.grace_ms = 0;
        (level, Some(setup.seed))
    }

    fn set_edition(setup: &mut Setup, edition: Edition) {
        setup.edition = edition;
    }
}
