//! Matches each break of the API with its upgrade step.

/// The breaks that the changelog's newest section does not name, each with the name that it needs.
pub fn unnamed(changelog: &str, breaks: &[String]) -> Vec<String> {
    let newest = changelog.split("\n## ").nth(1).unwrap_or_default();
    let is_named = |name: &str| newest.contains(&format!("`{name}`"));
    let lacking = |sentence: &String| {
        let (path, what) = sentence.split_once(": ").unwrap_or((sentence, ""));
        let path = path.trim_start_matches("tilefall::");
        let item = path.rsplit("::").next().unwrap_or(path);
        let name = member(what).map_or(path.into(), |member| format!("{item}::{member}"));
        (!is_named(&name) && !is_named(path)).then(|| format!("{sentence}\n  (name `{name}`)"))
    };
    breaks.iter().filter_map(lacking).collect()
}

/// The method, associated type, field or variant in a quoted line of the listing.
fn member(what: &str) -> Option<&str> {
    let line = what.split('`').nth(1)?.trim_start_matches("#[non_exhaustive] ");
    let start = line.split_once("fn ").or(line.split_once(" type ")).map_or(line, |(_, rest)| rest);
    let word = start.split(|it: char| !it.is_alphanumeric() && it != '_').next()?;
    (!["", "impl", "struct", "enum", "trait", "type", "const"].contains(&word)).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::unnamed;

    #[test]
    fn a_break_passes_only_if_the_newest_section_names_it() {
        let changelog = "# Changelog\n## 0.3\n`Entry::verify`, `Entry::Item`, `match3::Setup`\n## 0.2\n`Entry::new`";
        let is_named = |sentence: &str| unnamed(changelog, &[sentence.into()]).is_empty();
        assert!(is_named("tilefall::play::Entry: `impl<G> fn verify(&self)` is gone or changed"));
        assert!(is_named("tilefall::match3::Setup: `seed: u64` is gone or changed"));
        assert!(is_named("tilefall::play::Entry: `impl A for Entry type Item = B` is gone"));
        assert!(!is_named("tilefall::play::Entry: `impl<G> fn new()` is gone or changed"));
        assert!(!is_named("tilefall::play::Entry: `impl Clone` is gone or changed"));
        assert!(!is_named("tilefall::bubble::Setup: it is gone"));
        assert!(!is_named("rust-version has risen"));
    }
}
