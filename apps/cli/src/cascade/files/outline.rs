//! Finding the levels and lines of a TOML file without parsing it.
//!
//! The parser needs many times a document's size in memory, so it gets one level at a time.
//! JSON has the same strings and brackets, so [`syntax`] and [`tokens`] serve for it too.

use std::{iter, mem};

use super::node::is_list_of_levels;

/// The bytes between two entries of a [`LineIndex`].
const STRIDE: usize = 256;

/// Finds the line of any byte, with a table that is small however short the lines are.
pub struct LineIndex {
    /// The line at every `STRIDE`th byte.
    lines: Vec<usize>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let later = text.as_bytes().chunks(STRIDE).scan(1, |line, chunk| {
            *line += line_breaks(chunk);
            Some(*line)
        });
        Self { lines: iter::once(1).chain(later).collect() }
    }

    /// The line of a byte, from 1, in the text that it was made for.
    pub fn line(&self, text: &str, byte: usize) -> usize {
        let byte = byte.min(text.len());
        self.lines[byte / STRIDE] + line_breaks(&text.as_bytes()[byte - byte % STRIDE..byte])
    }
}

fn line_breaks(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

pub fn is_level_header(line: &str) -> bool {
    let inside = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    inside.is_some_and(|(name, _)| is_level_key(name))
}

fn is_level_key(key: &str) -> bool {
    is_list_of_levels(key.trim().trim_matches(['"', '\'']))
}

/// Where the lines start that look like `[[level]]`, even inside a string.
pub fn header_lines(text: &str) -> impl Iterator<Item = usize> {
    lines(text).filter(|(_, line)| is_level_header(line)).map(|(start, _)| start)
}

/// Where the `[[level]]` lines start that are outside every string.
pub fn headers(text: &str) -> impl Iterator<Item = usize> {
    let mut syntax = syntax(text).map(|(at, _)| at);
    header_lines(text).filter(move |&start| syntax.find(|&at| at >= start) == Some(start))
}

/// Where the items start of `level = [{…}, {…}]`, if the file begins so.
pub fn inline_levels(text: &str) -> impl Iterator<Item = usize> {
    let is_list =
        |(key, value): (&str, &str)| is_level_key(key) && value.trim_start().starts_with('[');
    let list =
        if text[first_statement(text)..].split_once('=').is_some_and(is_list) { text } else { "" };
    let signs = syntax(list).filter(|(_, byte)| !byte.is_ascii_whitespace());
    let (mut depth, mut is_item_due) = (1_usize, true);
    let inside =
        signs.skip_while(|&(_, byte)| byte != b'[').skip(1).map_while(move |(at, byte)| {
            let starts_item = depth == 1 && mem::replace(&mut is_item_due, byte == b',');
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
            (depth > 0).then_some(starts_item.then_some(at))
        });
    inside.flatten()
}

/// How many names, values, signs and line breaks there are.
pub fn tokens(text: &str) -> usize {
    let mut was_in_word = false;
    let starts = syntax(text).filter(|&(_, byte)| {
        let is_in_word = !b" \t\n\"'.,:=[]{}".contains(&byte);
        let goes_on = mem::replace(&mut was_in_word, is_in_word) && is_in_word;
        !goes_on && !matches!(byte, b' ' | b'\t')
    });
    starts.count()
}

/// Where the first line starts that is neither blank nor a comment, or else the end.
pub fn first_statement(text: &str) -> usize {
    let is_statement = |line: &str| !line.trim_start_matches([' ', '\t']).starts_with(['#', '\n']);
    let found = lines(text).find(|(_, line)| is_statement(line));
    found.map_or(text.len(), |(start, _)| start)
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), line))
    })
}

/// The bytes outside strings and comments, and the first byte of each string, with their offsets.
pub fn syntax(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut next) = (text.as_bytes(), 0);
    iter::from_fn(move || {
        if bytes.get(next) == Some(&b'#') {
            next += bytes[next..].iter().position(|&byte| byte == b'\n')?;
        }
        let (at, byte) = (next, *bytes.get(next)?);
        next += if matches!(byte, b'"' | b'\'') { string_length(&bytes[at..]) } else { 1 };
        Some((at, byte))
    })
}

/// The length of the string that `bytes` start with. One that is left open ends with its line, or
/// with the file if it has three quotes.
pub fn string_length(bytes: &[u8]) -> usize {
    let quote = bytes[0];
    let opening = if bytes.starts_with(&[quote; 3]) { 3 } else { 1 };
    let mut at = opening;
    while let Some(&byte) = bytes.get(at) {
        // A string of several lines may end in two quotes of its own.
        let quotes = bytes[at..].iter().take(5).take_while(|&&byte| byte == quote).count();
        match byte {
            _ if quotes >= opening => return at + if opening == 1 { 1 } else { quotes },
            b'\n' if opening == 1 => return at,
            b'\\' if quote == b'"' => at += 2,
            _ => at += 1,
        }
    }
    bytes.len()
}
