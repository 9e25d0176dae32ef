//! Faults in a level's fields, in a designer's words instead of serde's.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::fields::Cause;
use super::tree::{Node, Value};
use super::{Fault, Format, reaction_hints, shown};
use crate::cascade::level::AllRules;
use crate::cascade::{Boosters, Goal, Level, Scoring, Spawner};
use crate::serde_support::spelling::letters;
use crate::serde_support::{FromMap, FromVariant, is_same_name};

/// The tables whose fields are easily taken for the level's own.
const HOMES: [(&str, &[&str]); 4] = [
    ("`boosters`", Boosters::NAMES),
    ("an entry of `spawners`", Spawner::NAMES),
    ("an entry of `goals`", Goal::NAMES),
    ("the rule `scoring`", Scoring::NAMES),
];

/// `path` leads from a field of `level` to the value that is refused.
pub(super) fn explain(cause: Cause, level: &Node<'_>, path: &[&Node<'_>], format: Format) -> Fault {
    let (node, holders) = path.split_last().unwrap_or((&level, &[]));
    let field = path.iter().rfind(|it| !it.name.is_empty()).unwrap_or(&level);
    let (name, holder) = (&field.name, holders.first().map_or("", |it| &it.name));
    let goal_forms = match format {
        Format::Toml => {
            r#"as in "jelly", { score = 1000 } or { collect = { colour = "r", count = 5 } }"#
        }
        Format::Json => {
            r#"as in "jelly", { "score": 1000 } or { "collect": { "colour": "r", "count": 5 } }"#
        }
    };
    let is_goal = |it: &Node<'_>| has(Goal::NAMES, &it.name);

    if let Some(fault) = reaction_hints::explain(&cause, path, format) {
        return fault;
    }
    // What stands in the wrong table is refused as an unknown name, or for its value.
    let strays = match cause {
        Cause::UnknownField(..) => Vec::from([*node]),
        Cause::NoChoice(_) => node.children.iter().filter(|it| !is_goal(it)).collect(),
        _ => Vec::from_iter(path.windows(2).filter(|it| is_by_tile(it[0])).map(|it| it[1])),
    };
    if let Some(fault) = strays.iter().find_map(|stray| misplaced(level, stray, holder)) {
        return fault;
    }
    let home = HOMES.iter().find(|(_, names)| has(names, name));
    let is_at_top = holders.iter().all(|it| it.is("rules"));
    let message = match (cause, home) {
        (Cause::UnknownField(..), Some((home, _))) if is_at_top => {
            format!("`{name}` belongs in {home}")
        }
        (Cause::UnknownField(..), _) if is_at_top && node.field("board").is_some() => {
            let list = if format == Format::Toml {
                "each starts with [[level]]"
            } else {
                "they are a list in [ ]"
            };
            format!("levels go by their order, not by a name such as `{name}`: {list}")
        }
        (Cause::UnknownField(typed, known), _) => unknown("field", &typed, known),
        (Cause::UnknownWord(typed, known), _) => unknown("word", &typed, known),
        (Cause::Twice(name), _) => format!("`{name}` is set twice"),
        (Cause::Missing(lack), _) if path.is_empty() => format!("missing field `{lack}`"),
        (Cause::Missing(lack), _) => format!("`{name}` lacks the field `{lack}`"),
        (Cause::NoChoice("Goal"), _) if node.value != Value::Table => {
            format!("`{name}` takes goals, {goal_forms}")
        }
        (Cause::NoChoice("Goal"), _)
            if node.children.is_empty() || !node.children.iter().all(is_goal) =>
        {
            format!("a goal has one name in its braces, {goal_forms}")
        }
        (Cause::NoChoice(kind), _) => crowded(kind, node, format)
            .unwrap_or_else(|| format!("`{name}` takes a word in quotes")),
        (Cause::Expected(kind), _) if kind.ends_with(" variant") => {
            let forms = if field.is("goals") { format!(", {goal_forms}") } else { String::new() };
            format!("{} needs braces and a value{forms}", shown(node.written))
        }
        (Cause::Expected(_), _) if path.is_empty() => {
            format!(
                "a level has fields such as `board` in braces, and is not {}",
                shown(level.written)
            )
        }
        (Cause::Expected(kind), _) => wrong_kind(field, node, &kind),
        (Cause::Other(message), _) if path.is_empty() => message,
        (Cause::Other(message), _) => format!("{name}: {message}"),
    };
    Fault::new(node.start, message)
}

/// Whether it is one of `names`, in any spelling.
pub(super) fn has(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| is_same_name(known, name))
}

fn is_by_tile(table: &Node<'_>) -> bool {
    ["weights", "keep", "boosters", "grants"].into_iter().any(|name| table.is(name))
}

/// Says where a field belongs, if it is one of the level or its rules. `holder` is the level's
/// field that it is in, or empty.
pub(super) fn misplaced(level: &Node<'_>, node: &Node<'_>, holder: &str) -> Option<Fault> {
    let name = &node.name;
    let message = if !holder.is_empty() && has(Level::NAMES, name) {
        // In TOML, all that is below a header belongs to its table.
        let headers = level.descendants().filter(|it| it.is_header() && it.start < node.start);
        let place = match headers.min_by_key(|it| it.start) {
            Some(first) => format!("above the table {}", first.written),
            None => format!("outside `{holder}`"),
        };
        format!("`{name}` is a field of the level, so it belongs {place}")
    } else {
        has(AllRules::NAMES, name)
            .then(|| format!("`{name}` is a rule, so it belongs in `rules`"))?
    };
    Some(Fault::new(node.start, message))
}

/// Two goals, blasts or the like share one pair of braces.
fn crowded(kind: &str, node: &Node<'_>, format: Format) -> Option<String> {
    let mut fields = Vec::from_iter(node.children.iter().filter(|it| !it.name.is_empty()));
    fields.sort_by_key(|it| it.start);
    let [one, two] = fields.first_chunk()?.map(|it| match format {
        Format::Toml => format!("{} = {}", it.name, shown(it.written)),
        Format::Json => format!("\"{}\": {}", it.name, shown(it.written)),
    });
    let noun = if matches!(kind, "Goal" | "Blast") { kind.to_lowercase() } else { "entry".into() };
    Some(format!("each {noun} has its own braces, as in [{{ {one} }}, {{ {two} }}]"))
}

/// `node`, which is `field` or in its list, is not what serde calls `kind`.
fn wrong_kind(field: &Node<'_>, node: &Node<'_>, kind: &str) -> String {
    let kind = match kind {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a character" => "one character in quotes",
        "a sequence" => "a list in square brackets",
        "an array of length 2" | "2 elements in sequence" => "a list of two",
        "a map of names to values" => "names with their numbers, in braces",
        "a level's rules" => "rules in braces",
        "a stock of boosters" => "boosters with their numbers, in braces",
        "a blocker" => "the fields of each blocker in braces",
        kind => kind,
    };
    let (name, header, written) = (&field.name, field.written, shown(node.written));
    let is_list = kind.contains("list");
    match &node.value {
        _ if kind == "unit" => {
            format!("`{name}` takes no value; write \"{name}\" alone, without braces")
        }
        _ if is_list && field.is_header() => {
            format!("`{name}` is a list, so each entry starts with [{header}], in double brackets")
        }
        Value::List if !is_list && node.children.first().is_some_and(Node::is_header) => {
            format!(
                "a level has one `{name}`, so write {}, in single brackets",
                &header[1..header.len() - 1]
            )
        }
        _ if field.value == Value::List
            && has(&["board", "jelly", "covers", "crates", "drawing"], name) =>
        {
            format!("each row of `{name}` is one text in quotes, as in [\"012\", \"120\"]")
        }
        Value::Text(text)
            if !is_list && (text.parse::<u32>().is_ok() || text.parse::<bool>().is_ok()) =>
        {
            format!("`{name}` takes {kind}, not {written}; drop the quotes")
        }
        Value::Null => format!("`{name}` takes {kind}, not null; leave the field out"),
        _ => format!("`{name}` takes {kind}, not {written}"),
    }
}

/// Names the one that was probably meant, or else all.
fn unknown(noun: &str, typed: &str, known: &[&str]) -> String {
    // `waits` is only read for the sake of older levels.
    let known = Vec::from_iter(known.iter().copied().filter(|&name| name != "waits"));
    let (plain, typed) = (Vec::from_iter(letters(typed).take(64)), shown(typed));
    let nearest =
        known.iter().map(|name| (slip(&plain, &Vec::from_iter(letters(name))), name)).min();
    match nearest.filter(|&(letters, _)| letters <= (plain.len() / 4).clamp(1, 2)) {
        Some((_, name)) => format!("unknown {noun} `{typed}`; did you mean `{name}`?"),
        None => format!("unknown {noun} `{typed}`, expected one of `{}`", known.join("`, `")),
    }
}

/// How many letters differ between the common start and end of two words. A swap counts as one.
fn slip(one: &[u8], other: &[u8]) -> usize {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) | ([one @ .., a], [other @ .., b]) if a == b => {
            slip(one, other)
        }
        ([a, b], [c, d]) if (a, b) == (d, c) => 1,
        _ => one.len().max(other.len()),
    }
}
