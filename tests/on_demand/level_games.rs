use tilefall::bot::{Bot, GenerateError, Target};
use tilefall::cascade::{
    Blocker, BlockerLayer, Brief, Feature, Generator, Goal, Input, Level, Puzzle, Setup, Symmetry,
};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::tuner::{Allowance, rate};

fn brief() -> Brief {
    Brief::default().colours(4).target(Target::new(0.5).seeds(0..6).bot(Bot::Hint))
}

fn generate<I: Input>(brief: Brief) -> Result<Level, GenerateError> {
    let mut generator = Generator::<I>::new(brief)?;
    generator.advance(u64::MAX);
    generator.result().unwrap()
}

fn has(level: &Level, feature: Feature) -> bool {
    let has_blocker = |name| level.blockers.iter().any(|it| it.name == name);
    match feature {
        Feature::Holes => level.board.contains('_'),
        Feature::Portals => !level.portals.is_empty(),
        Feature::Conveyors => !level.conveyors.is_empty(),
        Feature::Items => level.board.contains('*'),
        Feature::Boxes => has_blocker("box"),
        Feature::Crates => level.board.contains('='),
        Feature::Stones => has_blocker("stone"),
        Feature::Chocolate => has_blocker("chocolate"),
        Feature::Balloons => has_blocker("balloon"),
        Feature::Countdowns => has_blocker("countdown"),
        Feature::Covers => !level.covers.is_empty(),
        Feature::Jelly => !level.jelly.is_empty(),
        Feature::Edges => !level.edges.is_empty(),
        _ => unreachable!("{feature:?} needs a test"),
    }
}

fn assert_keeps_to_briefs<I: Input>() {
    for (seed, &feature) in (0..).zip(Feature::ALL) {
        let level =
            generate::<I>(brief().width(8).height(7).features([feature]).seed(seed)).unwrap();
        let found: Vec<_> = Feature::ALL.iter().filter(|&&it| has(&level, it)).collect();
        assert_eq!(found, [&feature]);
        assert_eq!(level.board.lines().map(str::len).collect::<Vec<_>>(), [8; 7]);
        assert_eq!(Puzzle::<I>::check(&level.clone().into()), Ok(vec![]));
        assert!(level.moves.is_some() && level.stars.len() == 3 && !level.goals.is_empty());
    }
}

#[test]
fn a_swap_level_has_what_was_asked_and_no_warning() {
    assert_keeps_to_briefs::<SwapInput>();
}

#[test]
fn a_collapse_level_has_what_was_asked_and_no_warning() {
    assert_keeps_to_briefs::<TapInput>();
}

#[test]
fn a_link_level_has_what_was_asked_and_no_warning() {
    assert_keeps_to_briefs::<PathInput>();
}

#[test]
fn every_drawing_has_the_symmetry() {
    let across =
        |text: &str| text.lines().map(|row| row.chars().rev().collect()).collect::<Vec<String>>();
    let rows = |text: &str| text.lines().map(String::from).collect::<Vec<_>>();
    let upside_down = |rows: Vec<String>| rows.into_iter().rev().collect::<Vec<_>>();
    let features = [Feature::Holes, Feature::Boxes, Feature::Covers, Feature::Jelly];
    for (seed, symmetry) in
        (0..6).zip([Symmetry::Mirror, Symmetry::FourWay, Symmetry::HalfTurn].repeat(2))
    {
        let brief = brief().width(9 + seed as usize % 2).features(features).symmetry(symmetry);
        let level = generate::<TapInput>(brief.seed(seed)).unwrap();
        for text in [&level.board, &level.covers, &level.jelly] {
            assert!(symmetry == Symmetry::HalfTurn || across(text) == rows(text), "{text}");
            assert!(
                symmetry == Symmetry::Mirror || upside_down(across(text)) == rows(text),
                "{text}"
            );
        }
    }
}

#[test]
fn the_level_is_as_hard_as_was_asked_on_other_seeds() {
    for win_rate in [0.25, 0.85] {
        let target = Target::new(win_rate).seeds(0..150).bot(Bot::Hint);
        let level = generate::<TapInput>(brief().features([Feature::Jelly]).target(target.clone()))
            .unwrap();
        let limit = level.moves.unwrap();
        let found = rate::<Puzzle<TapInput>>(&level.into(), limit, &target.seeds(1_000..1_150));
        assert!((found.win_rate().unwrap() - win_rate).abs() < 0.15, "{found:?}");
    }
}

#[test]
fn the_seed_decides_the_level_and_slices_do_not() {
    let brief = brief().features([Feature::Holes, Feature::Crates]);
    let mut generator = Generator::<TapInput>::new(brief.clone()).unwrap();
    while !generator.is_finished() {
        assert_eq!(generator.result(), None);
        generator.advance(7);
    }
    let level = generate::<TapInput>(brief.clone());
    assert_eq!(generator.result(), Some(level.clone()));
    assert_ne!(generate::<TapInput>(brief.seed(1)), level);
}

#[test]
fn a_brief_that_cannot_be_met_is_refused() {
    let fault = |brief| generate::<TapInput>(brief).unwrap_err();
    assert!(fault(brief().width(usize::MAX)).to_string().contains("width"));
    assert!(fault(brief().colours(2)).to_string().contains("colours"));
    assert!(fault(brief().target(Target::new(2.0))).to_string().contains("win_rate"));
    assert_eq!(fault(brief().width(5).height(5).features(Feature::ALL)), GenerateError::NoRoom);
    assert_eq!(fault(brief().target(Target::new(0.9).max_limit(1))), GenerateError::OutOfReach);
}

#[test]
fn own_blockers_are_laid_out_and_are_goals_if_they_can_break() {
    let blockers = [
        Blocker::new("vine").symbol('~').layer(BlockerLayer::Over),
        Blocker::new("chest").symbol('$').size(2).releases(["bee"]),
        Blocker::new("statue").symbol('|').hit_points(0).falls(true),
        Blocker::new("bee").falls(true),
    ];
    let level = generate::<TapInput>(brief().blockers(blockers.clone())).unwrap();
    assert_eq!(level.blockers, blockers);
    assert!("~$|".chars().all(|symbol| level.board.contains(symbol)), "{}", level.board);
    let broken = level.goals.iter().filter_map(|goal| match goal {
        Goal::Blocker { name, count: None } => Some(name.as_str()),
        _ => None,
    });
    assert_eq!(broken.collect::<Vec<_>>(), ["vine", "chest"]);
    assert_eq!(Puzzle::<TapInput>::check(&level.into()), Ok(vec![]));
}

#[test]
fn a_level_is_tuned_with_the_mechanic() {
    let target = Target::new(0.5).seeds(0..30).bot(Bot::Hint);
    let brief = brief().features([Feature::Jelly]).target(target.clone());
    let mut generator = Generator::<TapInput, _>::with_mechanic(brief, Allowance::of(1)).unwrap();
    generator.advance(u64::MAX);
    let (level, tuning) = (generator.result().unwrap().unwrap(), generator.tuning().unwrap());
    let setup = Setup::from(level);
    let without = rate::<Puzzle<TapInput>>(&setup, tuning.limit, &target);
    let with =
        rate::<Puzzle<TapInput, _>>(&setup.mechanic(Allowance::of(1)), tuning.limit, &target);
    assert_eq!(with.win_rate(), Some(tuning.win_rate));
    assert!(without.wins() < with.wins());
}

#[test]
fn a_faulty_blocker_is_named() {
    let clash = brief().features([Feature::Stones]).blockers([Blocker::new("peak").symbol('^')]);
    let fault = generate::<TapInput>(clash).unwrap_err().to_string();
    assert!(fault.contains("peak") && fault.contains("symbol"), "{fault}");
    let crowd = brief().blockers(vec![Blocker::new("twin"); 65]);
    assert!(matches!(generate::<TapInput>(crowd), Err(GenerateError::OutOfRange(_))));
}
