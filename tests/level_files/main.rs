//! Files of match-3, collapse and link levels, as people type and save them.
#![cfg(feature = "level-files")]

mod reactions;

use tilefall::cascade::{FileLevel, Level, Setup, parse_levels, read_levels};
use tilefall::collapse::Collapse;
use tilefall::limits::{MAX_FILE_LEVELS, MAX_LEVEL_TEXT_BYTES};
use tilefall::text::FileError;
use tilefall::{Game, Rng};

const TOML: &str = "title = 'Château'\nmoves = 9\ncolours = 4\ngoals = [{ score = 300 }]\n\
                    board = '''???\n???\n???'''\n";
const JSON: &str = r#"{"Title": "Ch\u00e2teau", "moves": 9, "colors": 4, "goals": [{"score": 300}],
    "gravity": "Down", "board": ["? ? ?", "? ? ?", "? ? ?"]}"#;

#[track_caller]
fn sound(text: &str) -> Vec<FileLevel> {
    read_levels(text.as_bytes()).unwrap().into_iter().map(Result::unwrap).collect()
}

/// What is wrong with the file, or with each level that a game of collapse cannot start from.
fn complaints(text: &str) -> Vec<String> {
    let refusal = |level: FileLevel| {
        Collapse::new(Setup::from(level.clone())).err().map(|error| level.locate(&error))
    };
    match read_levels(text.as_bytes()) {
        Ok(levels) => {
            let errors = levels.into_iter().filter_map(|level| level.map_or_else(Some, refusal));
            errors.map(|error| error.to_string()).collect()
        }
        Err(error) => vec![error.to_string()],
    }
}

fn complaint(text: &str) -> String {
    complaints(text).join("\n")
}

/// Each row has what is typed, and after ` => ` the start of the message. `¶` is a line break.
#[track_caller]
fn assert_messages(file_with: impl Fn(&str) -> String, rows: &str) {
    let rows = rows.trim().lines().map(|row| row.trim().split_once(" => ").unwrap());
    let wrong = rows.filter_map(|(typed, message)| {
        let said = complaint(&file_with(&typed.replace('¶', "\n")));
        (!said.starts_with(&format!("line {message}"))).then(|| format!("{typed}\n    {said}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn json_in_any_arrangement_gives_the_game_of_the_same_toml() {
    let game = |level: &FileLevel| {
        assert_eq!(level.title(), Some("Château"));
        let game = Collapse::new(Setup::from(level.clone())).unwrap();
        let mut moves = Vec::new();
        game.legal_moves(&mut moves);
        (moves, game.moves_left(), level.level().goals.clone(), level.level().colours)
    };
    let expected = game(&sound(TOML)[0]);
    for (form, levels) in [
        ("@", 1),
        ("[@, @]", 2),
        ("{\"level\": @}", 1),
        ("{ \"Levels\": [@,\n@] }\n", 2),
        ("\u{feff}@\r\n@\r\n", 2),
        ("{\"$schema\": \"level.schema.json\", \"level\": [@]}", 1),
    ] {
        let games = Vec::from_iter(sound(&form.replace('@', JSON)).iter().map(game));
        assert_eq!(games, vec![expected.clone(); levels]);
    }
    let with_schema = JSON.replacen('{', r#"{"$schema": "level.schema.json", "#, 1);
    assert_eq!(game(&sound(&with_schema)[0]), expected);
    for header in ["[[Level]]", "[[levels]]", "[LEVEL]", "# Mine\n\n  [[ level ]] # one"] {
        assert_eq!(game(&sound(&format!("{header}\n{TOML}"))[0]), expected);
    }
}

#[test]
fn a_level_reads_as_it_does_through_serde() {
    for file in [
        include_str!("../../examples/levels/match3.toml"),
        include_str!("../../examples/levels/collapse.toml"),
        include_str!("../../examples/levels/link.toml"),
    ] {
        let mut tables: std::collections::HashMap<String, Vec<Level>> =
            toml::from_str(file).unwrap();
        let expected = tables.remove("level").unwrap();
        let json = serde_json::to_string_pretty(&expected).unwrap();
        for text in [file, &json, &file.replace('\n', "\r\n"), &file.replace('\n', "\r")] {
            assert_eq!(Vec::from_iter(sound(text).into_iter().map(Level::from)), expected);
        }
    }
}

#[test]
fn a_faulty_level_of_a_list_spoils_no_other() {
    let inline = format!("{{ {} }}", TOML.replacen('\n', ", ", 4));
    for text in [
        format!("[{JSON}, {{\"board\": 3}}, {JSON}]"),
        format!("level = [ # three\n{inline}, {{ board = = }}, # bad\n{inline},\n]\n"),
        format!("[[level]]\n{TOML}[[level]]\nboard = \"\"\"\n???\n[[level]]\n{TOML}"),
    ] {
        let levels = parse_levels(&text).unwrap();
        assert_eq!(Vec::from_iter(levels.iter().map(Result::is_ok)), [true, false, true], "{text}");
    }
}

#[test]
fn a_header_inside_a_string_starts_no_level() {
    assert_eq!(sound("[[level]]\ntitle = \"\"\"\n[[level]]\n\"\"\"\nboard = \"???\"\n").len(), 1);
}

#[test]
fn a_stray_byte_is_an_error_on_its_line() {
    for (text, line) in [(format!("{TOML}# caf@\n"), 8), (JSON.replace("Down", "@"), 2)] {
        let bytes: Vec<u8> = text.bytes().map(|it| if it == b'@' { 0xe9 } else { it }).collect();
        let message = format!("line {line}: a character is damaged or in another encoding");
        assert!(read_levels(&bytes).unwrap_err().to_string().starts_with(&message));
    }
}

#[test]
fn a_message_holds_no_control_character_and_is_short() {
    let said = complaint(&format!("board = '?'\n\"\\u001b[2J{}\" = 1", "x".repeat(9_000)));
    assert!(said.starts_with(r"line 2: unknown field `\u{1b}[2J") && said.len() < 600, "{said}");
}

#[test]
fn a_field_knows_its_place() {
    let text = "[[level]]\nboard = '?'\n\n[[level]]\nboard = '?'\nStars = [ 5, # low\n60 ]";
    let levels = sound(text);
    assert_eq!((levels[0].field("stars"), levels[1].line()), (None, 4));
    let stars = levels[1].field("stars").unwrap();
    assert_eq!(&text[stars.start..stars.value.end], "Stars = [ 5, # low\n60 ]");
    assert_eq!(Vec::from_iter(stars.items.into_iter().map(|item| &text[item])), ["5", "60"]);
    assert!(!stars.is_in_braces && sound(JSON)[0].field("moves").unwrap().is_in_braces);
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let line = MAX_FILE_LEVELS + 1;
    let headers = parse_levels(&"[[level]]\n".repeat(line));
    assert!(matches!(headers, Err(FileError::TooManyLevels { line: at, .. }) if at == line));
    for start in ["level = [", "["] {
        let listed = parse_levels(&format!("{start}{}{{}}]", "{},".repeat(MAX_FILE_LEVELS)));
        assert!(matches!(listed, Err(FileError::TooManyLevels { line: 1, .. })));
    }
    let titles = format!("; {}\n11\n11\n\n", "x".repeat(1 << 20)).repeat(17);
    assert_eq!(complaint(&titles), "the file is past the limit of 16777216 bytes of titles");
    let long = format!("board = '{}'", "?".repeat(MAX_LEVEL_TEXT_BYTES));
    assert_eq!(complaint(&long), "the file is past the limit of 16777216 bytes of TOML");
}

#[test]
fn deep_nesting_is_refused_on_its_line() {
    let dotted = format!("{{ {}a = ", "a.".repeat(60)).repeat(20);
    for text in [
        format!("board = '?'\ngoals = {dotted}1{}", " }".repeat(20)),
        format!("board = '?'\ngoals = {}", "[".repeat(100_000)),
        format!("{{\"board\": \"?\",\n\"goals\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000)),
    ] {
        assert!(complaint(&text).starts_with("line 2: "), "{}", complaint(&text));
    }
}

/// The parsers would take over a gigabyte for each of these.
#[test]
fn a_level_of_millions_of_values_is_refused_in_memory_near_its_size() {
    for (start, item, end) in [
        ("stars = [", "1,", "]"),
        ("board = '?'\n", "a.", "a = 1"),
        ("{\"spawners\": [", "{},", "{}]}"),
    ] {
        let text = [start, &item.repeat(16_000_000 / item.len()), end].concat();
        let used = allocation_counter::measure(|| {
            assert!(complaint(&text).starts_with("line 1: the level is past the limit of 1048576"));
        });
        assert!(used.bytes_max < 2 * text.len() as u64, "{used:?}");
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
        assert_messages(|it| format!("board = ['???', '???']\n{it}\n"), rows);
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
        gravity = 3 => 2: `gravity` takes one of `up`
        blockers = [{ name = "xx", layer = 3 }] => 2: `layer` takes a word in quotes
        exits = [[1, 2]] => 2: `exits` takes a position such as "3,4", not [1, 2]
        moves = 3¶Moves = 4 => 2: `moves` is set twice
        [rules]¶squares = true¶max_waves = 0 => 4: max_waves: 0 is outside
        spawners = [¶{ weights = { red = 1 } }] => 3: weights: there is no special named "red", and no such blocker
        jelly = """¶1 1 1¶1 11¶""" => 4: put the same gap
    "#;
    assert_messages(|it| format!("board = ['???', '???']\n{it}\n"), rows);
    let rows = r#"
        board = “???” => 1: curly quotes
        [forest]¶board = "?" => 1: levels go by their order, not by a name such as `forest`
        {\rtf1 board = "?"} => 1: the file is rich text
        [[level]]¶board = "?"¶[rules]¶squares = true => 3: `rules` is outside every [[level]]; write [level.rules]
        [[level]]¶[level.rules]¶board = "?" => 3: `board` is a field of the level, so it belongs above the table [level.rules]
        [level]¶board = "?"¶[level]¶board = "?" => 3: each of several levels starts with [[level]]
        board = """¶¶.1¶¶1.¶"""¶refill = false => 3: board: the tile at 1,0 floats
    "#;
    assert_messages(str::to_owned, rows);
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
    assert_messages(|it| format!("{it}\n011\n022\n"), rows);
    for title in ["; moves = 10", "Jelly: the sequel", "Stars 3", "Board: 1"] {
        let levels = sound(&format!("{title}\n011\n022\n"));
        assert_eq!(levels[0].title(), Some(title.trim_start_matches("; ")));
        assert_eq!(levels[0].level().board, "011\n022\n");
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
        "gravity": 3 => 2: `gravity` takes one of `up`
        "blockers": [{ "name": "xx", "layer": 3 }] => 2: `layer` takes a word in quotes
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
    assert_messages(|it| format!("{{\"board\": [\"???\", \"???\"],\n{it}\n}}"), rows);
    let rows = r#"
        // Mine¶{"board": "?"} => 1: JSON has no comments
        ```json¶{"board": "?"}¶``` => 1: ``` is Markdown
        {"board": "?" => 1: the { on this line is never closed
        ["rgb", "rgb"] => 1: a level has fields such as `board` in braces
        {"levels": [],¶"moves": 3} => 2: `moves` is outside every level
        {"board": "?"},¶{"board": "?"} => 1: there is a comma too many, or several levels lack
    "#;
    assert_messages(str::to_owned, rows);
}

#[test]
fn any_slip_gives_a_level_or_a_message_with_its_line() {
    let tables =
        format!("[[level]]\n{TOML}stars = [1, 2]\n[level.rules]\nloops = true\n[[level]]\n{TOML}");
    let inline = "level = [{ board = '?', goals = [{ collect = { colour = 1, count = 2 } }] },\n{ board = ['?'] }]";
    let listed = format!("{{\"levels\": [{JSON}, {JSON}]}}");
    let samples = [&[TOML, &tables, inline, JSON, &listed][..], &reactions::SAMPLES].concat();
    let signs: Vec<_> = "\"'[]{},.=:#\\/; \n\r0a-é“😀\u{a0}\u{1a}".chars().collect();
    let mut rng = Rng::new(1);
    let mut below = |count: usize| rng.below(count as u32) as usize;
    for round in 0..16_000 {
        let mut text: Vec<_> = samples[round % samples.len()].chars().collect();
        for _ in 0..=below(3) {
            let at = below(text.len());
            let new = (below(3) > 0).then(|| signs[below(signs.len())]);
            text.splice(at..at + below(2), new);
        }
        let text = String::from_iter(text);
        let is_placed = |it: &String| it.starts_with("line ") || it == "the file holds no level";
        assert!(complaints(&text).iter().all(is_placed), "{text}\n{:?}", complaints(&text));
    }
}
