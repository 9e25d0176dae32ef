//! Where events go.

use alloc::vec::Vec;

use super::Event;

/// Takes events: a `Vec` keeps them, a closure sees them, and with `()` they cost nothing.
pub trait Sink<E> {
    /// Takes one event.
    fn emit(&mut self, event: E);

    /// Whether anyone looks at the events. If not, work that only serves them may be skipped.
    #[inline]
    fn is_listening(&self) -> bool {
        true
    }
}

impl<E> Sink<E> for Vec<E> {
    #[inline]
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

impl<E, F: FnMut(E)> Sink<E> for F {
    #[inline]
    fn emit(&mut self, event: E) {
        self(event);
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: E) {}

    #[inline]
    fn is_listening(&self) -> bool {
        false
    }
}

/// Lets a [pass](crate::pass), whose events speak of cells, report to a game's sink, whose events
/// speak of tiles. `tile_of` gives the tile in a cell; an event about a cell without one is dropped.
///
/// ```
/// use tilefall::event::{Event, relay};
/// use tilefall::{Direction, Grid, pass};
///
/// let mut events: Vec<Event<char, &str>> = vec![Event::Note("my game's own")];
/// let mut grid = Grid::filled(1, 1, None)?;
/// let mut sink = relay(&mut events, |cell: Option<char>| cell);
/// pass::refill(&mut grid, Direction::Down, pass::loose_if_some, |_| Some('x'), &mut sink);
/// # drop(sink);
/// assert!(matches!(events[1], Event::Spawn { tile: 'x', .. }));
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[inline]
pub fn relay<Cell, Tile, Note>(
    events: &mut (impl Sink<Event<Tile, Note>> + ?Sized),
    tile_of: impl Fn(Cell) -> Option<Tile>,
) -> impl Sink<Event<Cell>> {
    Relay { events, convert: move |event| convert(event, &tile_of) }
}

struct Relay<'a, S: ?Sized, F> {
    events: &'a mut S,
    convert: F,
}

impl<In, Out, S: Sink<Out> + ?Sized, F: Fn(In) -> Option<Out>> Sink<In> for Relay<'_, S, F> {
    #[inline]
    fn emit(&mut self, event: In) {
        if let Some(event) = (self.convert)(event) {
            self.events.emit(event);
        }
    }

    #[inline]
    fn is_listening(&self) -> bool {
        self.events.is_listening()
    }
}

#[inline]
fn convert<Cell, Tile, Note>(
    event: Event<Cell>,
    tile_of: impl Fn(Cell) -> Option<Tile>,
) -> Option<Event<Tile, Note>> {
    Some(match event {
        Event::Step => Event::Step,
        Event::Move { layer, from, to } => Event::Move { layer, from, to },
        Event::Waypoint(point) => Event::Waypoint(point),
        Event::Portal { from, to } => Event::Portal { from, to },
        Event::Spawn { layer, tile, from, to } => {
            Event::Spawn { layer, tile: tile_of(tile)?, from, to }
        }
        Event::Remove { layer, tile, at, cause } => {
            Event::Remove { layer, tile: tile_of(tile)?, at, cause }
        }
        Event::Change { layer, at, old, new } => {
            Event::Change { layer, at, old: tile_of(old)?, new: tile_of(new)? }
        }
        Event::Merge { layer, from, to, tile } => {
            Event::Merge { layer, from, to, tile: tile_of(tile)? }
        }
        Event::Layout(layout) => Event::Layout(layout),
        Event::Points { points, at } => Event::Points { points, at },
    })
}
