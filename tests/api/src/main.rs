//! Prints the public API from the files that `.ci/api.sh` gathers in a folder, and fails if it
//! breaks the release's in a way that the changelog does not name.

mod breaks;
mod changelog;
mod facts;
mod listing;
mod signatures;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use facts::{Detail, Fact};
use listing::Listing;
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const RELEASED: &str = include_str!("../released-0.2.txt");
const CHANGELOG: &str = include_str!("../../../CHANGELOG.md");

const PREAMBLE: &str = "\
// The public API. `.ci/api.sh` checks this file, and `.ci/api.sh --write` rewrites it.
// Variants are in their order. `{ .. }` marks private fields, and `[name]` needs that feature.
// In `impl<T: _> _ for X<T>: A, B`, each trait after the colon stands for `_` in turn.
";

fn main() -> ExitCode {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    match checked_listing(&folder) {
        Ok(text) => print!("{text}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn checked_listing(folder: &Path) -> Result<String> {
    let released = Listing::parse(RELEASED)?;
    // With every item described where the release had it, a move changes none of its lines.
    let now = Listing::parse(&listing(folder, &released)?)?;
    let unnamed = changelog::unnamed(CHANGELOG, &breaks::find(&released, &now));
    if !unnamed.is_empty() {
        return Err(format!("these breaks have no upgrade step:\n{}", unnamed.join("\n")).into());
    }
    listing(folder, &Listing::default())
}

/// An item is described where `earlier` has it, if it is still exported there.
fn listing(folder: &Path, earlier: &Listing) -> Result<String> {
    let metadata: Value = serde_json::from_slice(&fs::read(folder.join("metadata.json"))?)?;
    let package = &metadata["packages"][0];
    let mut text = format!("{PREAMBLE}\nrust-version {}\n", package["rust_version"]);

    let all = facts::read(&folder.join("all.json"), earlier)?;
    let always = HashSet::from_iter(facts::read(&folder.join("none.json"), earlier)?);
    let mut by_feature = BTreeMap::new();
    for (name, enables) in package["features"].as_object().ok_or("no features in the metadata")? {
        let enables = enables.as_array().into_iter().flatten().filter_map(Value::as_str);
        let others = Vec::from_iter(enables.filter(|it| !it.contains([':', '/'])));
        text += &format!("feature {name} = {others:?}\n");
        if name != "default" {
            let facts = facts::read(&folder.join(format!("features/{name}.json")), earlier)?;
            by_feature.insert(name.as_str(), HashSet::from_iter(facts));
        }
    }

    let with_all = HashSet::<_>::from_iter(&all);
    let mut with_fewer = by_feature.values().chain([&always]).flatten();
    if let Some(lost) = with_fewer.find(|fact| !with_all.contains(fact)) {
        return Err(format!("turning a feature on takes this away: {lost:?}").into());
    }
    Ok(text + &lay_out(&all, |fact| needs(fact, &always, &by_feature)))
}

/// The mark for the features that a fact needs.
fn needs(
    fact: &Fact,
    always: &HashSet<Fact>,
    by_feature: &BTreeMap<&str, HashSet<Fact>>,
) -> String {
    let enough = by_feature.iter().filter(|(_, facts)| facts.contains(fact));
    match Vec::from_iter(enough.map(|(name, _)| *name)).as_slice() {
        _ if always.contains(fact) => String::new(),
        [] => "  [several features]".into(),
        names => format!("  [{}]", names.join(" or ")),
    }
}

/// Puts each item's details under it, with traits that are implemented alike on one line.
fn lay_out(facts: &[Fact], needs: impl Fn(&Fact) -> String) -> String {
    let mut text = String::new();
    for item in facts.chunk_by(|a, b| (&a.module, &a.item) == (&b.module, &b.item)) {
        let mut traits = BTreeMap::<_, Vec<&str>>::new();
        for fact in item {
            let mark = needs(fact);
            match &fact.detail {
                Detail::Itself if fact.item.is_empty() => {
                    text += &format!("\nmod {}{mark}\n", fact.module);
                }
                Detail::Itself => text += &format!("{}{mark}\n", fact.item),
                Detail::Member(line) => text += &format!("  {line}{mark}\n"),
                Detail::Within { header, line } => {
                    let header = format!("  {header}\n");
                    if !is_open(&text, &header) {
                        text += &header;
                    }
                    text += &format!("    {line}{mark}\n");
                }
                Detail::Trait { form, name } => traits.entry((mark, form)).or_default().push(name),
            }
        }
        for ((mark, form), names) in traits {
            let form = if form.is_empty() { "impl".into() } else { format!("{form}:") };
            text += &format!("  {form} {}{mark}\n", names.join(", "));
        }
    }
    text
}

/// Whether the text ends in the block that `header` opens.
fn is_open(text: &str, header: &str) -> bool {
    text.split_inclusive('\n').rfind(|line| !line.starts_with("    ")) == Some(header)
}
