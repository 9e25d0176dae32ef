//! What is valid in a level, but probably a mistake.

use alloc::vec::Vec;
use core::fmt;

use super::bounds::GoalBounds;
use super::unused::{idle_fields, idle_spawners, unused_recipes};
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
    /// A spawner can never give a tile: the tiles from above always fill its lane first, or it has
    /// no cell, or the level has no refill.
    #[non_exhaustive]
    NeverSpawns {
        /// Its place among the level's spawners.
        index: usize,
        /// Its cell that never gives one, if it has any.
        at: Option<Pos>,
    },
    /// A recipe can never apply.
    #[non_exhaustive]
    UnusedRecipe {
        /// `recipes` or `sizes`.
        field: &'static str,
        /// Its place in that list.
        index: usize,
        /// The reason, for people.
        why: &'static str,
    },
    /// The level has no move limit and no goal, and its tiles never run out.
    NeverEnds,
    /// A field is set, but does nothing without another.
    #[non_exhaustive]
    NoEffect {
        /// The field.
        field: &'static str,
        /// What it needs, for people.
        needs: &'static str,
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
            Self::NeverSpawns { at: Some(at), .. } => {
                write!(f, "the spawner at {at} can never give a tile")
            }
            Self::NeverSpawns { index, at: None } => {
                write!(f, "spawner {} can never give a tile", index + 1)
            }
            Self::UnusedRecipe { field, index, why } => {
                write!(f, "{field}: recipe {} can never apply: {why}", index + 1)
            }
            Self::NoEffect { field, needs } => write!(f, "{field}: does nothing without {needs}"),
            Self::NeverEnds => {
                f.write_str("the level cannot end: it has no move limit and no goal")
            }
        }
    }
}

/// What a level is checked for.
#[derive(Clone, Copy)]
pub(in crate::cascade) struct PlayStyle {
    pub matches_lines: bool,
    /// The user's own code can change the board, so no goal is certain to be out of reach.
    pub has_mechanic: bool,
}

pub(in crate::cascade) fn warnings(level: &Level, plan: &Plan, play: PlayStyle) -> Vec<Warning> {
    let board = &plan.board;
    let fed = board.reach(|at| board.tile(at) != Some(Tile::Wall));
    let is_starved = |&at: &Pos| level.refill && board.is_open(at) && !fed[at];
    let starved = board.cells().positions().filter(is_starved);
    let mut warnings: Vec<_> = starved.map(|at| Warning::NeverFills { at }).collect();
    if level.has_odd_colours(plan) {
        warnings.push(Warning::OddColours { colours: board.palette() });
    }

    let bounds = GoalBounds::new(level, plan, play);
    for (index, progress) in board.goals().enumerate() {
        let (is_met, goal) = (progress.is_met(), progress.goal);
        warnings.push(if is_met {
            Warning::AlreadyMet { goal }
        } else if play.has_mechanic {
            continue;
        } else if let Some(at) = bounds.out_of_reach(&goal) {
            Warning::NeverMet { goal, at: Some(at) }
        } else if progress.needed > bounds.most(index, &goal) {
            Warning::NeverMet { goal, at: None }
        } else if bounds.lacks_spawner(&goal) {
            Warning::NotSpawned { goal }
        } else {
            continue;
        });
    }
    // Without refill the tiles run out, and a countdown runs out too.
    let has_other_end =
        play.has_mechanic || !level.refill || level.blockers.iter().any(|it| it.counts_down);
    warnings.extend(idle_spawners(level, plan));
    warnings.extend(unused_recipes(&level.rules, play));
    warnings.extend(idle_fields(level));
    if level.moves.is_none() && level.goals.is_empty() && !has_other_end {
        warnings.push(Warning::NeverEnds);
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
