//! One move, from the player's input until the board is at rest.

use alloc::vec::Vec;

use super::conveyors::Conveyors;
use super::edit::{Constraints, Dealer, Happening, Moment, Signal, cost};
use super::mechanic::{Roster, is_none};
use super::seams::Seams;
use super::tables::Occasion;
use super::{Booster, Clear, Clears, Edit, Input, Loss, Mechanic, Move, MoveError, Note, Phase};
use crate::event::{Event, Layer, Sink};
use crate::game::Edition;
use crate::grid::Pos;

/// The memory of a turn, apart from that of its [`Edit`].
#[derive(Default)]
pub(super) struct TurnSpace {
    pub clears: Clears,
    pub dealer: Dealer,
    /// Those of the player's move.
    pub cells: Vec<Pos>,
    /// Each goal's counts, as the listener last heard them.
    pub progress: Vec<[u64; 2]>,
}

pub(super) struct Turn<'a, I, M> {
    pub edit: Edit<'a>,
    pub seams: &'a mut Seams<I, M>,
    pub space: &'a mut TurnSpace,
    /// How many have run.
    pub waves: u32,
    /// How often the last cascade has let waiting tiles land, which can go on without a wave.
    pub landings: u32,
}

impl Edit<'_> {
    #[inline]
    fn pay_a_move(&mut self) {
        if let Some(left) = &mut self.board.moves_left {
            *left -= 1;
            self.events.price = Some(Note::MovesChanged { by: -1, left: *left });
        }
    }
}

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    /// A cell that would clear among the drawn tiles, whatever colours the `random` ones get.
    pub fn drawn_clear(&mut self, random: &[Pos]) -> Option<Pos> {
        let mut lifted = Vec::with_capacity(random.len());
        random.iter().for_each(|&at| lifted.push(self.edit.board.put(Layer::TILE, at, None)));
        self.space.clears.reset(&self.edit);
        self.find_clears();
        for (&at, tile) in random.iter().zip(lifted) {
            self.edit.board.put(Layer::TILE, at, tile);
        }
        self.space.clears.first()
    }

    /// Gives the board its first colours, and says whether it is playable.
    pub fn deal(&mut self, random: &[Pos]) -> bool {
        let (edit, seams, dealer) = (&mut self.edit, &*self.seams, &mut self.space.dealer);
        match random {
            [] => seams.has_move(edit) || dealer.shuffle(edit, seams),
            _ => dealer.deal(edit, seams, random),
        }
    }

    /// Plays a move in a game that is not over, and returns the next phase.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn play(&mut self, mv: Move<I::Move>, phase: Phase) -> Result<Phase, MoveError> {
        let met_before = self.edit.met_goals();
        self.space.progress.clear();
        if self.edit.events.is_listening() {
            self.space.progress.extend(self.edit.progress().map(|(_, counts)| counts));
            self.edit.watch_goals();
        }
        if let Some(phase) = self.open(mv, phase)? {
            return Ok(phase);
        }
        self.find_clears();
        self.wave();
        let mut is_at_rest = self.cascade();
        if self.edit.blueprint.is_lively || !is_none::<M>() {
            self.end_move(mv.costs_a_move(), &mut is_at_rest);
        }
        if self.edit.meter.is_exhausted() {
            return Ok(Phase::Lost(Loss::OverBudget));
        }
        let phase = self.judge(met_before, is_at_rest);
        self.emit_progress();
        Ok(phase)
    }

    /// Emits the counts of the goals that have changed, if anyone listens.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn emit_progress(&mut self) {
        for (index, heard) in self.space.progress.iter_mut().enumerate() {
            let [done, needed] = self.edit.counts_of_goal(index);
            if core::mem::replace(heard, [done, needed]) != [done, needed] {
                self.edit.events.emit(Event::Note(Note::GoalProgress { index, done, needed }));
            }
        }
    }

    /// Lets the conveyors, the mechanics and the reactions act in turn.
    fn end_move(&mut self, is_move: bool, is_at_rest: &mut bool) {
        if is_move && self.edit.conveyors().len() > 0 {
            self.answer(is_at_rest, &|_, edit| Conveyors.after_move(edit));
        }
        if is_move && !is_none::<M>() {
            self.answer(is_at_rest, &|mechanic, edit| mechanic.after_move(edit));
        }
        if is_move && self.edit.listens(Occasion::MoveEnds) {
            self.answer(is_at_rest, &|_, edit| edit.respond(Moment::MoveEnds));
        }
        if self.edit.listens(Occasion::Verdict) {
            self.answer(is_at_rest, &|_, edit| edit.respond(Moment::Verdict { is_move }));
        }
    }

    /// Lets a rule act unless the game is decided, and goes on with the cascade.
    fn answer(&mut self, is_at_rest: &mut bool, act: &dyn Fn(&mut Roster<M>, &mut Edit<'_>)) {
        if !self.edit.is_decided() && self.edit.count_pass(cost::MECHANIC) {
            self.begin_step();
            act(&mut self.seams.mechanic, &mut self.edit);
            self.react();
            if self.edit.is_disturbed {
                *is_at_rest = self.cascade();
            }
        }
    }

    fn begin_step(&mut self) {
        self.edit.begin_step();
        self.ask_for_stops();
    }

    /// Marks the cells at which the mechanics end a line.
    #[inline]
    fn ask_for_stops(&mut self) {
        for at in self.edit.cells().positions().take_while(|_| !is_none::<M>()) {
            if self.seams.mechanic.stops_blast(&self.edit, at) {
                self.edit.stop_lines_at(at);
            }
        }
    }

    /// Plays a move as far as its first wave, before anything falls.
    pub fn play_first_wave(&mut self, mv: Move<I::Move>, phase: Phase) -> Result<(), MoveError> {
        let mv = match self.edit.clock {
            Some(mut clock) => clock.advance(mv)?,
            None => Some(mv),
        };
        if mv.map(|mv| self.open(mv, phase)).transpose()? == Some(None) {
            self.find_clears();
            self.wave();
        }
        Ok(())
    }

    /// Checks a move, pays for it and names its clears. Returns the next phase if it starts no wave.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn open(&mut self, mv: Move<I::Move>, phase: Phase) -> Result<Option<Phase>, MoveError> {
        if phase == Phase::Offer && !matches!(mv, Move::Extra | Move::Grant(_) | Move::GiveUp) {
            return Err(MoveError::NoMovesLeft);
        }
        let (edit, TurnSpace { clears, cells, .. }) = (&mut self.edit, &mut *self.space);
        clears.reset(edit);
        match mv {
            Move::Play(mv) => {
                self.seams.check(edit, mv, cells)?;
                edit.pay_a_move();
                self.seams.input.play(edit, mv, cells, clears);
            }
            Move::Fire(at) => {
                self.seams.check_fire(edit, at, cells)?;
                edit.pay_a_move();
                clears.hit(at, None);
            }
            Move::Hammer(at) => return self.boost(Booster::Hammer, at, None).map(|()| None),
            Move::Boost(name, at, towards) => {
                return self.boost(Booster::Named(name), at, towards).map(|()| None);
            }
            // A clock would have taken the time off.
            Move::Wait(_) | Move::Timed(_) => return Err(MoveError::NoTimeLimit),
            Move::Shuffle => return self.shuffle().map(|()| Some(Phase::Playing)),
            Move::Extra => return self.add_extra_moves(phase).map(|()| Some(self.resume(phase))),
            Move::Grant(booster) => return self.grant(booster).map(|()| Some(phase)),
            Move::GiveUp => {
                return match phase {
                    Phase::Offer => Ok(Some(Phase::Lost(Loss::OutOfMoves))),
                    Phase::Stuck => Ok(Some(Phase::Lost(Loss::Unplayable))),
                    _ => Err(MoveError::NotWaiting),
                };
            }
        }
        self.edit.load_cannons();
        self.edit.respond(Moment::MoveBegins);
        self.ask_for_stops();
        self.seams.mechanic.on_move(&mut self.edit, &self.space.cells);
        self.react();
        Ok(None)
    }

    /// The phase once more moves have been added.
    fn resume(&self, phase: Phase) -> Phase {
        match phase {
            Phase::Offer if self.seams.has_move(&self.edit) => Phase::Playing,
            Phase::Offer => Phase::Stuck,
            _ => phase,
        }
    }

    /// Adds what clears by itself to the next wave.
    #[inline]
    pub fn find_clears(&mut self) {
        self.seams.input.find_clears(&self.edit, &mut self.space.clears);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn wave(&mut self) {
        self.waves += 1;
        self.edit.begin_wave(self.waves);
        self.ask_for_stops();
        self.edit.open_wave(&self.space.clears);
        self.react();
    }

    /// Tells the reactions and mechanics of each hit and fires each special that was hit, until neither is left.
    #[inline]
    fn react(&mut self) {
        loop {
            while let Some(signal) = self.edit.next_signal() {
                self.edit.respond(Moment::Signal(signal.clone()));
                if !is_none::<M>() {
                    self.tell_mechanics(&signal);
                }
            }
            self.emit_progress();
            if !self.edit.fire_waiting() {
                return;
            }
        }
    }

    fn tell_mechanics(&mut self, signal: &Signal) {
        let (edit, mechanic, cells) =
            (&mut self.edit, &mut self.seams.mechanic, &mut self.space.cells);
        if let Some(hit) = signal.as_hit() {
            mechanic.on_hit(edit, hit);
        } else if let (Happening::Clear, Some(colour)) = (signal.what, signal.by) {
            cells.clear();
            cells.extend_from_slice(edit.swept_by(signal));
            mechanic.on_clear(edit, Clear { cells, colour, origin: signal.origin });
        }
    }

    /// Settles the board and runs waves until it is at rest. Says whether that was within the limit.
    pub fn cascade(&mut self) -> bool {
        self.landings = 0;
        loop {
            self.edit.settle();
            if self.edit.listens(Occasion::Settled) && self.react_to_rest() {
                continue;
            }
            let is_at_rest = self.name_next_wave();
            if is_at_rest && self.edit.tally.waiting.is_empty() {
                return true;
            }
            let most_waves = self.edit.affordable(self.edit.rules().max_waves);
            if is_at_rest {
                // Tiles that land may fall or clear, and so make room for more.
                if self.landings == most_waves || !self.land_waiting_releases() {
                    return true;
                }
                self.landings += 1;
            } else if self.edit.meter.is_exhausted() {
                return false;
            } else if self.waves >= most_waves {
                return self.edit.edition >= Edition::V0_3 && self.let_items_leave();
            } else {
                self.wave();
            }
        }
    }

    /// Runs the reactions to tiles that have settled. If that changes the board it counts as a wave,
    /// and this says so.
    fn react_to_rest(&mut self) -> bool {
        let is_allowed = self.waves < self.edit.affordable(self.edit.rules().max_waves);
        if is_allowed && self.edit.count_pass(cost::MECHANIC) {
            self.begin_step();
            self.edit.respond(Moment::Settled);
            self.react();
            self.waves += u32::from(self.edit.is_disturbed);
        } else if !is_allowed {
            self.edit.events.emit(Event::Note(Note::ReactionLimit));
        }
        self.edit.is_disturbed
    }

    /// Names the next wave's clears. Says whether no wave is due.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn name_next_wave(&mut self) -> bool {
        self.space.clears.reset(&self.edit);
        self.find_clears();
        self.space.clears.is_empty() && !self.edit.has_leaving_items()
    }

    /// Says whether any has found room.
    #[cold]
    fn land_waiting_releases(&mut self) -> bool {
        self.edit.meter.add(cost::SEARCH_FOR_ROOM * self.edit.tally.waiting.len());
        self.edit.begin_step();
        if !self.edit.meter.is_exhausted() {
            self.edit.respond(Moment::Room);
        }
        self.edit.is_disturbed
    }

    /// Past the limit of waves nothing clears, but an item that has arrived still leaves. Says whether
    /// the board is then at rest.
    #[cold]
    fn let_items_leave(&mut self) -> bool {
        // A spawner could bring new ones for ever, so this stops with those that are here.
        let items = self.edit.tally.items.left.try_into().unwrap_or(u32::MAX);
        for _ in 0..self.edit.affordable(items) {
            if !(self.edit.has_leaving_items() && self.edit.count_pass(cost::WAVE)) {
                break;
            }
            self.begin_step();
            self.edit.deliver_items();
            self.react();
            self.edit.settle();
            if self.name_next_wave() {
                return true;
            }
        }
        false
    }
}
