//! Levels of the games whose files hold boards of colours.

/// Defines `Level` for the `Setup` in scope. Each game has a type of its own, which can grow alone.
macro_rules! colour_level {
    () => {
        /// A valid setup from a file. `Setup::from` takes the setup out.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Level {
            setup: Setup,
            source: crate::grid::Source,
        }

        impl Level {
            /// The board, with seed 0 and the default rules, unless the file names others.
            pub const fn setup(&self) -> &Setup {
                &self.setup
            }

            /// Its title, as written: pass it through [`harmless`](crate::text::harmless) to show it.
            pub fn title(&self) -> Option<&str> {
                self.source.title.as_deref()
            }

            /// The line of the file, from 1, where its board starts.
            pub const fn line(&self) -> usize {
                self.source.line
            }

            /// The character for `cell`, as the level was written: in its letter case, for example.
            pub fn symbol(&self, cell: Option<crate::grid::Colour>) -> char {
                self.source.symbol(cell)
            }
        }

        impl From<Level> for Setup {
            fn from(level: Level) -> Self {
                level.setup
            }
        }
    };
}
pub(crate) use colour_level;
