//! The built-in sokoban levels.

use std::collections::HashSet;

use tilefall::sokoban::{Deadlocks, Level, Sokoban, read_levels};
use tilefall::{Game, Status};

fn levels() -> Vec<Level> {
    let levels = read_levels(include_bytes!("../examples/levels/sokoban.sok")).unwrap();
    levels.into_iter().map(Result::unwrap).collect()
}

#[test]
fn every_level_is_won_by_its_solution_without_a_warning() {
    for level in levels() {
        let title = level.title().unwrap();
        let mut game = Sokoban::new(level.setup().clone()).unwrap();
        let deadlocks = Deadlocks::new(&game);
        for &direction in &level.solutions()[0] {
            assert_eq!(deadlocks.find(&game), None, "{title}");
            game.play(direction, &mut ()).unwrap_or_else(|error| panic!("{title}: {error}"));
        }
        assert_eq!(game.status(), Status::Won, "{title}");
    }
}

#[test]
fn there_are_twelve_levels_with_their_own_titles_and_boards() {
    let levels = levels();
    let (titles, boards): (HashSet<_>, HashSet<_>) =
        levels.iter().map(|level| (level.title().unwrap(), level.setup())).unzip();
    assert_eq!((levels.len(), titles.len(), boards.len()), (12, 12, 12));
}
