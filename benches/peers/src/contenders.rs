//! Each library's way through a workload. All use four neighbours.

use std::hint::black_box;

use image::{GrayImage, Luma};
use imageproc::drawing::flood_fill_mut;
use imageproc::region_labelling::{Connectivity, connected_components};
use tilefall::region::{Finder, Labels, Strategy};
use tilefall::{Colour, Grid, Neighbourhood};

use crate::race::{Contender, Lap, time};
use crate::workloads::{UNUSED, Workload};

/// A type that the boards' values can be stored as.
pub trait Cell: PartialEq + Clone + 'static {
    fn from_value(value: u8) -> Self;
    fn value(&self) -> u32;
}

impl Cell for u8 {
    fn from_value(value: u8) -> Self {
        value
    }

    fn value(&self) -> u32 {
        (*self).into()
    }
}

impl Cell for Option<Colour> {
    fn from_value(value: u8) -> Self {
        Colour::new(value)
    }

    fn value(&self) -> u32 {
        self.map_or(u32::MAX, |colour| colour.index() as u32)
    }
}

fn grids<T: Cell>(workload: &Workload) -> Vec<Grid<T>> {
    let convert = |board: &Grid<u8>| board.map(|&value| T::from_value(value));
    workload.boards.iter().map(convert).collect()
}

fn images(workload: &Workload) -> Vec<GrayImage> {
    let convert = |board: &Grid<u8>| {
        let (width, height) = (board.width() as u32, board.height() as u32);
        GrayImage::from_raw(width, height, board.as_slice().to_vec())
            .expect("the size is the board's")
    };
    workload.boards.iter().map(convert).collect()
}

fn answer(wanted: bool, values: impl Iterator<Item = u32>) -> Vec<u32> {
    if wanted { values.collect() } else { Vec::new() }
}

pub fn our_fill<'a, T: Cell>(
    name: &str,
    workload: &'a Workload,
    strategy: Strategy,
) -> Contender<'a> {
    let fresh = grids::<T>(workload);
    let (mut boards, mut finder) = (fresh.clone(), Finder::with_strategy(strategy));
    let run = move |check| {
        boards.clone_from(&fresh);
        // Neither is a constant to the compiler, as in a program that lets its user choose.
        let (paint, neighbourhood) = black_box((T::from_value(UNUSED), Neighbourhood::Four));
        let time = time(|| {
            for &(board, seed) in &workload.fills {
                black_box(finder.fill(&mut boards[board], seed, neighbourhood, paint.clone()));
            }
        });
        Lap { time, answer: answer(check, boards.iter().flatten().map(T::value)) }
    };
    (name.into(), Box::new(run))
}

pub fn imageproc_fill(workload: &Workload) -> Contender<'_> {
    let fresh = images(workload);
    let mut boards = fresh.clone();
    let run = move |check| {
        for (board, fresh) in boards.iter_mut().zip(&fresh) {
            board.copy_from_slice(fresh);
        }
        let paint = black_box(Luma([UNUSED]));
        let time = time(|| {
            for &(board, seed) in &workload.fills {
                flood_fill_mut(&mut boards[board], seed.x as u32, seed.y as u32, paint);
            }
        });
        let values = boards.iter().flat_map(|board| board.as_raw()).map(u8::value);
        Lap { time, answer: answer(check, values) }
    };
    ("imageproc".into(), Box::new(run))
}

/// imageproc 0.27 panics when every pixel is a region, so both sides skip a checkerboard's 0.
fn background(workload: &Workload) -> Option<u8> {
    workload.name.starts_with("checkerboard").then_some(0)
}

pub fn our_labelling<'a, T: Cell>(name: &str, workload: &'a Workload) -> Contender<'a> {
    let (boards, mut labels) = (grids::<T>(workload), Labels::new());
    let background = background(workload).map(T::from_value);
    let run = move |check| {
        let (mut answer, neighbourhood) = (Vec::new(), black_box(Neighbourhood::Four));
        let time = time(|| {
            for board in &boards {
                match &background {
                    Some(skipped) => {
                        labels.label_except(board, neighbourhood, |cell| cell == skipped)
                    }
                    None => labels.label(board, neighbourhood),
                }
                black_box(&labels);
                if check {
                    answer.extend(labels.as_grid());
                }
            }
        });
        Lap { time, answer }
    };
    (name.into(), Box::new(run))
}

pub fn imageproc_labelling(workload: &Workload) -> Contender<'_> {
    let boards = images(workload);
    let background = Luma([background(workload).unwrap_or(UNUSED)]);
    let run = move |check| {
        let mut answer = Vec::new();
        let time = time(|| {
            for board in &boards {
                let labels = black_box(connected_components(board, Connectivity::Four, background));
                if check {
                    answer.extend(labels.as_raw());
                }
            }
        });
        Lap { time, answer }
    };
    ("imageproc".into(), Box::new(run))
}
