//! The end of a turn: who has won, whether the board can be played on, and the finale.

use super::board::planes::flag;
use super::edit::Constraints;
use super::turn::Turn;
use super::{Board, Input, Loss, Mechanic, Note, Phase, SpecialId, Tile};
use crate::event::{Event, Sink};
use crate::game::{Edition, Status};
use crate::grid::Pos;

/// A finale starts no further spare move once it has had this many waves.
const FINALE_WAVES: u32 = 1_000;

impl Board {
    #[inline]
    fn phase_by_moves(&self) -> Phase {
        match self.moves_left {
            Some(0) if !self.has_aim() && self.screens_left() == 0 => Phase::Won,
            Some(0) if self.could_get_more_moves() => Phase::Offer,
            Some(0) => Phase::Lost(Loss::OutOfMoves),
            _ => Phase::Playing,
        }
    }
}

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    #[inline]
    pub(super) fn judge(&mut self, met_before: u64, is_at_rest: bool) -> Phase {
        let met = self.edit.met_goals();
        let mut phase = self.verdict();
        self.edit.board.is_won = phase == Phase::Won;
        self.edit.board.keep_met(met);
        self.ensure_move(&mut phase, is_at_rest);
        if self.edit.events.is_listening() {
            self.announce(met & !met_before);
        }
        if phase == Phase::Won {
            self.celebrate();
        }
        phase
    }

    /// The phase in which a further screen begins. Its goals are first looked at after a move.
    pub(super) fn judge_new_screen(&mut self) -> Phase {
        let mut phase = self.edit.phase_by_moves();
        self.ensure_move(&mut phase, true);
        self.edit.board.is_won = phase == Phase::Won;
        phase
    }

    /// Ends a game whose time is up.
    #[cold]
    pub(super) fn call_time(&mut self) -> Phase {
        if self.edit.has_aim() || self.edit.screens_left() > 0 {
            return Phase::Lost(Loss::OutOfTime);
        }
        self.edit.board.is_won = true;
        self.celebrate();
        Phase::Won
    }

    #[inline]
    fn celebrate(&mut self) {
        if !self.edit.tables.finale.is_empty() && self.edit.screens_left() == 0 {
            self.finale();
        }
    }

    /// Gives the board a move, or else makes the game wait or end.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn ensure_move(&mut self, phase: &mut Phase, is_at_rest: bool) {
        // A finished game needs no further move, so its board is only dealt anew to end a cascade.
        let is_over = phase.status().is_over();
        let is_playable = is_at_rest && is_over || self.make_playable(is_at_rest);
        if !is_playable && !is_over {
            let may_wait = self.edit.edition >= Edition::V0_3 || self.edit.rules().waits;
            let waits = is_at_rest && may_wait && self.edit.could_booster_help();
            *phase = match (*phase, waits) {
                (Phase::Offer, true) => Phase::Offer,
                (Phase::Offer, false) => Phase::Lost(Loss::OutOfMoves),
                (_, true) => Phase::Stuck,
                (_, false) => Phase::Lost(Loss::Unplayable),
            };
        }
    }

    #[inline]
    fn verdict(&self) -> Phase {
        let board = &*self.edit;
        match self.seams.mechanic.verdict(board) {
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost(Loss::Mechanic),
            _ if board.is_complete() => Phase::Won,
            _ => board.tally.outcome.unwrap_or_else(|| board.phase_by_moves()),
        }
    }

    fn announce(&mut self, newly_met: u64) {
        let events = &mut self.edit.events;
        events.emit(Event::Step);
        for index in (0..u64::BITS as usize).filter(|bit| newly_met >> bit & 1 == 1) {
            events.emit(Event::Note(Note::GoalMet { index }));
        }
    }

    /// Makes sure that the board has no ready clear and has a move, and says whether it could.
    fn make_playable(&mut self, is_at_rest: bool) -> bool {
        let (edit, seams, dealer) = (&mut self.edit, &*self.seams, &mut self.space.dealer);
        if !is_at_rest {
            edit.events.emit(Event::Step);
            edit.events.emit(Event::Note(Note::CascadeLimit));
            return dealer.redeal(edit, seams);
        }
        // In a level without refill the tiles are the puzzle, so being stuck does not replace them.
        seams.has_move(edit)
            || dealer.shuffle(edit, seams)
            || edit.tables.supply.refills() && dealer.redeal(edit, seams)
    }

    /// Fires the specials that are left, and then one for each spare move.
    #[cold]
    fn finale(&mut self) {
        let moves = self.edit.moves_left.unwrap_or(0);
        self.edit.events.emit(Event::Note(Note::Finale { moves }));
        let (kinds, mut waves) = (&self.edit.tables.finale, self.edit.affordable(FINALE_WAVES));
        self.space.clears.reset(&self.edit);
        for at in self.edit.specials().filter(|&at| self.edit.is_ready_special(at)) {
            self.space.clears.hit(at, None);
        }
        let mut goes_on = self.space.clears.is_empty() || self.run_finale_cascade(&mut waves);
        for &kind in kinds.iter().cycle() {
            let has_move = goes_on && self.edit.moves_left.is_some_and(|moves| moves > 0);
            let Some(at) = has_move.then(|| self.spend_spare_move(kind)).flatten() else { break };
            self.space.clears.reset(&self.edit);
            self.space.clears.hit(at, None);
            goes_on = self.run_finale_cascade(&mut waves);
        }
    }

    /// Turns a random plain tile into a special, if there is one.
    fn spend_spare_move(&mut self, kind: SpecialId) -> Option<Pos> {
        let edit = &mut self.edit;
        let cells = &mut self.space.cells;
        cells.clear();
        let is_plain = |&at: &Pos| matches!(edit.tile(at), Some(Tile::Plain(_)));
        cells.extend(
            edit.cells().positions().filter(is_plain).filter(|&at| edit.has(at, flag::LOOSE)),
        );
        let at = *edit.rng.choose(cells)?;
        let (special, left) =
            (edit.tables.specials.make(kind, edit.colour(at)?), edit.moves_left? - 1);
        edit.begin_step();
        edit.set_moves_left(left);
        edit.events.emit(Event::Note(Note::SpareMove { at, left }));
        edit.set(at, special).ok().map(|()| at)
    }

    /// Takes its waves from `budget`, and says whether the finale can go on.
    fn run_finale_cascade(&mut self, budget: &mut u32) -> bool {
        self.waves = 0;
        self.wave();
        let is_at_rest = self.cascade();
        *budget = budget.saturating_sub(self.waves + self.landings);
        if !is_at_rest {
            self.make_playable(false);
        }
        is_at_rest && *budget > 0 && self.edit.count_pass(1)
    }
}
