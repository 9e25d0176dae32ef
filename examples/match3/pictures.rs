//! How match-3's tiles and goals are shown.

use tilefall::match3::{Goal, Match3, Progress, SpecialId, Tile};
use tilefall::text::harmless;
use tilefall::{Game, Grid, Pos, View};

use crate::common::look::{Form, GREY, Look};

/// Stands for a special without a colour.
const COLOURLESS: char = '@';
/// The patterns of a level's own specials, in turn.
const OWN_PATTERNS: [char; 6] = ['x', '%', '&', '^', '!', '?'];

pub fn look(tile: Tile) -> Look {
    let points = |points: u8, one: char| match points {
        1 => one,
        _ => char::from_digit(points.into(), 10).unwrap_or('+'),
    };
    match tile {
        Tile::Plain(colour) => colour.into(),
        Tile::Special(kind, colour) => {
            let plain = colour.map_or(Form::Block.look(COLOURLESS, 225), Look::from);
            Look { form: Form::Patterned(pattern(kind)), ..plain }
        }
        Tile::Item => Form::Ball.look('$', 230),
        Tile::Crate(left) => Form::Crate.look(points(left, ' '), 137),
        Tile::Wall => Form::Bricks.look('▒', GREY),
        Tile::Jelly(left) => Form::Film.look(points(left, '~'), if left > 1 { 199 } else { 132 }),
        Tile::Cover(left) => Form::Cover.look(points(left, '/'), if left > 1 { 123 } else { 195 }),
        Tile::Exit => Form::Ground.look('»', 35),
        _ => Form::Film.look('.', 235),
    }
}

fn pattern(kind: SpecialId) -> char {
    match kind {
        SpecialId::ROW => '═',
        SpecialId::COLUMN => '║',
        SpecialId::BOMB => '*',
        SpecialId::COLOUR => COLOURLESS,
        _ => OWN_PATTERNS[(kind.index() - SpecialId::COLOUR.index() - 1) % OWN_PATTERNS.len()],
    }
}

/// The score, and how far each goal has come.
pub fn goals(game: &Match3) -> String {
    let describe = |progress: Progress| {
        let name = match progress.goal {
            Goal::Score(target) => return format!("score {}/{target}", game.score()),
            Goal::Collect { colour, .. } => Look::from(colour).symbol.to_string(),
            Goal::Jelly => "jelly".into(),
            Goal::Covers => "ice".into(),
            Goal::Crates => "crates".into(),
            Goal::Items(_) => "$".into(),
            ref other => other.to_string(),
        };
        match progress.is_met() {
            true => format!("{name} done"),
            false => format!("{name} {}/{}", progress.done, progress.needed),
        }
    };
    let mut parts: Vec<_> = game.goals().map(describe).collect();
    if !game.goals().any(|progress| matches!(progress.goal, Goal::Score(_))) {
        parts.push(format!("score {}", game.score()));
    }
    parts.join("   ")
}

/// The boosters in stock with their keys, and what is unusual about the cell `at`.
pub fn caption(game: &Match3, at: Pos) -> String {
    let stock = game.boosters();
    let boosters =
        [("h hammer", stock.hammer), ("s shuffle", stock.shuffle), ("e extra moves", stock.extra)];
    let boosters =
        boosters.iter().filter(|(_, left)| *left > 0).map(|(name, left)| format!("{name} ×{left}"));
    let things = game.tiles().filter(|placed| placed.at == at).filter_map(|placed| {
        Some(match placed.tile {
            Tile::Special(kind, _) => format!("{} special", harmless(&game.special(kind)?.name)),
            Tile::Item => "item".into(),
            Tile::Exit => "exit".into(),
            Tile::Wall => "wall".into(),
            Tile::Crate(left) => format!("crate {left}"),
            Tile::Jelly(left) => format!("jelly {left}"),
            Tile::Cover(left) => format!("ice {left}"),
            _ => return None,
        })
    });
    boosters.chain(things).collect::<Vec<_>>().join(" · ")
}

/// The board in the symbols and the letter case of the level's own `drawing`.
pub fn board_text(game: &Match3, drawing: &str) -> String {
    let lower_case: Vec<_> = ('a'..='z').filter(|&letter| drawing.contains(letter)).collect();
    let mut symbols: Grid<char> = game.cells().map(|&tile| match tile {
        Some(Tile::Item) => '*',
        Some(Tile::Crate(_)) => '=',
        Some(Tile::Wall) => '#',
        Some(tile) => tile.colour().map_or(COLOURLESS, |colour| {
            let small = colour.symbol().to_ascii_lowercase();
            if lower_case.contains(&small) { small } else { colour.symbol() }
        }),
        None => '.',
    });
    game.cells().positions().filter(|&at| game.is_hole(at)).for_each(|at| symbols[at] = '_');
    symbols.to_text(|&symbol| symbol)
}
