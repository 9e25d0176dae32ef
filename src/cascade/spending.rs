//! When a skill uses the boosters and continues that it has. It never buys any.

use alloc::vec::Vec;

use super::lookahead::GOAL;
use super::motives::Heat;
use super::shortlist::{ENDING, Weighed, waver};
use super::{Booster, Input, Mechanic, Move, Phase, Puzzle};
use crate::game::Game;
use crate::grid::{Direction, Pos};
use crate::rng::Rng;

/// Boosters are kept until so few moves are in hand, or until no goal lacks more than this share.
const LAST_MOVES: u32 = 2;
const LAST_SHARE: i64 = GOAL / 8;
/// A player gives up after about so many shuffles, however many they have.
const PATIENCE: u32 = 16;

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// The moves that are left, and those that the player can add.
    pub(super) fn moves_with_reserve(&self) -> Option<u32> {
        let raises = self.paid_offers().saturating_add(self.boosters().extra);
        Some(
            self.moves_left()?
                .saturating_add(raises.saturating_mul(self.board.rules().extra_moves)),
        )
    }

    fn paid_offers(&self) -> u32 {
        self.board.offers().saturating_sub(self.unpaid_offers)
    }

    /// An open offer is used before the stock. So if it cannot be paid for, an `extra` has to come first.
    pub(super) fn wants_more_moves(&self) -> bool {
        let has_extra = self.boosters().extra > 0 && self.board.rules().extra_moves > 0;
        match self.phase() {
            Phase::Offer => self.paid_offers() > 0 || has_extra && self.board.offers() == 0,
            _ => has_extra && self.unpaid_offers > 0 && self.moves_left() == Some(1),
        }
    }

    pub(super) fn is_time_for_boosters(&self) -> bool {
        let has_goals = !self.board.blueprint.goals.is_empty();
        let is_near =
            || has_goals && self.board.goal_shares(true).all(|share| share >= GOAL - LAST_SHARE);
        match self.phase() {
            _ if self.aimed_boosters().next().is_none() => false,
            Phase::Playing => {
                self.moves_with_reserve().is_some_and(|it| it <= LAST_MOVES) || is_near()
            }
            phase => phase == Phase::Stuck,
        }
    }

    /// A shuffle gives the last move another chance, if none of `moves` is seen to win.
    pub(super) fn wants_shuffle(&self, moves: &Weighed<I>, rng: &mut Rng) -> bool {
        self.boosters().shuffle > 0
            && self.moves_with_reserve() == Some(1)
            && moves.iter().all(|&(_, value)| value < ENDING / 2)
            && rng.below(PATIENCE) > 0
            && self.clone().play(Move::Shuffle, &mut ()).is_ok()
    }

    fn aimed_boosters(&self) -> impl Iterator<Item = Booster> {
        let stock = self.boosters().iter().map(|(booster, _)| booster);
        stock.filter(|it| !matches!(it, Booster::Shuffle | Booster::Extra))
    }

    /// A use of each booster on each cell, with how much it catches the eye.
    pub(super) fn boosts(&self, heat: &Heat<'_>, rng: &mut Rng) -> Weighed<I> {
        let (board, mut uses) = (&self.board, Vec::new());
        for booster in self.aimed_boosters() {
            let (swaps, is_choosy) = board
                .booster(booster)
                .map_or((false, false), |kind| (kind.swaps, !kind.on.is_empty()));
            // The player cannot tell whether a hidden tile is one that it works on.
            let is_fit = |&at: &Pos| board.is_open(at) && !(is_choosy && board.is_hidden(at));
            for at in board.cells().positions().filter(is_fit) {
                let way = Direction::ALL[rng.index(Direction::ALL.len())];
                let mv = if swaps { booster.between(at, way) } else { booster.on(at) };
                uses.push((mv, waver(heat.glance(&[at]), rng)));
            }
        }
        uses
    }
}
