//! The generator lays out any element from its data.

use tilefall::bot::{Bot, GenerateError, Target};
use tilefall::cascade::{Blocker, Brief, Feature, Generator, Goal, Input, Level, Puzzle};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::minds_bots::level;

fn brief() -> Brief {
    let target = Target::new(0.5).seeds(0..4).bot(Bot::Hint);
    Brief::default().width(7).height(7).colours(4).target(target)
}

fn generate<I: Input>(brief: Brief) -> Result<Level, GenerateError> {
    let mut generator = Generator::<I>::new(brief)?;
    generator.advance(u64::MAX);
    let level = generator.result().unwrap()?;
    assert_eq!(Puzzle::<I>::check(&level.clone().into()).unwrap(), [], "{level:?}");
    Ok(level)
}

fn with(blocker: Blocker) -> Level {
    generate::<TapInput>(brief().element(blocker)).unwrap()
}

/// From the elements that these fields place at `%`.
fn like(fields: &str) -> Level {
    generate::<TapInput>(brief().elements_of(&level(fields, "?%"))).unwrap()
}

fn every(name: &str) -> Goal {
    Goal::Blocker { name: name.into(), count: None }
}

#[test]
fn every_ready_made_blocker_gives_a_level_that_passes_the_check() {
    for (index, name) in Blocker::READY_MADE.iter().enumerate() {
        let brief = brief().element(Blocker::ready_made(name).unwrap());
        let made =
            [generate::<TapInput>, generate::<SwapInput>, generate::<PathInput>][index % 3](brief);
        assert!(
            made.unwrap_or_else(|error| panic!("{name}: {error}")).board.contains('$'),
            "{name}"
        );
    }
}

#[test]
fn a_chest_comes_with_keys_that_are_no_goal() {
    let level = with(Blocker::chest());
    assert!(level.goals.contains(&every("chest")) && !level.goals.contains(&every("key")));
    assert!(level.spawners[0].keep["key"] > 0 && level.board.contains('~'));
}

#[test]
fn a_lock_of_your_own_comes_with_what_opens_it() {
    let level = like(
        r#"blockers = [
            { name = "gate", symbol = "%", hit_by = [], hit_points = 2, on = [{ when = { broken = "lever" }, do = ["hit"] }] },
            { name = "lever" },
        ]"#,
    );
    assert!(level.goals.contains(&every("gate")) && level.board.matches('~').count() >= 2);
}

#[test]
fn a_bear_lies_under_jelly() {
    let game = Puzzle::<TapInput>::new(with(Blocker::bear()).into()).unwrap();
    let has = |layer, at| game.board().get(layer, at).is_some();
    let bears = Vec::from_iter(game.cells().positions().filter(|&at| has(Layer::FLOORING, at)));
    assert!(!bears.is_empty() && bears.iter().all(|&at| has(Layer::UNDER, at)));
}

#[test]
fn the_goal_follows_from_what_an_element_does() {
    assert_eq!(with(Blocker::jam()).goals[0], Goal::Fill("jam".into()));
    assert!(matches!(with(Blocker::hat()).goals[0], Goal::Blocker { count: Some(2..), .. }));
    let geode = r#"goals = [{ own = { name = "gems", count = 1 } }]
        blockers = [{ name = "geode", symbol = "%", on = [{ when = "broken", do = [{ progress = "gems" }] }] }]"#;
    let level = like(geode);
    let count = level.board.matches('$').count() as u32;
    assert_eq!(level.goals[0], Goal::Own { name: "gems".into(), count });
    let lamp = r#"blockers = [
        { name = "lamp", symbol = "%", hit_points = 0, on = [{ when = "hit", do = [{ become = "lit" }] }] },
        { name = "lit" },
    ]"#;
    assert_eq!(like(lamp).goals[0], every("lit"));
}

#[test]
fn a_boss_stands_alone_and_needs_no_goal() {
    let level = like(
        r#"blockers = [{ name = "boss", symbol = "%", size = 3, hit_points = 12, on = [{ when = "broken", do = ["win"] }] }]"#,
    );
    assert_eq!((level.board.matches('$').count(), level.goals.len()), (9, 0));
}

#[test]
fn a_tile_that_gives_moves_can_be_tuned() {
    let clock = r#"blockers = [{ like = "key", name = "clock", symbol = "%", on = [{ when = "broken", do = [{ moves = 1 }] }] }]"#;
    assert!(like(clock).moves.is_some());
}

#[test]
fn a_footprint_is_laid_where_it_fits_or_not_at_all() {
    let hook = || Blocker::new("hook").footprint("#.\n#.\n##");
    let crowded = brief().width(9).features([Feature::Holes]).element(hook());
    assert_eq!(generate::<TapInput>(crowded).unwrap().board.matches('$').count() % 4, 0);
    let giant = brief().element(Blocker::new("giant").size(8));
    assert_eq!(generate::<TapInput>(giant), Err(GenerateError::NoRoom));
    let fault = generate::<TapInput>(brief().element(hook().footprint("#x"))).unwrap_err();
    assert!(fault.to_string().contains("footprint"), "{fault}");
}
