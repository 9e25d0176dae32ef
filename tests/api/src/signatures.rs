//! Each item's signature, as `public-api` renders it, cut down to what a reader needs.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::LazyLock;

use public_api::tokens::Token;
use public_api::{Builder, PublicItem};
use regex_lite::{Captures, Regex};
use rustdoc_types::{Id, Item};

use crate::Result;

/// A path that starts at a crate: the crate, the modules between, and the last name.
static PATH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([a-z_][a-z_0-9]*)::((?:\w+::)*)(\w+)").unwrap());

pub struct Signatures {
    items: HashMap<Id, PublicItem>,
    /// The one path used for each re-export, so that a new re-export changes no other line.
    pub homes: HashMap<String, String>,
}

impl Signatures {
    /// Fails if a signature names something of another crate.
    pub fn read(json: &Path) -> Result<Self> {
        let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
        let lines = api.items().map(render);
        let leaks = BTreeSet::from_iter(lines.filter(|line| names_another_crate(line)));
        if !leaks.is_empty() {
            let leaks = Vec::from_iter(leaks).join("\n");
            return Err(format!("another crate shows in the API:\n{leaks}").into());
        }
        let items = api.into_items().map(|item| (item.id(), item)).collect();
        Ok(Self { items, homes: HashMap::new() })
    }

    /// The signature as it would be written in `module`, without `pub` or the item's own path.
    /// An item of a module takes its `exported_name`, which a re-export may have changed.
    pub fn of(&self, item: &Item, exported_name: Option<&str>, module: &str) -> String {
        let rendered = &self.items[&item.id];
        let mut text = render(rendered);
        if let Some(name) = &item.name {
            let keywords = rendered.tokens().take_while(|token| {
                use Token::{Annotation, Kind, Qualifier, Whitespace};
                matches!(token, Annotation(_) | Kind(_) | Qualifier(_) | Whitespace)
            });
            let start = keywords.map(Token::len).sum();
            if let Some(exported_name) = exported_name {
                let end = PATH.find_at(&text, start).expect("a signature holds the path").end();
                text.replace_range(start..end, exported_name);
            } else {
                let own_name = Regex::new(&format!(r"::{name}($|[^\w:]|: )")).unwrap();
                let end = own_name.find(&text).expect("a signature holds the name").start();
                text.replace_range(start..end + "::".len(), "");
            }
        }
        shorten(&text.replacen("pub ", "", 1), module, &self.homes)
    }
}

/// Puts back the colon that `public-api` drops from a bound such as `Game<Move: Clone>`.
fn render(item: &PublicItem) -> String {
    let mut text = String::new();
    for token in item.tokens().map(Token::text) {
        if text.ends_with(char::is_alphanumeric) && token.starts_with(char::is_alphabetic) {
            text += ": ";
        }
        text += token;
    }
    text
}

fn names_another_crate(signature: &str) -> bool {
    PATH.captures_iter(signature).any(|path| {
        !matches!(
            (&path[1], &path[3]),
            ("tilefall" | "core" | "alloc" | "std", _)
                | ("proptest", "Strategy")
                | ("arbitrary", "Arbitrary" | "Unstructured" | "Result")
                | ("serde" | "serde_core", "Serialize" | "Deserialize" | "DeserializeOwned")
                | ("serde" | "serde_core", "Serializer" | "Deserializer")
        )
    })
}

fn shorten(signature: &str, module: &str, homes: &HashMap<String, String>) -> String {
    let within = format!("{module}::");
    let shortened = PATH.replace_all(signature, |path: &Captures| match (&path[1], &path[3]) {
        ("tilefall", _) => {
            let whole = homes.get(&path[0]).map_or(&path[0], String::as_str);
            whole.strip_prefix(&within).unwrap_or(&whole["tilefall::".len()..]).to_owned()
        }
        // Several of the standard library's types go by these names.
        (_, name @ ("Iter" | "IterMut" | "IntoIter")) => format!("{}{name}", &path[2]),
        (_, name @ ("Error" | "Result")) if &path[2] == "fmt::" => format!("fmt::{name}"),
        (_, name) => name.to_owned(),
    });
    shortened.into_owned()
}
