//! Levels as a designer might write them, each with one slip, and what the check says first.

use tilefall::cascade::{Level, Puzzle, Warning};
use tilefall::match3::SwapInput;

use crate::warnings::in_each_game;

/// Six by six random tiles but for `cell` at 3,2, with ten moves unless `fields` says otherwise.
fn level(cell: char, fields: &str) -> Level {
    let [above, below] = [2, 3].map(|rows| "??????\n".repeat(rows));
    let text = format!("board = \"\"\"\n{above}???{cell}??\n{below}\"\"\"\n{fields}");
    let level: Level = toml::from_str(&text).unwrap();
    let moves = level.moves.unwrap_or(10);
    level.moves(moves)
}

#[track_caller]
fn assert_says(cell: char, fields: &str, words: &str) -> [Warning; 3] {
    in_each_game(level(cell, fields)).map(|found| {
        assert!(found.first().is_some_and(|it| it.to_string().contains(words)), "{found:?}");
        found[0].clone()
    })
}

#[test]
fn a_level_that_cannot_be_won_gets_a_proof_with_the_cause() {
    for (blocker, fields, cause) in [
        (
            "name = 'rock'",
            "goals = [{ collect = { colour = '8', count = 5 } }]",
            "colour 8 never appears",
        ),
        ("name = 'rock'", "refill = false\ngoals = [{ score = 90000000 }]", "out of reach"),
        (
            "name = 'statue', hit_points = 0",
            "goals = ['jelly']\njelly = \"......\\n......\\n...1..\\n......\\n......\\n......\"",
            "nothing can hit 3,2",
        ),
        (
            "like = 'stone'",
            "goals = [{ blocker = { name = 'stone' } }]\nrules = { built_in_recipes = false }",
            "nothing makes a blast",
        ),
        (
            "name = 'lock', hit_by = [{ colour = '8' }]",
            "goals = [{ blocker = { name = 'lock' } }]",
            "colour 8 never appears",
        ),
        (
            "name = 'rock'",
            "spawners = [{ script = '*' }]\ngoals = [{ items = 3 }]",
            "only one ever comes",
        ),
    ] {
        let fields = format!("blockers = [{{ {blocker}, symbol = '%' }}]\n{fields}");
        assert!(assert_says('%', &fields, cause).iter().all(Warning::cannot_be_won), "{fields}");
    }
}

#[test]
fn balloons_keep_coming_whether_or_not_the_board_starts_with_one() {
    let fields = "blockers = [{ like = 'balloon', symbol = '%' }]
        spawners = [{ keep = { balloon = 3 } }]
        goals = [{ blocker = { name = 'balloon' } }]";
    for cell in ['?', '%'] {
        assert_says(cell, fields, "they keep coming");
    }
}

#[test]
fn an_exit_above_the_item_is_named() {
    assert_says('*', "exits = ['0,0']\ngoals = [{ items = 1 }]", "cannot get to an exit");
}

#[test]
fn a_star_with_too_many_zeros_is_named() {
    for warning in assert_says('?', "moves = 3\nstars = [100, 200, 90000000]", "star 3") {
        assert!(warning.to_string().contains("out of reach"), "{warning}");
    }
}

#[test]
fn weights_that_do_not_fit_the_colours_are_named() {
    for (weights, words) in [
        ("0 = 2", "the colours 1 2 3 4 never come in"),
        ("item = 1", "the colours 0 1 2 3 4 never come in"),
        ("r = 1, g = 1, b = 1", "B G R are not the level's colours"),
    ] {
        assert_says('?', &format!("spawners = [{{ weights = {{ {weights} }} }}]"), words);
    }
}

#[test]
fn match_3_ignores_the_length_of_a_path() {
    let found = Puzzle::<SwapInput>::check(&level('?', "rules = { min_path = 5 }").into());
    assert_eq!(found.unwrap()[0].to_string(), "min_path: this game ignores it");
}
