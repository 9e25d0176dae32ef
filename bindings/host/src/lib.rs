#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod data;
mod engine;
mod error;
mod game;
mod games;
mod kind;
pub mod saves;
mod setup;
mod timeline;
#[cfg(feature = "workshop")]
pub mod tools;
mod tracker;
#[cfg(feature = "workshop")]
mod verify;
pub mod wire;

pub use data::{Error, Kind};
pub use engine::Engine;
pub use error::Result;
pub use game::Game;
pub use setup::Setup;
#[cfg(feature = "workshop")]
pub use verify::differences;
