//! What a game starts from.

use super::{Level, Mechanic};

/// A level, a seed and your own mechanics. [`Puzzle::new`](super::Puzzle::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup<M = ()> {
    /// The level.
    pub level: Level,
    /// The seed of the random tiles, and of every refill and reshuffle.
    pub seed: u64,
    /// The mechanics as they start.
    pub mechanic: M,
}

impl Setup {
    /// The standard game: 8 by 8 random tiles in five colours, 30 moves, no goal.
    pub fn standard() -> Self {
        Level::random(8, 8, 5).moves(30).into()
    }
}

impl<M> Setup<M> {
    /// Sets [`seed`](#structfield.seed).
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`mechanic`](#structfield.mechanic). For several, give a tuple.
    pub fn mechanic<N: Mechanic>(self, mechanic: N) -> Setup<N> {
        Setup { level: self.level, seed: self.seed, mechanic }
    }
}

/// The level with seed 0.
impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        Self { level, seed: 0, mechanic: () }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}

/// Without a mechanic, this is the stored form of a match-3 setup.
#[cfg(feature = "serde")]
mod stored {
    use serde::de::value::UnitDeserializer;
    use serde::de::{Deserialize, Deserializer, MapAccess};
    use serde::ser::{Serialize, SerializeMap, Serializer};

    use super::Setup;
    use crate::cascade::mechanic::{Mechanic, is_none};
    use crate::stored::{FromMap, Names, Wide, read_map, required};

    impl<M: Mechanic + Serialize> Serialize for Setup<M> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (has_seed, has_mechanic) = (self.seed != 0, !is_none::<M>());
            let fields = 1 + usize::from(has_seed) + usize::from(has_mechanic);
            let mut map = serializer.serialize_map(Some(fields))?;
            map.serialize_entry("level", &self.level)?;
            if has_seed {
                map.serialize_entry("seed", &Wide(self.seed))?;
            }
            if has_mechanic {
                map.serialize_entry("mechanic", &self.mechanic)?;
            }
            map.end()
        }
    }

    impl<'de, M: Mechanic + Deserialize<'de>> FromMap<'de> for Setup<M> {
        const EXPECTING: &'static str = "a setup";
        const NAMES: &'static [&'static str] = &["level", "seed", "mechanic"];

        fn from_map<A: MapAccess<'de>>(mut map: A, names: &mut Names) -> Result<Self, A::Error> {
            let (mut level, mut seed, mut mechanic) = (None, Wide(0), None);
            while let Some(name) = map.next_key_seed(&mut *names)? {
                match name {
                    "level" => level = Some(map.next_value()?),
                    "seed" => seed = map.next_value()?,
                    // To play on without the mechanic would be another game.
                    _ if is_none::<M>() => {
                        return Err(serde::de::Error::unknown_field(name, &["level", "seed"]));
                    }
                    _ => mechanic = Some(map.next_value()?),
                }
            }
            if is_none::<M>() {
                mechanic = Some(M::deserialize(UnitDeserializer::<A::Error>::new())?);
            }
            let (level, mechanic) = (required(level, "level")?, required(mechanic, "mechanic")?);
            Ok(Self { level, seed: seed.0, mechanic })
        }
    }

    impl<'de, M: Mechanic + Deserialize<'de>> Deserialize<'de> for Setup<M> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            read_map(deserializer)
        }
    }
}
