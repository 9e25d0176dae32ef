//! A board kept up to date from events alone.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Event, Layer, Layout, Placed, steps};
use crate::grid::Pos;

/// Events do not fit the scene that they are applied to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SceneError {
    /// An event moves, removes, changes or merges into a tile where there is none.
    #[error("there is no tile at {at} in layer {}", layer.depth())]
    #[non_exhaustive]
    NoTile {
        /// The event's layer.
        layer: Layer,
        /// The empty cell.
        at: Pos,
    },
    /// An event removes, changes or merges into a tile other than the one that is there.
    #[error("the tile at {at} in layer {} is not the one that the event names", layer.depth())]
    #[non_exhaustive]
    WrongTile {
        /// The event's layer.
        layer: Layer,
        /// The cell.
        at: Pos,
    },
    /// A tile arrives where there is one already.
    #[error("two tiles are at {at} in layer {}", layer.depth())]
    #[non_exhaustive]
    Occupied {
        /// The layer of both.
        layer: Layer,
        /// The cell.
        at: Pos,
    },
    /// A waypoint or a portal is not part of the path of a move or a spawn.
    #[error("a waypoint follows no move or spawn")]
    StrayWaypoint,
    /// A merge does not come right after the removal of the tile that it absorbs.
    #[error("the merge from {from} in layer {} does not follow that tile's removal", layer.depth())]
    #[non_exhaustive]
    StrayMerge {
        /// The event's layer.
        layer: Layer,
        /// Where it says that the absorbed tile was.
        from: Pos,
    },
}

/// A layout and its tiles, which follows events as a host would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene<T> {
    layout: Layout,
    tiles: BTreeMap<(Layer, Pos), T>,
}

impl<T: Clone + PartialEq> Scene<T> {
    /// A scene with these tiles.
    ///
    /// # Errors
    /// If two of them share a place.
    pub fn new(
        layout: Layout,
        tiles: impl IntoIterator<Item = Placed<T>>,
    ) -> Result<Self, SceneError> {
        let mut scene = Self { layout, tiles: BTreeMap::new() };
        for Placed { layer, at, tile } in tiles {
            if scene.tiles.insert((layer, at), tile).is_some() {
                return Err(SceneError::Occupied { layer, at });
            }
        }
        Ok(scene)
    }

    /// The board's size and shape.
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// The tile in one layer of one cell.
    pub fn get(&self, layer: Layer, at: Pos) -> Option<&T> {
        self.tiles.get(&(layer, at))
    }

    /// Every tile: the lowest layer first, and each layer in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Placed<&T>> + Clone {
        self.tiles.iter().map(|(&(layer, at), tile)| Placed::new(layer, at, tile))
    }

    /// Follows `events`, step by step.
    ///
    /// # Errors
    /// If an event does not fit. The scene is then as it was before the call.
    pub fn apply<N>(&mut self, events: &[Event<T, N>]) -> Result<(), SceneError> {
        let (layout, mut journal) = (self.layout, Journal::new());
        let outcome = steps(events).try_for_each(|step| self.apply_step(step, &mut journal));
        if outcome.is_err() {
            self.layout = layout;
            for (place, tile) in journal {
                match tile {
                    Some(tile) => self.tiles.insert(place, tile),
                    None => self.tiles.remove(&place),
                };
            }
        }
        outcome
    }

    fn apply_step<N>(
        &mut self,
        step: &[Event<T, N>],
        journal: &mut Journal<T>,
    ) -> Result<(), SceneError> {
        let mut is_travelling = false;
        for event in step {
            match event {
                Event::Change { layer, at, old, new } => {
                    self.take(*layer, *at, Some(old), journal)?;
                    self.put(Placed::new(*layer, *at, new.clone()), journal)?;
                }
                Event::Waypoint(_) | Event::Portal { .. } if is_travelling => continue,
                Event::Waypoint(_) | Event::Portal { .. } => return Err(SceneError::StrayWaypoint),
                _ => {}
            }
            is_travelling = matches!(event, Event::Move { .. } | Event::Spawn { .. });
        }
        let mut arrivals = Vec::new();
        for event in step {
            match *event {
                Event::Move { layer, from, to } => {
                    arrivals.push(Placed::new(layer, to, self.take(layer, from, None, journal)?));
                }
                Event::Spawn { layer, ref tile, to, .. } => {
                    arrivals.push(Placed::new(layer, to, tile.clone()))
                }
                Event::Remove { layer, ref tile, at, .. } => {
                    drop(self.take(layer, at, Some(tile), journal)?)
                }
                Event::Layout(layout) => self.layout = layout,
                _ => {}
            }
        }
        arrivals.into_iter().try_for_each(|placed| self.put(placed, journal))?;
        self.check_merges(step)
    }

    /// Checks that the merges of a step, which has been applied, agree with its other events.
    fn check_merges<N>(&self, step: &[Event<T, N>]) -> Result<(), SceneError> {
        let mut removed = None;
        for event in step {
            if let Event::Merge { layer, from, to: at, ref tile } = *event {
                if removed != Some((layer, from)) {
                    return Err(SceneError::StrayMerge { layer, from });
                }
                if self.get(layer, at).ok_or(SceneError::NoTile { layer, at })? != tile {
                    return Err(SceneError::WrongTile { layer, at });
                }
            }
            removed = match *event {
                Event::Remove { layer, at, .. } => Some((layer, at)),
                _ => None,
            };
        }
        Ok(())
    }

    fn take(
        &mut self,
        layer: Layer,
        at: Pos,
        expected: Option<&T>,
        journal: &mut Journal<T>,
    ) -> Result<T, SceneError> {
        let tile = self.tiles.remove(&(layer, at)).ok_or(SceneError::NoTile { layer, at })?;
        journal.entry((layer, at)).or_insert_with(|| Some(tile.clone()));
        match expected {
            Some(expected) if *expected != tile => Err(SceneError::WrongTile { layer, at }),
            _ => Ok(tile),
        }
    }

    fn put(
        &mut self,
        Placed { layer, at, tile }: Placed<T>,
        journal: &mut Journal<T>,
    ) -> Result<(), SceneError> {
        let earlier = self.tiles.insert((layer, at), tile);
        let was_free = earlier.is_none();
        journal.entry((layer, at)).or_insert(earlier);
        was_free.then_some(()).ok_or(SceneError::Occupied { layer, at })
    }
}

/// What each place held before it was first written, so that a failed call can be taken back.
type Journal<T> = BTreeMap<(Layer, Pos), Option<T>>;
