//! Builder methods for plain data.

/// Gives each listed field a method of the same name that sets it.
macro_rules! setters {
    ($type:ty { $($field:ident: $value:ty),* $(,)? }) => {
        impl $type {
            $(
                #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
                #[must_use]
                pub fn $field(mut self, $field: $value) -> Self {
                    self.$field = $field.into();
                    self
                }
            )*
        }
    };
}
pub(crate) use setters;

/// Like [`setters`], for fields that are lists of names.
macro_rules! name_setters {
    ($type:ty { $($field:ident),* }) => {
        impl $type {
            $(
                #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
                #[must_use]
                pub fn $field(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
                    self.$field = names.into_iter().map(Into::into).collect();
                    self
                }
            )*
        }
    };
}
pub(crate) use name_setters;
