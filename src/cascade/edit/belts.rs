//! Conveyors that lead into each other.

use smallvec::SmallVec;

use super::Edit;
use crate::event::{Layer, Point};
use crate::grid::Pos;

impl Edit<'_> {
    /// Moves [linked](crate::cascade::Conveyor::leading_to) conveyors by one cell, as the game does
    /// after a move. It does nothing unless `index` is the first of their places among the
    /// [`conveyors`](crate::cascade::Board::conveyors), so a call for each moves all once.
    #[inline]
    pub fn move_linked_conveyors(&mut self, index: usize) {
        if let Some(code) = self.blueprint.code.0.filter(|_| index < self.conveyors().len()) {
            (code.convey)(self, index);
        }
    }

    /// Moves a ring of linked belts, if the one at `first` comes before the others.
    pub(in crate::cascade) fn convey_linked(&mut self, first: usize) {
        let (site, mut index) = (&self.terrain().site, first);
        let (mut cells, mut portals) = (SmallVec::<[Pos; 96]>::new(), SmallVec::<[_; 8]>::new());
        while cells.is_empty() || index != first {
            let (belt, outlet) = (&site.conveyors[index], site.outlets[index]);
            index = site.conveyors.iter().take_while(|next| next[0] != outlet).count();
            let (&[.., before, last], true) = (&belt[..], index >= first) else { return };
            cells.extend_from_slice(belt);
            if last.direction_to(outlet).is_none() || self.is_walled(last, outlet) {
                let beyond =
                    |at: Pos, inner: Pos| Some(Point::on_border(at, inner.direction_to(at)?));
                let ends = beyond(last, before).zip(beyond(outlet, site.conveyors[index][1]));
                portals.extend(ends.map(|(from, to)| (last, [from, to])));
            }
        }
        if cells.iter().all(|&at| self.get(Layer::COVER, at).is_none()) {
            _ = self.rotate_through(&cells, &portals);
        }
    }
}
