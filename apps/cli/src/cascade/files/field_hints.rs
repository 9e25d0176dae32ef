//! Faults in a level's fields, in a designer's words instead of serde's.

use super::known;
use super::node::{Node, plain};
use super::source::{Fault, Format};

/// What serde expects, and what a designer calls that.
const KINDS: [(&str, &str); 12] = [
    ("u8", "a whole number from 0 to 255"),
    ("u16", "a whole number from 0 to 65535"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("a character", "one character in quotes"),
    ("a sequence", "a list in square brackets"),
    ("an array of length 2", "a list of two"),
    ("a map of names to values", "names with their numbers, in braces"),
    ("a level's rules", "rules in braces"),
    ("a stock of boosters", "boosters with their numbers, in braces"),
    ("a blocker", "the fields of each blocker in braces"),
];

/// Rewords a fault that was found in a level whose syntax is sound.
pub fn explain(text: &str, format: Format, level: &Node, fault: Fault) -> Fault {
    let mut path = level.path_to(fault.at);
    if fault.message.starts_with("invalid type: unit variant") {
        // The JSON parser has gone on past the word by then.
        path.extend(path.last().and_then(|it| it.children.iter().rfind(|it| it.start <= fault.at)));
    }
    let hint = crowded_braces(text, format, level, &path).or_else(|| {
        Some(Fault::new(fault.at, reword(text, format, level, &path, &fault.message)?))
    });
    hint.unwrap_or(fault)
}

/// Says where a field belongs, if it is one of the level or its rules. `holder` is the level's
/// field that it is in, or empty.
pub fn misplaced(text: &str, level: &Node, node: &Node, holder: &str) -> Option<String> {
    let name = &node.name;
    if holder.is_empty() || !known::LEVEL.has(name) {
        return known::RULES
            .has(name)
            .then(|| format!("`{name}` is a rule, so it belongs in `rules`"));
    }
    // In TOML, all that is below a header belongs to its table.
    let headers = level.descendants().filter(|it| it.is_table && it.written(text).starts_with('['));
    let place = match headers.filter(|it| it.start < node.start).min_by_key(|it| it.start) {
        Some(first) => format!("above the table {}", first.written(text)),
        None => format!("outside `{holder}`"),
    };
    Some(format!("`{name}` is a field of the level, so it belongs {place}"))
}

/// A goal, a blast or a way to hit has one name in its braces.
fn crowded_braces(text: &str, format: Format, level: &Node, path: &[&Node]) -> Option<Fault> {
    let (list, noun, item) = path.windows(2).find_map(|pair| {
        let lists = [("goals", "goal"), ("blasts", "blast"), ("hit_by", "entry of `hit_by`")];
        let (_, noun) = lists.into_iter().find(|(name, _)| pair[0].is(name))?;
        let is_crowded = !pair[0].is_table && pair[1].is_table && pair[1].children.len() != 1;
        is_crowded.then_some((pair[0], noun, pair[1]))
    })?;
    let is_goal = |it: &Node| known::GOALS.has(&it.name);
    let strays = item.children.iter().filter(|it| !is_goal(it));
    let mut strays =
        strays.filter_map(|it| Some(Fault::new(it.start, misplaced(text, level, it, &list.name)?)));
    let message = match &item.children[..] {
        [one, two, ..] if noun != "goal" || item.children.iter().all(is_goal) => {
            let [one, two] = [one, two].map(|it| format.field(&it.name, shown(it.written(text))));
            format!("each {noun} has its own braces, as in [{{ {one} }}, {{ {two} }}]")
        }
        _ if noun == "goal" => format!("a goal has one name in its braces, {}", goal_forms(format)),
        _ => "the braces are empty".into(),
    };
    Some(strays.next().unwrap_or(Fault::new(item.start, message)))
}

fn goal_forms(format: Format) -> String {
    let what = format!("{{ {}, {} }}", format.field("colour", "\"r\""), format.field("count", 5));
    let [score, collect] = [format.field("score", 1000), format.field("collect", what)];
    format!("as in \"jelly\", {{ {score} }} or {{ {collect} }}")
}

fn reword(
    text: &str,
    format: Format,
    level: &Node,
    path: &[&Node],
    message: &str,
) -> Option<String> {
    let Some((node, holders)) = path.split_last() else {
        return message.ends_with("expected a level").then(|| {
            format!(
                "a level has fields such as `board` in braces, and is not {}",
                shown(level.written(text))
            )
        });
    };
    let name = path.iter().rfind(|it| !it.name.is_empty()).map_or("", |it| &it.name);
    let written = shown(node.written(text));
    let starts = |starts: &[&str]| starts.iter().any(|start| message.starts_with(start));
    let is_unknown = starts(&["unknown field", "unexpected keys"]);
    let is_in_map = holders.last().is_some_and(|it| it.is("weights") || it.is("keep"));
    if is_unknown || is_in_map {
        let holder = holders.first().map_or("", |it| &it.name);
        if let Some(hint) = misplaced(text, level, node, holder) {
            return Some(hint);
        }
    }
    if is_unknown && holders.iter().all(|it| it.is("rules")) {
        if let Some(home) = known::home_of(name) {
            return Some(format!("`{name}` belongs in {home}"));
        }
        if node.field("board").is_some() {
            let list = match format {
                Format::Toml => "each starts with [[level]]",
                Format::Json => "they are a list in [ ]",
            };
            return Some(format!(
                "levels go by their order, not by a name such as `{name}`: {list}"
            ));
        }
    }
    let is_goal = holders.first().is_some_and(|it| it.is("goals"));
    Some(if starts(&["unexpected keys"]) {
        // The `toml` crate lists every spelling of the fields of every goal.
        let first = if holders.last()?.is("collect") { "colour" } else { "name" };
        unknown(&format!("unknown field `{name}`, expected `{first}` or `count`"))?
    } else if is_unknown || starts(&["unknown variant"]) {
        unknown(message)?
    } else if starts(&["duplicate field"]) {
        format!("`{name}` is set twice")
    } else if starts(&["missing field"]) {
        message.replacen("missing field", &format!("`{name}` lacks the field"), 1)
    } else if starts(&["expected table", "expected empty"]) || message.ends_with("expected unit") {
        format!("`{name}` takes no value; write \"{name}\" alone, without braces")
    } else if starts(&["invalid type: unit variant"]) {
        let forms = if is_goal { format!(", {}", goal_forms(format)) } else { String::new() };
        format!("{written} needs braces and a value{forms}")
    } else if starts(&["wanted ", "expected value"]) {
        let forms = if is_goal {
            format!("goals, {}", goal_forms(format))
        } else {
            "a word in quotes".into()
        };
        format!("`{name}` takes {forms}")
    } else if starts(&["invalid type", "invalid value", "invalid length"]) {
        let (_, kind) = message.rsplit_once(", expected ")?;
        let kind = KINDS.iter().find(|it| it.0 == kind).map_or(kind, |it| it.1);
        if let Some(hint) = wrong_brackets(text, format, path, kind) {
            return Some(hint);
        }
        let bare = written.trim_matches(['"', '\'']);
        let is_quoted = bare.len() < written.len()
            && (bare.parse::<u32>().is_ok() || bare.parse::<bool>().is_ok());
        let mend = match () {
            () if is_quoted && !kind.contains("list") => "; drop the quotes",
            () if written == "null" => "; leave the field out",
            () => "",
        };
        format!("`{name}` takes {kind}, not {written}{mend}")
    } else if starts(&["invalid digit", "number too", "cannot parse integer"]) {
        format!("`{name}` takes a whole number of up to 18 digits, not {written}")
    } else if let Some(kind) = message.strip_prefix("expected ") {
        format!("`{name}` takes {kind}, not {written}")
    } else {
        format!("{name}: {message}")
    })
}

/// A header with the wrong number of brackets, or a row that is a list of cells. `kind` is what the
/// end of `path` should have been.
fn wrong_brackets(text: &str, format: Format, path: &[&Node], kind: &str) -> Option<String> {
    let field = path.iter().rfind(|it| !it.name.is_empty())?;
    let (name, written) = (&field.name, field.written(text));
    let is_list_of_tables = field.children.first().is_some_and(|it| it.is_table);
    let is_drawing =
        ["board", "jelly", "covers", "crates", "drawing"].iter().any(|it| field.is(it));
    match format {
        Format::Toml if field.is_table && written.starts_with('[') && kind.contains("list") => {
            Some(format!(
                "`{name}` is a list, so each entry starts with [{written}], in double brackets"
            ))
        }
        Format::Toml
            if is_list_of_tables && written.starts_with("[[") && !kind.contains("list") =>
        {
            let header = written.strip_prefix('[')?.strip_suffix(']')?;
            Some(format!("a level has one `{name}`, so write {header}, in single brackets"))
        }
        _ if is_drawing && !field.is_table && !field.children.is_empty() => {
            Some(format!("each row of `{name}` is one text in quotes, as in [\"012\", \"120\"]"))
        }
        _ => None,
    }
}

/// Shortens serde's list of all the names to the one that was probably meant.
fn unknown(message: &str) -> Option<String> {
    // `waits` is only read for the sake of older levels.
    let message = message.replacen("unknown variant", "unknown word", 1).replace(", `waits`", "");
    let (start, known) = message.rsplit_once(", expected ")?;
    let typed = plain(&format!("{:.64}", start.split_once('`')?.1.trim_end_matches('`')));
    let names = known.split('`').skip(1).step_by(2);
    let nearest = names.map(|name| (strsim::osa_distance(&typed, &plain(name)), name)).min()?;
    Some(match nearest {
        (errors, name) if errors <= (typed.len() / 4).clamp(1, 2) => {
            format!("{start}; did you mean `{name}`?")
        }
        _ => message,
    })
}

/// The start of a value, to repeat in a message.
pub fn shown(written: &str) -> String {
    let start: String = written.chars().take_while(|&it| it != '\n').take(40).collect();
    if start.len() < written.len() { start + "…" } else { start }
}
