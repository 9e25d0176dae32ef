//! The cells that each blast hits.

use alloc::vec::Vec;

use super::{Events, Wave};
use crate::event::{Cause, Event, Layer};
use crate::grid::{Colour, Grid, Palette, Pos};
use crate::match3::{Blast, SpecialId, Tile};

/// The long blasts that a wave has had. Doing one again would hit nothing, and skipping it keeps a
/// board full of specials from taking quadratic time.
#[derive(Default)]
pub(super) struct Swept {
    /// The lines of each slope, in turn.
    lines: Vec<bool>,
    colours: Palette,
    has_no_colours_left: bool,
    has_board: bool,
}

impl Swept {
    pub fn reset<T>(&mut self, grid: &Grid<T>) {
        let mut lines = core::mem::take(&mut self.lines);
        lines.clear();
        lines.resize(4 * (grid.width() + grid.height()), false);
        *self = Self { lines, ..Self::default() };
    }
}

#[derive(Clone, Copy)]
enum Line {
    Row,
    Column,
    Falling,
    Rising,
}

impl<S: Events + ?Sized> Wave<'_, S> {
    /// `spreading` is the special that [`Blast::Spread`] turns tiles into.
    pub(super) fn blast(
        &mut self,
        blast: &Blast,
        at: Pos,
        colour: Option<Colour>,
        spreading: Option<SpecialId>,
    ) {
        let either_side = |reach: u8| -i32::from(reach)..=i32::from(reach);
        match *blast {
            Blast::Row => self.hit_line(Line::Row, at),
            Blast::Column => self.hit_line(Line::Column, at),
            Blast::Rows(reach) => {
                either_side(reach).for_each(|dy| self.hit_line(Line::Row, at.offset(0, dy)))
            }
            Blast::Columns(reach) => {
                either_side(reach).for_each(|dx| self.hit_line(Line::Column, at.offset(dx, 0)))
            }
            Blast::Diagonals => {
                [Line::Falling, Line::Rising].into_iter().for_each(|line| self.hit_line(line, at))
            }
            Blast::Square(reach) => {
                either_side(reach).for_each(|dy| self.hit_span(at.offset(0, dy), reach.into()))
            }
            Blast::Diamond(reach) => either_side(reach)
                .for_each(|dy| self.hit_span(at.offset(0, dy), i32::from(reach) - dy.abs())),
            Blast::Cells(ref offsets) => {
                self.hit_all(offsets.iter().map(|offset| at.offset(offset.x, offset.y)))
            }
            Blast::Colour => self.hit_colour(colour, None),
            Blast::Spread => self.hit_colour(colour, spreading),
            Blast::Board if core::mem::replace(&mut self.scratch.swept.has_board, true) => {}
            Blast::Board => self.hit_all(self.board.tiles.positions()),
        }
    }

    fn hit_all(&mut self, cells: impl Iterator<Item = Pos>) {
        cells.for_each(|at| self.hit(at, Cause::Hit));
    }

    /// Hits a whole line from its top or left end.
    fn hit_line(&mut self, line: Line, through: Pos) {
        if !self.board.tiles.contains(through) {
            return;
        }
        let (width, height) = (self.board.tiles.width() as i32, self.board.tiles.height() as i32);
        let Pos { x, y } = through;
        let (number, start, [dx, dy], len) = match line {
            Line::Row => (y, Pos::new(0, y), [1, 0], width),
            Line::Column => (x, Pos::new(x, 0), [0, 1], height),
            Line::Falling => (x - y + height, Pos::new(x - y, 0), [1, 1], height),
            Line::Rising => (x + y, Pos::new(x + y, 0), [-1, 1], height),
        };
        let index = line as i32 * (width + height) + number;
        if !core::mem::replace(&mut self.scratch.swept.lines[index as usize], true) {
            self.hit_all((0..len).map(|step| start.offset(dx * step, dy * step)));
        }
    }

    fn hit_colour(&mut self, colour: Option<Colour>, spreading: Option<SpecialId>) {
        let Some(colour) = colour.or_else(|| self.commonest_colour()) else { return };
        if self.scratch.swept.colours.contains(colour) {
            return;
        }
        self.scratch.swept.colours.insert(colour);
        if let Some(kind) = spreading {
            let (old, new) = (Tile::Plain(colour), self.arsenal.make(kind, colour));
            for at in self.board.tiles.positions() {
                if self.board.loose(at) == Some(old) && self.is_unhit(at) {
                    self.board.tiles[at] = Some(new);
                    self.events.emit(Event::Change { layer: Layer::TILE, at, old, new });
                    self.hit(at, Cause::Hit);
                }
            }
        }
        for at in self.board.tiles.positions() {
            if self.board.colour(at) == Some(colour) {
                self.hit(at, Cause::Hit);
            }
        }
    }

    /// Among the tiles not yet hit; the lowest colour of equals.
    fn commonest_colour(&mut self) -> Option<Colour> {
        if self.scratch.swept.has_no_colours_left {
            return None;
        }
        let mut counts = [0_u32; Colour::COUNT as usize];
        let unhit = self.board.tiles.positions().filter(|&at| self.is_unhit(at));
        unhit.filter_map(|at| self.board.colour(at)).for_each(|colour| counts[colour.index()] += 1);
        let present =
            Palette::first(Colour::COUNT).iter().filter(|colour| counts[colour.index()] > 0);
        let commonest = present.min_by_key(|colour| core::cmp::Reverse(counts[colour.index()]));
        self.scratch.swept.has_no_colours_left = commonest.is_none();
        commonest
    }
}
