//! The checks of bubble, sokoban and SameGame levels.

use tilefall::bot::{Bot, Exact};
use tilefall::bubble::{self, Bubble};
use tilefall::game::{Budget, Recordable};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Answer, Cell, Sokoban};
use tilefall::{Game, Grid, Rng, Status};

use crate::common;

const BOARD: &str = "1 1 S 2 2 S 3 3\n 1 2 2 S 3 3 1\n";

fn bubble_setup(rules: &str) -> bubble::Setup {
    bubble::parse_levels(&format!("{BOARD}{rules}")).unwrap().remove(0).unwrap().setup().clone()
}

fn bubble_warning(rules: &str) -> bubble::Warning {
    let found = Bubble::check(&bubble_setup(rules)).unwrap();
    assert_eq!(found.len(), 1, "{rules}: {found:?}");
    found[0]
}

#[test]
fn a_bubble_level_that_cannot_be_won_says_why() {
    for (rules, why) in [
        ("goals = pop 5 8", "colour 8 never appears"),
        ("stone = S\ngoals = drop 4 S", "at most 3 ever come"),
        ("stone = S\ngoals = drop 2 S", "never drop, so it cannot get past 1"),
        ("stone = S\ngoals = top 7", "never drop, so it cannot get past 6"),
        ("bomb = B\nscript = B\ngoals = pop 2 B", "only one ever comes"),
        ("shots = 5\ngoals = pop 21", "at most 20 ever come"),
    ] {
        let warning = bubble_warning(rules);
        assert!(warning.cannot_be_won() && warning.to_string().ends_with(why), "{warning}");
    }
}

#[test]
fn a_script_or_new_rows_can_supply_a_bubble_goal() {
    for rules in [
        "script = 888\ngoals = pop 3 8",
        "stone = S\ngoals = drop 1 S, top 6",
        "stone = S\npressure = rows 4\ngoals = drop 3 S",
        "shots = 20\npressure = rows 4\ngoals = pop 36",
    ] {
        assert_eq!(Bubble::check(&bubble_setup(rules)), Ok(vec![]), "{rules}");
    }
}

#[test]
fn a_bubble_goal_that_no_trial_game_meets_is_evidence() {
    for (rules, words) in [
        ("min_group = 99\nshots = 3", "the goal \"clear\" did not advance at all"),
        ("shots = 1", "the goal \"clear\" was not reached: the best game got"),
    ] {
        let warning = bubble_warning(rules);
        assert!(warning.is_evidence() && !warning.cannot_be_won());
        assert!(warning.to_string().contains(words), "{warning}");
    }
    let pairs = |shots: u32| {
        let level =
            bubble::parse_levels(&format!("1 1 2 2 3 3 4 4\nshots = {shots}")).unwrap().remove(0);
        Bubble::check(level.unwrap().setup()).unwrap()
    };
    assert!(pairs(3)[0].is_evidence() && pairs(6).is_empty());
    let huge = bubble::Setup::random(500, 500, 4);
    assert_eq!(Bubble::check(&huge), Ok(vec![bubble::Warning::NotPlayed]));
}

#[test]
fn a_bubble_rule_that_does_nothing_is_named() {
    for rule in ["stone = X", "bomb = X", "rainbow = X", "bomb_radius = 2", "visible_rows = 2"] {
        let (text, (name, _)) = (bubble_warning(rule).to_string(), rule.split_once(' ').unwrap());
        assert!(text.starts_with(&format!("{name}: does nothing without")), "{text}");
    }
    assert_eq!(Bubble::check(&bubble_setup("stone = S\nbomb = B")), Ok(vec![]));
    let mistyped = bubble_warning("stone = Z\nbomb = B\nscript = B");
    assert!(mistyped.to_string().starts_with("stone: "), "{mistyped}");
}

#[test]
fn no_bubble_goal_that_a_bot_meets_is_called_impossible() {
    let (mut rng, mut proofs) = (Rng::new(1), 0);
    for seed in 0..300 {
        let mut pick = |options: &[&'static str]| *rng.choose(options).unwrap();
        let role = pick(&["stone = S", "stone = S", "bomb = S", "rainbow = S"]);
        let goal =
            pick(&["drop 1 S", "drop 2 S", "drop 4 S", "top 6", "top 7", "pop 9 2", "pop 19"]);
        let pressure = pick(&["none", "rows 1", "rows 3", "ceiling 2"]);
        let shots = pick(&["2", "3", "20"]);
        let rules = format!("{role}\ngoals = {goal}\npressure = {pressure}\nshots = {shots}");
        let setup = bubble_setup(&rules).seed(seed);
        if Bubble::check_rules(&setup).unwrap().iter().any(bubble::Warning::cannot_be_won) {
            let mut game = Bubble::new(setup).unwrap();
            Bot::Greedy.play_out(&mut game, &mut rng, 99);
            assert_eq!(game.status(), Status::Lost, "{rules}");
            proofs += 1;
        }
    }
    assert!(proofs >= 50, "{proofs}");
}

#[test]
fn a_sokoban_level_without_a_solution_says_why() {
    for (rows, why) in [
        ("@$.#$.", "walls part the player from 4,0"),
        (".@-$", "no pushes take the box at 3,0 to a goal"),
        ("@-----\n-$$-..\n-$$-..\n------", "the box at 1,1 is locked in"),
        ("@$-$-..", "every order of pushes ends in a deadlock"),
    ] {
        let setup = sokoban::Setup::from_cells(Grid::from_text(rows, Cell::from_symbol).unwrap());
        let found = Sokoban::check(&setup).unwrap();
        assert_eq!(found[0].to_string(), format!("the level cannot be won: {why}"));
    }
}

#[test]
fn a_small_sokoban_level_gets_a_warning_exactly_if_it_has_no_solution() {
    let (mut rng, mut solved) = (Rng::new(1), 0);
    for _ in 0..300 {
        let mut symbols = *b"@$$..##-------------";
        rng.shuffle(&mut symbols);
        let rows = Vec::from_iter(symbols.chunks(5).map(String::from_utf8_lossy)).join("\n");
        let setup = sokoban::Setup::from_cells(Grid::from_text(&rows, Cell::from_symbol).unwrap());
        let game = Sokoban::new(setup.clone()).unwrap();
        let mut plain = Exact::breadth_first(&game, |game| game.cells().clone());
        plain.advance(u64::MAX);
        let is_solved = plain.answer() == Answer::Solved;
        assert_eq!(Sokoban::check(&setup).unwrap().is_empty(), is_solved, "{rows}");
        solved += u32::from(is_solved);
    }
    assert!(solved >= 5, "{solved}");
}

#[test]
fn a_samegame_board_that_cannot_be_cleared_says_why() {
    let check = |rows: &str| SameGame::check(&samegame::Setup::from_cells(rows.parse().unwrap()));
    for (rows, why) in [
        ("01\n10", "it has no group to tap"),
        ("011\n002", "colour 2 has only one tile"),
        ("00101", "every order of taps leaves some tiles"),
    ] {
        let text = check(rows).unwrap()[0].to_string();
        assert_eq!(text, format!("the board cannot be cleared: {why}"));
    }
    for seed in 0..30 {
        assert_eq!(SameGame::check(&samegame::Setup::soluble(5, 4, 3).seed(seed)), Ok(vec![]));
    }
}

#[test]
fn no_built_in_bubble_or_sokoban_level_gets_a_warning() {
    for level in bubble::read_levels(include_bytes!("../../examples/levels/bubble.txt")).unwrap() {
        let level = level.unwrap();
        assert_eq!(Bubble::check(level.setup()), Ok(vec![]), "{:?}", level.title());
    }
    let levels = sokoban::read_levels(include_bytes!("../../examples/levels/sokoban.sok"));
    for level in levels.unwrap() {
        assert_eq!(Sokoban::check(level.unwrap().setup()), Ok(vec![]));
    }
}

#[test]
#[ignore = "needs Frozen Bubble's level file in TILEFALL_DATA"]
fn no_level_of_frozen_bubble_gets_a_warning() {
    let levels = bubble::read_levels(&common::data("bubble/frozen-bubble-levels.txt")).unwrap();
    let warned = (1..).zip(levels).filter_map(|(number, level)| {
        let setup = level.unwrap().setup().clone().rules(bubble::Rules::frozen_bubble());
        Some((number, *Bubble::check(&setup).unwrap().first()?))
    });
    assert_eq!(Vec::from_iter(warned), []);
}

#[test]
#[ignore = "needs the public levels in TILEFALL_DATA"]
fn no_public_sokoban_level_with_a_solution_gets_a_warning() {
    let rows = common::table("sokoban/solutions.tsv");
    for file in rows.chunk_by(|a, b| a[0] == b[0]) {
        let levels = sokoban::read_levels(&common::data(&format!("sokoban/{}", file[0][0])));
        let levels = levels.unwrap();
        for row in file {
            let level = levels[row[1].parse::<usize>().unwrap() - 1].as_ref().unwrap();
            assert_eq!(Sokoban::check(level.setup()), Ok(vec![]), "{:?}", &row[..2]);
        }
    }
    assert!(rows.len() > 100);
}

#[test]
fn a_bubble_check_pays_for_its_trial_games_and_says_if_it_cannot() {
    let setup = bubble_setup("");
    let (mut start, mut ample) = (Budget::new(u64::MAX), Budget::new(u64::MAX));
    Bubble::start_within(setup.clone(), &mut start).unwrap();
    assert_eq!(Bubble::check_within(&setup, &mut ample).ok(), Bubble::check(&setup).ok());
    assert!(ample.spent() > start.spent());
    let short = Bubble::check_within(&setup, &mut Budget::new(start.spent()));
    assert_eq!(short.unwrap(), [bubble::Warning::NotPlayed]);
}
