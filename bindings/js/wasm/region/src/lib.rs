//! Flood fill and labelling, for JavaScript. It copies its pixels into a [`Canvas`], and out again.
#![forbid(unsafe_code)]

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use tilefall::grid::{GridMut, GridRef};
use tilefall::region::{Finder, Labels, Stats, Strategy};
use tilefall::{Neighbourhood, Pos};
use wasm_bindgen::prelude::*;

/// Pixels of 1, 2 or 4 bytes, and the memory that searches on them reuse.
#[wasm_bindgen]
#[derive(Default)]
pub struct Canvas {
    words: Vec<u32>,
    width: usize,
    height: usize,
    depth: usize,
    finder: Finder,
    labels: Labels,
    stats: Vec<Stats>,
    /// Of the last search: left, top, right and bottom.
    bounds: [i32; 4],
}

/// Which pixels are like the seed's.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Equal,
    Unsigned,
    Signed,
    /// Each of the four bytes is within the tolerance.
    Channels,
}

const fn neighbourhood(has_diagonals: bool) -> Neighbourhood {
    if has_diagonals { Neighbourhood::Eight } else { Neighbourhood::Four }
}

/// The low bytes of a number.
fn pixel<T: Pod>(value: u32) -> T {
    cast_slice(&[value])[0]
}

#[wasm_bindgen]
impl Canvas {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes room for an image, and says where its pixels go.
    pub fn resize(&mut self, width: usize, height: usize, depth: usize) -> *mut u32 {
        let words = (width * height * depth).div_ceil(4);
        if self.words.len() < words {
            // The old memory is freed first, and is not copied.
            self.words = Vec::new();
            self.words = vec![0; words];
        }
        (self.width, self.height, self.depth) = (width, height, depth);
        self.words.as_mut_ptr()
    }

    /// Chooses a strategy by its place among them all.
    pub fn set_strategy(&mut self, index: usize) {
        if self.finder.strategy() != Strategy::ALL[index] {
            self.finder = Finder::with_strategy(Strategy::ALL[index]);
        }
    }

    /// Paints the region of a seed, and counts its pixels.
    pub fn fill(
        &mut self,
        x: i32,
        y: i32,
        value: u32,
        has_diagonals: bool,
        likeness: Likeness,
        tolerance: u32,
    ) -> usize {
        let search = (Pos::new(x, y), neighbourhood(has_diagonals), value);
        match (self.depth, likeness) {
            (1, Likeness::Equal) => self.fill_like(search, |a: u8, b| a == b),
            (2, Likeness::Equal) => self.fill_like(search, |a: u16, b| a == b),
            (_, Likeness::Equal) => self.fill_like(search, |a: u32, b| a == b),
            (_, Likeness::Channels) => self.fill_like(search, |a: [u8; 4], b| {
                (0..4).fold(0, |most, at| a[at].abs_diff(b[at]).max(most)) <= tolerance as u8
            }),
            (depth, _) => {
                // With its sign bit flipped, a signed number has the order of an unsigned one.
                let sign = u32::from(likeness == Likeness::Signed) << (8 * depth - 1);
                let is_near = |a: u32, b: u32| (a ^ sign).abs_diff(b ^ sign) <= tolerance;
                match depth {
                    1 => self.fill_like(search, |a: u8, b| is_near(a.into(), b.into())),
                    2 => self.fill_like(search, |a: u16, b| is_near(a.into(), b.into())),
                    _ => self.fill_like(search, is_near),
                }
            }
        }
    }

    /// Where the four bounds of the last fill are.
    pub fn bounds(&self) -> *const i32 {
        self.bounds.as_ptr()
    }

    /// Numbers the regions, and counts them.
    pub fn label(&mut self, has_diagonals: bool, background: Option<u32>) -> usize {
        match self.depth {
            1 => self.label_as::<u8>(has_diagonals, background),
            2 => self.label_as::<u16>(has_diagonals, background),
            _ => self.label_as::<u32>(has_diagonals, background),
        }
        self.labels.count()
    }

    /// Where the last labels are.
    pub fn labels(&self) -> *const u32 {
        self.labels.as_grid().as_slice().as_ptr()
    }

    /// For each of those regions: its pixels, left, top, right and bottom, and its centre.
    pub fn regions(&mut self) -> Vec<f64> {
        self.labels.regions(&mut self.stats);
        let figures = |it: &Stats| {
            let (min, max, [x, y]) = (it.bounds().min(), it.bounds().max(), it.centre());
            [it.len() as f64, min.x.into(), min.y.into(), max.x.into(), max.y.into(), x, y]
        };
        self.stats.iter().flat_map(figures).collect()
    }
}

impl Canvas {
    fn fill_like<T: Pod>(
        &mut self,
        (seed, neighbourhood, value): (Pos, Neighbourhood, u32),
        is_like: impl Fn(T, T) -> bool,
    ) -> usize {
        let pixels = cast_slice_mut::<u32, T>(&mut self.words);
        let old = pixels[seed.y as usize * self.width + seed.x as usize];
        let Ok(mut grid) = GridMut::new(pixels, self.width, self.height, self.width) else {
            return 0;
        };
        let region = self.finder.find_by(&grid, [seed], neighbourhood, |&it| is_like(it, old));
        region.paint(&mut grid, pixel(value));
        if let Some(bounds) = region.bounds() {
            self.bounds = [bounds.min().x, bounds.min().y, bounds.max().x, bounds.max().y];
        }
        region.len()
    }

    fn label_as<T: Pod + PartialEq>(&mut self, has_diagonals: bool, background: Option<u32>) {
        let pixels = cast_slice::<u32, T>(&self.words);
        let Ok(grid) = GridRef::new(pixels, self.width, self.height, self.width) else { return };
        let neighbourhood = neighbourhood(has_diagonals);
        match background.map(pixel::<T>) {
            Some(background) => {
                self.labels.label_except(&grid, neighbourhood, |it| *it == background)
            }
            None => self.labels.label(&grid, neighbourhood),
        }
    }
}
