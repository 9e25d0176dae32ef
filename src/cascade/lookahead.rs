//! What bots need.

use alloc::vec::Vec;

use super::motives::Insight;
use super::{
    BlockerId, Board, Effect, Goal, Input, Level, Loss, Mechanic, Move, Phase, Puzzle, Reaction,
    Tile,
};
use crate::game::{Attention, Game, Lookahead, try_move};
use crate::grid::Pos;
use crate::rng::Rng;

/// What meeting a whole goal is worth, in points.
pub(super) const GOAL: i64 = 1_000_000;

/// What bots fear of a countdown with one move left.
pub(super) const DREAD: i64 = 400_000;

/// What a move in hand is worth.
pub(super) const MOVE: i64 = GOAL / 50;

/// What a screen that lies behind is worth: more than all the goals that it can have.
pub(super) const SCREEN: i64 = 200 * GOAL;

/// The evaluation counts the goals first, and the score only after them.
impl<I: Input, M: Mechanic> Lookahead for Puzzle<I, M> {
    fn redraw(&mut self, rng: &mut Rng) {
        self.rng = Rng::new(rng.next_u64());
    }

    fn evaluate(&self) -> i64 {
        let board = &self.board;
        let for_ending = match self.phase() {
            Phase::Won => GOAL / 2 + MOVE * i64::from(self.moves_left().unwrap_or(0)),
            Phase::Playing | Phase::Offer => 0,
            Phase::Lost(Loss::OutOfMoves | Loss::OutOfTime | Loss::OverBudget) => 0,
            // To lose with moves to spare is worse than any progress is good.
            Phase::Stuck | Phase::Lost(_) if self.moves_left() != Some(0) => -100 * GOAL,
            Phase::Stuck | Phase::Lost(_) => 0,
        };
        let own = self.seams.evaluate(board);
        let goals = match Insight::new(board, &self.tables) {
            None => board.toward_goals(|_| true, true),
            // However it was won, nothing is left to do.
            Some(_) if self.phase() == Phase::Won => Insight::ceiling(board),
            Some(insight) => {
                board.toward_goals(|_| true, false) + insight.standing() + insight.promise()
            }
        };
        let for_screens = SCREEN * board.screen() as i64;
        self.score().saturating_add(for_screens + goals + for_ending).saturating_add(own)
    }

    fn hint(&self) -> Option<Self::Move> {
        self.hint()
    }

    /// Refills soon drown the effect of a move.
    fn horizon(&self) -> u32 {
        1
    }

    fn shortlist(&self, attention: Attention, rng: &mut Rng) -> Vec<(Self::Move, i64)> {
        match self.phase() {
            Phase::Won | Phase::Lost(_) => Vec::new(),
            _ if self.wants_more_moves() => alloc::vec![(Move::Extra, 0)],
            Phase::Offer => alloc::vec![(Move::GiveUp, 0)],
            Phase::Playing | Phase::Stuck => self.weigh_moves(attention, rng),
        }
    }

    /// It looks as far as the best move after `mv`.
    fn foresee(&self, mv: Self::Move, rng: &mut Rng) -> Option<i64> {
        let mut game = self.imagine(rng);
        try_move(&mut game, mv).0.then(|| game.prospect(rng))
    }
}

impl Level {
    /// Its own, and those of its blockers and specials.
    pub(super) fn reactions(&self) -> impl Iterator<Item = &Reaction> {
        let of_blockers = self.blockers.iter().flat_map(|blocker| &blocker.on);
        let of_specials = self.rules.specials.iter().flat_map(|special| &special.on);
        self.on.iter().chain(of_blockers).chain(of_specials)
    }

    /// Whether it has a goal, or a reaction that wins it.
    pub(super) fn has_aim(&self) -> bool {
        let mut actions = self.reactions().flat_map(|reaction| &reaction.actions);
        !self.goals.is_empty() || actions.any(|action| action.effect == Effect::Win)
    }
}

impl Board {
    /// What bots fear of the counts that could run out before the moves do.
    pub(super) fn dread(&self) -> i64 {
        let fuses = self.blocker_kinds().filter(|&kind| self.blueprint.blockers[kind].is_fuse);
        self.dread_of(fuses.flat_map(|kind| self.blockers_of(kind)).map(|(_, state)| state.count))
    }

    pub(super) fn dread_of(&self, counts: impl Iterator<Item = u8>) -> i64 {
        let is_won = self.is_complete() || self.tally.outcome == Some(Phase::Won);
        let moves_left = self.moves_left().unwrap_or(u32::MAX);
        let threats = counts.filter(|&count| !is_won && u32::from(count) <= moves_left);
        threats.map(|count| if count == 0 { 10 * DREAD } else { DREAD / i64::from(count) }).sum()
    }

    /// How far the goals that `count` have come. `with_wear` adds the hits on blockers that still stand.
    pub(super) fn toward_goals(&self, counts: impl Fn(&Goal) -> bool, with_wear: bool) -> i64 {
        let goals = self.blueprint.goals.iter().zip(self.goal_shares(with_wear));
        goals.filter(|(goal, _)| counts(goal)).map(|(_, share)| share).sum()
    }

    /// How far each goal has come, where all of it is a `GOAL`.
    pub(super) fn goal_shares(&self, with_wear: bool) -> impl Iterator<Item = i64> {
        let goals = self.progress().zip(&self.blueprint.subjects);
        goals.map(move |((goal, [done, needed]), &subject)| {
            let whole = i128::from(done) * i128::from(GOAL);
            let done = match goal {
                Goal::Items(_) if done < needed => whole + i128::from(self.items_under_way()),
                Goal::Blocker { .. } if with_wear && done < needed => {
                    let worn = self.blockers_worn(BlockerId(subject));
                    (whole + worn.min(i128::from(needed) * i128::from(GOAL))) / 2
                }
                Goal::Special { .. } => {
                    let is_it = |&at: &Pos| matches!(self.tile(at), Some(Tile::Special(kind, _)) if kind.0 == subject);
                    let ready = (self.specials().filter(is_it).count() as u64).min(needed - done);
                    whole + i128::from(ready) * i128::from(GOAL / 2)
                }
                _ => whole,
            };
            done.checked_div(needed.into()).map_or(GOAL, |share| share as i64)
        })
    }

    /// The hits on a kind of blocker, where as many as break one count as one.
    fn blockers_worn(&self, kind: BlockerId) -> i128 {
        let hit_points = self.blueprint.blockers[kind].data.hit_points.max(1);
        i128::from(self.tally.blocker(kind).hits) * i128::from(GOAL) / i128::from(hit_points)
    }

    /// How near the items are to an exit. One that has come all the way counts as most of a delivery.
    fn items_under_way(&self) -> i64 {
        let items = self.cells().enumerate().filter(|&(_, &tile)| tile == Some(Tile::Item));
        let shares = items.map(|(at, _)| self.terrain().way_out.covered(at).map(i64::from));
        shares.map(|[covered, whole]| GOAL * covered / whole).sum()
    }
}
