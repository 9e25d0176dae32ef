//! Boards that can be cleared, made by playing a game on tiles that have no colour yet.
//!
//! Each turn picks some touching tiles, gives them a colour and removes them. Their neighbours are
//! barred from that colour, so the real tap removes just these tiles. One colour is kept back for
//! whatever is left at the end. Tiles at rest always touch, through the bottom row, so those are
//! one last group, and the method cannot fail.

use alloc::vec::Vec;

use crate::grid::{Colour, Neighbourhood, Palette, Pos};
use crate::rng::Rng;
use crate::tap::Cells;

/// How many tiles may be looked at for each cell of the board, before the rest get the last colour.
const EFFORT_PER_CELL: usize = 16;

/// A tile with no colour yet.
#[derive(Clone, Copy)]
struct Blank {
    start: Pos,
    allowed: Palette,
}

/// The tiles in play. Here `y` counts up from the floor.
struct Pile {
    columns: Vec<Vec<Blank>>,
}

impl Pile {
    fn get_mut(&mut self, at: Pos) -> Option<&mut Blank> {
        self.columns.get_mut(usize::try_from(at.x).ok()?)?.get_mut(usize::try_from(at.y).ok()?)
    }

    /// Takes `colour` from what the tile at `at` allows, and says whether it did allow it.
    fn bar(&mut self, at: Pos, colour: Colour) -> bool {
        self.get_mut(at).is_some_and(|tile| {
            let was_allowed = tile.allowed.contains(colour);
            tile.allowed.remove(colour);
            was_allowed
        })
    }

    /// Grows `group` at random from `seed`, up to `size` tiles that allow `colour`, barring them.
    fn grow(
        &mut self,
        group: &mut Vec<Pos>,
        seed: Pos,
        colour: Colour,
        size: usize,
        rng: &mut Rng,
    ) {
        group.clear();
        let mut frontier = alloc::vec![seed];
        while group.len() < size && !frontier.is_empty() {
            let at = frontier.swap_remove(rng.index(frontier.len()));
            if self.bar(at, colour) {
                group.push(at);
                frontier.extend(Neighbourhood::Four.around(at));
            }
        }
    }

    fn remove(&mut self, group: &mut [Pos], colour: Colour, cells: &mut Cells) {
        for neighbour in group.iter().flat_map(|&at| Neighbourhood::Four.around(at)) {
            self.bar(neighbour, colour);
        }
        // From the right and from the top, so that the positions still to come stay true.
        tiny_sort::unstable::sort_by_key(group, |at| core::cmp::Reverse((at.x, at.y)));
        for at in group {
            let column = &mut self.columns[at.x as usize];
            cells[column.remove(at.y as usize).start] = Some(colour);
            if column.is_empty() {
                self.columns.remove(at.x as usize);
            }
        }
    }
}

/// Colours the empty `cells`, and returns taps that clear them.
pub(super) fn colour_in(
    cells: &mut Cells,
    mut palette: Palette,
    min_group: usize,
    rng: &mut Rng,
) -> Vec<Pos> {
    let (width, floor) = (cells.width() as i32, cells.height() as i32 - 1);
    let last_share = (cells.len() / palette.len()).max(min_group);
    let last_colour = rng.colour(palette);
    last_colour.into_iter().for_each(|colour| palette.remove(colour));

    let column =
        |x| (0..=floor).rev().map(move |y| Blank { start: Pos::new(x, y), allowed: palette });
    let mut pile = Pile { columns: (0..width).map(|x| column(x).collect()).collect() };
    let (mut taps, mut group) = (Vec::new(), Vec::new());
    let (mut left, mut effort) = (cells.len(), cells.len() * EFFORT_PER_CELL);
    while left >= last_share + min_group && effort > 0 {
        let x = rng.index(pile.columns.len());
        let y = rng.index(pile.columns[x].len());
        let seed = Pos::new(x as i32, y as i32);
        effort -= 1;
        let Some(colour) = rng.colour(pile.columns[x][y].allowed) else {
            continue;
        };
        let size = (min_group + rng.index(3)).min(left - last_share);
        pile.grow(&mut group, seed, colour, size, rng);
        effort = effort.saturating_sub(group.len());
        // A group that stays too small keeps its bars, which only narrows later choices.
        if group.len() >= min_group {
            pile.remove(&mut group, colour, cells);
            taps.push(Pos::new(seed.x, floor - seed.y));
            left -= group.len();
        }
    }
    pile.columns.iter().flatten().for_each(|tile| cells[tile.start] = last_colour);
    taps.push(Pos::new(0, floor));
    taps
}
