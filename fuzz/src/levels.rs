//! Levels of match-3, collapse and link that use every feature, and are mostly valid.

use tilefall::cascade::{
    Axis, Blast, Blocker, BlockerLayer, Boosters, Combo, Goal, HitBy, Level, Placement, Recipe,
    Rules, Scoring, Shape, SizeRecipe, Spawner, Special,
};
use tilefall::{Colour, Direction, Grid, Pos};

use crate::Choices;

const SPECIALS: [&str; 6] = ["row", "column", "bomb", "colour", "star", "comet"];

pub fn level(choices: &mut Choices) -> Level {
    let (width, height) = (choices.within(1..=8), choices.within(1..=8));
    let mut board = Grid::filled(width, height, '?').unwrap();
    for _ in 0..choices.within(0..=16) {
        let index = choices.within(0..=board.len() - 1);
        board.as_mut_slice()[index] =
            choices.pick(&['_', '#', '=', '=', '*', '0', '1', '2', '.', '%', '&']);
    }
    let mut level = Level::new(board.to_text(|&cell| cell))
        .jelly(hit_points(choices, &board, "?=*012."))
        .covers(hit_points(choices, &board, "?*012"))
        .crates(hit_points(choices, &board, "="))
        .colours(choices.pick(&[4, 3, 5, 3, 4, 2, 6, 9, 1, 36]))
        .gravity(choices.pick(&Direction::ALL))
        .slides(choices.any())
        .refill(!choices.one_in(6))
        .max_items(choices.within(0..=4))
        .exits(cells(choices, &board, "?=012.", 3))
        .goals(choices.list(3, goal))
        .boosters(Boosters::default().hammer(count(choices)).shuffle(count(choices)))
        .blockers([blocker(choices, "weed", '%'), blocker(choices, "rock", '&')])
        .rules(rules(choices));
    level.boosters.extra = count(choices);
    level.moves = choices.pick(&[None, Some(30), Some(5), Some(1), Some(u32::MAX)]);
    let placed = cells(choices, &board, "?012", 8).into_iter();
    level.placed = placed.map(|at| Placement::new(at, choices.pick(&SPECIALS))).collect();
    let sources = cells(choices, &board, "?=*012.", 3).into_iter();
    level.spawners = sources.map(|at| spawner(choices).at([at])).collect();
    if choices.any() {
        level.spawners.push(spawner(choices));
    }
    level
}

fn count(choices: &mut Choices) -> u32 {
    choices.pick(&[3, 1, 20, 0, u32::MAX])
}

/// Up to `most` different cells that are drawn with one of `symbols`.
fn cells(choices: &mut Choices, board: &Grid<char>, symbols: &str, most: usize) -> Vec<Pos> {
    let mut fitting: Vec<Pos> =
        board.positions().filter(|&at| symbols.contains(board[at])).collect();
    choices.list(most.min(fitting.len()), |choices| {
        let index = choices.within(0..=fitting.len() - 1);
        fitting.swap_remove(index)
    })
}

fn hit_points(choices: &mut Choices, board: &Grid<char>, symbols: &str) -> String {
    let mut drawing = board.map(|_| '.');
    for at in cells(choices, board, symbols, 6) {
        drawing[at] = choices.pick(&['1', '2', '3', '9']);
    }
    drawing.to_text(|&cell| cell)
}

fn blocker(choices: &mut Choices, name: &str, symbol: char) -> Blocker {
    use BlockerLayer::{In, Over, Under};
    let (layer, red) = (choices.pick(&[In, In, Under, Over]), Colour::new(0).unwrap());
    let ways = [HitBy::Clear, HitBy::Blast, HitBy::Beside, HitBy::Colour(red)];
    let [falls, swaps, coloured] = [(); 3].map(|()| layer == In && choices.any());
    Blocker::new(name)
        .symbol(symbol)
        .layer(layer)
        .hit_points(choices.pick(&[1, 2, 0, u8::MAX]))
        .hit_by(choices.list(3, |choices| choices.pick(&ways)))
        .falls(falls)
        .swaps(swaps)
        .coloured(coloured)
}

fn spawner(choices: &mut Choices) -> Spawner {
    let kinds = ["0", "1", "2", "3", "item", "row", "bomb", "colour", "star"];
    let weights = choices.list(6, |c| (c.pick(&kinds), c.pick(&[1, 5, 20, 0, u16::MAX])));
    weights.into_iter().fold(Spawner::default(), |all, (kind, weight)| all.weight(kind, weight))
}

fn goal(choices: &mut Choices) -> Goal {
    match choices.within(0..=5) {
        0 => Goal::Score(choices.points()),
        1 => Goal::Collect {
            colour: Colour::new(choices.within(0..=5)).unwrap(),
            count: count(choices),
        },
        2 => Goal::Jelly,
        3 => Goal::Covers,
        4 => Goal::Crates,
        _ => Goal::Items(count(choices)),
    }
}

fn rules(choices: &mut Choices) -> Rules {
    // The first name may replace a built-in special.
    let names = [choices.pick(&["spare", "row", "bomb", "colour"]), "star", "comet"];
    let specials = names.map(|name| Special::new(name, blasts(choices)).colourless(choices.any()));
    Rules::default()
        .squares(choices.any())
        .sizes(choices.list(2, |c| SizeRecipe::new(c.within(0..=6), c.pick(&SPECIALS))))
        .min_group(choices.pick(&[2, 3, 1, 9]))
        .min_path(choices.pick(&[3, 2, 4, 6]))
        .diagonals(choices.any())
        .loops(choices.any())
        .specials(specials)
        .recipes(choices.list(3, recipe))
        .built_in_recipes(!choices.one_in(4))
        .combos(choices.list(3, |c| Combo::new([c.pick(&SPECIALS), c.pick(&SPECIALS)], blasts(c))))
        .scoring(Scoring::new(count(choices), count(choices), count(choices)))
        .extra_moves(count(choices))
        .max_waves(choices.pick(&[12, 1, 2, 5]))
        .max_deals(choices.pick(&[30, 30, 1, 4]))
}

fn recipe(choices: &mut Choices) -> Recipe {
    use Shape::*;
    let mut recipe = Recipe::nothing(choices.pick(&[Three, Four, Five, L, T, Cross, Square]));
    recipe.axis = choices.pick(&[None, Some(Axis::Horizontal), Some(Axis::Vertical)]);
    recipe.special = (!choices.one_in(6)).then(|| choices.pick(&SPECIALS).into());
    recipe
}

fn blasts(choices: &mut Choices) -> Vec<Blast> {
    (0..choices.within(1..=2)).map(|_| blast(choices)).collect()
}

fn blast(choices: &mut Choices) -> Blast {
    let offset = |c: &mut Choices| Pos::new(c.within(-3..=3), c.within(-3..=3));
    match choices.within(0..=10) {
        0 => Blast::Row,
        1 => Blast::Column,
        2 => Blast::Rows(choices.within(0..=8)),
        3 => Blast::Columns(choices.within(0..=8)),
        4 => Blast::Square(choices.within(0..=8)),
        5 => Blast::Diamond(choices.within(0..=8)),
        6 => Blast::Diagonals,
        7 => Blast::Cells(choices.list(4, offset)),
        8 => Blast::Colour,
        9 => Blast::Spread,
        _ => Blast::Board,
    }
}
