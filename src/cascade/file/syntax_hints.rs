//! Faults of syntax, in a designer's words instead of the parser's.
//!
//! A parser says where it stopped, which is often after the cause. So this looks for the mistakes
//! that people make, up to the end of that line. It only ever rewords a refusal.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Format::{self, Json, Toml};
use super::split::{is_level_header, is_level_key};
use super::tokens::{signs, tokens};
use super::{Fault, shown};

/// What word processors and chat programs put in place of quotes.
pub(super) const CURLY: [char; 9] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '″'];
const STRAIGHTEN: &str =
    "curly quotes such as “ ” do not count as quotes; type straight ones: \" \"";
/// The parsers refuse brackets that nest deeper.
const MAX_NESTING: usize = 128;

type Hint = Option<Cow<'static, str>>;

pub(super) fn of_toml(text: &str, error: &toml::de::Error) -> Fault {
    explain(text, Toml, error.span().map_or(0, |span| span.start), error.message())
}

pub(super) fn of_json(text: &str, error: &serde_json::Error) -> Fault {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let read = lines.map(str::len).sum::<usize>() + error.column();
    let message = error.to_string();
    explain(text, Json, read.saturating_sub(1), message.split(" at line ").next().unwrap_or(""))
}

fn explain(text: &str, format: Format, stop: usize, message: &str) -> Fault {
    let stop = (0..=stop).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let line_end = text[stop..].find('\n').map_or(text.len(), |length| stop + length);
    let mut tokens = tokens(text).take_while(|&(at, _)| at <= line_end);
    let hint =
        tokens.find_map(|(at, token)| Some(Fault::new(at, mistake(text, format, at, token)?)));
    hint.or_else(|| faulty_brackets(text, format, stop)).unwrap_or_else(|| {
        Fault::new(stop, reworded(text, format, stop, message).as_deref().unwrap_or(message))
    })
}

/// What is surely wrong with a token, or with the value that follows it.
fn mistake(text: &str, format: Format, at: usize, token: &str) -> Hint {
    let (rest, after, sign) = (&text[at..], &text[at + token.len()..], token.chars().next()?);
    let before = text[..at].trim_end_matches([' ', '\t']).chars().next_back().unwrap_or('\n');
    let is_comment = rest.starts_with("//") || rest.starts_with("/*") || sign == ';';
    Some(match (sign, format) {
        _ if CURLY.contains(&sign) => STRAIGHTEN.into(),
        ('\u{feff}', _) => {
            "an unseen byte order mark is left here from joining files; delete it".into()
        }
        _ if !(sign.is_alphanumeric() || sign.is_ascii_graphic() || sign == '\n') => {
            let kind = if sign.is_whitespace() {
                "a special kind of space"
            } else {
                &format!("the character {sign}")
            };
            let code = sign as u32;
            format!(
                "{kind} (U+{code:04X}) cannot stand outside quotes; type a plain one, or delete it"
            )
            .into()
        }
        _ if rest.starts_with("```") => {
            format!("``` is Markdown, not {}; delete this line", format.name()).into()
        }
        _ if rest.starts_with("\\rtf") => "the file is rich text; save it as plain text".into(),
        ('\'', Json) => "JSON takes only double quotes: \" \"".into(),
        ('"' | '\'', _) => faulty_string(token, after, format)?,
        (';', _) if format == Json || before != '\n' => {
            format!("{} has no semicolons; a list has commas", format.name()).into()
        }
        (_, Json) if is_comment || sign == '#' => "JSON has no comments".into(),
        (_, Toml) if is_comment => "a comment starts with #".into(),
        ('(', _) => "a list goes in square brackets, and a cell in quotes, as in \"1,2\"".into(),
        ('=', Json) => "JSON has `:` after a name, not `=`".into(),
        (':', Toml) if !before.is_ascii_digit() => "TOML has `=` after a name, not `:`".into(),
        ('=', Toml)
            if tokens(after).next().is_none_or(|it| it.1.starts_with(['\n', '#', ',', '}'])) =>
        {
            "a value must follow `=` on the same line; a drawing goes between \"\"\" and \"\"\""
                .into()
        }
        ('=' | ':', _) => faulty_value(after.trim_start(), format, true)?,
        // No value follows the bracket of a header.
        ('[', Toml) if before != '=' => return None,
        ('[' | ',', _) => faulty_value(after.trim_start(), format, false)?,
        _ => return None,
    })
}

fn faulty_string(string: &str, after: &str, format: Format) -> Hint {
    let is_long = string.starts_with("\"\"\"") || string.starts_with("'''");
    let (quotes, inside) = string.split_at(if is_long { 3 } else { 1 });
    let is_open = !inside.ends_with(quotes);
    let ends_curly = |line: &str| line.trim_end_matches([' ', ',', ']', '}']).ends_with(CURLY);
    Some(match format {
        _ if is_open && inside.lines().any(ends_curly) => STRAIGHTEN.into(),
        Json if is_open || is_long => "the quotes do not close on this line; in JSON a drawing is a list of rows, as in [\"???\", \"???\"]".into(),
        _ if is_open && is_long => format!("the {quotes} that opens here is never closed").into(),
        _ if is_open => "the quotes do not close on this line; a drawing of several lines goes between \"\"\" and \"\"\"".into(),
        _ if !is_long && after.starts_with(char::is_alphanumeric) => "the quotes close too early; put text in double quotes, and write \\\" for one inside it".into(),
        _ => return None,
    })
}

/// What is wrong with a value that has no quotes or brackets. `is_field` is false in a list.
fn faulty_value(text: &str, format: Format, is_field: bool) -> Hint {
    let is_end =
        |it: char| ",[]{}#=:;/\"\n".contains(it) || !(it.is_ascii() || it.is_alphanumeric());
    let (word, after) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    let word = word.trim_end();
    // After a comma, it may be the next field's name.
    if word.is_empty()
        || word.starts_with(['\'', '('])
        || !is_field && after.starts_with(['=', ':'])
    {
        return None;
    }
    // The parser needs much memory for a long run of words.
    let is_value = word.len() < 64
        && match format {
            Toml => toml::de::DeValue::parse(word).is_ok(),
            Json => serde_json::from_str::<serde::de::IgnoredAny>(word).is_ok(),
        };
    let (word, is_numeric) =
        (shown(word), word.starts_with(|it| matches!(it, '0'..='9' | '-' | '+')));
    Some(Cow::Owned(match &*word.to_ascii_lowercase() {
        _ if is_value => return comma_in_number(text, is_field),
        "true" | "yes" | "on" => format!("write true, not {word}"),
        "false" | "no" | "off" => format!("write false, not {word}"),
        "null" | "none" | "nil" | "nan" | "infinity" | "undefined" => {
            format!("{word} is no value; leave the field out")
        }
        _ if !is_numeric => format!("text goes in quotes, as in \"{word}\""),
        _ if after.starts_with('=') => {
            "a comma or a line break is missing between two fields".into()
        }
        _ => format!(
            "{word} is no number: write digits alone, with no gap or leading zero; a list has commas, and text has quotes"
        ),
    }))
}

fn comma_in_number(text: &str, is_field: bool) -> Hint {
    let second = after_digits(text)?.strip_prefix(',')?;
    let after = after_digits(second.trim_start_matches(' '))?;
    Some(match thousands(text) {
        // In braces, a number may be the next field's name.
        _ if after.trim_start().starts_with('=') => return None,
        // In a list a comma also parts two numbers, but none of them starts with a zero.
        Some(number) if is_field || second.starts_with('0') => {
            format!("a number has no comma: write {}, not {number}", number.replace(',', "")).into()
        }
        _ if !is_field => return None,
        _ if second.starts_with(' ') => {
            "several numbers go in square brackets, as in [1, 2, 3]".into()
        }
        _ => {
            let pair = shown(&text[..text.len() - after.len()]);
            format!(
                "a number has no comma; a cell goes in quotes, as in \"{pair}\", and a list in [ ]"
            )
            .into()
        }
    })
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|it: char| it.is_ascii_digit())).filter(|it| it.len() < text.len())
}

/// The number that `text` starts with, if it has commas as `1,500` does.
pub(super) fn thousands(text: &str) -> Option<String> {
    let group =
        |rest| after_digits(str::strip_prefix(rest, ',')?).filter(|it| rest.len() - it.len() == 4);
    let first = group(after_digits(text)?);
    let end = core::iter::successors(first, |&rest| group(rest)).take(6).last()?;
    Some(shown(&text[..text.len() - end.len()]))
}

/// A bracket before `stop` that is never closed or closes nothing, or a word in braces at `stop`.
fn faulty_brackets(text: &str, format: Format, stop: usize) -> Option<Fault> {
    let (mut open, mut has_name, mut lone_word) = (Vec::new(), true, None);
    for (at, sign) in signs(text) {
        if at >= stop && matches!(sign, "," | "}") {
            lone_word.get_or_insert(!has_name && matches!(open.last(), Some((_, "{", _))));
        }
        has_name = matches!(sign, "=" | "]" | "}") || has_name && !matches!(sign, "," | "{");
        match (sign, open.last()) {
            ("[" | "{", _) if open.len() == MAX_NESTING => return None,
            ("[", _) => open.push((at, "[", "]")),
            ("{", _) => open.push((at, "{", "}")),
            ("]" | "}", Some(&(.., closer))) if closer == sign => _ = open.pop(),
            ("]" | "}", None) if at <= stop => {
                return Some(Fault::new(at, format!("this {sign} closes nothing")));
            }
            ("]" | "}", _) => {
                let opener = if sign == "]" { "[" } else { "{" };
                let count = |wanted| signs(text).filter(|it| it.1 == wanted).count();
                if count(sign) > count(opener) {
                    let why =
                        format!("this {sign} closes nothing, so a {opener} is missing before it");
                    return Some(Fault::new(at, why));
                }
                break;
            }
            _ => {}
        }
    }
    if let Some((at, opener, closer)) = open.pop().filter(|it| it.0 <= stop) {
        return Some(Fault::new(
            at,
            format!("the {opener} on this line is never closed by a {closer}"),
        ));
    }
    let hint =
        "braces hold only `name = value`; a word has none, as in [{ score = 1000 }, \"jelly\"]";
    (format == Toml && lone_word?).then(|| Fault::new(stop, hint))
}

fn reworded(text: &str, format: Format, stop: usize, message: &str) -> Hint {
    let (before, rest) = text.split_at(stop);
    let name = rest.split(['=', ']', '.', '\n']).next()?.trim();
    let says = |words| message.contains(words);
    Some(Cow::Borrowed(match format {
        _ if says("escape") => {
            "a backslash in quotes starts a code such as \\n; write \\\\ for the sign itself"
        }
        Json if rest.starts_with([']', '}']) && before.trim_end().ends_with(',') => {
            "JSON takes no comma after the last entry in brackets or braces"
        }
        Json if says("key must be") => "in JSON a name goes in quotes, as in \"moves\"",
        Json if says("control character") => "in JSON a tab in quotes is written \\t",
        Json if says("trailing characters") || rest.starts_with(',') && says("expected value") => {
            "there is a comma too many, or several levels lack the [ ] around them"
        }
        Json if says("expected `,`") => "a comma is missing before this",
        Toml if says("duplicate key") && is_level_key(name) => {
            "each of several levels starts with [[level]], in double brackets"
        }
        Toml if says("duplicate key") => {
            let header = before.lines().map(str::trim).rfind(|line| line.starts_with("[["));
            let mend = match header.filter(|line| !is_level_header(line)) {
                Some(header) => {
                    format!("if another entry starts here, each needs {} above it", shown(header))
                }
                None => "if another level starts here, each needs [[level]] above it".into(),
            };
            return Some(format!("`{}` is set twice; {mend}", shown(name)).into());
        }
        Toml if says("`=` in array") => {
            "in a list, each `name = value` has braces around it, as in [{ score = 1000 }]"
        }
        Toml if says("key with no value") => {
            "this is not `name = value`; a name has _ for a space, a comment starts with #, and a drawing goes between \"\"\" and \"\"\""
        }
        _ => return None,
    }))
}
