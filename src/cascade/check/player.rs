//! The player of the trial games. It sees nothing hidden, and pays for every move that it imagines.

use alloc::vec::Vec;

use crate::cascade::edit::Meter;
use crate::cascade::{Booster, Input, Mechanic, Move, Phase, Puzzle};
use crate::event::Layer;
use crate::game::{Budget, Game, Lookahead, WorkError};
use crate::grid::{Direction, Pos};
use crate::rng::Rng;

/// The budget ran out in mid-game.
pub(super) struct Spent;

/// No one way of choosing suits every level, so the games take turns with these.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// As a hint does. It makes specials on purpose.
    Hint,
    /// By the goals, after an imagined cascade.
    Greedy,
    /// Like a hint, but every other move at random, to get out of a rut.
    Erratic,
    /// By the score, and it puts off winning while there are moves to score with.
    Points,
}

pub(super) struct Player<I: Input> {
    style: Style,
    /// How many moves it compares.
    breadth: usize,
    /// From which turn on it spends boosters that it does not need yet.
    boosters_from: u32,
    /// A booster can also spoil a game, so some players use none until the game waits for one.
    is_thrifty: bool,
    rng: Rng,
    moves: Vec<Move<I::Move>>,
}

impl<I: Input> Player<I> {
    pub fn new(style: Style, breadth: usize, turns: u32, mut rng: Rng) -> Self {
        let (boosters_from, is_thrifty) = (rng.below(2 * turns), rng.below(4) == 0);
        Self { style, breadth, boosters_from, is_thrifty, rng, moves: Vec::new() }
    }

    /// Plays one move or booster, and says whether it found any.
    pub fn take_turn<M: Mechanic>(
        &mut self,
        game: &mut Puzzle<I, M>,
        turn: u32,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        // Listing the moves is a pass over the board.
        budget.spend::<()>(game.cells().len() as u64).map_err(|_| Spent)?;
        // Without goals, the last move wins.
        let fears_end = game.moves_left() == Some(1) && game.board().has_aim();
        let is_last_chance = game.phase().is_waiting() || fears_end && !self.is_thrifty;
        let is_lavish = turn >= self.boosters_from && !self.is_thrifty;
        let wants_booster = is_last_chance || is_lavish && self.rng.below(2) == 0;
        if is_last_chance && game.phase() != Phase::Stuck && game.board().rules().extra_moves > 0 {
            take_grant(game, Booster::Extra, game.boosters().extra);
            if game.play(Move::Extra, &mut ()).is_ok() {
                return Ok(true);
            }
        }
        let is_aimed = |booster: &Booster| !matches!(booster, Booster::Shuffle | Booster::Extra);
        let boosters = game.board().booster_kinds().filter(is_aimed).take_while(|_| wants_booster);
        for booster in Vec::from_iter(boosters) {
            if !take_grant(game, booster, game.boosters().count(booster)) {
                continue;
            }
            self.list_uses(game, booster);
            if let Some(mv) = self.best(game, budget)? {
                return play(game, mv, budget);
            }
        }
        game.legal_moves(&mut self.moves);
        self.rng.shuffle(&mut self.moves);
        if self.style == Style::Erratic && self.rng.below(2) == 0 {
            self.moves.truncate(1);
        }
        self.best(game, budget)?.map_or(Ok(false), |mv| play(game, mv, budget))
    }

    /// Obstacles come first.
    fn list_uses<M: Mechanic>(&mut self, game: &Puzzle<I, M>, booster: Booster) {
        let has_obstacle = |at: &Pos| {
            let layers = [Layer::COVER, Layer::TILE, Layer::UNDER].into_iter();
            layers.filter_map(|layer| game.board().get(layer, *at)?.hit_points()).count() > 0
        };
        let (mut first, mut rest): (Vec<_>, _) = game.cells().positions().partition(has_obstacle);
        self.rng.shuffle(&mut first);
        self.rng.shuffle(&mut rest);
        let swaps = game.board().booster(booster).is_some_and(|kind| kind.swaps);
        let used = |at| match swaps {
            true => booster.between(at, Direction::ALL[self.rng.index(Direction::ALL.len())]),
            false => booster.on(at),
        };
        self.moves = first.into_iter().chain(rest).map(used).collect();
    }

    fn best<M: Mechanic>(
        &mut self,
        game: &Puzzle<I, M>,
        budget: &mut Budget,
    ) -> Result<Option<Move<I::Move>>, Spent> {
        let (mut trial, future, mut best) = (game.clone(), self.rng.next_u64(), None);
        for &mv in self.moves.iter().take(self.breadth) {
            trial.clone_from(game);
            trial.redraw(&mut Rng::new(future));
            let value = match self.style {
                Style::Hint | Style::Erratic => {
                    budget.spend::<()>(game.cells().len() as u64 / 2 + 1).map_err(|_| Spent)?;
                    let mut meter = Meter::within(budget);
                    let appeal = trial.appeal(mv, game.phase(), &mut meter);
                    meter.charge::<()>(budget).map_err(|_| Spent)?;
                    appeal
                }
                Style::Greedy => play(&mut trial, mv, budget)?.then(|| trial.evaluate()),
                Style::Points => play(&mut trial, mv, budget)?.then(|| points(&trial)),
            };
            if value > best.map(|(_, most)| most) {
                best = value.map(|value| (mv, value));
            }
        }
        Ok(best.map(|(mv, _)| mv))
    }
}

fn points<I: Input, M: Mechanic>(game: &Puzzle<I, M>) -> i64 {
    let ends_early = game.status().is_over() && game.moves_left() != Some(0);
    if ends_early { game.score().saturating_sub(i64::MAX) } else { game.score() }
}

/// Says whether the player has such a booster, after claiming one if the `stock` was empty.
fn take_grant<I: Input, M: Mechanic>(
    game: &mut Puzzle<I, M>,
    booster: Booster,
    stock: u32,
) -> bool {
    stock > 0 || game.play(Move::Grant(booster), &mut ()).is_ok()
}

/// Says whether the move was accepted.
fn play<I: Input, M: Mechanic>(
    game: &mut Puzzle<I, M>,
    mv: Move<I::Move>,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    match game.play_within(mv, budget) {
        Err(WorkError::OverBudget) => Err(Spent),
        outcome => Ok(outcome.is_ok()),
    }
}
