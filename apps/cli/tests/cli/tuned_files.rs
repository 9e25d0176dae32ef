//! Tuning changes the tuned numbers, and no other byte.

use std::fs;

use super::{Folder, file, output};

const TOML: &str = r#"goals = [{ score = 900 }]¶board = "?????\n?????\n?????\n?????""#;
const JSON: &str = r#""goals": [{"score": 900}], "board": ["?????", "?????", "?????", "?????"]"#;

type Saving = fn(&str) -> Vec<u8>;

const SAVINGS: [Saving; 6] = [
    |text| format!("\u{feff}\u{feff}{text}").into(),
    |text| text.into(),
    |text| text.replace('\n', "\r").into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    },
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// In `expected`, `<M>` stands for the limit, and `<1>` to `<3>` for the stars.
#[track_caller]
fn assert_tuned(name: &str, game: &str, save: Saving, text: &str, expected: &str) {
    let whole = |text: &str| {
        let inline = TOML.replace('¶', ", ");
        text.replace("TOML", TOML)
            .replace("INLINE", &inline)
            .replace("JSON", JSON)
            .replace('¶', "\n")
    };
    let (path, out) = (file(name, save(&whole(text))), file(&format!("{name}-out"), ""));
    let table = output("tune", &[game, &path, "--seeds", "8", "--rate", "0.5", "--out", &out]);
    let figures = table.lines().nth(3).unwrap().rsplit('%').next().unwrap().split_whitespace();
    let fill = |text: String, (mark, figure)| text.replace(mark, figure);
    let expected =
        save(&["<M>", "<1>", "<2>", "<3>"].into_iter().zip(figures).fold(whole(expected), fill));
    let tuned = fs::read(&out).unwrap();
    assert!(tuned == expected, "{:?}", String::from_utf8_lossy(&tuned));
    output(game, &[&out, "--list"]);
}

#[test]
fn the_encoding_and_the_line_ends_stay() {
    for save in SAVINGS {
        let text = "# Château¶[[level]]¶moves = 99 # 😀¶TOML¶¶[[level]]¶TOML";
        let stars = "stars = [<1>, <2>, <3>]";
        let tuned = format!(
            "# Château¶[[level]]¶moves = <M> # 😀¶{stars}¶TOML¶¶[[level]]¶TOML¶moves = <M>¶{stars}"
        );
        assert_tuned("keeps-saving", "collapse", save, text, &tuned);
    }
}

#[test]
fn comments_and_layout_stay_in_every_form_of_level() {
    for (text, tuned) in [
        (
            "Moves=1¶STARS = [ # a¶  1, # b¶  2, # c¶  3 # d¶]¶TOML¶",
            "Moves=<M>¶STARS = [ # a¶  <1>, # b¶  <2>, # c¶  <3> # d¶]¶TOML¶",
        ),
        ("moves = 1¶stars = []¶TOML", "moves = <M>¶stars = [<1>, <2>, <3>]¶TOML"),
        ("stars = [1, # a¶]¶moves = 1¶TOML", "stars = [<1>, <2>, <3>, # a¶]¶moves = <M>¶TOML"),
        ("moves = 1¶stars = [1, 2, 3, 4, 5]¶TOML", "moves = <M>¶stars = [<1>, <2>, <3>]¶TOML"),
        (
            "moves = 1¶stars = [1, 2, 3, # a¶4, # b¶5]¶TOML",
            "moves = <M>¶stars = [<1>, <2>, <3>, # a¶ # b¶]¶TOML",
        ),
        (
            "TOML # a¶[rules]¶scoring = {¶  tile = 10, # b¶}¶",
            "TOML # a¶moves = <M>¶stars = [<1>, <2>, <3>]¶[rules]¶scoring = {¶  tile = 10, # b¶}¶",
        ),
        (
            "level = [{¶  moves = 1, # a¶  INLINE¶},¶{ INLINE }]",
            "level = [{¶  moves = <M>, # a¶  stars = [<1>, <2>, <3>],¶  INLINE¶},¶\
             { INLINE, moves = <M>, stars = [<1>, <2>, <3>] }]",
        ),
        (
            "level.moves = 1¶level.goals = [{ score = 900 }]¶level.board = ['????', '????', '????']",
            "level.moves = <M>¶level.stars = [<1>, <2>, <3>]¶\
             level.goals = [{ score = 900 }]¶level.board = ['????', '????', '????']",
        ),
        (
            r#"[{JSON}, {¶ JSON,¶ "moves": null¶}]"#,
            r#"[{JSON, "moves": <M>, "stars": [<1>, <2>, <3>]}, {¶ JSON,¶ "moves": <M>,¶ "stars": [<1>, <2>, <3>]¶}]"#,
        ),
        (r#"{"stars":[1,2,3,4],"moves":1,JSON}"#, r#"{"stars":[<1>,<2>,<3>],"moves":<M>,JSON}"#),
    ] {
        assert_tuned("keeps-layout", "collapse", SAVINGS[3], text, tuned);
    }
}

#[test]
fn a_bubble_file_keeps_even_an_old_encoding() {
    let latin_1: Saving = |text| text.chars().map(|symbol| symbol as u8).collect();
    let board = "0 0 1 1 2 2¶ 2 2 0 1 1";
    let text = format!("; Café¶{board}¶swap = yes¶Shots=99 ¶¶; Ø¶{board}");
    let tuned = format!("; Café¶{board}¶swap = yes¶Shots=<M> ¶¶; Ø¶{board}¶shots = <M>");
    for save in SAVINGS.into_iter().chain([latin_1]) {
        assert_tuned("keeps-bubble", "bubble", save, &text, &tuned);
    }
}

#[test]
fn new_levels_are_json_if_the_name_of_their_file_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let [toml, json] = ["new.toml", "new.json"].map(|name| {
        let path = folder.path().join(name).to_str().unwrap().to_owned();
        output(
            "generate",
            &["collapse", "--count", "2", "--size", "6x6", "--seeds", "8", "--out", &path],
        );
        (output("collapse", &[&path, "--level", "2", "--layers"]), fs::read(path).unwrap())
    });
    assert_eq!(toml.0, json.0);
    assert!(
        serde_json::from_slice::<serde_json::Value>(&json.1).unwrap()["level"][1]["board"]
            .is_array()
    );
}

#[test]
fn varying_the_goals_changes_their_counts_and_the_stars_alone() {
    let toml = "moves = 9 # stays\r\nstars = [<1>, <2>, <3>]\r\nboard = ['?????', '?????', '??=??', '?????']\r\n\
        goals = [{ collect = { COUNT = <a>, colour = '1' } }, 'crates', { score = <b> }] # 3\r\n\
        [[screens]]\r\nboard = ['?????', '?????', '??=??']\r\n\
        [[screens]]\r\nboard = ['?????', '?????', '?????']\r\n[[screens.goals]]\r\nscore = <e>\r\n";
    let json = r#"{"moves": 9, "stars": [<1>, <2>, <3>], "goals": [{"score": <a>}], "board": ["????", "????", "????"]}"#;
    let bubble = "0 0 1 1 2 2\n 2 2 0 1 1\n1 0 2 0 2 1\nshots = 4\nGoals: pop <a>, pop <b>\n";
    for (game, name, text) in
        [("collapse", "a.toml", toml), ("link", "a.json", json), ("bubble", "a.txt", bubble)]
    {
        let marks = ["<1>", "<2>", "<3>", "<a>", "<b>", "<c>", "<d>", "<e>"];
        let fill = |numbers: Vec<String>| {
            marks
                .iter()
                .zip(numbers)
                .fold(text.to_owned(), |text, (mark, it)| text.replace(mark, &it))
        };
        let folder = Folder::with(&[(
            name,
            &fill([1, 2, 3, 40, 90, 0, 0, 70].map(|it| it.to_string()).into()),
        )]);
        let run = folder.run(&format!(
            "tune {game} {name} --vary goals --rate 0.6 --seeds 20 --json --out new-{name}"
        ));
        let level = &serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["levels"][0];
        let numbers = ["stars", "goal_counts"]
            .into_iter()
            .flat_map(|it| level[it].as_array().unwrap_or_else(|| panic!("{run:?}")));
        assert_ne!(level["goal_counts"][0], 40);
        assert_eq!(
            folder.read(&format!("new-{name}")),
            fill(numbers.map(ToString::to_string).collect())
        );
    }
}
