//! Each Rust library's way through a workload, with four or eight neighbours.
//!
//! Each gets the boards in its own type before the clock starts.

use std::collections::HashMap;
use std::hint::black_box;

use fovea::analyze::components::{Connectivity4, Connectivity8, connected_components_into};
use fovea::image::{BinaryImage, Image, RasterImage};
use fovea::pixel::Label32;
use image::{GrayImage, Luma};
use imageproc::drawing::flood_fill_mut;
use imageproc::region_labelling::{Connectivity, connected_components};
use pathfinding::matrix::Matrix;
use pathfinding::prelude::bfs_reach;
use tilefall::Neighbourhood::{Eight, Four};
use tilefall::sokoban::Sokoban;
use tilefall::{Direction, Grid, Neighbourhood};

use crate::workloads::laps::{Lap, time};
use crate::workloads::{PAINT, Workload};

/// Libraries may number regions as they like, so labels are compared in order of first appearance.
fn in_reading_order(labels: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u32> {
    let mut numbers = HashMap::from([(0, 0)]);
    labels.into_iter().map(move |label| {
        let next = numbers.len() as u32;
        *numbers.entry(label).or_insert(next)
    })
}

fn image(board: &Grid<u8>) -> GrayImage {
    let (width, height) = (board.width() as u32, board.height() as u32);
    GrayImage::from_raw(width, height, board.as_slice().to_vec()).unwrap()
}

fn matrix(board: &Grid<u8>) -> Matrix<u8> {
    Matrix::from_vec(board.height(), board.width(), board.as_slice().to_vec()).unwrap()
}

/// It knows four neighbours only.
pub fn imageproc_fill(workload: &Workload) -> Lap<'_> {
    let fills = workload.fills(Four);
    let mut boards: Vec<_> = workload.boards.iter().map(image).collect();
    Box::new(move |answer| {
        for (board, fresh) in boards.iter_mut().zip(&workload.boards) {
            board.copy_from_slice(fresh.as_slice());
        }
        let paint = black_box(Luma([PAINT]));
        let time = time(|| {
            for &(board, seed) in &fills {
                flood_fill_mut(&mut boards[board], seed.x as u32, seed.y as u32, paint);
            }
        });
        if let Some(answer) = answer {
            answer.extend(boards.iter().flat_map(|board| board.iter()).map(|&v| u32::from(v)));
        }
        time
    })
}

/// The cells of a region. This is `Matrix::bfs_reachable`, less the sorted set that it collects.
fn reach(
    board: &Matrix<u8>,
    seed: (usize, usize),
    around: Neighbourhood,
) -> impl Iterator<Item = (usize, usize)> {
    let (wanted, diagonals) = (board[seed], around == Eight);
    bfs_reach(seed, move |&at| {
        board.neighbours(at, diagonals).filter(move |&to| board[to] == wanted)
    })
}

pub fn pathfinding_fill(workload: &Workload, around: Neighbourhood) -> Lap<'_> {
    let (fills, mut region) = (workload.fills(around), Vec::new());
    let mut boards: Vec<_> = workload.boards.iter().map(matrix).collect();
    Box::new(move |answer| {
        for (board, fresh) in boards.iter_mut().zip(&workload.boards) {
            board.copy_from_slice(fresh.as_slice());
        }
        let time = time(|| {
            for &(board, seed) in &fills {
                let board = &mut boards[board];
                region.extend(reach(board, (seed.y as usize, seed.x as usize), around));
                region.drain(..).for_each(|at| board[at] = PAINT);
            }
        });
        if let Some(answer) = answer {
            answer.extend(boards.iter().flat_map(Matrix::values).map(|&v| u32::from(v)));
        }
        time
    })
}

/// It has no way to reuse the labels' memory.
pub fn imageproc_label(workload: &Workload, around: Neighbourhood) -> Lap<'_> {
    let boards: Vec<_> = workload.boards.iter().map(image).collect();
    let around = if around == Eight { Connectivity::Eight } else { Connectivity::Four };
    let background = Luma([if workload.is_binary() { 0 } else { PAINT }]);
    Box::new(move |mut answer| {
        time(|| {
            for board in &boards {
                let labels = black_box(connected_components(board, around, background));
                if let Some(answer) = &mut answer {
                    answer.extend(in_reading_order(labels.into_raw()));
                }
            }
        })
    })
}

/// It labels binary images only, and reuses the labels' memory.
pub fn fovea_label(workload: &Workload, around: Neighbourhood) -> Option<Lap<'_>> {
    if !workload.is_binary() {
        return None;
    }
    let (width, height) = (workload.boards[0].width(), workload.boards[0].height());
    let convert = |board: &Grid<u8>| {
        BinaryImage::from_vec(width, height, board.iter().map(|&cell| cell != 0).collect()).unwrap()
    };
    let boards: Vec<BinaryImage> = workload.boards.iter().map(convert).collect();
    let mut labels = Image::<Label32>::zero(width, height);
    Some(Box::new(move |mut answer| {
        time(|| {
            for board in &boards {
                match around {
                    Eight => connected_components_into::<_, Connectivity8, _>(board, &mut labels),
                    _ => connected_components_into::<_, Connectivity4, _>(board, &mut labels),
                }
                .unwrap();
                black_box(&labels);
                if let Some(answer) = &mut answer {
                    let cells = (0..height).flat_map(|y| labels.row(y));
                    answer.extend(in_reading_order(cells.map(|label| label.value())));
                }
            }
        })
    }))
}

/// A search from each cell that has no label yet, into reused labels.
pub fn pathfinding_label(workload: &Workload, around: Neighbourhood) -> Lap<'_> {
    let boards: Vec<_> = workload.boards.iter().map(matrix).collect();
    let (background, mut labels) =
        (workload.is_binary().then_some(0), boards[0].clone().map(|_| 0));
    Box::new(move |mut answer| {
        time(|| {
            for board in &boards {
                labels.fill(0);
                let mut count = 0;
                for seed in board.keys() {
                    if labels[seed] == 0 && Some(board[seed]) != background {
                        count += 1;
                        reach(board, seed, around).for_each(|at| labels[at] = count);
                    }
                }
                black_box(&labels);
                if let Some(answer) = &mut answer {
                    answer.extend(labels.values());
                }
            }
        })
    })
}

/// It always keeps an undo list, which is given its room before the clock starts.
pub fn soukoban_replay(solutions: &[(Sokoban, Vec<Direction>)]) -> Lap<'static> {
    use soukoban::direction::Direction as Theirs;
    let direction = |direction: &Direction| match direction {
        Direction::Up => Theirs::Up,
        Direction::Down => Theirs::Down,
        Direction::Left => Theirs::Left,
        Direction::Right => Theirs::Right,
    };
    let convert = |(game, moves): &(Sokoban, Vec<Direction>)| {
        let map = game.cells().to_text(|cell| cell.symbol()).parse().expect("soukoban reads it");
        (soukoban::level::Level::from_map(map), moves.iter().map(direction).collect::<Vec<_>>())
    };
    let mut games: Vec<_> = solutions.iter().map(convert).collect();
    Box::new(move |mut answer| {
        for (level, _) in &mut games {
            while level.undo().is_ok() {}
        }
        time(|| {
            for (level, moves) in black_box(&mut games) {
                let winner = moves.iter().position(|&direction| {
                    level.execute(direction).expect("the solution is legal");
                    level.is_solved()
                });
                black_box(winner);
                if let Some(answer) = &mut answer {
                    answer.extend(winner.map(|index| index as u32 + 1));
                }
            }
        })
    })
}
