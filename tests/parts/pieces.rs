//! Pieces that turn and fit, and full lines. `.` is empty, `#` fixed and `_` a hole.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use tilefall::grid::ParseGridError;
use tilefall::pass::{self, FullLine};
use tilefall::piece::{FitError, Piece, PieceError};
use tilefall::{Direction, Grid, Pos};

use crate::common::{rows, seeded};
use crate::{assert_events_lead, drawn, drawn_grids, role};

fn piece(drawing: &str) -> Piece {
    rows(drawing).parse().unwrap()
}

#[test]
fn pieces_that_look_alike_are_equal_however_they_were_made() {
    let ell = piece("#./#./##");
    assert_eq!((ell.width(), ell.height(), ell.len()), (2, 3, 4));
    assert_eq!(piece("..../.#../.#../.##."), ell);
    assert_eq!("\r\n  #.  \r\n\t#.\r\n  ##".parse(), Ok(ell));
    assert_eq!(Piece::from_cells([(0, 9), (-1, 7), (-1, 9), (-1, 8), (-1, 7)]), Ok(ell));
    assert_eq!(ell.turned().to_string(), "###\n#..\n");
    assert_eq!(ell.mirrored().to_string(), ".#\n.#\n##\n");
}

#[test]
fn a_bad_piece_is_refused_with_its_cause_and_place() {
    let refusal = |drawing: &str| rows(drawing).parse::<Piece>().unwrap_err();
    assert_eq!([refusal(""), refusal("../..")], [PieceError::Empty, PieceError::Empty]);
    assert!(matches!(refusal("##/#"), PieceError::Drawing(ParseGridError::Ragged { line: 2, .. })));
    assert_eq!(
        refusal("##/#x").to_string(),
        "line 2, column 2: 'x' does not stand for a cell \
         (draw a piece with `#` for each cell and `.` for each gap)"
    );
    assert_eq!(piece(&["########"; 8].join("/")).len(), 64);
    assert_eq!(
        refusal("#.......#").to_string(),
        "the cell at 8,0 makes the piece over 8 cells wide or high"
    );
    let endless = Piece::from_cells((0..).map(|y| (0, -y)));
    assert!(matches!(endless, Err(PieceError::TooLarge { at: Pos { x: 0, y: -8 }, .. })));
    let far_apart = Piece::from_cells([(i32::MIN, 0), (i32::MAX, 0)]);
    assert!(matches!(far_apart, Err(PieceError::TooLarge { .. })));
}

#[test]
fn a_piece_is_stored_as_its_drawing() {
    let ess = piece(".##/##.");
    assert_eq!(serde_json::to_value(ess).unwrap(), ".##\n##.\n");
    assert_eq!(serde_json::from_str::<Piece>(r#"".##\n##.""#).unwrap(), ess);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&ess).unwrap()), Ok(ess));
    assert!(serde_json::from_str::<Piece>(r#"".""#).is_err());
}

#[test]
fn turns_and_orientations_give_the_known_numbers_of_polyominoes() {
    let mut all = HashSet::from([piece("#")]);
    for expected in [[2, 1, 1], [6, 2, 2], [19, 7, 5], [63, 18, 12], [216, 60, 35]] {
        let grown = |piece: Piece| {
            let beside = piece.cells().flat_map(|at| Direction::ALL.map(|side| at + side));
            let with = move |at| Piece::from_cells(piece.cells().chain([at])).unwrap();
            beside.map(with).filter(move |larger| larger.len() > piece.len())
        };
        all = all.into_iter().flat_map(grown).collect();
        // The n pieces of a kind count as an nth each.
        let kinds =
            |ways: fn(Piece) -> usize| all.iter().map(|&it| 8 / ways(it)).sum::<usize>() / 8;
        let (one_sided, free) =
            (kinds(|it| it.turns().count()), kinds(|it| it.orientations().count()));
        assert_eq!([all.len(), one_sided, free], expected);
    }
}

#[test]
fn a_piece_that_does_not_fit_says_where() {
    let (mut grid, bar) = (drawn("._/.#/.1"), piece("##"));
    let mut refusal =
        |x, y| bar.place(&mut grid, Pos::new(x, y), role, |_| 'n', &mut ()).unwrap_err();
    assert!(matches!(refusal(0, 0), FitError::Outside { at: Pos { x: 1, y: 0 }, .. }));
    assert!(matches!(refusal(0, 1), FitError::Occupied { at: Pos { x: 1, y: 1 }, .. }));
    assert_eq!(refusal(0, 2).to_string(), "the piece would cover 1,2, which is not empty");
    assert_eq!(refusal(-1, 0).to_string(), "the piece would cover -1,0, which is not on the board");
    assert!(matches!(refusal(i32::MAX, i32::MIN), FitError::Outside { .. }));
}

#[test]
fn placing_and_clearing_allocate_nothing_on_the_widest_board() {
    let (mut grid, bar) = (Grid::filled(1_024, 2, '.').unwrap(), piece("#/#"));
    let allocations = allocation_counter::measure(|| {
        let upright = bar.turned().orientations().last().unwrap();
        let at = upright.places(&grid, role).last().unwrap();
        upright.place(&mut grid, at, role, |_| 'n', &mut ()).unwrap();
        assert!(pass::full_lines(&grid, role).eq([FullLine::Column(1_023)]));
        assert_eq!(pass::clear_full_lines(&mut grid, role, '.', &mut ()).tiles, 2);
    });
    assert_eq!(allocations.count_total, 0);
}

/// The cells in reading order, moved to the top left.
fn in_corner(cells: impl Iterator<Item = (i32, i32)> + Clone) -> Vec<Pos> {
    let (left, top) = cells.clone().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap();
    Vec::from_iter(BTreeSet::from_iter(cells.map(|(x, y)| Pos::new(x - left, y - top))))
}

fn cells(side: i32, most: usize) -> impl Strategy<Value = Vec<(i32, i32)>> {
    prop::collection::vec((0..side, 0..side), 1..=most)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_piece_turns_and_mirrors_as_its_cells_do(
        cells in cells(8, 20),
        shift in prop_oneof![-20..20, Just(i32::MIN), Just(i32::MAX - 7)],
    ) {
        let cells = cells.iter().copied();
        let piece = Piece::from_cells(cells.clone().map(|(x, y)| (x + shift, y + shift)))?;
        prop_assert!(piece.cells().eq(in_corner(cells.clone())));
        prop_assert!(piece.turned().cells().eq(in_corner(cells.clone().map(|(x, y)| (-y, x)))));
        prop_assert!(piece.mirrored().cells().eq(in_corner(cells.map(|(x, y)| (-x, y)))));
        prop_assert_eq!(piece.to_string().parse(), Ok(piece));
    }

    #[test]
    fn a_piece_goes_just_where_all_its_cells_are_empty(
        cells in cells(3, 4),
        grid in drawn_grids("......1#_"),
    ) {
        let (piece, mut places) = (Piece::from_cells(cells.clone())?, Vec::new());
        for at in (-3..10).flat_map(|y| (-3..10).map(move |x| Pos::new(x, y))) {
            let covered = in_corner(cells.iter().copied());
            let covered = covered.iter().map(|cell| at.offset(cell.x, cell.y));
            let fits = covered.clone().all(|cell| grid.get(cell) == Some(&'.'));
            let (mut expected, mut after, mut events) = (grid.clone(), grid.clone(), Vec::new());
            covered.filter(|_| fits).for_each(|cell| expected[cell] = 'n');
            let is_placed = piece.place(&mut after, at, role, |_| 'n', &mut events).is_ok();
            prop_assert_eq!((is_placed, piece.fits(&grid, at, role), &after), (fits, fits, &expected));
            assert_events_lead([&grid, &after], &events, |_, &cell| cell != '.');
            places.extend(fits.then_some(at));
        }
        prop_assert_eq!(Vec::from_iter(piece.places(&grid, role)), places);
    }

    #[test]
    fn all_lines_with_a_tile_and_no_gap_are_cleared_at_once(grid in drawn_grids(".11111#_")) {
        let is_full = |line: String| line.contains('1') && !line.contains('.');
        let in_row = |y| grid.row(y).is_some_and(|row| is_full(String::from_iter(row)));
        let in_column = |x| is_full(String::from_iter((0..10).filter_map(|y| grid.get(Pos::new(x, y)))));
        let rows = (0..10).filter(|&y| in_row(y)).map(FullLine::Row);
        let columns = (0..10).filter(|&x| in_column(x)).map(FullLine::Column);
        prop_assert!(pass::full_lines(&grid, role).eq(rows.clone().chain(columns.clone())));

        let (mut after, mut events) = (grid.clone(), Vec::new());
        let cleared = pass::clear_full_lines(&mut after, role, '.', &mut events);
        for (at, &cell) in grid.enumerate() {
            let goes = cell == '1' && (in_row(at.y) || in_column(at.x));
            prop_assert_eq!(after[at], if goes { '.' } else { cell });
        }
        let counts = [cleared.rows, cleared.columns, cleared.tiles];
        prop_assert_eq!(counts, [rows.count(), columns.count(), events.len()]);
        assert_events_lead([&grid, &after], &events, |_, &cell| cell != '.');
    }
}
