//! The running game.

use alloc::vec::Vec;

use super::edit::{Listener, Meter, Workspace};
use super::input::Keep;
use super::level::Plan;
use super::mechanic::{Roster, is_none};
use super::screens::{Player, Stages};
use super::seams::Seams;
use super::shared::Shared;
use super::tables::Tables;
use super::turn::{Turn, TurnSpace};
use super::{
    Board, Boosters, Edit, Input, Level, Loss, Mechanic, Move, MoveError, Note, Phase, Progress,
    Setup, SetupError, Special, SpecialId, Tile,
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
    /// `None` unless the level has further screens.
    pub(super) stages: Option<Shared<Stages>>,
    /// The level's offers that the setup has no continues for. No rule reads it: it is for bots.
    pub(super) unpaid_offers: u32,
    memory: Scratch<(Workspace, TurnSpace)>,
}

clone_by_field!([I: Clone, M: Clone] Puzzle<I, M> { board, tables, seams, rng, phase, stages, unpaid_offers, memory });

/// What a game keeps of its setup, apart from the level.
#[derive(Clone, Copy, Default)]
struct Attempt {
    seed: u64,
    unpaid_offers: u32,
}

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
        let Setup { level, seed, mechanic, edition, idle, continues, .. } = setup;
        let attempt = Attempt { seed, unpaid_offers: level.offers.saturating_sub(continues) };
        let mechanic = Roster { all: mechanic, idle };
        let seams = Seams { input: I::for_level(&level), mechanic };
        if !level.screens.is_empty() {
            return Self::deal_screens(level, edition, seams, attempt, meter);
        }
        Self::open(Plan::new(level, edition, I::keeps_colour)?, seams, attempt, meter)
    }

    /// It holds two games at once, so a level of one screen is spared its stack frame.
    #[inline(never)]
    fn deal_screens(
        level: Level,
        edition: Edition,
        seams: Seams<I, M>,
        attempt: Attempt,
        meter: &mut Meter,
    ) -> Result<Self, SetupError> {
        let code = level.screens[0].code.0;
        let (first, plans) = (code.plan)(level, edition, I::keeps_colour, !is_none::<M>())?;
        let mut game = Self::open(first, seams, attempt, meter)?;
        let mut seams = game.seams.clone();
        let mut trial = |plan| {
            let screen = Self::open(plan, seams.clone(), Attempt::default(), meter)?;
            seams = screen.seams;
            Ok(screen.board)
        };
        game.stages = Some((code.try_out)(plans, &mut trial)?);
        Ok(game)
    }

    /// Starts a game of one screen.
    #[inline(never)]
    fn open(
        plan: Plan,
        mut seams: Seams<I, M>,
        Attempt { seed, unpaid_offers }: Attempt,
        meter: &mut Meter,
    ) -> Result<Self, SetupError> {
        seams.mechanic.start(&plan.board)?;
        let mut game = Self {
            board: plan.board,
            tables: Shared::new(plan.tables),
            seams,
            rng: Rng::new(seed),
            phase: Phase::Playing,
            stages: None,
            unpaid_offers,
            memory: Scratch::default(),
        };
        if let Some(at) = game.turn(None).drawn_clear(&plan.random) {
            return Err(SetupError::ReadyMatch { at });
        }
        game.reserve();
        if !game.seams.input.may_have_moves(&game.board) {
            return Err(SetupError::Unplayable);
        }
        let placed = game.metered(meter, None, |turn| {
            turn.deal(&plan.random).then(|| turn.place_starters(&plan.starters, seed))
        });
        placed.ok_or(SetupError::Unplayable)??;
        Ok(game)
    }

    /// All that the player sees.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The board of one of the level's [screens](super::Level#structfield.screens), for its shape and
    /// its goals. A host needs the last one's until it has animated the change. For any but the
    /// current screen it is as at the start, and its random tiles are not those of this game.
    pub fn screen(&self, index: usize) -> Option<&Board> {
        match index == self.board.screen() {
            true => Some(&self.board),
            false => Some(&self.stages.as_ref()?.all.get(index)?.board),
        }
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
        &self.seams.mechanic.all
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
        Turn { edit, seams, space, waves: 0, landings: 0 }
    }

    fn play_to(
        &mut self,
        mv: Move<I::Move>,
        meter: &mut Meter,
        mut listener: Option<Listener<'_>>,
    ) -> Result<(), MoveError> {
        let (mut phase, mut clock) = (self.phase, self.board.clock);
        if phase.status().is_over() {
            return Err(MoveError::GameOver);
        }
        if let Some(mv) = clock.as_mut().map_or(Ok(Some(mv)), |clock| clock.advance(mv))? {
            phase = self.metered(meter, lend(&mut listener), |turn| turn.play(mv, phase))?;
        }
        self.board.clock = clock;
        self.phase = phase;
        if clock.is_some() || self.stages.is_some() {
            self.follow_up(meter, listener);
        }
        Ok(())
    }

    /// Goes on to the next screen if this one is won, and then ends the game if its time is up.
    #[inline(never)]
    fn follow_up(&mut self, meter: &mut Meter, mut listener: Option<Listener<'_>>) {
        let (mut phase, is_up) = (self.phase, self.board.clock.is_some_and(|it| it.is_up()));
        let has_next = phase == Phase::Won && self.board.screens_left() > 0;
        if let Some(stages) = self.stages.take_if(|_| has_next) {
            stages.enter_next(self, meter, lend(&mut listener));
            self.stages = Some(stages);
        } else if !is_up {
            return;
        }
        self.phase = self.metered(meter, lend(&mut listener), |turn| {
            phase = if has_next { turn.judge_new_screen() } else { phase };
            if is_up && !phase.status().is_over() { turn.call_time() } else { phase }
        });
    }

    /// Runs a turn, and counts its work.
    #[inline(always)]
    fn metered<'a, T>(
        &'a mut self,
        meter: &mut Meter,
        listener: Option<Listener<'a>>,
        run: impl FnOnce(&mut Turn<'a, I, M>) -> T,
    ) -> T {
        let mut turn = self.turn(listener);
        turn.edit.meter = *meter;
        let outcome = run(&mut turn);
        *meter = turn.edit.meter;
        outcome
    }
}

#[inline(always)]
fn lend<'a>(listener: &'a mut Option<Listener<'_>>) -> Option<Listener<'a>> {
    listener.as_mut().map(|listener| &mut **listener as Listener<'a>)
}

impl<I: Input, M: Mechanic> Player for Puzzle<I, M> {
    fn parts(&mut self) -> (&mut Board, &mut Shared<Tables>) {
        (&mut self.board, &mut self.tables)
    }

    fn start_mechanics(&mut self) {
        let mut mechanic = self.seams.mechanic.clone();
        if mechanic.start(&self.board).is_ok() {
            self.seams.mechanic = mechanic;
        }
    }

    fn deal(&mut self, random: &[Pos], meter: &mut Meter) -> bool {
        self.reserve();
        self.metered(meter, None, |turn| turn.deal(random))
    }
}

impl<I: Input, M: Mechanic> Game for Puzzle<I, M> {
    type Move = Move<I::Move>;
    type Tile = Tile;
    type Note = Note;
    type Error = MoveError;

    /// Lists what the way to play offers and the mechanics allow, and then the specials that a tap
    /// may fire. Boosters are asides, and not listed. A game that waits lists only giving up.
    ///
    /// The moves carry no time, so in a level with a clock each takes its
    /// [pace](super::Level#structfield.pace_ms).
    fn legal_moves(&self, out: &mut Vec<Self::Move>) {
        out.clear();
        if self.phase == Phase::Playing {
            self.seams.list(&self.board, Keep::List(out));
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
        let meter = &mut { Meter::UNLIMITED };
        if !events.is_listening() {
            return self.play_to(mv, meter, None);
        }
        // The end of a step is held back until more comes, so that the new phase needs no step of its own.
        let (before, mut ends) = (self.phase, 0_u32);
        let mut listener = |event| match event {
            Event::Step => ends += 1,
            _ => {
                (0..core::mem::take(&mut ends)).for_each(|_| events.emit(Event::Step));
                events.emit(event);
            }
        };
        self.play_to(mv, meter, Some(&mut listener))?;
        if self.phase != before {
            events.emit(Event::Note(Note::PhaseChanged { phase: self.phase }));
        }
        (0..ends).for_each(|_| events.emit(Event::Step));
        Ok(())
    }

    fn play_within(
        &mut self,
        mv: Self::Move,
        budget: &mut Budget,
    ) -> Result<(), WorkError<MoveError>> {
        if self.phase.status().is_over() {
            return Err(WorkError::Refused(MoveError::GameOver));
        }
        let mut meter = Meter::within(budget);
        // Even a move that starts no wave has had the board prepared for it.
        meter.add(self.cells().len());
        let outcome = self.play_to(mv, &mut meter, None);
        meter.charge(budget).inspect_err(|_| self.phase = Phase::Lost(Loss::OverBudget))?;
        outcome.map_err(WorkError::Refused)
    }

    fn status(&self) -> Status {
        self.phase.status()
    }

    fn score(&self) -> i64 {
        self.board.score()
    }

    fn is_aside(&self, mv: Self::Move) -> bool {
        let is_paced = |ms| self.board.clock.is_some_and(|clock| clock.is_like_paced(ms));
        let is_listed = matches!(mv.untimed(), Some(Move::Play(_) | Move::Fire(_) | Move::GiveUp));
        !(is_listed && mv.ms().is_none_or(is_paced))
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
        for screen in &setup.level.screens {
            // It may have any of the level's kinds of blocker.
            budget.spend(Plan::cost(&screen.level) + 16 * screen.level.board.len() as u64)?;
        }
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
