//! The rules of tile puzzle games, without the drawing. `no_std` + `alloc`, and deterministic.
//!
//! - To ship a known game, start at its module: [`samegame`], [`diamond_dash`], [`match3`],
//!   [`collapse`], [`link`], [`bubble`] or [`sokoban`]. All are played through the [`Game`] trait, and
//!   tell what happened in [events](event).
//! - To add a mechanic or a way to play to match-3, collapse or link, see their engine, [`cascade`].
//! - To build your own, combine a [`Grid`], the searches in [`region`] and the [passes](pass), and
//!   test it against the [laws](game::laws).
//! - Either way, [`play`] adds undo, saves, high scores and animation, and [`bot`] adds hints.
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
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `serde` | on | records, high scores, setups and levels in any serde format |
//! | `slc` | on | sokoban collections in XML |
//! | `proptest` | off | generators for your own tests, in `testing`; needs `std` |
//! | `arbitrary` | off | grids, setups and moves from a fuzzer's bytes; needs `std` |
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
pub mod match3;
pub mod pass;
pub mod play;
pub mod region;
pub mod samegame;
mod setters;
pub mod sokoban;
#[cfg(feature = "serde")]
mod stored;
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
pub mod testing;
pub mod text;

pub use event::Event;
pub use game::{Game, Lookahead, Recordable, Rng, Status, View};
pub use grid::{Colour, Direction, Grid, Neighbourhood, Parity, Pos};

/// Compiles and runs the code in the manual.
#[cfg(doctest)]
mod manual {
    macro_rules! pages {
        ($($name:ident: $path:literal,)*) => {
            $(#[doc = include_str!($path)] mod $name {})*
        };
    }

    pages! {
        readme: "../README.md",
        own_game: "../docs/own-game.md",
        formats: "../docs/formats.md",
        games: "../docs/games.md",
        bots: "../docs/bots.md",
        new_levels: "../docs/new-levels.md",
        bubble: "../docs/bubble.md",
        play: "../docs/play.md",
        regions: "../docs/regions.md",
        match3: "../docs/match3.md",
        levels: "../docs/levels.md",
        mechanics: "../docs/mechanics.md",
        collapse: "../docs/collapse.md",
        link: "../docs/link.md",
        passes: "../docs/passes.md",
        sokoban: "../docs/sokoban.md",
        sokoban_files: "../docs/sokoban-files.md",
    }
    #[cfg(feature = "proptest")]
    pages! { testing: "../docs/testing.md", }
    #[cfg(feature = "arbitrary")]
    pages! { fuzzing: "../docs/fuzzing.md", }
}
