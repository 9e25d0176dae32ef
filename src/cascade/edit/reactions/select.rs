//! The cells that an action or a condition takes.

use alloc::vec::Vec;
use core::mem::take;

use super::Run;
use crate::cascade::board::Extent;
use crate::cascade::board::planes::flag;
use crate::cascade::edit::signal::Happening;
use crate::cascade::edit::{Edit, Source, mark};
use crate::cascade::tables::{Act, Deed, Filter, Hues, Place, Reach};
use crate::cascade::{Pick, Tile, Wear};
use crate::event::Layer;
use crate::grid::Pos;

/// A board of up to this many cells is quick to scan. On a larger one, so many are drawn for each
/// that is wanted.
const SMALL_BOARD: usize = 256;
const DRAWS_A_CELL: usize = 16;

impl Edit<'_> {
    pub(super) fn finds_any(&mut self, place: &Place, run: &Run<'_>) -> bool {
        let mut cells = take(&mut self.wave.reactions.cells);
        self.gather(place, run, &mut cells);
        let has_any = cells.iter().any(|&at| self.is_chosen(place, at, run));
        self.wave.reactions.cells = cells;
        has_any
    }

    /// Replaces `cells` with those that an action takes: each once, and only where it can be done.
    pub(super) fn select(&mut self, act: &Act, run: &Run<'_>, cells: &mut Vec<Pos>) {
        if let Some(wanted) = self.sample(&act.place, cells) {
            self.narrow(act, run, cells);
            if cells.len() == wanted {
                return;
            }
        }
        self.gather(&act.place, run, cells);
        self.narrow(act, run, cells);
    }

    /// For a random pick from a large board, draws cells among which there are mostly enough, and
    /// says how many that is. Each of many blockers would otherwise scan the board for its few.
    fn sample(&mut self, place: &Place, cells: &mut Vec<Pos>) -> Option<usize> {
        let (Reach::Board, Pick::Random(wanted)) = (&place.reach, place.pick) else { return None };
        let (size, draws) = (self.cells().len(), DRAWS_A_CELL * usize::from(wanted));
        (size > SMALL_BOARD.max(4 * draws) && self.look(draws)).then(|| {
            cells.clear();
            cells
                .extend((0..draws).filter_map(|_| self.board.cells().pos_of(self.rng.index(size))));
            wanted.into()
        })
    }

    fn narrow(&mut self, act: &Act, run: &Run<'_>, cells: &mut Vec<Pos>) {
        cells.retain(|&at| self.is_chosen(&act.place, at, run));
        self.keep_suitable(act, run.hues, cells);
        if act.deed.takes_a_tile() {
            cells.iter_mut().for_each(|at| *at = self.anchor(act, *at, run.hues));
        }
        let most = if let Pick::Random(most) = act.place.pick { most.into() } else { usize::MAX };
        // A cell beside two tiles is listed twice, and so twice as likely to be drawn.
        let mut taken = 0;
        for next in 0..cells.len() {
            if taken == most {
                break;
            } else if most < usize::MAX {
                let drawn = next + self.rng.index(cells.len() - next);
                cells.swap(next, drawn);
            }
            if self.list(cells[next]) {
                cells.swap(taken, next);
                taken += 1;
            }
        }
        cells.truncate(taken);
        self.unlist(cells);
        let rows = cells.iter().map(|at| at.y);
        let row = match (act.place.pick, run.subject) {
            (Pick::Lowest, _) => rows.max(),
            (Pick::Highest, _) => rows.min(),
            (Pick::Nearest(most), Some(subject)) => {
                let distance = |at: Pos| at.x.abs_diff(subject.at.x) + at.y.abs_diff(subject.at.y);
                tiny_sort::unstable::sort_by_key(cells, |&at| (distance(at), at));
                return cells.truncate(most.into());
            }
            _ => return,
        };
        cells.retain(|at| Some(at.y) == row);
    }

    /// Marks a cell of the board, and says whether it was unmarked.
    pub(super) fn list(&mut self, at: Pos) -> bool {
        let index = self.index(at);
        let marks = &mut self.wave.marks[index];
        core::mem::replace(marks, *marks | mark::LISTED) & mark::LISTED == 0
    }

    pub(super) fn unlist(&mut self, cells: &[Pos]) {
        for &at in cells {
            let index = self.index(at);
            self.wave.marks[index] &= !mark::LISTED;
        }
    }

    #[inline]
    fn is_chosen(&self, Place { reach, on, except, .. }: &Place, at: Pos, run: &Run<'_>) -> bool {
        // The tiles of a clear are gone by now, but to a designer its cells still have their colour.
        let cleared = || match (reach, run.signal?.origin.source) {
            (Reach::Swept, Source::Clear(colour)) => Some(Tile::Plain(colour)),
            _ => None,
        };
        let holds = |kinds: &Filter| {
            kinds.holds(self, at, run.hues)
                || cleared().is_some_and(|it| kinds.passes(it, run.hues))
        };
        self.cells().contains(at)
            && on.as_ref().is_none_or(holds)
            && !except.as_ref().is_some_and(holds)
            && self.is_open(at)
    }

    /// What an action is about in a cell: what `on` asks for, or else the tile.
    pub(super) fn target(&self, place: &Place, at: Pos, hues: Hues) -> Option<Tile> {
        place.on.as_ref().and_then(|on| on.find(self, at, hues)).or(self.tile(at))
    }

    /// Keeps the cells in which an action can be done.
    fn keep_suitable(&self, Act { deed, place, .. }: &Act, hues: Hues, cells: &mut Vec<Pos>) {
        let is_bare = |at| self.get(Layer::COVER, at).is_none();
        let sample = |kind| self.make_in(kind, self.palette().iter().next());
        let has_room = |tile: Option<Tile>, at| {
            tile.is_some_and(|it| self.has_room_for(it, at, place.on.as_ref()))
        };
        match deed {
            Deed::Put(tiles) => {
                let (first, others) = (sample(tiles[0].0), &tiles[1..]);
                cells.retain(|&at| {
                    has_room(first, at) || others.iter().any(|it| has_room(sample(it.0), at))
                });
            }
            Deed::Become(_) | Deed::Remove => cells.retain(|&at| {
                self.target(place, at, hues)
                    .is_some_and(|it| self.layer_of(it) != Layer::TILE || is_bare(at))
            }),
            Deed::Paint(_) => {
                cells.retain(|&at| is_bare(at) && self.tile(at).and_then(Tile::colour).is_some())
            }
            Deed::Step => cells.retain(|&at| {
                let is_named = |it: Tile| it.part().is_none() && place.names(it);
                self.has(at, flag::LOOSE | flag::EMPTY)
                    || is_bare(at) && self.tile(at).is_some_and(is_named)
            }),
            _ => {}
        }
    }

    /// The one cell that stands for a large blocker.
    fn anchor(&self, act: &Act, at: Pos, hues: Hues) -> Pos {
        let Some(tile @ Tile::Blocker(kind, _)) = self.target(&act.place, at, hues) else {
            return at;
        };
        let is_by_cell = act.deed == Deed::Hit
            && (!act.place.names(tile) || self.blueprint.blockers[kind].data.wear == Wear::Parts);
        if is_by_cell { at } else { self.extent(tile, at).first }
    }

    /// Replaces `cells` with those of an area. Some may be there twice, or be outside the board.
    fn gather(&mut self, place: &Place, run: &Run<'_>, cells: &mut Vec<Pos>) {
        cells.clear();
        if self.wave.reactions.looks == 0 {
            return;
        }
        match (&place.reach, run.subject.map(|subject| self.extent_of(subject))) {
            (Reach::Board, _) | (Reach::Here, None) => self.scan(place.on.as_ref(), cells),
            (Reach::BesideAny(kinds), _) => {
                let mut all = take(&mut self.wave.reactions.spare);
                all.clear();
                self.scan(Some(kinds), &mut all);
                for &at in
                    all.iter().filter(|&&at| kinds.holds(self, at, run.hues) && !self.is_hidden(at))
                {
                    self.neighbours(at).for_each(|beside| cells.push(beside));
                }
                self.wave.reactions.spare = all;
            }
            (Reach::Cells(listed), _) => cells.extend_from_slice(listed),
            (Reach::Swept, _) => {
                cells.extend_from_slice(run.signal.map_or(&[], |it| self.swept_by(it)))
            }
            (Reach::Same, _) => cells.extend_from_slice(&self.wave.reactions.same),
            (reach, Some(extent)) => self.gather_around(reach, extent, run, cells),
            (_, None) => {}
        }
        if !self.look(cells.len()) {
            cells.clear();
        }
    }

    /// Adds each cell that may hold one of these kinds.
    fn scan(&mut self, kinds: Option<&Filter>, cells: &mut Vec<Pos>) {
        match kinds {
            Some(kinds) if kinds.has_only_blockers() && self.tally.left_of(kinds.blockers) == 0 => {
            }
            Some(kinds) if kinds.has_only_solid_blockers() => {
                cells.extend(self.planes.cells_with(flag::BLOCKED))
            }
            _ => cells.extend(self.cells().positions()),
        }
        self.look(cells.len().max(self.cells().len()) / 8);
    }

    fn gather_around(
        &mut self,
        reach: &Reach,
        extent: Extent,
        run: &Run<'_>,
        cells: &mut Vec<Pos>,
    ) {
        let mut own = take(&mut self.wave.reactions.spare);
        own.clear();
        match reach {
            Reach::Beside | Reach::BesideSwept => {
                match run.signal.filter(|_| *reach == Reach::BesideSwept) {
                    Some(clear) => own.extend_from_slice(self.swept_by(clear)),
                    None => own.extend(self.cells_of(extent)),
                }
                own.iter().for_each(|&at| _ = self.list(at));
                let is_other = |&at: &Pos| self.wave.marks[self.index(at)] & mark::LISTED == 0;
                own.iter().for_each(|&at| cells.extend(self.neighbours(at).filter(is_other)));
                self.unlist(&own);
            }
            Reach::Shape(blast) => {
                for at in self.cells_of(extent) {
                    blast.positions(self.cells(), at, &mut own);
                    cells.extend_from_slice(&own);
                }
            }
            Reach::Upstream => {
                let above = |&at: &Pos| self.terrain().above_and_below(at)[0];
                let mut lane =
                    core::iter::successors(above(&extent.first), above).take(self.cells().len());
                cells.extend(lane.find(|&at| !self.is_hole(at)));
            }
            Reach::Ahead => {
                let mut swapped = self.wave.reactions.swapped.into_iter().flatten();
                let way = match run.signal.map(|signal| (signal.what, signal.origin.wave)) {
                    Some((Happening::Swapped(way), _)) => way,
                    Some((_, 1)) => swapped.find(|it| it.0 == extent.first).map(|it| it.1),
                    _ => None,
                };
                let way = way.unwrap_or(self.gravity_at(extent.first));
                let line = core::iter::successors(Some(extent.first + way), |&at| Some(at + way));
                cells.extend(line.take_while(|&at| self.cells().contains(at)));
            }
            _ => cells.extend(self.cells_of(extent)),
        }
        self.wave.reactions.spare = own;
    }
}
