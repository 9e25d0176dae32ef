//! The merge pass. `.` is empty, `#` fixed and `_` a hole. Equal digits merge into the next.

use proptest::prelude::*;
use tilefall::event::{Cause, Layer};
use tilefall::game::laws::{self, Law};
use tilefall::pass::{Merger, Reach, Role, Shift};
use tilefall::{Direction, Event, Grid, Pos};

use crate::common::{rows, seeded};
use crate::{drawn, drawn_grids, role};

fn next_digit(ahead: &char, behind: &char) -> Option<char> {
    char::from_digit(ahead.to_digit(10)? + 1, 10).filter(|_| ahead == behind)
}

/// A rule that shows which tile was ahead.
fn lopsided(ahead: &char, behind: &char) -> Option<char> {
    next_digit(ahead, behind).or(((*ahead, *behind) == ('1', '2')).then_some('0'))
}

const FAR: Merger<char> = Merger::new(Reach::AllTheWay, '.', role, next_digit);
const NEAR: Merger<char> = Merger::new(Reach::OneCell, '.', role, next_digit);

#[track_caller]
fn slides_left(rules: Merger<char>, before: &str, after: &str) {
    let slide =
        |grid: &mut _, events: &mut _| _ = rules.slide(grid, Direction::Left, |_| {}, events);
    let slid = laws::check_merges(&drawn(before), role, slide).unwrap();
    assert_eq!(slid.to_text(|&cell| cell), rows(after));
}

#[test]
fn the_tiles_in_front_merge_first_and_each_at_most_once() {
    slides_left(FAR, "111./1111/112./211./1.21/.1.1", "21../22../22../22../121./2...");
}

#[test]
fn with_a_reach_of_one_cell_only_a_tile_that_cannot_move_takes_another_in() {
    slides_left(NEAR, "1111/.11./1.1./2113/1212", "211./11../11../223./1212");
}

#[test]
fn fixed_cells_stop_tiles_and_holes_let_them_through() {
    slides_left(FAR, "1#.1./1_._1/_..12/.#11#", "1#1../2_._./_12../.#2.#");
    slides_left(NEAR, "1#.1./1__12/._.12", "1#1../2__2./._12.");
}

#[test]
fn a_merge_names_both_tiles_and_what_they_became() {
    let (mut grid, mut events, layer) = (drawn(".1.1"), Vec::new(), Layer::TILE);
    assert_eq!(FAR.slide(&mut grid, Direction::Left, |_| {}, &mut events), 2);
    let [end, ahead, _, behind] = [0, 1, 2, 3].map(|x| Pos::new(x, 0));
    let expected = [
        Event::moved(layer, ahead, end),
        Event::changed(layer, ahead, '1', '2'),
        Event::removed(layer, behind, '1', Cause::Merged),
        Event::merged(layer, behind, end, '2'),
    ];
    assert_eq!(events, expected);
}

/// All that a slide gives its caller.
#[derive(Debug, Default, PartialEq)]
struct Outcome {
    grid: Grid<char>,
    moved: usize,
    merges: Vec<(Pos, [char; 2], char)>,
    lanes: Vec<(i32, Option<Pos>)>,
}

fn slide(rules: Merger<char>, grid: &Grid<char>, pull: Direction) -> Outcome {
    let mut it = Outcome { grid: grid.clone(), ..Outcome::default() };
    let report = |shift: Shift<char>| match shift {
        Shift::Merged { at, parts, tile, .. } => it.merges.push((at, parts.map(|&it| it), *tile)),
        Shift::Lane { index, entry, .. } => it.lanes.push((index, entry)),
        _ => unreachable!(),
    };
    it.moved = rules.slide(&mut it.grid, pull, report, &mut ());
    it
}

/// The plain twin: each tile in turn, from the front, walks cell by cell.
fn walk(grid: &Grid<char>, pull: Direction, steps: usize) -> Outcome {
    let mut it = Outcome { grid: grid.clone(), ..Outcome::default() };
    let ([dx, dy], grid) = (pull.delta(), &mut it.grid);
    let count = if pull.is_vertical() { grid.width() } else { grid.height() };
    for index in 0..count as i32 {
        let is_in_lane = |at: &Pos| index == if pull.is_vertical() { at.x } else { at.y };
        let mut lane = Vec::from_iter(grid.positions().filter(is_in_lane));
        lane.retain(|&at| grid[at] != '_');
        lane.sort_by_key(|at| -(at.x * dx + at.y * dy));
        let moved_before = it.moved;
        for start in 0..lane.len() {
            let tile = grid[lane[start]];
            for pair in lane[..=start].windows(2).rev().take(steps).filter(|_| tile.is_numeric()) {
                let (to, from, ahead) = (pair[0], pair[1], grid[pair[0]]);
                let is_spent = it.merges.iter().any(|&(at, ..)| at == to);
                if let Some(new) = lopsided(&ahead, &tile).filter(|_| !is_spent) {
                    (grid[to], grid[from]) = (new, '.');
                    it.merges.push((to, [ahead, tile], new));
                    break;
                } else if ahead != '.' {
                    break;
                }
                grid.swap(from, to);
            }
            it.moved += usize::from(grid[lane[start]] != tile);
        }
        if it.moved > moved_before {
            it.lanes.push((index, lane.last().copied().filter(|&at| grid[at] == '.')));
        }
    }
    it
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_slide_does_what_its_plain_twin_does_and_keeps_the_laws(
        grid in drawn_grids("...111223#_"),
        pull in prop::sample::select(&Direction::ALL[..]),
    ) {
        for (reach, steps) in [(Reach::AllTheWay, usize::MAX), (Reach::OneCell, 1)] {
            let rules: Merger<char> = Merger::new(reach, '.', role, lopsided);
            let expected = walk(&grid, pull, steps);
            prop_assert_eq!(&slide(rules, &grid, pull), &expected);
            prop_assert_eq!(rules.can_slide(&grid, pull), expected.moved > 0);
            let heard = laws::check_merges(&grid, role, |grid, events| {
                rules.slide(grid, pull, |_| {}, events);
            })?;
            prop_assert_eq!(heard, expected.grid);
        }
    }
}

#[test]
fn a_slide_looks_at_each_cell_a_few_times_and_allocates_nothing() {
    let lane = ["1".repeat(3_000), "_".repeat(3_000), ".2".repeat(1_500), ".".repeat(1_000)];
    for (reach, pull) in [Reach::AllTheWay, Reach::OneCell]
        .into_iter()
        .flat_map(|reach| [Direction::Left, Direction::Right].map(|pull| (reach, pull)))
    {
        let (mut grid, looks) = (drawn(&lane.concat()), std::cell::Cell::new(0));
        let counted = |at, cell: &char| -> Role {
            looks.set(looks.get() + 1);
            role(at, cell)
        };
        let rules = Merger::new(reach, '.', counted, next_digit);
        let mut events = Vec::with_capacity(4 * grid.len());
        let allocations = allocation_counter::measure(|| {
            assert!(rules.can_slide(&grid, pull));
            rules.slide(&mut grid, pull, |_| {}, &mut events);
        });
        assert_eq!(allocations.count_total, 0);
        assert!(looks.get() <= 6 * grid.len(), "{} looks", looks.get());
    }
}

#[test]
fn the_check_catches_a_tile_that_goes_or_changes_without_a_merge_or_jumps_to_one() {
    let (layer, [left, middle, right]) = (Layer::TILE, [0, 1, 2].map(|x| Pos::new(x, 0)));
    let broken_law = |after: &str, told: &[Event<char>]| {
        let pass = |grid: &mut _, events: &mut _| (*grid, *events) = (drawn(after), told.to_vec());
        laws::check_merges(&drawn("131"), role, pass).unwrap_err().law()
    };
    let removal = Event::removed(layer, right, '1', Cause::Merged);
    assert_eq!(broken_law("13.", &[removal]), Law::Conservation);
    assert_eq!(broken_law("141", &[Event::changed(layer, middle, '3', '4')]), Law::Conservation);
    let jump =
        [Event::changed(layer, left, '1', '2'), removal, Event::merged(layer, right, left, '2')];
    assert_eq!(broken_law("23.", &jump), Law::Order);
}
