//! Reactions, as people type them.

use tilefall::cascade::Level;

use super::{assert_messages, sound};

const INLINE: &str = r#"board = ["????", "????", "?%??"]
rules.specials = [{ like = "row", on = [{ when = "fired", do = [{ moves = 1 }] }] }]
blockers = [{ name = "golem", symbol = "%", hit_points = 5, on = [
  { when = "move", every = 3, do = [{ put = "swirl", at = "board", on = "plain", pick = 2 }] },
  { when = { broken = "key" }, if = { at = "beside", on = "own" }, do = ["hit", { paint = "next", at = { square = 1 } }] },
] }]
"#;

const TABLES: &str = r#"board = ["????", "????", "?%??"]
[[rules.specials]]
like = "row"
[rules.specials.on]
when = "fired"
do.moves = 1

[[blockers]]
name = "golem"
symbol = "%"
hit_points = 5

[[blockers.on]]
when = "move"
every = 3
do = { put = ["swirl"], at = "board", on = ["plain"], pick = { random = 2 } }

[[blockers.on]]
when.broken = "key"
if.at = "beside"
if.on = "own"
do = [{ hit = "here" }, { paint = "next", at.square = 1 }]
"#;

const JSON: &str = r#"{ "board": ["????", "????", "?%??"],
"rules": { "specials": [{ "like": "row", "on": [{ "when": "fired", "do": [{ "moves": 1 }] }] }] },
"blockers": [{ "name": "golem", "symbol": "%", "hitPoints": 5, "on": [
  { "when": "move", "every": 3, "do": [{ "put": { "swirl": 1 }, "at": "board", "on": "plain", "pick": 2 }] },
  { "when": { "broken": ["key"] }, "if": { "at": "beside", "on": "own" },
    "do": ["hit", { "paint": "next", "at": { "square": 1 } }] }
] }] }"#;

/// One level, in three forms.
pub const SAMPLES: [&str; 3] = [INLINE, TABLES, JSON];

#[track_caller]
fn level(text: &str) -> Level {
    sound(text).remove(0).into()
}

#[test]
fn each_form_of_a_file_gives_the_same_reactions() {
    assert_eq!(level(INLINE).blockers[0].on.len(), 2);
    assert!(SAMPLES.iter().all(|text| level(text) == level(INLINE)));
}

#[test]
fn each_word_reads_alike_in_any_letter_case() {
    let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
    for text in SAMPLES {
        let pieces = || text.split_inclusive(|it: char| !it.is_ascii_alphabetic());
        let word_of =
            |piece: &'static str| piece.trim_end_matches(|it: char| !it.is_ascii_alphabetic());
        for word in pieces().map(word_of).filter(|word| word.len() > 1 && *word != "golem") {
            for typed in [capital(word), word.to_uppercase()] {
                let retype = |piece| match word_of(piece) == word {
                    true => piece.replace(word, &typed),
                    false => String::from(piece),
                };
                let text: String = pieces().map(retype).collect();
                assert!(level(&text) == level(INLINE), "{text}");
            }
        }
    }
}

#[test]
fn other_spellings_read_alike() {
    let file =
        |fields: &str| level(&format!("board = '?'\nblockers = [{{ name = 'xx', {fields} }}]"));
    for (usual, other) in [
        ("wear = 'colours', colour = 1", "wear = 'colors', color = '1'"),
        ("each_hit = true, stops_blasts = true", "eachHit = true, stops-blasts = true"),
        (
            "on = [{ when = 'hit', do = [{ become = 'colour' }, { blast = ['colour'] }] }]",
            "on = { when = 'hit', do = [{ become = 'Color' }, { blast = 'color' }] }",
        ),
        (
            "on = [{ when = 'hit', do = ['progress'] }]",
            "on = { when = 'hit', do.progress = 'Self' }",
        ),
        (
            "on = [{ when = 'hit', do = [{ paint = 'own' }] }]",
            "on = { when = 'hit', do.paint = 'Own' }",
        ),
    ] {
        assert!(file(usual) == file(other), "{other}");
    }
}

#[test]
fn a_slip_in_an_inline_reaction_is_named_on_its_line() {
    let rows = r#"
        { when = "move", do = ["hti"] } => 5: unknown word `hti`; did you mean `hit`?
        { when = "move", do = [¶{ spawn = "crate" }] } => 6: unknown field `spawn`, expected one of `put`
        { when = "moev", do = ["hit"] } => 5: unknown word `moev`; did you mean `move`?
        { when = { borken = "key" }, do = ["hit"] } => 5: unknown word `borken`; did you mean `broken`?
        { when = "move", do = [¶{ hit = "besides" }] } => 6: unknown word `besides`; did you mean `beside`?
        { when = "move", do = [{ hit = { sqare = 1 } }] } => 5: unknown word `sqare`; did you mean `square`?
        { when = "move", do = [{ hit = "square" }] } => 5: hit: `square` needs a value
        { when = "move", do = [{ hit = true }] } => 5: `hit` takes an area
        { when = "move", do = [{ hit = "row", pick = "lowst" }] } => 5: unknown word `lowst`; did you mean `lowest`?
        { when = "move", do = [{ hit = "row", pick = -1 }] } => 5: `pick` takes 1 to 65535 cells, not -1
        { when = "move", do = [{ put = "crate", at = "random" }] } => 5: `random` is no area: write at = "board", pick = 1
        { when = "move", do = [{ blast = "bomb" }] } => 5: a blast is a shape, and that of a bomb is { square = 1 }
        { when = "move", do = ["put"] } => 5: do: `put` needs a value
        { when = "move", do = [{ at = "row" }] } => 5: an action needs a verb
        { when = "move", do = [¶{ put = "crate", hit = "row" }] } => 6: do: `hit` and `put` are two actions
        { when = "move", do = [{ hit = "row", at = "column" }] } => 5: do: this verb takes the area as its value
        { when = "move", do = [{ paint = "red" }] } => 5: `paint` takes a colour
        { when = "move", do = [{ blast = "sqare" }] } => 5: unknown word `sqare`; did you mean `square`?
        { when = "move", do = [{ moves = "2" }] } => 5: `moves` takes a whole number from -2147483648 to 2147483647, not "2"; drop the quotes
        { when = ["move", "hit"], do = ["hit"] } => 5: `when` takes a trigger
        { when = { hit = "key", broken = "key" }, do = ["hit"] } => 5: when: "hit" cannot stand beside "broken"
        { when = "move" } => 5: `on` lacks the field `do`
        { do = ["hit"] } => 5: `on` lacks the field `when`
        "hit" => 5: `on` takes a reaction
        { when = "move", put = "crate" } => 5: `put` is part of an action, so it belongs in `do`
        { when = "move", moves = 1 } => 5: `moves` is part of an action
        { when = "move", on = "plain", do = ["hit"] } => 5: `on` is part of an action
        { when = "move", do = [{ hit = "row", every = 2 }] } => 5: `every` is a field of the reaction
        { when = "move", do = [{ put = "crate" ] } => 5: the { on this line is never closed
        { when = "move", do = ["hit"] => 5: the { on this line is never closed
        { when = "move", do = ["hit" } => 5: the [ on this line is never closed
        { when = "move", do = [put = "crate"] } => 5: in a list, each `name = value` has braces
        { when = "move", do = [put = "crate" }] } => 5: this } closes nothing, so a { is missing before it
        when = "move", do = ["hit"] } => 5: this } closes nothing
        { when = "move", do = "hit"] } => 5: this ] closes nothing
        { when = move, do = ["hit"] } => 5: text goes in quotes
        { when = "move", do = [¶"hit",¶{ put = "crat" }] } => 7: blockers: "imp", reaction 2: "crat" is no colour
        { when = { broken = "kye" }, do = ["hit"] } => 5: blockers: "imp", reaction 2: "kye" is no colour
        { when = "move", do = [¶{ put = "crate" },¶{ hit = "swept" }] } => 7: blockers: "imp", reaction 2: `swept` needs a trigger
        { when = "move", do = [¶{ hit = "row", pick = 1 },¶{ hit = "row", pick = 0 }] } => 5: blockers: "imp", reaction 2: `pick` must be
        { when = "move", do = [¶{ hit = "row", times = 0 }] } => 6: blockers: "imp", reaction 2: times: 0 is outside
        { when = "move", do = [{ hit = ["9,9"] }] } => 5: blockers: "imp", reaction 2: 9,9 is outside the board
        { when = "move", do = [] } => 5: blockers: "imp", reaction 2: the actions of `do`
        { when = "swapped", do = ["hit"] } => 5: blockers: "imp", reaction 2: `swapped` needs swaps = true
    "#;
    let file = |reaction: &str| {
        let first = r#"{ name = "elf", on = [{ when = { hit = "imp" }, do = ["hit"] }] }"#;
        let sound = r#"{ when = "hit", do = ["hit"] }"#;
        format!(
            "board = ['???', '???']\nblockers = [{first},\n{{ name = 'imp', on = [\n{sound},\n{reaction},\n] }}]\n"
        )
    };
    assert_messages(file, rows);
}

#[test]
fn a_slip_in_a_table_of_a_reaction_is_named_on_its_line() {
    let rows = r#"
        [[blockers.on]]¶when = "hit"¶do = "hti" => 9: unknown word `hti`; did you mean `hit`?
        [[blockers.on]]¶when = "hit"¶[[blockers.on.do]]¶put = "crat" => 10: blockers: "imp", reaction 2: "crat" is no
        [[blockers.on]]¶when = "hit"¶[[blockers.on.do]]¶put = "crate"¶hit = "row" => 9: do: `hit` and `put` are two
        [[blockers.on]]¶when = "hit"¶[[blockers.on.do]]¶put = "crate"¶every = 2 => 11: `every` is a field of the reaction
        [[blockers.on]]¶do = "hit"¶when = "made" => 9: blockers: "imp", reaction 2: `made` needs the name of a special
        [[blockers.on]]¶when = "hit" => 7: `on` lacks the field `do`
        [[blockers]]¶name = "xx"¶hit_by = ["r"] => 9: a colour in `hit_by` is written { colour = "r" }
        put = "crate" => 7: `put` is part of an action
        hit_points = 3 => 7: `hit_points` is a field of the blocker, so it belongs above [[blockers.on]]
        moves = 3 => 7: `moves` is a field of the level, so it belongs above the table [[blockers]]
        when = "move" => 7: `when` is set twice; if another entry starts here, each needs [[blockers.on]] above it
        [[blockers]]¶name = "elf"¶when = "hit" => 9: `when` is a field of a reaction, so it belongs in an entry of `on`
        [[blockers]]¶name = "imp" => 7: blockers: "imp" is the name of
        [[blockers]]¶like = "Cake"¶swaps = true => 7: blockers: "cake" is large
        [[blockers]]¶like = "Hat"¶on = { when = "hit", do.put = "imps" } => 9: blockers: "hat", reaction 1: "imps" is no
        [[booster_kinds]]¶name = "row"¶blasts = "row"¶[[booster_kinds]]¶name = "wand"¶do.put = "imps" => 10: booster_kinds: "wand"
        [[goals]]¶score = 9¶[[screens]]¶board = "???"¶[[screens]]¶board = "???"¶on = [¶{ when = "move", do.put = "imps" }] => 14: screens: screen 3: on: reaction 1: "imps"
        [[goals]]¶score = 9¶[[screens]]¶board = """¶???¶??¶""" => 12: screens: screen 2:
        [[on]]¶when = "move"¶do = "win"¶[[on]]¶when = "move"¶do.put = "self" => 12: on: reaction 2: the level is no tile
        [[rules.specials]]¶like = "row"¶[[rules.specials.on]]¶when = "move"¶every = 2¶do = "hit" => 9: specials: "row", reaction 1: a special cannot
    "#;
    let start =
        "board = '???'\n[[blockers]]\nname = 'imp'\n[[blockers.on]]\nwhen = 'hit'\ndo = 'hit'";
    assert_messages(|rest| format!("{start}\n{rest}\n"), rows);
    let rows = r#"
        [[blockers.on]] => 5: `blockers` is outside every [[level]]; write [[level.blockers.on]]
        [[level.blockers.on]]¶when = "hit"¶do = { put = "crat" } => 7: blockers: "imp", reaction 1: "crat"
    "#;
    let start = "[[level]]\nboard = '???'\n[[level.blockers]]\nname = 'imp'";
    assert_messages(|rest| format!("{start}\n{rest}\n"), rows);
}

#[test]
fn a_slip_in_a_json_reaction_is_named_on_its_line() {
    let rows = r#"
        { "when": "move", "do": ["hti"] } => 4: unknown word `hti`; did you mean `hit`?
        { "when": "move", "do": [¶{ "hit": "besides" }] } => 5: unknown word `besides`; did you mean `beside`?
        { "when": "move", "do": [¶{ "put": "crate", "hit": "row" }] } => 5: do: `put` and `hit` are two actions
        { "when": "move", "put": "crate" } => 4: `put` is part of an action, so it belongs in `do`, as in "do": [{ "put"
        { "when": "move", "do": [{ "put": "crate" ] } => 4: the { on this line is never closed
        { "when": "move", "do": ["hit"] => 4: the { on this line is never closed
        { "when": "move", "if": null, "do": ["hit"] } => 4: `if` takes some cells
        { "when": "move", "do": ["hit"], "do": ["win"] } => 4: `do` is set twice
        { "when": "move", "do": [¶"hit",¶{ "put": { "crat": 1 } }] } => 6: blockers: "imp", reaction 2: "crat" is no colour
        { "when": "fired", "do": ["hit"] } => 4: blockers: "imp", reaction 2: `fired` needs the name of a special
    "#;
    let start = "{ \"board\": \"???\",\n\"blockers\": [{ \"name\": \"imp\", \"on\": [";
    let sound = r#"{ "when": "hit", "do": "hit" }"#;
    assert_messages(|reaction| format!("{start}\n{sound},\n{reaction}\n] }}] }}\n"), rows);
}
