//! Numbers for a game's tiles: an index for each look, and an id for each tile in play.
//!
//! The library's events name places. Within a step, changes come first, then all departures, then all
//! arrivals. So each tile's id is looked up as the step found the board, and the board is changed
//! only when the step ends.

use hashbrown::HashMap;
use tilefall::event::{Layer, Placed};
use tilefall::{Colour, Pos, bubble, cascade, sokoban};

use crate::data::{self, Event, TileIndex};

/// A tile of any game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum TileKey {
    Cascade(cascade::Tile),
    Colour(Colour),
    Bubble(bubble::Tile),
    Sokoban(sokoban::Tile),
}

/// The looks that a game has shown.
#[derive(Clone, Default)]
pub(crate) struct Tiles {
    /// The screen of the tiles that come next. Screens number their large blockers each by itself.
    pub screen: usize,
    indices: HashMap<(usize, TileKey), u32>,
    keys: Vec<(usize, TileKey)>,
}

impl Tiles {
    pub fn index(&mut self, key: TileKey) -> TileIndex {
        let key = (self.screen, key);
        TileIndex(*self.indices.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.keys.len() as u32 - 1
        }))
    }

    pub fn get(&self, TileIndex(index): TileIndex) -> Option<(usize, TileKey)> {
        self.keys.get(index as usize).copied()
    }
}

/// A tile in play. Tiles that look alike are equal, as a timeline's groups need.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub id: u64,
    pub tile: TileIndex,
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.tile == other.tile
    }
}

/// One of the library's events, with its tiles and its note translated.
pub(crate) type Raw = tilefall::Event<TileIndex, Event>;

/// Who is where.
#[derive(Clone, Default)]
pub(crate) struct Tracker {
    /// It is `None` after a change that came without events, until ids are needed again.
    ids: Option<HashMap<(Layer, Pos), u64>>,
    pub next_id: u64,
    departures: Vec<(Layer, Pos)>,
    arrivals: Vec<((Layer, Pos), u64)>,
}

impl Tracker {
    pub fn forget(&mut self) {
        self.ids = None;
    }

    pub const fn knows_ids(&self) -> bool {
        self.ids.is_some()
    }

    /// Names the tiles of a board, in the order in which they are given. It takes the ids that are
    /// `known`, and then new ones.
    pub fn name(&mut self, tiles: &[Placed<TileIndex>], known: &[u64]) {
        let mut ids = HashMap::with_capacity(tiles.len());
        for (index, placed) in tiles.iter().enumerate() {
            let id = known.get(index).copied().unwrap_or_else(|| self.new_id());
            ids.insert((placed.layer, placed.at), id);
        }
        self.ids = Some(ids);
    }

    pub fn id(&self, layer: Layer, at: Pos) -> u64 {
        self.ids.as_ref().and_then(|ids| ids.get(&(layer, at))).copied().unwrap_or_default()
    }

    fn new_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id
    }

    /// One event for each, with the id of its tile.
    pub fn follow(&mut self, events: Vec<Raw>) -> Vec<Event> {
        let (mut out, mut traveller) = (Vec::with_capacity(events.len()), 0);
        for event in events {
            out.push(match event {
                Raw::Move { layer, from, to, .. } => {
                    let id = self.id(layer, from);
                    self.departures.push((layer, from));
                    self.arrivals.push(((layer, to), id));
                    traveller = id;
                    Event::Move { id, layer: layer.into(), from: from.into(), to: to.into() }
                }
                Raw::Spawn { layer, tile, from, to, .. } => {
                    let id = self.new_id();
                    self.arrivals.push(((layer, to), id));
                    traveller = id;
                    Event::Spawn { id, layer: layer.into(), tile, from: from.into(), to: to.into() }
                }
                Raw::Remove { layer, tile, at, cause, .. } => {
                    self.departures.push((layer, at));
                    let id = self.id(layer, at);
                    Event::Remove { id, layer: layer.into(), tile, at: at.into(), cause }
                }
                Raw::Change { layer, at, old, new, .. } => {
                    let id = self.id(layer, at);
                    Event::Change { id, layer: layer.into(), at: at.into(), old, tile: new }
                }
                Raw::Waypoint(at) => Event::Waypoint { id: traveller, at: at.into() },
                Raw::Portal { from, to, .. } => {
                    Event::Portal { id: traveller, from: from.into(), to: to.into() }
                }
                Raw::Layout(layout) => Event::Layout { layout: layout.into() },
                Raw::Points { points, at, .. } => {
                    Event::Points { points, at: at.map(data::Pos::from) }
                }
                Raw::Note(event) => event,
                _ => {
                    self.end_step();
                    Event::Step
                }
            });
        }
        self.end_step();
        out
    }

    fn end_step(&mut self) {
        let ids = self.ids.get_or_insert_default();
        for place in self.departures.drain(..) {
            ids.remove(&place);
        }
        for (place, id) in self.arrivals.drain(..) {
            ids.insert(place, id);
        }
    }
}

/// The same event with other tiles and another note. `context` is for both to use.
pub(crate) fn map_event<C, T, N, U, O>(
    event: tilefall::Event<T, N>,
    context: &mut C,
    tile: impl Fn(T, &mut C) -> U,
    note: impl FnOnce(N, &mut C) -> Option<O>,
) -> Option<tilefall::Event<U, O>> {
    use tilefall::Event;
    Some(match event {
        Event::Step => Event::Step,
        Event::Move { layer, from, to, .. } => Event::moved(layer, from, to),
        Event::Spawn { layer, tile: it, from, to, .. } => {
            Event::spawned(layer, from, to, tile(it, context))
        }
        Event::Remove { layer, tile: it, at, cause, .. } => {
            Event::removed(layer, at, tile(it, context), cause)
        }
        Event::Change { layer, at, old, new, .. } => {
            Event::changed(layer, at, tile(old, context), tile(new, context))
        }
        Event::Waypoint(point) => Event::Waypoint(point),
        Event::Portal { from, to, .. } => Event::teleported(from, to),
        Event::Layout(layout) => Event::Layout(layout),
        Event::Points { points, at, .. } => Event::scored(points, at),
        Event::Note(it) => Event::Note(note(it, context)?),
        // No tiles merge in these games.
        _ => return None,
    })
}
