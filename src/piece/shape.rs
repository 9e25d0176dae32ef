//! A piece's cells, and the ways in which it can lie.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::grid::{Bounds, Grid, ParseGridError, Pos};
use crate::limits::MAX_PIECE_SIDE;

const SIDE: i32 = MAX_PIECE_SIDE as i32;

/// The cells or the drawing make no piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PieceError {
    /// There is no cell.
    #[error("a piece needs at least one cell")]
    Empty,
    /// The cells lie further apart than [`MAX_PIECE_SIDE`] allows.
    #[error("the cell at {at} makes the piece over {MAX_PIECE_SIDE} cells wide or high")]
    #[non_exhaustive]
    TooLarge {
        /// The first cell that is too far from an earlier one. In a drawing, `0,0` is the top left.
        at: Pos,
    },
    /// The drawing has a character that is not allowed, or its rows differ in length.
    #[error("{0} (draw a piece with `#` for each cell and `.` for each gap)")]
    Drawing(ParseGridError),
}

/// The shape of a piece: some cells within a square of [`MAX_PIECE_SIDE`], which need not touch.
///
/// Its cells count from the top left corner of the smallest rectangle around it, so pieces that
/// look alike are equal. As text, and through serde, it is a drawing with a line for each row, `#`
/// for a cell and `.` for a gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias("polyomino", "tetromino", "pentomino", "shape", "block"))]
pub struct Piece {
    /// A bit for each cell, in reading order. The first row and the first column have one each.
    bits: u64,
}

/// The bit of a cell. Cells a whole side apart share one.
fn bit(at: Pos) -> u64 {
    1 << (at.y.rem_euclid(SIDE) * SIDE + at.x.rem_euclid(SIDE))
}

#[expect(clippy::len_without_is_empty, reason = "a piece is never empty")]
impl Piece {
    /// The piece that covers `cells`, wherever they lie. A cell that is named twice counts once.
    ///
    /// # Errors
    /// If there is none, or they do not fit in a square of [`MAX_PIECE_SIDE`].
    pub fn from_cells(cells: impl IntoIterator<Item = impl Into<Pos>>) -> Result<Self, PieceError> {
        let mut cells = cells.into_iter().map(Into::into);
        let first = cells.next().ok_or(PieceError::Empty)?;
        let (mut bounds, mut bits) = (Bounds::new(first, first), bit(first));
        for at in cells {
            (bounds, bits) = (bounds.including(at), bits | bit(at));
            let (min, max) = (bounds.min(), bounds.max());
            if max.x.abs_diff(min.x).max(max.y.abs_diff(min.y)) >= SIDE as u32 {
                return Err(PieceError::TooLarge { at });
            }
        }
        // The cells have wrapped around the square. Wrapping them back puts the corner at `0,0`.
        let corner = bounds.min();
        Ok(Self { bits }.map(|at| at.offset(-(corner.x % SIDE), -(corner.y % SIDE))))
    }

    fn map(self, convert: impl Fn(Pos) -> Pos) -> Self {
        Self { bits: self.cells().fold(0, |bits, at| bits | bit(convert(at))) }
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let without_first = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
        let indices = core::iter::successors(Some(self.bits), without_first);
        indices.map(|bits| bits.trailing_zeros() as i32).map(|it| Pos::new(it % SIDE, it / SIDE))
    }

    /// The cells that it covers when its top left corner is `at`, in reading order.
    pub fn cells_at(self, at: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.cells().map(move |cell| at.offset(cell.x, cell.y))
    }

    /// How many cells it has.
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// How many columns it spans.
    pub fn width(self) -> usize {
        self.cells().fold(0, |width, at| width.max(at.x as usize + 1))
    }

    /// How many rows it spans.
    pub const fn height(self) -> usize {
        self.bits.ilog2() as usize / MAX_PIECE_SIDE + 1
    }

    /// The piece after a quarter turn clockwise.
    #[must_use]
    #[doc(alias("rotate", "rotated"))]
    pub fn turned(self) -> Self {
        let bottom = self.height() as i32 - 1;
        self.map(|at| Pos::new(bottom - at.y, at.x))
    }

    /// The piece with left and right exchanged.
    #[must_use]
    #[doc(alias("flip", "reflect"))]
    pub fn mirrored(self) -> Self {
        let right = self.width() as i32 - 1;
        self.map(|at| Pos::new(right - at.x, at.y))
    }

    /// The one, two or four distinct pieces that turning gives: this one, and then clockwise.
    #[doc(alias = "rotations")]
    pub fn turns(self) -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(Some(self), move |it| Some(it.turned()).filter(|&it| it != self))
    }

    /// The up to eight distinct pieces that turning and mirroring give: its [turns](Self::turns),
    /// and then those of its mirror image, unless they are the same.
    pub fn orientations(self) -> impl Iterator<Item = Self> + Clone {
        let image = Some(self.mirrored()).filter(|&image| self.turns().all(|it| it != image));
        self.turns().chain(image.into_iter().flat_map(Self::turns))
    }
}

/// Reads a drawing as [`Grid::from_text`] does. Gaps around the piece are dropped.
impl FromStr for Piece {
    type Err = PieceError;

    fn from_str(text: &str) -> Result<Self, PieceError> {
        let is_cell = |symbol| matches!(symbol, '#' | '.').then_some(symbol == '#');
        let drawing = Grid::from_text(text, is_cell).map_err(PieceError::Drawing)?;
        Self::from_cells(drawing.positions().filter(|&at| drawing[at]))
    }
}

/// Draws the piece. Every row ends with a newline.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.height() as i32 {
            for x in 0..self.width() as i32 {
                f.write_char(if self.bits & bit(Pos::new(x, y)) != 0 { '#' } else { '.' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Piece({:?})", alloc::format!("{self}"))
    }
}

#[cfg(feature = "serde")]
crate::serde_support::stored_as_text!(Piece, "a drawing of a piece, such as \"##\\n#.\"");
