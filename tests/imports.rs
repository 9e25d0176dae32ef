//! Imports under `src/` run one way, as the diagram in `docs/architecture.md` shows.
//! Inside a module, too, its parts do not import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};
use walkdir::WalkDir;

/// What the diagram calls "the games".
const GAMES: [&str; 7] =
    ["bubble", "collapse", "diamond_dash", "link", "match3", "samegame", "sokoban"];
/// Private helpers, which lie below all that the diagram shows.
const HELPERS: [&str; 3] = ["cloning", "setters", "stored"];
/// Modules whose parts still import each other in a circle. Take names out, and add none.
const WITH_CIRCLES: [&str; 8] = [
    "bubble",
    "cascade",
    "cascade::board",
    "cascade::detect",
    "cascade::level",
    "cascade::tables",
    "grid",
    "link",
];

/// A path as its segments. A glob ends in `*`.
type Segments = Vec<String>;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// Each path that a `use` brings in, with the name that it gets.
fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, Segments)> {
    let with = |last: &dyn ToString| [prefix, &[last.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Name(name) => vec![(name.ident.to_string(), with(&name.ident))],
        UseTree::Rename(name) => vec![(name.rename.to_string(), with(&name.ident))],
        UseTree::Glob(_) => vec![("*".into(), with(&"*"))],
        UseTree::Group(group) => group.items.iter().flat_map(|it| flatten(it, prefix)).collect(),
    }
}

/// The module that a file holds. `file` is its path from `src/`.
fn module_of(file: &str) -> Segments {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    module.split('/').filter(|_| file != "lib.rs").map(String::from).collect()
}

/// A path that is written in `module`, as a path from the crate's root.
fn from_root(module: &[String], path: &[String]) -> Segments {
    let mut full = module.to_vec();
    for segment in path {
        match segment.as_str() {
            "crate" => full.clear(),
            "super" => drop(full.pop()),
            "self" => {}
            _ => full.push(segment.clone()),
        }
    }
    full
}

/// Each file of the library, as its path from `src/` and its code.
fn sources() -> Vec<(String, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths =
        WalkDir::new(&source).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
    let name =
        |path: &Path| path.strip_prefix(&source).unwrap().to_str().unwrap().replace('\\', "/");
    paths
        .filter(|path| name(path).ends_with(".rs"))
        .map(|path| (name(&path), read(&path)))
        .collect()
}

/// Collects what a file's code mentions.
struct Mentions {
    module: Segments,
    /// The names at the crate's root; `*` stands for all of them.
    names: BTreeSet<String>,
    /// Whole paths, from the crate's root.
    paths: BTreeSet<Segments>,
}

impl Mentions {
    fn of(file: &str, code: &syn::File) -> Self {
        let (names, paths) = Default::default();
        let mut mentions = Self { module: module_of(file), names, paths };
        mentions.visit_file(code);
        mentions
    }

    fn note(&mut self, path: &[String]) {
        self.paths.insert(from_root(&self.module, path));
        let mut depth = self.module.len();
        for segment in path {
            match segment.as_str() {
                "crate" => depth = 0,
                "super" => depth = depth.saturating_sub(1),
                "self" => {}
                name => return self.names.extend((depth == 0).then(|| name.to_owned())),
            }
        }
        // `use crate as root` would hide all that follows.
        self.names.extend((depth == 0).then(|| "*".to_owned()));
    }

    /// Finds the paths in a macro or an attribute, where syn sees only tokens.
    fn scan(&mut self, tokens: TokenStream, prefix: &[String], strings_are_paths: bool) {
        let (mut path, mut continues) = (prefix.to_vec(), true);
        for token in tokens {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    continues = continues || mark.spacing() == proc_macro2::Spacing::Joint;
                    continue;
                }
                TokenTree::Punct(mark) if mark.as_char() == ',' => {
                    (path, continues) = (prefix.to_vec(), true);
                    continue;
                }
                _ if !continues => path.clear(),
                _ => {}
            }
            match token {
                TokenTree::Group(group) => self.scan(group.stream(), &path, strings_are_paths),
                TokenTree::Literal(text) if strings_are_paths => {
                    let code = text.to_string().trim_matches('"').parse();
                    self.scan(code.unwrap_or_default(), &[], false);
                }
                other => {
                    path.push(other.to_string());
                    // The rest of a path, and the `crate` of `pub(crate)`, name nothing.
                    if !["crate", "super", "self"].contains(&other.to_string().as_str()) {
                        self.note(&path);
                    }
                }
            }
            continues = false;
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        // Unit tests, like doctests, are no part of the library and may use all of it.
        let is_for_tests = |attribute: &syn::Attribute| {
            attribute.path().is_ident("cfg")
                && attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test")
        };
        if item.attrs.iter().any(is_for_tests) {
            return;
        }
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        flatten(&item.tree, &[]).iter().for_each(|(_, path)| self.note(path));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|part| part.ident.to_string())));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone(), &[], false);
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        let is_serde = list.path.is_ident("serde") || list.path.is_ident("cfg_attr");
        self.scan(list.tokens.clone(), &[], is_serde);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Architecture {
    /// The height of each top-level module. It may import only from lower ones.
    layers: BTreeMap<String, usize>,
    /// The module that each name at the root is, or comes from.
    homes: BTreeMap<String, String>,
}

impl Architecture {
    fn read() -> Self {
        let page = read("docs/architecture.md");
        let diagram = page.lines().find(|line| line.contains('←')).expect("the page has a diagram");
        let diagram = diagram.replace("the games", &GAMES.join(","));
        let mut layers = BTreeMap::from(HELPERS.map(|name| (name.to_owned(), 0)));
        for (layer, names) in (1..).zip(diagram.split('←')) {
            layers.extend(names.split(',').map(|name| (name.trim().to_owned(), layer)));
        }

        let mut homes = BTreeMap::new();
        for item in syn::parse_file(&read("src/lib.rs")).unwrap().items {
            match item {
                Item::Mod(module) if module.ident != "manual" => {
                    homes.insert(module.ident.to_string(), module.ident.to_string());
                }
                Item::Use(import) => {
                    for (name, mut path) in flatten(&import.tree, &[]) {
                        path.retain(|segment| segment != "crate" && segment != "self");
                        homes.insert(name, path.remove(0));
                    }
                }
                _ => {}
            }
        }
        Self { layers, homes }
    }

    /// The modules that this code mentions and may not. `file` is its path from `src/`.
    fn forbidden(&self, file: &str, code: &str) -> Vec<String> {
        let code = syn::parse_file(code).unwrap_or_else(|why| panic!("{file}: {why}"));
        let mentions = Mentions::of(file, &code);
        let own = &mentions.module[0];
        let is_below = |other: &String| match (self.layers.get(other), self.layers.get(own)) {
            (Some(other), Some(own)) => other < own,
            _ => false,
        };
        let homes = mentions.names.iter().map(|name| self.homes.get(name).unwrap_or(name));
        homes.filter(|&home| home != own && !is_below(home)).cloned().collect()
    }
}

#[test]
fn imports_run_one_way_and_no_game_imports_another() {
    let architecture = Architecture::read();
    let (mut faults, mut seen) = (Vec::new(), 0);
    for (file, code) in sources().into_iter().filter(|(file, _)| file != "lib.rs") {
        seen += 1;
        let forbidden = architecture.forbidden(&file, &code);
        faults.extend(forbidden.iter().map(|module| format!("src/{file} imports {module}")));
    }
    assert!(seen >= architecture.layers.len());
    assert!(faults.is_empty(), "against docs/architecture.md:\n{}", faults.join("\n"));
}

#[test]
fn the_diagram_places_every_top_level_module_and_no_other() {
    let Architecture { layers, homes } = Architecture::read();
    assert_eq!(BTreeSet::from_iter(layers.keys()), BTreeSet::from_iter(homes.values()));
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let architecture = Architecture::read();
    for code in [
        "use crate::game::Rng;",
        "use crate::{grid::Pos, game::{self as rules}};",
        "use crate::Rng;",
        "use super::super::game::Rng;",
        "mod inner { use super::super::super::Game; }",
        "#[cfg(not(test))] mod inner { use crate::Rng; }",
        "fn f() { use crate::game::*; }",
        "fn f() { crate::game::Rng::new(1); }",
        "fn f(_: Option<crate::Status>) {}",
        "fn f() { <u8 as crate::Game>::score(); }",
        "fn f() { crate::game::shout!(); }",
        "fn f() { assert!(matches!(x, (_, crate::Status::Won))); }",
        "fn f() { call!(Thing { status: super::super::Status::Won }); }",
        "macro_rules! m { () => { $crate::game::Rng::new(1) } }",
        "macro_rules! m { () => { use $crate::{grid::Pos, game::Rng}; } }",
        "#[error(\"{}\", crate::game::LIMIT)] struct E;",
        "#[cfg_attr(feature = \"serde\", serde(with = \"crate::game::form\"))] struct S;",
    ] {
        assert_eq!(architecture.forbidden("grid/pos.rs", code), ["game"], "{code}");
    }
    for code in ["use crate::*;", "use super::*;", "use crate as root;"] {
        assert_eq!(architecture.forbidden("grid/mod.rs", code), ["*"], "{code}");
    }
    assert_eq!(architecture.forbidden("bubble/game.rs", "use crate::match3::Tile;"), ["match3"]);
    assert_eq!(architecture.forbidden("setters.rs", "use super::Grid;"), ["grid"]);
    assert_eq!(architecture.forbidden("unplaced.rs", "use crate::Grid;"), ["grid"]);
}

#[test]
fn documentation_tests_and_namesakes_are_not_imports() {
    let code = r#"
        //! See [`crate::bubble`].
        use super::game::Match3;
        use crate::{Grid, match3::Tile};
        /// ```
        /// use crate::sokoban::Sokoban;
        /// ```
        pub(crate) fn f() { bubble::pop(); say!("crate::bubble", bubble::pop(), pub(crate) bubble); }
        #[cfg(test)]
        mod tests { use crate::testing; }
    "#;
    assert_eq!(Architecture::read().forbidden("match3/moves.rs", code), [""; 0]);
}

/// For each module, the names that it imports, each with its path from the crate's root.
type Imports = BTreeMap<Segments, BTreeMap<String, Segments>>;

/// The module that defines what `path` names, behind any re-exports.
fn defining_module(imports: &Imports, path: &[String]) -> Segments {
    let depth = (0..=path.len()).rfind(|&depth| imports.contains_key(&path[..depth])).unwrap();
    let (module, rest) = path.split_at(depth);
    match rest.first().and_then(|name| imports[module].get(name)) {
        Some(origin) => defining_module(imports, &[origin, &rest[1..]].concat()),
        None => module.to_vec(),
    }
}

/// The imports between two parts of one module that lie on a circle, as `module: part → part`.
///
/// A part is a file or a whole folder. What the module's own file defines is open to all its parts.
fn circles(sources: &[(String, String)]) -> Vec<String> {
    let (mut imports, mut mentions) = (Imports::new(), Vec::new());
    for (file, code) in sources {
        let (module, code) = (module_of(file), syn::parse_file(code).unwrap());
        let names = imports.entry(module.clone()).or_default();
        for item in &code.items {
            let Item::Use(import) = item else { continue };
            // `use serde;` would lead to itself.
            let paths =
                flatten(&import.tree, &[]).into_iter().filter(|(name, path)| path[0] != *name);
            names.extend(paths.map(|(name, path)| (name, from_root(&module, &path))));
        }
        mentions.push(Mentions::of(file, &code));
    }

    let mut edges = BTreeSet::new();
    for Mentions { module: from, paths, .. } in &mentions {
        for to in paths.iter().map(|path| defining_module(&imports, path)) {
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                edges.insert((from[..fork].join("::"), from[fork].clone(), to[fork].clone()));
            }
        }
    }
    let leads_back = |(module, from, to): &&(String, String, String)| {
        let (mut open, mut visited) = (vec![to], BTreeSet::new());
        while let Some(part) = open.pop() {
            let onward =
                edges.iter().filter(|(within, start, _)| within == module && start == part);
            open.extend(onward.map(|(.., end)| end).filter(|&end| visited.insert(end)));
        }
        visited.contains(from)
    };
    edges
        .iter()
        .filter(leads_back)
        .map(|(module, from, to)| format!("{module}: {from} → {to}"))
        .collect()
}

#[test]
fn the_parts_of_a_module_import_each_other_in_no_circle() {
    let mut found = circles(&sources());
    found
        .retain(|edge| !WITH_CIRCLES.iter().any(|module| edge.starts_with(&format!("{module}: "))));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_re_exports_and_folders() {
    let with_last = |code: &str| {
        let files = [
            ("lib.rs", "pub use game::First;"),
            ("game/mod.rs", "pub use a::First; use self::b::Second; struct Shared;"),
            ("game/a.rs", "use super::{Second, Shared};"),
            ("game/b/mod.rs", "pub use inner::Second;"),
            ("game/b/inner.rs", "fn f() { crate::game::c::third(); }"),
            ("game/c.rs", code),
        ];
        circles(&files.map(|(file, code)| (file.into(), code.into())))
    };
    assert_eq!(with_last("use crate::First;"), ["game: a → b", "game: b → c", "game: c → a"]);
    assert_eq!(with_last("use super::b::Second;"), ["game: b → c", "game: c → b"]);
    assert_eq!(
        with_last("use super::Shared; #[cfg(test)] mod tests { use crate::First; }"),
        [""; 0]
    );
}
