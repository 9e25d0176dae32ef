//! The plain data that goes in and out.
//!
//! Each binding's types are generated from these, with their doc comments. So the comments speak to
//! a user in any language, and have no links. What derives `Serialize` comes out, and what derives
//! `Deserialize` goes in.

mod board;
mod error;
mod event;
mod findings;
mod orders;
mod setup;
mod state;
mod timeline;

pub use board::*;
pub use error::*;
pub use event::*;
pub use findings::*;
pub use orders::*;
pub use setup::*;
pub use state::*;
pub use timeline::*;
