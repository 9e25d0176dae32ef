//! Level files that would cost much time or memory.

use tilefall::limits::MAX_FILE_LEVELS;

use super::{assert_refused, file, findings, output};

#[test]
fn a_toml_file_of_too_many_levels_is_refused_at_the_limit() {
    let headers = file("many-headers", "[[level]]\n".repeat(MAX_FILE_LEVELS + 1));
    let line = MAX_FILE_LEVELS + 1;
    assert_refused(
        "match3",
        &[&headers, "--list"],
        &format!("line {line}: the file is past the limit"),
    );
    let inline = file("many-inline", format!("level = [{}]", "{},".repeat(MAX_FILE_LEVELS + 1)));
    assert_refused("link", &[&inline, "--list"], "limit of 1048576 levels");
}

#[test]
fn the_titles_of_bare_boards_have_the_limit_of_a_level_file() {
    let path = file("long-titles", format!("; {}\n11\n11\n\n", "x".repeat(1 << 20)).repeat(17));
    assert_refused(
        "link",
        &[&path, "--list"],
        "the file is past the limit of 16777216 bytes of titles",
    );
}

#[test]
fn a_header_inside_a_string_starts_no_level() {
    let text = "[[level]]\ntitle = \"\"\"\n[[level]]\n\"\"\"\nboard = \"???\\n???\\n???\"\n";
    assert_eq!(output("match3", &[&file("quoted-header", text), "--list"]).lines().count(), 1);
}

#[test]
fn a_list_gives_up_on_a_start_that_is_hard_to_find() {
    let board = "??#".repeat(85);
    let level = format!("[[level]]\nboard = \"{board}\"\n[level.rules]\nmax_deals = 100000\n");
    let list = findings("match3", &[&file("no-start", level.repeat(20)), "--list"]);
    assert_eq!(
        list.lines().filter(|line| line.contains("error") || line.contains("warning")).count(),
        20
    );
}

/// The parsers would take over a gigabyte for each of these.
#[test]
#[cfg(target_os = "linux")]
fn a_level_of_millions_of_values_is_refused_in_memory_near_its_size() {
    for (start, item, end) in [
        ("stars = [", "1,", "]"),
        ("board = '?'\n", "a.", "a = 1"),
        ("{\"spawners\": [", "{},", "{}]}"),
    ] {
        let path =
            file("many-values", [start, &item.repeat(16_000_000 / item.len()), end].concat());
        let mut command = std::process::Command::new("sh");
        command.args(["-c", "ulimit -v 120000; exec \"$@\" 2>&1", "sh"]).args([
            super::PROGRAM,
            "play",
            "match3",
        ]);
        let run = command.args([&path, "--list"]).output().unwrap();
        let said = String::from_utf8(run.stdout).unwrap();
        assert!(said.contains("line 1: the level is past the limit of 1048576"), "{said}");
    }
}
