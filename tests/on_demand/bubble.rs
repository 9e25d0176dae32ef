use tilefall::bot::Target;
use tilefall::bubble::{Brief, Bubble, Feature, Generator, Setup};

use crate::tuner::rate;

fn brief() -> Brief {
    Brief::default().width(7).rows(5).target(Target::new(0.6).seeds(0..5))
}

fn generate(brief: Brief) -> Setup {
    let mut generator = Generator::new(brief.clone()).unwrap();
    generator.advance(u64::MAX);
    let (setup, tuning) = (generator.result().unwrap().unwrap(), generator.tuning().unwrap());
    assert_eq!(setup.rules.shots, Some(tuning.limit));
    assert_eq!(Bubble::check(&setup), Ok(vec![]));
    assert!(rate::<Bubble>(&setup, tuning.limit, &brief.target).wins() > 0);
    setup
}

#[test]
fn a_level_has_what_was_asked_and_is_symmetric() {
    for (seed, &feature) in (0..).zip(Feature::ALL) {
        let setup = generate(brief().features([feature]).seed(seed));
        let rules = &setup.rules;
        let has = [rules.stone, rules.bomb, rules.rainbow].map(|role| role.is_some());
        let has = has.into_iter().chain([rules.visible_rows.is_some(), !rules.goals.is_empty()]);
        let found: Vec<_> =
            Feature::ALL.iter().zip(has).filter(|it| it.1).map(|it| *it.0).collect();
        assert_eq!(found, [feature]);
        for row in Bubble::new(setup).unwrap().field().to_string().lines().map(str::trim) {
            assert_eq!(row, row.chars().rev().collect::<String>());
        }
    }
}

#[test]
fn a_brief_out_of_range_is_refused() {
    for (brief, field) in
        [(brief().width(0), "width"), (brief().rows(99), "rows"), (brief().colours(9), "colours")]
    {
        assert!(Generator::new(brief).unwrap_err().to_string().contains(field));
    }
}
