//! One timed run of tilefall through a workload.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tilefall::region::{Finder, Labeller, Labels, Strategy};
use tilefall::{Grid, Neighbourhood, Pos};

use super::{PAINT, Workload};

/// Runs through a whole workload, and gives the time of the work without that of setting it up.
///
/// Given a list, it also appends its answer there, and the time then counts for nothing.
pub type Lap<'a> = Box<dyn FnMut(Option<&mut Vec<u32>>) -> Duration + 'a>;

/// A type that the boards' values can be stored as.
pub trait Cell: Copy + PartialEq + From<u8> + Into<u32> + 'static {}

impl Cell for u8 {}
impl Cell for u32 {}

/// By the wall clock, which can only make a lap look slower. On a virtual machine a thread's CPU
/// time can stand still for a whole lap, and that lap would count as the best.
pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Runs one lap, and panics unless it gives the `expected` answer.
pub fn check(name: &str, lap: &mut Lap<'_>, expected: &[u32]) {
    let mut answer = Vec::new();
    lap(Some(&mut answer));
    assert!(answer.len() == expected.len(), "{name} gives an answer of the wrong length");
    if let Some(at) = answer.iter().zip(expected).position(|(given, right)| given != right) {
        panic!("{name} is wrong: value {at} is {}, and should be {}", answer[at], expected[at]);
    }
}

fn grids<T: Cell>(workload: &Workload) -> Vec<Grid<T>> {
    workload.boards.iter().map(|board| board.map(|&value| T::from(value))).collect()
}

/// Repaints the region of each seed by `fill`. The answer is the painted boards.
pub fn fill_by<'a, T: Cell>(
    workload: &Workload,
    neighbourhood: Neighbourhood,
    mut fill: impl FnMut(&mut Grid<T>, Pos, Neighbourhood, T) + 'a,
) -> Lap<'a> {
    let (fresh, fills) = (grids::<T>(workload), workload.fills(neighbourhood));
    let mut boards = fresh.clone();
    Box::new(move |answer| {
        boards.clone_from(&fresh);
        // Neither is a constant to the compiler, as in a program that lets its user choose.
        let (paint, neighbourhood) = black_box((T::from(PAINT), neighbourhood));
        let time = time(|| {
            for &(board, seed) in &fills {
                fill(&mut boards[board], seed, neighbourhood, paint);
            }
        });
        if let Some(answer) = answer {
            answer.extend(boards.iter().flatten().map(|&cell| cell.into()));
        }
        time
    })
}

/// Fills with one finder, which keeps its memory.
pub fn fill<T: Cell>(workload: &Workload, around: Neighbourhood, by: Strategy) -> Lap<'static> {
    let mut finder = Finder::with_strategy(by);
    fill_by::<T>(workload, around, move |grid, seed, around, paint| {
        black_box(finder.flood_fill(grid, seed, around, paint));
    })
}

/// Whether labelling keeps its memory from one board to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    Reused,
    Fresh,
}

/// Labels each board. The answer is the labels.
pub fn label<T: Cell>(workload: &Workload, around: Neighbourhood, memory: Memory) -> Lap<'static> {
    let (boards, mut labels) = (grids::<T>(workload), Labels::new());
    let background = workload.is_binary().then_some(T::from(0));
    Box::new(move |mut answer| {
        let around = black_box(around);
        time(|| {
            for board in &boards {
                if memory == Memory::Fresh {
                    labels = Labels::new();
                }
                match background {
                    Some(skipped) => labels.label_by(board, around, |&cell| cell != skipped),
                    None => labels.label(board, around),
                }
                black_box(&labels);
                if let Some(answer) = &mut answer {
                    answer.extend(labels.as_grid());
                }
            }
        })
    })
}

/// Labels the 1s of each board with 16 bits. The answer is the labels.
pub fn label_narrow(workload: &Workload, around: Neighbourhood) -> Lap<'_> {
    let (mut labeller, mut labels) = (Labeller::new(), vec![0_u16; workload.boards[0].len()]);
    Box::new(move |mut answer| {
        let around = black_box(around);
        time(|| {
            for board in &workload.boards {
                labeller.label_by(board, around, |&cell| cell != 0, &mut labels).unwrap();
                black_box(&labels);
                if let Some(answer) = &mut answer {
                    answer.extend(labels.iter().map(|&label| u32::from(label)));
                }
            }
        })
    })
}
