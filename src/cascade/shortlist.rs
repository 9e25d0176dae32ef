//! The moves that a person would look at, and how good each looks.
//!
//! A move is tried on a copy of the board, which takes a pass over its cells. So all moves get a
//! glance, and only the few that catch the eye are tried.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::cmp::Reverse;

use super::input::Keep;
use super::lookahead::{GOAL, SCREEN};
use super::motives::Heat;
use super::{Input, Loss, Mechanic, Move, Phase, Puzzle, Tile};
use crate::event::Layer;
use crate::game::{Attention, Lookahead};
use crate::grid::Pos;
use crate::rng::Rng;

/// What a win is worth, and what it costs to lose with moves to spare.
pub(super) const ENDING: i64 = 100 * GOAL;
/// Of the taps on one group, so many are looked at.
const TAPS_A_GROUP: usize = 3;
/// A casual player and an expert follow so many of the moves further than their first wave.
const FOLLOWED: [usize; 2] = [3, 8];
/// An expert tries so many for the move after an imagined one, and follows the best.
const SEQUELS: usize = 4;

/// How far a player follows a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    FirstWave,
    /// Until the tiles that are on the board have fallen and cleared.
    Falls,
    /// And which groups those then form.
    Groups,
}

/// Moves, each with how much it catches the eye or how good it looks.
pub(super) type Weighed<I> = Vec<(Move<<I as Input>::Move>, i64)>;

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// A copy with another future, and with random plain tiles where a cover hides the tiles.
    pub(super) fn imagine(&self, rng: &mut Rng) -> Self {
        let (mut game, board) = (self.clone(), &self.board);
        game.redraw(rng);
        if board.blocker_kinds().any(|kind| board.blueprint.blockers[kind].data.hides) {
            let is_unknown = |&at: &Pos| {
                board.is_hidden(at)
                    && matches!(board.tile(at), Some(Tile::Plain(_) | Tile::Special(..)))
            };
            for at in board.cells().positions().filter(is_unknown) {
                game.board.put(
                    Layer::TILE,
                    at,
                    rng.colour(board.palette()).map(Tile::Plain).or(board.tile(at)),
                );
            }
        }
        game
    }

    /// The shortlist of a game that is playing or stuck.
    pub(super) fn weigh_moves(&self, attention: Attention, rng: &mut Rng) -> Weighed<I> {
        let seen = self.imagine(rng);
        let heat = Heat::of(&seen.board, &seen.tables);
        let weigh = |moves| {
            let moves = seen.try_best(moves, attention.moves(), &heat, Sight::FirstWave);
            match attention {
                Attention::Low => moves,
                Attention::Medium => seen.try_best(moves, FOLLOWED[0], &heat, Sight::Falls),
                Attention::High => seen.try_best(moves, FOLLOWED[1], &heat, Sight::Groups),
            }
        };
        let boosts = self.is_time_for_boosters().then(|| weigh(self.boosts(&heat, rng)));
        if let Some(boosts) = boosts.filter(|it| !it.is_empty()) {
            return boosts;
        } else if self.phase().is_waiting() {
            return alloc::vec![(Move::GiveUp, 0)];
        }
        let listed = self.glance(&heat, rng);
        let any = listed.first().map(|&(mv, _)| (mv, 0));
        match weigh(listed) {
            moves if self.wants_shuffle(&moves, rng) => alloc::vec![(Move::Shuffle, 0)],
            // Every move may need a hidden tile, which was imagined in another colour.
            moves if moves.is_empty() => any.into_iter().collect(),
            moves => moves,
        }
    }

    /// How good this position promises to be after its best move.
    pub(super) fn prospect(&self, rng: &mut Rng) -> i64 {
        let heat = Heat::of(&self.board, &self.tables);
        let ending = match self.phase() {
            Phase::Won => ENDING,
            Phase::Playing | Phase::Offer => 0,
            Phase::Lost(Loss::OutOfMoves | Loss::OutOfTime | Loss::OverBudget) => 0,
            Phase::Stuck | Phase::Lost(_) => -ENDING,
        };
        let sequel = (self.phase() == Phase::Playing).then(|| {
            let moves = self.try_best(self.glance(&heat, rng), SEQUELS, &heat, Sight::FirstWave);
            self.try_best(moves, 1, &heat, Sight::Groups).pop()
        });
        let as_it_is = || {
            (heat.standing(&self.board) + ending).saturating_add(self.seams.evaluate(&self.board))
        };
        let value = sequel.flatten().map_or_else(as_it_is, |(_, value)| value);
        value.saturating_add(SCREEN * self.board.screen() as i64)
    }

    /// The listed moves, with how much each catches the eye.
    fn glance(&self, heat: &Heat<'_>, rng: &mut Rng) -> Weighed<I> {
        let moves = RefCell::new(Vec::new());
        let take = |mv, cells: &[Pos], place: usize| {
            if place % cells.len().div_ceil(TAPS_A_GROUP).max(1) == 0 {
                moves.borrow_mut().push((Move::Play(mv), heat.glance(cells)));
            }
        };
        self.seams.list(&self.board, Keep::Each(&take));
        let fired = self.seams.fireable(&self.board).map(|at| (Move::Fire(at), heat.glance(&[at])));
        moves.into_inner().into_iter().chain(fired).map(|(mv, it)| (mv, waver(it, rng))).collect()
    }

    /// Tries the best `most` of some moves, and says how good each of those looks.
    fn try_best(
        &self,
        mut moves: Weighed<I>,
        most: usize,
        heat: &Heat<'_>,
        sight: Sight,
    ) -> Weighed<I> {
        moves.sort_by_key(|&(_, value)| Reverse(value));
        let mut trial = self.clone();
        // A booster may be refused in most cells, so some more are tried for those.
        let tried =
            moves.into_iter().take(most + 4 * Attention::High.moves()).filter_map(|(mv, _)| {
                trial.clone_from(self);
                Some((mv, trial.look_after(mv, heat, sight)?))
            });
        tried.take(most).collect()
    }

    /// Plays a move as far as a player sees, and says how good that looks.
    fn look_after(&mut self, mv: Move<I::Move>, heat: &Heat<'_>, sight: Sight) -> Option<i64> {
        let phase = self.phase();
        let mut turn = self.turn(None);
        turn.play_first_wave(mv, phase).ok()?;
        let mut gain = heat.gain(&turn.edit);
        if sight != Sight::FirstWave || turn.edit.wants_items() {
            turn.follow_falls(mv, sight != Sight::FirstWave);
        }
        if sight == Sight::Groups {
            gain += heat.gathering(&turn.edit);
        }
        let board = &*turn.edit;
        Some(
            (heat.standing(board) + gain + ENDING * board.ending())
                .saturating_add(turn.seams.evaluate(board)),
        )
    }
}

/// The eye is not exact, and ties must not always fall to the top of the board.
pub(super) fn waver(glance: i64, rng: &mut Rng) -> i64 {
    (glance + 1).saturating_mul(i64::from(64 + rng.below(32)))
}
