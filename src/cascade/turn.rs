//! One move, from the player's input to the verdict.

use alloc::vec::Vec;

use super::edit::{Dealer, Referee};
use super::seams::Seams;
use super::tables::Blow;
use super::{Clears, Edit, Input, Mechanic, Move, MoveError, Note, Tile};
use crate::event::{Event, Layer, Sink};
use crate::game::Status;
use crate::grid::Pos;

/// The memory of a turn, apart from that of its [`Edit`].
#[derive(Default)]
pub(super) struct TurnSpace {
    pub clears: Clears,
    pub dealer: Dealer,
    /// Those of the player's move.
    pub cells: Vec<Pos>,
}

pub(super) struct Turn<'a, I, M> {
    pub edit: Edit<'a>,
    pub seams: &'a mut Seams<I, M>,
    pub space: &'a mut TurnSpace,
    /// How many have run.
    pub waves: u32,
}

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    /// Gives the board its first colours, and says whether it is playable.
    pub fn deal(&mut self, random: &[Pos]) -> bool {
        let (edit, seams, dealer) = (&mut self.edit, &*self.seams, &mut self.space.dealer);
        match random {
            [] => seams.has_move(edit) || dealer.shuffle(edit, seams),
            _ => dealer.deal(edit, seams, random),
        }
    }

    #[inline]
    pub fn play(&mut self, mv: Move<I::Move>) -> Result<Status, MoveError> {
        let met_before = self.edit.met_goals();
        if !self.open(mv)? {
            return Ok(Status::Playing);
        }
        self.find_clears();
        self.wave();
        let mut is_at_rest = self.cascade();
        if matches!(mv, Move::Play(_)) && !self.edit.is_complete() {
            self.edit.begin_step();
            self.seams.mechanic.after_move(&mut self.edit);
            self.react();
            if self.edit.is_disturbed {
                is_at_rest = self.cascade();
            }
        }
        Ok(self.judge(met_before, is_at_rest))
    }

    /// Plays a move as far as its first wave, before anything falls.
    pub fn play_first_wave(&mut self, mv: Move<I::Move>) -> Result<(), MoveError> {
        if self.open(mv)? {
            self.find_clears();
            self.wave();
        }
        Ok(())
    }

    /// Checks a move, pays for it and names its clears. Says whether it starts a wave.
    #[inline]
    fn open(&mut self, mv: Move<I::Move>) -> Result<bool, MoveError> {
        let (edit, TurnSpace { clears, dealer, cells }) = (&mut self.edit, &mut *self.space);
        let take_one = |stock: u32| stock.checked_sub(1).ok_or(MoveError::OutOfStock);
        clears.reset(edit);
        match mv {
            Move::Play(mv) => {
                self.seams.check(edit, mv, cells)?;
                edit.board.moves_left = edit.moves_left.map(|moves| moves - 1);
                self.seams.input.play(edit, mv, cells, clears);
                self.react();
                return Ok(true);
            }
            Move::Hammer(at) => {
                let left = take_one(edit.boosters.hammer)?;
                check_hammer(edit, at)?;
                edit.board.boosters.hammer = left;
                clears.hit(at, None);
                return Ok(true);
            }
            Move::Shuffle => {
                let (left, rng) = (take_one(edit.boosters.shuffle)?, edit.rng.clone());
                if !dealer.shuffle(edit, &*self.seams) {
                    *edit.rng = rng;
                    return Err(MoveError::CannotShuffle);
                }
                edit.board.boosters.shuffle = left;
            }
            Move::Extra => {
                let left = take_one(edit.boosters.extra)?;
                let moves = edit.moves_left.ok_or(MoveError::NoMoveLimit)?;
                edit.board.moves_left = Some(moves.saturating_add(edit.rules().extra_moves));
                edit.board.boosters.extra = left;
            }
        }
        Ok(false)
    }

    /// Adds what clears by itself to the next wave.
    #[inline]
    pub fn find_clears(&mut self) {
        if I::MATCHES_LINES {
            self.space.clears.matches(&self.edit);
        }
        self.seams.input.find_clears(&self.edit, &mut self.space.clears);
    }

    #[inline]
    fn wave(&mut self) {
        self.waves += 1;
        self.edit.open_wave(self.waves, &self.space.clears);
        self.react();
    }

    /// Tells the mechanics of each hit and fires each special that was hit, until neither is left.
    #[inline]
    fn react(&mut self) {
        loop {
            while let Some(hit) = self.edit.next_hit() {
                self.seams.mechanic.on_hit(&mut self.edit, hit);
            }
            if !self.edit.fire_waiting() {
                return;
            }
        }
    }

    /// Settles the board and runs waves until it is at rest. Says whether that was within the limit.
    fn cascade(&mut self) -> bool {
        loop {
            self.edit.settle();
            self.space.clears.reset(&self.edit);
            self.find_clears();
            if self.space.clears.is_empty() && !self.edit.has_leaving_items() {
                return true;
            }
            if self.waves >= self.edit.affordable(self.edit.rules().max_waves) {
                return false;
            }
            self.wave();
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

    fn judge(&mut self, met_before: u64, is_at_rest: bool) -> Status {
        let board = &*self.edit;
        let (newly_met, is_spent) = (board.met_goals() & !met_before, board.moves_left == Some(0));
        let mut status = match self.seams.mechanic.verdict(board) {
            Status::Playing if board.is_complete() => Status::Won,
            Status::Playing if is_spent && board.frame.goals.is_empty() => Status::Won,
            Status::Playing if is_spent => Status::Lost,
            verdict => verdict,
        };
        // A finished game needs no further move, so its board is only dealt anew to end a cascade.
        let is_playable = is_at_rest && status.is_over() || self.make_playable(is_at_rest);
        let events = &mut self.edit.events;
        events.emit(Event::Step);
        for index in
            (0..u64::BITS - newly_met.leading_zeros()).filter(|bit| newly_met >> bit & 1 == 1)
        {
            events.emit(Event::Note(Note::GoalMet { index: index as usize }));
        }
        if is_spent {
            events.emit(Event::Note(Note::OutOfMoves));
        } else if !is_playable && !status.is_over() {
            events.emit(Event::Note(Note::Unplayable));
            status = Status::Lost;
        }
        status
    }
}

fn check_hammer(edit: &Edit<'_>, at: Pos) -> Result<(), MoveError> {
    let tile = edit.cells().get(at).ok_or(MoveError::Outside { at })?;
    let piece = tile.filter(|tile| !matches!(tile, Tile::Item | Tile::Wall));
    match edit.get(Layer::COVER, at).or(piece).or(edit.get(Layer::UNDER, at)) {
        Some(top) if edit.is_vulnerable(top, Blow::Blast) => Ok(()),
        _ => Err(MoveError::NothingToBreak { at }),
    }
}
