//! Playing by tapping groups.

use alloc::vec::Vec;

use crate::cascade::board::groups::{CellSet, Cells};
use crate::cascade::board::planes::{TOPS, flag, flagged, marked, zero_bytes};
use crate::cascade::{
    Blast, Board, Clears, Edit, GroupRules, Input, Level, MoveError, Moves, Special, SpecialId,
    Tile,
};
use crate::grid::Pos;

/// The way to play of collapse: tap a group of one colour, or a special.
///
/// It lists the groups in reading order. A tap on each of a group's cells is listed if the group
/// makes a special or the level reacts to clears, since those happen where the tap was. Else only
/// one on the first is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TapInput {
    /// Those of the level.
    pub rules: GroupRules,
}

/// The flags of a special that is not locked.
const READY: u8 = flag::SPECIAL | flag::SWAPS;

/// Replaces `group` with the cells that a tap on `at` takes, in reading order: the touching tiles of
/// its colour, or the touching specials.
#[inline]
fn gather(board: &Board, at: Pos, seen: &mut CellSet, group: &mut Cells) {
    let planes = &board.planes;
    if board.has(at, flag::SPECIAL) {
        board.gather(at, |index| planes.has_all(index, READY), seen, group);
    } else {
        let colour = planes.code_at(planes.index(at));
        let is_alike = |index| planes.code_at(index) == colour && !planes.has(index, flag::SPECIAL);
        board.gather(at, is_alike, seen, group);
    }
}

/// Which of two specials is the better partner. A level's own come after the colour special.
fn strength(kind: SpecialId) -> usize {
    if kind == SpecialId::COLOUR { usize::MAX } else { kind.index() }
}

impl Input for TapInput {
    const NAME: &'static str = "collapse";

    type Move = Pos;

    fn for_level(level: &Level) -> Self {
        Self { rules: level.collapse }
    }

    /// A special is tapped alone, so it only has a colour if it needs one to clear.
    fn keeps_colour(special: &Special) -> bool {
        special.blasts.iter().any(|blast| matches!(blast, Blast::Colour | Blast::Spread))
    }

    fn moves(&self, board: &Board, out: &mut Moves<'_, Pos>) {
        let (planes, needed) = (&board.planes, self.rules.min_group as usize);
        let (mut seen, mut group) = (CellSet::new(board), Cells::new());
        for word in planes.words() {
            let (colours, flags) = (planes.colour_word(word), planes.flag_word(word));
            let is_like = |step| zero_bytes(colours ^ planes.colour_word(planes.step(word, step)));
            // The first cell of a group of two or more has another to its right or below.
            let paired = if needed > 1 { is_like([1, 0]) | is_like([0, 1]) } else { TOPS };
            let specials = flagged(flags, flag::SPECIAL);
            let starts =
                paired & !zero_bytes(colours) & !specials | specials & flagged(flags, flag::SWAPS);
            for index in marked(starts).map(|place| word + place) {
                if seen.contains(index) {
                    continue;
                }
                gather(board, planes.pos(index), &mut seen, &mut group);
                let taps = match group.len() {
                    tiles if planes.has(index, flag::SPECIAL) => tiles,
                    tiles if tiles < needed => continue,
                    tiles
                        if board.special_for(tiles).is_some() || board.minds_where_clears_are() =>
                    {
                        tiles
                    }
                    _ => 1,
                };
                if out.has_veto() || taps > 1 {
                    group.sort_unstable();
                }
                if !out.offer_each(group[..taps].iter().copied(), &group) {
                    return;
                }
            }
        }
    }

    /// The cells are the whole group, or all the specials that touch, in reading order.
    fn check(&self, board: &Board, at: Pos, cells: &mut Vec<Pos>) -> Result<(), MoveError> {
        let needed = match *board.cells().get(at).ok_or(MoveError::Outside { at })? {
            Some(Tile::Special(..)) => board.movable(at).map(|_| 1)?,
            _ if board.colour(at).is_some() => self.rules.min_group,
            _ => return Err(MoveError::NothingToClear { at }),
        };
        let mut group = Cells::new();
        gather(board, at, &mut CellSet::new(board), &mut group);
        let tiles = group.len() as u32;
        if tiles < needed {
            return Err(MoveError::TooFew { at, tiles, needed });
        }
        group.sort_unstable();
        cells.extend_from_slice(&group);
        Ok(())
    }

    fn play(&mut self, board: &mut Edit<'_>, at: Pos, cells: &[Pos], clears: &mut Clears) {
        if !board.has(at, flag::SPECIAL) {
            return clears.group(cells.iter().copied(), at);
        }
        let others = cells.iter().rev().copied().filter(|&other| other != at);
        let partner = others.max_by_key(|&other| match board.tile(other) {
            Some(Tile::Special(kind, _)) => strength(kind),
            _ => 0,
        });
        if let Some(partner) = partner {
            clears.pair(at, partner);
        }
        // The pair's cells have been hit by then, so this fires the rest where they are.
        cells.iter().for_each(|&cell| clears.hit(cell, None));
    }
}
