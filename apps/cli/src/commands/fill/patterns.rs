//! Boards that bring out the differences between fill strategies.

use tilefall::game::Rng;
use tilefall::grid::SizeError;
use tilefall::{Colour, Direction, Grid, Pos};

use crate::size::Size;

/// A board of open cells (colour 0) and walls (colour 1). The top left cell is always open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Pattern {
    /// Three cells in ten are walls, at random
    Noise,
    /// No walls
    Solid,
    /// One corridor that winds from side to side
    Serpentine,
    /// Upright corridors joined along the top, so that runs in a row are short
    Comb,
    /// Open cells touch only at their corners
    Checkers,
    /// A random maze without loops
    Maze,
}

impl Pattern {
    pub fn draw(
        self,
        Size { width, height }: Size,
        seed: u64,
    ) -> Result<Grid<Option<Colour>>, SizeError> {
        let mut rng = Rng::new(seed);
        let mut walls = Grid::from_fn(width, height, |Pos { x, y }| match self {
            Self::Noise => rng.below(10) < 3 && x + y > 1,
            Self::Solid => false,
            Self::Serpentine => y % 2 == 1 && x != if y % 4 == 1 { width as i32 - 1 } else { 0 },
            Self::Comb => y > 0 && x % 2 == 1,
            Self::Checkers => (x + y) % 2 == 1,
            Self::Maze => x % 2 == 1 || y % 2 == 1,
        })?;
        if self == Self::Maze {
            join_rooms(&mut walls, &mut rng);
        }
        Ok(walls.map(|&is_wall| Colour::new(is_wall.into())))
    }
}

/// Opens a door from each room to the one above it or to its left, so all lead to the first.
fn join_rooms(walls: &mut Grid<bool>, rng: &mut Rng) {
    for room in walls.positions().filter(|pos| pos.x % 2 == 0 && pos.y % 2 == 0) {
        let goes_up = room.x == 0 || (room.y > 0 && rng.below(2) == 0);
        if let Some(door) =
            walls.get_mut(room + if goes_up { Direction::Up } else { Direction::Left })
        {
            *door = false;
        }
    }
}
