//! The level that is being checked, and how it is played.

use crate::cascade::mechanic::is_none;
use crate::cascade::tables::{Filter, Kind, Tables};
use crate::cascade::{
    Blocker, BlockerId, BlockerLayer, Board, Booster, BoosterKind, Input, Level, Mechanic, Puzzle,
    Setup,
};
use crate::grid::{Grid, Pos};
use crate::pass::Role;

/// The ways to play whose moves the check knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Swap,
    Tap,
    Path,
}

pub(super) struct Subject<'a> {
    pub level: &'a Level,
    /// As dealt for one seed. Only its colours and the places of its starters depend on that.
    pub board: &'a Board,
    pub tables: &'a Tables,
    /// `None` for a way to play of the user's own.
    pub way: Option<Way>,
    /// Whether code of the user's own can change the board, so that nothing is certain.
    pub has_own_code: bool,
    /// The level's, and the player's.
    pub starters: usize,
    /// The most that the screens before this one can give.
    pub moves_gained: u64,
    pub points_gained: u64,
}

impl<'a> Subject<'a> {
    pub fn new<I: Input, M: Mechanic>(game: &'a Puzzle<I, M>, setup: &'a Setup<M>) -> Self {
        let way = match I::NAME {
            "match3" => Some(Way::Swap),
            "collapse" => Some(Way::Tap),
            "link" => Some(Way::Path),
            _ => None,
        };
        Self {
            level: &setup.level,
            starters: setup.level.starters.len() + setup.starters.len(),
            moves_gained: 0,
            points_gained: 0,
            board: &game.board,
            tables: &game.tables,
            way,
            has_own_code: way.is_none() || !is_none::<M>(),
        }
    }

    pub fn matches_lines(&self) -> bool {
        self.way == Some(Way::Swap)
    }

    pub fn blocker(&self, kind: BlockerId) -> &'a Blocker {
        &self.board.blueprint.blockers[kind].data
    }

    pub fn kind_named(&self, name: &str) -> Option<Kind> {
        Kind::named(name, &self.tables.specials, &self.board.blueprint.blockers)
    }

    pub fn kinds_named(&self, filter: &Filter) -> impl Iterator<Item = Kind> {
        self.tables.kinds_named(filter, &self.board.blueprint.blockers)
    }

    /// How often the player can use a booster, with what may be granted.
    pub fn uses(&self, booster: Booster) -> u64 {
        [self.board.boosters(), self.board.grants()]
            .iter()
            .map(|it| u64::from(it.count(booster)))
            .sum()
    }

    /// Whether the player can have a booster that is data, and for which this holds.
    pub fn has_booster(&self, holds: impl Fn(&BoosterKind) -> bool) -> bool {
        self.board
            .blueprint
            .tools
            .iter()
            .any(|tool| self.uses(tool.booster) > 0 && holds(&tool.data))
    }

    /// The booster whose actions are the rule at `index`. Those rules come last.
    pub fn booster_of(&self, index: usize) -> Option<Booster> {
        let tools = self.board.blueprint.tools.iter().filter(|tool| tool.rule.is_some());
        let later = self.tables.rules().len() - 1 - index;
        tools.rev().nth(later).map(|tool| tool.booster)
    }

    /// Whether the player can ever swap two tiles.
    pub fn can_swap(&self) -> bool {
        self.way == Some(Way::Swap) || self.has_booster(|it| it.swaps)
    }

    /// Whether tiles always fall along the same straight lanes.
    pub fn has_plain_lanes(&self) -> bool {
        !(self.board.terrain_can_change() || self.board.terrain().is_bent())
    }

    /// The index of each spawner that has a cell, or may get one when the lanes change.
    pub fn working_spawners(&self) -> impl Iterator<Item = u8> + use<> {
        let mut has_cell = [false; 256];
        let waiting =
            self.board.terrain().site.default_spawner.filter(|_| self.board.terrain_can_change());
        waiting.into_iter().for_each(|index| has_cell[usize::from(index)] = true);
        self.board.terrain().inlets.iter().for_each(|it| has_cell[usize::from(it.spawner)] = true);
        (0..=u8::MAX).filter(move |&index| has_cell[usize::from(index)])
    }

    /// Marks the cells that tiles fall through from `next` on, up to one that is fixed or marked.
    pub fn feed_lane(&self, mut next: Option<Pos>, is_fed: &mut Grid<bool>) {
        while let Some(at) = next.filter(|&at| !is_fed[at] && self.board.role_at(at) != Role::Fixed)
        {
            is_fed[at] = true;
            [_, next] = self.board.terrain().above_and_below(at);
        }
    }

    /// Whether the seed decides the colour of some tile at the start.
    pub fn has_random_tiles(&self) -> bool {
        let has_colour = |it: &&Blocker| it.coloured || it.layer != BlockerLayer::In;
        let is_blocker = |symbol| {
            self.level.blockers.iter().filter(has_colour).any(|it| it.symbol == Some(symbol))
        };
        let is_random = |symbol| symbol == '?' || symbol == '.' && self.level.refill;
        self.level.board.chars().any(|symbol| is_random(symbol) || is_blocker(symbol))
    }
}
