//! Chains of passes over a grid in which every tile has a number of its own.
#![no_main]

use std::cell::Cell as Counter;

use tilefall::event::Sink;
use tilefall::game::laws;
use tilefall::pass::{self, Role, Side};
use tilefall::{Direction, Event, Grid, Pos};
use tilefall_fuzz::Choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Empty,
    Fixed,
    Hole,
    Tile(u32),
}

#[derive(Clone, Copy, Debug)]
enum Pass {
    Gravity,
    Slides,
    Compaction(Side),
    Refill,
    RefillFromSources,
}

struct Run<'a> {
    pass: Pass,
    pull: Direction,
    sources: &'a Grid<bool>,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use {Cell::*, Pass::*};
    let choices = &mut Choices::new(bytes);
    let (width, height) = (choices.within(0..=12), choices.within(0..=12));
    let mut grid = choices.grid(width, height, &[Empty, Tile(0), Fixed, Hole]);
    let tiles = grid.iter_mut().filter(|cell| matches!(cell, Tile(_)));
    tiles.zip(0..).for_each(|(cell, number)| *cell = Tile(number));
    let sources = &choices.grid(width, height, &[false, true]);
    for _ in 0..choices.within(1..=4) {
        let compaction = Compaction(choices.pick(&[Side::Left, Side::Right]));
        let pass = choices.pick(&[Slides, Gravity, compaction, Refill, RefillFromSources]);
        grid = Run { pass, pull: choices.pick(&Direction::ALL), sources }.check(&grid);
    }
});

fn role(_: Pos, cell: &Cell) -> Role {
    match cell {
        Cell::Empty => Role::Empty,
        Cell::Fixed => Role::Fixed,
        Cell::Hole => Role::Hole,
        Cell::Tile(_) => Role::Loose,
    }
}

fn numbers(grid: &Grid<Cell>) -> Vec<u32> {
    let number = |cell: &Cell| if let Cell::Tile(number) = *cell { Some(number) } else { None };
    let mut numbers: Vec<u32> = grid.iter().filter_map(number).collect();
    numbers.sort_unstable();
    numbers
}

/// The cells from `at` to the edge.
fn ray(grid: &Grid<Cell>, at: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(at), move |&at| Some(at + direction))
        .take_while(|&at| grid.contains(at))
}

/// Moves tiles a cell at a time, so that none can overtake another.
fn fall_plainly(mut grid: Grid<Cell>, pull: Direction) -> Grid<Cell> {
    let mut is_moving = true;
    while std::mem::take(&mut is_moving) {
        for at in grid.positions() {
            if let Cell::Tile(_) = grid[at] {
                let next = ray(&grid, at + pull, pull).find(|&to| grid[to] != Cell::Hole);
                if let Some(to) = next.filter(|&to| grid[to] == Cell::Empty) {
                    is_moving |= grid.swap(at, to);
                }
            }
        }
    }
    grid
}

/// Swaps a column of tiles with the next one toward `side`, for as long as that one is empty.
fn compact_plainly(grid: &Grid<Cell>, side: Side) -> Vec<Vec<Cell>> {
    let mut columns = columns(grid);
    let is_all = |column: &[Cell], kind| column.iter().all(|&cell| cell == kind);
    let mut order: Vec<_> =
        (0..grid.width()).filter(|&x| !is_all(&columns[x], Cell::Hole)).collect();
    if side == Side::Right {
        order.reverse();
    }
    for pair in (0..order.len()).flat_map(|_| order.windows(2)) {
        let can_move =
            columns[pair[1]].iter().all(|cell| !matches!(cell, Cell::Fixed | Cell::Hole));
        if can_move && is_all(&columns[pair[0]], Cell::Empty) {
            columns.swap(pair[0], pair[1]);
        }
    }
    columns
}

fn columns(grid: &Grid<Cell>) -> Vec<Vec<Cell>> {
    grid.columns().map(|column| column.copied().collect()).collect()
}

impl Run<'_> {
    /// New tiles are numbered on from those on the grid.
    fn apply(&self, grid: &mut Grid<Cell>, events: &mut impl Sink<Event<Cell>>) -> usize {
        let (pull, is_source) = (self.pull, |at| self.sources[at]);
        let next = Counter::new(numbers(grid).len() as u32);
        let new_tile = || Cell::Tile(next.replace(next.get() + 1));
        match self.pass {
            Pass::Gravity => pass::gravity(grid, pull, role, events),
            Pass::Slides => pass::gravity_with_slides(grid, pull, role, is_source, events),
            Pass::Compaction(side) => pass::compact_columns(grid, side, role, events),
            Pass::Refill => pass::refill(grid, pull, role, |_| new_tile(), events),
            Pass::RefillFromSources => {
                pass::refill_from(grid, pull, role, is_source, |_, _| Some(new_tile()), events)
            }
        }
    }

    fn check(&self, before: &Grid<Cell>) -> Grid<Cell> {
        let after = laws::check_pass(before, role, |grid, events| {
            let mut unheard = grid.clone();
            let count = self.apply(grid, events);
            assert_eq!((self.apply(&mut unheard, &mut ()), &unheard), (count, &*grid));
            let travels = |event: &&_| matches!(event, Event::Move { .. } | Event::Spawn { .. });
            assert_eq!(events.iter().filter(travels).count(), count);
        })
        .unwrap();
        let (old, new) = (numbers(before), numbers(&after));
        assert!(new.starts_with(&old) && new.iter().copied().eq(0..new.len() as u32));

        match self.pass {
            Pass::Gravity => assert_eq!(after, fall_plainly(before.clone(), self.pull)),
            Pass::Slides => assert_eq!(after, fall_plainly(after.clone(), self.pull)),
            Pass::Compaction(side) => assert_eq!(columns(&after), compact_plainly(before, side)),
            Pass::Refill => {
                self.check_filled(before, &after, |at| !before.contains(at - self.pull))
            }
            Pass::RefillFromSources => self.check_filled(before, &after, |at| self.sources[at]),
        }
        after
    }

    /// Just the empty cells with a clear way to a source have changed.
    fn check_filled(
        &self,
        before: &Grid<Cell>,
        after: &Grid<Cell>,
        is_source: impl Fn(Pos) -> bool,
    ) {
        for (at, &cell) in before.enumerate() {
            let is_fed = ray(before, at, self.pull.opposite())
                .take_while(|&at| matches!(before[at], Cell::Empty | Cell::Hole))
                .any(&is_source);
            assert_eq!(after[at] != cell, is_fed && cell == Cell::Empty, "at {at}");
        }
    }
}
