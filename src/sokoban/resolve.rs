//! The rule of a move, over a grid of your own cells.

use super::MoveError;
use crate::event::{Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};
use crate::setters::setters;

/// What a cell is to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// It is free.
    Floor,
    /// It is free, and what enters it slides on until it is blocked or has left the ice.
    Ice,
    /// It blocks.
    Wall,
    /// It holds something that can be pushed.
    Box,
}

/// What the player may do in a move. The default is classic sokoban.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveRules {
    /// The most boxes in a row that one move pushes; 1 by default.
    pub max_push: usize,
    /// Whether a box right behind the player follows by one cell; not by default.
    pub pull: bool,
    /// Whether the player slides on ice, as by default. One who pushes or pulls never does.
    pub player_slides: bool,
    /// Whether pushed boxes slide on ice, as by default.
    pub boxes_slide: bool,
}

setters!(MoveRules { max_push: usize, pull: bool, player_slides: bool, boxes_slide: bool });

impl Default for MoveRules {
    fn default() -> Self {
        Self { max_push: 1, pull: false, player_slides: true, boxes_slide: true }
    }
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Resolved {
    /// Where the player is now.
    pub player: Pos,
    /// How many boxes were pushed.
    pub pushed: usize,
    /// Whether a box was pulled.
    pub pulled: bool,
}

/// Says how many boxes [`resolve`] would push, and changes nothing.
///
/// # Errors
/// With what blocks the move.
pub fn check_move<T>(
    grid: &Grid<T>,
    player: Pos,
    direction: Direction,
    rules: MoveRules,
    square: impl Fn(Pos, &T) -> Square,
) -> Result<usize, MoveError> {
    if !grid.contains(player) {
        return Err(MoveError::Outside { at: player });
    }
    let (mut at, mut boxes) = (player + direction, 0);
    loop {
        let is_edge = !grid.contains(at);
        match (grid.get(at).map_or(Square::Wall, |cell| square(at, cell)), boxes) {
            (Square::Floor | Square::Ice, _) => return Ok(boxes),
            (Square::Wall, 0) => return Err(MoveError::Wall { at, is_edge }),
            (Square::Wall, _) => return Err(MoveError::WallBehindBox { at, is_edge }),
            (Square::Box, _) if boxes < rules.max_push => (at, boxes) = (at + direction, boxes + 1),
            (Square::Box, 0) => return Err(MoveError::CannotPush { at }),
            (Square::Box, _) => return Err(MoveError::BoxBehindBox { at }),
        }
    }
}

/// Moves the tile at `player` in `direction`, with the boxes that it pushes or pulls.
///
/// Like a [pass](crate::pass), it moves a tile by swapping it with a free cell. So keep what stays
/// put, such as goals and ice, in a second grid: `square` gets the position, and can look there.
/// Each tile that moves is one [`Event::Move`], and all belong to one step.
///
/// ```
/// use tilefall::sokoban::{self, MoveRules, Square};
/// use tilefall::{Direction, Grid, Pos};
///
/// let ground = Grid::from_text("...~~..", Some)?;
/// let mut pieces = Grid::from_text("@$$....", Some)?;
/// let square = |at: Pos, piece: &char| match (piece, ground[at]) {
///     ('$', _) => Square::Box,
///     (_, '~') => Square::Ice,
///     _ => Square::Floor,
/// };
/// let rules = MoveRules::default().max_push(2);
/// sokoban::resolve(&mut pieces, Pos::new(0, 0), Direction::Right, rules, square, &mut ())?;
/// assert_eq!(pieces.to_text(|&piece| piece), ".@$..$.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With what blocks the move. Nothing has then changed.
#[doc(alias("push", "pull", "slide", "ice"))]
pub fn resolve<T>(
    grid: &mut Grid<T>,
    player: Pos,
    direction: Direction,
    rules: MoveRules,
    square: impl Fn(Pos, &T) -> Square,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> Result<Resolved, MoveError> {
    let pushed = check_move(grid, player, direction, rules, &square)?;
    let square_at = |grid: &Grid<T>, at| grid.get(at).map_or(Square::Wall, |cell| square(at, cell));
    let behind = player - direction;
    let pulled = rules.pull && square_at(grid, behind) == Square::Box;

    // The cell ahead of `from` is free by the time that this is called.
    let mut advance = |from: Pos, may_slide: bool| {
        let mut to = from + direction;
        while may_slide
            && square_at(grid, to) == Square::Ice
            && matches!(square_at(grid, to + direction), Square::Floor | Square::Ice)
        {
            to += direction;
        }
        grid.swap(from, to);
        events.emit(Event::Move { layer: Layer::TILE, from, to });
        to
    };
    let [dx, dy] = direction.delta();
    for distance in (1..=pushed as i32).rev() {
        advance(player.offset(dx * distance, dy * distance), rules.boxes_slide);
    }
    let player = advance(player, rules.player_slides && pushed == 0 && !pulled);
    if pulled {
        advance(behind, false);
    }
    Ok(Resolved { player, pushed, pulled })
}
