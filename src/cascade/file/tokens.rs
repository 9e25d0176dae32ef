//! The strings, words and signs of TOML and JSON, which are alike, in text that may be faulty.

use core::iter;

/// Each string, word, comment, line break and other character, with its offset. Gaps are left out.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_in_word = |it: char| it.is_alphanumeric() || matches!(it, '_' | '-' | '+');
    let mut rest = text;
    iter::from_fn(move || {
        let from = rest.trim_start_matches([' ', '\t']);
        let length = match from.chars().next()? {
            '"' | '\'' => string_length(from.as_bytes()),
            '#' => from.find('\n'),
            first if is_in_word(first) => from.find(|it| !is_in_word(it)),
            sign => Some(sign.len_utf8()),
        };
        let token;
        (token, rest) = from.split_at(length.unwrap_or(from.len()));
        Some((text.len() - from.len(), token))
    })
}

/// The tokens without comments and line breaks.
pub(super) fn signs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    tokens(text).filter(|(_, token)| !token.starts_with(['#', '\n']))
}

/// What stands between the commas of the brackets or braces that `list` starts with.
pub(super) fn entries(list: &str) -> impl Iterator<Item = &str> {
    let (mut signs, mut depth) = (signs(list).skip(1), 1_usize);
    iter::from_fn(move || {
        let mut entry = None;
        while depth > 0 {
            let (at, sign) = signs.next()?;
            depth = depth + usize::from(matches!(sign, "[" | "{"))
                - usize::from(matches!(sign, "]" | "}"));
            if sign == "," && depth == 1 {
                return Some(&list[entry.unwrap_or(at..at)]);
            } else if depth > 0 {
                entry.get_or_insert(at..at).end = at + sign.len();
            }
        }
        entry.map(|entry| &list[entry])
    })
}

/// A string that is left open ends with its line, or with the text if it has three quotes.
fn string_length(bytes: &[u8]) -> Option<usize> {
    let quote = bytes[0];
    let is_long = bytes.starts_with(&[quote; 3]);
    let mut at = if is_long { 3 } else { 1 };
    loop {
        at += bytes.get(at..)?.iter().position(|&it| it == quote || it == b'\\' || it == b'\n')?;
        // A long string may end in two quotes of its own.
        let quotes = bytes[at..].iter().take(5).take_while(|&&byte| byte == quote).count();
        match bytes[at] {
            b'\\' => at += 1 + usize::from(quote == b'"'),
            byte if !is_long => return Some(at + usize::from(byte == quote)),
            _ if quotes >= 3 => return Some(at + quotes),
            _ => at += 1,
        }
    }
}
