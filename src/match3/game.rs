//! The running game.

use alloc::vec::Vec;

use super::{
    Boosters, Level, Move, MoveError, Note, Progress, Setup, SetupError, Special, SpecialId, Swap,
    SwapInput, Tile, Warning,
};
use crate::bot::Tunable;
use crate::cascade::{Board, Phase, Preview, Puzzle};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layer, Layout, Placed, Sink};
use crate::game::{
    Budget, Edition, Game, Lookahead, Mismatch, Recordable, Status, View, WorkError,
};
use crate::grid::{Grid, Pos};
use crate::rng::Rng;

/// A game of match-3.
///
/// A swap's steps are the swap itself and then, for each wave: the matches, each generation of
/// blasts, and the falls. After every move the board is at rest, with no match and with a move.
#[derive(Debug, PartialEq, Eq)]
pub struct Match3 {
    puzzle: Puzzle<SwapInput>,
}

clone_by_field!(Match3 { puzzle });

impl Match3 {
    /// Starts a game. A drawn board without a move is reshuffled.
    ///
    /// # Errors
    /// If the level is not valid, or no playable start is found.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Puzzle::new(setup).map(|puzzle| Self { puzzle })
    }

    /// All that the player sees.
    pub const fn board(&self) -> &Board {
        self.puzzle.board()
    }

    /// The tile, item, crate, blocker or wall in each cell. Holes are empty.
    pub const fn cells(&self) -> &Grid<Option<Tile>> {
        self.puzzle.cells()
    }

    /// Whether `at` is a hole.
    pub fn is_hole(&self, at: Pos) -> bool {
        self.cells().contains(at) && self.board().get(Layer::FLOOR, at).is_none()
    }

    /// Whether an item at rest leaves the board at `at`.
    pub fn is_exit(&self, at: Pos) -> bool {
        self.board().get(Layer::FLOOR, at) == Some(Tile::Exit)
    }

    /// The hit points of the jelly under `at`, or 0.
    pub fn jelly_at(&self, at: Pos) -> u8 {
        if let Some(Tile::Jelly(points)) = self.board().get(Layer::UNDER, at) { points } else { 0 }
    }

    /// The hit points of the cover over `at`, or 0.
    pub fn cover_at(&self, at: Pos) -> u8 {
        if let Some(Tile::Cover(points)) = self.board().get(Layer::COVER, at) { points } else { 0 }
    }

    /// The name and blasts of a kind of special, if this game has it.
    pub fn special(&self, kind: SpecialId) -> Option<&Special> {
        self.puzzle.special(kind)
    }

    /// How far each of the level's goals has come, in their order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Progress> + Clone {
        self.puzzle.goals()
    }

    /// The swaps that are left, if the level has a limit.
    pub const fn moves_left(&self) -> Option<u32> {
        self.puzzle.moves_left()
    }

    /// The boosters that are left.
    pub const fn boosters(&self) -> Boosters {
        self.puzzle.boosters()
    }

    /// The [`status`](Game::status) in more detail.
    pub const fn phase(&self) -> Phase {
        self.puzzle.phase()
    }

    /// The move that a player would see as best: see [`Puzzle::hint`].
    pub fn hint(&self) -> Option<Move> {
        self.puzzle.hint().map(Move::of)
    }

    /// What the first wave of a move would do, with all the specials that it sets off.
    ///
    /// # Errors
    /// If the move would be refused.
    pub fn preview(&self, mv: Move) -> Result<Preview, MoveError> {
        self.puzzle.preview(mv.into())
    }
}

impl Level {
    /// Checks the level for match-3, dealing it with seed 0, and lists what is valid but probably a
    /// mistake. [`Puzzle::check`] does the same for any way to play.
    ///
    /// A goal is only called impossible when that is certain.
    ///
    /// # Errors
    /// If no game can start from it.
    pub fn check(&self) -> Result<Vec<Warning>, SetupError> {
        Puzzle::<SwapInput>::check(&self.clone().into())
    }
}

impl Game for Match3 {
    type Move = Move;
    type Tile = Tile;
    type Note = Note;
    type Error = MoveError;

    /// Lists each swap once, in reading order, and a pair of specials both ways round, since
    /// their blast is centred where the moved one lands. Then come the specials that a tap may fire.
    /// Boosters are asides, and not listed. A game that waits lists only giving up.
    fn legal_moves(&self, out: &mut Vec<Move>) {
        out.clear();
        self.puzzle.for_each_move(|mv| out.push(Move::of(mv)));
    }

    fn play(
        &mut self,
        mv: Move,
        events: &mut (impl Sink<Event<Tile, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        self.puzzle.play(mv.into(), events)
    }

    fn play_within(&mut self, mv: Move, budget: &mut Budget) -> Result<(), WorkError<MoveError>> {
        self.puzzle.play_within(mv.into(), budget)
    }

    fn status(&self) -> Status {
        self.puzzle.status()
    }

    fn score(&self) -> i64 {
        self.puzzle.score()
    }

    fn is_aside(&self, mv: Move) -> bool {
        self.puzzle.is_aside(mv.into())
    }
}

impl View for Match3 {
    fn layout(&self) -> Layout {
        self.puzzle.layout()
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Tile>> {
        self.puzzle.tiles()
    }
}

impl Recordable for Match3 {
    const NAME: &'static str = "match3";

    type Setup = Setup;
    type SetupError = SetupError;

    fn start(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn start_within(setup: Setup, budget: &mut Budget) -> Result<Self, WorkError<SetupError>> {
        Puzzle::start_within(setup, budget).map(|puzzle| Self { puzzle })
    }

    fn cell_count(&self) -> usize {
        self.puzzle.cell_count()
    }

    fn level_and_seed(setup: &Setup) -> (Setup, Option<u64>) {
        setup.level_and_seed()
    }

    fn admit(allowed: &Setup, claimed: &Setup, moves: &[Move]) -> Result<Setup, Mismatch> {
        allowed.admit::<Swap>(claimed, moves.iter().map(|&mv| mv.into()))
    }

    fn set_edition(setup: &mut Setup, edition: Edition) {
        setup.edition = edition;
    }
}

/// The evaluation counts the goals first, and the score only after them.
impl Tunable for Match3 {
    fn with_limit(setup: &Setup, seed: u64, limit: Option<u32>) -> Setup {
        Puzzle::<SwapInput>::with_limit(setup, seed, limit)
    }

    fn has_goals(setup: &Setup) -> bool {
        !setup.level.goals.is_empty()
    }

    fn counts_as_move(mv: Move) -> bool {
        matches!(mv, Move::Swap { .. } | Move::Fire { .. })
    }
}

impl Lookahead for Match3 {
    fn redraw(&mut self, rng: &mut Rng) {
        self.puzzle.redraw(rng);
    }

    fn evaluate(&self) -> i64 {
        self.puzzle.evaluate()
    }

    fn hint(&self) -> Option<Move> {
        self.hint()
    }

    fn horizon(&self) -> u32 {
        self.puzzle.horizon()
    }
}
