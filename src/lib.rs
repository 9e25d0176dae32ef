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
//! | Flood fill (recursive or iterative), or connected-component labelling | [`region`] |
//! | Undo, saves, high scores or animation | [`play`] |
//! | Hints, bots, or the difficulty of a level | [`bot`] |
//!
//! Every game is played through the [`Game`] trait. The package also has a manual, which begins at
//! `docs/start.md`, and a short program for each game in `examples/minimal`.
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
//! | `slc` | on | Sokoban collections in XML |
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
pub mod match3;
pub mod pass;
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
        checking: "../docs/checking.md",
        new_levels: "../docs/new-levels.md",
        bubble: "../docs/bubble.md",
        play: "../docs/play.md",
        regions: "../docs/regions.md",
        match3: "../docs/match3.md",
        levels: "../docs/levels.md",
        mechanics: "../docs/mechanics.md",
        collapse: "../docs/collapse.md",
        link: "../docs/link.md",
        tap_games: "../docs/tap-games.md",
        sokoban: "../docs/sokoban.md",
    }
    #[cfg(all(feature = "arbitrary", feature = "proptest"))]
    pages! { testing: "../docs/testing.md", }
}
