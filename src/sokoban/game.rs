//! The running game.

use alloc::vec::Vec;

use super::{Cell, MoveError, Setup, SetupError, Step, Tile};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layer, Sink};
use crate::game::{Budget, Game, Ranking, Recordable, Status, WorkError};
use crate::grid::{Direction, Grid, Neighbourhood, Pos};
use crate::region::{FindGroups, GroupFinder, Region};

/// A game of sokoban. A move's events are one step.
#[derive(Debug, PartialEq, Eq)]
pub struct Sokoban {
    cells: Grid<Cell>,
    player: Pos,
    boxes_off_goal: usize,
    steps: u64,
    pushes: u64,
}

clone_by_field!(Sokoban { cells, player, boxes_off_goal, steps, pushes });

/// `at + direction` for a cell of the board, without the saturation or a branch on the direction.
#[inline(always)]
fn next_to(at: Pos, direction: Direction) -> Pos {
    use Direction::{Down, Left, Right, Up};
    const DELTAS: [[i32; 2]; 4] = [Up.delta(), Right.delta(), Down.delta(), Left.delta()];
    let [dx, dy] = DELTAS[direction as usize];
    Pos::new(at.x + dx, at.y + dy)
}

impl Sokoban {
    /// Starts a game.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let player = setup.check()?;
        let boxes_off_goal = setup.cells.iter().filter(|&&cell| cell == Cell::Box).count();
        Ok(Self { cells: setup.cells, player, boxes_off_goal, steps: 0, pushes: 0 })
    }

    /// The board as it stands.
    #[inline]
    pub const fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// Where the player is.
    #[inline]
    pub const fn player(&self) -> Pos {
        self.player
    }

    /// How many moves were made, pushes included.
    #[inline]
    pub const fn steps(&self) -> u64 {
        self.steps
    }

    /// How many of the moves were pushes.
    #[inline]
    pub const fn pushes(&self) -> u64 {
        self.pushes
    }

    /// How many boxes are not on a goal.
    #[inline]
    pub const fn boxes_off_goal(&self) -> usize {
        self.boxes_off_goal
    }

    /// Says what a move would come to, without making it.
    ///
    /// # Errors
    /// With what blocks it.
    #[inline(always)]
    pub fn preview(&self, direction: Direction) -> Result<Step, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        let ahead = next_to(self.player, direction);
        match self.cells.get(ahead) {
            Some(cell) if cell.is_open() => Ok(Step::Walk(direction)),
            Some(cell) if cell.has_box() => {
                let at = next_to(ahead, direction);
                match self.cells.get(at) {
                    Some(cell) if cell.is_open() => Ok(Step::Push(direction)),
                    Some(cell) if cell.has_box() => Err(MoveError::BoxBehindBox { at }),
                    wall => Err(MoveError::WallBehindBox { at, is_edge: wall.is_none() }),
                }
            }
            wall => Err(MoveError::Wall { at: ahead, is_edge: wall.is_none() }),
        }
    }

    /// Plays a move as [`play`](Game::play) does, and returns what it came to. Keep that to
    /// [step back](Self::step_back), or to write LURD.
    ///
    /// # Errors
    /// With what blocks it.
    #[inline(always)]
    pub fn step(
        &mut self,
        direction: Direction,
        events: &mut (impl Sink<Event<Tile, Note>> + ?Sized),
    ) -> Result<Step, MoveError> {
        let step = self.preview(direction)?;
        let (layer, from, to) = (Layer::TILE, self.player, next_to(self.player, direction));
        if step.is_push() {
            let beyond = next_to(to, direction);
            let [old, new] = [to, beyond].map(|at| Tile::box_on(self.cells[at]));
            if old != new {
                events.emit(Event::Change { layer, at: to, old, new });
            }
            events.emit(Event::Move { layer, from: to, to: beyond });
            self.move_box(to, beyond);
            self.pushes += 1;
        }
        events.emit(Event::Move { layer, from, to });
        events.emit(Event::Points { points: -1, at: None });
        self.move_player(to);
        self.steps += 1;
        Ok(step)
    }

    /// Takes back the last step, in constant time, and lowers the counters. It emits no events.
    ///
    /// The game keeps no history, so it is for the caller to pass the step that really came last.
    ///
    /// # Errors
    /// If the board or the counters rule that step out. Nothing has then changed.
    pub fn step_back(&mut self, step: Step) -> Result<(), MoveError> {
        let here = self.player;
        let (behind, ahead) = (here - step.direction(), here + step.direction());
        let fits = match step {
            Step::Walk(_) => self.steps > self.pushes && !self.status().is_over(),
            Step::Push(_) => {
                self.pushes > 0 && self.cells.get(ahead).is_some_and(|cell| cell.has_box())
            }
        };
        if !fits || !self.is_open(behind) {
            return Err(MoveError::NotLastStep { step });
        }
        self.move_player(behind);
        self.steps -= 1;
        if step.is_push() {
            self.move_box(ahead, here);
            self.pushes -= 1;
        }
        Ok(())
    }

    /// The cells that walls do not part from the player.
    pub(super) fn floor<'a>(&self, finder: &'a mut GroupFinder) -> Region<'a> {
        finder.group_by(&self.cells, [self.player], Neighbourhood::Four, |&cell| cell != Cell::Wall)
    }

    /// Whether `at` is on the board, and neither a wall nor under a box.
    #[inline]
    pub(super) fn is_open(&self, at: Pos) -> bool {
        self.cells.get(at).is_some_and(|cell| cell.is_open())
    }

    #[inline(always)]
    fn move_player(&mut self, to: Pos) {
        let from = core::mem::replace(&mut self.player, to);
        self.cells[from] = self.cells[from].emptied();
        self.cells[to] = self.cells[to].with_player();
    }

    #[inline(always)]
    fn move_box(&mut self, from: Pos, to: Pos) {
        let (old, new) = (self.cells[from], self.cells[to]);
        self.boxes_off_goal =
            self.boxes_off_goal + usize::from(old.is_goal()) - usize::from(new.is_goal());
        self.cells[from] = old.emptied();
        self.cells[to] = new.with_box();
    }
}

/// The notes that only sokoban emits: nothing so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Note {}

impl Game for Sokoban {
    type Move = Direction;
    type Tile = Tile;
    type Note = Note;
    type Error = MoveError;

    fn legal_moves(&self, out: &mut Vec<Direction>) {
        out.clear();
        out.extend(Direction::ALL.into_iter().filter(|&direction| self.preview(direction).is_ok()));
    }

    #[inline(always)]
    fn play(
        &mut self,
        direction: Direction,
        events: &mut (impl Sink<Event<Tile, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        self.step(direction, events).map(drop)
    }

    #[inline]
    fn status(&self) -> Status {
        if self.boxes_off_goal == 0 && self.pushes > 0 { Status::Won } else { Status::Playing }
    }

    #[inline]
    fn score(&self) -> i64 {
        0_i64.saturating_sub_unsigned(self.steps)
    }
}

impl Recordable for Sokoban {
    const NAME: &'static str = "sokoban";
    const RANKING: Ranking = Ranking::WinsByScoreThenTime;
    type Setup = Setup;
    type SetupError = SetupError;

    fn start(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn start_within(setup: Setup, budget: &mut Budget) -> Result<Self, WorkError<SetupError>> {
        let units = setup.cells.len();
        budget.pay_then(units, || Self::new(setup))
    }

    fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// A step touches three cells at most, whatever the size of the level.
    fn move_cost(&self) -> u64 {
        1
    }
}
