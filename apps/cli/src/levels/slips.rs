//! Level files with typing slips in them.

use tilefall::Rng;

use crate::cascade::files as level_reader;

const TOML: &str = "title = 'Château'\nmoves = 9\ncolours = 4\ngoals = [{ score = 300 }]\n\
                    board = '''???\n???\n???'''\n";
const JSON: &str = r#"{"Title": "Ch\u00e2teau", "moves": 9, "colors": 4, "goals": [{"score": 300}],
    "gravity": "Down", "board": ["? ? ?", "? ? ?", "? ? ?"]}"#;

#[test]
fn any_slip_gives_a_level_or_a_message_with_its_line() {
    let tables =
        format!("[[level]]\n{TOML}stars = [1, 2]\n[level.rules]\nloops = true\n[[level]]\n{TOML}");
    let inline = "level = [{ board = '?', goals = [{ collect = { colour = 1, count = 2 } }] },\n{ board = ['?'] }]";
    let samples = [TOML, &tables, inline, JSON, &format!("{{\"levels\": [{JSON}, {JSON}]}}")];
    let signs: Vec<_> = "\"'[]{},.=:#\\/; \n\r0a-é“😀\u{a0}\u{1a}".chars().collect();
    let mut rng = Rng::new(1);
    let mut below = |count: usize| rng.below(count as u32) as usize;
    for round in 0..10_000 {
        let mut text: Vec<_> = samples[round % samples.len()].chars().collect();
        for _ in 0..=below(3) {
            let at = below(text.len());
            let new = (below(3) > 0).then(|| signs[below(signs.len())]);
            text.splice(at..at + below(2), new);
        }
        let text = String::from_iter(text);
        for level in level_reader::read(text.as_bytes()).unwrap_or_else(|it| vec![Err(it)]) {
            let located = |it: &level_reader::Design| Some(it.locate(&it.level.check().err()?));
            let error = level.map_or_else(Some, |level| located(&level.board));
            let message = error.map(|error| error.to_string());
            let is_placed =
                |it: &String| it.starts_with("line ") || it == "the file holds no level";
            assert!(message.iter().all(is_placed), "{text}\n{message:?}");
        }
    }
}
