//! Numbered lines, whatever ends them.

/// A line without its ending and trailing white space.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// The number of white space characters that it starts with.
    pub fn indent(&self) -> usize {
        self.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
    }
}

/// Splits at LF, CRLF and CR.
pub(crate) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, number: 0 }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    /// The same lines, with the white space at their ends.
    pub fn untrimmed(mut self) -> impl Iterator<Item = Line<'a>> + Clone {
        core::iter::from_fn(move || self.next_untrimmed())
    }

    fn next_untrimmed(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        // Slicing that could panic would bring the 4 KB of its message into firmware.
        let (text, rest) = self.rest.split_at_checked(end.unwrap_or(self.rest.len()))?;
        // CR CR LF is what a second conversion to CRLF leaves behind.
        let ending = match rest.as_bytes() {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            [b'\r', b'\r', b'\n', ..] => 3,
            _ => 1,
        };
        self.rest = rest.get(ending..)?;
        self.number += 1;
        // Joined files carry a byte order mark in the middle, and DOS files end in Ctrl-Z.
        let text = text.trim_start_matches(['\u{feff}']).trim_end_matches(['\u{1a}']);
        Some(Line { number: self.number, text })
    }

    /// Only the lines before `end`, which is a copy of these that has gone on.
    pub fn before(self, end: Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - end.rest.len()], ..self }
    }
}

/// Finds the line of each of a rising series of offsets.
#[cfg(feature = "slc")]
pub(crate) struct LineFinder<'a> {
    lines: Lines<'a>,
    len: usize,
}

#[cfg(feature = "slc")]
impl<'a> LineFinder<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: lines(text), len: text.len() }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        while self.len - self.lines.rest.len() <= offset && self.lines.next().is_some() {}
        self.lines.number.max(1)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.next_untrimmed().map(|line| Line { text: line.text.trim_end(), ..line })
    }
}
