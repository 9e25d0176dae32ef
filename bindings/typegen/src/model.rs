//! The public types of the library and of the host, in the few forms that all languages have.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::source;

/// The module that stands for the host's `data`. Any other is one of the library's.
pub const HOST: &str = "host";

/// A type's module and name.
pub type Key = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Such as `bool`, `u32`, `char` or `String`.
    Primitive(String),
    /// Its name, after the module if the source says which. [`Model::resolve`] finds it.
    Named(Option<String>, String),
    Option(Box<Self>),
    List(Box<Self>),
    Array(Box<Self>, usize),
    /// Its keys are text.
    Map(Box<Self>),
    /// No data has this.
    Other,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// Empty in a tuple.
    pub name: String,
    pub doc: String,
    pub ty: Type,
}

impl Field {
    /// Its type, if a binding gives it no name of its own: that type's fields stand beside the others.
    pub fn spread(&self) -> Option<&str> {
        let Type::Named(_, name) = &self.ty else { return None };
        let is_spread = ["Attempt", "Figures"].contains(&&**name) || self.name == "wins";
        is_spread.then_some(name)
    }
}

#[derive(Clone, Debug)]
pub struct Variant {
    /// In snake case.
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// Only the public fields.
    Record(Vec<Field>),
    Choice(Vec<Variant>),
    Alias(Type),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub doc: String,
    pub derives: Vec<String>,
    pub shape: Shape,
}

impl Item {
    /// Those of a struct.
    pub fn fields(&self) -> &[Field] {
        if let Shape::Record(fields) = &self.shape { fields } else { &[] }
    }

    /// Those of an enum.
    pub fn variants(&self) -> &[Variant] {
        if let Shape::Choice(variants) = &self.shape { variants } else { &[] }
    }

    /// Whether it is an enum whose variants hold nothing.
    pub fn is_words(&self) -> bool {
        !self.variants().is_empty() && self.variants().iter().all(|it| it.fields.is_empty())
    }

    fn types(&self) -> Vec<&Type> {
        let of_variants = self.variants().iter().flat_map(|it| &it.fields);
        let aliased = if let Shape::Alias(ty) = &self.shape { Some(ty) } else { None };
        self.fields().iter().chain(of_variants).map(|it| &it.ty).chain(aliased).collect()
    }
}

/// Its types are as the source writes them, without spaces.
pub struct Function {
    pub name: String,
    /// The name and the type of each.
    pub parameters: Vec<[String; 2]>,
    pub output: String,
}

pub struct Model {
    pub items: BTreeMap<Key, Item>,
    /// Those of the C interface.
    pub functions: Vec<Function>,
}

impl Model {
    /// Reads the source of the checkout that this program was built in.
    pub fn read() -> Self {
        let bindings = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let mut items = source::items(&bindings.join("../src"), None);
        items.append(&mut source::items(&bindings.join("host/src/data"), Some(HOST)));
        items.append(&mut source::items(&bindings.join("c/src"), Some("c")));
        Self { items, functions: source::functions(&bindings.join("c/src")) }
    }

    /// # Panics
    /// If there is no such type.
    pub fn item(&self, module: &str, name: &str) -> &Item {
        let item = self.items.get(&(module.into(), name.into()));
        item.unwrap_or_else(|| panic!("there is no public type {name} in {module}"))
    }

    /// The type that a name means in the module `from`: its own, or else that of the first of the
    /// shared modules that has one.
    ///
    /// # Panics
    /// If there is none.
    pub fn resolve(&self, from: &str, module: Option<&str>, name: &str) -> Key {
        let modules =
            module.into_iter().chain([from, "grid", "event", "game", "tap", "cascade", "bot"]);
        let mut keys = modules.map(|module| (module.to_string(), name.to_string()));
        keys.find(|key| self.items.contains_key(key))
            .unwrap_or_else(|| panic!("{from} uses the type {name}, which was not found"))
    }

    /// The host's types that derive a trait, with all that they hold.
    pub fn deriving(&self, derive: &str) -> BTreeSet<Key> {
        let is_root = |((module, _), item): &(&Key, &Item)| {
            module == HOST && item.derives.iter().any(|it| it == derive)
        };
        let mut open =
            Vec::from_iter(self.items.iter().filter(is_root).map(|(key, _)| key.clone()));
        let mut found = BTreeSet::new();
        while let Some(key) = open.pop() {
            if found.insert(key.clone()) {
                let named = self.items[&key].types().into_iter().filter_map(Type::innermost_name);
                open.extend(named.map(|(module, name)| self.resolve(&key.0, module, name)));
            }
        }
        found
    }
}

impl Type {
    fn innermost_name(&self) -> Option<(Option<&str>, &str)> {
        match self {
            Self::Named(module, name) => Some((module.as_deref(), name)),
            Self::Option(it) | Self::List(it) | Self::Array(it, _) | Self::Map(it) => {
                it.innermost_name()
            }
            Self::Primitive(_) | Self::Other => None,
        }
    }
}
