//! The schema of levels as C# classes, which read and write themselves as JSON.

mod choices;
mod values;

use heck::AsLowerCamelCase;
use serde_json::{Map, Value};

use super::{block, body, documented, enumeration, name, pascal, spelling};
use crate::model::Model;
use crate::schema;
use values::Form;

type Definitions = Map<String, Value>;

/// Each game's level, with a game that reads it.
const LEVELS: [(&str, &str); 5] = [
    ("Level", "match3"),
    ("BubbleLevel", "bubble"),
    ("SamegameLevel", "samegame"),
    ("DiamondDashLevel", "diamond_dash"),
    ("SokobanLevel", "sokoban"),
];

pub fn all(model: &Model) -> Vec<String> {
    let (definitions, shared) = (schema::definitions(model), model.deriving("Serialize"));
    let (mut all, mut spellings) = (Vec::new(), Vec::new());
    for (title, schema) in &definitions {
        let own = if let Some(words) = choices::words(&definitions, schema) {
            spellings.push(spelling(title, words.iter().map(|it| it.0)));
            if shared.iter().any(|key| key.1 == *title) {
                continue;
            }
            enumeration(&format!("public enum {title}"), words)
        } else if values::is_plain(title, schema) {
            continue;
        } else if schema.get("properties").is_some() {
            record(&definitions, title, schema)
        } else {
            choices::hierarchy(&definitions, title, schema)
        };
        all.push(documented(doc(schema), &own));
    }
    all.push(block("internal static partial class Words", &spellings));
    all
}

fn doc(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

/// An entry of an object in JSON.
struct Property<'a> {
    key: &'a str,
    name: String,
    doc: &'a str,
    form: Form,
    is_required: bool,
}

/// No member may be named like its `class`.
fn properties<'a>(definitions: &Definitions, class: &str, object: &'a Value) -> Vec<Property<'a>> {
    let required = object["required"].as_array().map_or(&[][..], |it| it);
    let property = |(key, schema): (&'a String, &'a Value)| Property {
        key,
        name: Some(pascal(key)).filter(|it| it != class).unwrap_or("Value".into()),
        doc: doc(schema),
        form: Form::of_field(definitions, key, schema),
        is_required: required.iter().any(|it| it == key),
    };
    object["properties"].as_object().into_iter().flatten().map(property).collect()
}

/// The constructors and properties of a class, and its `Entries`. The required ones are the arguments
/// of the public constructor.
fn members(class: &str, properties: &[Property<'_>]) -> Vec<String> {
    let required = Vec::from_iter(properties.iter().filter(|it| it.is_required));
    let argument = |it: &Property<'_>| format!("@{}", AsLowerCamelCase(&it.name));
    let parameters = match &required[..] {
        [only] => vec![format!("{} {}", only.form.sole_parameter(), argument(only))],
        all => all.iter().map(|it| format!("{} {}", it.form.ty, argument(it))).collect(),
    };
    let sets = required.iter().map(|it| format!("{} = {};", it.name, argument(it)));
    let make = body(&format!("public {class}({})", parameters.join(", ")), sets);
    let read = |Property { key, name, form, is_required, .. }: &Property<'_>| match is_required {
        true => format!("{name} = {};", form.read(&format!("json[{key:?}]!"))),
        false => {
            let found = format!("found{name}");
            format!("if (json[{key:?}] is {{ }} {found}) {name} = {};", form.read(&found))
        }
    };
    let declare = |Property { name, doc, form, is_required, .. }: &Property<'_>| {
        let mark = if *is_required { "" } else { "?" };
        documented(doc, &format!("public {}{mark} {name} {{ get; set; }}", form.ty))
    };
    let write = |it: &Property<'_>| format!("[{:?}] = {},", it.key, it.form.write(&it.name));
    let write = body(
        "internal override JsonObject Entries() => new JsonObject",
        properties.iter().map(write),
    );
    let mut all = vec![
        documented("What is not set keeps its default.", &make),
        body(&format!("internal {class}(JsonObject json)"), properties.iter().map(read)),
    ];
    all.extend(properties.iter().map(declare));
    all.push(write.trim_end().to_string() + ";");
    all
}

fn record(definitions: &Definitions, title: &str, schema: &Value) -> String {
    let (class, game) = (name(title), LEVELS.iter().find(|it| it.0 == title).map(|it| it.1));
    let mut members = members(class, &properties(definitions, class, schema));
    members.extend(game.map(|game| {
        let doc = "Reads the first level of a file. For the others, parse the JSON that `LevelTools.ReadLevels` gives.";
        let read = format!("new {class}(LevelTools.FirstLevel({game:?}, text))");
        documented(doc, &format!("public static {class} Parse(string text) => {read};"))
    }));
    if schema["properties"].get("palette").is_some() {
        members
            .push("internal override object ToJson() => Json.WithOneFieldEach(Entries());".into());
    }
    let base = if game.is_some() { "AnyLevel" } else { "LevelPart" };
    block(&format!("public sealed class {class} : {base}"), &members)
}
