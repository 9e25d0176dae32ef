//! Every strategy, and labelling, against a plainly correct search.

mod common;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use tilefall::grid::{Bounds, Parity};
use tilefall::region::{self, Finder, Labels, Region};
use tilefall::{Colour, Grid, Neighbourhood, Pos};

const NEIGHBOURHOODS: [Neighbourhood; 4] = [
    Neighbourhood::Four,
    Neighbourhood::Eight,
    Neighbourhood::Hex(Parity::Odd),
    Neighbourhood::Hex(Parity::Even),
];

fn reference<T>(
    grid: &Grid<T>,
    seeds: &[Pos],
    neighbourhood: Neighbourhood,
    belongs: impl Fn(&T) -> bool,
) -> BTreeSet<Pos> {
    let (mut found, mut pending) = (BTreeSet::new(), seeds.to_vec());
    while let Some(pos) = pending.pop() {
        if grid.get(pos).is_some_and(&belongs) && found.insert(pos) {
            pending.extend(neighbourhood.around(pos));
        }
    }
    found
}

fn painted<T: Clone>(grid: &Grid<T>, cells: &BTreeSet<Pos>, value: &T) -> Grid<T> {
    let mut grid = grid.clone();
    for &pos in cells {
        if let Some(cell) = grid.get_mut(pos) {
            *cell = value.clone();
        }
    }
    grid
}

/// Sizes around one word in all, and widths around the edges of words.
fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let word_edges = select(vec![15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 193]);
    prop_oneof![
        (0..=10usize, 0..=10usize),
        (word_edges.clone(), 1..=9usize),
        (1..=3usize, word_edges),
        (1..=70usize, 1..=2usize),
        (1..=150usize, 1..=24usize),
    ]
}

/// Values below 4: noise, or solid ground or upright stripes with anything from no noise to much.
fn boards() -> impl Strategy<Value = Grid<u8>> {
    let noise = select(vec![0, 2, 20, 100, 150, 256]);
    (sizes(), noise, any::<bool>()).prop_flat_map(|((width, height), noise, striped)| {
        prop::collection::vec(any::<u16>(), width * height).prop_map(move |draws| {
            let mut draws = draws.into_iter();
            let cell = |pos: Pos| match draws.next().unwrap() {
                draw if draw >> 8 < noise => (draw % 4) as u8,
                _ => u8::from(striped && pos.x % 2 == 1),
            };
            Grid::from_fn(width, height, cell).unwrap()
        })
    })
}

/// A board and seeds, a few of which lie just outside it.
fn seeded_boards() -> impl Strategy<Value = (Grid<u8>, Vec<Pos>)> {
    boards().prop_flat_map(|board| {
        let along = |side: usize| prop_oneof![12 => 0..side.max(1) as i32, 1 => select(vec![-1, side as i32])];
        let seed = (along(board.width()), along(board.height())).prop_map(|(x, y)| Pos::new(x, y));
        (Just(board), prop::collection::vec(seed, 1..5))
    })
}

/// Runs `check` with each strategy's one finder, which so meets grids of every size in turn.
fn for_all_searches(cases: u32, check: impl Fn(&mut [Finder], &Grid<u8>, &[Pos], Neighbourhood)) {
    let finders = region::Strategy::ALL.iter().copied().map(Finder::with_strategy);
    let finders = RefCell::new(finders.collect::<Vec<_>>());
    let result = TestRunner::new(common::seeded(cases)).run(&seeded_boards(), |(board, seeds)| {
        for neighbourhood in NEIGHBOURHOODS {
            check(&mut finders.borrow_mut(), &board, &seeds, neighbourhood);
        }
        Ok(())
    });
    result.unwrap();
}

fn assert_region_is(region: Region<'_>, expected: &BTreeSet<Pos>, board: &Grid<u8>, context: &str) {
    let mut cells: Vec<_> = region.positions().collect();
    cells.sort();
    assert!(cells.iter().eq(expected), "{context}: {cells:?}");
    assert_eq!(
        (region.len(), region.is_empty()),
        (expected.len(), expected.is_empty()),
        "{context}"
    );

    let mut mask = board.map(|_| false);
    region.paint(&mut mask, true);
    assert_eq!(mask.iter().filter(|&&set| set).count(), cells.len(), "{context}");
    assert!(cells.iter().all(|&pos| mask[pos]), "{context}");
    for y in -1..=board.height() as i32 {
        for pos in (-1..=board.width() as i32).map(|x| Pos::new(x, y)) {
            assert_eq!(region.contains(pos), mask.get(pos) == Some(&true), "{context}: {pos}");
        }
    }

    let (xs, ys) = (cells.iter().map(|pos| pos.x), cells.iter().map(|pos| pos.y));
    let corners = xs.clone().min().zip(ys.clone().min()).zip(xs.max().zip(ys.max()));
    let bounds = corners.map(|((left, top), (right, bottom))| {
        Bounds::new(Pos::new(left, top), Pos::new(right, bottom))
    });
    assert_eq!(region.bounds(), bounds, "{context}");
}

fn check_find<T: PartialEq>(cases: u32, convert: fn(&u8) -> T) {
    for_all_searches(cases, |finders, board, seeds, neighbourhood| {
        let expected =
            reference(board, &seeds[..1], neighbourhood, |cell| Some(cell) == board.get(seeds[0]));
        let grid = board.map(convert);
        for finder in finders {
            let context = format!("{} {neighbourhood:?}", finder.strategy());
            assert_region_is(
                finder.find(&grid, seeds[0], neighbourhood),
                &expected,
                board,
                &context,
            );
        }
    });
}

fn check_fill<T: PartialEq + Clone + Debug>(cases: u32, convert: fn(&u8) -> T) {
    for_all_searches(cases, |finders, board, seeds, neighbourhood| {
        let cells =
            reference(board, &seeds[..1], neighbourhood, |cell| Some(cell) == board.get(seeds[0]));
        // The paint is often the old value, or that of a neighbouring region.
        for paint in [0, 1] {
            let expected = painted(board, &cells, &paint).map(convert);
            for finder in finders.iter_mut() {
                let mut grid = board.map(convert);
                let count = finder.flood_fill(&mut grid, seeds[0], neighbourhood, convert(&paint));
                assert_eq!(
                    (count, &grid),
                    (cells.len(), &expected),
                    "{finder:?} {neighbourhood:?}"
                );
            }
        }
    });
}

fn check_labels<T: PartialEq>(cases: u32, convert: fn(&u8) -> T) {
    let labels = RefCell::new(Labels::new());
    for_all_searches(cases, |_, board, _, neighbourhood| {
        let (grid, mut labels) = (board.map(convert), labels.borrow_mut());
        for background in [None, Some(0), Some(1)] {
            let (mut expected, mut regions) = (board.map(|_| 0), Vec::new());
            for (first, &value) in board.enumerate() {
                if expected[first] == 0 && Some(value) != background {
                    let cells = reference(board, &[first], neighbourhood, |&cell| cell == value);
                    regions.push((first, cells.len()));
                    cells.into_iter().for_each(|pos| expected[pos] = regions.len() as u32);
                }
            }
            match background.as_ref().map(convert) {
                Some(skipped) => labels.label_except(&grid, neighbourhood, |cell| *cell == skipped),
                None => labels.label(&grid, neighbourhood),
            }
            assert_eq!(labels.as_grid(), &expected, "{neighbourhood:?}");
            assert_eq!(labels.count(), regions.len());
            let mut listed = Vec::new();
            labels.regions(&mut listed);
            assert!(listed.iter().map(|region| (region.first(), region.len())).eq(regions));
            assert!(
                expected
                    .enumerate()
                    .all(|(pos, &label)| labels.get(pos) == (label > 0).then_some(label))
            );
        }
    });
}

fn colour(value: &u8) -> Option<Colour> {
    Colour::new(value.wrapping_sub(1))
}

/// Values that differ only in their last bytes.
fn wide(value: &u8) -> [u64; 3] {
    [7, 7, u64::from(*value) << 56]
}

#[test]
fn find_equals_the_reference() {
    check_find(300, u8::clone);
    check_find(40, colour);
    check_find(40, wide);
}

#[test]
fn fill_equals_the_reference() {
    check_fill(400, u8::clone);
    check_fill(40, colour);
    check_fill(40, wide);
    check_fill(20, u8::to_string);
}

#[test]
fn labels_equal_the_reference() {
    check_labels(300, u8::clone);
    check_labels(40, colour);
    check_labels(40, wide);
}

#[test]
fn find_by_equals_the_reference_from_many_seeds() {
    for_all_searches(300, |finders, board, seeds, neighbourhood| {
        let is_even = |cell: &u8| cell & 1 == 0;
        let expected = reference(board, seeds, neighbourhood, is_even);
        for finder in finders {
            let context = format!("{} {neighbourhood:?}", finder.strategy());
            let region = finder.find_by(board, seeds.iter().copied(), neighbourhood, is_even);
            assert_region_is(region, &expected, board, &context);
        }
    });
}

#[test]
fn painting_a_grid_of_another_size_keeps_positions() {
    for_all_searches(40, |finders, board, seeds, neighbourhood| {
        let region = finders[0].find(board, seeds[0], neighbourhood);
        let (width, height) = (board.width(), board.height());
        for (width, height) in [
            (0, 0),
            (width, height / 2),
            (width, height + 1),
            (width / 2, height),
            (width + 1, height),
        ] {
            let mut other = Grid::filled(width, height, 'a').unwrap();
            let expected = painted(&other, &region.positions().collect(), &'b');
            region.paint(&mut other, 'b');
            assert_eq!(other, expected);
        }
    });
}
