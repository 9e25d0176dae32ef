//! The schema of levels as TypeScript types.

use serde_json::Value;

use super::{HEADER, comment};
use crate::model::Model;
use crate::schema;

/// A level of each game as an object, and all that those hold. Their fields are named as in files.
pub fn levels(model: &Model) -> String {
    let declared = schema::definitions(model).into_iter().map(|(name, schema)| {
        let (doc, ty) = (doc(&schema, ""), ty(&schema, ""));
        match schema.get("properties") {
            Some(_) => format!("{doc}export interface {name} {ty}\n"),
            None => format!("{doc}export type {name} = {ty};\n"),
        }
    });
    Vec::from_iter([HEADER.into()].into_iter().chain(declared)).join("\n")
}

fn doc(schema: &Value, indent: &str) -> String {
    comment(schema["description"].as_str().unwrap_or_default(), indent)
}

fn ty(schema: &Value, indent: &str) -> String {
    let each = |key: &str| schema.get(key).and_then(Value::as_array).map(|all| all.iter());
    if let Some(path) = schema["$ref"].as_str() {
        return path.trim_start_matches("#/definitions/").into();
    } else if let Some(forms) = each("anyOf").or_else(|| each("allOf")) {
        return Vec::from_iter(forms.map(|it| ty(it, indent))).join(" | ");
    } else if let Some(words) = each("enum") {
        return Vec::from_iter(words.map(Value::to_string)).join(" | ");
    } else if let Some(word) = schema.get("const") {
        return word.to_string();
    }
    match schema["type"].as_str() {
        Some("integer") => "number".into(),
        // Beside the words of a direction, a plain `string` would stop an editor from offering them.
        Some("string") if schema.get("pattern").is_some() => "(string & {})".into(),
        Some("array") => {
            let item = ty(&schema["items"], indent);
            match schema["maxItems"].as_u64() {
                Some(len) => format!("readonly [{}]", vec![item; len as usize].join(", ")),
                None => format!("ReadonlyArray<{item}>"),
            }
        }
        Some("object") => object(schema, indent),
        other => other.unwrap_or("unknown").into(),
    }
}

fn object(schema: &Value, outer: &str) -> String {
    let (indent, mut members) = (format!("{outer}  "), String::new());
    let is_required =
        |name: &str| schema["required"].as_array().is_some_and(|it| it.contains(&name.into()));
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let mark = if is_required(name) { "" } else { "?" };
        members +=
            &format!("{}{indent}{name}{mark}: {};\n", doc(field, &indent), ty(field, &indent));
    }
    if schema["additionalProperties"] != false {
        let values = ty(&schema["additionalProperties"], &indent);
        members += &format!("{indent}[name: string]: {values} | undefined;\n");
    }
    format!("{{\n{members}{outer}}}")
}
