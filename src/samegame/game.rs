//! The running game.

use alloc::vec::Vec;

use super::{MoveError, Rules, Setup, SetupError, Start};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layout, Placed, Sink};
use crate::game::{Budget, Game, Recordable, Score, Scratch, Status, View, WorkError};
use crate::grid::{Colour, Direction, Grid, Pos};
use crate::pass::{self, Side, loose_if_some};
use crate::region::{Finder, GroupFinder};
use crate::setup::cells_to_deal;
use crate::tap::{Cells, Preview, count_colours, has_group, list_groups, placed_tiles};

/// The cells that a tap passes over in one unit of a [`Budget`].
const CELLS_A_UNIT: usize = 32;

/// A game of SameGame. A move is the [`Pos`] of any tile of a group.
///
/// A move's steps are: the group goes, tiles fall, columns close, and the points for the ending.
#[derive(Debug, PartialEq, Eq)]
pub struct SameGame {
    cells: Cells,
    rules: Rules,
    score: Score,
    status: Status,
    finder: Scratch<GroupFinder>,
}

clone_by_field!(SameGame { cells, rules, score, status, finder });

impl SameGame {
    /// Starts a game. A given board without a group is lost at once.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let mut finder = GroupFinder::default();
        let (cells, _) = setup.build(&mut finder)?;
        finder.reserve(cells.width(), cells.height());
        let mut game = Self {
            cells,
            rules: setup.rules,
            score: Score::default(),
            status: Status::Playing,
            finder: Scratch(finder),
        };
        game.end_if_stuck(&mut ());
        Ok(game)
    }

    /// The board.
    pub const fn cells(&self) -> &Grid<Option<Colour>> {
        &self.cells
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What a tap at `at` would remove and score.
    ///
    /// # Errors
    /// The one that playing the tap would give.
    #[inline]
    pub fn preview<'a>(&self, at: Pos, finder: &'a mut Finder) -> Result<Preview<'a>, MoveError> {
        if self.status.is_over() {
            return Err(MoveError::GameOver);
        }
        Ok(Preview::of(&self.cells, at, self.rules.min_group, self.rules.scoring.group, finder)?)
    }

    fn settle(&mut self, events: &mut (impl Sink<Event<Colour, Note>> + ?Sized)) {
        let events = &mut crate::event::relay(events, |cell| cell);
        events.emit(Event::Step);
        pass::gravity(&mut self.cells, Direction::Down, loose_if_some, events);
        let floor = self.cells.rows().next_back().unwrap_or_default();
        if floor.windows(2).any(|pair| matches!(pair, [None, Some(_)])) {
            events.emit(Event::Step);
            pass::compact_columns(&mut self.cells, Side::Left, loose_if_some, events);
        }
    }

    fn end_if_stuck(&mut self, events: &mut (impl Sink<Event<Colour, Note>> + ?Sized)) {
        if has_group(&self.cells, self.rules.min_group, &mut self.finder.0) {
            return;
        }
        let left = count_colours(&self.cells);
        self.status = if left.iter().all(|&count| count == 0) { Status::Won } else { Status::Lost };
        events.emit(Event::Step);
        self.score.add(self.rules.scoring.ending(left), None, events);
    }
}

/// The notes that only SameGame emits: nothing so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Note {}

impl Game for SameGame {
    type Move = Pos;
    type Tile = Colour;
    type Note = Note;
    type Error = MoveError;

    /// Lists the first cell of each group, in reading order.
    fn legal_moves(&self, out: &mut Vec<Pos>) {
        out.clear();
        list_groups(&self.cells, self.rules.min_group, Pos::default(), out);
    }

    fn play(
        &mut self,
        at: Pos,
        events: &mut (impl Sink<Event<Colour, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        if self.status.is_over() {
            return Err(MoveError::GameOver);
        }
        let Rules { min_group, scoring } = self.rules;
        let tap = Preview::of(&self.cells, at, min_group, scoring.group, &mut self.finder.0)?;
        tap.remove(&mut self.cells, events);
        self.score.add(tap.points(), Some(at), events);
        self.settle(events);
        self.end_if_stuck(events);
        Ok(())
    }

    fn play_within(&mut self, mv: Pos, budget: &mut Budget) -> Result<(), WorkError<MoveError>> {
        budget.pay_then(self.move_cost() as usize, || self.play(mv, &mut ()))
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> i64 {
        self.score.get()
    }
}

impl View for SameGame {
    fn layout(&self) -> Layout {
        Layout::from(&self.cells)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Colour>> {
        placed_tiles(&self.cells)
    }
}

impl Recordable for SameGame {
    const NAME: &'static str = "samegame";

    type Setup = Setup;
    type SetupError = SetupError;

    fn start(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn start_within(setup: Setup, budget: &mut Budget) -> Result<Self, WorkError<SetupError>> {
        let units = match setup.board {
            Start::Cells(ref cells) => cells.len(),
            Start::Random { width, height, .. } => cells_to_deal(width, height),
            // It plays a whole game, in which each removal shifts a column.
            Start::Soluble { width, height, .. } => {
                cells_to_deal(width, height) * (4 + height.min(1_024) / 128)
            }
        };
        budget.pay_then(units, || Self::new(setup))
    }

    fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// A tap only shifts tiles, which is far quicker than a cascade. That matters, since a whole
    /// game has taps in proportion to its cells.
    fn move_cost(&self) -> u64 {
        self.cells.len().div_ceil(CELLS_A_UNIT) as u64
    }

    fn level_and_seed(setup: &Setup) -> (Setup, Option<u64>) {
        let is_dealt = !matches!(setup.board, Start::Cells(_));
        (setup.clone().seed(0), is_dealt.then_some(setup.seed))
    }
}
