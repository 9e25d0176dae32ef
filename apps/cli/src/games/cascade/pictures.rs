//! How the tiles of a level game are shown, on the screen and in the report.

use tilefall::cascade::view::{Sort, TileView};
use tilefall::cascade::{Blast, BlockerId, Input, Level, Puzzle, SpecialId, Tile};
use tilefall::event::Layer;
use tilefall::{Colour, Grid};

use super::forms::{cover, film, flooring, ground, patterned, slab, veil};
use crate::tui::Look;
use crate::tui::look::{GREY, Shade, ball, block, bricks, rimmed};

/// Stands for a special without a colour.
const COLOURLESS: char = '@';
/// The patterns of a level's own specials, in turn.
const OWN_PATTERNS: [char; 6] = ['x', '%', '&', '^', '!', '?'];
/// The marks and the shades of a level's blockers, each in turn. No two kinds share both.
const MARKS: [char; 14] = ['§', '¤', '¶', 'ø', '¥', '£', 'ß', 'µ', 'þ', 'æ', 'Ω', 'Σ', 'Ψ', 'λ'];
const SHADES: [Shade; 9] = [246, 180, 109, 139, 144, 174, 108, 146, 181];
/// A part of a blocker that is used up.
const SPENT: Shade = 240;
/// Stands in the report for a blocker that has no symbol, and for what is hidden. No level may take
/// this one.
const NO_SYMBOL: char = '?';

pub fn look(game: &Puzzle<impl Input>, tile: Tile) -> Look {
    match tile {
        Tile::Plain(colour) => colour.into(),
        Tile::Special(kind, colour) => {
            let plain = colour.map_or(Look::new(block, COLOURLESS, 225), Look::from);
            Look { form: patterned, sides: [pattern(game, kind); 2], ..plain }
        }
        Tile::Item => Look::new(ball, '$', 230),
        Tile::Wall => Look::new(bricks, '▒', GREY),
        Tile::Exit => Look::new(ground, '»', 35),
        Tile::Blocker(kind, _) => {
            let view = game.describe(tile);
            well_known(&view).unwrap_or_else(|| blocker(&view, kind))
        }
        _ => Look::new(film, '.', 235),
    }
}

pub fn digit(number: u8) -> char {
    char::from_digit(number.into(), 10).unwrap_or('+')
}

/// Jelly, covers and crates have pictures of their own, which show nothing but hit points.
fn well_known(view: &TileView) -> Option<Look> {
    let has_more = view.count.is_some() || view.colour.is_some() || !view.needs.is_empty();
    let left = view.hit_points.filter(|_| !has_more && !view.hides && view.footprint.len() == 1)?;
    let points = |one: char| if left == 1 { one } else { digit(left) };
    Some(match (&*view.name, view.layer) {
        ("crate", Layer::TILE) => Look::new(rimmed, points(' '), 137),
        ("jelly", Layer::UNDER) => Look::new(film, points('~'), if left > 1 { 199 } else { 132 }),
        ("cover", Layer::COVER) => {
            let look = Look::new(cover, points('/'), if left > 1 { 123 } else { 195 });
            Look { sides: [look.symbol; 2], ..look }
        }
        _ => return None,
    })
}

/// The mark of its kind, the colour that it has or needs, and at the right its count or else its hit
/// points, if more than one. A large one says that once, unless its parts differ.
fn blocker(view: &TileView, kind: BlockerId) -> Look {
    let (mark, shade) = (MARKS[kind.index() % MARKS.len()], SHADES[kind.index() % SHADES.len()]);
    let (is_first, is_spent) = (view.part == 0, view.hit_points == Some(0));
    let points = view.hit_points.filter(|&left| view.has_parts || left > 1 && is_first);
    let number = view.count.filter(|_| is_first).or(points).map(digit);
    let colour = view.needs.first().copied().or(view.colour);
    let symbol = colour.map_or(' ', |colour| Look::from(colour).symbol);
    let shade = if is_spent { SPENT } else { shade };
    let labelled = |form| match number.or(is_first.then_some(mark)) {
        Some(number) => Look { sides: [mark, number], ..Look::new(form, symbol, shade) },
        None => Look::new(form, ' ', shade),
    };
    let number = number.unwrap_or(mark);
    match (view.layer, view.tile.colour()) {
        (Layer::FLOORING, _) => Look::new(flooring, number, shade),
        (Layer::UNDER, _) => Look::new(film, number, shade),
        (Layer::COVER, _) if view.hides => labelled(veil),
        (Layer::COVER, _) => Look { sides: [mark, number], ..Look::new(cover, number, shade) },
        (_, Some(colour)) => Look { sides: [mark, number], ..colour.into() },
        _ if view.footprint.len() == 1 => labelled(block),
        _ => {
            let own = view.footprint[view.part];
            let row = |dy| [-1, 0, 1].map(|dx| view.footprint.contains(&own.offset(dx, dy)));
            Look { joins: [-1, 0, 1].map(row), ..labelled(slab) }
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

/// The board of the report, in the symbols and the letter case of the level's own drawing.
pub fn symbols(game: &Puzzle<impl Input>, level: &Level) -> Grid<char> {
    // A colour that is named need not be drawn.
    let names_small = !level.palette.is_empty() && !level.board.contains(char::is_uppercase);
    let is_small = |letter: &char| names_small || level.board.contains(*letter);
    let lower_case: Vec<_> = ('a'..='z').filter(is_small).collect();
    let letter = |colour: Colour| {
        let small = colour.symbol().to_ascii_lowercase();
        if lower_case.contains(&small) { small } else { colour.symbol() }
    };
    let symbol = |view: TileView| match (view.sort, view.tile) {
        (Sort::Item, _) => '*',
        (Sort::Wall, _) => '#',
        (_, Tile::Blocker(BlockerId::CRATE, _)) => '=',
        (Sort::Blocker, tile) => tile.colour().map(letter).or(view.symbol).unwrap_or(NO_SYMBOL),
        (_, tile) => tile.colour().map_or(COLOURLESS, letter),
    };
    let board = game.board();
    let mut symbols = board.cells().map(|tile| tile.map_or('.', |it| symbol(game.describe(it))));
    for at in board.cells().positions() {
        if board.is_hole(at) {
            symbols[at] = '_';
        } else if board.is_hidden(at) {
            symbols[at] = NO_SYMBOL;
        }
    }
    symbols
}
