//! The grid as a collection, its neighbourhoods, and positions.

mod common;

use proptest::prelude::*;
use tilefall::grid::{Bounds, Palette, Parity, ParseGridError, SizeError};
use tilefall::limits::MAX_GRID_CELLS;
use tilefall::{Colour, Direction, Grid, Neighbourhood, Pos};

const NEIGHBOURHOODS: [(Neighbourhood, usize); 4] = [
    (Neighbourhood::Four, 4),
    (Neighbourhood::Eight, 8),
    (Neighbourhood::Hex(Parity::Odd), 6),
    (Neighbourhood::Hex(Parity::Even), 6),
];

#[test]
fn rows_and_columns_run_in_reading_order() {
    let grid = Grid::try_from([[0, 1, 2], [3, 4, 5]]).unwrap();
    assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 1, 2], [3, 4, 5]]);
    let columns: Vec<Vec<i32>> = grid.columns().map(|column| column.copied().collect()).collect();
    assert_eq!(columns, [[0, 3], [1, 4], [2, 5]]);
    assert!(grid.column(2).unwrap().eq(&[2, 5]));
    assert!(grid.row(2).is_none() && grid.row(-1).is_none() && grid.column(3).is_none());
    assert_eq!(grid.map(|cell| cell * 2).into_vec(), [0, 2, 4, 6, 8, 10]);
}

#[test]
fn a_vec_goes_in_and_out_without_a_copy() {
    let cells = vec![0_u8; 6];
    let address = cells.as_ptr();
    let cells = Grid::from_vec(3, 2, cells).unwrap().into_vec();
    assert_eq!(cells.as_ptr(), address);
}

#[test]
fn a_grid_without_cells_is_an_ordinary_value() {
    for (width, height) in [(0, 0), (0, 3), (3, 0)] {
        let grid = Grid::filled(width, height, 'x').unwrap();
        assert_eq!(
            (grid.positions().count(), grid.rows().count(), grid.columns().count()),
            (0, height, width)
        );
        assert_eq!((grid.get(Pos::new(0, 0)), grid.pos_of(0)), (None, None));
    }
}

#[test]
fn a_size_past_the_limit_is_refused_before_any_cell_is_made() {
    for (width, height) in
        [(MAX_GRID_CELLS + 1, 1), (1 << 15, 1 << 14), (usize::MAX, 2), (0, usize::MAX)]
    {
        let error = Grid::<u8>::from_fn(width, height, |_| unreachable!()).unwrap_err();
        assert!(matches!(error, SizeError::TooLarge { .. }));
        assert!(error.to_string().contains("268435456"));
    }
    assert!(Grid::filled(1, MAX_GRID_CELLS, ()).is_ok());
    assert!(matches!(
        Grid::from_vec(2, 2, vec![1]),
        Err(SizeError::WrongLength { expected: 4, found: 1, .. })
    ));
}

#[test]
fn a_swap_with_a_cell_outside_changes_nothing() {
    let mut grid = Grid::try_from([[1, 2]]).unwrap();
    assert!(!grid.swap(Pos::new(0, 0), Pos::new(2, 0)));
    assert_eq!(grid.as_slice(), [1, 2]);
}

#[test]
#[should_panic(expected = "2,0 is outside a grid of 2x2")]
fn indexing_past_a_rows_end_panics_instead_of_wrapping() {
    let _ = Grid::filled(2, 2, 0).unwrap()[Pos::new(2, 0)];
}

#[test]
fn text_errors_name_the_line_and_column() {
    let read = |text| Grid::from_text(text, |symbol| symbol.to_digit(10)).unwrap_err();
    assert!(matches!(
        read("01\n\n  0x"),
        ParseGridError::UnknownSymbol { line: 3, column: 4, symbol: 'x', .. }
    ));
    assert!(matches!(
        read("01\r\n012"),
        ParseGridError::Ragged { line: 2, expected: 2, found: 3, .. }
    ));
}

#[test]
fn a_shifted_hex_row_touches_the_cells_to_its_right() {
    let around = |parity, y| {
        Neighbourhood::Hex(parity).around(Pos::new(1, y)).map(<[i32; 2]>::from).collect::<Vec<_>>()
    };
    assert_eq!(around(Parity::Odd, 1), [[1, 0], [2, 0], [0, 1], [2, 1], [1, 2], [2, 2]]);
    assert_eq!(around(Parity::Even, 1), [[0, 0], [1, 0], [0, 1], [2, 1], [0, 2], [1, 2]]);
}

#[test]
fn the_ends_of_the_number_line_do_not_overflow() {
    let corner = Pos::new(i32::MAX, i32::MIN);
    assert_eq!(corner + Direction::Right + Direction::Up, corner);
    assert_eq!(Neighbourhood::Eight.around(corner).count(), 3);
    assert_eq!(corner.direction_to(corner), None);
    assert_eq!(Bounds::new(corner, corner).positions().count(), 1);
}

#[test]
fn every_colour_has_a_symbol_in_either_case() {
    assert_eq!(Palette::first(u8::MAX).len(), 36);
    for (index, colour) in Palette::first(Colour::COUNT).iter().enumerate() {
        assert_eq!(colour.index(), index);
        assert_eq!(Colour::from_symbol(colour.symbol().to_ascii_lowercase()), Some(colour));
    }
    assert_eq!((Colour::new(36), Colour::from_symbol('é')), (None, None));
    assert_eq!(size_of::<Option<Colour>>(), 1);
}

proptest! {
    #![proptest_config(common::seeded(256))]

    #[test]
    fn index_and_position_are_inverse(width in 0..9_usize, height in 0..9_usize, x in -2..11, y in -2..11) {
        let grid = Grid::from_fn(width, height, |pos| pos).unwrap();
        let pos = Pos::new(x, y);
        let is_inside = (0..width as i32).contains(&x) && (0..height as i32).contains(&y);
        prop_assert_eq!(grid.get(pos), is_inside.then_some(&pos));
        prop_assert_eq!(grid.index_of(pos).and_then(|index| grid.pos_of(index)), is_inside.then_some(pos));
        prop_assert!(grid.as_slice().is_sorted());
    }

    #[test]
    fn neighbours_are_mutual(x in -5..5, y in -5..5) {
        let pos = Pos::new(x, y);
        for (neighbourhood, count) in NEIGHBOURHOODS {
            let mutual = |&other: &Pos| neighbourhood.around(other).any(|back| back == pos);
            prop_assert_eq!(neighbourhood.around(pos).filter(mutual).count(), count);
        }
    }

    #[test]
    fn hex_neighbours_are_one_axial_step_apart(x in -5..5, y in -5..5) {
        for parity in [Parity::Odd, Parity::Even] {
            let [q, r] = parity.to_axial(Pos::new(x, y));
            let steps = [[0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1]];
            let stepped = steps.map(|[dq, dr]| parity.to_offset([q + dq, r + dr]));
            prop_assert!(Neighbourhood::Hex(parity).around(Pos::new(x, y)).eq(stepped));
        }
    }

    #[test]
    fn a_position_survives_its_text_form(x: i32, y: i32) {
        prop_assert_eq!(Pos::new(x, y).to_string().parse(), Ok(Pos::new(x, y)));
    }
}

#[test]
fn a_grid_can_be_changed_while_going_through_a_cells_neighbours() {
    let mut grid = Grid::filled(3, 2, 0).unwrap();
    for at in grid.neighbours(Pos::new(2, 0), tilefall::Neighbourhood::Eight) {
        grid[at] = 1;
    }
    assert_eq!(grid.as_slice(), [0, 1, 0, 0, 1, 1]);
}
