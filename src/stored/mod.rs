//! How values are stored through serde, so that every later release can read them.

mod map;
mod text_form;
mod wide;

pub(crate) use map::{Names, stored_as_map};
pub(crate) use text_form::{parse, stored_as_text};
pub(crate) use wide::Wide;
