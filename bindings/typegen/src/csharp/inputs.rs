//! The options that go into the host. Each writes itself as JSON.

use super::{block, body, documented, enumeration, pascal, spelling};
use crate::model::{Field, HOST, Model, Shape, Type};

pub fn all(model: &Model) -> Vec<String> {
    let (mut all, mut spellings) = (Vec::new(), Vec::new());
    for key in model.deriving("Deserialize").difference(&model.deriving("Serialize")) {
        let (name, item) = (&key.1, &model.items[key]);
        let own = match &item.shape {
            Shape::Alias(_) => continue,
            Shape::Record(fields) => record(model, name, fields),
            Shape::Choice(words) => {
                spellings.push(spelling(name, words.iter().map(|it| &*it.name)));
                let words = words.iter().map(|it| (&*it.name, &*it.doc));
                enumeration(&format!("public enum {name}"), words)
            }
        };
        all.push(documented(&item.doc, &own));
    }
    all.push(block("internal static partial class Words", &spellings));
    all
}

/// A spread field is the base class. A field that cannot be left out is the constructor's argument.
fn record(model: &Model, name: &str, fields: &[Field]) -> String {
    let (mut members, mut writes) = (Vec::new(), Vec::new());
    for field in fields {
        let (key, property) = (&field.name, pascal(&field.name));
        if field.spread().is_some() {
            writes.push(format!("[{key:?}] = base.ToJson(),"));
            continue;
        }
        let ty = match &field.ty {
            Type::Option(it) => ty(model, it) + "?",
            it @ (Type::List(_) | Type::Map(_)) => ty(model, it) + "?",
            it => {
                let (ty, argument) = (ty(model, it), heck::AsLowerCamelCase(key));
                let make = format!("public {name}({ty} {argument}) => {property} = {argument};");
                members.push(documented("Options with what they cannot lack.", &make));
                ty
            }
        };
        let item = model.items.get(&(HOST.into(), ty.trim_end_matches('?').into()));
        let value = match item {
            Some(item) if item.is_words() => {
                format!("Json.Word((int?){property}, Words.{})", ty.trim_end_matches('?'))
            }
            Some(_) => format!("{property}?.ToJson()"),
            None => property.clone(),
        };
        let doc = fields.iter().fold(field.doc.clone(), |doc, it| {
            doc.replace(&format!("`{}`", it.name), &format!("`{}`", pascal(&it.name)))
        });
        members.push(documented(&doc, &format!("public {ty} {property} {{ get; set; }}")));
        writes.push(format!("[{key:?}] = {value},"));
    }
    let base = fields.iter().find_map(Field::spread);
    let hides = if base.is_some() { "new " } else { "" };
    let write = body(&format!("internal {hides}JsonObject ToJson() => new JsonObject"), writes);
    members.push(write.trim_end().to_string() + ";");
    let base = base.map(|it| format!(" : {it}")).unwrap_or_default();
    let sealed = if name == "Attempt" { "" } else { "sealed " };
    block(&format!("public {sealed}class {name}{base}"), &members)
}

/// An `int` fits each count without a cast, and the host checks the range.
fn ty(model: &Model, rust: &Type) -> String {
    match rust {
        Type::Primitive(it) => match &**it {
            "bool" => "bool",
            "String" => "string",
            "f64" => "double",
            "u64" => "ulong",
            _ => "int",
        }
        .into(),
        Type::Named(_, name) => match &model.item(HOST, name).shape {
            Shape::Alias(aliased) => ty(model, aliased),
            _ => name.clone(),
        },
        Type::List(it) => format!("IReadOnlyList<{}>", ty(model, it)),
        Type::Map(it) => format!("IReadOnlyDictionary<string, {}>", ty(model, it)),
        other => panic!("no option can hold {other:?}"),
    }
}
