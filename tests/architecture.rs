//! Imports under `src` run one way, as the diagram in `docs/architecture.md` shows.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

const GAMES: &str = "bubble, collapse, diamond_dash, link, match3, samegame, sokoban";

/// Each module's place in the diagram, from the left.
fn ranks() -> BTreeMap<String, usize> {
    let page = include_str!("../docs/architecture.md");
    let diagram = page.split("```").find(|block| block.contains('←')).unwrap();
    let diagram = diagram.trim_start_matches("text").replace("the games", GAMES);
    let steps = diagram.split('←').enumerate();
    steps.flat_map(|(rank, step)| step.split(',').map(move |it| (it.trim().into(), rank))).collect()
}

/// The names that `code` takes from the crate's root, when it lies `depth` modules below that.
/// Comments and unit tests may name anything.
fn imports(code: &str, depth: usize) -> BTreeSet<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = Vec::from_iter(code.lines().map(|line| line.split("//").next().unwrap())).join(" ");
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let word = |text: &str| {
        String::from_iter(
            text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_'),
        )
    };
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        names.insert(word(path));
        let mut braces = 0;
        for (index, symbol) in path.char_indices() {
            braces += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (braces, symbol) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(word(&path[index + 1..])),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

/// The module that a name at the crate's root comes from.
fn origin(name: &str) -> &str {
    let lines = include_str!("../src/lib.rs").lines();
    let mut exports = lines.filter_map(|line| line.strip_prefix("pub use ")?.split_once("::"));
    let has_it = |names: &str| names.split(['{', '}', ',', ' ', ';']).any(|it| it == name);
    exports.find(|(_, names)| has_it(names)).map_or(name, |(module, _)| module)
}

#[test]
fn imports_run_one_way_and_no_game_imports_another() {
    let (ranks, src) = (ranks(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let (mut modules, mut faults) = (BTreeSet::new(), Vec::new());
    for file in WalkDir::new(&src).into_iter().map(|entry| entry.unwrap().into_path()) {
        let path = file.strip_prefix(&src).unwrap().to_str().unwrap().replace('\\', "/");
        let Some(path) = path.strip_suffix(".rs").filter(|&path| path != "lib") else { continue };
        let parts = Vec::from_iter(path.trim_end_matches("/mod").split('/'));
        modules.insert(parts[0].to_owned());
        for name in imports(&fs::read_to_string(&file).unwrap(), parts.len()) {
            let (from, to) = (parts[0], origin(&name));
            if from != to && ranks.get(to).is_none_or(|rank| Some(rank) >= ranks.get(from)) {
                faults.push(format!("src/{path}.rs imports {to}"));
            }
        }
    }
    assert_eq!(modules, ranks.into_keys().collect(), "the diagram must show every module");
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let code = "use crate::{a, b::{no, no},\n c}; // crate::no\n\
                use super::no; fn f() { super::super::d::no(crate::Game::no) }\n\
                #[cfg(test)]\nmod tests { use crate::no; }";
    assert_eq!(Vec::from_iter(imports(code, 2)), ["Game", "a", "b", "c", "d"]);
    assert_eq!([origin("Game"), origin("Pos"), origin("bot")], ["game", "grid", "bot"]);
}
