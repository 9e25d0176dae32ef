//! Showing a stranger's text.

use core::fmt::{self, Write};

/// Shows `text` on one line, with escapes in place of the characters that would steer a terminal
/// or reorder the text around them.
pub fn harmless(text: &str) -> impl fmt::Display {
    Harmless(text)
}

struct Harmless<'a>(&'a str);

impl fmt::Display for Harmless<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| {
            // Unicode's line and paragraph separators, and its overrides of writing direction.
            let steers = matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if symbol.is_control() || steers {
                write!(f, "{}", symbol.escape_default())
            } else {
                f.write_char(symbol)
            }
        })
    }
}
