//! The functions of the C interface. Handles are safe handles and texts are arrays, so no caller needs
//! unsafe code.

use heck::AsLowerCamelCase;

use super::{block, enumeration, name, pascal};
use crate::model::{Field, Function, HOST, Model, Type};

pub fn all(model: &Model) -> Vec<String> {
    let codes = model.item("c", "Code").variants().iter().map(|it| (&*it.name, &*it.doc));
    let version = format!("internal const string Release = {:?};", env!("CARGO_PKG_VERSION"));
    let members = [version].into_iter().chain(model.functions.iter().map(function));
    let fields = model.item(HOST, "Sprite").fields().iter().map(sprite_field);
    let sprite = "[StructLayout(LayoutKind.Sequential)]\ninternal struct NativeSprite";
    vec![
        enumeration("internal enum NativeCode", codes),
        block(sprite, &Vec::from_iter(fields)),
        block("internal static partial class Native", &Vec::from_iter(members)),
    ]
}

fn sprite_field(field: &Field) -> String {
    let (Type::Primitive(rust) | Type::Named(_, rust)) = &field.ty else {
        panic!("a sprite is flat")
    };
    let ty = match name(rust) {
        "u64" => "ulong",
        "f32" => "float",
        "Tile" => "uint",
        "Layer" | "TileMotion" => "byte",
        other => panic!("a sprite cannot hold {other}"),
    };
    format!("public {ty} {};", pascal(&field.name))
}

fn function(Function { name: entry, parameters, output }: &Function) -> String {
    let parameter = |[name, rust]: &[String; 2]| format!("{} {}", ty(rust), AsLowerCamelCase(name));
    let parameters = Vec::from_iter(parameters.iter().map(parameter)).join(", ");
    let output = if output == "Code" { "NativeCode" } else { "IntPtr" };
    let method = pascal(entry.trim_start_matches("tilefall_"));
    format!(
        "[DllImport(Library, EntryPoint = {entry:?}, CallingConvention = CallingConvention.Cdecl)]\n\
         internal static extern {output} {method}({parameters});"
    )
}

fn ty(rust: &str) -> &'static str {
    let out = rust.strip_prefix("Option<&mutMaybeUninit<").and_then(|it| it.strip_suffix(">>"));
    match (out, rust) {
        // Marshalling would make a safe handle by reflection, and IL2CPP may strip its constructor.
        (Some("Game" | "Job" | "usize"), _) => "out IntPtr",
        (Some("bool"), _) => "[MarshalAs(UnmanagedType.U1)] out bool",
        (Some("Status"), _) => "out byte",
        (Some("u32"), _) => "out uint",
        (Some("i64"), _) => "out long",
        (Some("f64"), _) => "out double",
        (_, "*constc_char") => "byte[]?",
        (_, "*mutSprite") => "ref NativeSprite",
        (_, "Game" | "Job") => "NativeHandle",
        (_, "usize") => "IntPtr",
        (_, "bool") => "[MarshalAs(UnmanagedType.U1)] bool",
        (_, "u32") => "uint",
        (_, "i32") => "int",
        (_, "f64") => "double",
        _ => panic!("C# has no type for the parameter {rust}"),
    }
}
