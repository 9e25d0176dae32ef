//! How the tiles of a level game are shown, on the screen and in the report.

use tilefall::Grid;
use tilefall::cascade::{Blast, BlockerId, BlockerState, Board, Corner, Level, SpecialId, Tile};
use tilefall::event::Layer;

use super::forms::{cover, film, ground, patterned, quarter};
use super::game::LevelGame;
use crate::tui::Look;
use crate::tui::look::{GREY, Shade, ball, block, bricks, rimmed};

/// Stands for a special without a colour.
const COLOURLESS: char = '@';
/// The patterns of a level's own specials, in turn.
const OWN_PATTERNS: [char; 6] = ['x', '%', '&', '^', '!', '?'];
/// The marks and shades of a level's blockers, in turn.
const BLOCKERS: [(char, Shade); 6] =
    [('§', 246), ('¤', 180), ('¶', 109), ('ø', 139), ('¥', 144), ('£', 174)];
/// Stands in the report for a blocker that has no symbol. No level may take this one.
const NO_SYMBOL: char = '?';

pub fn look(game: &impl LevelGame, tile: Tile, layer: Layer) -> Look {
    let points = |points: u8, one: char| match points {
        1 => one,
        _ => digit(points),
    };
    match tile {
        Tile::Plain(colour) => colour.into(),
        Tile::Special(kind, colour) => {
            let plain = colour.map_or(Look::new(block, COLOURLESS, 225), Look::from);
            Look { form: patterned, sides: [pattern(game, kind); 2], ..plain }
        }
        Tile::Item => Look::new(ball, '$', 230),
        Tile::Crate(left) => Look::new(rimmed, points(left, ' '), 137),
        Tile::Wall => Look::new(bricks, '▒', GREY),
        Tile::Jelly(left) => Look::new(film, points(left, '~'), if left > 1 { 199 } else { 132 }),
        Tile::Cover(left) => {
            let symbol = points(left, '/');
            Look {
                sides: [symbol; 2],
                ..Look::new(cover, symbol, if left > 1 { 123 } else { 195 })
            }
        }
        Tile::Exit => Look::new(ground, '»', 35),
        Tile::Blocker(kind, state) => blocker(game.board(), kind, state, layer),
        _ => Look::new(film, '.', 235),
    }
}

fn digit(number: u8) -> char {
    char::from_digit(number.into(), 10).unwrap_or('+')
}

/// The mark of its kind, and at the right its count or else its hit points, if more than one.
fn blocker(board: &Board, kind: BlockerId, state: BlockerState, layer: Layer) -> Look {
    let (mark, shade) = BLOCKERS[kind.index() % BLOCKERS.len()];
    let number = match (state.count, state.hit_points) {
        (0, _) if board.blocker(kind).is_some_and(|it| it.counts_down) => '0',
        (0, 0 | 1) => mark,
        (0, number) | (number, _) => digit(number),
    };
    match (layer, state.corner) {
        (Layer::UNDER, _) => Look::new(film, number, shade),
        (Layer::COVER, _) => Look { sides: [mark, number], ..Look::new(cover, number, shade) },
        (_, Some(Corner::TopLeft)) => Look::new(quarter::<false, false>, ' ', shade),
        (_, Some(Corner::TopRight)) => Look::new(quarter::<true, false>, ' ', shade),
        (_, Some(Corner::BottomLeft)) => Look::new(quarter::<false, true>, mark, shade),
        (_, Some(Corner::BottomRight)) => Look::new(quarter::<true, true>, number, shade),
        _ => {
            let inside = state.colour.map_or(Look::new(block, ' ', shade), Look::from);
            Look { sides: [mark, number], ..inside }
        }
    }
}

fn pattern(game: &impl LevelGame, kind: SpecialId) -> char {
    let homes = game.special(kind).is_some_and(|it| it.blasts.contains(&Blast::Homing));
    match kind {
        SpecialId::ROW => '═',
        SpecialId::COLUMN => '║',
        SpecialId::BOMB => '*',
        SpecialId::COLOUR => COLOURLESS,
        _ if homes => '>',
        _ => OWN_PATTERNS[(kind.index() - SpecialId::COLOUR.index() - 1) % OWN_PATTERNS.len()],
    }
}

/// The board of the report.
pub fn board_text(board: &Board, level: &Level) -> String {
    symbols(board, level).to_text(|&symbol| symbol)
}

/// The board in the symbols and the letter case of the level's own drawing.
pub fn symbols(board: &Board, level: &Level) -> Grid<char> {
    // A colour that is named need not be drawn.
    let names_small = !level.palette.is_empty() && !level.board.contains(char::is_uppercase);
    let is_small = |letter: &char| names_small || level.board.contains(*letter);
    let lower_case: Vec<_> = ('a'..='z').filter(is_small).collect();
    let mut symbols: Grid<char> = board.cells().map(|&tile| match tile {
        Some(Tile::Item) => '*',
        Some(Tile::Crate(_)) => '=',
        Some(Tile::Wall) => '#',
        Some(Tile::Blocker(kind, state)) if state.colour.is_none() => {
            level.blockers[kind.index()].symbol.unwrap_or(NO_SYMBOL)
        }
        Some(tile) => tile.colour().map_or(COLOURLESS, |colour| {
            let small = colour.symbol().to_ascii_lowercase();
            if lower_case.contains(&small) { small } else { colour.symbol() }
        }),
        None => '.',
    });
    let holes = board.cells().positions().filter(|&at| board.get(Layer::FLOOR, at).is_none());
    holes.for_each(|at| symbols[at] = '_');
    symbols
}
