//! The level that is being checked, and how it is played.

use crate::cascade::mechanic::is_none;
use crate::cascade::tables::{Filter, Kind, Tables};
use crate::cascade::{
    Blocker, BlockerId, BlockerLayer, Board, Input, Level, Mechanic, Puzzle, Setup,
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

    /// The index of each spawner that has a cell.
    pub fn working_spawners(&self) -> impl Iterator<Item = u8> + use<> {
        let mut has_cell = [false; 256];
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
