//! Which swaps are allowed.

use super::Board;
use super::prospects::Prospects;
use crate::grid::{Colour, Direction, Pos};
use crate::match3::{MoveError, Tile};

impl Board {
    /// Whether a tile of `colour` at `at` would be part of a match, if `vacated` had another colour.
    #[inline]
    pub fn would_match(&self, at: Pos, colour: Colour, vacated: Option<Pos>) -> bool {
        let alike = |dx: i32, dy: i32| {
            let other = Pos::new(at.x + dx, at.y + dy);
            self.colour(other) == Some(colour) && Some(other) != vacated
        };
        let (left, right, up, down) = (alike(-1, 0), alike(1, 0), alike(0, -1), alike(0, 1));
        let in_square = || {
            up && (left && alike(-1, -1) || right && alike(1, -1))
                || down && (left && alike(-1, 1) || right && alike(1, 1))
        };
        left && (right || alike(-2, 0))
            || right && alike(2, 0)
            || up && (down || alike(0, -2))
            || down && alike(0, 2)
            || self.squares && in_square()
    }

    #[inline]
    pub fn is_matched(&self, at: Pos) -> bool {
        self.colour(at).is_some_and(|colour| self.would_match(at, colour, None))
    }

    /// Whether two loose neighbours do anything when swapped, on a board without a match.
    #[inline]
    fn is_worth_swapping(&self, (from, moved): (Pos, Tile), (to, other): (Pos, Tile)) -> bool {
        let matches = |tile: Tile, from, to| {
            tile.colour().is_some_and(|colour| self.would_match(to, colour, Some(from)))
        };
        match (moved, other) {
            (Tile::Special(..), Tile::Special(..))
            | (Tile::Special(_, None), Tile::Plain(_))
            | (Tile::Plain(_), Tile::Special(_, None)) => true,
            _ => matches(moved, from, to) || matches(other, to, from),
        }
    }

    pub fn check_swap(&self, from: Pos, to: Pos) -> Result<(), MoveError> {
        if let Some(at) = [from, to].into_iter().find(|&at| !self.tiles.contains(at)) {
            return Err(MoveError::Outside { at });
        }
        from.direction_to(to).ok_or(MoveError::NotNeighbours { from, to })?;
        let loose = |at| match self.loose(at) {
            Some(tile) => Ok((at, tile)),
            None if self.ground[at].cover > 0 => Err(MoveError::Locked { at }),
            None => Err(MoveError::NoTile { at }),
        };
        self.is_worth_swapping(loose(from)?, loose(to)?)
            .then_some(())
            .ok_or(MoveError::NoMatch { from, to })
    }

    /// Each pair that may be swapped, once, in reading order.
    #[inline]
    pub fn swaps(&self) -> impl Iterator<Item = (Pos, Pos)> {
        let (prospects, mut cells) = (Prospects::of(self), self.tiles.positions());
        let swap = move |from: Pos, way: Direction| {
            if prospects.as_ref().is_some_and(|prospects| !prospects.contains(from, way)) {
                return None;
            }
            let to = from + way;
            let (first, second) = ((from, self.loose(from)?), (to, self.loose(to)?));
            self.is_worth_swapping(first, second).then_some((from, to))
        };
        let mut downward = None;
        core::iter::from_fn(move || {
            while downward.is_none() {
                let from = cells.next()?;
                downward = swap(from, Direction::Down);
                if let Some(rightward) = swap(from, Direction::Right) {
                    return Some(rightward);
                }
            }
            downward.take()
        })
    }

    pub fn has_swap(&self) -> bool {
        self.swaps().any(|_| true)
    }
}
