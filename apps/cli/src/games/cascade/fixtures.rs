//! How walls and ropes between cells, portals, conveyors and gravity are shown.

use tilefall::cascade::view::CellView;
use tilefall::cascade::{Board, Input, Puzzle};
use tilefall::event::Layer;
use tilefall::{Direction, Pos};

use super::pictures::digit;
use super::trims::{Trim, TrimForm};
use crate::tui::Brush;
use crate::tui::look::{Shade, WHITE};

const WALL: Shade = 255;
const ROPE: Shade = 172;
const BELT: Shade = 250;
/// The shades of the portals, in turn.
const PORTALS: [Shade; 4] = [51, 213, 118, 214];

/// Whether anything has to be drawn between the rows.
pub fn needs_gaps(board: &Board) -> bool {
    board.edges().len() + board.portals().len() + board.conveyors().len() > 0
}

/// Draws what is built into the cells that show.
pub fn draw(game: &Puzzle<impl Input>, brush: &mut Brush) {
    let ([left, top], [columns, rows]) = (brush.view.first, brush.view.shown);
    let shown = (top..top + rows).flat_map(|y| (left..left + columns).map(move |x| Pos::new(x, y)));
    let cells = shown.filter_map(|at| game.cell(at));
    let mut all = Vec::from_iter(cells.flat_map(|cell| trims(game.board(), &cell)));
    // An upright bar takes its corner whole, so it is drawn over the others. No bar hides a symbol.
    all.sort_by_key(|trim| match trim.shape {
        TrimForm::Bar | TrimForm::OpenBar => u8::from(!trim.side.is_vertical()),
        TrimForm::Badge(..) | TrimForm::Speck(_) => 2,
    });
    all.into_iter().for_each(|trim| trim.draw(brush));
}

fn trims(board: &Board, cell: &CellView) -> Vec<Trim> {
    let (at, mut trims) = (cell.at, Vec::new());
    let mut add = |side, shape, shade| trims.push(Trim { at, side, shape, shade });
    let bar = |side| {
        let left = if side == Direction::Left { at + side } else { at };
        if board.get(Layer::UNDER, left).is_some() { TrimForm::OpenBar } else { TrimForm::Bar }
    };
    for wall in &cell.walls {
        add(wall.side, bar(wall.side), wall.hit_points.map_or(WALL, |_| ROPE));
        if let Some(left) = wall.hit_points {
            add(wall.side, TrimForm::Badge(digit(left), 0), ROPE);
        }
    }
    // One portal's end may share a gap with another's entrance, so their letters keep apart.
    if let Some((letter, shade)) = cell.portal_to.and_then(|_| portal(board, at)) {
        add(cell.gravity, bar(cell.gravity), shade);
        add(cell.gravity, TrimForm::Badge(letter, -1), shade);
    }
    if let Some((letter, shade)) = cell.portal_from.and_then(|from| portal(board, from)) {
        let side = cell.gravity.opposite();
        add(side, bar(side), shade);
        add(side, TrimForm::Badge(letter.to_ascii_uppercase(), 1), shade);
    }
    if let Some(belt) = cell.belt {
        let is_onward = belt.to == at + belt.direction;
        let symbol = if is_onward { arrow(belt.direction) } else { '↺' };
        add(belt.direction, TrimForm::Badge(symbol, 0), BELT);
    }
    if cell.gravity != Direction::Down && !cell.is_hole {
        add(cell.gravity, TrimForm::Speck(chevron(cell.gravity)), WHITE);
    }
    trims
}

pub fn arrow(way: Direction) -> char {
    ['↑', '→', '↓', '←'][way as usize]
}

/// As a level draws gravity.
pub fn chevron(way: Direction) -> char {
    ['^', '>', 'v', '<'][way as usize]
}

/// The letter and the shade of the portal whose entrance is `from`. Its other end has the capital.
fn portal(board: &Board, from: Pos) -> Option<(char, Shade)> {
    let index = board.portals().iter().position(|portal| portal.from == from)?;
    Some((char::from(b'a' + (index % 26) as u8), PORTALS[index % PORTALS.len()]))
}

/// What is built into a cell, in words.
pub fn names(board: &Board, cell: &CellView) -> Vec<String> {
    let letter = |from| portal(board, from).map(|(letter, _)| letter);
    let (entrance, end) = (cell.portal_to.and_then(|_| letter(cell.at)), cell.portal_from);
    let mut names = Vec::from_iter(cell.is_exit.then(|| "exit".into()));
    names.extend(entrance.map(|it| format!("portal to {}", it.to_ascii_uppercase())));
    names.extend(end.and_then(letter).map(|it| format!("portal from {it}")));
    names.extend(cell.belt.map(|_| "conveyor".into()));
    let ropes = cell.walls.iter().filter_map(|wall| Some((wall.hit_points?, arrow(wall.side))));
    names.extend(ropes.map(|(left, side)| format!("rope {left} {side}")));
    let is_unusual = cell.gravity != Direction::Down && !cell.is_hole;
    names.extend(is_unusual.then(|| format!("falls {}", arrow(cell.gravity))));
    names
}
