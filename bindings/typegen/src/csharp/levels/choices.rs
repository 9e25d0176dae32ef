//! A choice in a level is an enum if it is only words. Any other is a class with one nested in it for
//! each case.

use serde_json::Value;

use super::values::{Form, forms, target};
use super::{Definitions, Property, doc, members, properties};
use crate::csharp::{block, body, documented, name, pascal};

/// The case of a value that is neither a word nor an object, as in `pick = 2`.
const UNNAMED: [(&str, &str); 3] = [("Area", "cells"), ("Pick", "random"), ("Paint", "colour")];

/// The words of a choice and their comments, if it has nothing else.
pub fn words<'a>(
    definitions: &'a Definitions,
    schema: &'a Value,
) -> Option<Vec<(&'a str, &'a str)>> {
    let each = forms(schema).into_iter().map(|form| match target(form) {
        Some(title) => words(definitions, &definitions[title]),
        None => Some(vec![(form["const"].as_str()?, doc(form))]),
    });
    Some(each.collect::<Option<Vec<_>>>()?.concat())
}

#[derive(Default)]
struct Case<'a> {
    word: &'a str,
    doc: &'a str,
    /// Whether the word can stand alone.
    is_bare: bool,
    /// The object that has the word as a key.
    object: Option<&'a Value>,
    unnamed: Option<&'a Value>,
}

fn cases<'a>(title: &str, schema: &'a Value) -> Vec<Case<'a>> {
    let mut cases = Vec::<Case<'_>>::new();
    for form in schema["anyOf"].as_array().expect("it is a choice") {
        let (bare, key) = (form["const"].as_str(), form["required"][0].as_str());
        let unnamed = || UNNAMED.iter().find(|it| it.0 == title).map(|it| it.1);
        let word =
            bare.or(key).or_else(unnamed).unwrap_or_else(|| panic!("{title} has a new form"));
        if cases.last().is_none_or(|it| it.word != word) {
            cases.push(Case { word, doc: doc(form), ..Case::default() });
        }
        let case = cases.last_mut().expect("one was pushed");
        match (bare, key) {
            (Some(_), _) => case.is_bare = true,
            (_, Some(_)) => case.object = Some(form),
            _ => case.unnamed = Some(form),
        }
    }
    cases
}

pub fn hierarchy(definitions: &Definitions, title: &str, schema: &Value) -> String {
    let (base, cases) = (name(title), cases(title, schema));
    let (mut members, mut tests) = (vec![format!("private {base}() {{ }}")], Vec::new());
    let mut otherwise = "throw Reader.OutOfStep();".to_string();
    for case in &cases {
        let (class, word) = (pascal(case.word), case.word);
        let (nested, has_fields) = nested(definitions, base, case);
        members.push(documented(case.doc, &nested));
        let entries = if has_fields {
            format!("(JsonObject)found{class}[{word:?}]!")
        } else {
            format!("found{class}")
        };
        tests.push(format!(
            "if (Json.Case(json, {word:?}) is {{ }} found{class}) return new {class}({entries});"
        ));
        if case.unnamed.is_some() {
            otherwise = format!("return new {class}(new JsonObject {{ [{word:?}] = json }});");
        }
    }
    tests.push(otherwise);
    members.push(body(&format!("internal static {base} Read(object json)"), tests));
    block(&format!("public abstract class {base} : LevelPart"), &members)
}

/// The class of a case, and whether its fields are in an object under its word.
fn nested(definitions: &Definitions, base: &str, case: &Case<'_>) -> (String, bool) {
    let (class, word) = (pascal(case.word), case.word);
    let value = case.object.map(|it| &it["properties"][word]).or(case.unnamed);
    let fields = value.filter(|it| it.get("properties").is_some());
    let object = fields.or(case.object);
    let mut own = object.map(|it| properties(definitions, &class, it)).unwrap_or_default();
    if fields.is_none() {
        own.retain(|it| it.key != word);
        let value = value.filter(|it| it.get("const").is_none()).map(|schema| Property {
            key: word,
            name: "Value".into(),
            doc: case.doc,
            form: Form::of(definitions, schema),
            is_required: !case.is_bare,
        });
        own.splice(..0, value);
    }
    let written = match () {
        () if fields.is_some() => format!("new JsonObject {{ [{word:?}] = Entries() }}"),
        () if case.object.is_none() && !case.is_bare => format!("Entries()[{word:?}]!"),
        () if case.is_bare => format!("Json.Bare({word:?}, Entries(), {})", implied(word)),
        () => "Entries()".into(),
    };
    let mut members = members(&class, &own);
    members.push(format!("internal override object ToJson() => {written};"));
    (block(&format!("public sealed class {class} : {base}"), &members), fields.is_some())
}

/// The value that a word has when it stands alone. An action with further fields must spell it out.
fn implied(word: &str) -> &'static str {
    match word {
        "win" | "lose" => "true",
        "progress" => "\"self\"",
        _ => "\"here\"",
    }
}
