//! The queue of bubbles to shoot.

use smallvec::SmallVec;

use super::{Events, Field, Rules};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layer, Placed, Point};
use crate::grid::{Colour, Palette, Pos};
use crate::rng::Rng;

const LAYER: Layer = Layer::TILE;

/// The loaded bubble, in the row under the field, and those that wait in the row under that.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Launcher {
    queue: SmallVec<[Colour; 16]>,
    loaded_at: Pos,
    next_at: Pos,
    /// How many bubbles of the script have come in.
    scripted: usize,
    /// A bit for each bubble of the queue that is one of them.
    is_scripted: u64,
}

clone_by_field!(Launcher { queue, loaded_at, next_at, scripted, is_scripted });

impl Launcher {
    pub fn new(field: &Field, rules: &Rules, palette: Palette, rng: &mut Rng) -> Self {
        let (width, row) = (field.cells().width(), field.cells().height() as i32);
        let mut launcher = Self {
            queue: SmallVec::with_capacity(rules.queue),
            loaded_at: Pos::new((width as i32 - 1) / 2, row),
            next_at: Pos::new(width.saturating_sub(rules.queue - 1) as i32 / 2, row + 1),
            scripted: 0,
            is_scripted: 0,
        };
        for index in 0..rules.queue {
            let bubble = launcher.draw(index, rules, palette, rng);
            launcher.queue.extend(bubble);
        }
        launcher
    }

    /// The new bubble for a place in the queue.
    fn draw(
        &mut self,
        index: usize,
        rules: &Rules,
        palette: Palette,
        rng: &mut Rng,
    ) -> Option<Colour> {
        let scripted = rules.scripted(self.scripted);
        self.scripted += usize::from(scripted.is_some());
        self.is_scripted |= u64::from(scripted.is_some()) << index;
        scripted.or_else(|| rng.colour(palette))
    }

    /// Where a bubble of the queue is drawn, given where shots start. Those that wait are centred
    /// under that.
    pub fn point(&self, index: usize, start: Point) -> Point {
        let half_cells = 2 * index as i64 - self.queue.len() as i64;
        match index {
            0 => start,
            _ => Point::new(start.x + half_cells * Point::CELL / 2, start.y + Point::CELL),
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

    pub fn swap(&mut self, events: &mut (impl Events + ?Sized)) {
        self.queue.swap(0, 1);
        if matches!(self.is_scripted & 0b11, 0b01 | 0b10) {
            self.is_scripted ^= 0b11;
        }
        for (from, to) in [(0, 1), (1, 0)] {
            events.emit(Event::Move { layer: LAYER, from: self.slot(from), to: self.slot(to) });
        }
    }

    /// After a shot: recolours what `palette` lacks, moves up, and takes in one new bubble. With an
    /// empty palette, nothing is recoloured and the new bubble is like the one shot.
    pub fn reload(
        &mut self,
        rules: &Rules,
        palette: Palette,
        rng: &mut Rng,
        events: &mut (impl Events + ?Sized),
    ) {
        let (shot, last) = (self.queue[0], self.queue.len() - 1);
        let mut has_changed = false;
        for index in 1..=last {
            let (at, old) = (self.slot(index), self.queue[index]);
            let stays = palette.contains(old) || self.is_scripted >> index & 1 == 1;
            let new = if stays { old } else { rng.colour(palette).unwrap_or(old) };
            if new != old {
                events.emit(Event::changed(LAYER, at, rules.tile(old), rules.tile(new)));
                has_changed = true;
            }
            self.queue[index - 1] = new;
        }
        // A change in the step of a move is not animated, and the player has to see this one.
        if has_changed {
            events.emit(Event::Step);
        }
        for index in 1..=last {
            let (from, to) = (self.slot(index), self.slot(index - 1));
            events.emit(Event::Move { layer: LAYER, from, to });
        }
        self.is_scripted >>= 1;
        self.queue[last] = self.draw(last, rules, palette, rng).unwrap_or(shot);
        let to = self.slot(last);
        events.emit(Event::spawned(LAYER, to, to, rules.tile(self.queue[last])));
    }
}
