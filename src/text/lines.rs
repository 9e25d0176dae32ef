//! Numbered lines, whatever ends them.

/// A line without its ending and trailing white space.
#[derive(Clone, Copy, Debug)]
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

#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        // CR CR LF is what a second conversion to CRLF leaves behind.
        let mut endings = ["\n", "\r\n", "\r\r\n", "\r"].into_iter();
        self.rest = endings.find_map(|ending| rest.strip_prefix(ending)).unwrap_or(rest);
        self.number += 1;
        // Joined files carry a byte order mark in the middle, and DOS files end in Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').trim_end();
        Some(Line { number: self.number, text })
    }
}
