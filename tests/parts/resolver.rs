//! The sokoban move over one's own cells.

use proptest::prelude::*;
use proptest::sample::select;
use tilefall::sokoban::{self, Cell, MoveError, MoveRules, Sokoban, Square};
use tilefall::{Direction, Game, Grid, Pos, testing};

use crate::{assert_events_lead, common};

fn square(ice: &Grid<bool>, at: Pos, piece: char) -> Square {
    match piece {
        '#' => Square::Wall,
        '.' if ice[at] => Square::Ice,
        '.' => Square::Floor,
        _ => Square::Box,
    }
}

/// One cell at a time. Gives the player's new place, or `None` if the move is blocked.
fn move_plainly(
    grid: &mut Grid<char>,
    ice: &Grid<bool>,
    player: Pos,
    way: Direction,
    rules: MoveRules,
) -> Option<Pos> {
    let is_box = |grid: &Grid<char>, at| grid.get(at).is_some_and(char::is_ascii_alphabetic);
    let mut row = vec![player];
    while is_box(grid, row[row.len() - 1] + way) {
        row.push(row[row.len() - 1] + way);
    }
    if row.len() - 1 > rules.max_push || grid.get(row[row.len() - 1] + way) != Some(&'.') {
        return None;
    }
    let pulls = rules.pull && is_box(grid, player - way);
    let mut at = player;
    for &from in row.iter().rev() {
        let slides = if from == player {
            rules.player_slides && row.len() == 1 && !pulls
        } else {
            rules.boxes_slide
        };
        at = from;
        while at == from || slides && ice[at] && grid.get(at + way) == Some(&'.') {
            grid.swap(at, at + way);
            at += way;
        }
    }
    if pulls {
        grid.swap(player - way, player);
    }
    Some(at)
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn the_classic_game_agrees_with_it(setup in testing::sokoban_setups(), ways in prop::collection::vec(testing::directions(), 0..40)) {
        let mut game = Sokoban::new(setup)?;
        let piece = |cell: &Cell| match cell {
            Cell::Wall => '#',
            _ if cell.has_box() => 'b',
            _ => if cell.has_player() { '@' } else { '.' },
        };
        let (mut grid, ice) = (game.cells().map(piece), game.cells().map(|_| false));
        for way in ways {
            if game.status().is_over() {
                break;
            }
            let square = |at, &piece: &char| square(&ice, at, piece);
            let ours = sokoban::resolve(&mut grid, game.player(), way, MoveRules::default(), square, &mut ());
            let classic = game.step(way, &mut ()).map(|step| (game.player(), usize::from(step.is_push())));
            prop_assert_eq!(ours.map(|it| (it.player, it.pushed)), classic);
            prop_assert_eq!(&grid, &game.cells().map(piece));
        }
    }

    #[test]
    fn every_option_equals_a_move_cell_by_cell(
        cells in testing::grids(1..=7, 1..=7, (select(&['.', '.', '.', '.', 'a', 'b', '#']), prop::bool::weighted(0.7))),
        (max_push, [pull, player_slides, boxes_slide]) in (0..4_usize, any::<[bool; 3]>()),
    ) {
        let rules = MoveRules::default().max_push(max_push).pull(pull).player_slides(player_slides).boxes_slide(boxes_slide);
        let ice = cells.map(|cell| cell.1);
        let square = |at, &piece: &char| square(&ice, at, piece);
        for (player, way) in cells.positions().zip(Direction::ALL.into_iter().cycle()) {
            let mut grid = cells.map(|cell| cell.0);
            grid[player] = '@';
            let (start, mut expected) = (grid.clone(), grid.clone());
            let pushed = sokoban::check_move(&grid, player, way, rules, square);
            let mut events = Vec::new();
            let outcome = sokoban::resolve(&mut grid, player, way, rules, square, &mut events);
            prop_assert_eq!(outcome.clone().map(|it| it.pushed), pushed);
            prop_assert_eq!(outcome.ok().map(|it| it.player), move_plainly(&mut expected, &ice, player, way, rules));
            prop_assert_eq!(&grid, &expected);
            assert_events_lead([&start, &grid], &events, |_, &piece| piece != '.');
        }
    }
}

#[test]
fn a_refusal_names_the_cell() {
    let grid = Grid::from_text("@b.", Some).unwrap();
    let ice = grid.map(|_| false);
    let check = |player| {
        let (rules, square) =
            (MoveRules::default().max_push(0), |at, &piece: &char| square(&ice, at, piece));
        sokoban::check_move(&grid, player, Direction::Right, rules, square).unwrap_err()
    };
    assert!(
        matches!(check(Pos::new(0, 0)), MoveError::CannotPush { at, .. } if at == Pos::new(1, 0))
    );
    assert!(matches!(check(Pos::new(i32::MAX, 0)), MoveError::Outside { .. }));
}
