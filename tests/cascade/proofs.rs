//! Levels that cannot be won, and the reasons that the check gives.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use tilefall::bot::Bot;
use tilefall::cascade::{
    Blocker, BlockerLayer, Booster, Boosters, Conveyor, Goal, HitBy, Input, Level, Move, Placement,
    Portal, Puzzle, Rules, Setup, Spawner, Warning,
};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Colour, Game, Rng, Status, testing};

use crate::common::{near, seeded};
use crate::drawn::{at, lines};
use crate::warnings::{in_each_game, warnings};

fn plain() -> Level {
    Level::random(6, 6, 5).moves(10)
}

fn with_item() -> Level {
    Level::new(lines("?????? ?????? ???*?? ?????? ?????? ??????")).moves(10).goals([Goal::Items(1)])
}

fn colour(symbol: char) -> Colour {
    Colour::from_symbol(symbol).unwrap()
}

fn every(name: &str) -> Goal {
    Goal::Blocker { name: name.into(), count: None }
}

/// The level alone, and with each of some things that change nothing about its goal.
fn whatever_else(level: Level) -> impl Iterator<Item = Level> {
    let others = [
        Blocker::new("rock"),
        Blocker::new("statue").hit_points(0),
        Blocker::new("moss").layer(BlockerLayer::Under),
        Blocker::new("pod").releases(["0"]),
        Blocker::chocolate(),
        Blocker::countdown(),
    ];
    let mut levels = vec![level.clone(); others.len()];
    levels.iter_mut().zip(others).for_each(|(it, other)| it.blockers.push(other.at([at("5,4")])));
    let belt = level.clone().conveyors([Conveyor::new([at("0,5"), at("5,5")])]);
    levels.into_iter().chain([belt, level.clone().offers(2), level])
}

#[track_caller]
fn assert_never_met(level: Level, reason: &str) {
    for found in whatever_else(level).flat_map(in_each_game) {
        let says = |it: &Warning| it.cannot_be_won() && it.to_string().contains(reason);
        assert!(found.first().is_some_and(says), "{found:?}");
    }
}

#[track_caller]
fn assert_no_proof(level: Level) {
    for found in in_each_game(level) {
        assert!(!found.iter().any(Warning::cannot_be_won), "{found:?}");
    }
}

#[test]
fn a_colour_that_never_appears_cannot_be_collected() {
    let level = plain().goals([Goal::Collect { colour: colour('8'), count: 5 }]);
    assert_never_met(level.clone(), "colour 8 never appears");
    assert_no_proof(level.clone().blockers([Blocker::new("egg").at([at("0,5")]).releases(["8"])]));
    assert_never_met(
        level.blockers([Blocker::new("egg").releases(["8"])]),
        "colour 8 never appears",
    );
}

#[test]
fn a_colour_that_a_starter_replaces_with_one_seed_is_there_with_another() {
    let level = Level::new(lines("800 112")).palette(['0', '1', '2'].map(colour)).moves(9);
    let level = level.starters(["bomb"]).goals([Goal::Collect { colour: colour('8'), count: 1 }]);
    for seed in 0..30 {
        let found = Puzzle::<TapInput>::check_rules(&Setup::from(level.clone()).seed(seed));
        assert!(!found.unwrap().iter().any(Warning::cannot_be_won), "{seed}");
    }
}

#[test]
fn without_refill_the_tiles_bound_the_score() {
    assert_never_met(plain().refill(false).goals([Goal::Score(90_000_000)]), "out of reach");
}

#[test]
fn jelly_under_what_never_breaks_cannot_be_hit() {
    let jelly = "......\n".repeat(3) + "..1...\n" + &"......\n".repeat(2);
    let under =
        |top: Blocker| plain().jelly(&jelly).goals([Goal::Jelly]).blockers([top.at([at("2,3")])]);
    let lid = || Blocker::new("lid");
    for top in [
        lid().hit_points(0),
        lid().hit_points(0).layer(BlockerLayer::Over),
        lid().hit_points(0).size(2),
        lid().hit_by([]),
        lid().hit_by([HitBy::Colour(colour('8'))]),
    ] {
        assert_never_met(under(top), "nothing can hit 2,3, since it lies under something");
    }
    assert_no_proof(under(lid().hit_points(0).falls(true)));
    assert_no_proof(under(lid().hit_points(0)).conveyors([Conveyor::new([at("0,3"), at("5,3")])]));
}

#[test]
fn a_stone_needs_something_that_makes_a_blast() {
    let level = plain().blockers([Blocker::stone().at([at("2,3")])]).goals([every("stone")]);
    let level = level.rules(Rules::default().built_in_recipes(false));
    assert_never_met(level.clone(), "nothing makes a blast");
    let one = Goal::Blocker { name: "stone".into(), count: Some(1) };
    assert_never_met(level.clone().goals([one]), "nothing makes a blast");
    assert_no_proof(level.clone().placed([Placement::new(at("0,3"), "row")]));
    for found in in_each_game(level.grants(Boosters::default().hammer(1))) {
        assert_eq!(found, []);
    }
}

#[test]
fn a_blocker_that_only_an_absent_colour_hits_never_breaks() {
    let lock = Blocker::new("lock").at([at("2,3")]).hit_by([HitBy::Colour(colour('8'))]);
    assert_never_met(plain().blockers([lock]).goals([every("lock")]), "colour 8 never appears");
}

#[test]
fn a_goal_needs_as_many_items_as_come() {
    let scripted = |script| plain().spawners([Spawner::default().script(script)]);
    assert_never_met(scripted("*").goals([Goal::Items(3)]), "only one ever comes");
    assert_no_proof(scripted("* ? * *").goals([Goal::Items(3)]));
    let crate_of = |item| Blocker::new("crate").at([at("2,3")]).hit_points(2).releases([item]);
    assert_never_met(plain().blockers([crate_of("item")]).goals([Goal::Items(3)]), "only 2 ever");
    let nested = [crate_of("egg"), Blocker::new("egg").releases(["item", "egg"])];
    assert_no_proof(plain().blockers(nested).goals([Goal::Items(30)]));
}

#[test]
fn an_item_needs_a_way_to_an_exit() {
    let above = with_item().exits([at("0,0")]);
    let stranded = "can never be met: an item at 3,2 cannot get to an exit";
    for level in whatever_else(above.clone()) {
        assert!(warnings::<TapInput>(level.clone())[0].ends_with(stranded));
        assert!(warnings::<PathInput>(level.clone())[0].ends_with(stranded));
        // A swap can lift it onto a new special, so here that is no proof.
        assert!(warnings::<SwapInput>(level)[0].contains("3,2, which cannot get to an exit"));
    }
    assert_no_proof(above.portals([Portal::new(at("3,5"), at("0,0"))]));
    let aside = with_item().exits([at("2,5")]);
    assert!(warnings::<TapInput>(aside.clone())[0].ends_with(stranded));
    assert!(warnings::<SwapInput>(aside.clone()).is_empty());
    assert_no_proof(aside.conveyors([Conveyor::new([at("5,4"), at("0,4")])]));
}

#[test]
fn an_obstacle_cannot_take_more_hits_than_there_are_moves() {
    let safe = Blocker::new("safe").at([at("2,3")]).hit_points(11);
    assert_eq!(
        warnings::<TapInput>(plain().blockers([safe]).goals([every("safe")])),
        [
            "the goal \"break every safe\" can never be met: at 2,3, it takes 11 hits, and the moves allow only 10"
        ]
    );
}

#[test]
fn a_star_beyond_any_score_is_named_but_leaves_the_level_winnable() {
    let level = plain().moves(3).stars([100, 200, 90_000_000]);
    for found in whatever_else(level).flat_map(in_each_game) {
        let says = |it: &Warning| {
            ["star 3", "out of reach"].iter().all(|word| it.to_string().contains(word))
        };
        assert!(found.iter().any(says) && !found.iter().any(Warning::cannot_be_won), "{found:?}");
    }
}

#[test]
fn blockers_that_a_spawner_keeps_on_the_board_keep_coming() {
    let level = plain().blockers([Blocker::balloon().at([at("2,3")])]).goals([every("balloon")]);
    let level = level.spawners([Spawner::default().keep("balloon", 3)]);
    for found in whatever_else(level).flat_map(in_each_game) {
        assert!(found[0].to_string().contains("they keep coming"), "{found:?}");
    }
}

/// A bot that also spends whatever boosters it has, at random.
fn play_out<I: Input>(mut game: Puzzle<I>, bot: Bot, rng: &mut Rng) -> Puzzle<I> {
    for _ in 0..60 {
        let at = near(game.cells().width(), game.cells().height(), rng);
        let [hammer, extra] = [Booster::Hammer, Booster::Extra].map(Move::Grant);
        for booster in [hammer, extra, Move::Extra, Move::Hammer(at)] {
            _ = game.play(booster, &mut ());
        }
        let Some(mv) = bot.choose(&game, rng) else { break };
        game.play(mv, &mut ()).unwrap();
    }
    game
}

fn check_proofs<I: Input>(setups: impl Strategy<Value = Setup>) {
    let (proofs, mut config) = (std::cell::Cell::new(0), seeded(400));
    config.max_local_rejects = u32::MAX;
    let test = |setup: Setup| {
        let found = Puzzle::<I>::check_rules(&setup)?;
        let is_impossible = found.iter().any(Warning::cannot_be_won);
        proofs.set(proofs.get() + u32::from(is_impossible));
        let has_claim =
            is_impossible || found.iter().any(|it| matches!(it, Warning::StarOutOfReach { .. }));
        for (seed, bot) in (0..).zip([Bot::Hint, Bot::Greedy, Bot::Random]).filter(|_| has_claim) {
            let Ok(game) = Puzzle::<I>::new(setup.clone().seed(seed)) else { continue };
            let game = play_out(game, bot, &mut Rng::new(seed));
            prop_assert!(!(is_impossible && game.status() == Status::Won), "{:?}", found);
            for warning in &found {
                let is_false = match warning {
                    Warning::NeverMet { goal, .. } => {
                        game.goals().any(|it| it.goal == *goal && it.is_met())
                    }
                    Warning::StarOutOfReach { most, .. } => game.score() as u64 > *most,
                    _ => false,
                };
                prop_assert!(!is_false, "{}", warning);
            }
        }
        Ok(())
    };
    TestRunner::new(config).run(&setups, test).unwrap();
    assert!(proofs.get() >= 50, "only {} levels had a proof", proofs.get());
}

#[test]
fn no_generated_level_that_a_bot_wins_is_called_impossible() {
    check_proofs::<SwapInput>(testing::match3_setups().prop_map(Setup::from));
    check_proofs::<TapInput>(testing::collapse_setups());
    check_proofs::<PathInput>(testing::link_setups());
}
