//! Whether walls close a level in. An open level can be played, but where a text can be read in two
//! ways, the closed one is what its author meant.

use super::LevelError;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Grid, Neighbourhood};
use crate::region::{FindGroups, GroupFinder};
use crate::sokoban::Cell;
use crate::text::{Line, Lines};

const LOST_WALL: &str = "this looks like the level's outer wall, but a stray character or a blank \
                         line parts it from the level";

/// From worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Enclosure {
    Open,
    /// The player is walled in, but outside is a box that has to move, a goal that needs one, or a
    /// wall that is joined to nothing.
    Partial,
    Whole,
}

impl Enclosure {
    pub fn of(cells: &Grid<Cell>) -> Self {
        let Some((player, _)) = cells.enumerate().find(|(_, cell)| cell.has_player()) else {
            return Self::Open;
        };
        let mut finder = GroupFinder::default();
        let inside = finder.group_by(cells, [player], Neighbourhood::Four, |&it| it != Cell::Wall);
        let is_at_edge = |at| Neighbourhood::Four.around(at).any(|next| !cells.contains(next));
        if cells.positions().any(|at| inside.contains(at) && is_at_edge(at)) {
            return Self::Open;
        }
        let mut pieces = cells.enumerate().filter(|(_, cell)| cell.has_box() != cell.is_goal());
        if !pieces.all(|(at, _)| inside.contains(at)) {
            return Self::Partial;
        }
        let mut is_drawn = cells.map(|&cell| cell != Cell::Floor);
        cells.positions().filter(|&at| inside.contains(at)).for_each(|at| is_drawn[at] = true);
        let joined = finder.group_by(&is_drawn, [player], Neighbourhood::Eight, |&it| it);
        let is_whole = is_drawn.enumerate().all(|(at, &is_drawn)| !is_drawn || joined.contains(at));
        if is_whole { Self::Whole } else { Self::Partial }
    }
}

/// Refuses a level whose outer wall a typing error or a blank line has made a note. That is a line
/// like a wall, which touches the level and is as long, or is nearest to its only open edge.
pub(super) fn check_no_wall_is_lost(
    cells: &Grid<Cell>,
    [above, below]: [Lines<'_>; 2],
) -> Result<(), LevelError> {
    let is_stray = |symbol: char| Cell::from_symbol(symbol).is_none() && symbol != '\t';
    let is_wall =
        |line: &Line<'_>| line.text.contains('#') && line.text.matches(is_stray).count() <= 1;
    let is_mistyped = |line: &Line<'_>| {
        let is_as_long = line.text.len().abs_diff(cells.width()) <= 1;
        is_as_long && is_wall(line) && line.text.contains("##") && line.text.contains(is_stray)
    };
    if let Some(line) = above.last().into_iter().chain(below.take(1)).find(is_mistyped) {
        return Err(LevelError::at(line.number, LOST_WALL));
    }
    let above = above.filter(|line| !line.is_blank()).last().filter(is_wall);
    let below = { below }.find(|line| !line.is_blank()).filter(is_wall);
    if above.is_none() && below.is_none() {
        return Ok(());
    }
    let is_in_play = |cell: &Cell| cell.has_player() || cell.has_box() != cell.is_goal();
    let pieces = cells.enumerate().filter(|(_, cell)| is_in_play(cell)).map(|(at, _)| at);
    let mut finder = GroupFinder::default();
    let inside = finder.group_by(cells, pieces, Neighbourhood::Four, |&it| it != Cell::Wall);
    let leaks = |way: Direction| {
        cells.positions().any(|at| !cells.contains(at + way) && inside.contains(at))
    };
    let mut lost = None;
    for (way, wall) in [(Left, None), (Right, None), (Down, below), (Up, above)] {
        match wall {
            _ if !leaks(way) => {}
            Some(line) => lost = Some(line.number),
            None => return Ok(()),
        }
    }
    lost.map_or(Ok(()), |line| Err(LevelError::at(line, LOST_WALL)))
}
