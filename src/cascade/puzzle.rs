//! The running game.

use alloc::vec::Vec;

use super::edit::{Listener, Meter, Workspace};
use super::level::Plan;
use super::mechanic::is_none;
use super::seams::Seams;
use super::shared::Shared;
use super::tables::Tables;
use super::turn::{Turn, TurnSpace};
use super::{
    Board, Boosters, Edit, Input, Loss, Mechanic, Move, MoveError, Note, Phase, Progress, Setup,
    SetupError, Special, SpecialId, Tile,
};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layout, Placed, Sink};
use crate::game::{Budget, Edition, Game, Mismatch, Recordable, Scratch, Status, View, WorkError};
use crate::grid::{Grid, Pos};
use crate::rng::Rng;

/// A level in play, with the way to play `I` and the mechanics `M`.
///
/// A move's steps are the tiles that the player moved and then, for each wave: the clears, each
/// generation of blasts, and the falls. After every move the board is at rest, with nothing that
/// would clear by itself, and with a move unless the game [waits](Phase::is_waiting).
#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle<I, M = ()> {
    pub(super) board: Board,
    pub(super) tables: Shared<Tables>,
    pub(super) seams: Seams<I, M>,
    pub(super) rng: Rng,
    phase: Phase,
    memory: Scratch<(Workspace, TurnSpace)>,
}

clone_by_field!([I: Clone, M: Clone] Puzzle<I, M> { board, tables, seams, rng, phase, memory });

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// Starts a game. A drawn board without a move is reshuffled.
    ///
    /// # Errors
    /// If the level is not valid, a mechanic refuses it, or no playable start is found.
    pub fn new(setup: Setup<M>) -> Result<Self, SetupError> {
        Self::deal(setup, &mut { Meter::UNLIMITED })
    }

    #[inline(never)]
    fn deal(mut setup: Setup<M>, meter: &mut Meter) -> Result<Self, SetupError> {
        setup.hand_in();
        let Setup { level, seed, mut mechanic, edition, .. } = setup;
        let input = I::for_level(&level);
        let plan = Plan::new(level, edition, I::keeps_colour)?;
        mechanic.start(&plan.board)?;
        let mut game = Self {
            board: plan.board,
            tables: Shared::new(plan.tables),
            seams: Seams { input, mechanic },
            rng: Rng::new(seed),
            phase: Phase::Playing,
            memory: Scratch::default(),
        };
        if let Some(at) = game.turn(None).drawn_clear(&plan.random) {
            return Err(SetupError::ReadyMatch { at });
        }
        game.reserve();
        if !game.seams.input.may_have_moves(&game.board) {
            return Err(SetupError::Unplayable);
        }
        let mut turn = game.turn(None);
        turn.edit.meter = *meter;
        let is_playable = turn.deal(&plan.random);
        let placed = is_playable.then(|| turn.place_starters(&plan.starters, seed));
        *meter = turn.edit.meter;
        placed.ok_or(SetupError::Unplayable)??;
        Ok(game)
    }

    /// All that the player sees.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The [`status`](Game::status) in more detail.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The way to play.
    pub const fn input(&self) -> &I {
        &self.seams.input
    }

    /// The mechanics, as they stand now.
    pub const fn mechanic(&self) -> &M {
        &self.seams.mechanic
    }

    /// What is in each cell. Holes are empty.
    pub const fn cells(&self) -> &Grid<Option<Tile>> {
        self.board.cells()
    }

    /// The name and blasts of a kind of special, if this game has it.
    pub fn special(&self, kind: SpecialId) -> Option<&Special> {
        self.tables.specials.get(kind)
    }

    /// How far each of the level's goals has come, in their order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Progress> + Clone {
        self.board.goals()
    }

    /// The moves that are left, if the level has a limit.
    pub const fn moves_left(&self) -> Option<u32> {
        self.board.moves_left()
    }

    /// The boosters that are left.
    pub const fn boosters(&self) -> Boosters {
        self.board.boosters()
    }

    /// Whether the mechanics allow a move on these cells.
    pub(crate) fn allows(&self, cells: &[Pos]) -> bool {
        self.seams.allows(&self.board, cells)
    }

    /// Makes room for the worst case, so that no move allocates.
    fn reserve(&mut self) {
        let (board, (workspace, space)) = (&self.board, &mut *self.memory);
        workspace.reserve(board, &self.tables, !is_none::<M>());
        space.clears.reserve(board);
        space.dealer.reserve(board.cells().len());
        space.progress.reserve(board.blueprint.goals.len());
        space.cells.reserve(board.cells().len() + 1);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn turn<'a>(&'a mut self, listener: Option<Listener<'a>>) -> Turn<'a, I, M> {
        let Self { board, tables, seams, rng, memory: Scratch((workspace, space)), .. } = self;
        let edit = Edit::new(board, tables, rng, workspace, listener, !is_none::<M>());
        Turn { edit, seams, space, waves: 0 }
    }

    fn play_to(
        &mut self,
        mv: Move<I::Move>,
        listener: Option<Listener<'_>>,
    ) -> Result<(), MoveError> {
        let phase = self.phase;
        if phase.status().is_over() {
            return Err(MoveError::GameOver);
        }
        self.phase =
            self.turn(listener.map(|listener| listener as Listener<'_>)).play(mv, phase)?;
        Ok(())
    }
}

impl<I: Input, M: Mechanic> Game for Puzzle<I, M> {
    type Move = Move<I::Move>;
    type Tile = Tile;
    type Note = Note;
    type Error = MoveError;

    /// Lists what the way to play offers and the mechanics allow, and then the specials that a tap
    /// may fire. Boosters are asides, and not listed. A game that waits lists only giving up.
    fn legal_moves(&self, out: &mut Vec<Self::Move>) {
        out.clear();
        if self.phase == Phase::Playing {
            self.seams.list(&self.board, Some(out));
            self.seams.fireable(&self.board).for_each(|at| out.push(Move::Fire(at)));
        } else if self.phase.is_waiting() {
            out.push(Move::GiveUp);
        }
    }

    fn play(
        &mut self,
        mv: Self::Move,
        events: &mut (impl Sink<Event<Tile, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        match events.is_listening() {
            true => self.play_to(mv, Some(&mut |event| events.emit(event))),
            false => self.play_to(mv, None),
        }
    }

    fn play_within(
        &mut self,
        mv: Self::Move,
        budget: &mut Budget,
    ) -> Result<(), WorkError<MoveError>> {
        let phase = self.phase;
        if phase.status().is_over() {
            return Err(WorkError::Refused(MoveError::GameOver));
        }
        let mut turn = self.turn(None);
        turn.edit.meter = Meter::within(budget);
        // Even a move that starts no wave has had the board prepared for it.
        turn.edit.count_pass(1);
        let (outcome, meter) = (turn.play(mv, phase), turn.edit.meter);
        meter.charge(budget).inspect_err(|_| self.phase = Phase::Lost(Loss::OverBudget))?;
        self.phase = outcome.map_err(WorkError::Refused)?;
        Ok(())
    }

    fn status(&self) -> Status {
        self.phase.status()
    }

    fn score(&self) -> i64 {
        self.board.score()
    }

    fn is_aside(&self, mv: Self::Move) -> bool {
        !matches!(mv, Move::Play(_) | Move::Fire(_) | Move::GiveUp)
    }

    fn lists_a_sample(&self) -> bool {
        self.input().lists_a_sample()
    }
}

impl<I: Input, M: Mechanic> View for Puzzle<I, M> {
    fn layout(&self) -> Layout {
        Layout::from(self.cells())
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Tile>> {
        self.board.placed()
    }
}

impl<I: Input, M: Mechanic> Recordable for Puzzle<I, M> {
    const NAME: &'static str = I::NAME;

    type Setup = Setup<M>;
    type SetupError = SetupError;

    fn start(setup: Setup<M>) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn start_within(setup: Setup<M>, budget: &mut Budget) -> Result<Self, WorkError<SetupError>> {
        budget.spend(Plan::cost(&setup.level))?;
        let mut meter = Meter::within(budget);
        let game = Self::deal(setup, &mut meter);
        meter.charge(budget)?;
        game.map_err(WorkError::Refused)
    }

    fn cell_count(&self) -> usize {
        self.cells().len()
    }

    fn level_and_seed(setup: &Setup<M>) -> (Setup<M>, Option<u64>) {
        setup.level_and_seed()
    }

    /// The player may have brought, or been granted, as many boosters, starters and continues as
    /// `allowed` has, and no more.
    fn admit(
        allowed: &Setup<M>,
        claimed: &Setup<M>,
        moves: &[Self::Move],
    ) -> Result<Setup<M>, Mismatch> {
        allowed.admit(claimed, moves.iter().copied())
    }

    fn set_edition(setup: &mut Setup<M>, edition: Edition) {
        setup.edition = edition;
    }
}
