//! Pieces of several cells that turn and fit into a grid, as in Block Blast.
//!
//! A [`Piece`] is only a shape. Once it is placed, its cells are ordinary tiles of your grid, which
//! [`pass::clear_full_lines`](crate::pass::clear_full_lines) can remove and
//! [`pass::gravity_with_pieces`](crate::pass::gravity_with_pieces) can let fall together.
//!
//! ```
//! use tilefall::pass::loose_if_some;
//! use tilefall::piece::Piece;
//! use tilefall::{Colour, Grid, Pos};
//!
//! let mut grid: Grid<Option<Colour>> = "1..\n11.".parse()?;
//! let corner: Piece = "##\n#.".parse()?;
//! assert_eq!(corner.places(&grid, loose_if_some).count(), 0);
//!
//! let (turned, at, colour) = (corner.turned(), Pos::new(1, 0), "2".parse()?);
//! assert!(turned.places(&grid, loose_if_some).eq([at]));
//! turned.place(&mut grid, at, loose_if_some, |_| Some(colour), &mut ())?;
//! assert_eq!(grid.to_string(), "122\n112\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fit;
mod shape;

pub use fit::FitError;
pub use shape::{Piece, PieceError};
