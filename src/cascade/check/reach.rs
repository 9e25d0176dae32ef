//! Which obstacles can ever be hit.
//!
//! It starts by hoping that every obstacle will be gone one day. One that cannot be broken even then
//! shuts its cell for good, which may put others out of reach. Each round is sound by itself, so a
//! few will do, and the time stays linear.

use super::Reason;
use super::stock::Stock;
use super::subject::{Subject, Way};
use super::sway::Feat;
use crate::cascade::detect::Pattern;
use crate::cascade::tables::{Deed, HitKind, Kind};
use crate::cascade::{BlockerId, BlockerState, HitBy, Tile};
use crate::event::Layer;
use crate::grid::{Colour, Direction, Grid, Pos};

const ROUNDS: usize = 4;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// It has a cover that never goes.
    is_locked: bool,
    /// It has that, or a wall, or a tile that neither moves nor breaks.
    is_shut: bool,
    is_conveyed: bool,
    can_clear: bool,
}

pub(super) struct Reach<'a> {
    subject: &'a Subject<'a>,
    stock: &'a Stock<'a>,
    cells: Grid<Cell>,
}

impl<'a> Reach<'a> {
    pub fn new(subject: &'a Subject<'a>, stock: &'a Stock<'a>) -> Self {
        let board = subject.board;
        let is_wall =
            |&tile: &Option<Tile>| Cell { is_shut: tile == Some(Tile::Wall), ..Cell::default() };
        let mut reach = Self { subject, stock, cells: board.cells().map(is_wall) };
        board.conveyors().flatten().for_each(|&at| reach.cells[at].is_conveyed = true);
        let has_obstacles = board.tally.blockers.iter().any(|stock| stock.left > 0);
        let is_fixed = !subject.has_own_code && !board.terrain_can_change();
        for _ in 0..if has_obstacles && is_fixed { ROUNDS } else { 0 } {
            reach.find_clears();
            if !reach.shut_more() {
                break;
            }
        }
        reach
    }

    /// Whether no tile can ever come into this cell, or leave it.
    pub fn is_shut(&self, at: Pos) -> bool {
        self.cells.get(at).is_none_or(|cell| cell.is_shut)
    }

    fn find_clears(&mut self) {
        let (board, level) = (self.subject.board, self.subject.level);
        let mut free = board.cells().map(|_| false);
        free.positions().for_each(|at| free[at] = board.is_open(at) && !self.is_shut(at));
        let is_free = |at| free.get(at) == Some(&true);
        self.cells.iter_mut().for_each(|cell| cell.can_clear = false);
        // A loop clears its colour wherever that is, and a path may come in from a corner.
        let needs_neighbour = match self.subject.way {
            Some(Way::Path) => !(level.link.loops || level.link.diagonals),
            _ => level.collapse.min_group > 1,
        };
        for at in free.positions().filter(|&at| is_free(at)) {
            if self.subject.matches_lines() {
                let fitting =
                    Pattern::all_at(at, level.rules.squares).filter(|it| it.clone().all(is_free));
                fitting.flatten().for_each(|at| self.cells[at].can_clear = true);
            } else {
                self.cells[at].can_clear = !needs_neighbour || board.neighbours(at).any(is_free);
            }
        }
    }

    /// Says whether it found any. It goes against gravity, so that a whole stack takes one round.
    fn shut_more(&mut self) -> bool {
        let (board, mut has_found) = (self.subject.board, false);
        let is_reversed = matches!(board.gravity(), Direction::Down | Direction::Right);
        let count = board.cells().len();
        let indices = (0..count).map(|index| if is_reversed { count - 1 - index } else { index });
        for at in indices.filter_map(|index| board.cells().pos_of(index)) {
            // One that is merely too tough still takes part in clears.
            let lasts = |tile: Tile| match tile.hit_points() {
                Some(1..) => self.why_never_hit(at, tile).is_some(),
                points => points.is_some(),
            };
            let stays = |tile| lasts(tile) && !self.can_move(at, tile) && !self.is_unseated(tile);
            let is_locked = board.get(Layer::COVER, at).is_some_and(stays);
            let is_shut = is_locked || board.tile(at).is_some_and(stays);
            let cell = &mut self.cells[at];
            has_found |= is_shut && !cell.is_shut;
            (cell.is_locked, cell.is_shut) = (cell.is_locked || is_locked, cell.is_shut || is_shut);
        }
        has_found
    }

    /// Whether a reaction may take a blocker away, change it or move it.
    fn is_unseated(&self, tile: Tile) -> bool {
        matches!(tile, Tile::Blocker(kind, _) if self.stock.can(Feat::Unseat(kind)))
    }

    /// Whether a reaction hits a blocker, whatever its `hit_by` and whatever lies over it.
    fn is_forced(&self, tile: Tile) -> bool {
        matches!(tile, Tile::Blocker(kind, _) if self.stock.can(Feat::HitEach(kind)))
    }

    fn can_move(&self, at: Pos, tile: Tile) -> bool {
        let Tile::Blocker(kind, _) = tile else { return true };
        let (board, blocker) = (self.subject.board, self.subject.blocker(kind));
        // A reshuffle moves what falls and has a colour.
        let has_way = || blocker.coloured || board.onward(at).any(|to| !self.is_shut(to));
        self.cells[at].is_conveyed && board.layer_of(tile) == Layer::TILE
            || blocker.swaps && self.subject.can_swap()
            || blocker.falls && (blocker.is_large() || self.stock.can(Feat::Stir) || has_way())
    }

    /// Why this tile, which starts at `at`, is an obstacle that never breaks.
    pub fn why_lasting(&self, at: Pos, tile: Tile) -> Option<Reason> {
        let Tile::Blocker(kind, BlockerState { hit_points, .. }) = tile else { return None };
        let (most, is_sealed) =
            (self.stock.most_hits_on_one(kind), self.subject.blocker(kind).hit_by.is_empty());
        match u64::from(hit_points) {
            _ if self.is_unseated(tile) => None,
            0 => Some(Reason::NeverBreaks),
            points if points <= most || is_sealed && most == 0 => self.why_never_hit(at, tile),
            _ if is_sealed => Some(Reason::TooFewHits { hit_points, most }),
            _ => Some(Reason::TooTough { hit_points, most }),
        }
    }

    pub fn why_never_hit(&self, at: Pos, tile: Tile) -> Option<Reason> {
        if self.is_forced(tile) || self.is_unseated(tile) {
            return None;
        }
        let mut cells = self.subject.board.cells_of(self.subject.board.extent(tile, at));
        cells.try_fold(None, |_, at| self.why_safe(at, tile).map(Some))?
    }

    fn why_safe(&self, at: Pos, tile: Tile) -> Option<Reason> {
        let (board, cell) = (self.subject.board, self.cells[at]);
        let layer = board.layer_of(tile);
        // A blast also reaches a floor that never breaks in the cell from which it is fired.
        let is_shielded =
            layer == Layer::UNDER || layer == Layer::FLOORING && tile.hit_points() > Some(0);
        if is_shielded && cell.is_shut || layer == Layer::TILE && cell.is_locked {
            return Some(Reason::Buried);
        } else if let Some(reason) = self.why_proof_against_all(tile) {
            return Some(reason);
        } else if board.terrain_can_change() {
            return None;
        }
        let may_change = |it| self.is_forced(it) || self.is_unseated(it);
        let has_colour = layer < Layer::TILE
            || board.tile(at).is_some_and(|it| it.colour().is_some() || may_change(it));
        let can_clear = |at| self.cells[at].can_clear;
        let is_hit = self.is_blasted(tile)
            || self.can_move(at, tile)
            || has_colour && cell.can_clear && self.yields_to(tile, HitKind::Clear)
            || board.neighbours(at).any(can_clear) && self.yields_to(tile, HitKind::Beside);
        (!is_hit).then_some(Reason::NoClearNear)
    }

    /// Why nothing in this level would hit such a tile, wherever it were.
    pub fn why_proof_against_all(&self, tile: Tile) -> Option<Reason> {
        let Tile::Blocker(kind, _) = tile else { return None };
        if self.is_blasted(tile)
            || self.is_forced(tile)
            || self.yields_to(tile, HitKind::Clear)
            || self.yields_to(tile, HitKind::Beside)
        {
            return None;
        }
        let hit_by = &self.subject.blocker(kind).hit_by;
        let by_colour = hit_by.iter().find_map(|hit| match *hit {
            HitBy::Colour(colour) => Some(Reason::NoColour { colour }),
            _ => None,
        });
        let sealed =
            if self.awaits_reaction(kind) { Reason::NeverSetOff } else { Reason::NeverHit };
        by_colour.or(Some(if hit_by.is_empty() { sealed } else { Reason::NoBlast }))
    }

    /// Whether some reaction is written to hit a kind.
    fn awaits_reaction(&self, kind: BlockerId) -> bool {
        self.subject.tables.rules().iter().any(|rule| {
            rule.acts.iter().filter(|act| act.deed == Deed::Hit).any(|act| match &act.place.on {
                Some(on) => on.blockers & kind.bit() != 0,
                None => act.place.is_owner() && rule.owner == Some(Kind::Blocker(kind)),
            })
        })
    }

    fn is_blasted(&self, tile: Tile) -> bool {
        self.stock.can_blast && self.subject.board.is_vulnerable(tile, HitKind::Blast)
    }

    fn yields_to(&self, tile: Tile, hit: fn(Colour) -> HitKind) -> bool {
        self.stock.colours.iter().any(|colour| self.subject.board.is_vulnerable(tile, hit(colour)))
    }
}
