//! The move that a player would see as best.

use alloc::vec::Vec;

use super::conveyors::Conveyors;
use super::edit::Meter;
use super::lookahead::GOAL;
use super::motives::Insight;
use super::tables::Tables;
use super::turn::Turn;
use super::{Blast, Board, Edit, Goal, Input, Mechanic, Move, Phase, Puzzle, Tile};
use crate::game::Game;
use crate::rng::Rng;

/// A whole goal is worth as much as clearing the board this many times.
const BOARDS_A_GOAL: i64 = 3;

/// Where each clear may count toward a goal, a player also looks for those that a fall will make.
const WAVES_IN_SIGHT: usize = 3;

/// About how many tiles a blast is worth to a player, who may also save it for a pair.
fn worth(blast: &Blast, board: &Board) -> usize {
    let (width, height) = (board.cells().width(), board.cells().height());
    let across = |reach: u8| 2 * usize::from(reach) + 1;
    match *blast {
        Blast::Row => width,
        Blast::Column => height,
        Blast::Rows(reach) => across(reach) * width,
        Blast::Columns(reach) => across(reach) * height,
        Blast::Square(reach) => across(reach).pow(2) + (width + height) / 4,
        Blast::Diamond(reach) => across(reach).pow(2) / 2 + (width + height) / 4,
        Blast::Diagonals => width.min(height) * 3 / 2,
        Blast::Cells(ref offsets) => offsets.len(),
        Blast::Homing => 5,
        Blast::Colour | Blast::Spread => (width * height * 2 / 3).max(3 * (width + height) / 2),
        Blast::Board => 2 * width * height,
    }
}

/// The same for a list of blasts.
pub(super) fn tiles_hit(blasts: &[Blast], board: &Board) -> i64 {
    blasts.iter().map(|blast| worth(blast, board) as i64).sum()
}

/// What it is worth to clear any tile, in the unit of an evaluation.
pub(super) fn tile_worth(board: &Board) -> i64 {
    worth_of_tiles(1, board)
}

fn worth_of_tiles(tiles: i64, board: &Board) -> i64 {
    tiles * GOAL / (BOARDS_A_GOAL * board.cells().len() as i64).min(GOAL)
}

impl Edit<'_> {
    /// What the specials that this wave has made or freed are worth, in tiles.
    pub(super) fn worth_of_new_specials(&self) -> i64 {
        let new = self.specials().filter(|&at| !self.is_unhit(at));
        let blasts = new.map(|at| match self.tile(at) {
            Some(Tile::Special(kind, _)) => self.tables.specials.blasts(kind),
            _ => &[],
        });
        blasts.map(|blasts| tiles_hit(blasts, self)).sum()
    }
}

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// The move that a player would see as best, or `None` if the game is over or waits.
    ///
    /// It weighs what the first wave of each move clears, does for the goals, and makes in specials,
    /// and how much nearer to an exit it brings the items, through portals and along conveyors.
    /// In a level with reactions it also weighs each step of a chain that leads to a goal, such as a
    /// hit on a key, how near to such a step the move comes, and what the tiles in sight clear as they
    /// fall.
    /// It uses nothing hidden, so the same board always gives the same hint. On a board of over
    /// 4,096 cells it may look at only the first moves. Which move it picks may improve in a later
    /// release.
    pub fn hint(&self) -> Option<Move<I::Move>> {
        if self.phase() != Phase::Playing {
            return None;
        }
        let (mut trial, mut moves, mut best) = (self.clone(), Vec::new(), None);
        self.legal_moves(&mut moves);
        for mv in moves.into_iter().take(self.board.affordable(u32::MAX) as usize) {
            trial.clone_from(self);
            let appeal = trial.appeal(mv, Phase::Playing, &mut { Meter::UNLIMITED });
            if best.is_none_or(|(_, most)| appeal > most) {
                best = Some((mv, appeal));
            }
        }
        best.map(|(mv, _)| mv)
    }

    /// Plays the first wave of a move, and says how good that looks, in the unit of an evaluation.
    /// Reactions can take long, so their work goes on `meter`.
    pub(super) fn appeal(
        &mut self,
        mv: Move<I::Move>,
        phase: Phase,
        meter: &mut Meter,
    ) -> Option<i64> {
        let hits_before = self.board.hits_that_make_room(&self.tables);
        self.rng = Rng::new(0);
        let mut turn = self.turn(None);
        let has_motives = !turn.edit.tables.motives.is_empty();
        if has_motives {
            turn.edit.meter = *meter;
        }
        turn.play_first_wave(mv, phase).ok()?;
        let made = turn.edit.worth_of_new_specials();
        let tiles = (turn.edit.hits_that_make_room(turn.edit.tables) - hits_before) as i64 + made;
        let own = turn.seams.evaluate(&turn.edit);
        let stirring = Insight::new(&turn.edit, turn.edit.tables).map(|insight| {
            insight.stirring(&|at| turn.edit.cells().contains(at) && !turn.edit.is_unhit(at))
        });
        if has_motives || turn.edit.wants_items() {
            turn.follow_falls(mv, has_motives);
        }
        if has_motives {
            *meter = turn.edit.meter;
        }
        let board = &*turn.edit;
        // The tiles stand for the score, and also value the specials that are made.
        let insight = Insight::new(board, turn.edit.tables);
        let goals = board.toward_goals(|goal| !matches!(goal, Goal::Score(_)), insight.is_none());
        let further = insight.map_or(0, |it| it.standing() + it.promise()) + stirring.unwrap_or(0);
        let ending = 100 * GOAL * board.ending();
        Some((worth_of_tiles(tiles, board) + goals + further + ending).saturating_add(own))
    }
}

impl Board {
    /// All hits but those on a kind that never breaks, or that only reactions hit. The level's motives
    /// say what those are worth, if it has any.
    fn hits_that_make_room(&self, tables: &Tables) -> u64 {
        let blockers = &self.blueprint.blockers;
        let kinds = self.blocker_kinds().take_while(|_| !tables.motives.is_empty());
        let idle = kinds
            .filter(|&it| blockers.hits_to_break(it) == 0 || blockers[it].data.hit_by.is_empty());
        // The tally counts them twice.
        self.tally.hits() - 2 * idle.map(|kind| self.tally.blocker(kind).hits).sum::<u64>()
    }

    /// 1 if what has happened so far wins the game, -1 if it loses it, and else 0.
    pub(super) fn ending(&self) -> i64 {
        match self.tally.outcome {
            _ if self.is_complete() => 1,
            Some(Phase::Won) => 1,
            Some(_) => -1,
            None => 0,
        }
    }

    pub(super) fn wants_items(&self) -> bool {
        let is_short = |(goal, [done, needed]): (_, [u64; 2])| {
            matches!(goal, &Goal::Items(_)) && done < needed
        };
        self.tally.items.left > 0 && self.progress().any(is_short)
    }
}

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    /// Goes on from the first wave of `mv` with the tiles that are on the board: they fall, may clear
    /// too, and ride the conveyors.
    pub(super) fn follow_falls(&mut self, mv: Move<I::Move>, with_clears: bool) {
        self.let_items_fall();
        if with_clears {
            self.clear_what_has_fallen();
        }
        if mv.costs_a_move() && self.edit.conveyors().len() > 0 {
            Conveyors.after_move(&mut self.edit);
            self.let_items_fall();
        }
    }

    /// Runs the next few waves, as far as the tiles that are on the board make them.
    fn clear_what_has_fallen(&mut self) {
        for _ in 0..WAVES_IN_SIGHT {
            self.space.clears.reset(&self.edit);
            self.find_clears();
            if self.space.clears.is_empty() {
                break;
            }
            self.wave();
            self.let_items_fall();
        }
    }

    /// Lets the tiles that are on the board fall, and the items that land on an exit leave. No new
    /// tile comes in, since the player cannot see those.
    fn let_items_fall(&mut self) {
        self.edit.board.fall::<Tile, ()>(true, &mut ());
        if self.edit.has_leaving_items() {
            self.space.clears.reset(&self.edit);
            self.wave();
        }
    }
}
