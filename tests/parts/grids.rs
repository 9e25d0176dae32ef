//! Lines, pieces, reshuffles, blasts and weighted choice, each against a plain version.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use tilefall::cascade::Blast;
use tilefall::game::{self, Review, laws};
use tilefall::pass::{self, Role};
use tilefall::region::{self, Token};
use tilefall::samegame::{self, SameGame};
use tilefall::{Direction, Game, Grid, Neighbourhood, Pos, Rng, testing};

use crate::{assert_events_lead, common};

fn token(&cell: &char) -> Token<char> {
    match cell {
        '.' => Token::Blank,
        '*' => Token::Wild,
        _ => Token::Key(cell),
    }
}

/// Tries every stretch in every forward direction, and keeps those that neither end can extend.
fn lines_plainly(grid: &Grid<char>, around: Neighbourhood, min_len: usize) -> BTreeSet<Vec<Pos>> {
    let matches = |cells: &[Pos]| {
        let keys: BTreeSet<_> =
            cells.iter().map(|&at| *grid.get(at).unwrap_or(&'.')).filter(|&it| it != '*').collect();
        keys.len() <= 1 && !keys.contains(&'.')
    };
    // Neighbours come in reading order, so the nth from the end is opposite the nth.
    let count = around.around(Pos::new(0, 0)).count();
    let step = |at: Pos, way: usize| around.around(at).nth(way).unwrap();
    let mut found = BTreeSet::new();
    for (start, way) in grid.positions().flat_map(|at| (count / 2..count).map(move |way| (at, way)))
    {
        let ray: Vec<_> =
            std::iter::successors(Some(step(start, count - 1 - way)), |&at| Some(step(at, way)))
                .take(12)
                .collect();
        for end in min_len.max(1)..11 {
            if matches(&ray[1..=end]) && !matches(&ray[..=end]) && !matches(&ray[1..=end + 1]) {
                found.insert(ray[1..=end].to_vec());
            }
        }
    }
    found
}

/// A piece's letter, and a number that tells the tiles apart.
type Tile = (char, usize);

fn role(_: Pos, tile: &Tile) -> Role {
    match tile.0 {
        '.' => Role::Empty,
        '#' => Role::Fixed,
        '_' => Role::Hole,
        _ => Role::Loose,
    }
}

fn numbered(grid: Grid<char>) -> Grid<Tile> {
    let number = |at| if grid[at] == '.' { 0 } else { grid.index_of(at).unwrap() };
    Grid::from_fn(grid.width(), grid.height(), |at| (grid[at], number(at))).unwrap()
}

/// Again and again, moves by one cell all the pieces that nothing holds up.
fn fall_plainly(grid: &mut Grid<Tile>, pull: Direction) {
    let pieces = region::label(&grid.map(|tile| tile.0), Neighbourhood::Four).as_grid().clone();
    let piece = |tile: &Tile| pieces.as_slice()[tile.1];
    loop {
        let mut held = BTreeSet::new();
        for _ in 0..grid.len() {
            for (at, tile) in grid.enumerate().filter(|&(at, tile)| role(at, tile) == Role::Loose) {
                let below = grid.get(at + pull).unwrap_or(&('#', 0));
                if below.0 != '.'
                    && (role(at, below) != Role::Loose || held.contains(&piece(below)))
                {
                    held.insert(piece(tile));
                }
            }
        }
        let is_free =
            |&at: &Pos| role(at, &grid[at]) == Role::Loose && !held.contains(&piece(&grid[at]));
        let falling: Vec<_> = grid.positions().filter(is_free).map(|at| (at, grid[at])).collect();
        if falling.is_empty() {
            return;
        }
        falling.iter().for_each(|&(at, _)| grid[at] = ('.', 0));
        falling.iter().for_each(|&(at, tile)| grid[at + pull] = tile);
    }
}

fn tiles(kinds: &'static [char]) -> impl Strategy<Value = Grid<Tile>> {
    testing::grids(0..=7, 0..=7, select(kinds)).prop_map(numbered)
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn lines_are_the_longest_stretches_that_match(
        grid in testing::grids(0..=7, 0..=7, select(&['a', 'a', 'b', '*', '*', '.'])),
        around in testing::neighbourhoods(),
        min_len in 0..5_usize,
    ) {
        let lines: Vec<_> = region::lines(&grid, around, min_len, token).collect();
        let found: Vec<Vec<_>> = lines.iter().map(|line| line.positions().collect()).collect();
        prop_assert!(lines.iter().zip(&found).all(|(line, cells)| (line.start(), line.len()) == (cells[0], cells.len())));
        prop_assert_eq!(lines.iter().collect::<std::collections::HashSet<_>>().len(), lines.len());
        prop_assert_eq!(BTreeSet::from_iter(found), lines_plainly(&grid, around, min_len));
    }

    #[test]
    fn pieces_fall_as_they_would_cell_by_cell(
        mut grid in tiles(&['.', '.', '.', '.', '.', '.', 'a', 'a', 'a', 'b', 'b', '#', '_']),
        pull in testing::directions(),
    ) {
        let (start, mut expected) = (grid.clone(), grid.clone());
        fall_plainly(&mut expected, pull);
        let are_joined = |a: &Tile, b: &Tile, side| {
            let [a_at, b_at] = [a, b].map(|tile| start.pos_of(tile.1).unwrap());
            assert!(a_at + side == b_at && a_at < b_at);
            a.0 == b.0
        };
        let moved = pass::gravity_with_pieces(&mut grid, pull, role, are_joined, &mut ());
        let checked = laws::check_pass(&start, role, |grid, events| {
            pass::gravity_with_pieces(grid, pull, role, |a, b, _| a.0 == b.0, events);
        })?;
        prop_assert_eq!(&checked, &expected);
        let is_moved = |&(at, tile): &(Pos, &Tile)| tile.0 != '.' && start[at] != *tile;
        prop_assert_eq!(moved, expected.enumerate().filter(is_moved).count());
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn a_reshuffle_keeps_the_tiles_and_meets_the_condition_or_changes_nothing(
        mut grid in tiles(&['a', 'a', 'b', 'c', '.', '#']), tries in 0..12_u32, names_cells: bool, seed: u64,
    ) {
        let first_pair = |grid: &Grid<Tile>| {
            region::lines(grid, Neighbourhood::Four, 2, |tile| Some(()).filter(|_| tile.0 == 'b').into()).next()
        };
        let (start, mut rng, mut asked, mut events) = (grid.clone(), Rng::new(seed), 0, Vec::new());
        let review = |grid: &_| {
            asked += 1;
            match first_pair(grid) {
                Some(line) if names_cells => Review::Replace(line.start()),
                pair => pair.is_none().into(),
            }
        };
        let outcome = game::reshuffle(&mut grid, role, &mut rng, tries, review, &mut events);
        assert_events_lead([&start, &grid], &events, |at, tile| role(at, tile) == Role::Loose);
        prop_assert!(start.enumerate().all(|(at, tile)| role(at, tile) == Role::Loose || grid[at] == *tile));
        prop_assert_eq!(BTreeSet::from_iter(&grid), BTreeSet::from_iter(&start));
        match outcome {
            Ok(()) => prop_assert!(first_pair(&grid).is_none() && asked <= tries),
            Err(_) => prop_assert_eq!((grid, rng, asked), (start, Rng::new(seed), tries)),
        }
    }

    #[test]
    fn a_blast_covers_the_cells_of_its_shape(
        (width, height) in (0..9_usize, 0..9_usize), at in testing::positions(8, 8), reach in select(&[0, 1, 2, 3, 255_u8]),
    ) {
        let (grid, far) = (Grid::filled(width, height, ()).unwrap(), i32::from(reach));
        let offsets = vec![Pos::new(1, 2), Pos::new(-2, 0), Pos::new(1, 2), Pos::new(i32::MAX, 0)];
        let mut cells = vec![at];
        for blast in [
            Blast::Row, Blast::Column, Blast::Rows(reach), Blast::Columns(reach), Blast::Square(reach),
            Blast::Diamond(reach), Blast::Diagonals, Blast::Cells(offsets.clone()), Blast::Board, Blast::Colour,
        ] {
            let covers = |cell: &Pos| {
                let (dx, dy) = ((cell.x - at.x).abs(), (cell.y - at.y).abs());
                match blast {
                    Blast::Row => dy == 0,
                    Blast::Column => dx == 0,
                    Blast::Rows(_) => dy <= far,
                    Blast::Columns(_) => dx <= far,
                    Blast::Square(_) => dx.max(dy) <= far,
                    Blast::Diamond(_) => dx + dy <= far,
                    Blast::Diagonals => dx == dy,
                    Blast::Cells(_) => offsets.contains(&cell.offset(-at.x, -at.y)),
                    _ => blast == Blast::Board,
                }
            };
            blast.positions(&grid, at, &mut cells);
            let expected: Vec<_> = grid.positions().filter(|cell| grid.contains(at) && covers(cell)).collect();
            prop_assert_eq!(&cells, &expected, "{:?}", blast);
        }
    }

    #[test]
    fn a_weighted_choice_is_a_plain_one_among_copies(weights in prop::collection::vec(0..5_u32, 0..6), seed: u64) {
        let items: Vec<_> = weights.into_iter().enumerate().collect();
        let copies: Vec<_> = items.iter().flat_map(|item| vec![item; item.1 as usize]).collect();
        let expected = Rng::new(seed).choose(&copies).copied();
        prop_assert_eq!(Rng::new(seed).choose_weighted(&items, |item| item.1), expected);
    }

    /// Boards on both sides of the size at which the method changes.
    #[test]
    fn the_listed_taps_are_the_first_cells_of_the_groups(
        (width, height) in (10..24_usize, 10..24_usize), colours in 1..5_u8, min_group in 1..6_usize, seed: u64,
    ) {
        let rules = samegame::Rules::default().min_group(min_group);
        let mut game = SameGame::new(samegame::Setup::random(width, height, colours).rules(rules).seed(seed))?;
        let (mut taps, mut groups) = (Vec::new(), Vec::new());
        for _ in 0..4 {
            game.legal_moves(&mut taps);
            region::label(game.cells(), Neighbourhood::Four).regions(&mut groups);
            groups.retain(|group| group.len() >= min_group && game.cells()[group.first()].is_some());
            prop_assert!(groups.iter().map(|group| group.first()).eq(taps.iter().copied()));
            taps.last().into_iter().for_each(|&tap| game.play(tap, &mut ()).unwrap());
        }
    }
}

#[test]
fn pieces_that_are_hooked_into_each_other_fall_together() {
    let draw = |text: &str| Grid::from_text(&common::rows(text), Some).unwrap();
    let mut grid = numbered(draw("aaa./abbb/aaab/.bbb/..../...."));
    pass::gravity_with_pieces(&mut grid, Direction::Down, role, |a, b, _| a.0 == b.0, &mut ());
    assert_eq!(grid.map(|tile| tile.0), draw("..../..../aaa./abbb/aaab/.bbb"));
}

#[test]
fn weights_may_add_up_past_32_bits() {
    let (items, mut rng) = ([u32::MAX, 0, u32::MAX / 2, u32::MAX / 2 - 1], Rng::new(1));
    let draws: Vec<_> =
        (0..4_000).map(|_| *rng.choose_weighted(&items, |&it| it).unwrap()).collect();
    let counts = items.map(|item| draws.iter().filter(|&&draw| draw == item).count());
    assert!(
        counts.iter().zip([2_000, 0, 1_000, 1_000]).all(|(a, b)| a.abs_diff(b) <= b / 10),
        "{counts:?}"
    );
}

#[test]
fn a_line_of_a_million_wild_cells_is_looked_at_a_few_times() {
    let grid = Grid::filled(1_000_000, 1, '*').unwrap();
    let looks = std::cell::Cell::new(0);
    let counted = |cell: &char| (looks.set(looks.get() + 1), token(cell)).1;
    assert_eq!(region::lines(&grid, Neighbourhood::Four, 3, counted).count(), 1);
    assert!(looks.get() < 5 * grid.len());
}

#[test]
fn a_game_of_one_s_own_can_make_the_library_s_errors_and_previews() {
    use tilefall::game::{BoardSizeError, Preview, RangeError, TapError};
    let setup = samegame::Setup::from_cells(common::rows("1./12").parse().unwrap());
    let (game, mut finder) = (SameGame::new(setup).unwrap(), region::Finder::new());
    let [outside, empty, alone] = [(5, 0), (1, 0), (1, 1)].map(Pos::from);
    for (at, error) in [
        (outside, TapError::outside(outside)),
        (empty, TapError::no_tile(empty)),
        (alone, TapError::too_small(alone, 1, 2)),
    ] {
        assert_eq!(game.preview(at, &mut finder).unwrap_err().to_string(), error.to_string());
    }
    let refusal =
        |width, colours| SameGame::new(samegame::Setup::random(width, 2, colours)).unwrap_err();
    assert_eq!(refusal(0, 2), BoardSizeError::new(0, 2).into());
    assert_eq!(refusal(2, 40), RangeError::new("colours", 40, 1..=36).into());

    let (at, colour) = (Pos::new(0, 0), "1".parse().unwrap());
    let preview = Preview::new(finder.find(game.cells(), at, Neighbourhood::Four), colour, 7);
    assert_eq!((preview.group().len(), preview.colour(), preview.points()), (2, colour, 7));
}
