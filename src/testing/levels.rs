//! Levels of match-3, collapse and link, with all features mixed.

use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::setups::valid;
use super::{directions, grids};
use crate::cascade::{
    Blast, Blocker, BlockerLayer, Boosters, Combo, Goal, HitBy, Level, Placement, Recipe, Rules,
    Setup, Shape, SizeRecipe, Spawner, Special,
};
use crate::grid::{Colour, Direction, Grid, Pos};
use crate::{collapse, link, match3};

const SPECIALS: &[&str] = &["row", "column", "bomb", "colour", "own"];

#[derive(Clone, Copy, Debug)]
enum Square {
    Tile,
    Jelly(u8),
    Cover(u8),
    Crate(u8),
    Special(&'static str),
    Other(char),
}

fn squares() -> impl Strategy<Value = Square> {
    prop_oneof![
        24 => Just(Square::Tile),
        4 => (1..=2_u8).prop_map(Square::Jelly),
        2 => (1..=2_u8).prop_map(Square::Cover),
        2 => (1..=3_u8).prop_map(Square::Crate),
        2 => select(SPECIALS).prop_map(Square::Special),
        3 => select(&['_', '#', '*', '%']).prop_map(Square::Other),
    ]
}

fn draw(squares: &Grid<Square>, gravity: Direction) -> Level {
    let hit_points =
        |points: fn(Square) -> u8| squares.to_text(|&square| char::from(b'0' + points(square)));
    let board = squares.to_text(|square| match *square {
        Square::Crate(_) => '=',
        Square::Other(symbol) => symbol,
        _ => '?',
    });
    let placed = squares.enumerate().filter_map(|(at, square)| match *square {
        Square::Special(name) => Some(Placement::new(at, name)),
        _ => None,
    });
    let can_be_exit =
        |&at: &Pos| !squares.contains(at + gravity) && !matches!(squares[at], Square::Other(_));
    Level::new(board)
        .jelly(hit_points(|square| if let Square::Jelly(points) = square { points } else { 0 }))
        .covers(hit_points(|square| if let Square::Cover(points) = square { points } else { 0 }))
        .crates(hit_points(|square| if let Square::Crate(points) = square { points } else { 0 }))
        .placed(placed.collect::<Vec<_>>())
        .exits(squares.positions().filter(can_be_exit).collect::<Vec<_>>())
        .gravity(gravity)
}

fn blasts() -> impl Strategy<Value = Vec<Blast>> {
    use Blast::{Board, Cells, Colour, Column, Columns, Diagonals, Diamond, Row, Rows, Spread};
    let knight = Cells(alloc::vec![Pos::new(1, 2), Pos::new(-2, -1)]);
    let all = [
        Row,
        Column,
        Rows(1),
        Columns(1),
        Blast::Square(2),
        Diamond(2),
        Diagonals,
        knight,
        Colour,
        Spread,
        Board,
    ];
    vec(select(all.to_vec()), 0..=2)
}

fn rules() -> impl Strategy<Value = Rules> {
    let shapes = select(&[Shape::Square, Shape::Four, Shape::T, Shape::Three]);
    let combos = vec(
        (select(SPECIALS), select(SPECIALS), blasts())
            .prop_map(|(a, b, blasts)| Combo::new([a, b], blasts)),
        0..=2,
    );
    let sizes = vec(
        (2..=6_u32, select(SPECIALS)).prop_map(|(tiles, name)| SizeRecipe::new(tiles, name)),
        0..=2,
    );
    let groups = (sizes, select(&[2, 3, 1]), select(&[3, 2, 4, 5]));
    (any::<[bool; 4]>(), blasts(), shapes, combos, groups, select(&[100, 100, 3, 1])).prop_map(
        |([squares, colourless, diagonals, loops], blasts, shape, combos, groups, max_waves)| {
            Rules::default()
                .sizes(groups.0)
                .min_group(groups.1)
                .min_path(groups.2)
                .diagonals(diagonals)
                .loops(loops)
                .squares(squares)
                .specials([Special::new("own", blasts).colourless(colourless)])
                .recipes([Recipe::new(shape, "own")])
                .combos(combos)
                .max_waves(max_waves)
                .max_deals(100)
        },
    )
}

fn goals() -> impl Strategy<Value = Goal> {
    let colours = (0..4_u8).prop_filter_map("there is no such colour", Colour::new);
    prop_oneof![
        (1..50_000_i64).prop_map(Goal::Score),
        (colours, 1..80_u32).prop_map(|(colour, count)| Goal::Collect { colour, count }),
        select(&[Goal::Jelly, Goal::Covers, Goal::Crates, Goal::Items(2)]),
    ]
}

fn spawners() -> impl Strategy<Value = Spawner> {
    let extras = vec(select(&["0", "item", "bomb", "own"]), 0..=2);
    extras.prop_map(|extras| {
        let plain = ["1", "2", "3", "4"]
            .into_iter()
            .fold(Spawner::default(), |spawner, name| spawner.weight(name, 8));
        extras.into_iter().fold(plain, |spawner, name| spawner.weight(name, 1))
    })
}

fn blockers() -> impl Strategy<Value = Blocker> {
    use BlockerLayer::{In, Over, Under};
    let red = Colour::new(0).map_or(HitBy::Clear, HitBy::Colour);
    let hit_by = vec(select([HitBy::Clear, HitBy::Blast, HitBy::Beside, red].to_vec()), 0..=3);
    (select(&[In, In, Under, Over]), select(&[1, 2, 0]), hit_by, any::<[bool; 3]>()).prop_map(
        |(layer, hit_points, hit_by, traits)| {
            let [falls, swaps, coloured] = traits.map(|holds| holds && layer == In);
            let blocker = Blocker::new("thing").symbol('%').layer(layer).hit_points(hit_points);
            blocker.hit_by(hit_by).falls(falls).swaps(swaps).coloured(coloured)
        },
    )
}

/// Valid match-3 setups up to 8×8, with obstacles, blockers, items, goals, boosters, spawners, every
/// gravity, and a special and combos of their own.
pub fn match3_setups() -> impl Strategy<Value = match3::Setup> {
    valid::<match3::Match3>(setups().prop_map(|it| match3::Setup::from(it.level).seed(it.seed)))
}

/// Valid collapse setups, on levels like those of [`match3_setups`].
pub fn collapse_setups() -> impl Strategy<Value = Setup> {
    valid::<collapse::Collapse>(setups())
}

/// Valid link setups, on levels like those of [`match3_setups`].
pub fn link_setups() -> impl Strategy<Value = Setup> {
    valid::<link::Link>(setups())
}

fn setups() -> impl Strategy<Value = Setup> {
    let boards = (grids(3..=8, 3..=8, squares()), directions(), blockers())
        .prop_map(|(squares, gravity, blocker)| draw(&squares, gravity).blockers([blocker]));
    let flow = (
        select(&[true, false]),
        select(&[true, true, true, false]),
        vec(spawners(), 0..=1),
        3..=6_u8,
    );
    let aims = (vec(goals(), 0..=3), 1..=40_u32, 0..=2_u32);
    (boards, flow, aims, rules(), any::<u64>()).prop_map(
        |(level, (slides, refill, spawners, colours), (goals, moves, stock), rules, seed)| {
            let boosters = Boosters::default().hammer(stock).shuffle(stock).extra(stock);
            let level = level.slides(slides).refill(refill).spawners(spawners).colours(colours);
            Setup::from(level.goals(goals).moves(moves).boosters(boosters).rules(rules)).seed(seed)
        },
    )
}
