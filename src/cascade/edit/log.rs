//! Events, divided into steps that a host can follow.
//!
//! Within a step all departures come before all arrivals. So a tile that has just arrived cannot
//! also leave or change in that step, and the log starts a new one whenever that would happen.

use alloc::vec::Vec;

use crate::cascade::{Board, Note, Tile};
use crate::event::{Event, Layer, Point, Sink};
use crate::grid::Pos;

pub(in crate::cascade) type Listener<'a> = &'a mut dyn FnMut(Event<Tile, Note>);

/// The step in which something last arrived in each cell.
#[derive(Default)]
pub(super) struct Arrivals {
    steps: Vec<u8>,
    width: usize,
    step: u8,
}

impl Arrivals {
    pub fn fit(&mut self, width: usize, height: usize) {
        self.width = width;
        self.steps.resize(width * height, 0);
        self.next_step();
    }

    fn next_step(&mut self) {
        self.step = self.step.checked_add(1).unwrap_or_else(|| {
            self.steps.fill(0);
            1
        });
    }

    fn of(&mut self, at: Pos) -> &mut u8 {
        &mut self.steps[at.y as usize * self.width + at.x as usize]
    }
}

pub(in crate::cascade) struct Log<'a> {
    listener: Option<Listener<'a>>,
    arrivals: &'a mut Arrivals,
    is_step_over: bool,
    /// The cause of the next event, which is only told if one comes.
    pub(super) heading: Option<Note>,
    /// What the move has cost, which is told with its first event, and so needs no step of its own.
    pub price: Option<Note>,
}

impl<'a> Log<'a> {
    #[inline]
    pub(super) fn new(listener: Option<Listener<'a>>, arrivals: &'a mut Arrivals) -> Self {
        Self { listener, arrivals, is_step_over: false, heading: None, price: None }
    }

    /// Starts a new step at the next event, if one comes.
    pub(super) fn end_step(&mut self) {
        self.is_step_over = true;
    }

    /// Tells of tiles that trade places, all in one step. One that leaves the cell of a portal
    /// passes through its two points.
    pub(super) fn emit_together(
        &mut self,
        moves: impl Iterator<Item = (Pos, Pos)> + Clone,
        portals: &[(Pos, [Point; 2])],
    ) {
        if self.is_listening() {
            moves.clone().for_each(|(from, _)| self.depart(from));
            for (start, end) in moves {
                self.forward(Event::moved(Layer::TILE, start, end));
                if let Some(&(_, [from, to])) = portals.iter().find(|portal| portal.0 == start) {
                    self.forward(Event::Portal { from, to });
                }
            }
        }
    }

    fn depart(&mut self, at: Pos) {
        if *self.arrivals.of(at) == self.arrivals.step {
            self.forward(Event::Step);
        }
    }

    fn forward(&mut self, event: Event<Tile, Note>) {
        if core::mem::take(&mut self.is_step_over) && event != Event::Step {
            self.forward(Event::Step);
        }
        match event {
            Event::Step => self.arrivals.next_step(),
            Event::Move { to, .. } | Event::Spawn { to, .. } => {
                *self.arrivals.of(to) = self.arrivals.step
            }
            _ => {}
        }
        if let Some(listener) = &mut self.listener {
            if (self.price.is_some() || self.heading.is_some()) && !matches!(event, Event::Step) {
                let notes = self.price.take().into_iter().chain(self.heading.take());
                notes.for_each(|note| listener(Event::Note(note)));
            }
            listener(event);
        }
    }

    #[inline(never)]
    fn tell_in_order(&mut self, event: Event<Tile, Note>) {
        if let Event::Move { from: at, .. } | Event::Remove { at, .. } | Event::Change { at, .. } =
            event
        {
            self.depart(at);
        }
        self.forward(event);
    }
}

impl Sink<Event<Tile, Note>> for Log<'_> {
    #[inline(always)]
    fn emit(&mut self, event: Event<Tile, Note>) {
        if self.is_listening() {
            self.tell_in_order(event);
        }
    }

    #[inline(always)]
    fn is_listening(&self) -> bool {
        self.listener.is_some()
    }
}

/// Lets the tiles of a board that is not yet in play fall, and gives the cell of the first that does.
pub(in crate::cascade) fn first_to_fall(board: &mut Board) -> Option<Pos> {
    let (mut first, mut arrivals) = (None, Arrivals::default());
    arrivals.fit(board.cells().width(), board.cells().height());
    let listener: Listener<'_> = &mut |event| {
        if let Event::Move { from, .. } = event {
            first.get_or_insert(from);
        }
    };
    // With the sink of a move, a program needs no second copy of the code for falling.
    board.fall(true, &mut Log::new(Some(listener), &mut arrivals));
    first
}
