//! Generators for [proptest], behind the feature of that name. Together with the
//! [law checks](crate::game::laws), a few lines test your own game, pass or fill strategy.
//!
//! They shrink toward small boards, plain rules and short games. Which values they give may change
//! in any release.
//!
//! ```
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
//! ```

mod grids;
mod levels;
mod records;
mod setups;

pub use grids::{directions, grids, neighbourhoods, positions};
pub use levels::{collapse_setups, level_from_bytes, levels, link_setups, match3_setups};
pub use records::records;
pub use setups::{bubble_setups, diamond_dash_setups, samegame_setups, sokoban_setups};
