//! The pinned levels. Frozen: any change to a draw here makes other levels, and voids the pins.

use tilefall::match3::{
    Axis, Blast, Boosters, Combo, Goal, Level, Placement, Recipe, Rules, Scoring, Shape, Spawner,
    Special,
};
use tilefall::{Colour, Direction, Grid, Pos, Rng};

pub const GRAVITIES: [Direction; 4] =
    [Direction::Down, Direction::Up, Direction::Left, Direction::Right];

/// Boards on both sides of 64 and 128 cells, with and without a spare column, and thin ones.
pub const OPEN_SIZES: [(usize, usize); 24] = [
    (8, 8),
    (9, 9),
    (7, 9),
    (9, 7),
    (7, 8),
    (13, 5),
    (10, 11),
    (11, 10),
    (11, 11),
    (12, 12),
    (16, 8),
    (8, 16),
    (16, 4),
    (4, 16),
    (31, 3),
    (3, 31),
    (43, 3),
    (32, 2),
    (64, 2),
    (1, 12),
    (12, 1),
    (1, 64),
    (64, 1),
    (128, 1),
];

/// The breadth across the pull, and the depth along it.
const INLET_SIZES: [(usize, usize); 6] =
    [(40, 40), (12, 140), (48, 41), (70, 70), (44, 52), (40, 45)];

const NAMES: [&str; 6] = ["row", "column", "bomb", "colour", "star", "void"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// A rectangle of random tiles under the default rules.
    Open,
    /// The same rectangles, with one or two things changed.
    Varied,
    /// Every feature at random. Not all are valid.
    Mixed,
    /// Few cells and many colours, so that the moves run out.
    Cramped,
    /// A large board that fills through one or two cells.
    Inlet,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Open, Self::Varied, Self::Mixed, Self::Cramped, Self::Inlet];

    /// Its name, how many levels it has, and the most moves that each gets.
    pub fn plan(self) -> (&'static str, usize, usize) {
        match self {
            Self::Open => ("open", 72, 40),
            Self::Varied => ("varied", 96, 30),
            Self::Mixed => ("mixed", 480, 40),
            Self::Cramped => ("cramped", 40, 40),
            Self::Inlet => ("inlet", 12, 3),
        }
    }

    pub fn level(self, index: usize, rng: &mut Rng) -> Level {
        match self {
            Self::Open => open(index, rng),
            Self::Varied => varied(index, rng),
            Self::Mixed => mixed(index, rng),
            Self::Cramped => cramped(rng),
            Self::Inlet => inlet(index, rng),
        }
    }
}

pub fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    rng.choose(items).unwrap().clone()
}

pub fn cell(width: usize, height: usize, rng: &mut Rng) -> Pos {
    Pos::new(rng.below(width as u32) as i32, rng.below(height as u32) as i32)
}

fn one_in(rng: &mut Rng, odds: u32) -> bool {
    rng.below(odds) == 0
}

fn up_to<T>(rng: &mut Rng, most: u32, mut make: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..rng.below(most + 1)).map(|_| make(rng)).collect()
}

fn boosters(rng: &mut Rng) -> Boosters {
    Boosters::default().hammer(rng.below(5)).shuffle(rng.below(3)).extra(rng.below(3))
}

fn open(index: usize, rng: &mut Rng) -> Level {
    let (width, height) = OPEN_SIZES[index % OPEN_SIZES.len()];
    let colours = [5, 4, 6][index / OPEN_SIZES.len()];
    Level::random(width, height, colours).moves(30).boosters(boosters(rng))
}

fn varied(index: usize, rng: &mut Rng) -> Level {
    let (width, height) = OPEN_SIZES[index % OPEN_SIZES.len()];
    let mut level = Level::random(width, height, pick(rng, &[3, 4, 5, 5, 7, 9]))
        .gravity(GRAVITIES[index / OPEN_SIZES.len()])
        .slides(!one_in(rng, 3))
        .refill(!one_in(rng, 5))
        .boosters(boosters(rng))
        .rules(Rules::default().squares(one_in(rng, 3)).max_waves(pick(rng, &[2, 12, 12])));
    if one_in(rng, 3) {
        let jelly = Grid::filled(width, height, ()).unwrap();
        level = level.jelly(jelly.to_text(|_| pick(rng, &['.', '1', '2']))).goals([Goal::Jelly]);
    }
    if one_in(rng, 3) {
        let names = ["0", "1", "2", "3", "4"].into_iter();
        let colours = names.fold(Spawner::default(), |spawner, name| spawner.weight(name, 6));
        level.spawners.push(colours.weight(pick(rng, &["item", "row", "bomb", "colour"]), 2));
    }
    level
}

fn cramped(rng: &mut Rng) -> Level {
    Level::random(3 + rng.below(2) as usize, 3 + rng.below(3) as usize, 4 + rng.below(6) as u8)
        .gravity(pick(rng, &GRAVITIES))
        .boosters(boosters(rng))
        .rules(Rules::default().squares(one_in(rng, 4)).max_deals(pick(rng, &[3, 10, 1_000])))
}

/// Its specials empty the board, which then fills too slowly to wait for.
fn inlet(index: usize, rng: &mut Rng) -> Level {
    let (breadth, depth) = INLET_SIZES[index % INLET_SIZES.len()];
    let gravity = GRAVITIES[(index + index / 4) % 4];
    let place = |across: usize, along: usize| {
        let (x, y) = match gravity {
            Direction::Down => (across, along),
            Direction::Up => (across, depth - 1 - along),
            Direction::Right => (along, across),
            Direction::Left => (depth - 1 - along, across),
        };
        Pos::new(x as i32, y as i32)
    };
    let is_upright = matches!(gravity, Direction::Down | Direction::Up);
    let (width, height) = if is_upright { (breadth, depth) } else { (depth, breadth) };
    let mut board = Grid::filled(width, height, '?').unwrap();
    for _ in 0..index % 3 * 20 {
        board[cell(width, height, rng)] = pick(rng, &['#', '_', '=']);
    }
    let (first, second) = (place(breadth / 2, 0), place(breadth / 4, 0));
    let wipes = [1, 2, 3].map(|quarter| place(breadth * quarter / 4, depth * quarter / 4));
    for at in wipes.into_iter().chain([first, second]) {
        board[at] = '?';
    }
    let mut spawners = vec![Spawner::default().at([first])];
    match index % 4 {
        1 => spawners.push(Spawner::default().at([second]).weight("0", 1).weight("1", 1)),
        // This one runs dry at `max_items`, and leaves its cells to the other.
        2 => spawners.push(Spawner::default().at([second]).weight("item", 1)),
        _ => {}
    }
    let rules = Rules::default().specials([Special::new("wipe", [Blast::Board])]);
    Level::new(board.to_text(|&cell| cell))
        .colours(7)
        .gravity(gravity)
        .spawners(spawners)
        .max_items(60)
        .placed(wipes.map(|at| Placement::new(at, "wipe")))
        .boosters(Boosters::default().hammer(3))
        .rules(rules.max_waves(pick(rng, &[2, 4])))
}

fn blast(rng: &mut Rng) -> Blast {
    use Blast::*;
    let reach = pick(rng, &[0, 1, 2, 4]);
    let mut cells = up_to(rng, 4, |rng| cell(5, 5, rng).offset(-2, -2));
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
        .extra_moves(pick(rng, &[1, 5]))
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

fn mixed(index: usize, rng: &mut Rng) -> Level {
    let (width, height) = match index % 6 {
        0 => pick(rng, &OPEN_SIZES[..16]),
        _ => (3 + rng.below(7) as usize, 3 + rng.below(7) as usize),
    };
    let odds = pick(rng, &[3, 6, 20]);
    let symbols = pick(rng, &[&b"__##===**012."[..], b"__##===012", b"_", b"=", b"#_*"]);
    let symbol = |_| if one_in(rng, odds) { pick(rng, symbols) } else { b'?' };
    let cells = Vec::from_iter((0..width * height).map(symbol).map(char::from));
    let board = Grid::from_vec(width, height, cells).unwrap();
    let cover_odds = pick(rng, &[10, 10, 1_000]);
    let mut hit_points = |on: &str, odds| {
        board.to_text(|&cell| match on.contains(cell) && one_in(rng, odds) {
            true => pick(rng, &['1', '1', '2', '3']),
            false => '.',
        })
    };
    let mut level = Level::new(board.to_text(|&cell| cell))
        .jelly(hit_points("?012=*.", 4))
        .covers(hit_points("?012*", cover_odds))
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
        .gravity(pick(rng, &GRAVITIES))
        .slides(!one_in(rng, 3))
        .refill(!one_in(rng, 6))
        .max_items(rng.below(4))
        .goals(up_to(rng, 4, goal))
        .boosters(boosters(rng))
        .rules(rules(rng))
}
