//! Small setups, which are valid more often than not, and have extreme numbers among their rules.

use alloc::vec::Vec;

use arbitrary::{Result, Unstructured};

use super::grids::size;
use super::{arbitrary_grid, one_in, pick};
use crate::event::NoNote;
use crate::grid::{Colour, Direction, Grid, Parity, Pos};
use crate::pass::{self, Side, loose_if_some};
use crate::region::Finder;
use crate::sokoban::Cell;
use crate::tap::GroupScore;
use crate::testing::level_from_bytes;
use crate::testing::levels::{MAX_ADDITIONS, RECORD};
use crate::{bubble, cascade, diamond_dash, samegame, sokoban};

from_bytes! {
    cascade::Level => |bytes| {
        let len = RECORD * bytes.int_in_range(1..=MAX_ADDITIONS)?;
        level_from_bytes(bytes.bytes(len.min(bytes.len()))?)
    };
    cascade::Setup => |bytes| cascade::Setup::from(bytes.arbitrary::<cascade::Level>()?).seed(bytes.arbitrary()?);
    samegame::Setup => |bytes| samegame_setup(bytes)?.seed(bytes.arbitrary()?);
    diamond_dash::Setup => |bytes| diamond_dash_setup(bytes)?.seed(bytes.arbitrary()?);
    bubble::Setup => |bytes| bubble_board(bytes)?.rules(bubble_rules(bytes)?).seed(bytes.arbitrary()?);
    sokoban::Setup => |bytes| sokoban_setup(bytes)?;
}

fn colour_count(bytes: &mut Unstructured<'_>) -> Result<u8> {
    pick(bytes, &[3, 2, 4, 5, 3, 2, 4, 6, 1, 12, 36, 37])
}

fn min_group(bytes: &mut Unstructured<'_>) -> Result<usize> {
    pick(bytes, &[2, 3, 2, 3, 2, 3, 2, 3, 1, 4, 5, 9, 0, usize::MAX])
}

/// With the extremes at which sums overflow.
fn points(bytes: &mut Unstructured<'_>) -> Result<i64> {
    pick(bytes, &[10, 0, 1, 1000, -7, i64::MAX, i64::MIN])
}

fn group_score(bytes: &mut Unstructured<'_>) -> Result<GroupScore> {
    use GroupScore::{LessOneSquared, LessTwoSquared, Linear, PowerOfTwo, TimesLessOne};
    pick(bytes, &[LessTwoSquared, LessOneSquared, TimesLessOne, Linear, PowerOfTwo])
}

fn drawn(
    bytes: &mut Unstructured<'_>,
    width: usize,
    height: usize,
) -> Result<Grid<Option<Colour>>> {
    arbitrary_grid(bytes, width, height, &[0, 1, 2, 3, 35, Colour::COUNT].map(Colour::new))
}

fn at_rest(
    bytes: &mut Unstructured<'_>,
    width: usize,
    height: usize,
) -> Result<Grid<Option<Colour>>> {
    let mut cells = drawn(bytes, width, height)?;
    pass::gravity(&mut cells, Direction::Down, loose_if_some, &mut ());
    pass::compact_columns(&mut cells, Side::Left, loose_if_some, &mut ());
    Ok(cells)
}

fn samegame_setup(bytes: &mut Unstructured<'_>) -> Result<samegame::Setup> {
    let (width, height) = size(bytes)?;
    let setup = match bytes.int_in_range(0..=2)? {
        0 => samegame::Setup::random(width, height, colour_count(bytes)?),
        1 => samegame::Setup::soluble(width, height, colour_count(bytes)?),
        _ => samegame::Setup::from_cells(at_rest(bytes, width, height)?),
    };
    let mut scoring = samegame::Scoring::new(group_score(bytes)?);
    (scoring.clear_bonus, scoring.leftover_penalty) = (points(bytes)?, bytes.arbitrary()?);
    Ok(setup.rules(samegame::Rules::default().min_group(min_group(bytes)?).scoring(scoring)))
}

fn diamond_dash_setup(bytes: &mut Unstructured<'_>) -> Result<diamond_dash::Setup> {
    let (width, height) = size(bytes)?;
    let setup = match bytes.arbitrary()? {
        false => diamond_dash::Setup::random(width, height, 1),
        true => diamond_dash::Setup::from_cells(at_rest(bytes, width, height)?),
    };
    let rules = diamond_dash::Rules::default()
        .min_group(min_group(bytes)?)
        .scoring(diamond_dash::Scoring::new(group_score(bytes)?))
        .time_limit_ms(pick(bytes, &[60_000, 5_500, 1, u32::MAX])?)
        .pace_ms(pick(bytes, &[1_000, 1, 333, u32::MAX])?)
        .min_tap_gap_ms(pick(bytes, &[0, 0, 100, u32::MAX])?)
        .grace_ms(pick(bytes, &[0, 0, 400, u32::MAX])?)
        .target(points(bytes)?);
    Ok(setup.colours(colour_count(bytes)?).rules(rules))
}

fn bubble_board(bytes: &mut Unstructured<'_>) -> Result<bubble::Setup> {
    let (width, rows) = (bytes.int_in_range(1..=9)?, bytes.int_in_range(1..=8)?);
    let (parity, short_rows): (Parity, bool) = bytes.arbitrary()?;
    let setup = if bytes.arbitrary()? {
        let mut cells = drawn(bytes, width, rows)?;
        for y in (0..rows as i32).filter(|&y| short_rows && parity.is_shifted(y)) {
            cells[Pos::new(width as i32 - 1, y)] = None;
        }
        if let Ok(mut field) = bubble::Field::new(cells.clone(), parity, short_rows) {
            field.drop_floating::<NoNote>(&mut Finder::new(), &mut ());
            cells.clone_from(field.cells());
        }
        bubble::Setup::from_cells(cells)
    } else {
        bubble::Setup::random(width, rows, colour_count(bytes)?)
    };
    Ok(setup.parity(parity).short_rows(short_rows))
}

fn bubble_rules(bytes: &mut Unstructured<'_>) -> Result<bubble::Rules> {
    use bubble::{Goal, Pressure};
    let every = pick(bytes, &[8, 1, 2, 3, u32::MAX])?;
    let mut rules = bubble::Rules::default()
        .height(bytes.int_in_range(1..=14)?)
        .min_group(min_group(bytes)?)
        .collision(bytes.int_in_range(60..=101)?)
        .queue(pick(bytes, &[2, 1, 7, 64])?)
        .swap(bytes.arbitrary()?)
        .pressure(pick(
            bytes,
            &[Pressure::None, Pressure::Ceiling { every }, Pressure::Rows { every }],
        )?)
        .scoring(bubble::Scoring::new(points(bytes)?, points(bytes)?, points(bytes)?))
        .bomb_radius(pick(bytes, &[1, 2, 8])?)
        .script(pick(bytes, &["", "", "2", "3032", "33322200Z"])?);
    for (index, role) in (1..).zip([&mut rules.stone, &mut rules.bomb, &mut rules.rainbow]) {
        *role = if one_in(bytes, 2)? { Colour::new(index) } else { None };
    }
    rules.shots = pick(bytes, &[None, None, Some(1), Some(12), Some(u32::MAX)])?;
    rules.visible_rows = pick(bytes, &[None, None, Some(1), Some(2), Some(5)])?;
    for _ in 0..pick(bytes, &[0, 0, 1, 2])? {
        let count = pick(bytes, &[1, 2, 9, u32::MAX])?;
        let colour = pick(bytes, &[None, Colour::new(0), Colour::new(2)])?;
        let top = Goal::FreeTop { cells: count.min(3) };
        let goals = [Goal::Pop { count, colour }, Goal::Drop { count, colour }, top, Goal::Clear];
        rules.goals.push(pick(bytes, &goals)?);
    }
    Ok(rules)
}

fn sokoban_setup(bytes: &mut Unstructured<'_>) -> Result<sokoban::Setup> {
    use Cell::{Box, BoxOnGoal, Floor, Goal, Player, PlayerOnGoal, Wall};
    let (width, height) = (bytes.int_in_range(2..=9)?, bytes.int_in_range(1..=8)?);
    let mut cells = arbitrary_grid(bytes, width, height, &[Floor, Floor, Wall])?;
    let first: [&[Cell]; 3] = [&[Player, BoxOnGoal], &[Player, Box, Goal], &[PlayerOnGoal, Box]];
    let mut pieces = pick(bytes, &first)?.to_vec();
    for _ in 0..bytes.int_in_range(0..=5)? {
        pieces.extend(pick::<&[Cell]>(bytes, &[&[Box, Goal], &[BoxOnGoal]])?);
    }
    let mut free: Vec<Pos> = cells.positions().collect();
    for piece in pieces.into_iter().take(free.len()) {
        let index = bytes.choose_index(free.len())?;
        cells[free.swap_remove(index)] = piece;
    }
    Ok(sokoban::Setup::from_cells(cells))
}
