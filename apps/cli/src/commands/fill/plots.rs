//! Pictures of the labels, and of the order in which each strategy fills.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use tilefall::region::{Finder, Labels, Strategy};
use tilefall::{Colour, Grid, Neighbourhood, Pos};

use super::png_file;
use crate::Failure;
use crate::storage::out_folder;

type Board = Grid<Option<Colour>>;

/// A small board is enlarged to about this many pixels along its longer side.
const SIDE: usize = 512;

/// From the first cell filled to the last. It grows lighter all the way, so it also reads in grey.
const RAMP: [[u8; 3]; 4] = [[70, 30, 150], [200, 50, 130], [250, 150, 50], [255, 250, 170]];
const UNREACHED: [u8; 3] = [55; 3];
const OTHER: [u8; 3] = [0; 3];

/// `labels.png`, and then an `order-STRATEGY.png` for each strategy.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    let orders = Strategy::ALL.iter().map(|strategy| format!("order-{strategy}.png"));
    ["labels.png".into()].into_iter().chain(orders).map(|name| folder.join(name)).collect()
}

/// Writes the files that [`paths`] names.
pub fn write(
    folder: &Path,
    board: &Board,
    labels: Labels,
    at: Pos,
    around: Neighbourhood,
) -> Result<(), Failure> {
    let paths = paths(folder);
    paths.iter().try_for_each(|path| png_file::check_ours(path))?;
    out_folder::make(folder)?;

    let zoom = (SIDE / board.width().max(board.height())).max(1);
    png_file::write(&paths[0], &colours(&labels), zoom)?;
    drop(labels);
    for (strategy, path) in Strategy::ALL.iter().zip(&paths[1..]) {
        png_file::write(path, &order(board, at, around, *strategy), zoom)?;
    }
    Ok(())
}

/// A colour for each region. Empty cells are black.
fn colours(labels: &Labels) -> Grid<[u8; 3]> {
    labels.as_grid().map(|&label| {
        // The multiplication scatters neighbouring numbers over the colours.
        let [_, rgb @ ..] = label.wrapping_mul(0x9e37_79b9).to_le_bytes();
        if label == 0 { OTHER } else { rgb.map(|channel| 63 + channel / 4 * 3) }
    })
}

thread_local!(static CLOCK: Cell<u32> = const { Cell::new(0) });

/// A cell that notes when it was written: a fill writes a clone, and cloning reads the clock.
enum Probe {
    Untouched(Option<Colour>),
    Filled { time: u32 },
}

impl Clone for Probe {
    fn clone(&self) -> Self {
        match *self {
            Self::Untouched(colour) => Self::Untouched(colour),
            Self::Filled { .. } => Self::Filled { time: CLOCK.replace(CLOCK.get() + 1) },
        }
    }
}

fn order(board: &Board, at: Pos, around: Neighbourhood, strategy: Strategy) -> Grid<[u8; 3]> {
    let mut probes = board.map(|&colour| Probe::Untouched(colour));
    let belongs = |probe: &Probe| matches!(probe, Probe::Untouched(colour) if *colour == board[at]);
    CLOCK.set(0);
    let paint = Probe::Filled { time: 0 };
    Finder::with_strategy(strategy).fill_by(&mut probes, at, around, belongs, paint);
    let end = f64::from(CLOCK.get());
    probes.map(|probe| match probe {
        Probe::Filled { time } => ramp(f64::from(*time) / end),
        _ if belongs(probe) => UNREACHED,
        _ => OTHER,
    })
}

/// The colour for a share from 0 up to, but not including, 1.
fn ramp(share: f64) -> [u8; 3] {
    let place = share * (RAMP.len() - 1) as f64;
    let (from, to) = (RAMP[place as usize], RAMP[place as usize + 1]);
    let mix = |a: u8, b: u8| f64::from(a) + (f64::from(b) - f64::from(a)) * place.fract();
    std::array::from_fn(|channel| mix(from[channel], to[channel]) as u8)
}
