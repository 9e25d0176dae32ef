//! A level while its features are being laid out.

use alloc::string::String;
use alloc::vec::Vec;

use super::motif::Stencil;
use super::{Brief, Feature, Symmetry};
use crate::cascade::{Blocker, BlockerLayer, Conveyor, Edge, Goal, Level, Portal};
use crate::grid::{Direction, Grid, Neighbourhood, Palette, Pos};
use crate::region::{FindGroups, GroupFinder};
use crate::rng::Rng;

const TILE: char = '?';
pub(super) const HOLE: char = '_';

/// How many motifs are drawn in search of one that fits.
pub(super) const TRIES: usize = 60;
/// Past this load the features grow no more, and there are tiles to collect too.
const FEATURE_LOAD: u32 = 9;

pub(super) struct Sketch<'a> {
    pub stencil: Stencil,
    pub load: u32,
    /// How many features compete for the cells.
    pub crowd: usize,
    pub rng: &'a mut Rng,
    pub board: Grid<char>,
    /// Cells that a feature needs to itself.
    pub is_taken: Grid<bool>,
    pub level: Level,
}

impl Sketch<'_> {
    /// `None` if some feature found no room, or the tiles have too little.
    pub fn draw(brief: &Brief, load: u32, rng: &mut Rng) -> Option<Level> {
        let Brief { width, height, symmetry, .. } = *brief;
        let features = || Feature::ALL.iter().filter(|feature| brief.features.contains(feature));
        let board = Grid::filled(width, height, TILE).ok()?;
        let mut sketch = Sketch {
            stencil: Stencil { width: width as i32, height: height as i32, symmetry },
            load: load.min(FEATURE_LOAD),
            crowd: features().filter(|it| !matches!(it, Feature::Holes | Feature::Edges)).count()
                + brief.blockers.iter().filter(|blocker| blocker.symbol.is_some()).count(),
            rng,
            is_taken: board.map(|_| false),
            board,
            level: Level::new("")
                .colours(brief.colours)
                .rules(brief.rules.clone())
                .on(brief.on.clone()),
        };
        features().try_for_each(|&feature| sketch.add(feature))?;
        sketch.add_elements(brief)?;
        // Where a reaction wins, a goal would only be a second way to win.
        if !sketch.level.has_aim() || load > FEATURE_LOAD && !sketch.level.goals.is_empty() {
            sketch.add_tiles_to_collect(load);
        }
        // A floor leaves its cell to a tile.
        let floors = sketch.level.blockers.iter().filter(|it| it.layer == BlockerLayer::Floor);
        let is_tile =
            |&&cell: &&char| cell == TILE || floors.clone().any(|it| it.symbol == Some(cell));
        let tiles = sketch.board.iter().filter(is_tile).count();
        sketch.level.board = sketch.board.to_text(|&cell| cell);
        (2 * tiles >= width * height).then_some(sketch.level)
    }

    fn add(&mut self, feature: Feature) -> Option<()> {
        let goal = match feature {
            Feature::Holes => return self.add_holes(),
            Feature::Portals => return self.add_portals(),
            Feature::Conveyors => return self.add_conveyor(),
            Feature::Edges => return self.add_walls(),
            Feature::Boxes => {
                let boxes = Blocker::big_box().hit_points(3 + self.load as u8 / 2);
                return self.add_blocker(boxes.symbol('&'));
            }
            Feature::Stones => return self.add_blocker(Blocker::stone().symbol('^')),
            Feature::Chocolate => return self.add_blocker(Blocker::chocolate().symbol('%')),
            Feature::Balloons => return self.add_blocker(Blocker::balloon().symbol('+')),
            Feature::Countdowns => {
                return self.add_blocker(Blocker::countdown().count(25).symbol('!'));
            }
            Feature::Items => Goal::Items(self.add_items()?),
            Feature::Crates => {
                let cells = self.take_motif(100)?;
                cells.iter().for_each(|&(at, _)| self.board[at] = '=');
                self.level.crates = self.hit_points(&cells);
                Goal::Crates
            }
            Feature::Covers => {
                let cells = self.take_motif(90)?;
                self.level.covers = self.hit_points(&cells);
                Goal::Covers
            }
            Feature::Jelly => {
                let cells = self.find_motif(170, |sketch, at| sketch.board[at] != HOLE)?;
                self.level.jelly = self.hit_points(&cells);
                Goal::Jelly
            }
        };
        self.level.goals.push(goal);
        Some(())
    }

    /// A motif whose cells all `fit`, but for those that holes cut off. At a `share` of 100 and a
    /// middling load it covers about a sixth of the board, and less among other features.
    fn find_motif(&mut self, share: usize, fits: fn(&Self, Pos) -> bool) -> Option<Vec<(Pos, u8)>> {
        let cells =
            self.board.len() * share * (4 + self.load as usize) / (1_700 * (2 + self.crowd));
        let sizes = (cells * 2 / 3).max(2)..=cells * 4 / 3 + 3;
        (0..TRIES).find_map(|_| {
            let mut motif = self.stencil.motif(self.rng)?;
            motif.retain(|&(at, _)| self.board[at] != HOLE);
            let is_good =
                sizes.contains(&motif.len()) && motif.iter().all(|&(at, _)| fits(self, at));
            is_good.then_some(motif)
        })
    }

    /// A motif on cells of its own. It leaves the top row alone, where the tiles come in.
    pub fn take_motif(&mut self, share: usize) -> Option<Vec<(Pos, u8)>> {
        let motif = self.find_motif(share, |sketch, at| at.y > 0 && !sketch.is_taken[at])?;
        motif.iter().for_each(|&(at, _)| self.is_taken[at] = true);
        Some(motif)
    }

    /// The drawing of a motif, which under a heavier load is tougher toward its middle.
    fn hit_points(&self, motif: &[(Pos, u8)]) -> String {
        let (least, most) = (1 + u8::from(self.load >= 8), 1 + self.load as u8 / 4);
        let mut drawing = self.board.map(|&cell| if cell == HOLE { HOLE } else { '.' });
        for &(at, depth) in motif {
            drawing[at] = char::from(b'0' + (least + depth - 1).min(most));
        }
        drawing.to_text(|&cell| cell)
    }

    fn add_holes(&mut self) -> Option<()> {
        let sizes = 4..=self.board.len() / 5;
        self.board = (0..TRIES).find_map(|_| {
            let holes = self.stencil.cut_out(self.rng).filter(|it| sizes.contains(&it.len()))?;
            let mut board = self.board.clone();
            holes.into_iter().for_each(|(at, _)| board[at] = HOLE);
            has_good_shape(&board).then_some(board)
        })?;
        self.is_taken = self.board.map(|&cell| cell == HOLE);
        Some(())
    }

    /// A column, and its mirror image if the board has any symmetry.
    fn columns(&self, x: i32) -> Vec<i32> {
        let across = self.stencil.width - 1 - x;
        let is_alone = self.stencil.symmetry == Symmetry::None || across == x;
        if is_alone { alloc::vec![x] } else { alloc::vec![x, across] }
    }

    /// Takes the top or the bottom cell of a column.
    fn take_end(&mut self, x: i32, is_top: bool) -> Option<Pos> {
        let column = (0..self.stencil.height).map(|y| Pos::new(x, y));
        let mut cells = column.filter(|&at| self.board[at] != HOLE);
        let end = if is_top { cells.next() } else { cells.next_back() }?;
        (!core::mem::replace(&mut self.is_taken[end], true)).then_some(end)
    }

    /// The outer columns feed those further in.
    fn add_portals(&mut self) -> Option<()> {
        let half = self.stencil.width / 2;
        let count = 1 + self.rng.below(half as u32 / 2) as i32;
        for outer in 0..count {
            for (from, to) in
                self.columns(outer).into_iter().zip(self.columns(half - count + outer))
            {
                let portal = Portal::new(self.take_end(from, false)?, self.take_end(to, true)?);
                self.level.portals.push(portal);
            }
        }
        Some(())
    }

    /// Two belts run opposite ways.
    fn add_conveyor(&mut self) -> Option<()> {
        let y = 1 + self.rng.below(self.stencil.height as u32 - 2) as i32;
        let mut rows = self.stencil.images(Pos::new(0, y)).map(|at| at.y).to_vec();
        rows.sort_unstable();
        rows.dedup();
        for (number, y) in rows.into_iter().enumerate() {
            let row = (0..self.stencil.width).map(|x| Pos::new(x, y));
            let cells: Vec<_> = row.filter(|&at| self.board[at] != HOLE).collect();
            let (&left, &right) = (cells.first()?, cells.last()?);
            cells.into_iter().for_each(|at| self.is_taken[at] = true);
            let ends = if number == 0 { [left, right] } else { [right, left] };
            self.level.conveyors.push(Conveyor::new(ends));
        }
        Some(())
    }

    /// Items start near the middle, since a column at the edge is far harder to clear.
    fn add_items(&mut self) -> Option<u32> {
        let (middle, mut count) = ((self.stencil.width - 1) / 2, 0);
        let first = middle - self.rng.below(2) as i32;
        for x in (1..=first).rev().take(1 + self.load as usize / 5) {
            for x in self.columns(x) {
                // A portal may end there.
                let Some(top) = self.take_end(x, true) else { continue };
                (self.board[top], count) = ('*', count + 1);
            }
        }
        (count > 0).then_some(count)
    }

    /// Walls stand along the sides of a motif, and never stop a fall.
    fn add_walls(&mut self) -> Option<()> {
        self.level.edges = (0..TRIES).find_map(|_| {
            let motif = self.stencil.cut_out(self.rng)?;
            let is_inside = |at| motif.iter().any(|&(it, _)| it == at);
            let is_free = |at| self.is_taken.get(at) == Some(&false);
            let pairs = self.board.positions().map(|at| (at, at + Direction::Right));
            let sides =
                pairs.filter(|&(a, b)| is_free(a) && is_free(b) && is_inside(a) != is_inside(b));
            let edges: Vec<_> = sides.map(|(a, b)| Edge::new(a, b)).collect();
            (4..=self.board.len() / 8 + 1).contains(&edges.len()).then_some(edges)
        })?;
        Some(())
    }

    fn add_tiles_to_collect(&mut self, load: u32) {
        let mut colours: Vec<_> = Palette::first(self.level.colours).iter().collect();
        self.rng.shuffle(&mut colours);
        let kinds = if self.level.goals.is_empty() { 2 + self.rng.index(2) } else { 1 };
        let load = if kinds == 1 { 2 * (load - FEATURE_LOAD) } else { load };
        let count = 5 * (2 + load + load * load / 12);
        self.level
            .goals
            .extend(colours[..kinds].iter().map(|&colour| Goal::Collect { colour, count }));
    }
}

/// Whether the board is in one piece that spans the frame, and has room for a line of three through
/// every cell.
fn has_good_shape(board: &Grid<char>) -> bool {
    let is_open = |at| board.get(at).is_some_and(|&cell| cell != HOLE);
    let is_in_line = |at: Pos, way: Direction| {
        let run = |way| core::iter::successors(Some(at), move |&it| Some(it + way));
        let length = |way| run(way).take_while(|&it| is_open(it)).count();
        length(way) + length(way.opposite()) > 3
    };
    let mut cells = board.positions().filter(|&at| is_open(at));
    let mut finder = GroupFinder::default();
    let first = finder.group_by(board, cells.clone().next(), Neighbourhood::Four, |&it| it != HOLE);
    first.len() == cells.clone().count()
        && board.rows().all(|row| row.contains(&TILE))
        && (0..board.width() as i32)
            .all(|x| (0..board.height() as i32).any(|y| is_open(Pos::new(x, y))))
        && cells.all(|at| is_in_line(at, Direction::Right) || is_in_line(at, Direction::Down))
}
