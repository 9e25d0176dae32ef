//! What the tuner and a playtest need.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::iter::once;

use super::{BlockerId, Booster, Goal, Input, Loss, Mechanic, Note, Phase, Puzzle, Setup, Tile};
use crate::bot::{Sign, Testable, Tunable};
use crate::event::{Event, Layer};
use crate::game::Progress;
use crate::grid::Pos;

impl Goal {
    /// The number that a tuner may change.
    pub(super) fn count(&self) -> Option<u64> {
        let count = match *self {
            Self::Score(points) => points.try_into().ok()?,
            Self::Collect { count, .. }
            | Self::Items(count)
            | Self::Own { count, .. }
            | Self::Blocker { count: Some(count), .. }
            | Self::Special { count, .. } => count.into(),
            _ => return None,
        };
        (count > 0).then_some(count)
    }

    fn set_count(&mut self, new: u64) {
        match self {
            Self::Score(points) => *points = new.try_into().unwrap_or(i64::MAX),
            Self::Collect { count, .. }
            | Self::Items(count)
            | Self::Own { count, .. }
            | Self::Blocker { count: Some(count), .. }
            | Self::Special { count, .. } => *count = new.try_into().unwrap_or(u32::MAX),
            _ => {}
        }
    }
}

/// The goals of further screens come after the level's own.
impl<I: Input, M: Mechanic> Tunable for Puzzle<I, M> {
    fn with_limit(setup: &Setup<M>, seed: u64, limit: Option<u32>) -> Setup<M> {
        let mut setup = setup.clone().seed(seed);
        setup.level.moves = limit;
        setup
    }

    fn has_goals(setup: &Setup<M>) -> bool {
        setup.level.has_aim()
    }

    fn counts_as_move(mv: Self::Move) -> bool {
        mv.costs_a_move()
    }

    fn limit(setup: &Setup<M>) -> Option<u32> {
        setup.level.moves
    }

    fn goal_counts(Setup { level, .. }: &Setup<M>) -> Vec<u64> {
        let screens = once(level).chain(level.screens.iter().map(|it| &it.level));
        screens.flat_map(|it| &it.goals).filter_map(Goal::count).collect()
    }

    fn with_goal_counts(setup: &Setup<M>, counts: &[u64]) -> Setup<M> {
        let mut setup = setup.clone();
        let further = setup.level.screens.iter_mut().flat_map(|it| &mut it.level.goals);
        let goals = setup.level.goals.iter_mut().chain(further).filter(|it| it.count().is_some());
        goals.zip(counts).for_each(|(goal, &count)| goal.set_count(count));
        setup
    }
}

impl<I: Input, M: Mechanic> Testable for Puzzle<I, M> {
    fn moves_in_hand(&self) -> Option<u32> {
        self.moves_with_reserve()
    }

    fn named_goals(&self) -> Vec<Progress<String>> {
        let goals = self.board.progress();
        goals.map(|(goal, [done, needed])| Progress::new(goal.to_string(), done, needed)).collect()
    }

    fn cause_of_loss(&self) -> Option<&'static str> {
        let Phase::Lost(loss) = self.phase() else { return None };
        Some(match loss {
            Loss::OutOfMoves => "out of moves",
            Loss::OutOfTime => "out of time",
            Loss::Unplayable => "no move on the board",
            Loss::Countdown => "a countdown ran out",
            Loss::Reaction => "a reaction ended it",
            Loss::Mechanic => "a mechanic ended it",
            Loss::OverBudget => "over budget",
        })
    }

    fn screen_in_play(&self) -> usize {
        self.board.screen()
    }

    fn stars_earned(&self) -> [usize; 2] {
        [self.board.stars(), self.board.star_scores().len()]
    }

    fn open_cells(&self) -> Vec<Pos> {
        let is_open =
            |&at: &Pos| self.board.is_breakable(at) || self.board.tile(at) == Some(Tile::Item);
        self.cells().positions().filter(is_open).collect()
    }

    /// Tiles of a colour are everywhere, so only blockers, items and cells to fill count.
    fn wanted_cells(&self) -> Vec<Pos> {
        let (board, met) = (&self.board, self.board.met_goals());
        let unmet =
            board.blueprint.goals.iter().enumerate().filter(|(index, _)| met >> index & 1 == 0);
        let is_wanted = |&at: &Pos| {
            let tiles = [Layer::FLOORING, Layer::UNDER, Layer::TILE, Layer::COVER]
                .map(|it| board.get(it, at));
            let mut blockers = tiles.into_iter().flatten().filter(|it| it.hit_points().is_some());
            unmet.clone().any(|(index, goal)| match goal {
                Goal::Items(_) => board.tile(at) == Some(Tile::Item),
                Goal::Fill(_) => {
                    board.is_open(at)
                        && !board.holds(at, BlockerId(board.blueprint.subjects[index]))
                }
                Goal::Collect { .. } => false,
                _ => blockers.clone().any(|tile| board.blueprint.wants(index, goal, tile)),
            }) || blockers.any(|tile| self.tables.motives.seek(board, at, tile, met))
        };
        self.cells().positions().filter(is_wanted).collect()
    }

    fn sign(event: &Event<Tile, Note>) -> Option<Sign> {
        match *event {
            Event::Note(Note::Reshuffled | Note::Redealt) => Some(Sign::Reshuffle),
            Event::Note(
                Note::CascadeLimit | Note::StockChanged { booster: Booster::Shuffle, .. },
            ) => Some(Sign::NotStuck),
            Event::Note(Note::Finale { .. }) => Some(Sign::Finale),
            Event::Change { at, old, new, .. } => {
                let is_worn =
                    old.hit_points().zip(new.hit_points()).is_some_and(|(old, new)| new < old);
                is_worn.then_some(Sign::Hit(at))
            }
            _ => Sign::of_removal(event),
        }
    }
}
