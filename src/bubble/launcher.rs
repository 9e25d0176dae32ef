//! The queue of bubbles to shoot.

use smallvec::SmallVec;

use super::{Field, Note};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layer, Placed, Sink};
use crate::game::Rng;
use crate::grid::{Colour, Palette, Pos};

const LAYER: Layer = Layer::TILE;

/// The loaded bubble, in the row under the field, and those that wait in the row under that.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Launcher {
    queue: SmallVec<[Colour; 16]>,
    loaded_at: Pos,
    next_at: Pos,
}

clone_by_field!(Launcher { queue, loaded_at, next_at });

impl Launcher {
    /// `length` bubbles, at least one, for a field that is not empty.
    pub fn new(field: &Field, length: usize, rng: &mut Rng) -> Self {
        let (width, row) = (field.cells().width(), field.cells().height() as i32);
        let palette = field.colours();
        Self {
            queue: (0..length).filter_map(|_| rng.colour(palette)).collect(),
            loaded_at: Pos::new((width as i32 - 1) / 2, row),
            next_at: Pos::new(width.saturating_sub(length - 1) as i32 / 2, row + 1),
        }
    }

    pub fn queue(&self) -> &[Colour] {
        &self.queue
    }

    pub fn slot(&self, index: usize) -> Pos {
        if index == 0 { self.loaded_at } else { self.next_at.offset(index as i32 - 1, 0) }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Placed<Colour>> {
        self.queue.iter().enumerate().map(|(i, &colour)| Placed::new(LAYER, self.slot(i), colour))
    }

    pub fn swap(&mut self, events: &mut (impl Sink<Event<Colour, Note>> + ?Sized)) {
        self.queue.swap(0, 1);
        for (from, to) in [(0, 1), (1, 0)] {
            events.emit(Event::Move { layer: LAYER, from: self.slot(from), to: self.slot(to) });
        }
    }

    /// Moves up after a shot, recolours what `palette` lacks, and takes in one new bubble. With an
    /// empty palette, nothing is recoloured and the new bubble is like the one shot.
    pub fn reload(
        &mut self,
        palette: Palette,
        rng: &mut Rng,
        events: &mut (impl Sink<Event<Colour, Note>> + ?Sized),
    ) {
        let (shot, last) = (self.queue[0], self.queue.len() - 1);
        for index in 1..=last {
            let (at, old) = (self.slot(index), self.queue[index]);
            let new = if palette.contains(old) { old } else { rng.colour(palette).unwrap_or(old) };
            if new != old {
                events.emit(Event::Change { layer: LAYER, at, old, new });
            }
            events.emit(Event::Move { layer: LAYER, from: at, to: self.slot(index - 1) });
            self.queue[index - 1] = new;
        }
        let (tile, to) = (rng.colour(palette).unwrap_or(shot), self.slot(last));
        self.queue[last] = tile;
        events.emit(Event::Spawn { layer: LAYER, tile, from: to, to });
    }
}
