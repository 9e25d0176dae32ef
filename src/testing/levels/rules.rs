//! Additions of goals, rules and boosters.

use alloc::vec::Vec;

use super::{Choices, Draft};
use crate::cascade::{Axis, Blast, Combo, Goal, Recipe, Scoring, Shape, SizeRecipe, Special};
use crate::grid::{Colour, Direction, Pos};

pub(super) fn goal(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (kind, count) = (choices.below(10), choices.count());
    let goal = match (kind, Colour::new(choices.below(5) as u8)) {
        (1, Some(colour)) => Goal::Collect { colour, count: count.saturating_mul(10) },
        (2, _) => Goal::Jelly,
        (3, _) => Goal::Covers,
        (4, _) => Goal::Crates,
        (5, _) => Goal::Items(count),
        (6 | 7, _) => {
            Goal::Blocker { name: draft.any_blocker(choices), count: (kind == 7).then_some(count) }
        }
        (8, _) => Goal::Special { name: draft.any_special(choices), count },
        _ => Goal::Score(choices.pick(&[500, 2_000, 20_000, -1, i64::MAX])),
    };
    draft.level.goals.push(goal);
}

pub(super) fn flow(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (at, level) = (draft.any_cell(choices), &mut draft.level);
    match choices.below(7) {
        0 => level.slides = false,
        1 => level.refill = false,
        2 => level.exits.push(at),
        3 => level.max_items = choices.count(),
        _ => (level.gravity, level.gravity_by_cell) = (choices.pick(&Direction::ALL), None),
    }
}

pub(super) fn switch(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (rules, link) = (&mut draft.level.rules, &mut draft.level.link);
    match choices.below(8) {
        0 => rules.squares = true,
        1 => link.diagonals = true,
        2 => link.loops = false,
        3 => rules.built_in_recipes = false,
        4 | 5 => rules.tap_specials = true,
        _ => rules.waits = true,
    }
}

pub(super) fn limit(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (level, aspect) = (&mut draft.level, choices.below(7));
    match aspect {
        0 => level.moves = choices.pick(&[None, Some(u32::MAX)]),
        1 => level.collapse.min_group = choices.pick(&[3, 1, 4]),
        2 => level.link.min_path = choices.pick(&[2, 4, 5, 6]),
        3 => level.rules.max_waves = choices.pick(&[3, 1, 2]),
        4 => level.rules.max_deals = choices.pick(&[4, 2, 1]),
        5 => level.rules.extra_moves = choices.count(),
        _ => level.rules.scoring = Scoring::new(choices.count(), choices.count(), choices.count()),
    }
}

pub(super) fn booster(draft: &mut Draft, choices: &mut Choices<'_>) {
    let stock =
        if choices.below(3) < 2 { &mut draft.level.boosters } else { &mut draft.level.grants };
    match choices.below(4) {
        0 | 1 => stock.hammer = choices.count(),
        2 => stock.shuffle = choices.count(),
        _ => stock.extra = choices.count(),
    }
}

pub(super) fn ending(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (aspect, special, level) = (choices.below(4), draft.any_special(choices), &mut draft.level);
    match aspect {
        0 => level.stars.push(choices.pick(&[100, 1_000, 0, u32::MAX])),
        1 => level.offers = choices.count(),
        2 => level.starters.push(special),
        _ => level.rules.finale.push(special),
    }
}

pub(super) fn blasts(choices: &mut Choices<'_>) -> Vec<Blast> {
    use Blast::{
        Board, Cells, Column, Columns, Diagonals, Diamond, Homing, Row, Rows, Spread, Square,
    };
    let (count, reach) = (choices.pick(&[1, 1, 2, 2, 0]), choices.pick(&[1, 2, 0, 8]));
    let knight = Cells([Pos::new(1, 2), Pos::new(-2, -1), Pos::new(i32::MAX, i32::MIN)].into());
    let sized = [Rows(reach), Columns(reach), Square(reach), Diamond(reach), knight];
    let all =
        [&[Row, Column, Diagonals, Homing, Blast::Colour, Spread, Board][..], &sized].concat();
    (0..count).map(|_| choices.pick(&all)).collect()
}

/// A new special, or one in place of a built-in one.
pub(super) fn own_special(draft: &mut Draft, choices: &mut Choices<'_>) {
    let name = choices.pick(&["star", "star", "comet", "row", "bomb", "colour", "homing"]);
    let special = Special::new(name, blasts(choices)).colourless(choices.flag());
    draft.level.rules.specials.push(special);
}

pub(super) fn recipe(draft: &mut Draft, choices: &mut Choices<'_>) {
    use Shape::{Cross, Five, Four, L, Square, T, Three};
    let (aspect, special) = (choices.below(3), draft.any_special(choices));
    match aspect {
        0 => {
            let mut recipe =
                Recipe::nothing(choices.pick(&[Square, Four, Three, Five, L, T, Cross]));
            recipe.axis = choices.pick(&[None, None, Some(Axis::Horizontal), Some(Axis::Vertical)]);
            recipe.special = (choices.below(6) < 5).then_some(special);
            draft.level.rules.squares |= recipe.shape == Square && choices.below(4) < 3;
            draft.level.rules.recipes.push(recipe);
        }
        1 => draft.level.rules.sizes.push(SizeRecipe::new(choices.below(7) as u32, special)),
        _ => {
            let other = draft.any_special(choices);
            draft.level.rules.combos.push(Combo::new([&special, &other], blasts(choices)));
        }
    }
}
