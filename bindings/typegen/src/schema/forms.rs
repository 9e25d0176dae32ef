//! Where a level file has shorter forms than the Rust types do. The tests hold these against the
//! library's reader.

use serde_json::{Map, Value, json};
use tilefall::cascade::{Blocker, BoosterKind, Special};

use super::{Schema, described, entry, object, primitive};
use crate::model::{Field, Key, Type, Variant};

/// The verbs whose value is their area.
const LOCAL_VERBS: [&str; 4] = ["remove", "hit", "step", "restart"];

/// The fields of a level that a screen cannot have.
const OF_THE_WHOLE_LEVEL: [&str; 1] = ["screens"];

pub(super) fn required(owner: &str) -> &'static [&'static str] {
    match owner {
        "Level" | "BubbleLevel" | "SamegameLevel" | "DiamondDashLevel" => &["board"],
        "SokobanLevel" => &["cells"],
        "Placement" => &["at", "special"],
        "Cannon" => &["tiles"],
        "Recipe" => &["shape"],
        "SizeRecipe" => &["tiles"],
        "Combo" => &["pair", "blasts"],
        "Portal" => &["from", "to"],
        "Conveyor" => &["path"],
        "Reaction" => &["when", "do"],
        _ => &[],
    }
}

/// The name that a field has in a file, unless it is not written by itself.
pub(super) fn stored_name<'a>(owner: &str, field: &'a str) -> Option<&'a str> {
    match (owner, field) {
        ("Level", "collapse" | "link") | ("Reaction", "of") | (_, "seed" | "edition") => None,
        (_, "actions") => Some("do"),
        (_, "only_if") => Some("if"),
        _ => Some(field),
    }
}

fn cascade(name: &str) -> Key {
    ("cascade".into(), name.into())
}

fn any_of(forms: impl IntoIterator<Item = Value>) -> Value {
    json!({ "anyOf": Vec::from_iter(forms) })
}

fn list(item: &Value) -> Value {
    json!({ "type": "array", "items": item })
}

fn one_or_more(item: Value) -> Value {
    any_of([list(&item), item])
}

fn text(pattern: &str) -> Value {
    json!({ "type": "string", "pattern": pattern })
}

fn words(words: &[&str]) -> Value {
    json!({ "enum": words })
}

fn drawing() -> Value {
    one_or_more(primitive("String"))
}

/// The names of some kinds. A colour that is a digit needs no quotes.
fn kinds() -> Value {
    one_or_more(any_of([primitive("String"), digit()]))
}

fn digit() -> Value {
    json!({ "type": "integer", "minimum": 0, "maximum": 9 })
}

impl Schema<'_> {
    fn named(&mut self, name: &str) -> Value {
        self.reference(self.model.resolve("cascade", None, name))
    }

    /// Each variant of an enum in the forms that `forms` gives it, with its comment.
    fn each_variant(
        &mut self,
        name: &str,
        mut forms: impl FnMut(&mut Self, &Variant) -> Vec<Value>,
    ) -> Value {
        let mut all = Vec::new();
        for variant in self.model.item("cascade", name).variants() {
            all.extend(forms(self, variant).into_iter().map(|it| described(it, &variant.doc)));
        }
        any_of(all)
    }

    pub(super) fn own_form(&mut self, title: &str) -> Option<Value> {
        let word = |variant: &Variant| json!({ "const": variant.name });
        Some(match title {
            "Pos" => text(r"^\s*-?\d+\s*,\s*-?\d+\s*$"),
            "Edge" => text(r"^[\d\s]+,[\d\s]+-[\d\s]+,[\d\s]+(:[\d\s]+)?$"),
            "Colour" => any_of([text("^[0-9A-Za-z]$"), digit()]),
            "BubbleGoal" => text(r"^(clear|top \d+|(pop|drop) \d+( [0-9A-Za-z])?)$"),
            "Palette" => list(&self.named("Colour")),
            "GravityMap" => drawing(),
            "Settings" => json!({ "type": "object" }),
            "Boosters" => {
                let mut counts = self.properties(&cascade("Boosters"));
                counts.extend(
                    BoosterKind::READY_MADE.iter().map(|&it| (it.into(), primitive("u32"))),
                );
                json!({ "type": "object", "properties": counts, "additionalProperties": primitive("u32") })
            }
            "Screen" => {
                let mut fields = self.properties(&cascade("Level"));
                fields.retain(|name, _| !OF_THE_WHOLE_LEVEL.contains(&&**name));
                object(fields, &["board"])
            }
            "Trigger" => self.each_variant(title, |_, it| vec![word(it), entry(&it.name, kinds())]),
            "Area" => self.each_variant(title, |schema, it| match &*it.name {
                "beside" => vec![word(it), entry("beside", kinds())],
                "cells" => {
                    vec![one_or_more(schema.named("Pos")), schema.variant(&cascade(title), it)]
                }
                _ => vec![schema.variant(&cascade(title), it)],
            }),
            "Pick" => self.each_variant(title, |_, it| match &*it.name {
                "random" => vec![primitive("u16"), word(it), entry("random", primitive("u16"))],
                "nearest" => vec![word(it), entry("nearest", primitive("u16"))],
                _ => vec![word(it)],
            }),
            "Paint" => self.each_variant(title, |schema, it| {
                vec![if it.fields.is_empty() { word(it) } else { schema.named("Colour") }]
            }),
            "Tilt" => self.each_variant(title, |schema, it| {
                vec![if it.fields.is_empty() { word(it) } else { schema.named("Direction") }]
            }),
            "Action" => self.each_variant("Effect", Self::action),
            _ => return None,
        })
    }

    /// An action is its verb with the fields of its cells, and some verbs can stand alone.
    fn action(&mut self, effect: &Variant) -> Vec<Value> {
        let (verb, is_local) = (&*effect.name, LOCAL_VERBS.contains(&&*effect.name));
        let value = match (verb, &effect.fields[..]) {
            _ if is_local => self.named("Area"),
            ("put" | "become", [weights]) => {
                any_of([kinds(), self.of_type("cascade", &weights.ty)])
            }
            ("release", _) => kinds(),
            ("blast", _) => one_or_more(self.named("Blast")),
            ("progress", _) => primitive("String"),
            (_, [only]) => self.of_type("cascade", &only.ty),
            _ => json!({ "const": true }),
        };
        let mut fields = Map::from_iter([(verb.into(), described(value, &effect.doc))]);
        fields.extend(self.properties(&cascade("Cells")));
        fields.retain(|name, _| !(is_local && name == "at"));
        let times =
            self.model.item("cascade", "Action").fields().iter().filter(|it| it.name == "times");
        fields.extend(times.map(|it| (it.name.clone(), self.field(&cascade("Action"), it))));
        let stands_alone = effect.fields.is_empty() || verb == "progress";
        let bare = stands_alone.then(|| json!({ "const": verb }));
        bare.into_iter().chain([object(fields, &[verb])]).collect()
    }

    pub(super) fn own_field_form(&mut self, owner: &str, field: &Field) -> Option<Value> {
        Some(match (owner, &*field.name, &field.ty) {
            ("Level", "board" | "jelly" | "covers" | "crates", _)
            | ("Blocker", "drawing" | "footprint", _) => drawing(),
            ("Level", "colours", _) => any_of([primitive("u8"), self.named("Palette")]),
            ("Level", "gravity", _) => any_of([
                self.named("Direction"),
                text(r"^[^a-uw-zA-UW-Z]+$"),
                list(&primitive("String")),
            ]),
            ("Level", "gravity_by_cell", _) => drawing(),
            ("Reaction", _, Type::Option(cells)) => self.of_type("cascade", cells),
            ("Cells", "on" | "except", _) | ("Cannon", "tiles", _) => kinds(),
            (_, "on" | "actions", Type::List(item))
            | ("BoosterKind", "blasts", Type::List(item)) => {
                one_or_more(self.of_type("cascade", item))
            }
            _ => return None,
        })
    }

    /// What an object has besides the fields of its struct.
    pub(super) fn further_properties(&mut self, owner: &str) -> Map<String, Value> {
        let ready_made = match owner {
            "Rules" => {
                let games = ["GroupRules", "PathRules"];
                return games.into_iter().flat_map(|it| self.properties(&cascade(it))).collect();
            }
            // It is private in Rust, where a method sets it.
            "Conveyor" => {
                let doc =
                    "The first cell of another belt, where the tile of its last cell goes on.";
                let cell = any_of([self.named("Pos"), json!({ "type": "null" })]);
                return Map::from_iter([("leads_to".into(), described(cell, doc))]);
            }
            "Blocker" => Blocker::READY_MADE,
            "Special" => Special::READY_MADE,
            "BoosterKind" => BoosterKind::READY_MADE,
            _ => return Map::new(),
        };
        let doc = "A ready-made one, which supplies the fields that are left out.";
        Map::from_iter([("like".into(), described(words(ready_made), doc))])
    }
}
