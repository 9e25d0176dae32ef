//! Levels as a designer writes them.

use tilefall::cascade::{Board, Goal, Level, Placement, Tile};
use tilefall::event::Layer;
use tilefall::{Grid, Pos};

use crate::drawn::lines;

/// A level of these TOML fields on a drawn board, whose rows are parted by spaces. Unless the fields
/// say otherwise it has no refill and no slides, nine hammers, and a goal that is out of reach.
/// `-`, `|` and `+` draw a row, a column and a bomb of colour 9, if no blocker has that symbol.
#[track_caller]
pub fn written(fields: &str, drawing: &str) -> Level {
    let mut table: toml::Table = fields.parse().unwrap();
    let usual: toml::Table =
        "refill = false\nslides = false\nboosters = { hammer = 9 }".parse().unwrap();
    usual.into_iter().for_each(|(name, value)| _ = table.entry(name).or_insert(value));
    table.insert("board".into(), lines(drawing).into());
    let mut level = tilefall::cascade::parse_levels(&table.to_string())
        .unwrap()
        .remove(0)
        .unwrap()
        .level()
        .clone();
    if !table.contains_key("goals") {
        level.goals.push(Goal::Score(1_000_000));
    }
    let is_free = |symbol| level.blockers.iter().all(|it| it.symbol != Some(symbol));
    let special = |symbol| {
        let specials = [('-', "row"), ('|', "column"), ('+', "bomb")];
        specials.into_iter().find(|it| it.0 == symbol && is_free(symbol)).map(|it| it.1)
    };
    let grid = Grid::from_text(&level.board, Some).unwrap();
    let placed =
        grid.enumerate().filter_map(|(at, &cell)| Some(Placement::new(at, special(cell)?)));
    level.placed.extend(Vec::from_iter(placed));
    level.board = grid.to_text(|&cell| if special(cell).is_some() { '9' } else { cell });
    level
}

/// One layer, with each blocker as its symbol, or else as the capital first letter of its name.
pub fn layer(board: &Board, layer: Layer) -> String {
    picture(board, |at| match board.get(layer, at) {
        Some(Tile::Blocker(kind, _)) => {
            let blocker = board.blocker(kind).unwrap();
            blocker.symbol.or(blocker.name.to_uppercase().chars().next()).unwrap()
        }
        Some(Tile::Plain(colour)) => colour.symbol().to_ascii_lowercase(),
        Some(Tile::Special(kind, _)) => *['-', '|', '+', '@'].get(kind.index()).unwrap_or(&'!'),
        Some(Tile::Item) => '*',
        Some(_) => '#',
        None if board.is_hole(at) => '_',
        None => '.',
    })
}

pub fn tiles(board: &Board) -> String {
    layer(board, Layer::TILE)
}

/// The hit points in one layer.
pub fn points(board: &Board, layer: Layer) -> String {
    let points = |at| board.get(layer, at)?.hit_points();
    picture(board, |at| points(at).map_or('.', |it| char::from_digit(it.into(), 36).unwrap()))
}

pub fn picture(board: &Board, symbol: impl Fn(Pos) -> char) -> String {
    let cells = Vec::from_iter(board.cells().positions().map(symbol));
    Vec::from_iter(cells.chunks(board.cells().width()).map(String::from_iter)).join(" ")
}
