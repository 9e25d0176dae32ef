//! What the check proves and notices from a level's reactions.

use std::mem::discriminant;

use tilefall::cascade::{Goal, Input, Level, Puzzle, Setup, Warning};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;

use crate::minds_bots::{level, levels};

const BOARD: &str = "?????? ?????? ?!??!? ?????? ?????? ??$???";
const CHESTS: &str = r#"goals = [{ blocker = { name = "chest" } }]"#;

fn read<I: Input>(level: &Level) -> Vec<Warning> {
    Puzzle::<I>::check_rules(&Setup::from(level.clone())).unwrap()
}

/// What all three games say, with `!` before a proof.
#[track_caller]
fn said(fields: &str, board: &str) -> Vec<String> {
    let level = level(&format!("moves = 20\n{fields}"), board);
    let found = read::<SwapInput>(&level);
    for others in [read::<TapInput>(&level), read::<PathInput>(&level)] {
        // The bounds differ between the games.
        assert!(others.iter().map(discriminant).eq(found.iter().map(discriminant)), "{others:?}");
    }
    found.iter().map(|it| format!("{}{it}", if it.cannot_be_won() { "!" } else { "" })).collect()
}

#[track_caller]
fn assert_passes(fields: &str, board: &str) {
    assert_eq!(said(fields, board), [""; 0]);
}

fn chests(key: &str, hit_points: u8) -> String {
    format!(
        r#"{CHESTS}
        blockers = [{{ like = "key", symbol = "!", {key} }}, {{ like = "chest", symbol = "$", hit_points = {hit_points} }}]"#
    )
}

#[test]
fn a_chest_cannot_be_opened_without_a_key() {
    let fields = format!(
        r#"{CHESTS}
        blockers = [{{ like = "chest", symbol = "$" }}]"#
    );
    assert_eq!(
        said(&fields, &BOARD.replace('!', "?")),
        [
            "!the goal \"break every chest\" can never be met: nothing can hit 2,5, since it takes a reaction that can never be set off",
            "blockers: reaction 1 of chest can never be set off"
        ]
    );
}

#[test]
fn a_chest_needs_a_key_for_each_hit_point() {
    assert_passes(&chests("falls = true", 2), BOARD);
    assert_eq!(
        said(&chests("falls = true", 3), BOARD),
        [
            "!the goal \"break every chest\" can never be met: at 2,5, it takes 3 hits, and reactions can give it only 2"
        ]
    );
}

#[test]
fn keys_that_come_later_count() {
    let spawner = r#"spawners = [{ keep = { key = 1 } }]"#;
    assert_passes(&format!("{spawner}\n{}", chests("falls = true", 9)), BOARD);
    let split = r#"on = [{ when = "broken", do = [{ release = ["self"] }] }]"#;
    assert_passes(&chests(split, 9), BOARD);
}

#[test]
fn a_key_that_nothing_hits_opens_nothing() {
    assert!(said(&chests("hit_by = []", 2), BOARD)[0].starts_with('!'));
}

#[test]
fn an_own_goal_is_bounded_by_the_reactions_that_count_it() {
    let fields = |count| {
        format!(
            r#"goals = [{{ own = {{ name = "gems", count = {count} }} }}]
            blockers = [{{ name = "geode", symbol = "!", on = [{{ when = "broken", do = [{{ progress = "gems", times = 2 }}] }}] }}]"#
        )
    };
    let board = BOARD.replace('$', "?");
    assert_passes(&fields(4), &board);
    assert!(said(&fields(5), &board)[0].ends_with("no game can get more than 4"));
}

#[test]
fn what_a_reaction_removes_paints_or_adds_is_no_longer_impossible() {
    let statue = r#"blockers = [{ name = "statue", symbol = "$", hit_points = 0 }]"#;
    let safe = r#"blockers = [{ name = "safe", symbol = "$", hit_points = 250 }]"#;
    for (goal, blockers, action) in [
        (r#"{ blocker = { name = "statue" } }"#, statue, r#"{ remove = "board", on = "statue" }"#),
        (
            r#"{ collect = { colour = "8", count = 5 } }"#,
            statue,
            r#"{ paint = "8", at = "board", pick = 3 }"#,
        ),
        ("{ items = 1 }", statue, r#"{ put = "item", at = "board", pick = 1 }"#),
        ("{ score = 2000000000 }", statue, "{ points = 2000000000 }"),
        (r#"{ blocker = { name = "safe" } }"#, safe, "{ moves = 1 }"),
    ] {
        let fields = format!("goals = [{goal}]\nrules = {{ max_waves = 2 }}\n{blockers}");
        let board = BOARD.replace('!', "?");
        assert!(said(&fields, &board)[0].starts_with('!'), "{goal}");
        assert_passes(
            &format!(
                r#"{fields}
            on = [{{ when = "clear", do = [{action}] }}]"#
            ),
            &board,
        );
    }
}

#[test]
fn a_level_that_a_reaction_wins_is_impossible_only_if_that_never_runs() {
    let boss = |hit_points| {
        format!(
            r#"[[blockers]]
            like = "key"
            symbol = "!"
            [[blockers]]
            name = "boss"
            symbol = "$"
            hit_points = {hit_points}
            hit_by = []
            on = [{{ when = {{ broken = "key" }}, do = ["hit"] }}, {{ when = "broken", do = ["win"] }}]"#
        )
    };
    assert_passes(&boss(2), BOARD);
    assert!(said(&boss(3), BOARD)[0].starts_with("!the level cannot be won"));
    let with_goal = said(&format!("goals = [{{ items = 1 }}]\n{}", boss(2)), BOARD);
    assert!(with_goal[0].starts_with("only a reaction can win"), "{with_goal:?}");
}

#[test]
fn a_floor_that_does_not_spread_cannot_fill_the_board() {
    let fields = r#"goals = [{ fill = "grass" }]
        blockers = [{ name = "grass", symbol = "!", layer = "floor", hit_points = 0 }]"#;
    assert!(said(fields, &BOARD.replace('$', "?"))[0].ends_with("only 2 ever come"));
}

#[test]
fn a_reaction_or_a_field_that_does_nothing_is_named() {
    for (blocker, warning) in [
        (r#"like = "hat""#, "blockers: reaction 1 of hat has a `progress` that no goal counts"),
        (r#"name = "urn", on = [{ when = "hit", do = ["restart"] }]"#, "nothing has `every`"),
        (
            r#"name = "urn", hit_points = 0, on = [{ when = "broken", do = [{ points = 5 }] }]"#,
            "never be set off",
        ),
        (r#"name = "urn", on = [{ when = { clear = "8" }, do = ["hit"] }]"#, "never be set off"),
        (
            r#"name = "urn", on = [{ when = "hit", do = [{ hit = "board", on = "item" }] }]"#,
            "never on the board",
        ),
        (r#"name = "urn", each_hit = true, hit_by = []"#, "each_hit: does nothing"),
        (r#"name = "urn", colour = "1""#, "colour: does nothing"),
    ] {
        let fields =
            format!("goals = [{{ score = 900 }}]\nblockers = [{{ symbol = \"$\", {blocker} }}]");
        let found = said(&fields, &BOARD.replace('!', "?"));
        assert!(found.len() == 1 && found[0].contains(warning), "{blocker}: {found:?}");
    }
}

#[test]
fn sensible_levels_pass_with_their_trial_games() {
    for (name, level, _) in levels() {
        assert_eq!(Puzzle::<SwapInput>::check(&level.moves(30).into()).unwrap(), [], "{name}");
    }
}

const STONE: &str = r#"goals = [{ blocker = { name = "stone" } }]
    rules = { built_in_recipes = false }
    blockers = [{ like = "stone", symbol = "$" }]"#;

#[test]
fn a_booster_counts_for_what_its_data_does() {
    let board = BOARD.replace('!', "?");
    let with = |fields: &str| said(&format!("{STONE}\n{fields}"), &board);
    assert!(with("boosters = { free_swap = 1 }")[0].ends_with("nothing makes a blast"));
    assert!(with("boosters = { row = 1 }").is_empty());
    let tongs = r#"booster_kinds = [{ name = "tongs", on = "stone", do = ["remove"] }]"#;
    assert!(with(tongs)[0].starts_with('!'));
    assert!(with(&format!("{tongs}\ngrants = {{ tongs = 1 }}")).is_empty());
    let level = level(&format!("{STONE}\nmoves = 5\nboosters = {{ row = 1 }}"), &board);
    assert_eq!(Puzzle::<TapInput>::check(&level.into()).unwrap(), []);
}

#[test]
fn the_bombs_of_a_loop_are_blasts() {
    let fields =
        STONE.replace("built_in_recipes = false", "built_in_recipes = false, loop_bombs = true");
    assert_eq!(read::<PathInput>(&level(&fields, &BOARD.replace('!', "?"))), []);
}

#[test]
fn an_item_may_get_to_an_exit_once_gravity_turns_or_a_rope_snaps() {
    let board = "?????? ?????? ??*??? ?????? ?????? ??????";
    let found = |fields: &str| {
        read::<TapInput>(&level(&format!("goals = [{{ items = 1 }}]\n{fields}"), board))
    };
    let above = r#"exits = ["2,0"]"#;
    assert!(found(above)[0].cannot_be_won());
    assert_eq!(
        found(&format!("{above}\non = [{{ when = \"move\", do = [{{ gravity = \"up\" }}] }}]")),
        []
    );
    assert!(found("slides = false\nedges = [\"2,2-2,3\"]")[0].cannot_be_won());
    assert_eq!(found("slides = false\nedges = [\"2,2-2,3:2\"]"), []);
}

#[test]
fn a_level_with_a_clock_ends_without_a_move_limit() {
    let timed = level("time_limit_ms = 20000", &BOARD.replace(['!', '$'], "?"));
    assert_eq!(Puzzle::<SwapInput>::check(&timed.clone().into()).unwrap(), []);
    let found = Puzzle::<SwapInput>::check(&timed.goals([Goal::Score(900_000)]).into()).unwrap();
    assert!(found[0].to_string().contains("with 20 moves"), "{found:?}");
}

#[test]
fn each_screen_is_checked_and_a_kind_need_only_appear_on_one() {
    let second = |hit_points| {
        format!(
            "{}\nscreens = [{{ board = {:?}, {CHESTS} }}]",
            chests("falls = true", hit_points).replace(CHESTS, "goals = [{ score = 100 }]"),
            crate::drawn::lines(BOARD)
        )
    };
    let first = BOARD.replace(['!', '$'], "?");
    assert_passes(&second(2), &first);
    let found = said(&second(3), &first);
    assert!(found.len() == 1 && found[0].starts_with("!screens: screen 2: the goal"), "{found:?}");
}

#[test]
fn trial_games_name_the_screen_that_stops_them() {
    let first = Level::random(6, 6, 5).goals([Goal::Score(30)]).moves(5);
    let goals = [Goal::Score(30), Goal::Special { name: "colour".into(), count: 500 }];
    let level = first.clone().screens([first.screen(&first.board).goals(goals)]);
    let found = Puzzle::<SwapInput>::check(&level.into()).unwrap();
    assert!(
        found[0].is_evidence() && found[0].to_string().starts_with("screens: screen 2"),
        "{found:?}"
    );
}
