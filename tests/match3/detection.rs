//! Runs, matches and allowed swaps, against slow references.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tilefall::cascade::{Edit, Mechanic};
use tilefall::event::Cause;
use tilefall::match3::{Axis, Level, Match3, Move, Note, Recipe, Rules, Setup, Shape, Swap, Tile};
use tilefall::{Colour, Event, Game, Grid, Pos};

use crate::common::{rows, seeded};

type Board = Grid<Option<Colour>>;

/// Replaces every tile as the player moves, so that the first wave finds the matches of any board.
#[derive(Clone, Debug, PartialEq)]
struct Repaint(Board);

impl Mechanic for Repaint {
    fn on_move(&mut self, board: &mut Edit, _: &[Pos]) {
        for at in board.cells().positions() {
            let colour = self.0.get(at).copied().flatten();
            board.set(at, colour.map_or(Tile::Wall, Tile::Plain)).unwrap();
        }
    }
}

/// The cells of each match, its shape, and the axis that the recipes go by.
fn matches(grid: &Board, squares: bool) -> Vec<(Vec<Pos>, Shape, Option<Axis>)> {
    use Shape::*;
    let recipes = [Three, Four, Five, L, T, Cross, Square].into_iter().flat_map(|shape| {
        [("row", Axis::Horizontal), ("column", Axis::Vertical)]
            .map(|(special, axis)| Recipe::new(shape, special).axis(axis))
    });
    let rules = Rules::default().squares(squares).recipes(Vec::from_iter(recipes));
    let level = Level::random(8, 8, 5).rules(rules.built_in_recipes(false).max_waves(1));
    let mut game = Match3::new(Setup::from(level).mechanic(Repaint(grid.clone()))).unwrap();
    let (mut moves, mut events, mut found) = (Vec::new(), Vec::new(), Vec::new());
    game.legal_moves(&mut moves);
    game.play(moves[0], &mut events).unwrap();
    for event in events {
        match (event, found.last_mut()) {
            (Event::Note(Note::Matched { shape, .. }), _) => found.push((Vec::new(), shape, None)),
            (Event::Remove { at, cause: Cause::Matched, .. }, Some(last)) => last.0.push(at),
            (Event::Spawn { tile: Tile::Special(kind, _), to, .. }, Some(last)) => {
                assert!(last.0.contains(&to));
                last.2 = Some([Axis::Horizontal, Axis::Vertical][kind.index()]);
            }
            (Event::Note(Note::Redealt), _) => break,
            _ => {}
        }
    }
    found
}

#[test]
fn a_gap_parts_two_runs() {
    let found = matches(&"2220222".parse().unwrap(), false);
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (it.0[0].x, it.1))),
        [0, 4].map(|x| (x, Shape::Three))
    );
}

#[test]
fn the_last_row_is_scanned_and_rows_do_not_wrap() {
    let found = |drawing: &str| matches(&rows(drawing).parse().unwrap(), false).len();
    assert_eq!(found(&("......../".repeat(7) + ".....333")), 1);
    assert_eq!(found("......00/0......."), 0);
}

fn slow_runs(grid: &Board) -> Vec<(Axis, Vec<Pos>)> {
    let mut found = Vec::new();
    for (axis, dx, dy) in [(Axis::Horizontal, 1, 0), (Axis::Vertical, 0, 1)] {
        for (start, cell) in grid.enumerate().filter(|(_, cell)| cell.is_some()) {
            let line = (0..).map(|step| start.offset(dx * step, dy * step));
            let line: Vec<_> = line.take_while(|&at| grid.get(at) == Some(cell)).collect();
            if line.len() >= 3 && grid.get(start.offset(-dx, -dy)) != Some(cell) {
                found.push((axis, line));
            }
        }
    }
    found
}

/// Every run and square, merged with each that it overlaps.
pub fn slow_matches(grid: &Board, squares: bool) -> Vec<Vec<Pos>> {
    let mut parts: Vec<_> = slow_runs(grid).into_iter().map(|run| run.1).collect();
    for (at, cell) in grid.enumerate().filter(|(_, cell)| squares && cell.is_some()) {
        let square = [at, at.offset(1, 0), at.offset(0, 1), at.offset(1, 1)];
        if square.iter().all(|&at| grid.get(at) == Some(cell)) {
            parts.push(square.into());
        }
    }
    let mut merged: Vec<BTreeSet<Pos>> = Vec::new();
    for part in parts.into_iter().map(BTreeSet::from_iter) {
        let (apart, touching): (Vec<_>, _) = merged.into_iter().partition(|m| m.is_disjoint(&part));
        merged = apart;
        merged.push(touching.into_iter().flatten().chain(part).collect());
    }
    merged.sort();
    merged.into_iter().map(Vec::from_iter).collect()
}

fn slow_shape(grid: &Board, cells: &[Pos]) -> (Shape, Option<Axis>) {
    let mut runs = slow_runs(grid);
    runs.retain(|(_, run)| cells.contains(&run[0]));
    runs.sort_by_key(|(_, run)| (std::cmp::Reverse(run.len()), run[0]));
    let middles_at_crossing = |at: &Pos| {
        let through = Vec::from_iter(runs.iter().map(|run| &run.1).filter(|run| run.contains(at)));
        let middles = through.iter().filter(|run| run[1..run.len() - 1].contains(at));
        (through.len() == 2).then(|| middles.count())
    };
    let longest = runs.first().map_or(0, |run| run.1.len());
    let shape = match (longest, cells.iter().filter_map(middles_at_crossing).max()) {
        (5.., _) => Shape::Five,
        (_, Some(middles)) => [Shape::L, Shape::T, Shape::Cross][middles],
        (4, _) => Shape::Four,
        (3, _) if cells.len() == 3 => Shape::Three,
        _ => Shape::Square,
    };
    (shape, runs.first().map(|run| run.0))
}

fn boards() -> impl Strategy<Value = Board> {
    (0..9_usize, 0..9_usize, 1..4_u8).prop_flat_map(|(width, height, colours)| {
        let cell = prop::option::weighted(0.85, (0..colours).prop_map(|n| Colour::new(n).unwrap()));
        prop::collection::vec(cell, width * height)
            .prop_map(move |cells| Grid::from_vec(width, height, cells).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn matches_equal_the_reference(grid in boards(), squares: bool) {
        let expected = slow_matches(&grid, squares).into_iter().map(|cells| {
            let (shape, axis) = slow_shape(&grid, &cells);
            (cells, shape, axis)
        });
        prop_assert_eq!(matches(&grid, squares), Vec::from_iter(expected));
    }

    #[test]
    fn a_swap_is_listed_just_when_it_makes_a_match(seed: u64, colours in 3..7_u8, squares: bool) {
        let level = Level::random(6, 5, colours).rules(Rules::default().squares(squares));
        let game = Match3::new(Setup::from(level).seed(seed)).unwrap();
        let grid = game.cells().map(|tile| tile.unwrap().colour());
        let (mut listed, mut expected) = (Vec::new(), Vec::new());
        for from in grid.positions() {
            for to in [from.offset(1, 0), from.offset(0, 1)].into_iter().filter(|&to| grid.contains(to)) {
                let mut swapped = grid.clone();
                swapped.swap(from, to);
                if !slow_matches(&swapped, squares).is_empty() {
                    expected.push(Move::Play(Swap { from, to }));
                }
            }
        }
        game.legal_moves(&mut listed);
        prop_assert_eq!(listed, expected);
    }
}
