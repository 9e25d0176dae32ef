//! Reading and writing in the formats that saves come in.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Json,
    Postcard,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Json, Self::Postcard];

    pub fn write(self, value: &impl Serialize) -> Vec<u8> {
        match self {
            Self::Json => serde_json::to_vec(value).unwrap(),
            Self::Postcard => postcard::to_allocvec(value).unwrap(),
        }
    }

    pub fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, String> {
        match self {
            Self::Json => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
            Self::Postcard => postcard::from_bytes(bytes).map_err(|error| error.to_string()),
        }
    }
}

/// Checks that `value` comes back unchanged from every format.
pub fn check_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    for format in Format::ALL {
        assert_eq!(format.read(&format.write(value)).as_ref(), Ok(value), "through {format:?}");
    }
}
