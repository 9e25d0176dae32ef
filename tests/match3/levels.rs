//! Levels that mix every feature at random.

use tilefall::match3::{
    Axis, Blast, Boosters, Combo, Goal, Level, Placement, Recipe, Rules, Scoring, Shape, Spawner,
    Special,
};
use tilefall::{Colour, Direction, Grid, Pos, Rng};

use crate::common::near;

const NAMES: [&str; 6] = ["row", "column", "bomb", "colour", "star", "void"];

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    rng.choose(items).unwrap().clone()
}

fn one_in(rng: &mut Rng, odds: u32) -> bool {
    rng.below(odds) == 0
}

fn up_to<T>(rng: &mut Rng, most: u32, mut make: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..rng.below(most + 1)).map(|_| make(rng)).collect()
}

fn blast(rng: &mut Rng) -> Blast {
    use Blast::*;
    let reach = pick(rng, &[0, 1, 2, 8]);
    let mut cells = up_to(rng, 4, |rng| near(4, 4, rng).offset(-2, -2));
    cells.push(Pos::new(i32::MAX, i32::MIN));
    let sized = [Rows(reach), Columns(reach), Square(reach), Diamond(reach), Cells(cells)];
    pick(rng, &[&sized[..], &[Row, Column, Diagonals, Colour, Spread, Board]].concat())
}

fn rules(rng: &mut Rng) -> Rules {
    use Shape::*;
    let mut specials = vec![
        Special::new("star", up_to(rng, 3, blast)),
        Special::new("void", up_to(rng, 3, blast)).colourless(true),
    ];
    if one_in(rng, 6) {
        let name = pick(rng, &NAMES[..4]);
        specials.push(Special::new(name, up_to(rng, 2, blast)).colourless(one_in(rng, 2)));
    }
    let recipe = |rng: &mut Rng| {
        let shape = pick(rng, &[Three, Four, Five, L, T, Cross, Square]);
        let mut recipe = Recipe::new(shape, pick(rng, &NAMES));
        recipe.axis = pick(rng, &[None, Some(Axis::Horizontal), Some(Axis::Vertical)]);
        if one_in(rng, 5) { Recipe::nothing(shape) } else { recipe }
    };
    let combo = |rng: &mut Rng| Combo::new([0; 2].map(|_| pick(rng, &NAMES)), up_to(rng, 3, blast));
    Rules::default()
        .squares(one_in(rng, 3))
        .specials(specials)
        .recipes(up_to(rng, 2, recipe))
        .built_in_recipes(!one_in(rng, 4))
        .combos(up_to(rng, 8, combo))
        .scoring(Scoring::new(pick(rng, &[0, 10, 10, u32::MAX]), 50, 500))
        .max_waves(pick(rng, &[1, 3, 20, 20]))
        .max_deals(pick(rng, &[2, 30, 30]))
}

fn spawner(rng: &mut Rng) -> Spawner {
    let names = [&["0", "1", "2", "3", "4", "z", "item", "item"][..], &NAMES].concat();
    let mut spawner = Spawner::default();
    for _ in 0..pick(rng, &[0, 0, 1, 6, 12]) {
        spawner = spawner.weight(pick(rng, &names), 1 + rng.below(5) as u16);
    }
    spawner
}

fn goal(rng: &mut Rng) -> Goal {
    let (colour, count) = (Colour::new(rng.below(7) as u8).unwrap(), rng.below(60));
    let (score, items) = (Goal::Score(rng.below(20_000).into()), Goal::Items(rng.below(4)));
    let collect = Goal::Collect { colour, count };
    pick(rng, &[score, collect, items, Goal::Jelly, Goal::Covers, Goal::Crates])
}

/// Most are valid, but not all.
pub fn mixed_level(rng: &mut Rng) -> Level {
    let (width, height) = (3 + rng.below(6) as usize, 3 + rng.below(6) as usize);
    let odds = pick(rng, &[3, 6, 20]);
    let symbol = |_| if one_in(rng, odds) { pick(rng, b"__##===**012.") } else { b'?' };
    let cells = Vec::from_iter((0..width * height).map(symbol).map(char::from));
    let board = Grid::from_vec(width, height, cells).unwrap();
    let mut hit_points = |on: &str, odds| {
        board.to_text(|&cell| match on.contains(cell) && one_in(rng, odds) {
            true => pick(rng, &['1', '1', '2', '3']),
            false => '.',
        })
    };
    let mut level = Level::new(board.to_text(|&cell| cell))
        .jelly(hit_points("?012=*.", 4))
        .covers(hit_points("?012*", 10))
        .crates(hit_points("=", 2));
    let mut free: Vec<Pos> = board.positions().filter(|&at| board[at] == '?').collect();
    rng.shuffle(&mut free);
    let mut some_cells = |rng: &mut Rng, most| -> Vec<Pos> {
        up_to(rng, most, |_| free.pop()).into_iter().flatten().collect()
    };
    for at in some_cells(rng, 5) {
        level.placed.push(Placement::new(at, pick(rng, &NAMES)));
    }
    level.spawners = up_to(rng, 2, |rng| spawner(rng).at(some_cells(rng, 3)));
    level.spawners.retain(|spawner| !spawner.at.is_empty());
    level.spawners.extend(one_in(rng, 2).then(|| spawner(rng)));
    level.moves = (!one_in(rng, 4)).then(|| 1 + rng.below(40));
    level
        .exits(some_cells(rng, 2))
        .colours(2 + rng.below(5) as u8)
        .gravity(pick(rng, &Direction::ALL))
        .slides(!one_in(rng, 3))
        .refill(!one_in(rng, 6))
        .max_items(rng.below(4))
        .goals(up_to(rng, 4, goal))
        .boosters(
            Boosters::default().hammer(rng.below(3)).shuffle(rng.below(3)).extra(rng.below(2)),
        )
        .rules(rules(rng))
}
