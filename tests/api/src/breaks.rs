//! Finds the changes that could break a program written against the release.
//!
//! Lines are compared as text, and only the changes named here are let through. So a harmless
//! change that is not among them, such as a looser bound, counts as a break.

use crate::listing::{Item, Line, Listing, split_list};

const NON_EXHAUSTIVE: &str = "#[non_exhaustive] ";
const PROVIDED: &str = "  (provided)";

/// One sentence for each break.
pub fn find(released: &Listing, now: &Listing) -> Vec<String> {
    let mut breaks = Vec::new();
    if now.rust_version > released.rust_version {
        breaks.push("rust-version has risen".into());
    }
    for (name, enabled) in &released.features {
        match now.features.get(name) {
            None => breaks.push(format!("feature {name} is gone")),
            Some(enables) => {
                let lost = enabled.iter().filter(|other| !enables.contains(other));
                breaks
                    .extend(lost.map(|other| format!("feature {name} no longer turns on {other}")));
            }
        }
    }
    for (path, old) in &released.items {
        let found = match now.items.get(path) {
            Some(new) => of_item(path, old, new),
            None => vec!["it is gone".into()],
        };
        breaks.extend(found.into_iter().map(|what| format!("{path}: {what}")));
    }
    breaks
}

fn of_item(path: &str, old: &Item, new: &Item) -> Vec<String> {
    let is_kept = keeps_heading(path, old, new);
    let mut breaks = Vec::from_iter(of_line(&old.line, is_kept.then_some(&new.line)));

    // Compared by place, since a compact format stores a variant as its number.
    let is_stored = old.impls.iter().any(|line| line.text.ends_with(" Serialize"));
    for (place, variant) in old.variants.iter().enumerate() {
        let kept =
            new.variants.get(place).filter(|it| keeps_variant(&variant.text, &it.text, is_stored));
        breaks.extend(of_line(variant, kept));
    }
    for member in &old.members {
        breaks.extend(of_line(member, new.members.iter().find(|it| keeps(member, it))));
    }
    // An auto trait that a type lacks is listed too, and may be gained.
    for line in old.impls.iter().filter(|line| !line.text.contains('!')) {
        let kept = new.impls.iter().find(|it| keeps(line, it) || opens_block(line, it));
        breaks.extend(of_line(line, kept));
    }

    let added = new.members.iter().filter(|it| !old.members.iter().any(|member| keeps(member, it)));
    let (why, forbidden): (_, Vec<_>) = match old.kind.as_str() {
        "trait" => ("is required", added.filter(|it| !it.text.ends_with(PROVIDED)).collect()),
        "struct" if !may_grow(old) => ("is a new field", added.filter(|it| is_field(it)).collect()),
        "enum" if !may_grow(old) => {
            ("is a new variant", new.variants.iter().skip(old.variants.len()).collect())
        }
        _ => return breaks,
    };
    breaks.extend(forbidden.iter().map(|line| format!("`{}` {why}", line.text)));
    breaks
}

/// What is wrong with a released line, given the one that stands for it now.
fn of_line(old: &Line, new: Option<&Line>) -> Option<String> {
    let text = format!("{} {}", old.within, old.text);
    let Some(new) = new else { return Some(format!("`{}` is gone or changed", text.trim())) };
    let is_as_available = new.needs.is_empty()
        || !old.needs.is_empty() && old.needs.iter().all(|feature| new.needs.contains(feature));
    (!is_as_available).then(|| format!("`{}` now needs {}", text.trim(), new.needs.join(" or ")))
}

/// A function may become `const`, and a trait's item may get a default.
fn keeps(old: &Line, new: &Line) -> bool {
    let (old_text, text) = (old.text.as_str(), new.text.as_str());
    old.within == new.within
        && (text == old_text
            || text.strip_prefix("const ") == Some(old_text)
            || text.strip_suffix(PROVIDED) == Some(old_text))
}

/// An implementation is listed as a block once it sets a constant, and is still the same one.
fn opens_block(old: &Line, new: &Line) -> bool {
    old.within.is_empty() && new.within.starts_with(&format!("{} for ", old.text))
}

fn keeps_heading(path: &str, old: &Item, new: &Item) -> bool {
    let (old_text, text) = (old.line.text.as_str(), new.line.text.as_str());
    let may_rise = path.starts_with("tilefall::limits::") || path == "tilefall::play::FORMAT";
    keeps(&old.line, &new.line)
        || match old.kind.as_str() {
            "struct" if may_grow(old) => without_shape(old_text) == without_shape(text),
            "enum" => old_text.strip_prefix(NON_EXHAUSTIVE) == Some(text),
            "trait" => text.replace("  (dyn compatible)", "") == old_text,
            "const" if may_rise => number(old_text).zip(number(text)).is_some_and(
                |((old_start, old_value), (start, value))| start == old_start && value >= old_value,
            ),
            _ => false,
        }
}

/// Whether callers can neither build the type from its parts nor match all of them.
fn may_grow(item: &Item) -> bool {
    let text = &item.line.text;
    text.starts_with(NON_EXHAUSTIVE) || text.contains(" { .. }") || text.contains("(_)")
}

/// A struct's line without the signs of what callers cannot see.
fn without_shape(line: &str) -> String {
    [NON_EXHAUSTIVE, " { .. }", " {}", "(_)"]
        .iter()
        .fold(line.into(), |line, it| line.replace(it, ""))
}

/// A constant's line as what comes before its value, and the value.
fn number(line: &str) -> Option<(&str, u128)> {
    let (start, value) = line.split_once(" = ")?;
    let digits = value.split(char::is_alphabetic).next()?.replace('_', "");
    Some((start, digits.parse().ok()?))
}

fn is_field(member: &Line) -> bool {
    member.text.split_once(": ").is_some_and(|(name, _)| !name.contains(' '))
}

/// A non-exhaustive variant may gain named fields, unless that would change how it is stored.
fn keeps_variant(old: &str, new: &str, is_stored: bool) -> bool {
    fn parts(variant: &str) -> (&str, Vec<&str>) {
        let variant = variant.trim_start_matches(NON_EXHAUSTIVE).trim_end_matches(" }");
        let (name, fields) = variant.split_once(" { ").unwrap_or((variant, ""));
        (name, split_list(fields))
    }
    if !old.starts_with(NON_EXHAUSTIVE) {
        return old == new;
    }
    let ((old_name, old_fields), (name, fields)) = (parts(old), parts(new));
    name == old_name
        && old_fields.iter().all(|field| fields.contains(field))
        && (!is_stored || fields.len() == old_fields.len())
}

#[cfg(test)]
mod tests;
