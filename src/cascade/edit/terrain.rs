//! What changes the terrain in play: gravity that turns, and ropes that snap.

use super::{Edit, EditError, cost, mark};
use crate::cascade::board::Terrain;
use crate::cascade::board::edges::Edges;
use crate::cascade::shared::Shared;
use crate::cascade::{Note, Tile, Tilt};
use crate::event::{Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};

impl Edit<'_> {
    /// Changes the gravity of every cell, and emits [`Note::GravityTurned`]. Default spawners and
    /// exits move to the new ends of the lanes.
    ///
    /// # Errors
    /// Past the wave's allowance, of which it takes an edit for each cell of the board.
    pub fn turn_gravity(&mut self, tilt: impl Into<Tilt>) -> Result<(), EditError> {
        self.spend(self.cells().len())?;
        let (old, tilt) = (self.terrain(), tilt.into());
        let mut pulls = old.pulls.map(|&pull| tilt.applied_to(pull));
        let pull = old.even_out(&mut pulls).unwrap_or(tilt.applied_to(old.pull));
        self.set_gravity(pull, pulls);
        Ok(())
    }

    /// Like [`turn_gravity`](Self::turn_gravity), for some cells, and at the same price. A cell that
    /// is listed twice turns once, and holes and walls are passed over.
    ///
    /// # Errors
    /// Also if a cell is outside the board.
    pub fn turn_gravity_at(
        &mut self,
        cells: &[Pos],
        tilt: impl Into<Tilt>,
    ) -> Result<(), EditError> {
        self.spend(self.cells().len().max(cells.len()))?;
        let (old, tilt) = (self.terrain(), tilt.into());
        let mut pulls =
            if old.is_bent() { old.pulls.clone() } else { old.ground.map(|_| old.pull) };
        for &at in cells {
            *pulls.get_mut(at).ok_or(EditError::Outside(at))? = tilt.applied_to(old.pull_at(at));
        }
        let pull = old.even_out(&mut pulls).unwrap_or(old.pull);
        self.set_gravity(pull, pulls);
        Ok(())
    }

    fn set_gravity(&mut self, pull: Direction, pulls: Grid<Direction>) {
        let old = self.board.terrain();
        if (pull, &pulls) == (old.pull, &old.pulls) {
            return;
        }
        let new = self.wave.terrains.find_or_lay(old, (pull, pulls), &old.edges);
        if !new.is_bent() {
            self.events.emit(Event::Note(Note::GravityTurned { at: None, to: pull }));
        }
        for (at, &to) in new.pulls.enumerate() {
            if to != old.pull_at(at) && old.ground[at].is_open() {
                self.events.emit(Event::Note(Note::GravityTurned { at: Some(at), to }));
            }
        }
        self.move_to(new);
    }

    /// Tells of the exits that come and go. The price is the same whether `new` had to be built or
    /// not, so that a budget does not depend on what a game remembers.
    fn move_to(&mut self, new: Shared<Terrain>) {
        self.count_pass(cost::DEALING_ROUND * (1 + new.site.portals.len() / 4));
        let old = self.board.replace_terrain(new);
        let new = self.board.terrain();
        for (ends, other, [old, new]) in [
            (&old.exits, new, [Tile::Exit, Tile::Floor]),
            (&new.exits, &*old, [Tile::Floor, Tile::Exit]),
        ] {
            for &at in ends.iter().filter(|&&at| !other.ground[at].is_exit) {
                self.events.emit(Event::Change { layer: Layer::FLOOR, at, old, new });
            }
        }
        self.is_disturbed = true;
    }

    /// Wears down the ropes around a cell of a clear, but those that this wave has worn already.
    pub(in crate::cascade) fn wear_ropes(&mut self, at: Pos) {
        let index = self.index(at);
        if self.wave.marks[index] & mark::CLEARED != 0 {
            return;
        }
        self.wave.marks[index] |= mark::CLEARED;
        for beyond in Direction::ALL.map(|way| at + way) {
            if !self.is_walled(at, beyond)
                || self.wave.marks[self.index(beyond)] & mark::CLEARED != 0
            {
                continue;
            }
            let (between, ropes) = ([at.min(beyond), at.max(beyond)], &mut self.board.ropes);
            let place = ropes.binary_search_by_key(&between, |edge| edge.between).ok();
            if let Some(left @ 1..) = place.and_then(|place| ropes[place].hit_points.as_mut()) {
                *left -= 1;
                self.events.emit(Event::Note(Note::RopeWorn { between, left: *left }));
                self.earned += i64::from(self.rules().scoring.obstacle);
            }
        }
    }

    /// However many ropes a wave has snapped, the lanes are laid once.
    pub(super) fn remove_snapped_ropes(&mut self) {
        let standing = self.ropes.len();
        self.meter.add(standing);
        self.board.ropes.retain(|edge| edge.hit_points != Some(0));
        if self.ropes.len() < standing {
            let old = self.board.terrain();
            let edges = Edges::new(&self.board.ropes, old.ground.width(), old.ground.height());
            let new = self.wave.terrains.find_or_lay(old, (old.pull, old.pulls.clone()), &edges);
            self.move_to(new);
        }
    }
}
