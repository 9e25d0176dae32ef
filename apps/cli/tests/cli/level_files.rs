//! TOML and JSON level files as people type and save them.

use super::{assert_refused, file, findings, output};

const TOML: &str = "title = 'Château'\nmoves = 9\ncolours = 4\ngoals = [{ score = 300 }]\n\
                    board = '''???\n???\n???'''\n";
const JSON: &str = r#"{"Title": "Ch\u00e2teau", "moves": 9, "colors": 4, "goals": [{"score": 300}],
    "gravity": "Down", "board": ["? ? ?", "? ? ?", "? ? ?"]}"#;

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
        assert_eq!(table.split("\n\n").nth(1).unwrap().matches("Château").count(), levels);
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
