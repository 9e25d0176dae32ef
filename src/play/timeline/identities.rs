//! Which tile is in each place.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::TileId;
use crate::event::{Event, Layer, Scene};
use crate::grid::Pos;

#[derive(Clone, Debug, Default)]
pub(super) struct Identities {
    /// In the order of a scene's tiles.
    pub places: BTreeMap<(Layer, Pos), TileId>,
    last: u64,
}

impl Identities {
    pub fn fresh(&mut self) -> TileId {
        self.last += 1;
        TileId(self.last)
    }

    /// Gives each tile of `scene` a new one.
    pub fn renew<T: Clone + PartialEq>(&mut self, scene: &Scene<T>) {
        self.places =
            scene.tiles().map(|placed| ((placed.layer, placed.at), self.fresh())).collect();
    }

    /// Follows one step of events, which is known to fit.
    pub fn follow<T, N>(&mut self, step: &[Event<T, N>]) {
        let mut arrivals = Vec::new();
        for event in step {
            match *event {
                Event::Move { layer, from, to } => {
                    arrivals.extend(self.places.remove(&(layer, from)).map(|id| ((layer, to), id)));
                }
                Event::Spawn { layer, to, .. } => arrivals.push(((layer, to), self.fresh())),
                Event::Remove { layer, at, .. } => _ = self.places.remove(&(layer, at)),
                _ => {}
            }
        }
        self.places.extend(arrivals);
    }
}
