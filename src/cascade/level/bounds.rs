//! Bounds on what any play of a level can do toward its goals.

use super::{Goal, Level, Plan, PlayStyle};
use crate::cascade::detect::Matcher;
use crate::cascade::tables::{Kind, Tables};
use crate::cascade::{BlockerId, SpecialId, Tile};
use crate::event::Layer;
use crate::grid::{Direction, Grid, Neighbourhood, Pos};
use crate::region::{FindGroups, GroupFinder};

pub(super) struct GoalBounds<'a> {
    level: &'a Level,
    plan: &'a Plan,
    play: PlayStyle,
    /// The cells that could be part of a match.
    matchable: Grid<bool>,
    /// Whether a hit might land elsewhere.
    can_blast: bool,
}

impl<'a> GoalBounds<'a> {
    pub fn new(level: &'a Level, plan: &'a Plan, play: PlayStyle) -> Self {
        let board = &plan.board;
        let mut open = board.cells().map(|_| None);
        open.positions().filter(|&at| board.is_open(at)).for_each(|at| open[at] = Some(()));
        let mut matchable = open.map(|_| false);
        for found in Matcher::new().with_squares(level.rules.squares).find(&open, |&cell| cell) {
            found.positions().iter().for_each(|&at| matchable[at] = true);
        }
        let can_blast = !play.matches_lines
            || board.blueprint.is_lively
            || plan.tables.specials.made_by_shapes().next().is_some()
            || plan.tables.supply.has_specials()
            || !(level.placed.is_empty() && level.starters.is_empty())
            || level.boosters.hammer > 0
            || level.grants.hammer > 0;
        Self { level, plan, play, matchable, can_blast }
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
    pub fn most(&self, index: usize, goal: &Goal) -> u64 {
        let Plan { board, tables: Tables { supply, .. }, .. } = self.plan;
        let (rules, cells) = (&self.level.rules, board.cells().len() as u64);
        let turns = self.level.moves.map_or(u64::MAX, |moves| {
            let (stock, grants) = (self.level.boosters, self.level.grants);
            let sum = |counts: [u32; 3]| counts.map(u64::from).iter().sum::<u64>();
            let raises = sum([stock.extra, grants.extra, self.level.offers]);
            let extra = raises.saturating_mul(rules.extra_moves.into());
            extra.saturating_add(sum([moves, stock.hammer, grants.hammer]))
        });
        let through_board = turns.saturating_mul(rules.max_waves.into()).saturating_mul(cells);
        let pieces = board.cells().iter().flatten().filter(|tile| tile.is_piece()).count() as u64;
        // Without refill only a new special adds a tile, and its match takes two more, or else a
        // cover's hit point.
        let removed =
            if self.level.refill { through_board } else { 2 * pieces + board.tally.obstacles() };
        match *goal {
            // Blockers can come back, and be hit without end.
            Goal::Score(_) | Goal::Collect { .. } if !board.blueprint.blockers.is_empty() => {
                u64::MAX
            }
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
            Goal::Blocker { count, .. } => {
                self.most_blockers(BlockerId(board.blueprint.subjects[index]), count.is_none())
            }
            Goal::Special { .. } => self.most_specials(SpecialId(board.blueprint.subjects[index])),
        }
    }

    /// Whether a spawner gives this, or a blocker releases it.
    fn comes_in_play(&self, kind: Kind) -> bool {
        self.plan.tables.supply.kinds().any(|it| it == kind) || self.is_released(|it| it == kind)
    }

    fn is_released(&self, is_it: impl Fn(Kind) -> bool) -> bool {
        self.plan.board.blueprint.blockers.released(&self.plan.tables.specials).any(is_it)
    }

    fn most_blockers(&self, kind: BlockerId, must_all_go: bool) -> u64 {
        let board = &self.plan.board;
        let (blocker, drawn) =
            (&board.blueprint.blockers[kind].data, board.tally.blocker(kind).left);
        let has_lasting = board.blockers_of(kind).any(|(_, state)| state.hit_points == 0);
        if blocker.hit_by.is_empty() || has_lasting && must_all_go {
            0
        } else if has_lasting
            || blocker.spreads && drawn > 0
            || self.comes_in_play(Kind::Blocker(kind))
        {
            u64::MAX
        } else {
            drawn
        }
    }

    fn most_specials(&self, kind: SpecialId) -> u64 {
        let Plan { board, starters, tables: Tables { specials, .. }, .. } = self.plan;
        let is_made = match self.play.matches_lines {
            true => specials.made_by_shapes().any(|made| made == kind),
            false => board.blueprint.sizes.iter().any(|&(_, made)| made == Some(kind)),
        };
        let is_it = |at| matches!(board.tile(at), Some(Tile::Special(it, _)) if it == kind);
        // In a pair, one special can turn any number of tiles into its own kind.
        let is_there = board.specials().any(is_it) || starters.contains(&kind);
        if is_made || is_there || self.comes_in_play(Kind::Special(kind)) { u64::MAX } else { 0 }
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
        let is_given = supply.spawns(colour) || self.is_released(|_| true);
        self.level.refill && !is_given && count as usize > drawn.count() + random.len()
    }

    /// The items that no wall parts from every exit.
    fn most_items(&self) -> u64 {
        let Plan { board, tables: Tables { supply, .. }, .. } = self.plan;
        if self.is_released(|kind| kind == Kind::Item) {
            return u64::MAX;
        }
        // Portals and conveyors may bring an item from anywhere.
        let leaps = board.portals().iter().map(|portal| portal.from);
        let leaps = leaps.chain(board.conveyors().flatten().copied());
        let exits = board.terrain().exits.iter().copied().chain(leaps);
        let neighbourhood =
            if self.level.slides { Neighbourhood::Eight } else { Neighbourhood::Four };
        let mut finder = GroupFinder::default();
        let near =
            finder.group_by(board.cells(), exits, neighbourhood, |&tile| tile != Some(Tile::Wall));
        let items_from = |at: Pos| match board.terrain().ground[at].spawner {
            Some(spawner) if supply.gives_items(spawner) => u64::MAX,
            _ => u64::from(board.tile(at) == Some(Tile::Item)),
        };
        near.positions().map(items_from).fold(0, u64::saturating_add)
    }
}
