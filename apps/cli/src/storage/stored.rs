//! Records and high scores as JSON files.

use clap::ValueEnum;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use tilefall::game::Recordable;
use tilefall::limits::MAX_FILE_BYTES;
use tilefall::play::Header;
use tilefall::text::decode_unicode;

use crate::Failure;
use crate::games::Kind;

/// A setup or a move, which any thread may have to save.
pub trait Stored: Serialize + DeserializeOwned + Send {}

impl<T: Serialize + DeserializeOwned + Send> Stored for T {}

/// A game whose records can be stored.
pub trait Storable: Recordable<Setup: Stored, Move: Stored> {}

impl<G> Storable for G where G: Recordable<Setup: Stored, Move: Stored> {}

/// Reads a record or the high scores of the game `G` from the bytes of a file.
pub fn parse<G: Recordable, T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Failure> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is past the limit of {MAX_FILE_BYTES} bytes").into());
    }
    let text = decode_unicode(bytes)?;
    serde_json::from_str(&text).or_else(|error| {
        // A wrong header explains any other fault, even one that comes before it in the file.
        match serde_json::from_str::<Header>(&text) {
            Ok(header) => header.check::<G>()?,
            Err(cut) if cut.is_eof() => return Err(format!("the file is truncated: {cut}").into()),
            Err(_) if !text.trim_start().starts_with('{') => {
                return Err("damaged or of another kind: a save is JSON and starts with `{`, \
                    but this file does not"
                    .into());
            }
            Err(other) => return Err(format!("damaged or of another kind: {other}").into()),
        }
        Err(error.into())
    })
}

/// The game that a file is a save of, sound or not.
pub(crate) fn game_of_save(bytes: &[u8]) -> Option<Kind> {
    #[derive(Deserialize)]
    struct Save {
        game: String,
        #[serde(rename = "setup")]
        _setup: IgnoredAny,
    }
    let text = decode_unicode(bytes).ok()?;
    Kind::from_str(&serde_json::from_str::<Save>(&text).ok()?.game, false).ok()
}

/// The file that holds `value`, unless `parse` would refuse it.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>, Failure> {
    let mut bytes = serde_json::to_vec(value)?;
    bytes.push(b'\n');
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file would be past the limit of {MAX_FILE_BYTES} bytes").into());
    }
    Ok(bytes)
}
