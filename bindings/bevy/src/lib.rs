#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod elements;
mod moves;
mod tiles;

use std::marker::PhantomData;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use tilefall::View;

pub use board::{Board, CELL};
pub use elements::{Cell, Element, ElementsPlugin};
pub use moves::{Cue, Play, Played, Refused};
pub use tiles::Tile;

/// A game that Bevy can hold: any [`View`] that is `Send + Sync`, as every built-in game is.
pub trait BevyGame:
    View<Move: Send + Sync, Tile: Send + Sync, Note: Send + Sync> + Send + Sync + 'static
{
}

impl<G> BevyGame for G where
    G: View<Move: Send + Sync, Tile: Send + Sync, Note: Send + Sync> + Send + Sync + 'static
{
}

/// The plugin's systems, which run in `Update`. Write [`Play`] before them, and paint after them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardSystems;

/// Runs this game, on a [`Board`] at the origin. An app may have one plugin for each type of game.
///
/// It needs Bevy's `TimePlugin`, which `DefaultPlugins` and `MinimalPlugins` include.
#[derive(Debug)]
pub struct TilefallPlugin<G>(pub G);

impl<G: BevyGame> TilefallPlugin<G> {
    /// The plugin for an app that starts its game later, by inserting a [`Board`].
    pub fn without_game() -> impl Plugin {
        Systems::<G>(PhantomData)
    }
}

impl<G: BevyGame> Plugin for TilefallPlugin<G> {
    fn build(&self, app: &mut App) {
        app.add_plugins(Self::without_game()).insert_resource(Board::new(self.0.clone()));
    }
}

/// A plugin of its own, so that Bevy refuses to add it twice: each move would be played twice.
struct Systems<G>(PhantomData<G>);

impl<G: BevyGame> Plugin for Systems<G> {
    fn build(&self, app: &mut App) {
        let systems = (moves::play::<G>, moves::animate::<G>, tiles::place::<G>);
        app.add_message::<Play<G>>()
            .add_message::<Played<G>>()
            .add_message::<Refused<G>>()
            .add_message::<Cue<G>>()
            .add_systems(Update, systems.chain().in_set(BoardSystems));
    }
}
