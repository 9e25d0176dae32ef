//! Inputs for your own tests. Together with the [law checks](crate::game::laws), a few lines test
//! your own game, pass or fill strategy. Which values they give may change in any release.
//!
//! The feature `arbitrary` implements that crate's `Arbitrary`, which cargo-fuzz uses, for grids and
//! for every game's setups and moves. The setups are small, and valid more often than not.
//!
//! The feature `proptest` gives the generators here. They shrink toward small boards, plain rules
//! and short games.
//!
//! ```
//! # #[cfg(feature = "proptest")] {
//! use proptest::prelude::*;
//! use tilefall::game::laws;
//! use tilefall::samegame::SameGame;
//! use tilefall::testing;
//!
//! proptest!(|(record in testing::records::<SameGame>(testing::samegame_setups(), 20))| {
//!     let mut game = SameGame::new(record.setup)?;
//!     for mv in record.moves {
//!         prop_assert!(laws::check_move(&mut game, mv)?);
//!     }
//! });
//! # }
//! ```

mod choices;
#[cfg(feature = "arbitrary")]
mod fuzzing;
#[cfg(feature = "proptest")]
mod grids;
mod levels;
#[cfg(feature = "proptest")]
mod records;
mod setups;
#[cfg(feature = "proptest")]
mod strategies;

#[cfg(feature = "arbitrary")]
pub use fuzzing::arbitrary_grid;
#[cfg(feature = "proptest")]
pub use grids::{directions, grids, neighbourhoods, positions};
pub use levels::level_from_bytes;
#[cfg(feature = "proptest")]
pub use records::records;
#[cfg(feature = "proptest")]
pub use strategies::{
    bubble_setups, collapse_setups, diamond_dash_setups, levels, link_setups, match3_setups,
    samegame_setups, sokoban_setups,
};
