//! A file has the rules of the engine and those of each game in one table.

use serde::de::{Deserialize, Deserializer, MapAccess};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::stored_reactions::Elements;
use super::{GroupRules, PathRules, Rules};
use crate::serde_support::{Few, FromMap, Names, read_map};

#[derive(Default, PartialEq)]
pub(in crate::cascade) struct AllRules {
    pub shared: Rules,
    pub collapse: GroupRules,
    pub link: PathRules,
}

macro_rules! stored_rules {
    ($($part:ident { $($field:ident $(as $form:ident)?),* })*) => {
        impl Serialize for AllRules {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let blank = Self::default();
                let count = 0 $($(+ usize::from(self.$part.$field != blank.$part.$field))*)*;
                let mut map = serializer.serialize_map(Some(count))?;
                $($(if self.$part.$field != blank.$part.$field {
                    map.serialize_entry(stringify!($field), &self.$part.$field)?;
                })*)*
                map.end()
            }
        }

        impl<'de> FromMap<'de> for AllRules {
            const EXPECTING: &'static str = "a level's rules";
            const NAMES: &'static [&'static str] = &[$($(stringify!($field),)*)*];

            fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
                let mut rules = Self::default();
                while let Some(name) = map.next_key_seed(&mut *names)? {
                    $($(if name == stringify!($field) {
                        let field = map.next_value()?;
                        $(let $form(field) = field;)?
                        rules.$part.$field = field;
                    })*)*
                }
                Ok(rules)
            }
        }
    };
}

stored_rules! {
    shared {
        squares, specials as Elements, recipes as Few, built_in_recipes, combos as Few, scoring,
        extra_moves, max_waves, max_deals, sizes as Few
    }
    collapse { min_group }
    link { min_path, diagonals, loops }
    shared { tap_specials, finale as Few, waits, each_blast_counts }
    link { loop_bombs, loop_withholds }
}

impl<'de> Deserialize<'de> for AllRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_map(deserializer)
    }
}
