//! The C# type of each value in a level. Where a file has several forms, it is the most general one.

use serde_json::{Value, json};

use super::{Definitions, choices};
use crate::csharp::name;

pub struct Form {
    pub ty: String,
    /// With `$` for the JSON value.
    read: String,
    /// With `$` for the C# value.
    write: String,
}

/// Whether a definition needs no type of its own.
pub fn is_plain(title: &str, schema: &Value) -> bool {
    ["Colour", "Boosters", "Settings"].contains(&title)
        || ["string", "array"].iter().any(|it| schema["type"] == *it)
}

/// The forms of a value, with no choice left in any.
pub fn forms(schema: &Value) -> Vec<&Value> {
    match schema["anyOf"].as_array().or(schema["allOf"].as_array()) {
        Some(all) => all.iter().flat_map(forms).collect(),
        None => vec![schema],
    }
}

pub fn target(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

impl Form {
    fn new(ty: impl Into<String>, read: impl Into<String>) -> Self {
        Self { ty: ty.into(), read: read.into(), write: "$".into() }
    }

    /// A drawing has the forms of one or more names, which is what a booster's `on` is.
    pub fn of_field(definitions: &Definitions, key: &str, schema: &Value) -> Self {
        let is_text = |it: &Value| *it == json!({ "type": "string" });
        match forms(schema)[..] {
            [rows, text] if key != "on" && is_text(&rows["items"]) && is_text(text) => {
                Self::new("Drawing", "(string)$")
            }
            _ => Self::of(definitions, schema),
        }
    }

    /// `palette` and `gravity_by_cell` stand for the further forms of `colours` and `gravity`.
    pub fn of(definitions: &Definitions, schema: &Value) -> Self {
        let forms = forms(schema);
        let schema = *forms.iter().find(|it| it["type"] == "object").unwrap_or(&forms[0]);
        if let Some(title) = target(schema) {
            return Self::named(definitions, title);
        }
        let many = |ty: &str, method: &str, item: &Value| {
            let item = Self::of(definitions, item);
            assert!(item.write == "$", "an enum in a list needs its spelling");
            let read = format!("Json.{method}($, static item => {})", item.read("item"));
            Self::new(format!("{ty}{}>", item.ty), read)
        };
        let is_small = schema["maximum"].as_i64().is_some_and(|it| it <= i32::MAX.into());
        match schema["type"].as_str().unwrap_or("string") {
            "boolean" => Self::new("bool", "(bool)$"),
            "integer" if is_small => Self::new("int", "(int)(decimal)$"),
            "integer" => Self::new("long", "Json.Whole($)"),
            "array" => many("IReadOnlyList<", "List", &schema["items"]),
            "object" => {
                many("IReadOnlyDictionary<string, ", "Map", &schema["additionalProperties"])
            }
            _ => Self::new("string", "Json.Text($)"),
        }
    }

    fn named(definitions: &Definitions, title: &str) -> Self {
        // A nested class may have the same name.
        let (schema, ty) = (&definitions[title], format!("global::Tilefall.{}", name(title)));
        match title {
            "Pos" => Self::new(ty, "Json.Cell($)"),
            "Colour" => Self::new("char", "Json.Symbol($)"),
            "Settings" => {
                Self::new("IReadOnlyDictionary<string, object>", "Json.Map($, Json.Setting)")
            }
            _ if choices::words(definitions, schema).is_some() => Self {
                write: format!("Json.Word((int?)$, Words.{title})"),
                ..Self::new(&ty, format!("({ty})Array.IndexOf(Words.{title}, (string)$)"))
            },
            _ if is_plain(title, schema) => Self::of(definitions, schema),
            _ if schema.get("properties").is_some() => {
                Self::new(&ty, format!("new {ty}((JsonObject)$)"))
            }
            _ => Self::new(&ty, format!("{ty}.Read($)")),
        }
    }

    pub fn read(&self, json: &str) -> String {
        self.read.replace('$', json)
    }

    pub fn write(&self, value: &str) -> String {
        self.write.replace('$', value)
    }

    /// A list that is the only argument needs no brackets.
    pub fn sole_parameter(&self) -> String {
        let item = self.ty.strip_prefix("IReadOnlyList<").and_then(|it| it.strip_suffix('>'));
        let item = item.or((self.ty == "Drawing").then_some("string"));
        item.map_or(self.ty.clone(), |item| format!("params {item}[]"))
    }
}
