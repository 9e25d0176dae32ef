//! From a point to a cell.

use super::Field;
use crate::event::Point;
use crate::grid::Pos;

/// Points are clamped to this many units, so that squared distances fit.
const FAR: i64 = 1 << 60;

impl Field {
    /// The free cell nearest to `point` that touches the ceiling or a bubble, or `None` if the
    /// field is full. Of equally near cells it is the first in reading order.
    ///
    /// This takes constant time for a bubble that has just touched something. For a point in the
    /// open, or deep among bubbles, it looks at every row in use.
    pub fn snap(&self, point: Point) -> Option<Pos> {
        let point = Point::new(point.x.clamp(-FAR, FAR), point.y.clamp(-FAR, FAR));
        let is_vacant = |at: &Pos| self.check_vacancy(*at).is_ok();
        Some(self.nearest_cell(point)).filter(is_vacant).or_else(|| {
            let cells = self.positions(self.used().start..self.used().end + 1);
            cells.filter(is_vacant).min_by_key(|&at| self.remoteness(at, point))
        })
    }

    /// The cell in play that is nearest to `point`, free or not.
    #[inline]
    pub(super) fn nearest_cell(&self, point: Point) -> Pos {
        let last_row = self.cells().height() as i64 - 1;
        let in_row = |y: i64| {
            let y = y.max(self.used().start.into()).min(last_row) as i32;
            let shift = i64::from(self.is_shifted(y)) * Point::CELL / 2;
            let x = (point.x - shift + Point::CELL / 2 - 1).div_euclid(Point::CELL);
            Pos::new(x.min(i64::from(self.row_len(y)) - 1).max(0) as i32, y)
        };
        let above = point.y.div_euclid(Point::CELL).min(last_row - 1).max(self.used().start.into());
        let (upper, lower) = (in_row(above), in_row(above + 1));
        if self.remoteness(upper, point) <= self.remoteness(lower, point) { upper } else { lower }
    }

    /// Four times the squared distance. Rows are √3/2 apart, so this is exact.
    #[inline]
    fn remoteness(&self, at: Pos, point: Point) -> i128 {
        let centre = self.layout().centre(at);
        4 * i128::from(centre.x - point.x).pow(2) + 3 * i128::from(centre.y - point.y).pow(2)
    }
}
