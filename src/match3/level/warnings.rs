//! What is allowed in a level, but hardly meant.

use alloc::vec::Vec;
use core::fmt;

use super::{Goal, Level, Plan, Setup, SetupError};
use crate::grid::{Colour, Direction, Grid, Neighbourhood, Palette, Pos};
use crate::match3::engine::Tally;
use crate::match3::{Match3, Matcher, Tile};
use crate::region::Finder;

/// Something in a level that is allowed, but hardly meant. A later release may warn of more.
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

impl Level {
    /// Checks the level, dealing it with seed 0, and lists what is allowed but hardly meant.
    ///
    /// A goal is only called impossible when that is certain.
    ///
    /// # Errors
    /// If no game can start from it.
    pub fn check(&self) -> Result<Vec<Warning>, SetupError> {
        Match3::new(Setup::from(self.clone()))?;
        let plan = Plan::new(self)?;
        let board = &plan.board;
        let fed = board.reach(|at| board.tiles[at] != Some(Tile::Wall));
        let starved =
            board.tiles.positions().filter(|&at| self.refill && board.is_open(at) && !fed[at]);
        let mut warnings: Vec<_> = starved.map(|at| Warning::NeverFills { at }).collect();
        if self.has_odd_colours(&plan) {
            warnings.push(Warning::OddColours { colours: plan.supply.palette() });
        }

        let (outlook, tally) = (Outlook::new(self, &plan), Tally::new(board));
        for goal in self.goals.iter().cloned() {
            let progress = tally.progress(&goal, 0);
            if progress.is_met() {
                warnings.push(Warning::AlreadyMet { goal });
            } else if let Some(at) = outlook.out_of_reach(&goal) {
                warnings.push(Warning::NeverMet { goal, at: Some(at) });
            } else if progress.needed > outlook.most(&goal, &tally) {
                warnings.push(Warning::NeverMet { goal, at: None });
            } else if outlook.lacks_spawner(&goal) {
                warnings.push(Warning::NotSpawned { goal });
            }
        }
        Ok(warnings)
    }

    fn has_odd_colours(&self, plan: &Plan) -> bool {
        let drawn: Palette = self.board.chars().filter_map(Colour::from_symbol).collect();
        let is_made_up =
            |colour: Colour| colour.symbol().is_alphabetic() && !drawn.contains(colour);
        let has_only_letters =
            !drawn.is_empty() && drawn.iter().all(|colour| colour.symbol().is_alphabetic());
        let is_odd = drawn.len() > self.colours.into()
            || has_only_letters && plan.supply.palette().iter().any(is_made_up);
        is_odd && (self.refill || !plan.random.is_empty())
    }
}

/// Bounds on what any play of a level can do.
struct Outlook<'a> {
    level: &'a Level,
    plan: &'a Plan,
    /// The cells that could be part of a match.
    matchable: Grid<bool>,
    can_blast: bool,
}

impl<'a> Outlook<'a> {
    fn new(level: &'a Level, plan: &'a Plan) -> Self {
        let board = &plan.board;
        let mut open = board.tiles.map(|_| None);
        open.positions().filter(|&at| board.is_open(at)).for_each(|at| open[at] = Some(()));
        let mut matchable = open.map(|_| false);
        for found in Matcher::new().with_squares(board.squares).find(&open, |&cell| cell) {
            found.positions().iter().for_each(|&at| matchable[at] = true);
        }
        let can_blast = plan.arsenal.has_recipes()
            || plan.supply.has_specials()
            || !level.placed.is_empty()
            || level.boosters.hammer > 0;
        Self { level, plan, matchable, can_blast }
    }

    /// An obstacle of this goal that nothing can hit.
    fn out_of_reach(&self, goal: &Goal) -> Option<Pos> {
        let board = &self.plan.board;
        let can_match = |at: Pos| self.matchable.get(at) == Some(&true);
        let is_stuck = |&at: &Pos| match goal {
            Goal::Jelly => board.ground[at].jelly > 0 && !can_match(at),
            Goal::Covers => {
                board.ground[at].cover > 0 && (!can_match(at) || board.colour(at).is_none())
            }
            Goal::Crates => {
                matches!(board.tiles[at], Some(Tile::Crate(_)))
                    && !Direction::ALL.iter().any(|&way| can_match(at + way))
            }
            _ => false,
        };
        board.tiles.positions().find(is_stuck).filter(|_| !self.can_blast)
    }

    /// The most that can be done toward a goal.
    fn most(&self, goal: &Goal, tally: &Tally) -> u64 {
        let Plan { board, supply, .. } = self.plan;
        let (rules, cells) = (&self.level.rules, board.tiles.len() as u64);
        let turns = self.level.moves.map_or(u64::MAX, |moves| {
            let boosters = self.level.boosters;
            let extra = u64::from(boosters.extra) * u64::from(rules.extra_moves);
            extra.saturating_add(u64::from(moves) + u64::from(boosters.hammer))
        });
        let through_board = turns.saturating_mul(rules.max_waves.into()).saturating_mul(cells);
        let pieces = board.tiles.iter().flatten().filter(|tile| tile.is_piece()).count() as u64;
        // Without refill only a new special adds a tile, and its match takes two more, or else a
        // cover's hit point.
        let removed =
            if self.level.refill { through_board } else { 2 * pieces + tally.obstacles() };
        match *goal {
            Goal::Score(_) => {
                let for_pieces =
                    removed.saturating_mul(rules.scoring.tile.max(rules.scoring.item).into());
                let for_obstacles = tally.obstacles() * u64::from(rules.scoring.obstacle);
                for_pieces.saturating_add(for_obstacles).saturating_mul(rules.max_waves.into())
            }
            Goal::Collect { colour, .. } if supply.can_give(colour) => removed,
            Goal::Collect { .. } => 0,
            Goal::Items(_) => self.most_items(),
            Goal::Jelly | Goal::Covers | Goal::Crates => u64::MAX,
        }
    }

    fn lacks_spawner(&self, goal: &Goal) -> bool {
        let (&Goal::Collect { colour, count }, Plan { board, supply, random, .. }) =
            (goal, self.plan)
        else {
            return false;
        };
        let drawn = board.tiles.iter().flatten().filter(|tile| tile.colour() == Some(colour));
        self.level.refill && !supply.spawns(colour) && count as usize > drawn.count() + random.len()
    }

    /// The items that no wall parts from every exit.
    fn most_items(&self) -> u64 {
        let Plan { board, supply, .. } = self.plan;
        let exits = board.ground.enumerate().filter(|(_, ground)| ground.is_exit).map(|(at, _)| at);
        let neighbourhood = if board.slides { Neighbourhood::Eight } else { Neighbourhood::Four };
        let mut finder = Finder::new();
        let near =
            finder.find_by(&board.tiles, exits, neighbourhood, |&tile| tile != Some(Tile::Wall));
        let items_from = |at: Pos| match board.ground[at].spawner {
            Some(spawner) if supply.gives_items(spawner) => u64::MAX,
            _ => u64::from(board.tiles[at] == Some(Tile::Item)),
        };
        near.positions().map(items_from).fold(0, u64::saturating_add)
    }
}
