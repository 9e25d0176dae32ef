//! The ways in which people type one name.

/// Whether two names differ at most in letter case, in how their words are joined (`max_items`,
/// `maxItems`, `max-items`), and in British or American spelling.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// What all the spellings of a name have in common.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = u8> {
    let bytes = name.as_bytes();
    let follows = |at: usize, stem: &[u8]| {
        at.checked_sub(stem.len()).is_some_and(|start| bytes[start..at].eq_ignore_ascii_case(stem))
    };
    bytes.iter().map(u8::to_ascii_lowercase).enumerate().filter_map(move |(at, letter)| {
        let is_british = letter == b'u' && (follows(at, b"colo") || follows(at, b"neighbo"));
        (!is_british && !matches!(letter, b'_' | b'-' | b' ')).then_some(letter)
    })
}
