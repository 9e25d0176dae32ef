//! TOML and JSON level files as people type and save them.

use super::{assert_refused, file, findings, output, tilefall};

const TOML: &str = "title = 'Château'\nmoves = 9\ncolours = 4\ngoals = [{ score = 300 }]\n\
                    board = '''???\n???\n???'''\n";
const JSON: &str = r#"{"Title": "Ch\u00e2teau", "moves": 9, "colors": 4, "goals": [{"score": 300}],
    "gravity": "Down", "board": ["? ? ?", "? ? ?", "? ? ?"]}"#;

/// All that `--list` says of a faulty file, be the fault a level's or the file's.
#[track_caller]
fn complaint(name: &str, text: &str) -> String {
    let run = tilefall("collapse").args([&file(name, text), "--list"]).output().unwrap();
    assert_eq!(run.status.code(), Some(1), "{text}");
    String::from_utf8([run.stdout, run.stderr].concat()).unwrap()
}

/// Each row has what is typed, and after ` => ` the start of the message. `¶` is a line break.
#[track_caller]
fn assert_messages(name: &str, file_with: impl Fn(&str) -> String, rows: &str) {
    let rows = rows.trim().lines().map(|row| row.trim().split_once(" => ").unwrap());
    let wrong = rows.filter_map(|(typed, message)| {
        let said = complaint(name, &file_with(&typed.replace('¶', "\n")));
        (!said.contains(&format!(": line {message}"))).then(|| format!("{typed}\n    {said}"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn json_in_any_arrangement_gives_the_game_of_the_same_toml() {
    let play =
        |text: &str| output("collapse", &[&file("same-level", text), "--moves", "", "--layers"]);
    let expected = play(TOML);
    for (form, levels) in [
        ("@", 1),
        ("[@, @]", 2),
        ("{\"level\": @}", 1),
        ("{ \"Levels\": [@,\n@] }\n", 2),
        ("\u{feff}@\r\n@\r\n", 2),
    ] {
        let text = form.replace('@', JSON);
        assert_eq!(play(&text), expected);
        let path = file("json-list", text);
        assert_eq!(
            output("collapse", &[&path, "--list"]).matches(": 3x3 Château\n").count(),
            levels
        );
        let table = output("rate", &["collapse", &path, "--seeds", "1"]);
        assert_eq!(table.matches("Château").count(), levels);
    }
    for header in ["[[Level]]", "[[levels]]", "[LEVEL]"] {
        assert_eq!(play(&format!("{header}\n{TOML}")), expected);
    }
}

#[test]
fn a_faulty_level_of_a_list_spoils_no_other() {
    let inline = format!("{{ {} }}", TOML.replacen('\n', ", ", 4));
    for text in [
        format!("[{JSON}, {{\"board\": 3}}, {JSON}]"),
        format!("level = [ # three\n{inline}, {{ board = = }}, # bad\n{inline},\n]\n"),
    ] {
        let list = findings("collapse", &[&file("one-of-three", text), "--list"]);
        assert!(list.starts_with("1: 3x3 Château\n2: error: line "), "{list}");
        assert!(list.ends_with("\n3: 3x3 Château\n"), "{list}");
    }
}

#[test]
fn a_stray_byte_is_an_error_on_its_line() {
    for (text, line) in [(format!("{TOML}# caf@\n"), 8), (JSON.replace("Down", "@"), 2)] {
        let bytes: Vec<u8> = text.bytes().map(|it| if it == b'@' { 0xe9 } else { it }).collect();
        let (path, out) = (file("stray-byte", bytes), file("stray-byte-out", ""));
        let message = format!("line {line}: a character is damaged or in another encoding");
        assert_refused("link", &[&path, "--list"], &message);
        assert_refused("tune", &["link", &path, "--rate", "0.5", "--out", &out], &message);
    }
}

#[test]
fn named_colours_get_no_warning_and_are_shown_in_the_case_of_the_drawing() {
    for (row, letters) in [("rgbrgb", "bgry"), ("??????", "bgry"), ("RGBRGB", "BGRY")] {
        let rows = ["??????", "??????", "??????", "??????", row];
        let path =
            file("named-colours", format!("colours = ['r', 'g', 'b', 'y']\nboard = {rows:?}"));
        let report = output("match3", &[&path, "--moves", ""]);
        let shown = report.lines().take(5).flat_map(str::chars);
        assert_eq!(String::from_iter(std::collections::BTreeSet::from_iter(shown)), letters);
    }
}

#[test]
fn a_slip_in_toml_syntax_is_named() {
    let rows = r#"
        title = “Hi” => 2: curly quotes
        title = "Hi” => 2: curly quotes
        goals = [‘jelly’] => 2: curly quotes
        jelly = “““¶111¶””” => 2: curly quotes
        goals = [{ score = 1,000 }] => 2: a number has no comma: write 1000, not 1,000
        moves = 1,250,000 => 2: a number has no comma: write 1250000
        stars = [500, 1,000] => 2: a number has no comma: write 1000
        stars = [1,500, 2,500] => 2: stars: 2 is not above the score before it; if 1,500 is one
        moves = 1 000 => 2: 1 000 is no number
        moves = 010 => 2: 010 is no number
        moves = –3 => 2: the character – (U+2013)
        placed = [{ at = 1,2, special = "row" }] => 2: a number has no comma; a cell goes in quotes
        boosters = { hammer = 1 extra = 1 } => 2: a comma or a line break is missing
        gravity = down => 2: text goes in quotes, as in "down"
        goals = [jelly] => 2: text goes in quotes, as in "jelly"
        refill = False => 2: write false, not False
        goals = [{ score = 5, "jelly" }] => 2: braces hold only `name = value`
        goals = [{ jelly }] => 2: braces hold only `name = value`
        goals = [score = 5] => 2: in a list, each `name = value` has braces
        stars = 100, 200, 300 => 2: several numbers go in square brackets
        stars = (100, 200) => 2: a list goes in square brackets
        moves: 10 => 2: TOML has `=`
        moves = 10; => 2: TOML has no semicolons
        moves = 10 // ten => 2: a comment starts with #
        moves = => 2: a value must follow
        max items = 3 => 2: this is not `name = value`
        jelly = "111¶111" => 2: the quotes do not close
        jelly = """¶111¶111 => 2: the """ that opens here
        title = "A "big" one" => 2: the quotes close too early
        title = "a\d" => 2: a backslash
        goals = [{ score = 5 }¶moves = 3 => 2: the [ on this line is never closed
        goals = [{ score = 5 ] => 2: the { on this line is never closed
        board = "?" => 2: `board` is set twice
    "#;
    let no_break = "moves\u{a0}= 3 => 2: a special kind of space (U+00A0)";
    let joined = "\u{feff}moves = 3 => 2: an unseen byte order mark";
    for rows in [rows, no_break, joined] {
        assert_messages("toml-syntax", |it| format!("board = ['???', '???']\n{it}\n"), rows);
    }
}

#[test]
fn a_slip_in_a_toml_field_is_named() {
    let rows = r#"
        goals = [{ score = 1000, items = 2 }] => 2: each goal has its own braces, as in [{ score = 1000 }, { items = 2 }]
        goals = [{ collect = "r", count = 2 }] => 2: a goal has one name in its braces
        goals = [{ collect = { colur = "r" } }] => 2: unknown field `colur`; did you mean `colour`?
        goals = [{ collect = { colour = "r" } }] => 2: `collect` lacks the field `count`
        goals = [{ jelly = 5 }] => 2: `jelly` takes no value
        goals = ["score"] => 2: "score" needs braces and a value
        goals = ["jely"] => 2: unknown word `jely`; did you mean `jelly`?
        goals = { score = 5 } => 2: `goals` takes a list in square brackets
        goals = [{ score = "1,000" }] => 2: `score` takes a whole number
        rules.specials = [{ name = "xx", blasts = [{ rows = 1, columns = 1 }] }] => 2: each blast has its own
        [rules]¶moves = 10 => 3: `moves` is a field of the level, so it belongs above the table [rules]
        [boosters]¶[rules.scoring]¶stars = [1] => 4: `stars` is a field of the level, so it belongs above the table [boosters]
        [[goals]]¶score = 5¶moves = 10 => 4: `moves` is a field of the level, so it belongs above the table [[goals]]
        [[blockers]]¶like = "box"¶Colors = 4 => 4: `Colors` is a field of the level
        [[spawners]]¶[spawners.weights]¶r = 1¶moves = 10 => 5: `moves` is a field of the level
        rules = { moves = 10 } => 2: `moves` is a field of the level, so it belongs outside `rules`
        min_group = 3 => 2: `min_group` is a rule, so it belongs in `rules`
        [rules]¶[rules.scoring]¶squares = true => 4: `squares` is a rule
        hammer = 1 => 2: `hammer` belongs in `boosters`
        score = 1000 => 2: `score` belongs in an entry of `goals`
        [rules]¶weights = { r = 1 } => 3: `weights` belongs in an entry of `spawners`
        [goals]¶score = 5 => 2: `goals` is a list, so each entry starts with [[goals]]
        [[rules]]¶loops = true => 2: a level has one `rules`, so write [rules]
        colours = ["r", "green"] => 2: `colours` takes a colour: one digit or letter, not "green"
        jelly = [[1, 1, 1], [0, 0, 0]] => 2: each row of `jelly` is one text in quotes
        movse = 3 => 2: unknown field `movse`; did you mean `moves`?
        level = 3 => 2: unknown field `level`
        moves = "10" => 2: `moves` takes a whole number from 0 to 4294967295, not "10"; drop the quotes
        moves = 1.000 => 2: `moves` takes a whole number
        moves = -1 => 2: `moves` takes a whole number
        gravity = 3 => 2: `gravity` takes a word in quotes
        exits = [[1, 2]] => 2: `exits` takes a position such as "3,4", not [1, 2]
        moves = 3¶Moves = 4 => 2: `moves` is set twice
        [rules]¶squares = true¶max_waves = 0 => 4: max_waves: 0 is outside
        spawners = [¶{ weights = { red = 1 } }] => 3: weights: there is no special named "red", and no such blocker
        jelly = """¶1 1 1¶1 11¶""" => 4: put the same gap
    "#;
    assert_messages("toml-field", |it| format!("board = ['???', '???']\n{it}\n"), rows);
    let rows = r#"
        board = “???” => 1: curly quotes
        [forest]¶board = "?" => 1: levels go by their order, not by a name such as `forest`
        {\rtf1 board = "?"} => 1: the file is rich text
        [[level]]¶board = "?"¶[rules]¶squares = true => 3: `rules` is outside every [[level]]; write [level.rules]
        [[level]]¶[level.rules]¶board = "?" => 3: `board` is a field of the level, so it belongs above the table [level.rules]
        [level]¶board = "?"¶[level]¶board = "?" => 3: each of several levels starts with [[level]]
        board = """¶¶.1¶¶1.¶"""¶refill = false => 3: board: the tile at 1,0 floats
    "#;
    assert_messages("toml-file", str::to_owned, rows);
}

#[test]
fn a_field_above_a_bare_board_is_no_title() {
    let rows = "
        moves = 10 => 1: `moves` is a field of a level, but this file has only boards
        Moves: 10¶ => 1: `Moves` is a field
        ; First¶gravity: up => 2: `gravity` is a field
        Colors,4, => 1: `Colors` is a field
        moves 10 => 1: `moves` is a field
        goal: 1000 => 1: `goal` is a field
        min group = 3 => 1: `min group` is a field
    ";
    assert_messages("bare-field", |it| format!("{it}\n011\n022\n"), rows);
    for title in ["; moves = 10", "Jelly: the sequel", "Stars 3", "Board: 1"] {
        let list =
            output("collapse", &[&file("bare-title", format!("{title}\n011\n022\n")), "--list"]);
        assert_eq!(list, format!("1: 3x2 {}\n", title.trim_start_matches("; ")));
    }
}

#[test]
fn a_slip_in_json_is_named() {
    let rows = r#"
        "title": “Hi” => 2: curly quotes
        "title": 'Hi' => 2: JSON takes only double quotes
        "goals": [{ "score": 1,000 }] => 2: a number has no comma: write 1000
        "goals": [{ "score": 1000, "items": 2 }] => 2: each goal has its own braces, as in [{ "score": 1000 }, { "items": 2 }]
        "goals": [{ "jelly": 5 }] => 2: `jelly` takes no value
        "goals": ["score"] => 2: "score" needs braces and a value
        "rules": {¶"moves": 10¶} => 3: `moves` is a field of the level, so it belongs outside `rules`
        "movse": 3 => 2: unknown field `movse`; did you mean `moves`?
        "moves": "10" => 2: `moves` takes a whole number
        "moves": [10] => 2: `moves` takes a whole number
        "moves": 2.5 => 2: `moves` takes a whole number
        "gravity": 3 => 2: `gravity` takes a word in quotes
        "jelly": [[1, 1, 1], [0, 0, 0]] => 2: each row of `jelly` is one text in quotes
        "exits": [[1, 2]] => 2: `exits` takes a position
        "title": null => 2: `title` takes text in quotes, not null; leave the field out
        "board": "?" => 2: `board` is set twice
        "moves": 3, => 3: JSON takes no comma after the last entry
        "moves": 3 // three => 2: JSON has no comments
        "moves": 3¶"offers": 1 => 3: a comma is missing
        moves: 3 => 2: in JSON a name goes in quotes
        "refill": True => 2: write true
        "jelly": "111¶111" => 2: the quotes do not close on this line; in JSON a drawing is a list
        "jelly": [¶"111",¶"1!1"] => 4: jelly: row 2, column 2: '!'
    "#;
    assert_messages("json-slip", |it| format!("{{\"board\": [\"???\", \"???\"],\n{it}\n}}"), rows);
    let rows = r#"
        // Mine¶{"board": "?"} => 1: JSON has no comments
        ```json¶{"board": "?"}¶``` => 1: ``` is Markdown
        {"board": "?" => 1: the { on this line is never closed
        ["rgb", "rgb"] => 1: a level has fields such as `board` in braces
        {"levels": [],¶"moves": 3} => 2: `moves` is outside every level
        {"board": "?"},¶{"board": "?"} => 1: there is a comma too many, or several levels lack
    "#;
    assert_messages("json-file", str::to_owned, rows);
}
