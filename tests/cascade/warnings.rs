//! Warnings of what can never take effect.

use tilefall::Colour;
use tilefall::cascade::{
    Blast, Blocker, Boosters, Combo, Goal, GroupRules, HitBy, Input, Level, PathRules, Placement,
    Portal, Puzzle, Recipe, Rules, Shape, SizeRecipe, Spawner, Special, Warning,
};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::drawn::at;

pub fn warnings<I: Input>(level: Level) -> Vec<String> {
    Puzzle::<I>::check(&level.into()).unwrap().iter().map(ToString::to_string).collect()
}

/// The warnings of match-3, collapse and link.
pub fn in_each_game(level: Level) -> [Vec<Warning>; 3] {
    let checks =
        [Puzzle::<SwapInput>::check, Puzzle::<TapInput>::check, Puzzle::<PathInput>::check];
    checks.map(|check| check(&level.clone().into()).unwrap())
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
    assert!(warnings::<TapInput>(plain().rules(square()))[0].ends_with("goes by `sizes`"));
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
    assert_eq!(
        warnings::<SwapInput>(endless().refill(false)),
        ["the level cannot be won: it has no move limit and no goal"]
    );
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
        ["the goal \"break 2 of balloon\" can never be met: only one ever comes"]
    );
    assert!(
        warnings::<TapInput>(level(2).spawners([Spawner::default().keep("balloon", 1)])).is_empty()
    );
    let homing = plain().goals([Goal::Special { name: "homing".into(), count: 1 }]);
    assert_eq!(
        warnings::<SwapInput>(homing),
        [
            "the goal \"fire 1 of homing\" can never be met: none is on the board, and none ever comes"
        ]
    );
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
    let goal = Goal::Blocker { name: "chocolate".into(), count: Some(3) };
    let chocolate =
        |cells: &[_]| plain().blockers([Blocker::chocolate().at(cells)]).goals([goal.clone()]);
    assert!(warnings::<TapInput>(chocolate(&[at("0,4")])).is_empty());
    assert_eq!(warnings::<TapInput>(chocolate(&[])).len(), 2);
    let homing = plain().goals([Goal::Special { name: "homing".into(), count: 1 }]);
    assert!(warnings::<SwapInput>(homing.placed([Placement::new(at("0,0"), "homing")])).is_empty());
}

#[test]
fn without_specials_a_crate_needs_a_match_beside_it() {
    let rules = Rules::default().built_in_recipes(false);
    let level = |board| Level::new(board).rules(rules.clone()).goals([Goal::Crates]).moves(9);
    assert!(warnings::<SwapInput>(level("????\n????\n????\n=???")).is_empty());
    let walled_in = warnings::<SwapInput>(level("????\n????\n#???\n=#??"));
    assert!(
        walled_in[0]
            .ends_with("nothing can hit 0,3, since no clear has room there, and no blast hits it")
    );
}

#[test]
fn a_rule_of_another_game_is_named() {
    let plain = || Level::random(6, 6, 3).moves(9);
    let combos = [Combo::new(["row", "bomb"], [Blast::Board])];
    for (field, level, is_ignored) in [
        ("squares", plain().rules(Rules::default().squares(true)), [false, true, true]),
        ("min_group", plain().collapse(GroupRules::default().min_group(3)), [true, false, true]),
        ("min_path", plain().link(PathRules::default().min_path(5)), [true, true, false]),
        ("diagonals", plain().link(PathRules::default().diagonals(true)), [true, true, false]),
        ("loops", plain().link(PathRules::default().loops(false)), [true, true, false]),
        ("combos", plain().rules(Rules::default().combos(combos)), [false, false, true]),
    ] {
        let found = in_each_game(level);
        let texts = found.map(|found| String::from_iter(found.iter().map(ToString::to_string)));
        let says = |is_ignored| {
            if is_ignored { format!("{field}: this game ignores it") } else { String::new() }
        };
        assert_eq!(texts, is_ignored.map(says));
    }
}

#[test]
fn a_blocker_that_swaps_is_named_in_games_without_swaps() {
    let level = plain().blockers([Blocker::new("puck").swaps(true).at([at("0,4")])]);
    assert!(warnings::<SwapInput>(level.clone()).is_empty());
    assert_eq!(warnings::<TapInput>(level), ["swaps: this game ignores it"]);
}

fn weighted(weights: &[(&str, u16)]) -> Spawner {
    weights.iter().fold(Spawner::default(), |spawner, &(name, weight)| spawner.weight(name, weight))
}

#[test]
fn weights_that_leave_colours_out_are_named() {
    let warned = |weights| warnings::<TapInput>(plain().spawners([weighted(weights)]));
    assert_eq!(warned(&[("0", 2)]), ["weights: the colours 1 2 3 never come in"]);
    assert_eq!(warned(&[("item", 1)])[0], "weights: the colours 0 1 2 3 never come in");
    assert_eq!(warned(&[("0", 1), ("1", 1), ("2", 1)]), ["weights: the colour 3 never comes in"]);
    assert!(warned(&[("0", 1), ("1", 1), ("2", 1), ("3", 0)]).is_empty());
    let chute = [weighted(&[("0", 1)]).at([at("0,0")]), Spawner::default()];
    assert!(warnings::<TapInput>(plain().spawners(chute)).is_empty());
}

#[test]
fn colours_that_are_not_the_levels_are_named_unless_a_goal_wants_them() {
    let letters = plain().spawners([weighted(&[("r", 1), ("g", 1), ("b", 1)])]);
    let foreign = "weights: B G R are not the level's colours, which are 0 1 2 3";
    assert_eq!(warnings::<TapInput>(letters)[0], foreign);
    let scripted = plain().spawners([Spawner::default().script("07")]);
    let foreign = "script: 7 is not one of the level's colours, which are 0 1 2 3";
    assert_eq!(warnings::<TapInput>(scripted.clone()), [foreign]);
    let wanted = Goal::Collect { colour: Colour::new(7).unwrap(), count: 1 };
    assert!(!warnings::<TapInput>(scripted.goals([wanted])).contains(&foreign.into()));

    let named =
        |board| Level::new(board).moves(9).palette("rgby".chars().flat_map(Colour::from_symbol));
    assert!(warnings::<TapInput>(named("????\n????\nrgbr")).is_empty());
    assert!(warnings::<TapInput>(named("????\n????\nrgbt"))[0].starts_with("board: T is not"));
}

#[test]
fn what_is_defined_but_never_used_is_named() {
    let rock = || Blocker::new("rock").at([at("0,4")]);
    let unmade = Rules::default().specials([Special::new("comet", [Blast::Row])]);
    for (level, text) in [
        (plain().blockers([rock().at([])]), "blockers: rock is never on the board"),
        (plain().rules(unmade), "specials: comet is never on the board"),
        (
            plain().blockers([rock().coloured(true).hit_points(0)]),
            "hit_by: does nothing without `hit_points`: a coloured blocker that never breaks does not clear",
        ),
        (plain().blockers([rock().count(3)]), "count: does nothing without `counts_down`"),
        (
            plain().blockers([rock().hit_by([HitBy::Colour(Colour::new(8).unwrap())])]),
            "hit_by: colour 8 never appears",
        ),
        (plain().exits([at("0,4")]), "exits: does nothing without an item"),
        (plain().max_items(5), "max_items: does nothing without `item` in a spawner's `weights`"),
        (
            plain().moves(None).goals([Goal::Score(9)]).boosters(Boosters::default().extra(1)),
            "extra: does nothing without a move limit",
        ),
    ] {
        assert_eq!(warnings::<TapInput>(level), [text]);
    }
}

#[test]
fn a_cell_behind_a_blocker_that_never_breaks_is_named() {
    let statue = Blocker::new("statue").hit_points(0).at([at("0,3")]);
    let level = plain().blockers([statue]).slides(false);
    assert_eq!(warnings::<TapInput>(level), ["no new tile can reach 0,4"]);
}
