//! Showing untrusted text.

use core::fmt::{self, Write};

/// Shows `text` on one line, with escapes in place of the characters that would steer a terminal,
/// reorder the text around them or not be seen.
///
/// ```
/// assert_eq!(tilefall::text::harmless("Ann\u{200f}").to_string(), r"Ann\u{200f}");
/// ```
pub fn harmless(text: &str) -> impl fmt::Display {
    Harmless(text)
}

struct Harmless<'a>(&'a str);

impl fmt::Display for Harmless<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| {
            if symbol.is_control() || is_invisible(symbol) {
                write!(f, "{}", symbol.escape_default())
            } else {
                f.write_char(symbol)
            }
        })
    }
}

/// The two joiners are not among these, since Persian, Indic scripts and emoji are spelt with them.
const fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol as u32,
        // Marks, embeddings, overrides and isolates of writing direction.
        0x061c | 0x200e..=0x200f | 0x202a..=0x202e | 0x2066..=0x2069
        // Separators of lines, spaces without width and invisible operators.
        | 0x2028..=0x2029 | 0x200b | 0x2060..=0x2064 | 0xfeff
        // Controls of shaping and of annotations.
        | 0x206a..=0x206f | 0xfff9..=0xfffb
    )
}
