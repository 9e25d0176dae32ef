//! The code that reads what the host gives, and checks and writes what it takes.

use heck::ToLowerCamelCase;

use super::{HEADER, name};
use crate::model::{Field, HOST, Item, Model, Shape, Type};

const IMPORTS: &str = "import type * as data from \"./data.js\";
import type { Reader } from \"../wire/reader.js\";
import * as w from \"../wire/writer.js\";
";

/// `readX` for each type that comes out, and `writeX` for each that goes in.
pub fn codecs(model: &Model) -> String {
    let (outputs, inputs) = (model.deriving("Serialize"), model.deriving("Deserialize"));
    let words = outputs.union(&inputs).filter(|key| model.items[*key].is_words()).map(|key| {
        let all = Vec::from_iter(model.items[key].variants().iter().map(|it| &it.name));
        format!("export const all{} = {all:?} as const;\n", key.1)
    });
    let readers =
        outputs.iter().filter(|it| it.1 != "TileIndex").map(|it| reader(&it.1, &model.items[it]));
    let writers = inputs.iter().map(|it| writer(model, &it.1, &model.items[it]));
    let parts =
        [HEADER.into(), IMPORTS.into()].into_iter().chain(words).chain(readers).chain(writers);
    Vec::from_iter(parts).join("\n")
}

fn reader(rust: &str, item: &Item) -> String {
    let body = match &item.shape {
        Shape::Record(fields) => format!("return {{ {} }};", read_fields(fields)),
        Shape::Choice(_) if item.is_words() => format!("return r.word(all{rust});"),
        Shape::Choice(variants) => {
            let case = |(index, it): (usize, &crate::model::Variant)| {
                let fields = read_fields(&it.fields);
                format!("    case {index}: return {{ type: {:?}, {fields} }};\n", it.name)
            };
            let cases: String = variants.iter().enumerate().map(case).collect();
            format!("switch (r.unsigned()) {{\n{cases}    default: return r.damaged();\n  }}")
        }
        Shape::Alias(_) if rust == "Seed" => "return r.seed();".into(),
        Shape::Alias(ty) => format!("return {} as data.{rust};", read(ty)),
    };
    format!("export function read{0}(r: Reader): data.{0} {{\n  {body}\n}}\n", name(rust))
}

fn read_fields(fields: &[Field]) -> String {
    let field = |it: &Field| match it.spread() {
        Some(_) => format!("...{}", read(&it.ty)),
        None => format!("{}: {}", it.name.to_lower_camel_case(), read(&it.ty)),
    };
    Vec::from_iter(fields.iter().map(field)).join(", ")
}

fn read(ty: &Type) -> String {
    match ty {
        Type::Primitive(it) => match &**it {
            "bool" => "r.flag()",
            "u8" => "r.byte()",
            "f64" => "r.float()",
            "char" | "String" => "r.text()",
            "i32" | "i64" => "r.signed()",
            _ => "r.unsigned()",
        }
        .into(),
        Type::Named(_, it) if it == "TileIndex" => "r.tile()".into(),
        Type::Named(_, it) => format!("read{}(r)", name(it)),
        Type::Option(it) => format!("r.flag() ? {} : null", read(it)),
        Type::List(it) => format!("r.list(() => {})", read(it)),
        Type::Array(it, len) => format!("[{}]", vec![read(it); *len].join(", ")),
        Type::Map(it) => format!("r.map(() => {})", read(it)),
        Type::Other => panic!("the host's data has a type that no binding can read"),
    }
}

fn writer(model: &Model, rust: &str, item: &Item) -> String {
    let write = match &item.shape {
        Shape::Record(fields) => {
            let fields = write_fields(model, fields).join(", ");
            // Any object with an x and a y is a place, such as an engine's own vector.
            format!(
                "w.{}({{ {fields} }})",
                if ["Pos", "Point"].contains(&rust) { "place" } else { "record" }
            )
        }
        Shape::Choice(_) if item.is_words() => format!("w.word(all{rust})"),
        Shape::Choice(_) => panic!("{rust} goes in, so its variants cannot hold anything"),
        Shape::Alias(_) if rust == "Seed" => "w.seed".into(),
        Shape::Alias(ty) => write(ty),
    };
    format!(
        "export function write{rust}(out: w.Output, value: unknown, path: string): void {{\n  {write}(out, value, path);\n}}\n"
    )
}

fn write_fields(model: &Model, fields: &[Field]) -> Vec<String> {
    let field = |it: &Field| match it.spread() {
        Some(base) => write_fields(model, model.item(HOST, base).fields()),
        None => vec![format!("{}: {}", it.name.to_lower_camel_case(), write(&it.ty))],
    };
    fields.iter().flat_map(field).collect()
}

fn write(ty: &Type) -> String {
    match ty {
        Type::Primitive(it) if it == "String" => "w.text".into(),
        Type::Primitive(it) => format!("w.{it}"),
        Type::Named(_, it) => format!("write{it}"),
        Type::Option(it) => format!("w.optional({})", write(it)),
        Type::List(it) => format!("w.list({})", write(it)),
        Type::Map(it) => format!("w.map({})", write(it)),
        Type::Array(..) | Type::Other => {
            panic!("the host's data has a type that no binding can write")
        }
    }
}
