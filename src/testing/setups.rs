//! Small, valid setups of the games.

use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::grids;
use super::levels::{MAX_ADDITIONS, RECORD, level_from_bytes};
use crate::cascade::{self, Level};
use crate::game::Recordable;
use crate::grid::{Colour, Direction, Grid, Parity};
use crate::pass::{self, Side, loose_if_some};
use crate::sokoban::Cell;
use crate::tap::GroupScore;
use crate::{bubble, collapse, diamond_dash, link, match3, samegame, sokoban};

fn valid<G: Recordable>(
    setups: impl Strategy<Value = G::Setup>,
) -> impl Strategy<Value = G::Setup> {
    setups.prop_filter("the setup is not valid", |setup| G::start(setup.clone()).is_ok())
}

/// Boards of up to four colours, with some empty cells, at rest.
fn drawn_boards() -> impl Strategy<Value = Grid<Option<Colour>>> {
    let cells = (0..5_u8).prop_map(|index| Colour::new(index).filter(|_| index < 4));
    grids(1..=8, 1..=8, cells).prop_map(|mut cells| {
        pass::gravity(&mut cells, Direction::Down, loose_if_some, &mut ());
        pass::compact_columns(&mut cells, Side::Left, loose_if_some, &mut ());
        cells
    })
}

/// Valid SameGame setups up to 8×8: drawn, random and soluble, with every named scoring.
pub fn samegame_setups() -> impl Strategy<Value = samegame::Setup> {
    use samegame::{Rules, Scoring, Setup};
    let numbers = || (1..=8_usize, 1..=8_usize, 1..=5_u8);
    let boards = prop_oneof![
        drawn_boards().prop_map(Setup::from_cells),
        numbers().prop_map(|(width, height, colours)| Setup::random(width, height, colours)),
        numbers().prop_map(|(width, height, colours)| Setup::soluble(width, height, colours)),
    ];
    let rules =
        (select(&[2, 1, 3, 4]), select(Scoring::NAMED)).prop_map(|(min_group, (_, scoring))| {
            Rules::default().min_group(min_group).scoring(scoring)
        });
    valid::<samegame::SameGame>(
        (boards, rules, any::<u64>())
            .prop_map(|(setup, rules, seed)| setup.rules(rules).seed(seed)),
    )
}

/// Valid Diamond Dash setups up to 8×8, some so cramped that they reshuffle often.
pub fn diamond_dash_setups() -> impl Strategy<Value = diamond_dash::Setup> {
    use diamond_dash::{Rules, Scoring, Setup};
    let boards = prop_oneof![
        drawn_boards().prop_map(Setup::from_cells),
        (1..=8_usize, 1..=8_usize).prop_map(|(width, height)| Setup::random(width, height, 5)),
    ];
    let scorings = select(&[GroupScore::PowerOfTwo, GroupScore::Linear]).prop_map(Scoring::new);
    let rules = (select(&[3, 1, 2, 5]), scorings, 1..=60_000_u32, 0..200_i64).prop_map(
        |(min_group, scoring, limit, target)| {
            Rules::default()
                .min_group(min_group)
                .scoring(scoring)
                .time_limit_ms(limit)
                .target(target)
        },
    );
    valid::<diamond_dash::DiamondDash>(
        (boards, 1..=8_u8, rules, any::<u64>()).prop_map(|(setup, colours, rules, seed)| {
            setup.colours(colours).rules(rules).seed(seed)
        }),
    )
}

/// Valid bubble setups up to 8 wide, with both parities, both kinds of row and every pressure.
/// Half of them have roles, goals, a script, a limit on shots or hidden rows.
pub fn bubble_setups() -> impl Strategy<Value = bubble::Setup> {
    use bubble::{Pressure, Rules, Setup};
    let boards =
        (1..=8_usize, 1..=5_usize, 1..=5_u8, select(&[Parity::Odd, Parity::Even]), any::<bool>())
            .prop_map(|(width, rows, colours, parity, short_rows)| {
                Setup::random(width, rows, colours).parity(parity).short_rows(short_rows)
            });
    let pressures = prop_oneof![
        Just(Pressure::None),
        (1..=8_u32).prop_map(|every| Pressure::Ceiling { every }),
        (1..=8_u32).prop_map(|every| Pressure::Rows { every }),
    ];
    let rules = (3..=12_usize, select(&[3, 2, 4]), 60..=100_u8, 1..=7_usize, pressures).prop_map(
        |(height, min_group, collision, queue, pressure)| {
            Rules::default()
                .height(height)
                .min_group(min_group)
                .collision(collision)
                .queue(queue)
                .pressure(pressure)
        },
    );
    let rules = (rules, any::<bool>(), bubble_features()).prop_map(|(rules, is_rich, features)| {
        let Rules { stone, bomb, rainbow, bomb_radius, shots, goals, script, visible_rows, .. } =
            features;
        match is_rich {
            true => Rules {
                stone,
                bomb,
                rainbow,
                bomb_radius,
                shots,
                goals,
                script,
                visible_rows,
                ..rules
            },
            false => rules,
        }
    });
    valid::<bubble::Bubble>(
        (boards, rules, any::<u64>())
            .prop_map(|(setup, rules, seed)| setup.rules(rules).seed(seed)),
    )
}

/// The roles go to colours 1 to 3, which a random board deals.
fn bubble_features() -> impl Strategy<Value = bubble::Rules> {
    use bubble::Goal;
    use proptest::option::of;
    let colour = || of(select(&[0, 2, 4])).prop_map(|index| index.and_then(Colour::new));
    let goal = prop_oneof![
        Just(Goal::Clear),
        (1..=3_u32).prop_map(|cells| Goal::FreeTop { cells }),
        (1..=30_u32, colour()).prop_map(|(count, colour)| Goal::Pop { count, colour }),
        (1..=9_u32, colour()).prop_map(|(count, colour)| Goal::Drop { count, colour }),
    ];
    let script = vec(select(&['0', '2', '3', '4']), 0..12);
    let parts =
        (any::<[bool; 3]>(), 1..=2_u8, of(1..=40_u32), vec(goal, 0..=2), script, of(1..=4_usize));
    parts.prop_map(|(has_role, bomb_radius, shots, goals, script, visible_rows)| {
        let [stone, bomb, rainbow] =
            [1, 2, 3].map(|index| Colour::new(index).filter(|_| has_role[usize::from(index) - 1]));
        let script = script.into_iter().collect();
        let plain = bubble::Rules::default();
        bubble::Rules {
            stone,
            bomb,
            rainbow,
            bomb_radius,
            shots,
            goals,
            script,
            visible_rows,
            ..plain
        }
    })
}

/// Valid sokoban setups up to 7×6 with up to four boxes, open to the edge. Few can be solved.
pub fn sokoban_setups() -> impl Strategy<Value = sokoban::Setup> {
    let floors = grids(2..=7, 1..=6, prop_oneof![5 => Just(Cell::Floor), 1 => Just(Cell::Wall)]);
    let setups = (floors, any::<Index>(), vec(any::<[Index; 2]>(), 1..=4)).prop_map(
        |(mut cells, player, boxes)| {
            let mut vacant: Vec<_> = cells.positions().collect();
            let mut plain = vacant.clone();
            let boxes = &boxes[..boxes.len().min(vacant.len() - 1)];
            for [_, goal] in boxes {
                cells[plain.remove(goal.index(plain.len()))] = Cell::Goal;
            }
            let pieces = boxes.iter().map(|[at, _]| (at, [Cell::Box, Cell::BoxOnGoal]));
            for (pick, piece) in pieces.chain([(&player, [Cell::Player, Cell::PlayerOnGoal])]) {
                let at = vacant.remove(pick.index(vacant.len()));
                cells[at] = piece[usize::from(cells[at].is_goal())];
            }
            sokoban::Setup::from_cells(cells)
        },
    );
    valid::<sokoban::Sokoban>(setups)
}

/// Levels up to 8×8 that mix all that a level can have. A few have no playable start under some way
/// to play: [`match3_setups`], [`collapse_setups`] and [`link_setups`] leave those out.
pub fn levels() -> impl Strategy<Value = Level> {
    let record = any::<[u8; RECORD]>;
    (vec(record(), 0..=MAX_ADDITIONS), record()).prop_map(|(additions, board)| {
        level_from_bytes(&core::iter::once(board).chain(additions).flatten().collect::<Vec<_>>())
    })
}

/// Valid match-3 setups, on [`levels`].
pub fn match3_setups() -> impl Strategy<Value = match3::Setup> {
    valid::<match3::Match3>(level_setups())
}

/// Valid collapse setups, on [`levels`].
pub fn collapse_setups() -> impl Strategy<Value = cascade::Setup> {
    valid::<collapse::Collapse>(level_setups())
}

/// Valid link setups, on [`levels`].
pub fn link_setups() -> impl Strategy<Value = cascade::Setup> {
    valid::<link::Link>(level_setups())
}

fn level_setups() -> impl Strategy<Value = cascade::Setup> {
    (levels(), any::<u64>()).prop_map(|(level, seed)| cascade::Setup::from(level).seed(seed))
}
