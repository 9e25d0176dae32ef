//! What the check learns from its trial games.

use tilefall::Colour;
use tilefall::cascade::{
    Blocker, Boosters, Edit, Goal, Level, Mechanic, Placement, Puzzle, Rules, Setup, Spawner,
    Warning,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::game::Budget;
use tilefall::match3::SwapInput;

use crate::drawn::{at, lines};
use crate::warnings::{in_each_game, warnings};

fn plain() -> Level {
    Level::random(6, 6, 5).moves(10)
}

fn collect(count: u32) -> Goal {
    Goal::Collect { colour: Colour::new(0).unwrap(), count }
}

/// The one warning of each game, which is evidence and no proof.
fn evidence(level: Level) -> [String; 3] {
    in_each_game(level).map(|found| match &found[..] {
        [only] if only.is_evidence() && !only.cannot_be_won() => only.to_string(),
        _ => panic!("{found:?}"),
    })
}

#[test]
fn a_goal_that_no_game_comes_near_is_reported_as_evidence() {
    for text in evidence(plain().goals([collect(300)])) {
        assert!(
            text.contains(
                "trial games with 20 moves, the goal \"collect 300 of colour 0\" was not"
            )
        );
        assert!(text.ends_with(" of 300") && !text.contains("never"), "{text}");
    }
}

#[test]
fn a_limit_that_is_only_a_little_too_low_is_reported() {
    let pairs = ["r", "g", "b"].map(|it| Goal::Collect { colour: it.parse().unwrap(), count: 2 });
    let level = Level::new("rrggbb").colours(3).refill(false).goals(pairs);
    let [found] = &warnings::<TapInput>(level.clone().moves(2))[..] else { panic!() };
    assert!(found.contains("trial games with 2 moves"), "{found}");
    assert_eq!(warnings::<TapInput>(level.moves(3)), [""; 0]);
}

#[test]
fn a_goal_that_never_advances_is_reported_with_its_cell() {
    // The only bomb is inside the stone.
    let stone = Blocker::stone().at([at("2,3")]).releases(["bomb"]);
    let level = plain().blockers([stone]).rules(Rules::default().built_in_recipes(false));
    for text in evidence(level.goals([Goal::Blocker { name: "stone".into(), count: None }])) {
        assert!(text.ends_with("\"break every stone\" did not advance at all (see 2,3)"), "{text}");
    }
}

#[test]
fn a_star_that_is_never_near_is_reported() {
    // The game ends as soon as the goal is met.
    let level = plain().goals([Goal::Score(200)]);
    let with_star = |score| level.clone().stars([200, 300, score]);
    let [swapped, tapped] =
        [warnings::<SwapInput>(with_star(20_000)), warnings::<TapInput>(with_star(3_900))];
    assert!(swapped[0].contains("star 3 looked out of reach: it takes 20000 points"));
    assert!(tapped[0].contains("star 3 looked out of reach: it takes 3900 points"));
    assert_eq!(in_each_game(level.stars([200, 300, 400])), [[], [], []]);
}

#[test]
fn a_level_that_is_always_lost_early_says_how() {
    let fuse = Blocker::new("fuse").at([at("0,5")]).hit_by([]).counts_down(true).count(3);
    for text in evidence(plain().blockers([fuse])) {
        assert!(text.ends_with("there was no win: mostly a countdown ran out"), "{text}");
    }
    for text in evidence(plain().refill(false).moves(40)) {
        assert!(text.ends_with("mostly the board had no move left"), "{text}");
    }
}

#[test]
fn a_hard_or_a_long_level_gets_no_warning() {
    let long = [plain().moves(None), plain().moves(5_000)].map(|it| it.goals([collect(2_000)]));
    for level in long.into_iter().chain([plain().goals([collect(20)])]) {
        assert_eq!(in_each_game(level), [[], [], []]);
    }
}

#[test]
fn the_trial_games_take_the_offers_of_more_moves() {
    let level = plain().moves(2).goals([collect(40)]);
    assert_eq!(warnings::<TapInput>(level.clone()).len(), 1);
    assert!(warnings::<TapInput>(level.offers(20)).is_empty());
}

#[test]
fn the_trial_games_do_not_lose_a_level_by_making_it_longer() {
    let fuse = Blocker::new("fuse").at([at("0,5")]).hit_by([]).counts_down(true).count(12);
    let level = plain().blockers([fuse]).boosters(Boosters::default().extra(1));
    assert_eq!(in_each_game(level), [[], [], []]);
}

#[derive(Clone, Debug, PartialEq)]
struct Counts(&'static str);

impl Mechanic for Counts {
    fn after_move(&mut self, board: &mut Edit) {
        _ = board.add_progress(self.0, 1);
    }
}

#[test]
fn a_goal_whose_name_the_mechanic_never_counts_is_reported() {
    let setup = Setup::from(plain().goals([Goal::Own { name: "laps".into(), count: 3 }]));
    let check = |name| Collapse::check(&setup.clone().mechanic(Counts(name))).unwrap();
    assert_eq!(check("laps"), []);
    assert!(matches!(check("lasp")[..], [Warning::NotReached { best: 0, .. }]));
    assert!(Collapse::check(&setup).unwrap()[0].cannot_be_won());
}

#[test]
fn the_work_is_bounded_and_a_level_that_was_not_played_says_so() {
    let check = |level: Level| {
        let mut budget = Budget::new(u64::MAX);
        let found = Puzzle::<TapInput>::check_within(&level.into(), &mut budget).unwrap();
        (found, budget.spent())
    };
    let (found, work) = check(Level::random(300, 300, 5).moves(1_000).goals([collect(5_000_000)]));
    assert!(found == [Warning::NotPlayed] && work < 6_000_000, "{found:?} {work}");
    assert_eq!(check(Level::random(300, 300, 5).moves(1_000).goals([collect(5)])).0, []);
    let (found, work) = check(plain().goals([collect(10)]));
    assert!(found.is_empty() && work < 20_000, "{work}");
}

#[test]
fn the_same_setup_gets_the_same_warnings() {
    let level = Level::new(lines("???? ???? ???? ????")).moves(3).goals([collect(60)]);
    let level = level.placed([Placement::new(at("0,0"), "row")]).spawners([Spawner::default()]);
    let found = warnings::<SwapInput>(level.clone());
    assert!(found.len() == 1 && found == warnings::<SwapInput>(level), "{found:?}");
}
