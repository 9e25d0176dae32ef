//! What comes out of the host. Each type reads itself from the bytes of the wire.

use super::{block, body, documented, enumeration, name, pascal};
use crate::model::{Field, HOST, Item, Model, Shape, Type};

pub fn all(model: &Model) -> Vec<String> {
    let keys = model.deriving("Serialize").into_iter();
    let keys = keys.filter(|(_, rust)| !["TileIndex", "Figures"].contains(&&**rust));
    keys.flat_map(|key| declarations(model, name(&key.1), &model.items[&key])).collect()
}

fn declarations(model: &Model, name: &str, item: &Item) -> Vec<String> {
    let own = match &item.shape {
        Shape::Alias(_) => return Vec::new(),
        Shape::Record(fields) => {
            let is_small = item.derives.iter().any(|it| it == "Copy");
            let sort = if is_small { "readonly partial struct" } else { "sealed partial class" };
            record(model, &format!("public {sort} {name}"), name, fields)
        }
        Shape::Choice(words) if item.is_words() => enumeration(
            &format!("public enum {name}"),
            words.iter().map(|it| (&*it.name, &*it.doc)),
        ),
        Shape::Choice(_) => return events(model, name, item),
    };
    vec![documented(&item.doc, &own)]
}

fn events(model: &Model, base: &str, item: &Item) -> Vec<String> {
    let (mut all, mut arms) = (Vec::new(), Vec::new());
    for (index, variant) in item.variants().iter().enumerate() {
        let own = pascal(&variant.name) + "Event";
        let head = format!("public sealed class {own} : {base}");
        all.push(documented(&variant.doc, &record(model, &head, &own, &variant.fields)));
        arms.push(format!("{index} => new {own}(reader),"));
    }
    arms.push("_ => throw Reader.OutOfStep(),".into());
    let read =
        body(&format!("internal static {base} Read(Reader reader) => reader.Index() switch"), arms);
    let members = [format!("private protected {base}() {{ }}"), read.trim_end().to_string() + ";"];
    all.insert(
        0,
        documented(&item.doc, &block(&format!("public abstract class {base}"), &members)),
    );
    all
}

fn record(model: &Model, head: &str, name: &str, fields: &[Field]) -> String {
    let beside = |it: &Field| match it.spread() {
        Some(inner) => model.item(HOST, inner).fields().to_vec(),
        None => vec![it.clone()],
    };
    let (mut members, mut reads) = (Vec::new(), Vec::new());
    for field in fields.iter().flat_map(beside) {
        let (property, (ty, read)) = (pascal(&field.name), form(model, &field.ty));
        members.push(documented(&field.doc, &format!("public {ty} {property} {{ get; }}")));
        reads.push(format!("{property} = {read};"));
    }
    members.insert(0, body(&format!("internal {name}(Reader reader)"), reads));
    block(head, &members)
}

/// A type in C#, and the expression that reads it from `reader`.
fn form(model: &Model, rust: &Type) -> (String, String) {
    let call = |ty: &str, method: &str| (ty.into(), format!("reader.{method}()"));
    let many = |ty: &str, method: &str, item: &Type| {
        let (item, read) = form(model, item);
        (format!("{ty}{item}>"), format!("reader.{method}static reader => {read})"))
    };
    match rust {
        Type::Primitive(it) => match &**it {
            "bool" => call("bool", "Flag"),
            // A `char` of C# holds only half of some symbols.
            "char" | "String" => call("string", "Text"),
            "f64" => call("double", "Real"),
            "u8" => call("int", "Byte"),
            "u16" | "usize" => call("int", "Index"),
            "u32" => ("uint".into(), "(uint)reader.Unsigned()".into()),
            "u64" => call("ulong", "Unsigned"),
            "i32" => ("int".into(), "(int)reader.Signed()".into()),
            "i64" => call("long", "Signed"),
            other => panic!("no reader takes {other}"),
        },
        Type::Named(_, it) if it == "TileIndex" => call("Tile", "Tile"),
        Type::Named(_, it) if it == "Colour" => call("char", "Symbol"),
        Type::Named(module, it) => {
            let (item, it) = (&model.items[&model.resolve(HOST, module.as_deref(), it)], name(it));
            match &item.shape {
                Shape::Alias(aliased) => form(model, aliased),
                Shape::Record(_) => (it.into(), format!("new {it}(reader)")),
                Shape::Choice(_) => (it.into(), format!("({it})reader.Index()")),
            }
        }
        Type::Option(it) => {
            let (ty, read) = form(model, it);
            (format!("{ty}?"), format!("reader.Flag() ? {read} : ({ty}?)null"))
        }
        Type::List(it) => many("IReadOnlyList<", "List(", it),
        Type::Array(it, len) => many("IReadOnlyList<", &format!("Items({len}, "), it),
        Type::Map(it) => many("IReadOnlyDictionary<string, ", "Map(", it),
        Type::Other => panic!("the host's data has a type that no binding can hold"),
    }
}
