//! Bounds on what any play of a level can do toward its goals.

use super::{Clearing, Goal, Level, Plan};
use crate::cascade::Tile;
use crate::cascade::detect::Matcher;
use crate::cascade::tables::Tables;
use crate::event::Layer;
use crate::grid::{Direction, Grid, Neighbourhood, Pos};
use crate::region::Finder;

pub(super) struct GoalBounds<'a> {
    level: &'a Level,
    plan: &'a Plan,
    /// The cells that could be part of a match.
    matchable: Grid<bool>,
    /// Whether a hit might land elsewhere.
    can_blast: bool,
}

impl<'a> GoalBounds<'a> {
    pub fn new(level: &'a Level, plan: &'a Plan, clearing: Clearing) -> Self {
        let board = &plan.board;
        let mut open = board.cells().map(|_| None);
        open.positions().filter(|&at| board.is_open(at)).for_each(|at| open[at] = Some(()));
        let mut matchable = open.map(|_| false);
        for found in Matcher::new().with_squares(level.rules.squares).find(&open, |&cell| cell) {
            found.positions().iter().for_each(|&at| matchable[at] = true);
        }
        let can_blast = clearing != Clearing::Matches
            || plan.tables.specials.has_recipes()
            || plan.tables.supply.has_specials()
            || !level.placed.is_empty()
            || level.boosters.hammer > 0;
        Self { level, plan, matchable, can_blast }
    }

    /// An obstacle of this goal that nothing can hit.
    pub fn out_of_reach(&self, goal: &Goal) -> Option<Pos> {
        let board = &self.plan.board;
        let can_match = |at: Pos| self.matchable.get(at) == Some(&true);
        let is_stuck = |&at: &Pos| match goal {
            Goal::Jelly => {
                matches!(board.get(Layer::UNDER, at), Some(Tile::Jelly(_))) && !can_match(at)
            }
            Goal::Covers => {
                matches!(board.get(Layer::COVER, at), Some(Tile::Cover(_)))
                    && (!can_match(at) || board.colour(at).is_none())
            }
            Goal::Crates => {
                matches!(board.tile(at), Some(Tile::Crate(_)))
                    && !Direction::ALL.iter().any(|&way| can_match(at + way))
            }
            _ => false,
        };
        board.cells().positions().find(is_stuck).filter(|_| !self.can_blast)
    }

    /// The most that can be done toward a goal.
    pub fn most(&self, goal: &Goal) -> u64 {
        let Plan { board, tables: Tables { supply, .. }, .. } = self.plan;
        let (rules, cells) = (&self.level.rules, board.cells().len() as u64);
        let turns = self.level.moves.map_or(u64::MAX, |moves| {
            let boosters = self.level.boosters;
            let extra = u64::from(boosters.extra) * u64::from(rules.extra_moves);
            extra.saturating_add(u64::from(moves) + u64::from(boosters.hammer))
        });
        let through_board = turns.saturating_mul(rules.max_waves.into()).saturating_mul(cells);
        let pieces = board.cells().iter().flatten().filter(|tile| tile.is_piece()).count() as u64;
        // Without refill only a new special adds a tile, and its match takes two more, or else a
        // cover's hit point.
        let removed =
            if self.level.refill { through_board } else { 2 * pieces + board.tally.obstacles() };
        match *goal {
            // Blockers can come back, and be hit without end.
            Goal::Score(_) | Goal::Collect { .. } if !board.frame.blockers.is_empty() => u64::MAX,
            Goal::Score(_) => {
                let for_pieces =
                    removed.saturating_mul(rules.scoring.tile.max(rules.scoring.item).into());
                let for_obstacles = board.tally.obstacles() * u64::from(rules.scoring.obstacle);
                for_pieces.saturating_add(for_obstacles).saturating_mul(rules.max_waves.into())
            }
            Goal::Collect { colour, .. } if supply.can_give(colour) => removed,
            Goal::Collect { .. } => 0,
            Goal::Items(_) => self.most_items(),
            Goal::Jelly | Goal::Covers | Goal::Crates => u64::MAX,
            Goal::Own { .. } => 0,
        }
    }

    pub fn lacks_spawner(&self, goal: &Goal) -> bool {
        let (
            &Goal::Collect { colour, count },
            Plan { board, tables: Tables { supply, .. }, random, .. },
        ) = (goal, self.plan)
        else {
            return false;
        };
        let drawn = board.cells().iter().flatten().filter(|tile| tile.colour() == Some(colour));
        self.level.refill && !supply.spawns(colour) && count as usize > drawn.count() + random.len()
    }

    /// The items that no wall parts from every exit.
    fn most_items(&self) -> u64 {
        let Plan { board, tables: Tables { supply, .. }, .. } = self.plan;
        let exits = board.terrain().exits.iter().copied();
        let neighbourhood =
            if self.level.slides { Neighbourhood::Eight } else { Neighbourhood::Four };
        let mut finder = Finder::new();
        let near =
            finder.find_by(board.cells(), exits, neighbourhood, |&tile| tile != Some(Tile::Wall));
        let items_from = |at: Pos| match board.terrain().ground[at].spawner {
            Some(spawner) if supply.gives_items(spawner) => u64::MAX,
            _ => u64::from(board.tile(at) == Some(Tile::Item)),
        };
        near.positions().map(items_from).fold(0, u64::saturating_add)
    }
}
