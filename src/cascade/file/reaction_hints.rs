//! Faults in reactions, which nest deeper than anything else in a level.

use alloc::format;

use super::field_hints::has;
use super::fields::Cause;
use super::tree::{Node, Value};
use super::{Fault, Format};
use crate::cascade::{Action, Blocker, Level, Reaction, SetupError};
use crate::grid::Colour;
use crate::serde_support::{FromMap, is_same_name};

/// Says where a word belongs that stands one table too far in or out, or that a verb is missing.
/// `path` leads to what is refused.
pub(super) fn explain(cause: &Cause, path: &[&Node<'_>], format: Format) -> Option<Fault> {
    let (node, holders) = path.split_last()?;
    let example = match format {
        Format::Toml => r#"do = [{ put = "crate", at = "beside" }]"#,
        Format::Json => r#""do": [{ "put": "crate", "at": "beside" }]"#,
    };
    let (name, known) = match cause {
        Cause::UnknownField(name, known) => (name, known),
        Cause::UnknownWord(typed, _) => return misread(typed, path, format),
        Cause::Missing(lack) if lack.ends_with(" verb") => {
            return Some(Fault::new(
                node.start,
                format!("an action needs a verb, as in {example}"),
            ));
        }
        _ => return None,
    };
    let in_reaction = *known == Reaction::NAMES;
    // In TOML, all that is below a header belongs to its table.
    let header = holders.last().filter(|it| it.is_header() && it.field("do").is_some());
    let message = match header.filter(|_| in_reaction) {
        Some(_) if has(Level::NAMES, name) && !is_same_name(name, "on") => return None,
        Some(header) if holders[0].is("blockers") && has(Blocker::NAMES, name) => {
            format!("`{name}` is a field of the blocker, so it belongs above {}", header.written)
        }
        _ if in_reaction && has(Action::WORDS, name) => {
            format!("`{name}` is part of an action, so it belongs in `do`, as in {example}")
        }
        _ if !has(Reaction::NAMES, name) => return None,
        _ if *known == Action::WORDS => {
            format!("`{name}` is a field of the reaction, so it belongs beside its `do`")
        }
        _ if known.contains(&"on") && !known.contains(&"except") => {
            format!("`{name}` is a field of a reaction, so it belongs in an entry of `on`")
        }
        _ => return None,
    };
    Some(Fault::new(node.start, message))
}

/// Says how to write what a word that seems right was meant to say.
fn misread(typed: &str, path: &[&Node<'_>], format: Format) -> Option<Fault> {
    let field = path.iter().rfind(|it| !it.name.is_empty())?;
    let entry = |name: &str, value: &str| match format {
        Format::Toml => format!("{name} = {value}"),
        Format::Json => format!("\"{name}\": {value}"),
    };
    let message = if field.is("hit_by") && typed.parse::<Colour>().is_ok() {
        format!(
            "a colour in `hit_by` is written {{ {} }}",
            entry("colour", &format!("\"{typed}\""))
        )
    } else if (field.is("blast") || field.is("blasts")) && is_same_name(typed, "bomb") {
        format!("a blast is a shape, and that of a bomb is {{ {} }}", entry("square", "1"))
    } else if is_same_name(typed, "random") && field.is("at") {
        format!("`random` is no area: write {}, {}", entry("at", "\"board\""), entry("pick", "1"))
    } else {
        return None;
    };
    Some(Fault::new(path.last()?.start, message))
}

/// What a game's refusal of a blocker, a booster or a reaction is about, as closely as its words say.
pub(super) fn culprit<'a>(level: &'a Node<'a>, error: &SetupError) -> Option<&'a Node<'a>> {
    let (field, owner, number, why) = match error {
        SetupError::BadReaction { field, owner, number, why } => (field, owner, number, why),
        SetupError::BadBlocker { name, .. } => return element(level, "blockers", name),
        SetupError::BadBooster { name, .. } => return element(level, "booster_kinds", name),
        _ => return None,
    };
    let owner = owner.as_ref().map_or(Some(level), |name| element(level, field, name))?;
    // A ready-made element has reactions that the file does not show.
    let Some(list) = owner.field("on") else { return Some(owner) };
    let reaction = match list.value {
        Value::List => list.children.get(number.checked_sub(1)?)?,
        _ => list,
    };
    let word = why.split(['"', '`']).nth(1).or(why.split(':').next())?;
    let says = |it: &&Node<'_>| it.is(word) || spells(it, word);
    let mut places = reaction.descendants().filter(says);
    // The reason may be about any one of several, unless it is that a name is unknown.
    let first = places.next().filter(|_| why.starts_with('"') || places.next().is_none());
    Some(first.unwrap_or(reaction))
}

/// The entry of this name in a list of elements. Of two with one name, the later is at fault.
fn element<'a>(level: &'a Node<'a>, list: &str, name: &str) -> Option<&'a Node<'a>> {
    let list = level.field(list).or_else(|| level.field("rules")?.field(list))?;
    list.children.iter().rfind(|entry| match entry.field("name") {
        Some(own) => own.value == Value::Text(name.into()),
        None => entry.field("like").is_some_and(|like| spells(like, name)),
    })
}

fn spells(node: &Node<'_>, word: &str) -> bool {
    matches!(&node.value, Value::Text(text) if is_same_name(text, word))
}
