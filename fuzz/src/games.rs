//! Setups and stray moves for each game.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::bubble::{self, Angle, Bubble, Pressure};
use tilefall::cascade;
use tilefall::collapse::{self, Collapse};
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::game::{GroupScore, Recordable};
use tilefall::link::{self, Link};
use tilefall::match3::{self, Match3};
use tilefall::pass::{self, Side, loose_if_some};
use tilefall::region::Finder;
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Cell, Sokoban};
use tilefall::{Colour, Direction, Game, Grid, Pos, View};

use crate::Choices;

/// A game that the targets can set up, play and store.
pub trait Fuzzed:
    View
    + Recordable<Setup: Serialize + DeserializeOwned, Move: Serialize + DeserializeOwned>
    + PartialEq
    + Debug
{
    /// A small setup, which is valid more often than not.
    fn setup(choices: &mut Choices) -> Self::Setup;

    /// A move of any kind, legal or not.
    fn stray_move(&self, choices: &mut Choices) -> Self::Move;
}

pub fn legal_moves<G: Game>(game: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves
}

/// Mostly squarish, and at times across the edge of a 64-bit word.
fn size(choices: &mut Choices) -> (usize, usize) {
    match choices.one_in(16) {
        true => choices.pick(&[(65, 2), (2, 65), (64, 1), (0, 3)]),
        false => (choices.within(1..=10), choices.within(1..=10)),
    }
}

fn colour_count(choices: &mut Choices) -> u8 {
    choices.pick(&[3, 2, 4, 5, 3, 2, 4, 6, 1, 12, 36, 37])
}

fn min_group(choices: &mut Choices) -> usize {
    choices.pick(&[2, 3, 2, 3, 2, 3, 1, 4, 5, 9, 0, usize::MAX])
}

fn group_score(choices: &mut Choices) -> GroupScore {
    use GroupScore::*;
    choices.pick(&[LessTwoSquared, LessOneSquared, TimesLessOne, Linear, PowerOfTwo])
}

fn drawn(choices: &mut Choices, width: usize, height: usize) -> Grid<Option<Colour>> {
    choices.grid(width, height, &[0, 1, 2, 35, Colour::COUNT].map(Colour::new))
}

fn at_rest(choices: &mut Choices, width: usize, height: usize) -> Grid<Option<Colour>> {
    let mut cells = drawn(choices, width, height);
    pass::gravity(&mut cells, Direction::Down, loose_if_some, &mut ());
    pass::compact_columns(&mut cells, Side::Left, loose_if_some, &mut ());
    cells
}

impl Fuzzed for SameGame {
    fn setup(choices: &mut Choices) -> samegame::Setup {
        let (width, height) = size(choices);
        let setup = match choices.within(0..=2) {
            0 => samegame::Setup::random(width, height, colour_count(choices)),
            1 => samegame::Setup::soluble(width, height, colour_count(choices)),
            _ => samegame::Setup::from_cells(at_rest(choices, width, height)),
        };
        let mut scoring = samegame::Scoring::new(group_score(choices));
        (scoring.clear_bonus, scoring.leftover_penalty) = (choices.points(), choices.any());
        let rules = samegame::Rules::default().min_group(min_group(choices)).scoring(scoring);
        setup.rules(rules).seed(choices.any())
    }

    fn stray_move(&self, choices: &mut Choices) -> Pos {
        choices.pos(self.layout())
    }
}

impl Fuzzed for DiamondDash {
    fn setup(choices: &mut Choices) -> diamond_dash::Setup {
        let (width, height) = size(choices);
        let setup = match choices.any() {
            false => diamond_dash::Setup::random(width, height, 1),
            true => diamond_dash::Setup::from_cells(at_rest(choices, width, height)),
        };
        let setup = setup.colours(colour_count(choices));
        let rules = diamond_dash::Rules::default()
            .min_group(min_group(choices))
            .scoring(diamond_dash::Scoring::new(group_score(choices)))
            .time_limit_ms(choices.pick(&[60_000, 5_500, 1, u32::MAX]))
            .pace_ms(choices.pick(&[1_000, 1, 333, u32::MAX]))
            .target(choices.points());
        setup.rules(rules).seed(choices.any())
    }

    fn stray_move(&self, choices: &mut Choices) -> diamond_dash::Move {
        let left = i64::from(self.remaining_ms());
        let ahead = choices.pick(&[0, 1, 700, -1, left - 1, left, left + 1, u32::MAX.into()]);
        let ms = (i64::from(self.elapsed_ms()) + ahead).clamp(0, u32::MAX.into()) as u32;
        match choices.one_in(4) {
            false => diamond_dash::Move::Tap { at: choices.pos(self.layout()), ms },
            true => diamond_dash::Move::Wait { ms },
        }
    }
}

impl Fuzzed for Match3 {
    fn setup(choices: &mut Choices) -> match3::Setup {
        match3::Setup::from(choices.level()).seed(choices.any())
    }

    fn stray_move(&self, choices: &mut Choices) -> match3::Move {
        let from = choices.pos(self.layout());
        let to = match choices.one_in(4) {
            true => choices.pos(self.layout()),
            false => from + choices.pick(&Direction::ALL),
        };
        // Through its text, as the two types of move must read alike.
        or_booster(match3::Swap { from, to }, from, choices).to_string().parse().unwrap()
    }
}

impl Fuzzed for Collapse {
    fn setup(choices: &mut Choices) -> cascade::Setup {
        cascade::Setup::from(choices.level()).seed(choices.any())
    }

    fn stray_move(&self, choices: &mut Choices) -> collapse::Move {
        let at = choices.pos(self.layout());
        or_booster(at, at, choices)
    }
}

impl Fuzzed for Link {
    fn setup(choices: &mut Choices) -> cascade::Setup {
        Collapse::setup(choices)
    }

    /// Mostly a path that a host would let the player draw.
    fn stray_move(&self, choices: &mut Choices) -> link::Move {
        let mut path = link::Path::new(choices.pos(self.layout()));
        for [dx, dy] in choices.list(20, |choices| [(); 2].map(|()| choices.within(-1..=1))) {
            let to = path.end().offset(dx, dy);
            let forced = || path.then(to).ok().filter(|_| choices.one_in(8));
            path = self.extend(path, to).ok().or_else(forced).unwrap_or(path);
        }
        or_booster(path, path.start(), choices)
    }
}

fn or_booster<P>(mv: P, at: Pos, choices: &mut Choices) -> cascade::Move<P> {
    use cascade::Booster::{Extra, Hammer, Shuffle};
    match choices.within(0..=10) {
        8 => cascade::Move::Fire(at),
        9 => cascade::Move::Grant(choices.pick(&[Hammer, Shuffle, Extra])),
        10 => cascade::Move::GiveUp,
        0 | 1 => cascade::Move::Hammer(at),
        2 => cascade::Move::Shuffle,
        3 => cascade::Move::Extra,
        _ => cascade::Move::Play(mv),
    }
}

impl Fuzzed for Bubble {
    fn setup(choices: &mut Choices) -> bubble::Setup {
        let (width, rows) = (choices.within(1..=9), choices.within(1..=6));
        let (parity, short_rows) = (choices.parity(), choices.any());
        let setup = if choices.any() {
            let mut cells = drawn(choices, width, rows);
            for y in (0..rows as i32).filter(|&y| short_rows && parity.is_shifted(y)) {
                cells[Pos::new(width as i32 - 1, y)] = None;
            }
            if let Ok(mut field) = bubble::Field::new(cells.clone(), parity, short_rows) {
                field.drop_floating::<()>(&mut Finder::new(), &mut ());
                cells = field.cells().clone();
            }
            bubble::Setup::from_cells(cells)
        } else {
            bubble::Setup::random(width, rows, colour_count(choices))
        };
        let every = choices.pick(&[8, 1, 2, 3, u32::MAX]);
        let pressures = [Pressure::None, Pressure::Ceiling { every }, Pressure::Rows { every }];
        let rules = bubble::Rules::default()
            .height(choices.within(1..=14))
            .min_group(min_group(choices))
            .collision(choices.within(60..=101))
            .queue(choices.pick(&[2, 1, 7, 64]))
            .swap(choices.any())
            .pressure(choices.pick(&pressures))
            .scoring(bubble::Scoring::new(choices.points(), choices.points(), choices.points()));
        setup.parity(parity).short_rows(short_rows).rules(rules).seed(choices.any())
    }

    fn stray_move(&self, choices: &mut Choices) -> bubble::Move {
        match choices.one_in(4) {
            false => bubble::Move::Shoot(Angle::clamped(choices.within(-900..=900))),
            true => bubble::Move::Swap,
        }
    }
}

impl Fuzzed for Sokoban {
    fn setup(choices: &mut Choices) -> sokoban::Setup {
        let (width, height) = (choices.within(2..=9), choices.within(1..=8));
        let mut cells = choices.grid(width, height, &[Cell::Floor, Cell::Floor, Cell::Wall]);
        let mut free: Vec<Pos> = cells.positions().collect();
        let mut pieces = vec![choices.pick(&[
            &[Cell::Player, Cell::BoxOnGoal][..],
            &[Cell::Player, Cell::Box, Cell::Goal],
            &[Cell::PlayerOnGoal, Cell::Box],
        ])];
        pieces.extend(
            choices.list(5, |choices| {
                choices.pick(&[&[Cell::Box, Cell::Goal][..], &[Cell::BoxOnGoal]])
            }),
        );
        for piece in pieces.concat().into_iter().take(free.len()) {
            let index = choices.within(0..=free.len() - 1);
            cells[free.swap_remove(index)] = piece;
        }
        sokoban::Setup::from_cells(cells)
    }

    fn stray_move(&self, choices: &mut Choices) -> Direction {
        choices.pick(&Direction::ALL)
    }
}
