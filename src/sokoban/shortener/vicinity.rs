//! The box layouts near those of a solution, as a set of Zobrist hashes.
//!
//! A clash only lets the search into one more layout.

use alloc::vec::Vec;

use hashbrown::HashSet;

use crate::grid::Direction;
use crate::sokoban::search::{Maze, Square, Walk};

/// Past this many, the rest of the solution adds only its own layouts.
const MOST_LAYOUTS: usize = 1 << 20;
/// The windows for reordering start narrow, since those are quick to search, and then double.
const FIRST_WINDOW: usize = 4;
const LAST_WINDOW: usize = 128;
/// The window that goes with shifting.
const SHIFTS_WINDOW: usize = 16;
/// How many steps from its square one box may stand, when it is shifted alone.
const SHIFT: u8 = 3;
/// Adding so many layouts takes as long as looking at a position.
const LAYOUTS_PER_WORK: usize = 32;

/// How a layout may differ from one of the solution's.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// Not at all, which cuts loops and needless walks.
    Same,
    /// One box is elsewhere on its own way, so its pushes are made earlier or later. It may
    /// stand where it does within a `window` of so many pushes before or after.
    Reordered { window: usize },
    /// Or one box is on a square nearby.
    OneShifted,
    /// Or two boxes are each on the next square.
    TwoShifted,
}

impl Reach {
    /// Reordering goes on with the window that has just paid, and starts over after a shift.
    pub fn after_a_gain(self) -> Self {
        match self {
            Self::Reordered { .. } => self,
            _ => Self::Reordered { window: FIRST_WINDOW },
        }
    }

    pub fn wider(self) -> Option<Self> {
        match self {
            Self::Same => Some(Self::Reordered { window: FIRST_WINDOW }),
            Self::Reordered { window } if window < LAST_WINDOW => {
                Some(Self::Reordered { window: 2 * window })
            }
            Self::Reordered { .. } => Some(Self::OneShifted),
            Self::OneShifted => Some(Self::TwoShifted),
            Self::TwoShifted => None,
        }
    }
}

/// A layout's hash is the XOR of the keys of its boxes' squares. This is SplitMix64's mixer.
#[inline]
pub(super) fn key_of(square: Square) -> u64 {
    let key = u64::from(square).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

#[inline]
pub(super) fn layout_of(boxes: &[Square]) -> u64 {
    boxes.iter().fold(0, |layout, &square| layout ^ key_of(square))
}

/// The squares that one box stands on in turn, and the place in them of the one it is on now.
struct Track {
    squares: Vec<Square>,
    /// For each of its pushes, how many of the solution came before.
    times: Vec<usize>,
    now: usize,
}

pub(super) struct Vicinity {
    pub reach: Reach,
    layouts: HashSet<u64>,
    tracks: Vec<Track>,
    /// The box of each push that has not been added yet, the last first.
    pushed: Vec<usize>,
    /// How many have been.
    time: usize,
    layout: u64,
    is_complete: bool,
    /// What shifting one box does to a hash.
    shifts: Vec<u64>,
    near: Walk,
}

impl Vicinity {
    /// It is empty until it has [grown](Self::grow).
    pub fn new(maze: &Maze, solution: &[Direction], reach: Reach) -> Self {
        let track = |&square| Track { squares: alloc::vec![square], times: Vec::new(), now: 0 };
        let mut tracks: Vec<_> = maze.boxes.iter().map(track).collect();
        let mut box_on = alloc::vec![None; maze.len()];
        maze.boxes.iter().enumerate().for_each(|(it, &square)| box_on[square as usize] = Some(it));
        let (mut player, mut pushed) = (maze.player, Vec::new());
        for &step in solution {
            player = maze.next(player, step);
            if let Some(it) = box_on[player as usize].take() {
                box_on[maze.next(player, step) as usize] = Some(it);
                tracks[it].squares.push(maze.next(player, step));
                tracks[it].times.push(pushed.len());
                pushed.push(it);
            }
        }
        pushed.reverse();
        let (layout, near) = (layout_of(&maze.boxes), Walk::new(maze));
        let (layouts, shifts) = (HashSet::new(), Vec::new());
        Self { reach, layouts, tracks, pushed, time: 0, layout, is_complete: false, shifts, near }
    }

    #[inline]
    pub fn contains(&self, layout: u64) -> bool {
        self.layouts.contains(&layout)
    }

    /// Adds the layouts near one more of the solution's, and gives the work that this took. `None`
    /// once there are no more.
    pub fn grow(&mut self, maze: &Maze) -> Option<u64> {
        if self.is_complete {
            return None;
        }
        self.layouts.insert(self.layout);
        let added = self.add_neighbours(maze);
        self.is_complete = self.pushed.is_empty();
        if let Some(it) = self.pushed.pop() {
            let Track { squares, now, .. } = &mut self.tracks[it];
            self.layout ^= key_of(squares[*now]) ^ key_of(squares[*now + 1]);
            (*now, self.time) = (*now + 1, self.time + 1);
        }
        Some(1 + (added / LAYOUTS_PER_WORK) as u64)
    }

    fn add_neighbours(&mut self, maze: &Maze) -> usize {
        let Self { reach, layouts, tracks, layout, shifts, time, near, .. } = self;
        let (window, steps, in_pairs) = match *reach {
            Reach::Same => return 0,
            Reach::Reordered { window } => (window, 0, false),
            Reach::OneShifted => (SHIFTS_WINDOW, SHIFT, false),
            Reach::TwoShifted => (SHIFTS_WINDOW, 1, true),
        };
        let mut added = 0;
        shifts.clear();
        for Track { squares, times, now } in tracks {
            if layouts.len() >= MOST_LAYOUTS {
                break;
            }
            let shift_to = |&to: &Square| key_of(squares[*now]) ^ key_of(to);
            let place_at = |time: usize| times.partition_point(|&pushed_at| pushed_at < time);
            let way = &squares[place_at(time.saturating_sub(window))..=place_at(*time + window)];
            near.spread(maze, squares[*now], steps, |square| maze.is_live(square));
            let near = &near.reached;
            layouts.extend(way.iter().chain(near).map(|to| *layout ^ shift_to(to)));
            added += way.len() + near.len();
            if in_pairs {
                for shift in near[1..].iter().map(shift_to) {
                    layouts.extend(shifts.iter().map(|other| *layout ^ shift ^ other));
                    added += shifts.len();
                }
                shifts.extend(near[1..].iter().map(shift_to));
            }
        }
        added
    }
}
