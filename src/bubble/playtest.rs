//! What the tuner and a playtest need.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Bubble, Goal, Loss, Move, Setup};
use crate::bot::{Testable, Tunable};
use crate::game::Progress;

impl Goal {
    fn count_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Clear => None,
            Self::FreeTop { cells: count } | Self::Pop { count, .. } | Self::Drop { count, .. } => {
                Some(count)
            }
        }
    }
}

/// The limit is that on shots.
impl Tunable for Bubble {
    fn with_limit(setup: &Setup, seed: u64, limit: Option<u32>) -> Setup {
        let mut setup = setup.clone().seed(seed);
        setup.rules.shots = limit;
        setup
    }

    fn counts_as_move(mv: Move) -> bool {
        mv != Move::Swap
    }

    fn limit(setup: &Setup) -> Option<u32> {
        setup.rules.shots
    }

    fn goal_counts(setup: &Setup) -> Vec<u64> {
        let goals = setup.rules.goals.iter().copied();
        goals.filter_map(|mut goal| goal.count_mut().map(|count| u64::from(*count))).collect()
    }

    fn with_goal_counts(setup: &Setup, counts: &[u64]) -> Setup {
        let mut setup = setup.clone();
        let own = setup.rules.goals.iter_mut().filter_map(Goal::count_mut);
        own.zip(counts).for_each(|(own, &count)| *own = count.try_into().unwrap_or(u32::MAX));
        setup
    }
}

impl Testable for Bubble {
    fn moves_in_hand(&self) -> Option<u32> {
        self.shots_left()
    }

    fn named_goals(&self) -> Vec<Progress<String>> {
        self.goals().map(|it| Progress::new(it.goal.to_string(), it.done, it.needed)).collect()
    }

    fn cause_of_loss(&self) -> Option<&'static str> {
        self.loss().map(|loss| match loss {
            Loss::OutOfMoves => "out of moves",
            Loss::LineCrossed => "the bubbles crossed the line",
        })
    }
}
