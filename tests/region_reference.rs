//! Every strategy, and labelling, against a plainly correct search.

mod common;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use tilefall::grid::{Bounds, GridMut, GridRef, Parity};
use tilefall::region::{self, Finder, LabelError, Labeller, Labels, Region};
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
        (8..=40usize, 8..=40usize),
    ]
}

/// Values below 4 or 2: noise, or solid ground or upright stripes with anything from no noise to
/// much. The noise may come in grains of several cells.
fn boards() -> impl Strategy<Value = Grid<u8>> {
    let noise = select(vec![0, 2, 20, 100, 150, 256]);
    let (values, grain) = (select(vec![2, 4]), select(vec![1, 1, 1, 2, 3, 5]));
    let plans = (sizes(), noise, any::<bool>(), values, grain);
    plans.prop_flat_map(|((width, height), noise, striped, values, grain)| {
        prop::collection::vec(any::<u16>(), width * height).prop_map(move |draws| {
            let draws = Grid::from_vec(width, height, draws).unwrap();
            let cell = |pos: Pos| match draws[Pos::new(pos.x / grain, pos.y / grain)] {
                draw if draw >> 8 < noise => (draw % values) as u8,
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
    check_fill(40, |&value| u32::from(value) << 24);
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

#[test]
fn label_by_joins_whatever_belongs() {
    let labels = RefCell::new(Labels::new());
    for_all_searches(400, |_, board, _, neighbourhood| {
        for belongs in [|cell: &u8| cell & 1 == 0, |cell: &u8| *cell > 0] {
            let (mut expected, mut count) = (board.map(|_| 0), 0);
            for first in board.positions() {
                if expected[first] == 0 && belongs(&board[first]) {
                    count += 1;
                    let cells = reference(board, &[first], neighbourhood, belongs);
                    cells.into_iter().for_each(|pos| expected[pos] = count);
                }
            }
            let mut labels = labels.borrow_mut();
            labels.label_by(board, neighbourhood, belongs);
            assert_eq!((labels.as_grid(), labels.count()), (&expected, count as usize));
        }
    });
}

#[test]
fn labels_of_16_bits_equal_those_of_32() {
    for_all_searches(150, |_, board, _, neighbourhood| {
        let (mut labeller, mut labels) = (Labeller::new(), Labels::new());
        let mut narrow = vec![9_u16; board.len()];
        let assert_alike = |count, narrow: &[u16], labels: &Labels| {
            assert_eq!(count, Ok(labels.count()));
            assert!(narrow.iter().map(|&it| u32::from(it)).eq(labels.as_grid().iter().copied()));
        };
        labels.label_by(board, neighbourhood, |&cell| cell != 0);
        let count = labeller.label_by(board, neighbourhood, |&cell| cell != 0, &mut narrow);
        assert_alike(count, &narrow, &labels);
        labels.label(board, neighbourhood);
        assert_alike(labeller.label(board, neighbourhood, &mut narrow), &narrow, &labels);
    });
}

#[test]
fn more_regions_than_16_bits_can_number_are_refused_and_nothing_is_written() {
    let (mut labeller, four) = (Labeller::new(), Neighbourhood::Four);
    let mut dots = Grid::from_fn(512, 256, |at| (at.x + at.y) % 2 == 0).unwrap();
    let mut out = vec![9_u16; dots.len()];
    let too_many = |regions| Err(LabelError::TooManyRegions(regions));
    assert_eq!(labeller.label_by(&dots, four, |&dot| dot, &mut out), too_many(65_536));
    assert_eq!(labeller.label(&dots, four, &mut out), too_many(131_072));
    assert!(out.iter().all(|&label| label == 9));
    dots[Pos::new(0, 0)] = false;
    assert_eq!(labeller.label_by(&dots, four, |&dot| dot, &mut out), Ok(65_535));
    assert_eq!(out.last(), Some(&u16::MAX));
}

#[test]
fn fill_by_paints_what_find_by_finds_even_with_paint_that_belongs() {
    for_all_searches(100, |finders, board, seeds, neighbourhood| {
        let is_even = |cell: &u8| cell & 1 == 0;
        let cells = reference(board, &seeds[..1], neighbourhood, is_even);
        for (finder, paint) in finders.iter_mut().zip([8, 9].repeat(9).split_off(cells.len() % 2)) {
            let mut grid = board.clone();
            let count = finder.fill_by(&mut grid, seeds[0], neighbourhood, is_even, paint);
            assert_eq!((count, grid), (cells.len(), painted(board, &cells, &paint)), "{finder:?}");
        }
    });
}

/// The board's rows with `gap` cells after each but the last. They are 0, as most of a board is,
/// so that a search which strays there goes on.
fn with_gaps(board: &Grid<u8>, gap: usize) -> Vec<u8> {
    board.rows().collect::<Vec<_>>().join(&[0; 80][..gap])
}

#[test]
fn a_stride_changes_nothing_and_its_gaps_are_never_written() {
    for_all_searches(200, |finders, board, seeds, neighbourhood| {
        let (width, height, seed) = (board.width(), board.height(), seeds[0]);
        let gap = [1, 2, 7, 70][seeds.len() - 1];
        let cells = with_gaps(board, gap);
        let borrowed = GridRef::new(&cells, width, height, width + gap).unwrap();

        let expected = reference(board, &[seed], neighbourhood, |it| Some(it) == board.get(seed));
        for finder in finders {
            let context = format!("{} {neighbourhood:?}", finder.strategy());
            assert_region_is(
                finder.find(&borrowed, seed, neighbourhood),
                &expected,
                board,
                &context,
            );
            for paint in [0, 9] {
                let mut cells = cells.clone();
                let mut grid = GridMut::new(&mut cells, width, height, width + gap).unwrap();
                assert_eq!(
                    finder.flood_fill(&mut grid, seed, neighbourhood, paint),
                    expected.len()
                );
                assert_eq!(cells, with_gaps(&painted(board, &expected, &paint), gap), "{context}");
            }
        }

        let (mut whole, mut strided) = (Labels::new(), Labels::new());
        whole.label(board, neighbourhood);
        strided.label(&borrowed, neighbourhood);
        assert_eq!(whole.as_grid(), strided.as_grid());
        whole.label_except(board, neighbourhood, |&cell| cell == 1);
        strided.label_except(&borrowed, neighbourhood, |&cell| cell == 1);
        assert_eq!(whole.as_grid(), strided.as_grid());
        whole.label_by(board, neighbourhood, |&cell| cell != 1);
        strided.label_by(&borrowed, neighbourhood, |&cell| cell != 1);
        assert_eq!(whole.as_grid(), strided.as_grid());
    });
}

#[test]
fn stats_are_those_of_each_label_s_cells() {
    for_all_searches(60, |_, board, _, neighbourhood| {
        let (mut labels, mut stats) = (Labels::new(), Vec::new());
        labels.label_except(board, neighbourhood, |&cell| cell == 1);
        labels.regions(&mut stats);
        let mut regions = vec![Vec::new(); labels.count() + 1];
        labels.as_grid().enumerate().for_each(|(pos, &label)| regions[label as usize].push(pos));
        assert_eq!(stats.len(), labels.count());
        for (stats, cells) in stats.iter().zip(&regions[1..]) {
            let bounds =
                cells.iter().fold(Bounds::new(cells[0], cells[0]), |b, &at| b.including(at));
            let mean = |of: fn(&Pos) -> i32| {
                f64::from(cells.iter().map(of).sum::<i32>()) / cells.len() as f64
            };
            assert_eq!(
                (stats.first(), stats.len(), stats.bounds()),
                (cells[0], cells.len(), bounds)
            );
            assert_eq!(stats.centre(), [mean(|at| at.x), mean(|at| at.y)]);
        }
    });
}

fn sorted(cells: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let mut cells: Vec<_> = cells.collect();
    cells.sort();
    cells
}

#[test]
fn the_outline_and_the_neighbours_are_the_two_sides_of_the_border() {
    for_all_searches(60, |finders, board, seeds, neighbourhood| {
        let region = finders[0].find_by(board, seeds.to_vec(), neighbourhood, |&cell| cell == 0);
        let inside: BTreeSet<_> = region.positions().collect();
        for touching in NEIGHBOURHOODS {
            let border = |is_inside: bool| {
                let faces_across =
                    |&at: &Pos| touching.around(at).any(|to| inside.contains(&to) != is_inside);
                let side = board.positions().filter(|at| inside.contains(at) == is_inside);
                side.filter(faces_across).collect::<Vec<_>>()
            };
            assert_eq!(sorted(region.outline(touching)), border(true));
            assert_eq!(sorted(region.neighbours(touching)), border(false));
        }
    });
}

#[test]
fn a_rule_on_pairs_gives_the_cells_and_distances_of_a_search_by_rings() {
    for_all_searches(60, |finders, board, seeds, neighbourhood| {
        let is_gentle_descent = |from: &u8, to: &u8| from.wrapping_sub(*to) <= 1;
        let mut expected = BTreeMap::new();
        let mut ring: BTreeSet<_> =
            seeds.iter().copied().filter(|&at| board.contains(at)).collect();
        for steps in (0..).take(board.len()) {
            expected.extend(ring.iter().map(|&at| (at, steps)));
            let steps_from = |&at: &Pos| {
                let around = board.neighbours(at, neighbourhood);
                around.filter(move |&to| is_gentle_descent(&board[at], &board[to]))
            };
            ring =
                ring.iter().flat_map(steps_from).filter(|to| !expected.contains_key(to)).collect();
        }
        let cells = expected.keys().copied().collect();

        let (finder, mut found) = (&mut finders[0], vec![(Pos::new(-5, -5), 9)]);
        let region = finder.find_joined(board, seeds.to_vec(), neighbourhood, is_gentle_descent);
        assert_region_is(region, &cells, board, "find_joined");
        let strided = with_gaps(board, 3);
        let strided = GridRef::new(&strided, board.width(), board.height(), board.width() + 3);
        let region = finder.distances(
            &strided.unwrap(),
            seeds.to_vec(),
            neighbourhood,
            is_gentle_descent,
            &mut found,
        );
        assert_region_is(region, &cells, board, "distances");
        assert!(found.is_sorted_by_key(|&(_, steps)| steps));
        found.sort();
        assert!(found.into_iter().eq(expected));
    });
}

/// Wide open ground, from which the default hands over to the scanline search, and then noise, in
/// which it hands over again.
#[test]
fn a_region_that_turns_ragged_is_found_whole() {
    let mut rng = tilefall::Rng::new(1);
    for neighbourhood in NEIGHBOURHOODS.repeat(4) {
        let is_open = |at: Pos| at.y < 30 || rng.below(100) < 66;
        let board = Grid::from_fn(203, 131, is_open).unwrap();
        let expected = reference(&board, &[Pos::new(90, 3)], neighbourhood, |&open| open);
        let mut finder = Finder::new();
        let found = finder.find(&board, Pos::new(90, 3), neighbourhood);
        assert_eq!(found.positions().collect::<BTreeSet<_>>(), expected);
        let [mut reused, mut once] = [board.clone(), board.clone()];
        finder.flood_fill(&mut reused, Pos::new(90, 3), neighbourhood, false);
        region::flood_fill(&mut once, Pos::new(90, 3), neighbourhood, false);
        assert!(reused == painted(&board, &expected, &false) && once == reused);
    }
}

/// The bitwise search works in panels of 64×64 cells, and each border and corner has code of its own.
#[test]
fn a_region_is_followed_across_the_borders_and_corners_of_panels() {
    let mut rng = tilefall::Rng::new(2);
    let diagonals = |at: Pos| at.x == at.y || at.x + at.y == 127;
    let zigzags = |at: Pos| at.y % 2 == 0 && at.x % 64 == 0 || at.y % 2 == 1 && at.x % 64 == 63;
    let mut boards = vec![
        Grid::from_fn(130, 129, diagonals).unwrap(),
        Grid::from_fn(130, 129, zigzags).unwrap(),
        Grid::from_fn(130, 129, |at| zigzags(Pos::new(at.x, at.y + 1))).unwrap(),
    ];
    for (width, height, percent) in [(65, 65, 45), (64, 130, 55), (129, 128, 62), (140, 70, 90)] {
        boards.push(Grid::from_fn(width, height, |_| rng.below(100) < percent).unwrap());
    }
    for (board, neighbourhood) in boards.iter().flat_map(|it| NEIGHBOURHOODS.map(|nb| (it, nb))) {
        for seed in [[63, 63], [63, 64], [64, 63], [64, 64]].map(Pos::from) {
            let Some(&value) = board.get(seed) else { continue };
            let expected = reference(board, &[seed], neighbourhood, |&cell| cell == value);
            let filled = painted(board, &expected, &!value);
            for &strategy in region::Strategy::ALL {
                let (mut finder, mut grid) = (Finder::with_strategy(strategy), board.clone());
                assert_eq!(finder.find(board, seed, neighbourhood).len(), expected.len());
                finder.flood_fill(&mut grid, seed, neighbourhood, !value);
                assert!(grid == filled, "{strategy} {neighbourhood:?} from {seed}");
            }
        }
    }
}
