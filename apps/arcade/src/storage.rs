//! Values that last between visits, as JSON. None is overwritten unless it was understood.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform;

/// The stored value, or the default if there is none that can be read.
pub fn read<T: DeserializeOwned + Default>(name: &str) -> T {
    let json = platform::load(name).ok().flatten();
    json.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
}

/// Reads the value afresh, since another window may have added to it.
pub fn update<T: Serialize + DeserializeOwned + Default, R>(
    name: &str,
    change: impl FnOnce(&mut T) -> R,
) -> io::Result<R> {
    let mut value = match platform::load(name)? {
        Some(json) => match serde_json::from_slice(&json) {
            Ok(value) => value,
            Err(_) => set_aside(name, &json).map(|()| T::default())?,
        },
        None => T::default(),
    };
    let result = change(&mut value);
    platform::save(name, &serde_json::to_vec(&value)?)?;
    Ok(result)
}

/// Keeps a copy as `NAME.unreadable`, or if that is taken as `NAME.unreadable-2`, and so on.
fn set_aside(name: &str, bytes: &[u8]) -> io::Result<()> {
    let (mut copy, mut number) = (format!("{name}.unreadable"), 1);
    while platform::load(&copy)?.is_some_and(|kept| kept != bytes) {
        number += 1;
        copy = format!("{name}.unreadable-{number}");
    }
    platform::save(&copy, bytes)
}
