//! Breadth-first walks, which can be repeated without clearing the board's marks.

use alloc::vec::Vec;

use crate::grid::{Direction, Grid, Pos};

#[derive(Clone, Copy)]
struct Mark {
    /// The search that set the other fields.
    search: u32,
    distance: u32,
    entered: Direction,
}

pub(super) struct Walker {
    open: Grid<bool>,
    marks: Grid<Mark>,
    queue: Vec<Pos>,
    search: u32,
    visits: u64,
}

impl Walker {
    pub fn new(open: Grid<bool>) -> Self {
        let marks = open.map(|_| Mark { search: 0, distance: 0, entered: Direction::Up });
        Self { open, marks, queue: Vec::new(), search: 0, visits: 0 }
    }

    pub fn is_open(&self, at: Pos) -> bool {
        self.open.get(at) == Some(&true)
    }

    /// How many cells all searches so far have looked at.
    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Walks out from `start`, round `obstacle`, until every target is reached or none can be.
    pub fn spread(&mut self, start: Pos, obstacle: Option<Pos>, targets: &[Pos]) {
        self.search += 1;
        let search = self.search;
        self.marks[start] = Mark { search, distance: 0, entered: Direction::Up };
        self.queue.clear();
        self.queue.push(start);
        let mut missing = targets.iter().filter(|&&target| target != start).count();
        let mut head = 0;
        while let Some(&at) = self.queue.get(head).filter(|_| missing > 0) {
            head += 1;
            let distance = self.marks[at].distance + 1;
            for entered in Direction::ALL {
                let next = at + entered;
                if self.is_open(next) && Some(next) != obstacle && self.marks[next].search != search
                {
                    self.marks[next] = Mark { search, distance, entered };
                    self.queue.push(next);
                    missing -= usize::from(targets.contains(&next));
                }
            }
        }
        self.visits += self.queue.len() as u64;
    }

    /// The steps to `at`, if the last search reached it.
    pub fn distance_to(&self, at: Pos) -> Option<u32> {
        self.marks.get(at).filter(|mark| mark.search == self.search).map(|mark| mark.distance)
    }

    pub fn path_to(&self, mut at: Pos) -> Option<Vec<Direction>> {
        let mut path = alloc::vec![Direction::Up; self.distance_to(at)? as usize];
        for step in path.iter_mut().rev() {
            *step = self.marks[at].entered;
            at = at - *step;
        }
        Some(path)
    }
}
