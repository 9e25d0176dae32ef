//! Regions at the edges: of the grid, of its size, of the stack, and of well-behaved cell types.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tilefall::Neighbourhood::{Eight, Four, Hex};
use tilefall::grid::{Bounds, GridRef, Parity, SizeError};
use tilefall::region::{self, Finder, Labels, Region, Strategy};
use tilefall::{Grid, Neighbourhood, Pos};

const NEIGHBOURHOODS: [Neighbourhood; 4] = [Four, Eight, Hex(Parity::Odd), Hex(Parity::Even)];
const ORIGIN: Pos = Pos::new(0, 0);

fn finders() -> impl Iterator<Item = Finder> {
    Strategy::ALL.iter().copied().map(Finder::with_strategy)
}

fn searches() -> impl Iterator<Item = (Finder, Neighbourhood)> {
    finders().flat_map(|finder| NEIGHBOURHOODS.map(|neighbourhood| (finder.clone(), neighbourhood)))
}

/// One corridor of 1s that winds through every other row.
fn serpentine(side: usize) -> Grid<u8> {
    let gap = |y| if y % 4 == 1 { side as i32 - 1 } else { 0 };
    Grid::from_fn(side, side, |pos| u8::from(pos.y % 2 == 0 || pos.x == gap(pos.y))).unwrap()
}

/// Scatters values below `values` without a pattern that the strategies could profit from.
fn noise(width: usize, height: usize, values: u32) -> Grid<u8> {
    let mut state = 1u32;
    let cell = |_| {
        state = state.wrapping_mul(747_796_405).wrapping_add(1);
        ((state >> 20) % values) as u8
    };
    Grid::from_fn(width, height, cell).unwrap()
}

fn listed(labels: &Labels) -> Vec<region::Stats> {
    let mut regions = Vec::new();
    labels.regions(&mut regions);
    regions
}

#[test]
fn the_end_of_a_row_does_not_touch_the_start_of_the_next() {
    let grid = Grid::try_from([[0, 1, 2], [2, 3, 4]]).unwrap();
    for (mut finder, neighbourhood) in searches() {
        let region = finder.find(&grid, Pos::new(2, 0), neighbourhood);
        assert_eq!(region.positions().collect::<Vec<_>>(), [Pos::new(2, 0)]);
        assert_eq!(region::label(&grid, neighbourhood).count(), 6);
    }
}

#[test]
fn empty_grids_and_seeds_outside_give_the_empty_region() {
    let far = [i32::MIN, -1, 9, i32::MAX].map(|at| [Pos::new(at, 0), Pos::new(0, at)]);
    for (width, height) in [(0, 0), (0, 1 << 28), (1 << 28, 0), (9, 9)] {
        let mut grid = Grid::filled(width, height, 0).unwrap();
        for (mut finder, neighbourhood) in searches() {
            for &seed in far.as_flattened() {
                assert!(finder.find(&grid, seed, neighbourhood).is_empty());
                assert!(finder.find_by(&grid, [seed], neighbourhood, |_| true).is_empty());
                assert_eq!(finder.flood_fill(&mut grid, seed, neighbourhood, 1), 0);
            }
        }
        let labels = region::label(&grid, Eight);
        assert_eq!(listed(&labels).len(), usize::from(!grid.is_empty()));
        assert_eq!(labels.as_grid(), &grid.map(|_| 1));
    }
    let nothing = Region::default();
    assert_eq!((nothing.len(), nothing.bounds(), nothing.contains(ORIGIN)), (0, None, false));
}

#[test]
fn a_side_may_be_longer_than_16_bits_can_count() {
    const LONG: usize = 70_000;
    for (width, height) in [(LONG, 1), (1, LONG), (LONG, 2), (2, LONG)] {
        let grid = Grid::filled(width, height, 0u8).unwrap();
        let last = grid.pos_of(grid.len() - 1).unwrap();
        for (mut finder, neighbourhood) in searches() {
            let region = finder.find(&grid, last, neighbourhood);
            assert_eq!((region.len(), region.bounds().unwrap().max()), (grid.len(), last));
            assert_eq!(finder.flood_fill(&mut grid.clone(), ORIGIN, neighbourhood, 1), grid.len());
        }
        for neighbourhood in NEIGHBOURHOODS {
            assert_eq!(region::label(&grid, neighbourhood).count(), 1);
        }
    }
}

#[test]
fn the_far_end_of_the_longest_grid_is_reached() {
    const LONGEST: usize = tilefall::limits::MAX_GRID_CELLS;
    for (width, height) in [(LONGEST, 1), (1, LONGEST)] {
        let mut grid = Grid::from_vec(width, height, vec![0u8; LONGEST]).unwrap();
        let last = grid.pos_of(LONGEST - 1).unwrap();
        for (mut finder, neighbourhood) in searches() {
            grid.as_mut_slice()[LONGEST - 100..].fill(1);
            let region = finder.find(&grid, last, neighbourhood);
            assert_eq!((region.len(), region.bounds().unwrap().max()), (100, last));
            assert_eq!(finder.flood_fill(&mut grid, last, neighbourhood, 2), 100);
        }
    }
}

fn fill_on_a_small_stack(grid: Grid<u8>) {
    let work = move || {
        let expected = grid.map(|&cell| cell * 2);
        let len = grid.iter().filter(|&&cell| cell == 1).count();
        for mut finder in finders() {
            assert_eq!(finder.find(&grid, ORIGIN, Four).len(), len, "{finder:?}");
            let mut grid = grid.clone();
            assert_eq!(finder.flood_fill(&mut grid, ORIGIN, Four, 2), len, "{finder:?}");
            assert!(grid == expected, "{finder:?}");
        }
    };
    let thread = std::thread::Builder::new().stack_size(64 << 10);
    thread.spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_huge_solid_grid_fills_on_a_small_stack() {
    fill_on_a_small_stack(Grid::filled(4096, 4096, 1).unwrap());
}

#[test]
fn a_huge_serpentine_fills_on_a_small_stack() {
    fill_on_a_small_stack(serpentine(4096));
}

#[test]
fn a_small_region_costs_the_same_number_of_tests_in_a_huge_grid() {
    for (mut finder, neighbourhood) in searches() {
        let tests = [256, 2048].map(|side| {
            let mut grid = Grid::filled(side, side, false).unwrap();
            (70..90).for_each(|y| grid.row_mut(y).unwrap()[60..70].fill(true));
            let tests = Cell::new(0);
            let belongs = |&cell: &bool| {
                tests.set(tests.get() + 1);
                cell
            };
            assert_eq!(
                finder.find_by(&grid, [Pos::new(65, 80)], neighbourhood, belongs).len(),
                200
            );
            tests.get()
        });
        assert_eq!(tests[0], tests[1], "{finder:?}");
    }
}

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

fn search_everywhere(finder: &mut Finder, grids: &mut [Grid<u8>], neighbourhood: Neighbourhood) {
    for grid in grids {
        let region = finder.find_by(grid, grid.positions(), neighbourhood, |&cell| cell != 0);
        assert_eq!(region.positions().count(), grid.iter().filter(|&&cell| cell != 0).count());
        let old = grid[ORIGIN];
        let len = finder.find(grid, ORIGIN, neighbourhood).len();
        for paint in [9, 9, old] {
            assert_eq!(finder.flood_fill(grid, ORIGIN, neighbourhood, paint), len);
        }
    }
}

fn mixed_grids() -> [Grid<u8>; 6] {
    let solid = Grid::filled(90, 90, 1).unwrap();
    [noise(7, 8, 2), solid, noise(15, 15, 5), noise(90, 90, 3), serpentine(90), noise(90, 90, 2)]
}

#[test]
fn a_warm_finder_allocates_nothing() {
    for (mut finder, neighbourhood) in searches() {
        let mut grids = mixed_grids();
        let mut search = || search_everywhere(&mut finder, &mut grids, neighbourhood);
        assert!(allocations(&mut search) > 0);
        assert_eq!(allocations(&mut search), 0);
    }
}

#[test]
fn after_reserve_even_the_first_search_allocates_nothing() {
    for (mut finder, neighbourhood) in searches() {
        let mut grids = mixed_grids();
        finder.reserve(usize::MAX, 2);
        finder.reserve(90, 90);
        assert_eq!(allocations(|| search_everywhere(&mut finder, &mut grids, neighbourhood)), 0);
    }
}

#[test]
fn reserve_covers_the_narrow_boards_of_games() {
    for (width, height) in [(7, 8), (15, 15), (64, 1), (64, 64), (1, 300)] {
        for values in [2, 3, 50] {
            for (mut finder, neighbourhood) in searches() {
                let mut grids = [noise(width, height, values)];
                finder.reserve(width, height);
                assert_eq!(
                    allocations(|| search_everywhere(&mut finder, &mut grids, neighbourhood)),
                    0
                );
            }
        }
    }
}

#[test]
fn labels_that_have_seen_as_many_cells_allocate_nothing() {
    let grids = mixed_grids();
    let mut labels = region::label(&grids[1], Four);
    let mut regions = Vec::with_capacity(grids[1].len() + 1);
    let relabel = || {
        for (grid, neighbourhood) in grids.iter().flat_map(|grid| NEIGHBOURHOODS.map(|n| (grid, n)))
        {
            labels.label(grid, neighbourhood);
            labels.regions(&mut regions);
            assert_eq!(regions.iter().map(|region| region.len()).sum::<usize>(), grid.len());
            labels.label_by(grid, neighbourhood, |&cell| cell == 1);
            labels.label_except(grid, neighbourhood, |&cell| cell == 1);
        }
    };
    assert_eq!(allocations(relabel), 0);
}

#[test]
fn a_cell_that_does_not_equal_itself_joins_nothing() {
    for side in [4, 40] {
        let mut grid = Grid::filled(side, side, f32::NAN).unwrap();
        for (mut finder, neighbourhood) in searches() {
            assert!(finder.find(&grid, ORIGIN, neighbourhood).is_empty());
            assert_eq!(finder.flood_fill(&mut grid, ORIGIN, neighbourhood, 1.0), 0);
            assert_eq!(region::label(&grid, neighbourhood).count(), grid.len());
        }
    }
}

#[test]
fn paint_that_equals_the_old_value_or_nothing_at_all_still_goes_on() {
    for (mut finder, paint) in
        finders().flat_map(|finder| [(finder.clone(), -0.0), (finder, f32::NAN)])
    {
        let mut grid = Grid::filled(40, 40, 0.0).unwrap();
        assert_eq!(finder.flood_fill(&mut grid, ORIGIN, Four, paint), 1600);
        assert!(grid.iter().all(|cell| cell.to_bits() == paint.to_bits()));
    }
}

/// Unequal in the first comparison and every `period`th after it, whatever the values.
#[derive(Clone)]
struct Fickle<'a> {
    comparisons: &'a Cell<u32>,
    period: u32,
}

impl PartialEq for Fickle<'_> {
    fn eq(&self, _: &Self) -> bool {
        let count = self.comparisons.replace(self.comparisons.get() + 1);
        assert!(count < 10_000_000, "the search does not end");
        count % self.period != 0
    }
}

#[test]
fn searches_end_whatever_comparisons_answer() {
    for (width, height) in [(7, 8), (130, 9)] {
        for period in [2, 3, 7, 100, u32::MAX] {
            for (mut finder, neighbourhood) in searches() {
                let fickle = Fickle { comparisons: &Cell::new(0), period };
                let mut grid = Grid::filled(width, height, fickle.clone()).unwrap();
                assert!(
                    finder.flood_fill(&mut grid, ORIGIN, neighbourhood, fickle.clone())
                        <= grid.len()
                );

                let region = finder.find(&grid, Pos::new(3, 3), neighbourhood);
                assert_eq!(
                    region.positions().filter(|&pos| grid.contains(pos)).count(),
                    region.len()
                );

                let mut labels = Labels::new();
                labels.label_except(&grid, neighbourhood, |cell| *cell != fickle);
                assert_eq!(labels.count(), listed(&labels).len());
                labels.label_by(&grid, neighbourhood, |cell| *cell != fickle);
                labels.regions(&mut Vec::new());
            }
        }
    }
}

#[test]
fn a_predicate_that_panicked_leaves_no_trace() {
    let (solid, small) = (Grid::filled(200, 200, 1u8).unwrap(), serpentine(11));
    let panics_after = |calls: u32| {
        let left = Cell::new(calls);
        move |_: &u8| {
            left.set(left.get().checked_sub(1).expect("the predicate gives up"));
            true
        }
    };
    for calls in [0, 9, 3000] {
        for mut finder in finders() {
            let search =
                || finder.find_by(&solid, [Pos::new(99, 99)], Eight, panics_after(calls)).len();
            assert!(catch_unwind(AssertUnwindSafe(search)).is_err());
            assert_eq!(finder.find(&small, ORIGIN, Four).len(), 6 * 11 + 5);
            assert_eq!(finder.find(&solid, ORIGIN, Four).len(), solid.len());
        }
        let mut labels = region::label(&small, Four);
        // No row repeats the one above it, so the predicate is asked about them all.
        let label = || labels.label_except(&serpentine(201), Four, panics_after(calls));
        assert!(catch_unwind(AssertUnwindSafe(label)).is_err());
        assert_eq!(listed(&labels), []);
        labels.label(&small, Four);
        assert_eq!(labels.count(), 6);
    }
}

#[test]
fn a_strategy_is_read_back_from_its_name_in_either_case() {
    let refusal = "fastest".parse::<Strategy>().unwrap_err().to_string();
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
        assert!(refusal.contains(&strategy.to_string()));
    }
}

#[test]
fn finders_and_labels_can_be_shared_between_threads() {
    let grid = serpentine(11);
    let (mut finder, labels) = (Finder::new(), region::label(&grid, Four));
    let region = finder.find(&grid, ORIGIN, Four);
    let agree = || region.positions().all(|pos| labels.get(pos) == Some(1));
    assert!(std::thread::scope(|scope| scope.spawn(agree).join().unwrap()));
}

#[test]
fn the_most_runs_that_a_grid_can_have_fit_the_labels_memory() {
    for (width, height) in [(31, 999), (32, 999), (33, 999), (65, 999), (999, 1), (999, 3)] {
        let grid = Grid::from_fn(width, height, |at| (at.x + at.y) % 2 == 0).unwrap();
        let mut labels = Labels::new();
        labels.label_by(&grid, Four, |&is_set| is_set);
        assert_eq!(labels.count(), grid.len().div_ceil(2));
    }
}

#[test]
fn one_fill_of_a_small_region_asks_for_no_more_memory_in_a_huge_grid() {
    let bytes = [256, 4096].map(|side| {
        let mut grid = Grid::filled(side, side, 0u8).unwrap();
        (70..82).for_each(|y| grid.row_mut(y).unwrap()[60..70].fill(1));
        let fill = || assert_eq!(region::flood_fill(&mut grid, Pos::new(65, 80), Eight, 2), 120);
        allocation_counter::measure(fill).bytes_total
    });
    assert_eq!(bytes[0], bytes[1]);
}

#[test]
fn borrowed_cells_must_hold_their_rectangle() {
    let refusal = |width, height, stride| GridRef::new(&[0; 10], width, height, stride).err();
    assert!(matches!(refusal(3, 2, 2), Some(SizeError::ShortStride { width: 3, stride: 2, .. })));
    assert!(matches!(
        refusal(3, 3, 4),
        Some(SizeError::WrongLength { expected: 11, found: 10, .. })
    ));
    assert!(matches!(refusal(1, 2, usize::MAX), Some(SizeError::TooLarge { .. })));
    assert!(matches!(refusal(0, usize::MAX, 0), Some(SizeError::TooLarge { .. })));
    for (width, height, stride) in [(2, 3, 4), (10, 1, usize::MAX), (0, 9, 9), (99, 0, 100)] {
        let mut labels = Labels::new();
        labels.label_by(&GridRef::new(&[0; 10], width, height, stride).unwrap(), Eight, |_| true);
        assert_eq!(labels.as_grid(), &Grid::filled(width, height, 1).unwrap());
    }
}

#[test]
fn a_crop_is_filled_in_its_own_positions_and_nothing_around_it() {
    let bounds = Bounds::new(Pos::new(3, 2), Pos::new(21, 12));
    for mut finder in finders() {
        let mut grid = Grid::filled(25, 14, 0).unwrap();
        let filled = finder.flood_fill(&mut grid.crop_mut(bounds).unwrap(), ORIGIN, Eight, 1);
        assert_eq!(filled, 19 * 11);
        assert!(grid.enumerate().all(|(at, &cell)| (cell == 1) == bounds.contains(at)));
        let crop = grid.crop(bounds).unwrap();
        assert_eq!((crop.get(ORIGIN), crop.get(Pos::new(19, 0))), (Some(&1), None));
        assert!(grid.crop(bounds.including(Pos::new(25, 3))).is_none());
        assert!(grid.crop(bounds.including(Pos::new(i32::MIN, 3))).is_none());
    }
}

#[test]
fn a_grid_is_taken_through_any_pointer_and_stays_usable() {
    fn pop(finder: &mut Finder, grid: &mut Grid<u8>) -> usize {
        finder.find(grid, ORIGIN, Four).paint(grid, 2);
        finder.fill_by(grid, ORIGIN, Four, |cell| cell.pow(2) == 4, 3);
        region::flood_fill(grid, ORIGIN, Four, 4) + region::label(&&*grid, Four).count()
    }
    let mut boxed = Box::new(Grid::try_from([[1, 1, 0]]).unwrap());
    assert_eq!(pop(&mut Finder::new(), &mut boxed), 4);
    assert_eq!(region::flood_fill(&mut boxed, ORIGIN, Four, 0), 2);
    let shared = std::rc::Rc::new(boxed);
    assert_eq!(Finder::new().find::<u8>(&shared, ORIGIN, Four).len(), 3);
    assert_eq!(region::lines(&shared, Four, 3, |&cell| Some(cell).into()).count(), 1);
}
