//! The host's data as Python types: a frozen dataclass for what comes out, and a `TypedDict` of
//! keyword arguments for what goes in.

use heck::ToUpperCamelCase;

use crate::model::{Field, Item, Model, Shape, Type};

const HEADER: &str = r#""""The data that comes out of the engine, and the options that go in."""

# Generated from the Rust types by tilefall-typegen.

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Required, TypeAlias, TypedDict
"#;

/// Python has no timeline.
const UNUSED: [&str; 6] = ["Easing", "Motion", "Pace", "Pacing", "Stage", "TileIndex"];

/// The text of `data.py`.
pub fn data(model: &Model) -> String {
    let (outputs, inputs) = (model.deriving("Serialize"), model.deriving("Deserialize"));
    let mut all = Vec::from_iter(outputs.union(&inputs).filter(|key| !UNUSED.contains(&&*key.1)));
    // A class comes after its bases.
    all.sort_by_key(|key| {
        (model.items[key].fields().iter().any(|it| it.spread().is_some()), &key.1)
    });
    let declared =
        all.iter().map(|&key| declaration(name(&key.1), &model.items[key], !outputs.contains(key)));
    Vec::from_iter([HEADER.into()].into_iter().chain(declared)).join("\n\n")
}

/// Python has a `Warning` of its own, and an `Error` would be an exception. An index is looked up as it is read.
fn name(rust: &str) -> &str {
    match rust {
        "Error" => "Fault",
        "Event" => "GameEvent",
        "TileIndex" => "Tile",
        "Warning" => "LevelWarning",
        other => other,
    }
}

fn declaration(name: &str, item: &Item, is_input: bool) -> String {
    let alias = |ty: &str, doc: &str| format!("{name}: TypeAlias = {ty}\n{}", docstring(doc, ""));
    match &item.shape {
        Shape::Record(fields) => {
            let bases = Vec::from_iter(fields.iter().filter_map(Field::spread)).join(", ");
            let head = match (name, is_input, &*bases) {
                ("Pos" | "Point", ..) => format!("class {name}(NamedTuple)"),
                (_, true, "") => format!("class {name}(TypedDict, total=False)"),
                (_, true, _) => format!("class {name}({bases}, total=False)"),
                (_, _, "") => format!("@dataclass(frozen=True)\nclass {name}"),
                _ => format!("@dataclass(frozen=True)\nclass {name}({bases})"),
            };
            format!("{head}:\n{}\n{}", docstring(&item.doc, "    "), members(fields, is_input))
        }
        Shape::Choice(words) if item.is_words() => {
            let quoted = Vec::from_iter(words.iter().map(|it| format!("{:?}", it.name))).join(", ");
            let each: String =
                words.iter().map(|it| format!("\n- `{}`: {}", it.name, it.doc)).collect();
            alias(&format!("Literal[{quoted}]"), &format!("{}\n{each}", item.doc))
        }
        Shape::Choice(variants) => {
            let names =
                Vec::from_iter(variants.iter().map(|it| it.name.to_upper_camel_case() + "Event"));
            let classes = variants.iter().zip(&names).map(|(it, class)| {
                let (doc, word) = (docstring(&it.doc, "    "), &it.name);
                let tag = format!("    type: ClassVar[Literal[{word:?}]] = {word:?}\n");
                format!(
                    "@dataclass(frozen=True)\nclass {class}:\n{doc}\n{tag}{}\n\n",
                    members(&it.fields, false)
                )
            });
            classes.collect::<String>()
                + &alias(&format!("(\n    {}\n)", names.join("\n    | ")), &item.doc)
        }
        Shape::Alias(aliased) => alias(&ty(aliased, false), &item.doc),
    }
}

fn members(fields: &[Field], is_input: bool) -> String {
    let member = |field: &Field| {
        let declared = match &field.ty {
            it @ Type::Primitive(_) if is_input => format!("Required[{}]", ty(it, true)),
            it => ty(it, is_input),
        };
        let name = if field.name == "from" { "from_" } else { &field.name };
        format!("    {name}: {declared}\n{}", docstring(&field.doc, "    "))
    };
    fields.iter().filter(|it| it.spread().is_none()).map(member).collect()
}

fn docstring(doc: &str, indent: &str) -> String {
    let doc = doc.replace('\\', "\\\\").replace('"', "\\\"");
    let indented = |line: &str| format!("{indent}{line}").trim_end().to_string() + "\n";
    let end = if doc.contains('\n') { "\n" } else { "" };
    format!("\"\"\"{doc}{end}\"\"\"").lines().map(indented).collect()
}

fn ty(rust: &Type, is_input: bool) -> String {
    match rust {
        Type::Primitive(it) => match &**it {
            "bool" => "bool",
            "String" | "char" => "str",
            "f32" | "f64" => "float",
            _ => "int",
        }
        .into(),
        Type::Named(_, it) => name(it).into(),
        Type::Option(it) => ty(it, is_input) + " | None",
        Type::List(it) if is_input => format!("Sequence[{}]", ty(it, is_input)),
        Type::List(it) => format!("tuple[{}, ...]", ty(it, is_input)),
        Type::Array(it, len) => format!("tuple[{}]", vec![ty(it, is_input); *len].join(", ")),
        Type::Map(it) => format!("Mapping[str, {}]", ty(it, is_input)),
        Type::Other => panic!("the host's data has a type that no binding can hold"),
    }
}
