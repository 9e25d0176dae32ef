//! How the tiles of a level game are shown, on the screen and in the report.

use tilefall::Grid;
use tilefall::cascade::{
    Blast, Blocker, BlockerId, BlockerState, Board, Corner, Input, Level, Puzzle, SpecialId, Tile,
};
use tilefall::event::Layer;

use super::forms::{cover, film, ground, patterned, quarter};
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

pub fn look(game: &Puzzle<impl Input>, tile: Tile, layer: Layer) -> Look {
    match tile {
        Tile::Plain(colour) => colour.into(),
        Tile::Special(kind, colour) => {
            let plain = colour.map_or(Look::new(block, COLOURLESS, 225), Look::from);
            Look { form: patterned, sides: [pattern(game, kind); 2], ..plain }
        }
        Tile::Item => Look::new(ball, '$', 230),
        Tile::Wall => Look::new(bricks, '▒', GREY),
        Tile::Exit => Look::new(ground, '»', 35),
        Tile::Blocker(kind, state) => {
            let well_known = game.board().blocker(kind).and_then(|it| well_known(it, state, layer));
            well_known.unwrap_or_else(|| blocker(game.board(), kind, state, layer))
        }
        _ => Look::new(film, '.', 235),
    }
}

fn digit(number: u8) -> char {
    char::from_digit(number.into(), 10).unwrap_or('+')
}

/// Jelly, covers and crates have pictures of their own, which show nothing but hit points.
fn well_known(blocker: &Blocker, state: BlockerState, layer: Layer) -> Option<Look> {
    let left = state.hit_points;
    if left == 0 || blocker.counts_down || state != BlockerState::default().hit_points(left) {
        return None;
    }
    let points = |one: char| if left == 1 { one } else { digit(left) };
    Some(match (&*blocker.name, layer) {
        ("crate", Layer::TILE) => Look::new(rimmed, points(' '), 137),
        ("jelly", Layer::UNDER) => Look::new(film, points('~'), if left > 1 { 199 } else { 132 }),
        ("cover", Layer::COVER) => {
            let look = Look::new(cover, points('/'), if left > 1 { 123 } else { 195 });
            Look { sides: [look.symbol; 2], ..look }
        }
        _ => return None,
    })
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

fn pattern(game: &Puzzle<impl Input>, kind: SpecialId) -> char {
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
        Some(Tile::Blocker(BlockerId::CRATE, _)) => '=',
        Some(Tile::Wall) => '#',
        Some(Tile::Blocker(kind, state)) if state.colour.is_none() => {
            board.blocker(kind).and_then(|blocker| blocker.symbol).unwrap_or(NO_SYMBOL)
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
