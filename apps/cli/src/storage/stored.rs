//! Records and high scores as the bytes of files.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::game::Recordable;
use tilefall::text::decode_unicode;
use tilefall_host::saves;
pub use tilefall_host::saves::Storable;

use crate::Failure;

/// Reads a record or the high scores of the game `G`.
pub fn parse<G: Recordable, T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Failure> {
    saves::check_size(bytes.len())?;
    Ok(saves::read::<G, T>(&decode_unicode(bytes)?)?)
}

/// The file that holds `value`, unless `parse` would refuse it.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>, Failure> {
    Ok(saves::write(value)?.into_bytes())
}
