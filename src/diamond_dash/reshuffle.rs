//! Rearranging a full board so that it has a group, in one try.

use alloc::vec::Vec;

use crate::event::{Event, Layer, Sink};
use crate::grid::{Colour, Pos};
use crate::region::GroupFinder;
use crate::rng::Rng;
use crate::tap::{Cells, has_group, winding_run};

/// Working memory for reshuffles.
#[derive(Default)]
pub(super) struct Shuffler {
    /// For each cell, its tile and where that tile was before.
    tiles: Vec<(Option<Colour>, Pos)>,
}

impl Shuffler {
    pub fn reserve(&mut self, cells: usize) {
        self.tiles.reserve(cells);
    }

    /// Shuffles the tiles. If that makes no group, tiles of `plentiful` are gathered into one.
    pub fn shuffle<N>(
        &mut self,
        cells: &mut Cells,
        (plentiful, min_group): (Colour, usize),
        rng: &mut Rng,
        finder: &mut GroupFinder,
        events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
    ) {
        self.tiles.clear();
        self.tiles.extend(cells.enumerate().map(|(at, &tile)| (tile, at)));
        rng.shuffle(&mut self.tiles);
        self.lay_out(cells);
        if !has_group(cells, min_group, finder) {
            self.gather(cells, Some(plentiful), min_group, rng);
            self.lay_out(cells);
        }
        for (to, &(_, from)) in cells.positions().zip(&self.tiles) {
            if from != to {
                events.emit(Event::Move { layer: Layer::TILE, from, to });
            }
        }
    }

    /// For each cell, where the last shuffle took its tile from.
    pub fn origins(&self) -> impl Iterator<Item = Pos> {
        self.tiles.iter().map(|&(_, from)| from)
    }

    fn lay_out(&self, cells: &mut Cells) {
        cells.iter_mut().zip(&self.tiles).for_each(|(cell, &(tile, _))| *cell = tile);
    }

    /// Uses `cells` to mark the tiles that may still be fetched, so it must be laid out afterwards.
    fn gather(&mut self, cells: &mut Cells, colour: Option<Colour>, count: usize, rng: &mut Rng) {
        let run = winding_run(cells, count, rng);
        run.clone().for_each(|at| cells[at] = None);
        let mut spares = (0..).zip(cells.iter()).filter(|&(_, &tile)| tile == colour);
        for index in run.filter_map(|at| cells.index_of(at)) {
            if self.tiles[index].0 != colour {
                spares.next().into_iter().for_each(|(spare, _)| self.tiles.swap(index, spare));
            }
        }
    }
}

/// The first colour that has at least `count` tiles.
pub(super) fn plentiful_colour(cells: &Cells, count: usize) -> Option<Colour> {
    let mut counts = [0; Colour::COUNT as usize];
    cells.iter().flatten().copied().find(|colour| {
        counts[colour.index()] += 1;
        counts[colour.index()] >= count
    })
}
