//! Reads a listing back from its text.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Result;

/// The kind and the name in an item's line.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(struct|enum|union|trait|type|fn|static|macro) (\w+)|^(const) (\w+):").unwrap()
});

#[derive(Default)]
pub struct Listing {
    pub rust_version: Vec<u32>,
    /// Each feature, with those that it turns on.
    pub features: BTreeMap<String, Vec<String>>,
    /// By their paths. Modules and re-exports are among them.
    pub items: BTreeMap<String, Item>,
}

pub struct Item {
    /// The keyword, such as `struct` or `use`.
    pub kind: String,
    pub line: Line,
    /// An enum's variants, in their order.
    pub variants: Vec<Line>,
    /// The fields, the methods and constants outside a listed `impl` block, and a trait's items.
    pub members: Vec<Line>,
    /// One line for each implemented trait, and for each member of a listed `impl` block.
    pub impls: Vec<Line>,
}

pub struct Line {
    /// The header of the `impl` block around it, or nothing.
    pub within: String,
    pub text: String,
    /// The features of which it needs one, or none if it is always there.
    pub needs: Vec<String>,
}

impl Line {
    fn new(line: &str) -> Self {
        let marked = line.strip_suffix(']').and_then(|line| line.rsplit_once("  ["));
        let (text, needs) = match marked {
            Some((text, mark)) => (text, mark.split(" or ").map(String::from).collect()),
            None => (line, Vec::new()),
        };
        Self { within: String::new(), text: text.trim().into(), needs }
    }
}

impl Listing {
    pub fn parse(text: &str) -> Result<Self> {
        let mut listing = Self::default();
        let (mut module, mut path, mut header) = (String::new(), String::new(), "");
        let mut lines =
            text.lines().filter(|it| !it.is_empty() && !it.starts_with("//")).peekable();
        while let Some(text) = lines.next() {
            let line = Line::new(text);
            let unreadable = || format!("cannot read this line of a listing: {text}");
            if let Some(version) = text.strip_prefix("rust-version ") {
                let parts = version.trim_matches('"').split('.').map(str::parse);
                listing.rust_version = parts.collect::<std::result::Result<_, _>>()?;
            } else if let Some(feature) = text.strip_prefix("feature ") {
                let (name, enables) = feature.split_once(" = ").ok_or_else(unreadable)?;
                listing.features.insert(name.into(), serde_json::from_str(enables)?);
            } else if !text.starts_with(' ') {
                let (kind, name) = kind_and_name(&line.text).ok_or_else(unreadable)?;
                if kind == "mod" {
                    module = name.into();
                }
                path = if kind == "mod" { module.clone() } else { format!("{module}::{name}") };
                let (kind, [variants, members, impls]) = (kind.into(), Default::default());
                listing.items.insert(path.clone(), Item { kind, line, variants, members, impls });
            } else {
                let item = listing.items.get_mut(&path).ok_or_else(unreadable)?;
                if text.starts_with("    ") {
                    item.impls.push(Line { within: in_order(header), ..line });
                } else if lines.peek().is_some_and(|next| next.starts_with("    ")) {
                    header = text.trim();
                } else {
                    item.add(line);
                }
            }
        }
        Ok(listing)
    }

    /// Whether an item is described at `path`, and not just re-exported there.
    pub fn is_home(&self, path: &str) -> bool {
        self.items.get(path).is_some_and(|item| item.kind != "use")
    }
}

impl Item {
    fn add(&mut self, line: Line) {
        let unmarked = line.text.trim_start_matches("#[non_exhaustive] ");
        if line.text.starts_with("impl ") || line.text.starts_with("impl<") {
            let (form, traits) = match line.text.rsplit_once(": ") {
                Some((form, traits)) => (in_order(form) + ":", traits),
                None => ("impl".into(), &line.text["impl ".len()..]),
            };
            self.impls.extend(split_list(traits).into_iter().map(|name| Line {
                within: String::new(),
                text: format!("{form} {name}"),
                needs: line.needs.clone(),
            }));
        } else if self.kind == "enum" && unmarked.starts_with(char::is_uppercase) {
            self.variants.push(line);
        } else {
            self.members.push(line);
        }
    }
}

fn kind_and_name(line: &str) -> Option<(&str, &str)> {
    if let Some(path) = line.strip_prefix("mod ") {
        return Some(("mod", path));
    }
    if line.starts_with("use ") {
        return Some(("use", line.rsplit([':', ' ']).next()?));
    }
    let found = ITEM.captures(line)?;
    let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
    parts.next().zip(parts.next())
}

/// Sorts a `where` clause. For an auto trait, rustdoc writes it in the order of the private fields.
fn in_order(header: &str) -> String {
    let Some((start, clause)) = header.split_once(" where ") else { return header.into() };
    let mut bounds = split_list(clause);
    bounds.sort_unstable();
    format!("{start} where {}", bounds.join(", "))
}

/// Splits at the commas that are outside all brackets.
pub fn split_list(list: &str) -> Vec<&str> {
    let (mut depth, mut previous) = (0, ' ');
    let parts = list.split(|symbol| {
        match symbol {
            '<' | '(' | '[' => depth += 1,
            '>' if previous == '-' => {}
            '>' | ')' | ']' => depth -= 1,
            _ => {}
        }
        previous = symbol;
        symbol == ',' && depth == 0
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}
