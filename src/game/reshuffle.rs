//! Rearranging the tiles of a grid of your own cells.

use alloc::vec::Vec;

use super::Rng;
use crate::event::{Event, Layer, Sink};
use crate::grid::{Grid, Pos};
use crate::pass::Role;

/// What your condition says of an arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Review {
    /// It will do.
    Accept,
    /// It will not: shuffle all the tiles again.
    Reject,
    /// The tile here is in the way: exchange it with a random one. On a large board that gets rid of
    /// matches, where no shuffle would be lucky enough. Off a loose tile it counts as `Reject`.
    Replace(Pos),
}

/// `true` accepts and `false` rejects.
impl From<bool> for Review {
    fn from(is_accepted: bool) -> Self {
        if is_accepted { Self::Accept } else { Self::Reject }
    }
}

/// No arrangement that was tried met the condition.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("none of {tries} arrangements met the condition")]
#[non_exhaustive]
pub struct ReshuffleError {
    /// How many were tried.
    pub tries: u32,
}

/// Rearranges the loose tiles among their own cells until `review` accepts the grid.
///
/// `review` may simply return a `bool`, and is asked at most `tries` times. Each tile that ends in
/// another cell is one [`Event::Move`], and all belong to one step. It allocates 16 bytes a tile.
///
/// ```
/// use tilefall::game::{self, Review};
/// use tilefall::pass::Role;
/// use tilefall::region::{self, Token};
/// use tilefall::{Grid, Neighbourhood, Rng};
///
/// let mut grid = Grid::from_fn(20, 20, |at| at.y % 5)?;
/// let first_match = |grid: &Grid<i32>| {
///     region::lines(grid, Neighbourhood::Four, 3, |&colour| Token::Key(colour)).next()
/// };
/// let review = |grid: &_| first_match(grid).map_or(Review::Accept, |line| Review::Replace(line.start()));
/// game::reshuffle(&mut grid, |_, _| Role::Loose, &mut Rng::new(1), 1_000, review, &mut ())?;
/// assert_eq!(first_match(&grid), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If it accepts none. The grid and `rng` are then as they were, and no event was emitted.
#[doc(alias = "shuffle")]
pub fn reshuffle<T, R: Into<Review>>(
    grid: &mut Grid<T>,
    role: impl Fn(Pos, &T) -> Role,
    rng: &mut Rng,
    tries: u32,
    mut review: impl FnMut(&Grid<T>) -> R,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> Result<(), ReshuffleError> {
    let loose = grid.enumerate().filter(|&(at, cell)| role(at, cell) == Role::Loose);
    let cells: Vec<Pos> = loose.map(|(at, _)| at).collect();
    let mut tiles = Arrangement { origins: (0..cells.len()).collect(), cells, grid };
    let (mut draws, mut misfit) = (rng.clone(), None);
    for _ in 0..tries {
        match misfit {
            Some(index) => tiles.swap(index, draws.index(tiles.cells.len())),
            None => (1..tiles.cells.len())
                .rev()
                .for_each(|last| tiles.swap(last, draws.index(last + 1))),
        }
        misfit = match review(tiles.grid).into() {
            Review::Reject => None,
            Review::Replace(at) => tiles.cells.binary_search(&at).ok(),
            Review::Accept => {
                *rng = draws;
                tiles.report(events);
                return Ok(());
            }
        };
    }
    tiles.restore();
    Err(ReshuffleError { tries })
}

struct Arrangement<'a, T> {
    grid: &'a mut Grid<T>,
    /// Those of the loose tiles, in reading order.
    cells: Vec<Pos>,
    /// For each, the index of the cell that its tile came from.
    origins: Vec<usize>,
}

impl<T> Arrangement<'_, T> {
    fn swap(&mut self, a: usize, b: usize) {
        self.grid.swap(self.cells[a], self.cells[b]);
        self.origins.swap(a, b);
    }

    fn report(&self, events: &mut (impl Sink<Event<T>> + ?Sized)) {
        for (&to, &origin) in self.cells.iter().zip(&self.origins) {
            if self.cells[origin] != to {
                events.emit(Event::Move { layer: Layer::TILE, from: self.cells[origin], to });
            }
        }
    }

    /// Each swap sends one tile home.
    fn restore(&mut self) {
        for index in 0..self.cells.len() {
            while self.origins[index] != index {
                self.swap(index, self.origins[index]);
            }
        }
    }
}
