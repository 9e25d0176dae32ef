//! What a level tells the game's mechanics.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::SetupError;
use crate::grid::{Colour, Direction, Pos};

/// Values by name, which the engine keeps with the level and a [`Mechanic`](crate::cascade::Mechanic)
/// reads in its `start`. In a file they are the table `settings`.
///
/// ```
/// use tilefall::cascade::Settings;
///
/// let settings = Settings::default().with("strength", 300).with("from", "2,0");
/// assert_eq!(settings.require::<tilefall::Pos>("from")?.x, 2);
/// assert_eq!(settings.get::<bool>("gusty")?, None);
/// let refusal = settings.get::<u8>("strength").unwrap_err().to_string();
/// assert_eq!(refusal, r#"settings: "strength" must be a whole number from 0 to 255"#);
/// # Ok::<(), tilefall::cascade::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    /// In the order of their names.
    entries: Vec<(String, Setting)>,
}

/// One value of [`Settings`]. There are no fractions, since rules must give the same result everywhere.
///
/// To be stored, lists and tables have at most 1,024 entries each, and nest at most 8 deep.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// `true` or `false`.
    Flag(bool),
    /// A whole number.
    Number(i32),
    /// A text, which may stand for a cell, a colour or a direction.
    Text(String),
    /// A list.
    List(Vec<Setting>),
    /// A table, such as the settings of one mechanic among several.
    Table(Settings),
}

impl Settings {
    /// Sets one.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Into<Setting>) -> Self {
        let (name, value) = (name.into(), value.into());
        match self.place(&name) {
            Ok(index) => self.entries[index].1 = value,
            Err(index) => self.entries.insert(index, (name, value)),
        }
        self
    }

    /// The setting of this name as a `T`, or `None` if there is none.
    ///
    /// # Errors
    /// If it is no `T`.
    pub fn get<T: FromSetting>(&self, name: &str) -> Result<Option<T>, SetupError> {
        let read = |index: usize| {
            let value = T::from_setting(&self.entries[index].1);
            value.ok_or_else(|| SetupError::bad_setting(name, format!("must be {}", T::expected())))
        };
        self.place(name).ok().map(read).transpose()
    }

    /// Like [`get`](Self::get), for one that must be there.
    ///
    /// # Errors
    /// If it is missing, or is no `T`.
    pub fn require<T: FromSetting>(&self, name: &str) -> Result<T, SetupError> {
        let why = || format!("is missing: it must be {}", T::expected());
        self.get(name)?.ok_or_else(|| SetupError::bad_setting(name, why()))
    }

    /// Checks that there is no setting but these, so that a misspelt one is not ignored.
    ///
    /// # Errors
    /// With the first other name.
    pub fn allow_only(&self, names: &[&str]) -> Result<(), SetupError> {
        let why = || format!("is none of the settings: {}", names.join(", "));
        let unknown = self.iter().find(|(name, _)| !names.contains(name));
        unknown.map_or(Ok(()), |(name, _)| Err(SetupError::bad_setting(name, why())))
    }

    /// Each setting, in the order of their names.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Setting)> + Clone {
        self.entries.iter().map(|(name, value)| (name.as_str(), value))
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.0.as_str().cmp(name))
    }
}

/// A type that a [`Setting`] can be read as.
pub trait FromSetting: Sized {
    /// The value, if the setting is one.
    fn from_setting(setting: &Setting) -> Option<Self>;

    /// What the setting must be, to end the sentence "it must be".
    fn expected() -> String;
}

macro_rules! from_setting {
    ($($type:ty: $expected:expr, $pattern:pat => $value:expr;)*) => {$(
        impl FromSetting for $type {
            fn from_setting(setting: &Setting) -> Option<Self> {
                use Setting::*;
                if let $pattern = setting { $value } else { None }
            }

            fn expected() -> String {
                $expected.into()
            }
        }
    )*};
}

from_setting! {
    bool: "true or false", Flag(flag) => Some(*flag);
    u8: "a whole number from 0 to 255", Number(number) => (*number).try_into().ok();
    u16: "a whole number from 0 to 65535", Number(number) => (*number).try_into().ok();
    u32: "a whole number from 0", Number(number) => (*number).try_into().ok();
    u64: u32::expected(), Number(number) => (*number).try_into().ok();
    usize: u32::expected(), Number(number) => (*number).try_into().ok();
    i32: "a whole number", Number(number) => Some(*number);
    i64: i32::expected(), Number(number) => Some((*number).into());
    String: "a text in quotes", Text(text) => Some(text.clone());
    Pos: r#"a cell, such as "3,4""#, Text(text) => text.parse().ok();
    Direction: r#""up", "right", "down" or "left""#, Text(text) => text.parse().ok();
    Settings: "a table", Table(table) => Some(table.clone());
}

impl FromSetting for Colour {
    fn from_setting(setting: &Setting) -> Option<Self> {
        match setting {
            Setting::Text(symbol) => symbol.parse().ok(),
            Setting::Number(digit) => format!("{digit}").parse().ok(),
            _ => None,
        }
    }

    fn expected() -> String {
        r#"a colour's symbol, such as "r" or 3"#.into()
    }
}

impl<T: FromSetting> FromSetting for Vec<T> {
    fn from_setting(setting: &Setting) -> Option<Self> {
        let Setting::List(list) = setting else { return None };
        list.iter().map(T::from_setting).collect()
    }

    fn expected() -> String {
        format!("a list, with each entry {}", T::expected())
    }
}

macro_rules! into_setting {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Setting {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

into_setting!(bool => Flag, i32 => Number, &str => Text, String => Text, Settings => Table);

impl<T: Into<Self>> From<Vec<T>> for Setting {
    fn from(list: Vec<T>) -> Self {
        Self::List(list.into_iter().map(Into::into).collect())
    }
}
