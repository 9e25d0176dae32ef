//! What is valid in a level, but probably a mistake.

use alloc::vec::Vec;
use core::fmt;

use super::bounds::GoalBounds;
use super::{Goal, Level, Plan};
use crate::cascade::Tile;
use crate::grid::{Colour, Palette, Pos};

/// Something in a level that is valid, but probably a mistake. A later release may warn of more.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// No spawner's tiles can fall or slide to this cell, even with every crate and cover gone.
    #[non_exhaustive]
    NeverFills {
        /// The cell.
        at: Pos,
    },
    /// No play can meet this goal.
    #[non_exhaustive]
    NeverMet {
        /// The goal.
        goal: Goal,
        /// The cell that cannot be cleared, if one is to blame.
        at: Option<Pos>,
    },
    /// This goal needs more tiles of a colour than the board starts with, and no spawner gives it.
    /// Only dealing the board anew could.
    #[non_exhaustive]
    NotSpawned {
        /// The goal.
        goal: Goal,
    },
    /// This goal is met before the first move.
    #[non_exhaustive]
    AlreadyMet {
        /// The goal.
        goal: Goal,
    },
    /// The board draws more colours than the level has, or only letters and too few, so that
    /// others were made up. A mistyped cell does either.
    #[non_exhaustive]
    OddColours {
        /// The colours that random tiles now come in.
        colours: Palette,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverFills { at } => write!(f, "no new tile can reach {at}"),
            Self::NeverMet { goal, at: None } => write!(f, "the goal \"{goal}\" can never be met"),
            Self::NeverMet { goal, at: Some(at) } => {
                write!(f, "the goal \"{goal}\" can never be met: nothing can hit {at}")
            }
            Self::NotSpawned { goal } => {
                write!(f, "the goal \"{goal}\" needs a colour that no spawner gives")
            }
            Self::AlreadyMet { goal } => write!(f, "the goal \"{goal}\" is met from the start"),
            Self::OddColours { colours } => {
                f.write_str("the tiles drawn on the board make the level's colours")?;
                colours.iter().try_for_each(|colour| write!(f, " {colour}"))
            }
        }
    }
}

/// What is known of the ways in which tiles can clear.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cascade) enum Clearing {
    Matches,
    Anywhere,
    /// The user's own code can change the board, so no goal is certain to be out of reach.
    Unknown,
}

pub(in crate::cascade) fn warnings(level: &Level, plan: &Plan, clearing: Clearing) -> Vec<Warning> {
    let board = &plan.board;
    let fed = board.reach(|at| board.tile(at) != Some(Tile::Wall));
    let is_starved = |&at: &Pos| level.refill && board.is_open(at) && !fed[at];
    let starved = board.cells().positions().filter(is_starved);
    let mut warnings: Vec<_> = starved.map(|at| Warning::NeverFills { at }).collect();
    if level.has_odd_colours(plan) {
        warnings.push(Warning::OddColours { colours: board.palette() });
    }

    let bounds = GoalBounds::new(level, plan, clearing);
    for progress in board.goals() {
        let (is_met, goal) = (progress.is_met(), progress.goal);
        warnings.push(if is_met {
            Warning::AlreadyMet { goal }
        } else if clearing == Clearing::Unknown {
            continue;
        } else if let Some(at) = bounds.out_of_reach(&goal) {
            Warning::NeverMet { goal, at: Some(at) }
        } else if progress.needed > bounds.most(&goal) {
            Warning::NeverMet { goal, at: None }
        } else if bounds.lacks_spawner(&goal) {
            Warning::NotSpawned { goal }
        } else {
            continue;
        });
    }
    warnings
}

impl Level {
    fn has_odd_colours(&self, plan: &Plan) -> bool {
        let drawn: Palette = self.board.chars().filter_map(Colour::from_symbol).collect();
        let is_made_up =
            |colour: Colour| colour.symbol().is_alphabetic() && !drawn.contains(colour);
        let has_only_letters =
            !drawn.is_empty() && drawn.iter().all(|colour| colour.symbol().is_alphabetic());
        let is_odd = drawn.len() > self.colours.into()
            || has_only_letters && plan.board.palette().iter().any(is_made_up);
        is_odd && (self.refill || !plan.random.is_empty())
    }
}
