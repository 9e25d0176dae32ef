//! Warnings of what can never take effect.

use tilefall::cascade::{
    Blocker, Goal, Input, Level, Placement, Portal, Puzzle, Recipe, Rules, Shape, SizeRecipe,
    Spawner,
};
use tilefall::collapse::TapInput;
use tilefall::match3::SwapInput;

use crate::drawn::at;

fn warnings<I: Input>(level: Level) -> Vec<String> {
    Puzzle::<I>::check(&level.into()).unwrap().iter().map(ToString::to_string).collect()
}

fn plain() -> Level {
    Level::random(5, 5, 4).moves(9)
}

#[test]
fn a_spawner_that_tiles_from_above_always_forestall_is_named() {
    let spawners = || [Spawner::default(), Spawner::default().at([at("2,2")]).weight("bomb", 1)];
    let warned = |level: Level| warnings::<SwapInput>(level.spawners(spawners()));
    assert_eq!(warned(plain()), ["the spawner at 2,2 can never give a tile"]);
    assert_eq!(warned(plain().portals([Portal::new(at("0,4"), at("2,0"))])).len(), 1);
    assert!(warned(Level::new("?????\n??=??\n?????\n?????").moves(9)).is_empty());
    assert!(warned(crate::edges::walled(plain(), "2,1-2,2")).is_empty());
    let top = Spawner::default().at(Vec::from_iter((0..5).map(|x| (x, 0).into())));
    let crowded_out = plain().spawners([top, Spawner::default()]);
    assert_eq!(warnings::<SwapInput>(crowded_out), ["spawner 2 can never give a tile"]);
}

#[test]
fn a_recipe_that_can_never_apply_is_named() {
    let square = || Rules::default().recipes([Recipe::new(Shape::Square, "homing")]);
    let unused = "recipes: recipe 1 can never apply: squares do not match unless `squares` is set";
    assert_eq!(warnings::<SwapInput>(plain().rules(square())), [unused]);
    assert!(warnings::<SwapInput>(plain().rules(square().squares(true))).is_empty());
    assert!(
        warnings::<TapInput>(plain().rules(square().squares(true)))[0].ends_with("goes by `sizes`")
    );
    let twice = Rules::default().recipes([Recipe::nothing(Shape::L), Recipe::new(Shape::L, "row")]);
    assert!(warnings::<SwapInput>(plain().rules(twice))[0].starts_with("recipes: recipe 2"));
    let sizes = || Rules::default().sizes([SizeRecipe::new(4, "row"), SizeRecipe::nothing(4)]);
    assert_eq!(warnings::<TapInput>(plain().rules(sizes())).len(), 1);
    assert_eq!(warnings::<SwapInput>(plain().rules(sizes())).len(), 2);
}

#[test]
fn a_level_that_cannot_end_is_named() {
    let endless = || plain().moves(None);
    assert_eq!(
        warnings::<SwapInput>(endless()),
        ["the level cannot end: it has no move limit and no goal"]
    );
    assert!(warnings::<SwapInput>(endless().goals([Goal::Score(99)])).is_empty());
    assert!(warnings::<SwapInput>(endless().refill(false)).is_empty());
}

#[test]
fn a_goal_for_more_than_there_can_be_is_named() {
    let level = |count| {
        let goal = Goal::Blocker { name: "balloon".into(), count: Some(count) };
        plain().blockers([Blocker::balloon().at([at("0,0")])]).goals([goal])
    };
    assert!(warnings::<TapInput>(level(1)).is_empty());
    assert_eq!(
        warnings::<TapInput>(level(2)),
        ["the goal \"break 2 of balloon\" can never be met"]
    );
    assert!(
        warnings::<TapInput>(level(2).spawners([Spawner::default().keep("balloon", 1)])).is_empty()
    );
    let homing = plain().goals([Goal::Special { name: "homing".into(), count: 1 }]);
    assert_eq!(warnings::<SwapInput>(homing), ["the goal \"fire 1 of homing\" can never be met"]);
}

#[test]
fn a_field_that_needs_another_is_named() {
    assert_eq!(
        warnings::<TapInput>(plain().offers(1)),
        ["offers: does nothing without a move limit and a goal"]
    );
    assert!(
        warnings::<TapInput>(plain().rules(Rules::default().waits(true)))[0].starts_with("waits:")
    );
}

#[test]
fn what_spreads_or_is_placed_can_meet_a_goal_only_if_the_board_has_some() {
    let goal = Goal::Blocker { name: "chocolate".into(), count: Some(9) };
    let chocolate =
        |cells: &[_]| plain().blockers([Blocker::chocolate().at(cells)]).goals([goal.clone()]);
    assert!(warnings::<TapInput>(chocolate(&[at("0,4")])).is_empty());
    assert_eq!(warnings::<TapInput>(chocolate(&[])).len(), 1);
    let homing = plain().goals([Goal::Special { name: "homing".into(), count: 1 }]);
    assert!(warnings::<SwapInput>(homing.placed([Placement::new(at("0,0"), "homing")])).is_empty());
}

#[test]
fn without_specials_a_crate_needs_a_match_beside_it() {
    let rules = Rules::default().built_in_recipes(false);
    let level = |board| Level::new(board).rules(rules.clone()).goals([Goal::Crates]).moves(9);
    assert!(warnings::<SwapInput>(level("????\n????\n????\n=???")).is_empty());
    let walled_in = warnings::<SwapInput>(level("????\n????\n#???\n=#??"));
    assert_eq!(walled_in, ["the goal \"break the crates\" can never be met: nothing can hit 0,3"]);
}
