//! Simple figures on a board, repeated by its symmetry.

use alloc::vec::Vec;

use super::Symmetry;
use crate::grid::{Grid, Pos};
use crate::rng::Rng;

#[derive(Clone, Copy)]
enum Figure {
    Rectangle,
    Diamond,
    /// Whole rows.
    Band,
    /// Whole columns, from some row down.
    Pillar,
    /// The outline of a square.
    Ring,
    /// The outline of a diamond.
    Lozenge,
    Plus,
    Saltire,
    /// A rectangle with every second column left out.
    Stripes,
    /// A rectangle with every second cell left out.
    Chequers,
}

use Figure::*;

/// The plain ones come up more often.
const FIGURES: [Figure; 14] = [
    Rectangle, Rectangle, Rectangle, Diamond, Diamond, Diamond, Band, Pillar, Ring, Lozenge, Plus,
    Saltire, Stripes, Chequers,
];
const OUTLINES: [Figure; 2] = [Rectangle, Diamond];

/// A board's size and symmetry.
#[derive(Clone, Copy)]
pub(super) struct Stencil {
    pub width: i32,
    pub height: i32,
    pub symmetry: Symmetry,
}

impl Stencil {
    /// A cell and its repeats, some of which may be the same.
    pub fn images(self, at: Pos) -> [Pos; 4] {
        let (x, y) = (self.width - 1 - at.x, self.height - 1 - at.y);
        let (across, below, opposite) = (Pos::new(x, at.y), Pos::new(at.x, y), Pos::new(x, y));
        match self.symmetry {
            Symmetry::None => [at; 4],
            Symmetry::Mirror => [at, across, at, across],
            Symmetry::FourWay => [at, across, below, opposite],
            Symmetry::HalfTurn => [at, opposite, at, opposite],
        }
    }

    /// Each cell of a random figure, with how deep within it the cell lies, from 1.
    pub fn motif(self, rng: &mut Rng) -> Option<Vec<(Pos, u8)>> {
        self.draw(*rng.choose(&FIGURES)?, rng)
    }

    /// Like [`motif`](Self::motif), for a solid figure that can be cut out of the board.
    pub fn cut_out(self, rng: &mut Rng) -> Option<Vec<(Pos, u8)>> {
        self.draw(*rng.choose(&OUTLINES)?, rng)
    }

    /// Lengths here are in half cells, so that a figure can be centred between two cells.
    fn draw(self, figure: Figure, rng: &mut Rng) -> Option<Vec<(Pos, u8)>> {
        let mut anchor = |side: i32| {
            let (middle, quarter, end) = (side - 1, side / 4 * 2, 2 * (side - 1));
            rng.choose(&[middle, middle, middle, 0, end, end, quarter, end - quarter]).copied()
        };
        let (centre_x, centre_y) = (anchor(self.width)?, anchor(self.height)?);
        let (reach_x, reach_y) =
            [self.width, self.height].map(|it| rng.below(it as u32) as i32).into();
        let depth = |at: Pos| {
            let (x, y) = ((2 * at.x - centre_x).abs() / 2, (2 * at.y - centre_y).abs() / 2);
            let (in_rectangle, in_diamond) =
                ((reach_x - x).min(reach_y - y) + 1, reach_x - x - y + 1);
            let is_in_square = x.max(y) <= reach_x;
            match figure {
                Rectangle => in_rectangle,
                Diamond => in_diamond,
                Band => reach_y / 3 - y + 1,
                Pillar if at.y >= reach_y => reach_x / 4 - x + 1,
                Ring => i32::from(x.max(y) == reach_x),
                Lozenge => i32::from(in_diamond == 1),
                Plus if is_in_square && x.min(y) == 0 => 1 + i32::from(x.max(y) <= 1),
                Saltire if is_in_square && x == y => 1 + i32::from(x <= 1),
                Stripes if x % 2 == 0 => in_rectangle,
                Chequers if (x + y) % 2 == 0 => in_rectangle,
                _ => 0,
            }
        };
        let deepest = |at| self.images(at).into_iter().map(depth).fold(0, i32::max) as u8;
        let depths = Grid::from_fn(self.width as usize, self.height as usize, deepest).ok()?;
        Some(depths.enumerate().filter(|&(_, &it)| it > 0).map(|(at, &it)| (at, it)).collect())
    }
}
