//! Hints, evaluations and homing blasts follow a level's reactions to its goals.

use tilefall::Lookahead;
use tilefall::cascade::{Note, Puzzle};
use tilefall::collapse::TapInput;

use crate::drawn::{notes, play, start};
use crate::written::written;

type Tap = Puzzle<TapInput>;

fn game(fields: &str, drawing: &str) -> Tap {
    start(written(fields, drawing).moves(9))
}

/// Both the hint and the evaluation prefer one tap to another.
#[track_caller]
fn assert_prefers(game: &Tap, better: &str, worse: &str) {
    let [first, second] = [better, worse].map(|mv| {
        let mut game = game.clone();
        play(&mut game, mv);
        game.evaluate()
    });
    assert!(first > second, "{first} {second}");
    assert_eq!(game.hint().unwrap().to_string(), better);
}

const CHEST: &str = r#"goals = [{ blocker = { name = "chest" } }]
    [[blockers]]
    like = "chest"
    symbol = "$""#;

#[test]
fn a_hit_on_a_tough_key_counts_before_it_opens_anything() {
    let fields = format!(
        r#"{CHEST}
        [[blockers]]
        name = "key"
        symbol = "!"
        hit_points = 3"#
    );
    assert_prefers(&game(&fields, "1111#!00#22#$"), "6,0", "0,0");
}

#[test]
fn the_colour_of_the_curtain_that_hides_the_goal_comes_first() {
    let fields = r#"goals = [{ blocker = { name = "vase" } }]
        blockers = [
            { name = "vase", symbol = "%" },
            { like = "curtain", colour = "1", at = ["12,0"] },
            { like = "curtain", name = "decoy", colour = "0", at = ["14,0"] },
        ]"#;
    assert_prefers(&game(fields, "0000#11#22##%#3"), "5,0", "0,0");
}

#[test]
fn each_hit_on_a_hat_counts() {
    let fields = r#"goals = [{ blocker = { name = "hat", count = 1 } }]
        blockers = [{ like = "hat", symbol = "^" }]"#;
    assert_prefers(&game(fields, "0000#11^22"), "5,0", "0,0");
}

#[test]
fn the_jelly_over_a_bear_comes_before_other_jelly() {
    let fields = r#"goals = [{ blocker = { name = "bear" } }]
        jelly = "1111.22..."
        blockers = [{ like = "bear", at = ["5,0", "6,0"] }]"#;
    assert_prefers(&game(fields, "0000#11#22"), "5,0", "0,0");
}

#[test]
fn a_lamp_is_worth_lighting_for_what_it_becomes() {
    let fields = r#"goals = [{ blocker = { name = "lit", count = 1 } }]
        blockers = [
            { name = "dark", symbol = "%", on = [{ when = "broken", do = [{ become = "lit" }] }] },
            { name = "lit" },
            { name = "junk", symbol = "&" },
        ]"#;
    assert_prefers(&game(fields, "&000&#11%#22"), "6,0", "1,0");
}

#[test]
fn a_boss_that_wins_is_an_aim_without_any_goal() {
    let fields = r#"goals = []
        blockers = [
            { name = "boss", symbol = "%", hit_points = 5, on = [{ when = "broken", do = ["win"] }] },
            { name = "junk", symbol = "&" },
        ]"#;
    assert_prefers(&game(fields, "&000&#11%#22"), "6,0", "1,0");
}

#[test]
fn moves_are_worth_winning_and_a_loss_is_worth_avoiding() {
    let urn = |actions, hit_points| {
        format!(
            r#"blockers = [{{ name = "urn", symbol = "%", hit_points = {hit_points}, on = [{{ when = "broken", do = [{actions}] }}] }}]"#
        )
    };
    assert_prefers(&game(&urn("{ moves = 9 }", 1), "0000#11%#22"), "5,0", "0,0");
    for hit_points in [1, 3] {
        assert_prefers(&game(&urn("\"lose\"", hit_points), "00#1111%#2"), "0,0", "3,0");
    }
}

#[test]
fn a_count_of_the_level_that_loses_is_put_off() {
    let fields = r#"on = [
        { when = "move", every = 2, do = ["lose"] },
        { when = { clear = "1" }, do = ["restart"] },
    ]"#;
    assert_prefers(&game(fields, "0000#11#22"), "5,0", "0,0");
}

#[test]
fn the_hint_stirs_the_tiles_near_a_target_that_it_cannot_hit() {
    let fields = format!(
        r#"{CHEST}
        [[blockers]]
        name = "key"
        symbol = "!""#
    );
    assert_eq!(game(&fields, "00#$###112!").hint().unwrap().to_string(), "7,0");
}

#[track_caller]
fn homed(fields: &str, drawing: &str) -> String {
    let fields = format!("placed = [{{ at = \"0,0\", special = \"homing\" }}]\n{fields}");
    let events = play(&mut game(&fields, drawing), "hammer:0,0");
    let target = |note| if let Note::Homed { to, .. } = note { Some(to.to_string()) } else { None };
    notes(&events).find_map(target).unwrap()
}

#[test]
fn a_homing_blast_seeks_what_leads_to_a_goal() {
    let key = r#"[[blockers]]
        like = "key"
        symbol = "!""#;
    assert_eq!(homed(&format!("{CHEST}\n{key}"), "0!$=11"), "1,0");
    assert_eq!(homed(key, "0!#=11"), "3,0", "without a chest, it is one obstacle of several");

    let bear = r#"goals = [{ blocker = { name = "bear" } }]
        jelly = ".1.1.."
        blockers = [{ like = "bear", at = ["1,0"] }]"#;
    assert_eq!(homed(bear, "023411"), "1,0");

    let jam = r#"goals = [{ fill = "jam" }]
        blockers = [{ like = "jam", at = ["0,0", "1,0", "3,0", "4,0"] }]"#;
    assert_eq!(homed(jam, "02311"), "2,0");

    let curtain = r#"goals = [{ blocker = { name = "vase" } }]
        blockers = [{ name = "vase", symbol = "%" }, { like = "curtain", colour = "2", at = ["2,0"] }]"#;
    assert_eq!(homed(curtain, "02%=11"), "1,0");
}

#[test]
fn a_homing_blast_does_not_look_inside_what_releases_a_goal() {
    let fields = r#"goals = [{ items = 1 }]
        blockers = [{ name = "egg", symbol = "%", releases = ["item"] }]"#;
    assert_eq!(homed(fields, "0%#=11"), "3,0");
}
