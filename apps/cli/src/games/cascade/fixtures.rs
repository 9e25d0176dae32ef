//! How walls between cells, portals and conveyors are shown.

use tilefall::cascade::Board;
use tilefall::event::Layer;
use tilefall::{Direction, Pos};

use super::trims::{Trim, TrimForm};
use crate::tui::look::Shade;

const WALL: Shade = 255;
const BELT: Shade = 250;
/// The shades of the portals, in turn.
const PORTALS: [Shade; 4] = [51, 213, 118, 214];

/// The letter on a portal's entrance. Its other end has the capital.
fn portal_letter(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

/// Bars come first, so that none hides a symbol.
pub fn trims(board: &Board) -> Vec<Trim> {
    let bar = |at: Pos, side, shade| {
        let left = if side == Direction::Left { at + side } else { at };
        let has_ground = board.get(Layer::UNDER, left).is_some();
        Trim { at, side, shape: if has_ground { TrimForm::OpenBar } else { TrimForm::Bar }, shade }
    };
    let (mut bars, mut badges) = (Vec::new(), Vec::new());
    for &[at, other] in board.edges().iter().map(|edge| &edge.between) {
        bars.extend(at.direction_to(other).map(|side| bar(at, side, WALL)));
    }
    for (index, portal) in board.portals().iter().enumerate() {
        let (letter, shade) = (portal_letter(index), PORTALS[index % PORTALS.len()]);
        // One portal's end may share a gap with another's entrance, so their letters keep apart.
        let ends = [
            (portal.from, board.gravity(), TrimForm::Badge(letter, -1)),
            (
                portal.to,
                board.gravity().opposite(),
                TrimForm::Badge(letter.to_ascii_uppercase(), 1),
            ),
        ];
        for (at, side, shape) in ends {
            bars.push(bar(at, side, shade));
            badges.push(Trim { at, side, shape, shade });
        }
    }
    // An upright bar takes its corner whole, so it is drawn over the others.
    bars.sort_by_key(|bar| matches!(bar.side, Direction::Left | Direction::Right));
    for belt in board.conveyors() {
        badges.extend((0..belt.len()).filter_map(|index| belt_arrow(belt, index)));
    }
    [bars, badges].concat()
}

/// Points to the next cell of a belt. Where that is no neighbour, it shows that tiles go back.
fn belt_arrow(belt: &[Pos], index: usize) -> Option<Trim> {
    let at = belt[index];
    let (side, symbol) = match at.direction_to(belt[(index + 1) % belt.len()]) {
        Some(side @ Direction::Up) => (side, '↑'),
        Some(side @ Direction::Right) => (side, '→'),
        Some(side @ Direction::Down) => (side, '↓'),
        Some(side @ Direction::Left) => (side, '←'),
        None => (belt[index.checked_sub(1)?].direction_to(at)?, '↺'),
    };
    Some(Trim { at, side, shape: TrimForm::Badge(symbol, 0), shade: BELT })
}

/// The portals and the conveyor at a cell, in words.
pub fn names(board: &Board, at: Pos) -> Vec<String> {
    let mut names = Vec::new();
    for (index, portal) in board.portals().iter().enumerate() {
        let letter = portal_letter(index);
        let capital = letter.to_ascii_uppercase();
        names.extend((portal.from == at).then(|| format!("portal to {capital}")));
        names.extend((portal.to == at).then(|| format!("portal from {letter}")));
    }
    names.extend(board.conveyors().any(|belt| belt.contains(&at)).then(|| "conveyor".into()));
    names
}
