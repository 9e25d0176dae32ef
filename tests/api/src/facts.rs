//! Walks rustdoc's JSON, and states each thing that a caller can rely on once.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use regex_lite::Regex;
use rustdoc_types::{
    Crate, GenericParamDefKind, Id, Impl, Item, ItemEnum, StructKind, Trait, Type, VariantKind,
};

use crate::Result;
use crate::listing::Listing;
use crate::signatures::Signatures;

/// Auto traits that stable Rust cannot name.
const UNSTABLE: [&str; 3] = ["Freeze", "TrivialClone", "UnsafeUnpin"];

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub module: String,
    /// The item's signature, or nothing for the module itself.
    pub item: String,
    pub detail: Detail,
}

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Detail {
    Itself,
    /// A field, variant, method or constant.
    Member(String),
    /// A member of an `impl` block whose header matters.
    Within {
        header: String,
        line: String,
    },
    /// An implemented trait. `form` is the header with `_` for the trait, unless it is the plain one.
    Trait {
        form: String,
        name: String,
    },
}

pub fn read(json: &Path, earlier: &Listing) -> Result<Vec<Fact>> {
    let krate: Crate = serde_json::from_slice(&fs::read(json)?)?;
    let mut api = Api { signatures: Signatures::read(json)?, krate };
    let mut modules = BTreeMap::new();
    api.gather("tilefall".into(), api.krate.root, &mut modules)?;
    for (module, exports) in &modules {
        for (name, id) in exports {
            let (home, home_name) = api.home(*id, &modules, earlier);
            api.signatures
                .homes
                .insert(format!("{module}::{name}"), format!("{home}::{home_name}"));
        }
    }

    let mut facts = Vec::new();
    for (module, exports) in &modules {
        let fact = |item: &str, detail| Fact { module: module.clone(), item: item.into(), detail };
        facts.push(fact("", Detail::Itself));
        for &(ref name, id) in exports {
            let (home, home_name) = api.home(id, &modules, earlier);
            if (home, home_name) == (module, name) {
                let (item, details) = Scope { api: &api, module }.describe(api.item(id), name);
                facts.push(fact(&item, Detail::Itself));
                facts.extend(details.into_iter().map(|detail| fact(&item, detail)));
            } else {
                let rename = if name == home_name { String::new() } else { format!(" as {name}") };
                facts.push(fact(&format!("use {home}::{home_name}{rename}"), Detail::Itself));
            }
        }
    }
    Ok(facts)
}

/// The names that each public module exports.
type Modules = BTreeMap<String, Vec<(String, Id)>>;

struct Api {
    krate: Crate,
    signatures: Signatures,
}

impl Api {
    fn item(&self, id: Id) -> &Item {
        &self.krate.index[&id]
    }

    fn gather(&self, path: String, module: Id, modules: &mut Modules) -> Result<()> {
        let ItemEnum::Module(module) = &self.item(module).inner else { unreachable!() };
        let mut exports = Vec::new();
        for item in module.items.iter().map(|&id| self.item(id)) {
            let (name, id) = match &item.inner {
                ItemEnum::Use(import) => {
                    let is_ours =
                        |id: &Id| self.krate.index.get(id).is_some_and(|it| it.crate_id == 0);
                    let id = import.id.filter(|id| is_ours(id) && !import.is_glob);
                    let why =
                        || format!("{path} exports a glob or another crate: {}", import.source);
                    (import.name.clone(), id.ok_or_else(why)?)
                }
                _ => (item.name.clone().unwrap_or_default(), item.id),
            };
            match self.item(id).inner {
                ItemEnum::Module(_) => self.gather(format!("{path}::{name}"), id, modules)?,
                _ => exports.push((name, id)),
            }
        }
        exports.sort_by(|a, b| a.0.cmp(&b.0));
        modules.insert(path, exports);
        Ok(())
    }

    /// Of the places that export an item, the one in `earlier`, or else the nearest to its definition.
    fn home<'a>(
        &self,
        id: Id,
        modules: &'a Modules,
        earlier: &Listing,
    ) -> (&'a String, &'a String) {
        let defined = &self.krate.paths[&id].path;
        let places = modules.iter().flat_map(|(module, exports)| {
            exports.iter().filter(move |export| export.1 == id).map(move |it| (module, &it.0))
        });
        let shared =
            |module: &str| module.split("::").zip(defined).take_while(|(a, b)| a == b).count();
        places
            .max_by_key(|(module, name)| {
                (earlier.is_home(&format!("{module}::{name}")), shared(module))
            })
            .expect("the item is exported")
    }
}

/// Describes items as they would be written in one module.
struct Scope<'a> {
    api: &'a Api,
    module: &'a str,
}

impl Scope<'_> {
    fn signature(&self, id: Id) -> String {
        self.signature_as(id, None)
    }

    fn signature_as(&self, id: Id, exported_name: Option<&str>) -> String {
        let item = self.api.item(id);
        let signature = self.api.signatures.of(item, exported_name, self.module);
        match &item.inner {
            ItemEnum::Constant { const_, .. } => match &const_.value {
                Some(value) => format!("{signature} = {value}"),
                None => signature,
            },
            // Rustdoc writes `_` for all but literals.
            ItemEnum::AssocConst { value: Some(value), .. } if value != "_" => {
                format!("{signature} = {value}")
            }
            ItemEnum::Variant(variant) => match &variant.kind {
                VariantKind::Struct { fields, .. } => {
                    format!("{signature} {{ {} }}", self.sorted(fields).join(", "))
                }
                _ => signature,
            },
            _ => signature,
        }
    }

    fn sorted(&self, ids: &[Id]) -> Vec<String> {
        let mut signatures = Vec::from_iter(ids.iter().map(|&id| self.signature(id)));
        signatures.sort();
        signatures
    }

    /// An item's own line, and what belongs under it.
    fn describe(&self, item: &Item, name: &str) -> (String, Vec<Detail>) {
        let mut line = self.signature_as(item.id, Some(name));
        let (members, impls) = match &item.inner {
            ItemEnum::Struct(it) => match &it.kind {
                StructKind::Plain { fields, has_stripped_fields } => {
                    line += if *has_stripped_fields { " { .. }" } else { " {}" };
                    (self.sorted(fields), &it.impls[..])
                }
                _ => (Vec::new(), &it.impls[..]),
            },
            ItemEnum::Enum(it) => {
                (it.variants.iter().map(|&id| self.signature(id)).collect(), &it.impls[..])
            }
            ItemEnum::Trait(it) => {
                line += if it.is_dyn_compatible { "  (dyn compatible)" } else { "" };
                (self.trait_members(it), &it.implementations[..])
            }
            _ => (Vec::new(), &[][..]),
        };
        let mut implemented = Vec::new();
        for &id in impls {
            if let ItemEnum::Impl(block) = &self.api.item(id).inner
                && block.blanket_impl.is_none()
                && self.owner(block).is_none_or(|owner| owner == item.id)
            {
                implemented.extend(self.implementation(id, block, name));
            }
        }
        implemented.sort();
        line.extend(defaults(item));
        (line, members.into_iter().map(Detail::Member).chain(implemented).collect())
    }

    /// Marks what an implementor may leave out, as to require it later would break them.
    fn trait_members(&self, definition: &Trait) -> Vec<String> {
        let describe = |&id| match &self.api.item(id).inner {
            ItemEnum::Function(function) if function.has_body => {
                self.signature(id) + "  (provided)"
            }
            ItemEnum::AssocConst { value: Some(_), .. } => self.signature(id) + "  (provided)",
            _ => self.signature(id),
        };
        let mut members = Vec::from_iter(definition.items.iter().map(describe));
        members.sort();
        members
    }

    /// The type that the block is for, if it is ours. Rustdoc also lists it under its trait.
    fn owner(&self, block: &Impl) -> Option<Id> {
        let Type::ResolvedPath(path) = &block.for_ else { return None };
        self.api.krate.index.get(&path.id).filter(|it| it.crate_id == 0).map(|it| it.id)
    }

    fn implementation(&self, id: Id, block: &Impl, type_name: &str) -> Vec<Detail> {
        let header = self.signature(id).replace("<'de>", "").replace("'de, ", "");
        let plain = Regex::new(&format!(r"^impl (?:(.*) for )?(?:\w+::)*{type_name}$")).unwrap();
        let plain = plain.captures(&header);
        let within = |line| Detail::Within { header: header.clone(), line };
        let Some(path) = &block.trait_ else {
            let lines = self.sorted(&block.items).into_iter();
            return lines
                .map(|it| if plain.is_some() { Detail::Member(it) } else { within(it) })
                .collect();
        };

        let name = path.path.rsplit("::").next().unwrap_or_default();
        if UNSTABLE.contains(&name) {
            return Vec::new();
        }
        // The trait fixes the methods' signatures, but not the types and constants.
        let mut chosen = block.items.clone();
        chosen.retain(|&id| !matches!(self.api.item(id).inner, ItemEnum::Function(_)));
        if !chosen.is_empty() {
            return self.sorted(&chosen).into_iter().map(within).collect();
        }
        let (form, name) = match plain {
            Some(parts) => (String::new(), parts[1].to_owned()),
            None => {
                let word = Regex::new(&format!(r"\b{name}\b")).unwrap();
                (word.replace_all(&header, "_").into_owned(), name.to_owned())
            }
        };
        vec![Detail::Trait { form, name }]
    }
}

/// A note for each type parameter that callers may leave out, which `public-api` does not show.
fn defaults(item: &Item) -> impl Iterator<Item = String> {
    let parameters = match &item.inner {
        ItemEnum::Struct(it) => &it.generics.params[..],
        ItemEnum::Enum(it) => &it.generics.params,
        ItemEnum::Trait(it) => &it.generics.params,
        ItemEnum::TypeAlias(it) => &it.generics.params,
        _ => &[],
    };
    parameters.iter().filter_map(|parameter| {
        let GenericParamDefKind::Type { default: Some(default), .. } = &parameter.kind else {
            return None;
        };
        let default = match default {
            Type::ResolvedPath(path) if path.args.is_none() => {
                path.path.rsplit("::").take(1).collect()
            }
            other => format!("{other:?}"),
        };
        Some(format!("  ({} = {default})", parameter.name))
    })
}
