//! The hex field: attaching, popping and dropping.

use alloc::string::String;
use core::fmt;
use core::ops::Range;

use super::counts::Counts;
use crate::cloning::clone_by_field;
use crate::event::{Cause, Event, Layer, Layout, Placed, Sink};
use crate::grid::{Colour, Grid, Neighbourhood, Palette, Parity, Pos};
use crate::region::{FindGroups, Finder, GroupFinder, Region};
use crate::rng::Rng;
use crate::setup::SetupError;
use crate::validation::{RangeError, check_board_size};

/// Bubbles in a hex grid under a ceiling. A game with its own physics can use this alone.
///
/// ```
/// use tilefall::bubble::Field;
/// use tilefall::event::{Event, Point};
/// use tilefall::grid::Parity;
/// use tilefall::region::Finder;
/// use tilefall::Colour;
///
/// let mut field = Field::new("11..\n2...\n....".parse()?, Parity::Odd, true)?;
/// let (mut finder, mut events) = (Finder::new(), Vec::<Event<Colour>>::new());
///
/// // Your physics stopped a bubble here.
/// let at = field.snap(Point::new(Point::CELL * 19 / 10, Point::CELL / 10)).unwrap();
/// field.attach(at, Colour::new(1).unwrap())?;
/// assert_eq!(field.pop(at, 3, &mut finder, &mut events), 3);
/// assert_eq!(field.drop_floating(&mut finder, &mut events), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Field {
    cells: Grid<Option<Colour>>,
    parity: Parity,
    short_rows: bool,
    /// The rows from the ceiling to the lowest bubble.
    used: Range<i32>,
    counts: Counts,
}

clone_by_field!(Field { cells, parity, short_rows, used, counts });

/// Why a field cannot [attach](Field::attach) a bubble, or [trace](Field::trace) a shot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// This cell is not in play.
    #[error("{0} is outside the field")]
    Outside(Pos),
    /// This cell holds a bubble.
    #[error("there is a bubble at {0} already")]
    Occupied(Pos),
    /// This cell touches neither the ceiling nor a bubble.
    #[error("nothing would hold a bubble at {0}")]
    Unsupported(Pos),
    /// The collision distance is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] RangeError),
    /// The last row holds a bubble, so a shot might have nowhere to land.
    #[error("the last row of the field must be empty")]
    NoRoom,
}

impl Field {
    /// A field of these cells, with the ceiling above row 0. With `short_rows`, the rows that
    /// `parity` shifts lack their last cell. Bubbles may float until they are
    /// [dropped](Self::drop_floating).
    ///
    /// # Errors
    /// If the size is past the limit, or the cells do not fit short rows.
    pub fn new(
        cells: Grid<Option<Colour>>,
        parity: Parity,
        short_rows: bool,
    ) -> Result<Self, SetupError> {
        check_board_size(cells.width(), cells.height())?;
        if short_rows && cells.width() < 2 {
            return Err(SetupError::Unplayable("a board with short rows must be at least 2 wide"));
        }
        let counts = Counts::of(cells.as_slice());
        let mut field = Self { used: 0..cells.height() as i32, cells, parity, short_rows, counts };
        field.trim_used();
        let mut row_ends = field.used().map(|y| Pos::new(field.cells.width() as i32 - 1, y));
        let reason = "is past the end of its short row";
        match row_ends.find(|&at| field.get(at).is_some() && !field.layout().contains(at)) {
            Some(at) => Err(SetupError::Misplaced { tile: "bubble", at, reason }),
            None => Ok(field),
        }
    }

    /// Its cells. Those that the [layout](Self::layout) leaves out are empty.
    pub const fn cells(&self) -> &Grid<Option<Colour>> {
        &self.cells
    }

    /// Its size, shape and ceiling.
    #[inline]
    pub const fn layout(&self) -> Layout {
        Layout::hex(self.cells.width(), self.cells.height(), self.parity)
            .with_short_rows(self.short_rows)
            .with_ceiling(self.used.start as usize)
    }

    /// Which cells touch.
    pub const fn neighbourhood(&self) -> Neighbourhood {
        Neighbourhood::Hex(self.parity)
    }

    /// The bubble at `at`, if there is one.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<Colour> {
        self.cells.get(at).copied().flatten()
    }

    /// How many bubbles it holds.
    pub fn bubbles(&self) -> usize {
        self.counts.total as usize
    }

    /// The colours of its bubbles.
    pub fn colours(&self) -> Palette {
        self.counts.colours()
    }

    /// Puts a bubble in a free cell that touches the ceiling or another bubble.
    ///
    /// # Errors
    /// If `at` is no such cell.
    pub fn attach(&mut self, at: Pos, colour: Colour) -> Result<(), FieldError> {
        self.check_vacancy(at).map(|()| self.put(at, colour))
    }

    /// Takes out the bubble at `at`, if there is one, and reports it with this `cause`. Whatever
    /// hung from it stays until it is [dropped](Self::drop_floating).
    pub fn remove<N>(
        &mut self,
        at: Pos,
        cause: Cause,
        events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
    ) -> Option<Colour> {
        let colour = self.get(at);
        self.remove_all([at].into_iter(), removals(cause, events));
        colour
    }

    /// Pops the group of one colour at `at`, if it has `min_group` bubbles or more, and says how
    /// many popped. They are reported in reading order, as [`Cause::Matched`].
    pub fn pop<N>(
        &mut self,
        at: Pos,
        min_group: usize,
        finder: &mut Finder,
        events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
    ) -> usize {
        self.pop_with(at, min_group, finder, removals(Cause::Matched, events))
    }

    pub(super) fn pop_with(
        &mut self,
        at: Pos,
        min_group: usize,
        finder: &mut impl FindGroups,
        report: impl FnMut(Pos, Colour),
    ) -> usize {
        if self.get(at).is_none() {
            return 0;
        }
        let group = finder.group(&self.cells, at, self.neighbourhood());
        let Some(bounds) = group.bounds().filter(|_| group.len() >= min_group) else { return 0 };
        self.remove_all(bounds.positions().filter(|&at| group.contains(at)), report);
        group.len()
    }

    /// Drops the bubbles that do not hang from the ceiling, and says how many dropped. They are
    /// reported in reading order, as [`Cause::Dropped`].
    pub fn drop_floating<N>(
        &mut self,
        finder: &mut Finder,
        events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
    ) -> usize {
        self.drop_floating_with(finder, removals(Cause::Dropped, events))
    }

    pub(super) fn drop_floating_with(
        &mut self,
        finder: &mut impl FindGroups,
        report: impl FnMut(Pos, Colour),
    ) -> usize {
        let held = self.held(finder);
        let count = self.bubbles() - held.len();
        if count > 0 {
            let loose = self.positions(self.used()).filter(|&at| !held.contains(at));
            self.remove_all(loose, report);
        }
        count
    }

    /// Draws the rows from the ceiling to the lowest bubble, and at least two, so that the shape
    /// shows. Cells are spaced and shifted rows indented, as [`read_levels`](super::read_levels)
    /// reads them.
    pub fn to_text(&self, mut symbol: impl FnMut(Option<Colour>) -> char) -> String {
        let mut text = String::new();
        for y in self.used.start..self.used.end.max(self.used.start + 2) {
            for x in 0..self.row_len(y) {
                text.extend((x > 0 || self.is_shifted(y)).then_some(' '));
                text.push(symbol(self.get(Pos::new(x, y))));
            }
            text.push('\n');
        }
        text
    }

    /// The rows from the ceiling to the lowest bubble.
    #[inline]
    pub(super) fn used(&self) -> Range<i32> {
        self.used.clone()
    }

    pub(super) const fn counts(&self) -> &Counts {
        &self.counts
    }

    #[inline]
    pub(super) fn is_shifted(&self, y: i32) -> bool {
        self.parity.is_shifted(y)
    }

    #[inline]
    pub(super) fn row_len(&self, y: i32) -> i32 {
        self.cells.width() as i32 - i32::from(self.short_rows && self.is_shifted(y))
    }

    pub(super) fn positions(&self, rows: Range<i32>) -> impl Iterator<Item = Pos> + use<> {
        let width = self.cells.width() as i32;
        rows.flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub(super) fn tiles(&self, rows: Range<i32>) -> impl Iterator<Item = Placed<Colour>> {
        self.positions(rows).filter_map(|at| Some(Placed::new(Layer::TILE, at, self.get(at)?)))
    }

    pub(super) fn check_vacancy(&self, at: Pos) -> Result<(), FieldError> {
        let mut around = self.neighbourhood().around(at);
        if !self.layout().contains(at) {
            Err(FieldError::Outside(at))
        } else if self.get(at).is_some() {
            Err(FieldError::Occupied(at))
        } else if at.y > self.used.start && around.all(|other| self.get(other).is_none()) {
            Err(FieldError::Unsupported(at))
        } else {
            Ok(())
        }
    }

    pub(super) fn first_floating(&self, finder: &mut GroupFinder) -> Option<Pos> {
        let held = self.held(finder);
        self.tiles(self.used()).map(|placed| placed.at).find(|&at| !held.contains(at))
    }

    /// Adds empty rows at the bottom, until there are `height`.
    pub(super) fn extend_to(&mut self, height: usize) {
        let taller = Grid::from_fn(self.cells.width(), height, |at| self.get(at));
        self.cells = taller.expect("a field is far smaller than the largest grid");
    }

    /// Cuts a field whose ceiling has not moved down to these rows. The last must hold a bubble.
    pub(super) fn keep_rows(&mut self, rows: Range<i32>) {
        let kept =
            Grid::from_fn(self.cells.width(), rows.len(), |at| self.get(at.offset(0, rows.start)));
        self.cells = kept.expect("it is smaller than before");
        self.counts = Counts::of(self.cells.as_slice());
        self.used = 0..rows.len() as i32;
        self.flip_for(rows.start as usize);
    }

    /// Fills a cell that is in play and free.
    pub(super) fn put(&mut self, at: Pos, colour: Colour) {
        self.cells[at] = Some(colour);
        self.counts.add(colour);
        self.used.end = self.used.end.max(at.y + 1);
    }

    /// Fills the empty row `y` at random.
    pub(super) fn deal_row(&mut self, y: i32, palette: Palette, rng: &mut Rng) {
        for x in 0..self.row_len(y) {
            rng.colour(palette).into_iter().for_each(|colour| self.put(Pos::new(x, y), colour));
        }
    }

    /// Moves every bubble down. So many `rows` at the bottom must be empty.
    pub(super) fn push_down(&mut self, rows: usize, with_ceiling: bool) {
        let width = self.cells.width();
        let (start, end) = (self.used.start as usize * width, self.used.end as usize * width);
        self.cells.as_mut_slice()[start..end + rows * width].rotate_right(rows * width);
        self.flip_for(rows);
        self.used.start += if with_ceiling { rows as i32 } else { 0 };
        self.used.end += rows as i32;
        self.trim_used();
    }

    /// Sets the parity under which each bubble keeps its neighbours, after all move by `rows`.
    fn flip_for(&mut self, rows: usize) {
        if rows % 2 == 1 {
            self.parity = self.parity.flipped();
        }
    }

    fn held<'a>(&self, finder: &'a mut impl FindGroups) -> Region<'a> {
        let top_row = self.positions(self.used.start..self.used.start + 1);
        finder.group_by(&self.cells, top_row, self.neighbourhood(), Option::is_some)
    }

    /// Empties cells, and reports each bubble that they held.
    pub(super) fn remove_all(
        &mut self,
        cells: impl Iterator<Item = Pos>,
        mut report: impl FnMut(Pos, Colour),
    ) {
        cells.for_each(|at| _ = self.take(at).map(|colour| report(at, colour)));
        self.trim_used();
    }

    /// Empties a cell. After the last, call [`trim_used`](Self::trim_used).
    pub(super) fn take(&mut self, at: Pos) -> Option<Colour> {
        self.cells.get_mut(at)?.take().inspect(|&colour| self.counts.remove(colour))
    }

    pub(super) fn trim_used(&mut self) {
        let lowest = self.used().rfind(|&y| self.tiles(y..y + 1).next().is_some());
        self.used.end = lowest.map_or(self.used.start, |y| y + 1);
    }
}

fn removals<N>(
    cause: Cause,
    events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
) -> impl FnMut(Pos, Colour) {
    move |at, colour| events.emit(Event::removed(Layer::TILE, at, colour, cause))
}

/// Writes [`to_text`](Field::to_text) with the colours' own symbols, and `.` for an empty cell.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(|cell| cell.map_or('.', Colour::symbol)))
    }
}
