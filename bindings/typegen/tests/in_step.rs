//! The generated schema and types against the library that they describe.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::{Map, Value, json};
use tilefall::{bubble, cascade, diamond_dash, samegame, sokoban};
use tilefall_typegen::model::{HOST, Model};
use tilefall_typegen::{csharp, python, schema};

static MODEL: LazyLock<Model> = LazyLock::new(Model::read);

const UNKNOWN: &str = "zzz";

/// A value for each property and each form of a schema.
struct Sampler {
    definitions: Map<String, Value>,
    entered: BTreeSet<String>,
}

/// A value, and the names that the schema gives to the object in it that has the unknown one.
type Sample = (Value, Option<Vec<String>>);

impl Sampler {
    fn first(&self, schema: &Value) -> Value {
        let entered = self.definitions.keys().cloned().collect();
        Self { definitions: self.definitions.clone(), entered }.samples(schema, false).remove(0).0
    }

    /// Each definition is sampled in full only once.
    fn samples(&mut self, schema: &Value, is_full: bool) -> Vec<Sample> {
        let plain = |values: &[Value]| Vec::from_iter(values.iter().map(|it| (it.clone(), None)));
        if let Some(name) = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
            let is_new = self.entered.insert(name.into());
            return self.samples(&self.definitions[name].clone(), is_full && is_new);
        } else if let Some(forms) = schema["anyOf"].as_array().or(schema["allOf"].as_array()) {
            let forms = forms.iter().take(if is_full { usize::MAX } else { 1 });
            return forms.flat_map(|it| self.samples(it, is_full)).collect();
        } else if let Some(words) = schema["enum"].as_array() {
            return plain(words);
        } else if let Some(word) = schema.get("const") {
            return vec![(word.clone(), None)];
        }
        match schema["type"].as_str().unwrap() {
            "string" => {
                let pattern = Regex::new(schema["pattern"].as_str().unwrap_or("")).unwrap();
                let texts = ["v", "1,2", "1,2-1,3:2", "pop 3 r"].into_iter();
                plain(&[texts.into_iter().find(|it| pattern.is_match(it)).unwrap().into()])
            }
            "integer" => plain(&[1.into()]),
            "boolean" => plain(&[true.into()]),
            "null" => plain(&[Value::Null]),
            "array" => {
                let len = schema["minItems"].as_u64().unwrap_or(1) as usize;
                let items = self.samples(&schema["items"], is_full).into_iter();
                items.map(|(item, names)| (vec![item; len].into(), names)).collect()
            }
            _ => self.objects(schema, is_full),
        }
    }

    fn objects(&mut self, schema: &Value, is_full: bool) -> Vec<Sample> {
        let properties = schema["properties"].as_object().cloned().unwrap_or_default();
        let is_needed = |name: &str| {
            schema["required"].as_array().is_some_and(|it| it.contains(&name.into()))
                || properties.contains_key("like") && ["name", "blasts"].contains(&name)
        };
        let needed = properties.iter().filter(|(name, _)| is_needed(name));
        let least =
            Value::Object(needed.map(|(name, it)| (name.clone(), self.first(it))).collect());
        let with = |name: &str, value| {
            let mut object = least.clone();
            object[name] = value;
            object
        };
        let mut all = vec![(least.clone(), None)];
        for (name, property) in properties.iter().filter(|_| is_full) {
            let samples = self.samples(property, true).into_iter();
            all.extend(samples.map(|(value, names)| (with(name, value), names)));
        }
        if is_full && schema["additionalProperties"] == false {
            all.push((with(UNKNOWN, json!(1)), Some(properties.keys().cloned().collect())));
        }
        all
    }
}

fn faults(root: &str, read: impl Fn(&str) -> Option<serde_json::Error>) -> Vec<String> {
    let mut sampler = Sampler { definitions: schema::definitions(&MODEL), entered: [].into() };
    let samples = sampler.samples(&json!({ "$ref": root }), true);
    assert!(samples.len() > 1);
    let verbs = MODEL.item("cascade", "Effect").variants().to_vec();
    let fault = |(value, names): Sample| {
        // A sokoban board cannot be any letter.
        let text = value.to_string().replace(r#"{"cells":"v"}"#, r#"{"cells":"..."}"#);
        let (error, Some(names)) = (read(&text), names) else {
            return read(&text).map(|error| format!("{text}: {error}"));
        };
        let said = error.unwrap().to_string();
        // Beside the one entry of an enum, any other is refused in other words.
        let unknown = said.split_once(&format!("unknown field `{UNKNOWN}`"));
        assert!(unknown.is_some() || names.len() == 1, "{text}: {said}");
        let known = unknown?.1;
        // An action has one verb, and the area is the value of some. A binding sets the seed.
        let is_elsewhere = |name: &str| {
            verbs.iter().any(|it| it.name == name) && names.contains(&"times".into())
                || name == "at" && names.contains(&"times".into())
                || ["seed", "edition", "screens"].contains(&name) && names.contains(&"board".into())
        };
        let mut known = known.split('`').skip(1).step_by(2);
        let missing = known.find(|&it| !names.contains(&it.into()) && !is_elsewhere(it));
        missing.map(|name| format!("{text}: the schema lacks {name}"))
    };
    samples.into_iter().filter_map(fault).collect()
}

#[test]
fn the_library_reads_each_form_in_the_schema_and_has_no_further_field() {
    let all = [
        faults("Level", |it| serde_json::from_str::<cascade::Level>(it).err()),
        faults("BubbleLevel", |it| serde_json::from_str::<bubble::Setup>(it).err()),
        faults("SamegameLevel", |it| serde_json::from_str::<samegame::Setup>(it).err()),
        faults("DiamondDashLevel", |it| serde_json::from_str::<diamond_dash::Setup>(it).err()),
        faults("SokobanLevel", |it| serde_json::from_str::<sokoban::Setup>(it).err()),
    ];
    assert_eq!(all.concat(), [""; 0]);
}

#[test]
fn the_stored_schema_is_the_generated_one() {
    let stored: Value = serde_json::from_str(include_str!("../../level.schema.json")).unwrap();
    let advice = "in bindings/, run: cargo run -p tilefall-typegen schema level.schema.json";
    assert!(stored == schema::of_level_files(&MODEL), "{advice}");
}

#[test]
fn the_stored_csharp_is_the_generated_one() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../csharp/Tilefall/Generated");
    let advice =
        "in bindings/, run: cargo run -p tilefall-typegen csharp csharp/Tilefall/Generated";
    for (name, text) in csharp::files(&MODEL) {
        assert!(fs::read_to_string(folder.join(name)).unwrap() == text, "{name}: {advice}");
    }
}

#[test]
fn the_stored_python_is_the_generated_one() {
    let stored = include_str!("../../python/tilefall/data.py");
    let advice = "in bindings/, run: cargo run -p tilefall-typegen python python/tilefall/data.py";
    assert!(stored == python::data(&MODEL), "{advice}");
}

/// These enums may grow, so the host's matches on them cannot be exhaustive.
#[test]
fn the_host_has_a_variant_for_each_of_the_librarys() {
    let names = |module, name| {
        BTreeSet::from_iter(MODEL.item(module, name).variants().iter().map(|it| it.name.as_str()))
    };
    // What only a game or a mechanic of one's own can cause, or a replay that then fails.
    let unused = ["own", "note", "merge", "merging", "custom", "mechanic", "over_budget"];
    for (host, module, name) in [
        ("Event", "event", "Event"),
        ("Event", "cascade", "Note"),
        ("Event", "bubble", "Note"),
        ("Event", "diamond_dash", "Note"),
        ("Event", "samegame", "Note"),
        ("Event", "sokoban", "Note"),
        ("Phase", "cascade", "Phase"),
        ("Loss", "cascade", "Loss"),
        ("Loss", "bubble", "Loss"),
        ("Motion", "play", "Motion"),
        ("Easing", "play", "Easing"),
        ("Answer", "bot", "Answer"),
        ("Vary", "bot", "Vary"),
    ] {
        let missing = &(&names(module, name) - &names(HOST, host)) - &unused.into();
        assert!(missing.is_empty(), "{host} lacks {missing:?} of {module}::{name}");
    }
}
