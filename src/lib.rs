//! The rules of tile-matching and puzzle games, for any engine. The library draws nothing: each move
//! gives you [events](event), and you animate from those. It is `no_std` + `alloc`, and a seed gives
//! the same game on every platform.
//!
//! | You want | Start at |
//! |---|---|
//! | A game like Candy Crush or Bejeweled | [`match3`] |
//! | A game like Toon Blast | [`collapse`] |
//! | A game like Two Dots | [`link`] |
//! | A game like Puzzle Bobble | [`bubble`] |
//! | SameGame, Diamond Dash or sokoban | [`samegame`], [`diamond_dash`], [`sokoban`] |
//! | Blockers, power-ups, boosters or a rule of your own, in the first three | [`cascade`] |
//! | A game of your own | [`Game`], [`Grid`], gravity in [`pass`], and the checks in [`game::laws`] |
//! | A game like 2048, Threes or Block Blast | [`pass::Merger`], [`piece`] |
//! | Flood fill (recursive or iterative), or connected-component labelling | [`region`] |
//! | Undo, saves, high scores or animation | [`play`] |
//! | Hints, bots, or the difficulty of a level | [`bot`] |
//!
//! Every game is played through the [`Game`] trait. The [manual](manual::start) has a page for each
//! task, and a short program for each game. The `tilefall` [program](manual::cli), the
//! [arcade](manual::arcade) and the [Bevy plugin](manual::engines#bevy) are packages of their own.
//!
//! This example removes a group of tiles with a flood fill, and lets the others fall:
//!
//! ```
//! use tilefall::{Direction, Grid, Neighbourhood, Pos, pass, region};
//!
//! let mut grid: Grid<Option<tilefall::Colour>> = "122\n001\n011".parse()?;
//! region::flood_fill(&mut grid, Pos::new(0, 1), Neighbourhood::Four, None);
//! pass::gravity(&mut grid, Direction::Down, pass::loose_if_some, &mut ());
//! assert_eq!(grid.to_string(), "..2\n.21\n111\n");
//! # Ok::<(), tilefall::grid::ParseGridError>(())
//! ```
//!
//! # Features
//!
//! | Feature | Default | What it adds |
//! |---|---|---|
//! | `serde` | on | Saves, high scores and levels in any serde format |
//! | `level-files` | off | Files of match-3, collapse and link levels, in TOML or JSON. It needs atomics. |
//! | `slc` | on | Sokoban collections in XML |
//! | `encodings` | on | Level files in older encodings than Unicode, such as Windows-1252 |
//! | `solvers` | on | The solvers of SameGame and sokoban |
//! | `generators` | on | The level generators |
//! | `proptest` | off | Inputs for property tests, in `testing`. It needs `std`. |
//! | `arbitrary` | off | Grids, setups and moves for cargo-fuzz. It needs `std`. |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(test, feature = "arbitrary", feature = "proptest"))]
extern crate std;

pub mod bot;
pub mod bubble;
pub mod cascade;
mod cloning;
pub mod collapse;
pub mod diamond_dash;
pub mod event;
pub mod game;
pub mod grid;
pub mod limits;
pub mod link;
#[cfg(any(doc, doctest))]
pub mod manual;
pub mod match3;
pub mod pass;
pub mod piece;
pub mod play;
pub mod region;
mod rng;
pub mod samegame;
#[cfg(feature = "serde")]
mod serde_support;
mod setters;
pub mod setup;
pub mod sokoban;
mod tap;
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
pub mod testing;
pub mod text;
mod validation;

pub use event::Event;
pub use game::{Game, Lookahead, Recordable, Rng, Status, View};
pub use grid::{Colour, Direction, Grid, Neighbourhood, Parity, Pos};
