//! The host's data as TypeScript types.

use std::collections::BTreeSet;

use heck::ToLowerCamelCase;
use tilefall::Colour;
use tilefall::cascade::Blocker;

use super::{HEADER, comment, name, union};
use crate::model::{Field, Item, Model, Shape, Type};

/// Every type that goes in or comes out.
pub fn data(model: &Model) -> String {
    let outputs = model.deriving("Serialize");
    let all = outputs.union(&model.deriving("Deserialize")).cloned().collect::<BTreeSet<_>>();
    let declared = all
        .iter()
        .filter(|(_, rust)| rust != "TileIndex")
        .map(|key| declaration(model, name(&key.1), &model.items[key], !outputs.contains(key)));
    Vec::from_iter([HEADER.into()].into_iter().chain(declared)).join("\n")
}

fn declaration(model: &Model, name: &str, item: &Item, is_input: bool) -> String {
    let mut doc = item.doc.clone();
    let declared = match &item.shape {
        Shape::Record(fields) => {
            let bases = Vec::from_iter(fields.iter().filter_map(Field::spread)).join(", ");
            let extends = if bases.is_empty() { "" } else { " extends " };
            format!("interface {name}{extends}{bases} {{\n{}}}", members(fields, is_input, "  "))
        }
        Shape::Choice(words) if item.is_words() => {
            doc += "\n";
            doc.extend(words.iter().map(|it| format!("\n- `{}`: {}", it.name, it.doc)));
            format!("type {name} = {};", union(words.iter().map(|it| &*it.name)))
        }
        Shape::Choice(variants) => {
            let each = variants.iter().map(|it| {
                let (doc, fields) =
                    (comment(&it.doc, "      "), members(&it.fields, is_input, "      "));
                format!("\n  | {{\n{doc}      readonly type: {:?};\n{fields}    }}", it.name)
            });
            format!("type {name} ={};", each.collect::<String>())
        }
        Shape::Alias(ty) => format!("type {name} = {};", alias(model, name, ty)),
    };
    format!("{}export {declared}\n", comment(&doc, ""))
}

/// TypeScript can say more of these than their Rust types do.
fn alias(model: &Model, name: &str, aliased: &Type) -> String {
    let words = |module, name| model.item(module, name).variants().iter().map(|it| &*it.name);
    match name {
        "Seed" => "number | bigint".into(),
        "Colour" => {
            let all = Vec::from_iter((0..).map_while(Colour::new).map(|it| it.to_string()));
            union(all.iter().map(String::as_str))
        }
        "BotName" => {
            union(words("bot", "Bot").filter(|&it| it != "search")) + " | `search:${number}`"
        }
        "ElementName" => union(Blocker::READY_MADE.iter().copied()),
        "FeatureName" => union(BTreeSet::from_iter(
            words("cascade", "Feature").chain(words("bubble", "Feature")),
        )),
        _ => ty(aliased, false),
    }
}

fn members(fields: &[Field], is_input: bool, indent: &str) -> String {
    let member = |field: &Field| {
        let camel = |doc: String, it: &Field| {
            doc.replace(&format!("`{}`", it.name), &format!("`{}`", it.name.to_lower_camel_case()))
        };
        let declared = match &field.ty {
            Type::Option(it) if is_input => format!("?: {} | undefined", ty(it, true)),
            it @ (Type::List(_) | Type::Map(_)) if is_input => {
                format!("?: {} | undefined", ty(it, true))
            }
            it => format!(": {}", ty(it, is_input)),
        };
        let doc = comment(&fields.iter().fold(field.doc.clone(), camel), indent);
        format!("{doc}{indent}readonly {}{declared};\n", field.name.to_lower_camel_case())
    };
    fields.iter().filter(|it| it.spread().is_none()).map(member).collect()
}

fn ty(rust: &Type, is_input: bool) -> String {
    match rust {
        Type::Primitive(it) if it == "bool" => "boolean".into(),
        Type::Primitive(it) if it == "String" || it == "char" => "string".into(),
        Type::Primitive(_) => "number".into(),
        Type::Named(_, it) => name(it).into(),
        Type::Option(it) => ty(it, is_input) + " | null",
        Type::List(it) if is_input => format!("readonly {}[]", ty(it, is_input)),
        Type::List(it) => ty(it, is_input) + "[]",
        Type::Array(it, len) => format!("[{}]", vec![ty(it, is_input); *len].join(", ")),
        Type::Map(it) => format!("Readonly<Record<string, {}>>", ty(it, is_input)),
        Type::Other => panic!("the host's data has a type that no binding can hold"),
    }
}
