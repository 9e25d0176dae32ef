//! Reading a level's further screens, which may leave out what the level has.

use alloc::vec::Vec;

use serde::de::{Deserialize, Deserializer, MapAccess};

use super::{Level, Screen};
use crate::serde_support::{FromMap, NameKind, Names, read_list, read_map};

/// A screen as it is written, and the fields that it gives.
pub(super) struct Written(Level, Names);

impl Written {
    /// Takes from the level what is left out, as [`Level::screen`] does.
    pub fn of(self, level: &Level) -> Screen {
        let Self(mut screen, names) = self;
        let lacks = |name| names.require::<serde::de::value::Error>(name).is_err();
        if lacks("colours") && lacks("palette") {
            (screen.colours, screen.palette) = (level.colours, level.palette);
        }
        macro_rules! inherit {
            ($($field:ident),*) => {$(if lacks(stringify!($field)) {
                Clone::clone_from(&mut screen.$field, &level.$field);
            })*};
        }
        inherit!(slides, refill, max_items, goals, on, settings);
        screen.into()
    }
}

impl<'de> FromMap<'de> for Written {
    const EXPECTING: &'static str = "a screen";
    const NAMES: &'static [&'static str] = Level::NAMES;

    fn from_map<A: MapAccess<'de>>(map: A, _: &mut Names) -> Result<Self, A::Error> {
        let mut names = Names::new(Self::NAMES, NameKind::Key);
        Level::read(map, &mut names, None).map(|level| Self(level, names))
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}

pub(super) struct Screens(pub Vec<Written>);

impl<'de> Deserialize<'de> for Screens {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_list(deserializer, Screen::MAX, ["level", "further screens"]).map(Self)
    }
}
