//! How values are stored through serde, so that every later release can read them.

mod distinct;
mod forms;
mod lists;
mod map;
mod names;
pub(crate) mod spelling;
mod text_form;
mod variants;
mod wide;

pub(crate) use distinct::{ByTile, Distinct};
pub(crate) use forms::{
    AnyForm, Forms, OneOrMore, Yes, known_word, read_entry, read_in_forms, write_entry, write_word,
};
pub(crate) use lists::{Few, PerCell, read_list, read_weighed_list};
pub(crate) use map::stored_as_map;
pub(crate) use names::{FromMap, NameKind, Names, read_map, required};
pub(crate) use spelling::is_same_name;
pub(crate) use text_form::{parse, stored_as_text};
pub(crate) use variants::{FromVariant, read_as_enum, read_enum};
pub(crate) use wide::Wide;
