//! Each pass, on boards that give it work.

use std::hint::black_box;

use tilefall::pass::{self, Role, Side};
use tilefall::{Direction, Grid, Pos, Rng};

use super::laps::{Lap, time};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const TILE: u8 = 2;

#[inline]
fn role(_: Pos, &cell: &u8) -> Role {
    match cell {
        EMPTY => Role::Empty,
        WALL => Role::Fixed,
        _ => Role::Loose,
    }
}

/// Here tiles zigzag down a good part of the board, so it is measured at more sizes.
pub const ZIGZAG: &str = "slides-among-walls";

pub struct Pass {
    pub name: &'static str,
    /// Draws a cell of a board with the given side.
    cell: fn(Pos, i32, &mut Rng) -> u8,
    /// Gives the number of tiles that it moved or added.
    pub run: fn(&mut Grid<u8>) -> usize,
    adds_tiles: bool,
}

fn gaps(_: Pos, _: i32, rng: &mut Rng) -> u8 {
    if rng.below(4) == 0 { EMPTY } else { TILE }
}

fn gaps_and_walls(at: Pos, side: i32, rng: &mut Rng) -> u8 {
    if rng.below(8) == 0 { WALL } else { gaps(at, side, rng) }
}

fn empty_top(at: Pos, side: i32, _: &mut Rng) -> u8 {
    if at.y <= side / 4 { EMPTY } else { TILE }
}

fn empty_columns(at: Pos, _: i32, _: &mut Rng) -> u8 {
    if at.x % 4 == 1 { EMPTY } else { TILE }
}

fn slide(grid: &mut Grid<u8>) -> usize {
    pass::gravity_with_slides(grid, Direction::Down, role, |at| at.y == 0, &mut ())
}

pub const PASSES: [Pass; 7] = [
    Pass {
        name: "gravity-down",
        cell: gaps,
        run: |grid| pass::gravity(grid, Direction::Down, role, &mut ()),
        adds_tiles: false,
    },
    Pass {
        name: "gravity-left",
        cell: gaps,
        run: |grid| pass::gravity(grid, Direction::Left, role, &mut ()),
        adds_tiles: false,
    },
    Pass { name: ZIGZAG, cell: gaps_and_walls, run: slide, adds_tiles: false },
    Pass { name: "slides-in-the-open", cell: gaps, run: slide, adds_tiles: false },
    Pass {
        name: "refill",
        cell: empty_top,
        run: |grid| pass::refill(grid, Direction::Down, role, |_| TILE, &mut ()),
        adds_tiles: true,
    },
    Pass {
        name: "refill-from",
        cell: empty_top,
        run: |grid| {
            let is_source = |at: Pos| at.y == 0;
            pass::refill_from(grid, Direction::Down, role, is_source, |_, _| Some(TILE), &mut ())
        },
        adds_tiles: true,
    },
    Pass {
        name: "compact-columns",
        cell: empty_columns,
        run: |grid| pass::compact_columns(grid, Side::Left, role, &mut ()),
        adds_tiles: false,
    },
];

impl Pass {
    pub fn boards(&self, side: usize, count: usize) -> Vec<Grid<u8>> {
        let mut rng = Rng::new(1);
        let mut cell = |at| (self.cell)(at, side as i32, &mut rng);
        (0..count).map(|_| Grid::from_fn(side, side, &mut cell).unwrap()).collect()
    }

    /// Runs the pass on fresh copies of the boards, having checked that it does work, accounts for
    /// every tile and leaves nothing to do.
    pub fn lap(&self, side: usize, count: usize) -> Lap<'static> {
        let (fresh, run, name) = (self.boards(side, count), self.run, self.name);
        let tiles = |grid: &Grid<u8>| grid.iter().filter(|&&cell| cell == TILE).count();
        let (mut boards, mut work) = (fresh.clone(), 0);
        for board in &mut boards {
            let (before, done) = (tiles(board), run(board));
            let added = if self.adds_tiles { done } else { 0 };
            assert_eq!(tiles(board), before + added, "{name} loses or invents tiles");
            assert_eq!(run(board), 0, "{name} leaves work undone");
            work += done;
        }
        assert!(work > 0, "{name} has nothing to do");
        Box::new(move |_| {
            boards.clone_from(&fresh);
            time(|| boards.iter_mut().for_each(|board| _ = black_box(run(board))))
        })
    }
}
