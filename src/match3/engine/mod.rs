//! The parts of a running game.

mod arsenal;
mod blast;
mod board;
mod deal;
mod prospects;
mod settle;
mod supply;
mod swap;
mod tally;
mod wave;

pub(super) use arsenal::Arsenal;
pub(super) use board::{Board, Ground};
pub(super) use deal::Dealer;
pub(super) use supply::Supply;
pub(super) use tally::Tally;
pub(super) use wave::{Opening, Wave, WaveScratch};

/// A sink of match-3's events.
pub(super) trait Events:
    crate::event::Sink<crate::event::Event<super::Tile, super::Note>>
{
}

impl<S: crate::event::Sink<crate::event::Event<super::Tile, super::Note>> + ?Sized> Events for S {}
