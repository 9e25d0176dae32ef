//! The manual's code is compiled, its pages can be found, and its links lead somewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use walkdir::{DirEntry, WalkDir};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// A closed list, since rustdoc would quietly pass over `rs` or `Rust`.
const LANGUAGES: [&str; 11] =
    ["console", "csharp", "html", "js", "json", "python", "rust", "sh", "text", "toml", "ts"];

#[derive(Default)]
struct Page {
    /// The words after each code block's opening fence, with its line.
    blocks: Vec<(usize, Vec<String>)>,
    /// Where each link or picture points, with its line.
    links: Vec<(usize, String)>,
    table_links: Vec<String>,
    anchors: BTreeSet<String>,
}

impl Page {
    fn parse(text: &str) -> Self {
        // `[text][label]` without a definition counts as a link to a file of that name.
        let undefined = |link: BrokenLink| {
            (link.link_type != LinkType::Shortcut)
                .then(|| (link.reference.into_static(), "".into()))
        };
        let parser =
            Parser::new_with_broken_link_callback(text, Options::ENABLE_TABLES, Some(undefined));
        let (mut page, mut words, mut in_table) = (Self::default(), String::new(), false);
        for (event, span) in parser.into_offset_iter() {
            let line = || text[..span.start].matches('\n').count() + 1;
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let tags = info.split([',', ' ']).filter(|tag| !tag.is_empty());
                    page.blocks.push((line(), tags.map(String::from).collect()));
                }
                Event::Start(Tag::CodeBlock(_)) => page.blocks.push((line(), Vec::new())),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.table_links.extend(in_table.then(|| dest_url.to_string()));
                    page.links.push((line(), dest_url.to_string()));
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let rests = ["href=\"", "src=\""].map(|key| html.split(key).skip(1));
                    let values = rests.into_iter().flatten().flat_map(|rest| rest.split_once('"'));
                    page.links.extend(values.map(|(value, _)| (line(), value.to_owned())));
                }
                Event::Start(Tag::Table(_)) => in_table = true,
                Event::End(TagEnd::Table) => in_table = false,
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::Text(more) | Event::Code(more) => words.push_str(&more),
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&words),
                _ => {}
            }
        }
        page
    }

    /// Names a heading as GitHub does.
    fn add_anchor(&mut self, heading: &str) {
        let mut slug = heading.to_lowercase().replace(' ', "-");
        slug.retain(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
        let (mut anchor, mut repeats) = (slug.clone(), 0);
        while !self.anchors.insert(anchor) {
            repeats += 1;
            anchor = format!("{slug}-{repeats}");
        }
    }
}

/// The path from the root and the text of each file that ends so.
fn files(ending: &str) -> Vec<(String, String)> {
    let is_ours = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "node_modules")
    };
    let paths = WalkDir::new(ROOT).into_iter().filter_entry(is_ours);
    let read = |path: PathBuf| {
        let name = path.strip_prefix(ROOT).unwrap().to_string_lossy().replace('\\', "/");
        name.ends_with(ending).then(|| (name, fs::read_to_string(&path).unwrap()))
    };
    paths.filter_map(|entry| read(entry.unwrap().into_path())).collect()
}

fn pages() -> BTreeMap<String, Page> {
    let parse = |(name, text): (String, String)| (name, Page::parse(&text));
    let pages = BTreeMap::from_iter(files(".md").into_iter().map(parse));
    assert!(pages.contains_key("README.md") && pages.contains_key("docs/architecture.md"));
    pages
}

/// The path from the root that `link` names in the file `from`, unless it leaves the project.
fn resolve(from: &str, link: &str) -> Option<String> {
    let mut parts = Vec::from_iter(from.split('/'));
    if !link.is_empty() {
        parts.pop();
    }
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// The pages that `src/manual.rs` hands to rustdoc.
fn compiled_pages() -> Vec<String> {
    let strings = include_str!("../src/manual.rs").split('"');
    strings
        .filter(|it| it.starts_with("../"))
        .filter_map(|it| resolve("src/manual.rs", it))
        .collect()
}

#[track_caller]
fn assert_none(what: &str, faults: &[String]) {
    assert!(faults.is_empty(), "{what}:\n{}", faults.join("\n"));
}

/// The place of each code block whose tags are faulty.
fn blocks_where(is_faulty: impl Fn(&str, &[String]) -> bool) -> Vec<String> {
    let mut places = Vec::new();
    for (name, page) in pages() {
        let faulty = page.blocks.iter().filter(|(_, tags)| is_faulty(&name, tags));
        places.extend(faulty.map(|(line, _)| format!("{name}:{line}")));
    }
    places
}

#[test]
fn every_page_is_in_rustdoc_and_so_a_doctest() {
    let compiled = compiled_pages();
    // Another package's README belongs to that package.
    let is_ours = |page: &String| page.starts_with("docs/") || !page.contains('/');
    let missing = pages().into_keys().filter(|page| is_ours(page) && !compiled.contains(page));
    assert_none("pages that src/manual.rs does not list", &Vec::from_iter(missing));
}

#[test]
fn no_block_is_ignored() {
    let mut faults = blocks_where(|_, tags| tags.iter().any(|tag| tag.starts_with("ignore")));
    for (name, code) in files(".rs").iter().filter(|(name, _)| name.starts_with("src/")) {
        let ignores = |line: &str| line.split_once("```").is_some_and(|it| it.1.contains("ignore"));
        let lines = (1..).zip(code.lines()).filter(|(_, line)| ignores(line));
        faults.extend(lines.map(|(line, _)| format!("{name}:{line}")));
    }
    assert_none("code that rustdoc is told to ignore", &faults);
}

#[test]
fn every_block_names_its_language() {
    let faults = blocks_where(|_, tags| tags.first().is_none_or(|it| !LANGUAGES.contains(&&**it)));
    assert_none(&format!("blocks that are not fenced as one of {LANGUAGES:?}"), &faults);
}

#[test]
fn the_readmes_table_lists_every_page() {
    let pages = pages();
    let links = &pages["README.md"].table_links;
    let is_listed = |name: &str| links.iter().any(|link| link.split('#').next() == Some(name));
    let missing = pages.keys().filter(|name| name.starts_with("docs/") && !is_listed(name));
    assert_none("pages that no table of README.md links to", &Vec::from_iter(missing.cloned()));
}

#[test]
fn every_relative_link_and_anchor_resolves() {
    let pages = pages();
    let mut faults = Vec::new();
    for (name, page) in &pages {
        for (line, link) in page.links.iter().filter(|(_, link)| !link.contains(':')) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let resolves = resolve(name, path).is_some_and(|path| match pages.get(&path) {
                Some(target) => anchor.is_empty() || target.anchors.contains(anchor),
                None => Path::new(ROOT).join(path).exists(),
            });
            faults.extend((!resolves).then(|| format!("{name}:{line}: {link}")));
        }
    }
    assert_none("links that lead nowhere", &faults);
}

#[test]
fn pages_are_read_as_github_shows_them() {
    let page = Page::parse(
        "# A `Grid<T>`, saved\n## Moves\n## Moves\n\n[a](b.md#c) `[no](link)` [d][e] [plain]\n\
         <img src=\"f.png\">\n\n```rust,ignore\n# not a heading\n```\n\n    indented\n",
    );
    assert_eq!(Vec::from_iter(page.anchors), ["a-gridt-saved", "moves", "moves-1"]);
    assert_eq!(page.links, [(5, "b.md#c".into()), (5, "e".into()), (6, "f.png".into())]);
    assert_eq!(page.blocks, [(8, vec!["rust".into(), "ignore".into()]), (12, vec![])]);
    assert_eq!(resolve("docs/a.md", "../src/./lib.rs").as_deref(), Some("src/lib.rs"));
    assert_eq!(resolve("docs/a.md", "").as_deref(), Some("docs/a.md"));
    assert_eq!(resolve("README.md", "../outside.md"), None);
}
