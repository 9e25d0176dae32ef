//! Runs, matches and allowed swaps, against slow references.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tilefall::match3::{Axis, Level, Match3, Matcher, Move, Rules, Setup, Shape, runs};
use tilefall::{Colour, Game, Grid, Pos};

use crate::common::{rows, seeded};

type Board = Grid<Option<Colour>>;

fn spans(grid: &Board) -> Vec<(Pos, Axis, usize)> {
    runs(grid, |&cell| cell).map(|run| (run.start(), run.axis(), run.len())).collect()
}

#[test]
fn a_gap_parts_two_runs() {
    let expected = [0, 4].map(|x| (Pos::new(x, 0), Axis::Horizontal, 3));
    assert_eq!(spans(&"2220222".parse().unwrap()), expected);
}

#[test]
fn the_last_row_is_scanned_and_rows_do_not_wrap() {
    let found = |drawing| spans(&rows(drawing).parse().unwrap());
    assert_eq!(found("012/120/333"), [(Pos::new(0, 2), Axis::Horizontal, 3)]);
    assert_eq!(found("100/021"), []);
}

fn slow_runs(grid: &Board) -> Vec<(Axis, Vec<Pos>)> {
    let mut found = Vec::new();
    for (axis, dx, dy) in [(Axis::Horizontal, 1, 0), (Axis::Vertical, 0, 1)] {
        for (start, cell) in grid.enumerate().filter(|(_, cell)| cell.is_some()) {
            let line = (0..).map(|step| start.offset(dx * step, dy * step));
            let line: Vec<_> = line.take_while(|&at| grid.get(at) == Some(cell)).collect();
            if line.len() >= 3 && grid.get(start.offset(-dx, -dy)) != Some(cell) {
                found.push((axis, line));
            }
        }
    }
    found
}

/// Every run and square, merged with each that it overlaps.
pub fn slow_matches(grid: &Board, squares: bool) -> Vec<Vec<Pos>> {
    let mut parts: Vec<_> = slow_runs(grid).into_iter().map(|run| run.1).collect();
    for (at, cell) in grid.enumerate().filter(|(_, cell)| squares && cell.is_some()) {
        let square = [at, at.offset(1, 0), at.offset(0, 1), at.offset(1, 1)];
        if square.iter().all(|&at| grid.get(at) == Some(cell)) {
            parts.push(square.into());
        }
    }
    let mut merged: Vec<BTreeSet<Pos>> = Vec::new();
    for part in parts.into_iter().map(BTreeSet::from_iter) {
        let (apart, touching): (Vec<_>, _) = merged.into_iter().partition(|m| m.is_disjoint(&part));
        merged = apart;
        merged.push(touching.into_iter().flatten().chain(part).collect());
    }
    merged.sort();
    merged.into_iter().map(Vec::from_iter).collect()
}

fn slow_shape(grid: &Board, cells: &[Pos]) -> (Shape, Option<Axis>) {
    let mut runs = slow_runs(grid);
    runs.retain(|(_, run)| cells.contains(&run[0]));
    runs.sort_by_key(|(_, run)| (std::cmp::Reverse(run.len()), run[0]));
    let middles_at_crossing = |at: &Pos| {
        let through = Vec::from_iter(runs.iter().map(|run| &run.1).filter(|run| run.contains(at)));
        let middles = through.iter().filter(|run| run[1..run.len() - 1].contains(at));
        (through.len() == 2).then(|| middles.count())
    };
    let longest = runs.first().map_or(0, |run| run.1.len());
    let shape = match (longest, cells.iter().filter_map(middles_at_crossing).max()) {
        (5.., _) => Shape::Five,
        (_, Some(middles)) => [Shape::L, Shape::T, Shape::Cross][middles],
        (4, _) => Shape::Four,
        (3, _) if cells.len() == 3 => Shape::Three,
        _ => Shape::Square,
    };
    (shape, runs.first().map(|run| run.0))
}

fn boards() -> impl Strategy<Value = Board> {
    (0..9_usize, 0..9_usize, 1..4_u8).prop_flat_map(|(width, height, colours)| {
        let cell = prop::option::weighted(0.85, (0..colours).prop_map(|n| Colour::new(n).unwrap()));
        prop::collection::vec(cell, width * height)
            .prop_map(move |cells| Grid::from_vec(width, height, cells).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn runs_equal_the_reference(grid in boards()) {
        let found = runs(&grid, |&cell| cell).map(|run| (run.axis(), run.positions().collect()));
        prop_assert_eq!(Vec::from_iter(found), slow_runs(&grid));
    }

    #[test]
    fn a_reused_matcher_equals_the_reference(grids in [boards(), boards()], squares: bool) {
        let mut matcher = Matcher::new().with_squares(squares);
        for grid in [&grids[0], &grids[1], &grids[1]] {
            let found: Vec<_> = matcher.find(grid, |&cell| cell).collect();
            let cells = Vec::from_iter(found.iter().map(|found| found.positions()));
            prop_assert_eq!(cells, slow_matches(grid, squares));
            for found in found {
                prop_assert_eq!((found.shape(), found.axis()), slow_shape(grid, found.positions()));
                prop_assert!(found.positions().contains(&found.centre()));
            }
        }
    }

    #[test]
    fn a_swap_is_listed_just_when_it_makes_a_match(seed: u64, colours in 3..7_u8, squares: bool) {
        let level = Level::random(6, 5, colours).rules(Rules::default().squares(squares));
        let game = Match3::new(Setup::from(level).seed(seed)).unwrap();
        let grid = game.cells().map(|tile| tile.unwrap().colour());
        let (mut listed, mut expected) = (Vec::new(), Vec::new());
        for from in grid.positions() {
            for to in [from.offset(1, 0), from.offset(0, 1)].into_iter().filter(|&to| grid.contains(to)) {
                let mut swapped = grid.clone();
                swapped.swap(from, to);
                if !slow_matches(&swapped, squares).is_empty() {
                    expected.push(Move::Swap { from, to });
                }
            }
        }
        game.legal_moves(&mut listed);
        prop_assert_eq!(listed, expected);
    }
}
