//! The types of the npm package, and the code that reads and writes them.

mod codecs;
mod data;
mod levels;

pub use codecs::codecs;
pub use data::data;
pub use levels::levels;

const HEADER: &str = "// Generated from the Rust types by tilefall-typegen.\n";

/// JavaScript has an `Event` and an `Error` of its own. An index is looked up as it is read.
fn name(rust: &str) -> &str {
    match rust {
        "Event" => "GameEvent",
        "Error" => "Fault",
        "TileIndex" => "Tile",
        other => other,
    }
}

fn comment(doc: &str, indent: &str) -> String {
    let doc = doc.replace("*/", "*\\/");
    match doc.lines().count() {
        0 => String::new(),
        1 => format!("{indent}/** {doc} */\n"),
        _ => {
            let lines =
                doc.lines().map(|line| format!("{indent} * {line}").trim_end().to_string() + "\n");
            format!("{indent}/**\n{}{indent} */\n", lines.collect::<String>())
        }
    }
}

fn union<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(words.into_iter().map(|word| format!("{word:?}"))).join(" | ")
}
