//! The JSON Schema of levels. A struct is an object, and an enum is as serde writes it, unless
//! `forms` has another way to write it.

mod forms;

use heck::ToUpperCamelCase;
use serde_json::{Map, Value, json};

use crate::model::{Field, Key, Model, Shape, Type, Variant};

/// The schema of a file of match-3, collapse or link levels, in JSON or TOML.
pub fn of_level_files(model: &Model) -> Value {
    let mut schema = Schema::new(model);
    let level = schema.reference(("cascade".into(), "Level".into()));
    let list = json!({ "type": "array", "items": level });
    let (text, levels) = (json!({ "type": "string" }), json!({ "anyOf": [list, level] }));
    schema.definitions["Level"]["properties"]["$schema"] = text.clone();
    let file = json!({
        "type": "object",
        "properties": { "$schema": text, "level": levels, "levels": levels },
        "additionalProperties": false,
    });
    // With `anyOf`, an editor would list what is wrong with each of the three forms.
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Levels of match-3, collapse or link",
        "if": { "type": "array" },
        "then": list,
        "else": {
            "if": { "anyOf": [{ "required": ["level"] }, { "required": ["levels"] }] },
            "then": file,
            "else": level,
        },
        "definitions": schema.definitions,
    })
}

/// The definitions of a level of each game as an object, and of all that those hold.
pub fn definitions(model: &Model) -> Map<String, Value> {
    let mut schema = Schema::new(model);
    schema.reference(("cascade".into(), "Level".into()));
    for game in ["bubble", "samegame", "diamond_dash", "sokoban"] {
        schema.reference((game.into(), "Setup".into()));
    }
    schema.definitions
}

struct Schema<'a> {
    model: &'a Model,
    definitions: Map<String, Value>,
}

/// Several games have `Rules`. To a user of a binding, a game's setup is its level.
fn title((module, name): &Key) -> String {
    match &**module {
        "cascade" | "grid" | "tap" => name.clone(),
        _ => module.to_upper_camel_case() + if name == "Setup" { "Level" } else { name },
    }
}

/// Draft 7 ignores whatever stands beside a reference.
fn described(mut schema: Value, doc: &str) -> Value {
    if doc.is_empty() {
        return schema;
    }
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    schema["description"] = doc.into();
    schema
}

fn object(properties: Map<String, Value>, required: &[&str]) -> Value {
    let mut object =
        json!({ "type": "object", "properties": properties, "additionalProperties": false });
    if !required.is_empty() {
        object["required"] = required.into();
    }
    object
}

/// An object of one entry.
fn entry(name: &str, value: Value) -> Value {
    object(Map::from_iter([(name.into(), value)]), &[name])
}

impl<'a> Schema<'a> {
    fn new(model: &'a Model) -> Self {
        Self { model, definitions: Map::new() }
    }

    fn reference(&mut self, key: Key) -> Value {
        let title = title(&key);
        if !self.definitions.contains_key(&title) {
            // A level holds screens, which hold levels.
            self.definitions.insert(title.clone(), Value::Null);
            let schema = self.own_form(&title).unwrap_or_else(|| self.derived(&key));
            self.definitions[&title] = described(schema, &self.model.items[&key].doc);
        }
        json!({ "$ref": format!("#/definitions/{title}") })
    }

    fn derived(&mut self, key: &Key) -> Value {
        match &self.model.items[key].shape {
            Shape::Record(_) => object(self.properties(key), forms::required(&title(key))),
            Shape::Choice(variants) => {
                json!({ "anyOf": Vec::from_iter(variants.iter().map(|it| self.variant(key, it))) })
            }
            Shape::Alias(ty) => self.of_type(&key.0, ty),
        }
    }

    fn properties(&mut self, key: &Key) -> Map<String, Value> {
        let (model, owner) = (self.model, title(key));
        let mut properties = Map::new();
        for field in model.items[key].fields() {
            if let Some(name) = forms::stored_name(&owner, &field.name) {
                properties.insert(name.into(), self.field(key, field));
            }
        }
        properties.extend(self.further_properties(&owner));
        properties
    }

    fn field(&mut self, owner: &Key, field: &Field) -> Value {
        let own = self.own_field_form(&title(owner), field);
        described(own.unwrap_or_else(|| self.of_type(&owner.0, &field.ty)), &field.doc)
    }

    fn variant(&mut self, owner: &Key, Variant { name, doc, fields }: &Variant) -> Value {
        let schema = match &fields[..] {
            [] => json!({ "const": name }),
            [only] if only.name.is_empty() => entry(name, self.field(owner, only)),
            _ => {
                let needed = fields.iter().filter(|it| !matches!(it.ty, Type::Option(_)));
                let needed = Vec::from_iter(needed.map(|it| &*it.name));
                let properties = fields.iter().map(|it| (it.name.clone(), self.field(owner, it)));
                entry(name, object(properties.collect(), &needed))
            }
        };
        described(schema, doc)
    }

    fn of_type(&mut self, from: &str, ty: &Type) -> Value {
        match ty {
            Type::Primitive(name) => primitive(name),
            Type::Named(_, name) if name == "Grid" => json!({ "type": "string" }),
            Type::Named(module, name) => {
                self.reference(self.model.resolve(from, module.as_deref(), name))
            }
            Type::Option(it) => json!({ "anyOf": [self.of_type(from, it), { "type": "null" }] }),
            Type::List(it) => json!({ "type": "array", "items": self.of_type(from, it) }),
            Type::Array(it, len) => {
                let items = self.of_type(from, it);
                json!({ "type": "array", "items": items, "minItems": len, "maxItems": len })
            }
            Type::Map(it) => {
                json!({ "type": "object", "additionalProperties": self.of_type(from, it) })
            }
            Type::Other => panic!("a type in {from} needs a form of its own"),
        }
    }
}

fn primitive(name: &str) -> Value {
    let between = |min: i64, max: i64| json!({ "type": "integer", "minimum": min, "maximum": max });
    match name {
        "bool" => json!({ "type": "boolean" }),
        "char" => json!({ "type": "string", "minLength": 1, "maxLength": 1 }),
        "String" => json!({ "type": "string" }),
        "u8" => between(0, u8::MAX.into()),
        "u16" => between(0, u16::MAX.into()),
        "u32" | "usize" => between(0, u32::MAX.into()),
        "i32" => between(i32::MIN.into(), i32::MAX.into()),
        _ => json!({ "type": "integer" }),
    }
}
