//! The parts of a level that can never take effect.

use alloc::vec::Vec;

use super::{Level, Plan, PlayStyle, Recipe, Rules, SizeRecipe, Warning};
use crate::cascade::Shape;
use crate::pass::Role;

pub(super) fn idle_spawners(level: &Level, plan: &Plan) -> Vec<Warning> {
    let (board, supply) = (&plan.board, &plan.tables.supply);
    let mut warnings: Vec<_> = (0..level.spawners.len()).map(Some).collect();
    board
        .spawners()
        .for_each(|(_, index)| _ = warnings.get_mut(usize::from(index)).map(Option::take));
    let without_cells =
        warnings.into_iter().flatten().map(|index| Warning::NeverSpawns { index, at: None });
    // An obstacle that spreads, is released or is conveyed may come to stop the fall.
    let may_be_stopped = board.blueprint.is_lively;
    let is_idle = |at| {
        let feeders = board.upstream(at).take_while(|&above| board.role_at(above) != Role::Fixed);
        let mut feeders = feeders.filter_map(|above| board.terrain().ground[above].spawner);
        let is_fed =
            board.role_at(at) != Role::Fixed && feeders.any(|it| supply.never_runs_dry(it));
        !level.refill || is_fed && !may_be_stopped
    };
    let idle = level.spawners.iter().enumerate().flat_map(|(index, spawner)| {
        let cells = spawner.at.iter().copied().filter(|&at| is_idle(at));
        cells.map(move |at| Warning::NeverSpawns { index, at: Some(at) })
    });
    without_cells.chain(idle).collect()
}

pub(super) fn unused_recipes(rules: &Rules, play: PlayStyle) -> impl Iterator<Item = Warning> {
    let shapes = rules.recipes.iter().enumerate().filter_map(move |(index, recipe)| {
        let hides = |earlier: &Recipe| {
            earlier.shape == recipe.shape && (earlier.axis.is_none() || earlier.axis == recipe.axis)
        };
        let why = match recipe.shape {
            _ if !play.matches_lines => "only match-3 has shapes, and this game goes by `sizes`",
            Shape::Square if !rules.squares => "squares do not match unless `squares` is set",
            _ if rules.recipes[..index].iter().any(hides) => "an earlier recipe has its shape",
            _ => return None,
        };
        Some(Warning::UnusedRecipe { field: "recipes", index, why })
    });
    let sizes = rules.sizes.iter().enumerate().filter_map(move |(index, recipe)| {
        let hides = |earlier: &SizeRecipe| earlier.tiles == recipe.tiles;
        let why = match rules.sizes[..index].iter().any(hides) {
            _ if play.matches_lines => "match-3 goes by the shapes in `recipes`",
            true => "an earlier recipe has its size",
            false => return None,
        };
        Some(Warning::UnusedRecipe { field: "sizes", index, why })
    });
    shapes.chain(sizes)
}

pub(super) fn idle_fields(level: &Level) -> impl Iterator<Item = Warning> {
    let can_run_out = level.moves.is_some() && !level.goals.is_empty();
    let has_hammer = level.boosters.hammer > 0 || level.grants.hammer > 0;
    let fields = [
        (level.offers > 0 && !can_run_out, "offers", "a move limit and a goal"),
        (level.rules.waits && !has_hammer, "waits", "a hammer in `boosters` or `grants`"),
    ];
    fields
        .into_iter()
        .filter_map(|(is_idle, field, needs)| is_idle.then_some(Warning::NoEffect { field, needs }))
}
