use std::collections::HashSet;

use tilefall::sokoban::{Aim, Answer, Brief, Generator, Level, Sokoban, Solver, parse_levels};

use crate::sokoban_solutions::replay;

fn generate(brief: Brief) -> Level {
    let mut generator = Generator::new(brief).unwrap();
    generator.advance(u64::MAX);
    generator.result().unwrap().unwrap()
}

fn fewest_pushes(level: &Level) -> u64 {
    let game = Sokoban::new(level.setup().clone()).unwrap();
    let mut solver = Solver::new(&game, Aim::FewestPushes);
    solver.advance(u64::MAX);
    assert_eq!(solver.answer(), Answer::Solved);
    replay(&game, &solver.best()).pushes()
}

#[test]
fn a_level_keeps_to_its_brief_and_its_solution_solves_it() {
    for (seed, (width, height, boxes)) in
        (0..).zip([(6, 6, 1), (6, 7, 2), (12, 6, 3), (9, 9, 4), (16, 14, 8)])
    {
        let brief = Brief::default().width(width).height(height).boxes(boxes).difficulty(1);
        let level = generate(brief.seed(seed));
        let game = Sokoban::new(level.setup().clone()).unwrap();
        assert!(game.cells().width() <= width && game.cells().height() <= height, "{game}");
        assert_eq!(game.boxes_off_goal(), boxes, "{game}");
        replay(&game, &level.solutions()[0]);
        assert_eq!(parse_levels(&level.to_xsb()).unwrap(), [Ok(level)]);
    }
}

#[test]
fn default_levels_differ_and_are_not_trivial() {
    let levels: Vec<_> = (0..9).map(|seed| generate(Brief::default().seed(seed))).collect();
    assert_eq!(levels.iter().map(Level::setup).collect::<HashSet<_>>().len(), levels.len());
    let mut pushes: Vec<_> = levels.iter().map(fewest_pushes).collect();
    pushes.sort_unstable();
    assert!(pushes[0] >= 11 && pushes[4] >= 15, "{pushes:?}");
}

#[test]
fn a_higher_difficulty_needs_more_pushes() {
    let pushes = |difficulty| -> u64 {
        let brief = Brief::default().boxes(2).difficulty(difficulty);
        (0..6).map(|seed| fewest_pushes(&generate(brief.clone().seed(seed)))).sum()
    };
    let [easy, middling, hard] = [1, 5, 10].map(pushes);
    assert!(easy < middling && middling < hard, "{easy} {middling} {hard}");
}

#[test]
fn slices_make_no_difference() {
    let brief = Brief::default().boxes(2).seed(3);
    let mut generator = Generator::new(brief.clone()).unwrap();
    assert_eq!(generator.best(), None);
    while !generator.is_finished() {
        assert_eq!(generator.result(), None);
        generator.advance(3);
    }
    assert_eq!(generator.best(), Some(generate(brief)));
}

#[test]
fn a_brief_out_of_range_is_refused() {
    for (brief, field) in [
        (Brief::default().width(0), "width"),
        (Brief::default().height(usize::MAX), "height"),
        (Brief::default().boxes(0), "boxes"),
        (Brief::default().boxes(8), "boxes"),
        (Brief::default().difficulty(11), "difficulty"),
    ] {
        assert!(Generator::new(brief).unwrap_err().to_string().contains(field));
    }
}
