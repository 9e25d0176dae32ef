//! Records and high scores as JSON.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use tilefall::game::Recordable;
use tilefall::limits::MAX_FILE_BYTES;
use tilefall::play::{Header, ReplayError};

use crate::data::ErrorCode;
use crate::error::quoted;
use crate::{Error, Kind, Result};

/// A setup or a move, which any thread may have to save.
pub trait Stored: Serialize + DeserializeOwned + Send {}

impl<T: Serialize + DeserializeOwned + Send> Stored for T {}

/// A game whose records can be stored.
pub trait Storable: Recordable<Setup: Stored, Move: Stored> {}

impl<G> Storable for G where G: Recordable<Setup: Stored, Move: Stored> {}

fn faulty(reason: impl std::fmt::Display) -> Error {
    Error::new(ErrorCode::Save, reason)
}

/// Refuses a file of this many bytes, if it is too large to be read.
///
/// # Errors
/// If it is.
pub fn check_size(bytes: usize) -> Result<()> {
    match bytes > MAX_FILE_BYTES {
        true => Err(faulty(format!("the file is past the limit of {MAX_FILE_BYTES} bytes"))),
        false => Ok(()),
    }
}

fn body(text: &str) -> Result<&str> {
    check_size(text.len()).map(|()| text.trim_start_matches('\u{feff}'))
}

fn header(text: &str) -> Result<Header> {
    serde_json::from_str(text).map_err(|error| {
        faulty(match () {
            () if error.is_eof() => format!("the file is truncated: {error}"),
            () if text.trim_start().starts_with('{') => {
                format!("damaged or of another kind: {error}")
            }
            () => "damaged or of another kind: a save is JSON and starts with `{`, \
                   but this file does not"
                .into(),
        })
    })
}

/// Reads a record or the high scores of the game `G`.
///
/// # Errors
/// If the text is damaged, of another game or of a later release.
pub fn read<G: Recordable, T: DeserializeOwned>(text: &str) -> Result<T> {
    let text = body(text)?;
    serde_json::from_str(text).or_else(|error| {
        // A wrong header explains any other fault, even one that comes before it in the file.
        header(text)?.check::<G>().map_err(faulty)?;
        Err(faulty(error))
    })
}

/// The file that holds a record or high scores.
///
/// # Errors
/// If [`read`] would refuse it.
pub fn write(value: &impl Serialize) -> Result<String> {
    let text = serde_json::to_string(value).map_err(faulty)? + "\n";
    match text.len() > MAX_FILE_BYTES {
        true => Err(faulty(format!("the file would be past the limit of {MAX_FILE_BYTES} bytes"))),
        false => Ok(text),
    }
}

/// The game that a save says it is of.
///
/// # Errors
/// If it has no header, or names a game that is not one of the seven.
pub fn kind_of(text: &str) -> Result<Kind> {
    let header = header(body(text)?)?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.name() == header.game());
    kind.ok_or_else(|| faulty(format!("it is of the unknown game {}", quoted(header.game()))))
}

/// The game that a text is a save of, sound or not. High scores and levels are of none.
pub fn game_of_save(text: &str) -> Option<Kind> {
    #[derive(Deserialize)]
    struct Save {
        #[serde(rename = "setup")]
        _setup: IgnoredAny,
    }
    serde_json::from_str::<Save>(body(text).ok()?).ok().and(kind_of(text).ok())
}

pub(crate) fn refusal<S: std::error::Error, M: std::error::Error>(
    error: &ReplayError<S, M>,
) -> Error {
    let code = match error {
        ReplayError::Mismatch(_) => ErrorCode::Mismatch,
        ReplayError::OverBudget { .. } => ErrorCode::OverBudget,
        _ => ErrorCode::Save,
    };
    Error::new(code, error)
}
