//! A path as a small value.

use core::fmt;
use core::str::FromStr;

use crate::cascade::MoveError;
use crate::cascade::board::edges::STEPS;
use crate::grid::Pos;
use crate::text::ParseError;

/// Which of the [`STEPS`] leads from one cell to the other.
#[inline]
pub(super) fn step_between(from: Pos, to: Pos) -> Option<usize> {
    const AROUND: [[Option<u8>; 3]; 3] = {
        let (mut around, mut way) = ([[None; 3]; 3], 0);
        while way < STEPS.len() {
            around[(STEPS[way][1] + 1) as usize][(STEPS[way][0] + 1) as usize] = Some(way as u8);
            way += 1;
        }
        around
    };
    let place = |from: i32, to: i32| usize::try_from(i64::from(to) - i64::from(from) + 1).ok();
    AROUND.get(place(from.y, to.y)?)?.get(place(from.x, to.x)?)?.map(usize::from)
}

/// At three bits each.
const STEPS_A_WORD: usize = 21;

/// A cell and the steps from it, each to one of the eight neighbours. As text it is `x,y-x,y-x,y…`.
///
/// It is only a shape: the game says whether it fits the board. A loop ends on a cell that the path
/// has passed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    start: Pos,
    steps: u8,
    words: [u64; 4],
}

const UNREADABLE: MoveError =
    MoveError::Unreadable(ParseError::expected("a path as x,y-x,y-x,y, such as 0,0-1,0-1,1"));

#[expect(clippy::len_without_is_empty, reason = "a path is never empty")]
impl Path {
    /// The most cells in a path: enough to cover a board of 9×9. It may rise in a later release.
    pub const MAX_CELLS: usize = 4 * STEPS_A_WORD + 1;

    /// A path of one cell.
    pub const fn new(start: Pos) -> Self {
        Self { start, steps: 0, words: [0; 4] }
    }

    /// The path with one more cell.
    ///
    /// # Errors
    /// If that is not next to its end, or the path is full.
    pub fn then(self, to: Pos) -> Result<Self, MoveError> {
        let from = self.end();
        let step = step_between(from, to).ok_or(MoveError::NotNeighbours { from, to })?;
        (self.len() < Self::MAX_CELLS).then(|| self.with_step(step)).ok_or(MoveError::PathFull)
    }

    /// The path without its last cell, as when the finger goes back, or `None` if it has only one.
    pub fn shortened(mut self) -> Option<Self> {
        self.steps = self.steps.checked_sub(1)?;
        let (word, shift) = place(self.steps);
        self.words[word] &= !(7 << shift);
        Some(self)
    }

    /// How many cells it has. The one that closes a loop counts twice.
    pub const fn len(self) -> usize {
        self.steps as usize + 1
    }

    /// Its first cell.
    pub const fn start(self) -> Pos {
        self.start
    }

    /// Its last cell.
    pub fn end(self) -> Pos {
        self.positions().last().unwrap_or(self.start)
    }

    /// Its cells, from its start.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let later = (0..self.steps).scan(self.start, move |at, index| {
            let (word, shift) = place(index);
            let [dx, dy] = STEPS[(self.words[word] >> shift & 7) as usize];
            *at = at.offset(dx, dy);
            Some(*at)
        });
        core::iter::once(self.start).chain(later)
    }

    /// `step` is an index into [`STEPS`], and the path has room for it.
    fn with_step(mut self, step: usize) -> Self {
        let (word, shift) = place(self.steps);
        self.words[word] |= (step as u64) << shift;
        self.steps += 1;
        self
    }

    /// For cells that are known to make a path.
    #[inline]
    pub(super) fn through(cells: &[Pos]) -> Self {
        let word = |index: usize| {
            let rest = cells.get(index * STEPS_A_WORD..).unwrap_or_default();
            let pairs = rest.windows(2).take(STEPS_A_WORD).rev();
            pairs.fold(0, |word, pair| {
                word << 3 | step_between(pair[0], pair[1]).unwrap_or(0) as u64
            })
        };
        let mut words = [word(0), 0, 0, 0];
        if cells.len() > STEPS_A_WORD {
            words = core::array::from_fn(word);
        }
        Self { start: cells[0], steps: cells.len() as u8 - 1, words }
    }
}

/// The word that holds a step, and its first bit there.
#[inline]
const fn place(step: u8) -> (usize, usize) {
    (step as usize / STEPS_A_WORD, step as usize % STEPS_A_WORD * 3)
}

impl TryFrom<&[Pos]> for Path {
    type Error = MoveError;

    fn try_from(cells: &[Pos]) -> Result<Self, MoveError> {
        let (&start, rest) = cells.split_first().ok_or(UNREADABLE)?;
        rest.iter().try_fold(Self::new(start), |path, &to| path.then(to))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start)?;
        self.positions().skip(1).try_for_each(|at| write!(f, "-{at}"))
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path({self})")
    }
}

impl FromStr for Path {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        // A dash parts two cells only after a digit. Elsewhere it is a minus sign.
        let mut follows_digit = false;
        let parts_cells = |symbol: char| {
            let is_dash = symbol == '-' && follows_digit;
            follows_digit = symbol.is_ascii_digit() || follows_digit && symbol == ' ';
            is_dash
        };
        let mut cells = text.split(parts_cells).map(|cell| cell.parse().or(Err(UNREADABLE)));
        let start = cells.next().ok_or(UNREADABLE)??;
        cells.try_fold(Self::new(start), |path, to| path.then(to?))
    }
}
