//! The serde formats that the tests store in.

use std::error::Error;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Json,
    Ron,
    Toml,
    Postcard,
    MessagePack,
}

impl Format {
    pub const ALL: [Self; 5] =
        [Self::Json, Self::Ron, Self::Toml, Self::Postcard, Self::MessagePack];

    pub fn write(self, value: &impl Serialize) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(match self {
            Self::Json => serde_json::to_vec(value)?,
            Self::Ron => ron::to_string(value)?.into(),
            Self::Toml => toml::to_string(value)?.into(),
            Self::Postcard => postcard::to_allocvec(value)?,
            Self::MessagePack => rmp_serde::to_vec(value)?,
        })
    }

    pub fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Box<dyn Error>> {
        Ok(match self {
            Self::Json => serde_json::from_slice(bytes)?,
            Self::Ron => ron::de::from_bytes(bytes)?,
            Self::Toml => toml::from_slice(bytes)?,
            Self::Postcard => postcard::from_bytes(bytes)?,
            Self::MessagePack => rmp_serde::from_slice(bytes)?,
        })
    }
}

/// The value as it comes back from each format.
pub fn in_every_format<T: Serialize + DeserializeOwned>(value: &T) -> impl Iterator<Item = T> {
    Format::ALL.into_iter().map(|format| {
        let again = format.write(value).and_then(|bytes| format.read(&bytes));
        again.unwrap_or_else(|error| panic!("{format:?}: {error}"))
    })
}

#[test]
fn a_list_that_no_game_takes_is_refused_before_it_fills_memory() {
    let many = |item: &str| vec![item; 1_025].join(",");
    let weights = Vec::from_iter((0..1_025).map(|name| format!("\"{name}\":1"))).join(",");
    for field in [
        format!(r#""spawners":[{}"#, many("{}")),
        format!(r#""blockers":[{}"#, many(r#"{"like":"stone"}"#)),
        format!(r#""starters":[{}"#, many(r#""""#)),
        format!(r#""rules":{{"specials":[{{"blasts":[{}"#, many(r#""row""#)),
        format!(r#""spawners":[{{"weights":{{{weights}"#),
    ] {
        // The text is cut short, so the limit is met before the list's end.
        let error =
            serde_json::from_str::<tilefall::cascade::Level>(&format!("{{{field}")).unwrap_err();
        let limit = if field.contains("blockers") { "8192 actions" } else { "1024" };
        assert!(error.to_string().contains(&format!("past the limit of {limit}")), "{error}");
    }
}
