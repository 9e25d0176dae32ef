//! The games, for JavaScript. Data crosses as the bytes of [`wire`], and so does a thrown error.
#![forbid(unsafe_code)]

pub mod game;
#[cfg(feature = "workshop")]
pub mod tools;

use std::sync::OnceLock;

use tilefall_host::{self as host, Engine, Kind, Setup, wire};
use wasm_bindgen::prelude::*;

static ENGINES: OnceLock<Vec<&'static Engine>> = OnceLock::new();

/// Says which games this module plays. Its `main` calls this when JavaScript instantiates it.
pub fn offer(engines: &[&'static Engine]) {
    ENGINES.get_or_init(|| engines.into());
}

fn engine(kind: Kind) -> host::Result<&'static Engine> {
    let offered = ENGINES.get().and_then(|all| all.iter().find(|it| it.kind() == kind));
    offered.copied().ok_or_else(|| {
        host::Error::argument(format!(
            "this build does not have {kind}: import \"tilefall/{kind}\", or \"tilefall\""
        ))
    })
}

type Outcome<T> = Result<T, Thrown>;

pub struct Thrown(host::Error);

impl From<host::Error> for Thrown {
    fn from(error: host::Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        wire::write(&error).into()
    }
}

fn setup<'a>(game: &str, level: Option<&'a str>, attempt: &[u8]) -> host::Result<Setup<'a>> {
    Ok(Setup { engine: engine(game.parse()?)?, level, attempt: wire::read(attempt)? })
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Outcome<String> {
    Ok(tilefall::text::decode_unicode(bytes).map_err(host::Error::from)?.into())
}

#[wasm_bindgen]
pub fn read_levels(game: &str, text: &str) -> Outcome<Vec<u8>> {
    Ok(wire::write(&engine(game.parse()?)?.read_levels(text)?))
}
