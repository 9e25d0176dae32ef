//! Positions that can no longer be won.

use alloc::vec::Vec;
use core::fmt;

use super::{Cell, Sokoban};
use crate::grid::{Direction, Grid, Pos};

/// Why a position can no longer be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deadlock {
    /// A box stands where no pushes lead to a goal.
    #[non_exhaustive]
    DeadSquare {
        /// The box.
        at: Pos,
    },
    /// A box off its goal is locked in by walls and other locked boxes.
    #[non_exhaustive]
    Frozen {
        /// The box.
        at: Pos,
    },
}

impl Deadlock {
    /// The box to blame.
    pub const fn at(self) -> Pos {
        match self {
            Self::DeadSquare { at } | Self::Frozen { at } => at,
        }
    }
}

impl fmt::Display for Deadlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DeadSquare { at } => write!(f, "the box at {at} can no longer reach a goal"),
            Self::Frozen { at } => write!(f, "the box at {at} is locked in"),
        }
    }
}

/// Finds dead squares and frozen boxes in the games of one level.
///
/// It never raises a false alarm, but it does not see every deadlock, and a later release may see
/// more. Its cost is in step with the size of the board.
///
/// ```
/// use tilefall::sokoban::{Cell, Deadlocks, Setup, Sokoban};
/// use tilefall::{Direction, Game, Grid, Pos};
///
/// let mut game = Sokoban::new(Setup::from_cells(Grid::from_text(".@$-", Cell::from_symbol)?))?;
/// let deadlocks = Deadlocks::new(&game);
/// assert_eq!(deadlocks.find(&game), None);
///
/// game.play(Direction::Right, &mut ())?;
/// assert_eq!(deadlocks.find(&game).map(|deadlock| deadlock.at()), Some(Pos::new(3, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadlocks {
    ground: Grid<Ground>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Wall,
    Goal,
    Live,
    Dead,
}

impl Deadlocks {
    /// Works out the dead squares of the level that `game` is on.
    pub fn new(game: &Sokoban) -> Self {
        let mut ground = game.cells().map(|&cell| match cell {
            Cell::Wall => Ground::Wall,
            _ if cell.is_goal() => Ground::Goal,
            _ => Ground::Dead,
        });
        // A square is live if a lone box can be pulled there from a goal.
        let mut open: Vec<Pos> =
            ground.positions().filter(|&at| ground[at] == Ground::Goal).collect();
        while let Some(at) = open.pop() {
            for direction in Direction::ALL {
                let to = at + direction;
                let has_room =
                    ground.get(to + direction).is_some_and(|&ground| ground != Ground::Wall);
                if has_room && ground[to] == Ground::Dead {
                    ground[to] = Ground::Live;
                    open.push(to);
                }
            }
        }
        Self { ground }
    }

    /// Whether `at` is floor from which no box can be pushed to any goal.
    #[inline]
    pub fn is_dead_square(&self, at: Pos) -> bool {
        self.ground.get(at) == Some(&Ground::Dead)
    }

    /// A reason why `game` cannot be won, if one is seen. For a game on another level, the dead
    /// squares are worked out anew.
    pub fn find(&self, game: &Sokoban) -> Option<Deadlock> {
        let cells = game.cells();
        if !self.is_for(cells) {
            return Self::new(game).find(game);
        }
        let boxes: Vec<Pos> =
            cells.enumerate().filter(|(_, cell)| cell.has_box()).map(|(at, _)| at).collect();
        if let Some(&at) = boxes.iter().find(|&&at| self.is_dead_square(at)) {
            return Some(Deadlock::DeadSquare { at });
        }
        let frozen = self.frozen(cells, boxes.clone());
        let at = boxes.into_iter().find(|&at| frozen[at] && !cells[at].is_goal())?;
        Some(Deadlock::Frozen { at })
    }

    fn is_for(&self, cells: &Grid<Cell>) -> bool {
        let agrees = |(&ground, &cell): (&Ground, &Cell)| {
            ((ground == Ground::Wall) == (cell == Cell::Wall))
                & ((ground == Ground::Goal) == cell.is_goal())
        };
        (self.ground.width(), self.ground.height()) == (cells.width(), cells.height())
            && self.ground.iter().zip(cells).all(agrees)
    }

    /// Takes all boxes for frozen, and thaws each that could move if the thawed ones were gone.
    /// None of those that remain can be the first to move, so none ever moves.
    fn frozen(&self, cells: &Grid<Cell>, mut unsure: Vec<Pos>) -> Grid<bool> {
        let mut frozen = cells.map(|cell| cell.has_box());
        while let Some(at) = unsure.pop() {
            let is_free = |end| frozen.get(end) == Some(&false) && cells[end] != Cell::Wall;
            if frozen[at] && can_move(|way| at + way, is_free, |end| !self.is_dead_square(end)) {
                frozen[at] = false;
                let around = Direction::ALL.map(|direction| at + direction);
                unsure.extend(around.into_iter().filter(|&other| frozen.get(other) == Some(&true)));
            }
        }
        frozen
    }
}

/// Whether a box can be pushed along either axis: both ends are free, and one leads to a goal.
#[inline]
pub(super) fn can_move<S: Copy>(
    next: impl Fn(Direction) -> S,
    is_free: impl Fn(S) -> bool,
    is_live: impl Fn(S) -> bool,
) -> bool {
    [Direction::Right, Direction::Down].into_iter().any(|axis| {
        let ends = [next(axis), next(axis.opposite())];
        ends.iter().all(|&end| is_free(end)) && ends.iter().any(|&end| is_live(end))
    })
}
