//! The cells that each blast hits.

use super::homing::TargetPriority;
use super::{Edit, cost, mark};
use crate::cascade::board::planes::flag;
use crate::cascade::tables::HitKind;
use crate::cascade::{Blast, Note, SpecialId, Tile};
use crate::event::{Event, Layer, Sink};
use crate::grid::{Colour, Palette, Pos};

/// The long blasts that a wave has had. Doing one again would hit nothing, and skipping it keeps a
/// board full of specials from taking quadratic time. Lines are among the cells' marks.
#[derive(Default)]
pub(super) struct Swept {
    colours: Palette,
    has_no_colours_left: bool,
    has_board: bool,
    /// The worth and the index of the last cell that a homing blast struck.
    pub homing: Option<(TargetPriority, usize)>,
}

#[derive(Clone, Copy)]
enum Line {
    Row,
    Column,
    Falling,
    Rising,
}

impl Edit<'_> {
    /// Fires a list of blasts. `spreading` is the special that [`Blast::Spread`] turns tiles into.
    pub(super) fn fire<'b>(
        &mut self,
        blasts: impl IntoIterator<Item = &'b Blast>,
        from: Pos,
        colour: Option<Colour>,
        spreading: Option<SpecialId>,
    ) {
        let (mut centre, mut has_homed) = (from, false);
        if self.blueprint.repeats_hits {
            self.shake_floor(from);
        }
        for blast in blasts {
            self.meter.add(cost::BLAST);
            if let Some(to) = matches!(blast, Blast::Homing).then(|| self.seek_target()).flatten() {
                if core::mem::replace(&mut has_homed, true) {
                    self.begin_origin(self.origin.source, from);
                }
                self.events.emit(Event::Note(Note::Homed { from, to }));
                self.sweep(to);
                centre = to;
            }
            self.hit_area(blast, centre, colour, spreading);
        }
    }

    fn hit_area(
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
            Blast::Board
                if core::mem::replace(&mut self.wave.swept.has_board, true) && self.effort == 0 => {
            }
            Blast::Board => self.hit_all(self.cells().positions()),
            Blast::Homing => {}
        }
    }

    fn hit_all(&mut self, cells: impl Iterator<Item = Pos>) {
        cells.for_each(|at| self.sweep(at));
    }

    #[inline]
    fn sweep(&mut self, at: Pos) {
        if self.effort > 0 {
            self.effort -= 1;
            self.meter.add(1);
            self.wave.swept_cells.push(at);
        }
        self.strike(at, HitKind::Blast);
    }

    /// Hits the cells of a row within `reach` of `middle`. The row may be off the board.
    fn hit_span(&mut self, middle: Pos, reach: i32) {
        let last_column = self.cells().width() as i32 - 1;
        let (left, right) = ((middle.x - reach).max(0), (middle.x + reach).min(last_column));
        let Some(start) = self.cells().index_of(Pos::new(left, middle.y)) else { return };
        // On a board full of specials, nearly every span has been hit already.
        let marks = &self.wave.marks[start..=start + (right - left) as usize];
        if marks.iter().fold(mark::HIT, |all, &marks| all & marks) == 0 || self.effort > 0 {
            self.hit_all((left..=right).map(|x| Pos::new(x, middle.y)));
        }
    }

    /// Hits a line from its top or left end, as far each way as nothing stops it.
    fn hit_line(&mut self, line: Line, through: Pos) {
        let swept = mark::SWEPT << line as u16;
        let Some(index) = self.cells().index_of(through) else { return };
        if self.wave.marks[index] & swept != 0 && self.effort == 0 {
            return;
        }
        let [dx, dy] = [[1, 0], [0, 1], [1, 1], [-1, 1]][line as usize];
        let cell = |step: i32| through.offset(dx * step, dy * step);
        let [first, last] = [-1, 1].map(|way| {
            let mut step = 0;
            while self.cells().contains(cell(step + way)) && !self.stops_line(cell(step)) {
                step += way;
            }
            step
        });
        let start = self.wave.swept_cells.len() as i32;
        for step in first..=last {
            if self.effort > 0 {
                let [from, to] =
                    [if step > 0 { step } else { first }, if step < 0 { step } else { last }];
                self.onward = (start + from - first) as u32..(start + to - first + 1) as u32;
            }
            let index = self.index(cell(step));
            self.wave.marks[index] |= swept;
            self.sweep(cell(step));
        }
        self.onward = 0..0;
    }

    /// Nothing stops a line in the cell from which it is fired.
    #[inline]
    fn stops_line(&self, at: Pos) -> bool {
        let stops = |layer| matches!(self.get(layer, at), Some(Tile::Blocker(kind, _)) if self.blueprint.blockers[kind].data.stops_blasts);
        self.has_stops
            && at != self.origin.at
            && (self.wave.marks[self.index(at)] & mark::STOPS != 0
                || [Layer::COVER, Layer::TILE, Layer::UNDER, Layer::FLOORING]
                    .into_iter()
                    .any(stops))
    }

    /// Ends each line of this wave that comes to a cell of the board.
    pub(in crate::cascade) fn stop_lines_at(&mut self, at: Pos) {
        let index = self.index(at);
        self.wave.marks[index] |= mark::STOPS;
        self.has_stops = true;
    }

    fn hit_colour(&mut self, colour: Option<Colour>, spreading: Option<SpecialId>) {
        let Some(colour) = colour.or_else(|| self.commonest_colour()) else { return };
        if self.wave.swept.colours.contains(colour) {
            return;
        }
        self.wave.swept.colours.insert(colour);
        self.count_pass(2);
        if let Some(kind) = spreading {
            let (old, new) = (Tile::Plain(colour), self.tables.specials.make(kind, colour));
            for at in self.cells().positions() {
                if self.tile(at) == Some(old) && self.has(at, flag::LOOSE) && self.is_unhit(at) {
                    self.board.put_tile(at, Some(new));
                    self.events.emit(Event::Change { layer: Layer::TILE, at, old, new });
                    self.sweep(at);
                }
            }
        }
        for at in self.cells().positions() {
            if self.colour(at) == Some(colour) {
                self.sweep(at);
            }
        }
    }

    /// Among the tiles not yet hit; the lowest colour of equals.
    fn commonest_colour(&mut self) -> Option<Colour> {
        if self.wave.swept.has_no_colours_left {
            return None;
        }
        let mut counts = [0_u32; Colour::COUNT as usize];
        let unhit = self.cells().positions().filter(|&at| self.is_unhit(at));
        unhit.filter_map(|at| self.colour(at)).for_each(|colour| counts[colour.index()] += 1);
        let present =
            Palette::first(Colour::COUNT).iter().filter(|colour| counts[colour.index()] > 0);
        let commonest = present.min_by_key(|colour| core::cmp::Reverse(counts[colour.index()]));
        self.wave.swept.has_no_colours_left = commonest.is_none();
        commonest
    }
}
