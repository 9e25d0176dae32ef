//! Faults of syntax, in a designer's words instead of the parser's.
//!
//! A parser says where it stopped, which is often after the cause. So this looks for the mistakes
//! that people make, up to the end of that line. It only ever rewords a refusal.

use super::field_hints::shown;
use super::node::is_list_of_levels;
use super::outline::{string_length, syntax};
use super::source::{Fault, Format};

/// What word processors and chat programs put in place of quotes.
pub const CURLY: [char; 9] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '″'];
const STRAIGHTEN: &str =
    "curly quotes such as “ ” do not count as quotes; type straight ones: \" \"";
/// The parsers refuse brackets that nest deeper.
const MAX_NESTING: usize = 128;

pub fn explain(text: &str, format: Format, fault: Fault) -> Fault {
    let Some(rest) = text.get(fault.at..) else { return fault };
    let line_end = fault.at + rest.find('\n').unwrap_or(rest.len());
    let mut signs = syntax(text).take_while(|&(at, _)| at <= line_end);
    let hint = signs.find_map(|(at, byte)| Some(Fault::new(at, mistake(text, format, at, byte)?)));
    let hint = hint.or_else(|| unclosed(text, fault.at));
    hint.or_else(|| Some(Fault::new(fault.at, reword(text, format, &fault)?))).unwrap_or(fault)
}

/// What is surely wrong with a byte that is outside every string, or opens one.
fn mistake(text: &str, format: Format, at: usize, byte: u8) -> Option<String> {
    let (before, rest) = text.split_at_checked(at)?;
    let (symbol, is_json) = (rest.chars().next()?, format == Format::Json);
    let is_comment = rest.starts_with("//") || rest.starts_with("/*") || byte == b';';
    Some(match symbol {
        _ if CURLY.contains(&symbol) => STRAIGHTEN.into(),
        '\u{feff}' => "an unseen byte order mark is left here from joining files; delete it".into(),
        _ if !(symbol.is_alphanumeric()
            || symbol.is_ascii_graphic()
            || " \t\n".contains(symbol)) =>
        {
            let kind = if symbol.is_whitespace() {
                "a special kind of space".into()
            } else {
                format!("the character {symbol}")
            };
            format!(
                "{kind} (U+{:04X}) cannot stand outside quotes; type a plain one, or delete it",
                symbol as u32
            )
        }
        '`' if rest.starts_with("```") => {
            format!("``` is Markdown, not {format}; delete this line")
        }
        '\'' if is_json => "JSON takes only double quotes: \" \"".into(),
        '"' | '\'' => return faulty_string(rest, format),
        ';' if is_json || !before.trim_end_matches([' ', '\t']).ends_with('\n') && at > 0 => {
            format!("{format} has no semicolons; a list has commas")
        }
        _ if is_comment && is_json => "JSON has no comments".into(),
        _ if is_comment => "a comment starts with #".into(),
        '\\' if rest.starts_with("\\rtf") => "the file is rich text; save it as plain text".into(),
        '(' => "a list goes in square brackets, and a cell in quotes, as in \"1,2\"".into(),
        '=' if is_json => "JSON has `:` after a name, not `=`".into(),
        ':' if !is_json && !before.ends_with(|it: char| it.is_ascii_digit()) => {
            "TOML has `=` after a name, not `:`".into()
        }
        '=' | ':' => return faulty_value(rest[1..].trim_start_matches([' ', '\t']), format, true),
        '[' | ',' if is_list(before, symbol, format) => {
            return faulty_value(rest[1..].trim_start(), format, false);
        }
        _ => return None,
    })
}

/// Whether a value may follow, as it does not after the bracket of a header.
fn is_list(before: &str, symbol: char, format: Format) -> bool {
    symbol == ',' || format == Format::Json || before.trim_end_matches([' ', '\t']).ends_with('=')
}

fn faulty_string(text: &str, format: Format) -> Option<String> {
    let (string, after) = text.split_at_checked(string_length(text.as_bytes()))?;
    let is_long = string.starts_with("\"\"\"") || string.starts_with("'''");
    let (quotes, inside) = string.split_at(if is_long { 3 } else { 1 });
    let is_open = !inside.ends_with(quotes);
    Some(match format {
        _ if is_open && inside.trim_end_matches([' ', ',', ']', '}']).ends_with(CURLY) => STRAIGHTEN.into(),
        _ if is_open && is_long && CURLY.iter().any(|it| inside.contains(&it.to_string().repeat(3))) => STRAIGHTEN.into(),
        Format::Json if is_open || is_long => {
            "the quotes do not close on this line; in JSON a drawing is a list of rows, as in [\"???\", \"???\"]".into()
        }
        _ if is_open && is_long => format!("the {quotes} that opens here is never closed"),
        _ if is_open => "the quotes do not close on this line; a drawing of several lines goes between \"\"\" and \"\"\"".into(),
        _ if !is_long && after.starts_with(char::is_alphanumeric) => {
            "the quotes close too early; put text in double quotes, and write \\\" for one inside it".into()
        }
        _ => return None,
    })
}

/// What is wrong with a value that has no quotes or brackets. `is_field` is false in a list.
fn faulty_value(text: &str, format: Format, is_field: bool) -> Option<String> {
    let is_end =
        |it: char| ",[]{}#=:;/\"\n".contains(it) || !(it.is_ascii() || it.is_alphanumeric());
    let (word, after) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    let word = word.trim_end();
    if word.is_empty() {
        let is_missing = is_field
            && format == Format::Toml
            && (after.is_empty() || after.starts_with(['\n', '#', ',', '}']));
        return is_missing.then(|| {
            "a value must follow `=` on the same line; a drawing goes between \"\"\" and \"\"\""
                .into()
        });
    }
    // After a comma, it may be the next field's name.
    if word.starts_with(['\'', '(']) || !is_field && after.starts_with(['=', ':']) {
        return None;
    }
    if !word.starts_with(|it: char| it.is_ascii_digit() || it == '-' || it == '+') {
        return match &*word.to_ascii_lowercase() {
            _ if word == "true" || word == "false" || word == "null" && format == Format::Json => {
                None
            }
            "true" | "yes" | "on" => Some(format!("write true, not {word}")),
            "false" | "no" | "off" => Some(format!("write false, not {word}")),
            "null" | "none" | "nil" | "nan" | "infinity" | "undefined" => {
                Some(format!("{word} is no value; leave the field out"))
            }
            _ => Some(format!("text goes in quotes, as in \"{}\"", shown(word))),
        };
    }
    let digits = after.strip_prefix(',').map(leading_digits).filter(|it| !it.is_empty());
    let is_name = |digits: &str| after[1 + digits.len()..].trim_start().starts_with('=');
    match digits.filter(|digits| !is_name(digits)) {
        // In a list a comma also parts two numbers, but none of them starts with a zero.
        Some(digits) if digits.len() == 3 && (is_field || digits.starts_with('0')) => {
            let end =
                text.find(|it: char| !(it.is_ascii_digit() || it == ',')).unwrap_or(text.len());
            let number = if is_field {
                text[..end].trim_end_matches(',').into()
            } else {
                format!("{word},{digits}")
            };
            Some(format!(
                "a number has no comma: write {}, not {}",
                shown(&number.replace(',', "")),
                shown(&number)
            ))
        }
        Some(digits) if is_field => {
            let pair = shown(&format!("{word},{digits}"));
            Some(format!(
                "a number has no comma; a cell goes in quotes, as in \"{pair}\", and a list in [ ]"
            ))
        }
        _ if is_field && is_number(word, format) && is_rest_of_list(after) => {
            Some("several numbers go in square brackets, as in [1, 2, 3]".into())
        }
        _ if is_number(word, format) => None,
        _ if after.starts_with('=') => {
            Some("a comma or a line break is missing between two fields".into())
        }
        _ => Some(format!(
            "{} is no number: write digits alone, with no gap or leading zero; a list has commas, and text has quotes",
            shown(word)
        )),
    }
}

/// Whether a comma and then a number follow, which is no field's name.
fn is_rest_of_list(after: &str) -> bool {
    let next = after.strip_prefix(',').unwrap_or_default().trim_start_matches(' ');
    let digits = leading_digits(next).len();
    digits > 0 && (digits == next.len() || next[digits..].starts_with([',', '\n']))
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn is_number(word: &str, format: Format) -> bool {
    // The parser needs much memory for a long run of words.
    word.len() < 64
        && match format {
            Format::Toml => toml::de::DeValue::parse(word).is_ok(),
            Format::Json => serde_json::from_str::<f64>(word).is_ok(),
        }
}

/// The first two numbers of a list that look like one with a comma in it, such as `1,500`.
pub fn thousands(list: &str) -> Option<&str> {
    list.split(|it: char| !(it.is_ascii_digit() || it == ',')).find_map(|run| {
        let (high, rest) = run.trim_start_matches(',').split_once(',')?;
        let is_like_one = high.len() <= 3 && leading_digits(rest).len() == 3;
        is_like_one.then(|| &run.trim_start_matches(',')[..high.len() + ",000".len()])
    })
}

/// A bracket before `end` that nothing closes, or that the wrong kind does.
fn unclosed(text: &str, end: usize) -> Option<Fault> {
    let mut open: Vec<(usize, char, char)> = Vec::new();
    for (at, byte) in syntax(text) {
        match (byte, open.last()) {
            (b'[' | b'{', _) if open.len() == MAX_NESTING => return None,
            (b'[', _) => open.push((at, '[', ']')),
            (b'{', _) => open.push((at, '{', '}')),
            (b']' | b'}', Some(&(.., closer))) if closer == char::from(byte) => _ = open.pop(),
            (b']' | b'}', Some(_)) => break,
            (b']' | b'}', None) => {
                return (at <= end)
                    .then(|| Fault::new(at, format!("this {} closes nothing", byte as char)));
            }
            _ => {}
        }
    }
    let (at, opener, closer) = open.pop().filter(|it| it.0 <= end)?;
    Some(Fault::new(at, format!("the {opener} on this line is never closed by a {closer}")))
}

fn reword(text: &str, format: Format, Fault { at, message }: &Fault) -> Option<String> {
    let rest = &text[*at..];
    let name = rest.split(['=', ']', '.', '\n']).next()?.trim();
    let says = |words| message.contains(words);
    Some(match format {
        _ if says("escape") => "a backslash in quotes starts a code such as \\n; write \\\\ for the sign itself".into(),
        Format::Json if rest.starts_with('#') => "JSON has no comments".into(),
        Format::Json if says("trailing comma") || rest.starts_with([']', '}']) && text[..*at].trim_end().ends_with(',') => {
            "JSON takes no comma after the last entry in brackets or braces".into()
        }
        Format::Json if says("key must be") => "in JSON a name goes in quotes, as in \"moves\"".into(),
        Format::Json if says("control character") => "in JSON a tab in quotes is written \\t".into(),
        Format::Json if says("trailing characters") || rest.starts_with(',') && says("expected value") => {
            "there is a comma too many, or several levels lack the [ ] around them".into()
        }
        Format::Json if says("expected `,`") => "a comma is missing before this".into(),
        Format::Toml if says("duplicate key") && is_list_of_levels(name) => {
            "each of several levels starts with [[level]], in double brackets".into()
        }
        Format::Toml if says("duplicate key") => {
            format!("`{}` is set twice; if another level starts here, each needs [[level]] above it", shown(name))
        }
        Format::Toml if says("`=` in array") => {
            "in a list, each `name = value` has braces around it, as in [{ score = 1000 }]".into()
        }
        Format::Toml if is_word_in_braces(text, *at) => {
            "braces hold only `name = value`; a word has none, as in [{ score = 1000 }, \"jelly\"]".into()
        }
        Format::Toml if says("key with no value") => {
            "this is not `name = value`; a name has _ for a space, a comment starts with #, and a drawing goes between \"\"\" and \"\"\"".into()
        }
        _ => return None,
    })
}

/// Whether the parser stopped at an entry in braces that has no `=`.
fn is_word_in_braces(text: &str, at: usize) -> bool {
    let (mut open, mut has_name) = (Vec::new(), true);
    for (place, byte) in syntax(text) {
        match byte {
            b',' | b'}' if place >= at => return open.last() == Some(&b'{') && !has_name,
            b'[' | b'{' if open.len() == MAX_NESTING => break,
            b'[' | b'{' => open.push(byte),
            b']' | b'}' => _ = open.pop(),
            _ => {}
        }
        has_name = b"=]}".contains(&byte) || has_name && !b",{".contains(&byte);
    }
    false
}
