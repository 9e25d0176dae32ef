//! From Rust source to the model.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use heck::ToSnakeCase;
use quote::ToTokens;
use regex_lite::Regex;
use syn::{Attribute, Expr, ExprLit, GenericArgument, Lit, PathArguments, Visibility};
use walkdir::WalkDir;

use crate::model::{Field, Function, Item, Key, Shape, Type, Variant};

const PRIMITIVES: &[&str] =
    &["bool", "char", "String", "f32", "f64", "u8", "u16", "u32", "u64", "usize", "i32", "i64"];

/// The public types of the files in a folder. Without a `module`, each is in the one of its subfolder.
pub fn items(folder: &Path, module: Option<&str>) -> BTreeMap<Key, Item> {
    let mut items = BTreeMap::new();
    for (path, file) in files(folder) {
        let first = path.strip_prefix(folder).ok().and_then(|it| it.iter().next()?.to_str());
        let module = module.or(first).unwrap_or_default().trim_end_matches(".rs");
        items.extend(
            file.items.iter().filter_map(item).map(|(name, it)| ((module.into(), name), it)),
        );
    }
    items
}

/// The exported functions of the files in a folder.
pub fn functions(folder: &Path) -> Vec<Function> {
    files(folder).flat_map(|(_, file)| file.items).filter_map(function).collect()
}

fn function(item: syn::Item) -> Option<Function> {
    let syn::Item::Fn(syn::ItemFn { sig, .. }) = item else { return None };
    let written = |it: &dyn ToTokens| it.to_token_stream().to_string().replace(' ', "");
    let parameter = |argument: &syn::FnArg| match argument {
        syn::FnArg::Typed(it) => Some([written(&it.pat), written(&it.ty)]),
        syn::FnArg::Receiver(_) => None,
    };
    sig.abi.is_some().then(|| Function {
        name: sig.ident.to_string(),
        parameters: sig.inputs.iter().filter_map(parameter).collect(),
        output: written(&sig.output).replace("->", ""),
    })
}

fn files(folder: &Path) -> impl Iterator<Item = (PathBuf, syn::File)> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|it| it.expect("the source can be listed").into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(|path| {
        let text = fs::read_to_string(&path).expect("the source can be read");
        let file = syn::parse_file(&text).unwrap_or_else(|it| panic!("{}: {it}", path.display()));
        (path, file)
    })
}

fn item(item: &syn::Item) -> Option<(String, Item)> {
    let (visibility, name, attributes, shape) = match item {
        syn::Item::Struct(it) => {
            let public = it.fields.iter().filter(|it| matches!(it.vis, Visibility::Public(_)));
            (&it.vis, &it.ident, &it.attrs, Shape::Record(public.map(field).collect()))
        }
        syn::Item::Enum(it) => (
            &it.vis,
            &it.ident,
            &it.attrs,
            Shape::Choice(it.variants.iter().map(variant).collect()),
        ),
        syn::Item::Type(it) => (&it.vis, &it.ident, &it.attrs, Shape::Alias(ty(&it.ty))),
        _ => return None,
    };
    let mut derives = Vec::new();
    for attribute in attributes.iter().filter(|it| it.path().is_ident("derive")) {
        let _ = attribute.parse_nested_meta(|it| {
            derives.extend(it.path.get_ident().map(ToString::to_string));
            Ok(())
        });
    }
    let item = Item { doc: doc(attributes), derives, shape };
    matches!(visibility, Visibility::Public(_)).then(|| (name.to_string(), item))
}

fn variant(it: &syn::Variant) -> Variant {
    let name = it.ident.to_string().to_snake_case();
    Variant { name, doc: doc(&it.attrs), fields: it.fields.iter().map(field).collect() }
}

fn field(it: &syn::Field) -> Field {
    let name = it.ident.as_ref().map(ToString::to_string).unwrap_or_default();
    Field { name, doc: doc(&it.attrs), ty: ty(&it.ty) }
}

fn ty(written: &syn::Type) -> Type {
    let path = match written {
        syn::Type::Path(it) => &it.path.segments,
        syn::Type::Array(array) => {
            let Expr::Lit(ExprLit { lit: Lit::Int(len), .. }) = &array.len else {
                return Type::Other;
            };
            return len
                .base10_parse()
                .map_or(Type::Other, |len| Type::Array(ty(&array.elem).into(), len));
        }
        _ => return Type::Other,
    };
    let last = &path[path.len() - 1];
    let inner = || match &last.arguments {
        PathArguments::AngleBracketed(it) => match it.args.last() {
            Some(GenericArgument::Type(it)) => Box::new(ty(it)),
            _ => Type::Other.into(),
        },
        _ => Type::Other.into(),
    };
    match &*last.ident.to_string() {
        "Option" => Type::Option(inner()),
        "Vec" => Type::List(inner()),
        "BTreeMap" => Type::Map(inner()),
        name if PRIMITIVES.contains(&name) => Type::Primitive(name.into()),
        name => Type::Named(path.iter().rev().nth(1).map(|it| it.ident.to_string()), name.into()),
    }
}

/// The paragraphs before any example or heading, each on one line, and links as their text alone.
fn doc(attributes: &[Attribute]) -> String {
    static LINK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\[([^\]]+)\]\([^)]*\)|\[(`[^\]]+`)\]").expect("the pattern is sound")
    });
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) if attribute.path().is_ident("doc") => {
            Some(text.value().trim().to_string())
        }
        _ => None,
    };
    let lines = attributes.iter().filter_map(line);
    let lines =
        Vec::from_iter(lines.take_while(|it| !it.starts_with("```") && !it.starts_with("# ")));
    let paragraphs = lines.split(String::is_empty).filter(|it| !it.is_empty());
    let joined =
        |lines: &[String]| lines.join(if lines[0].starts_with(['|', '-']) { "\n" } else { " " });
    LINK.replace_all(&Vec::from_iter(paragraphs.map(joined)).join("\n\n"), "$1$2").into()
}
