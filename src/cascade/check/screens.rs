//! A level of several screens, each of which is read as a level by itself.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Warning;

impl Warning {
    /// The level's own board needs no number.
    pub(super) fn on_screen(self, index: usize) -> Self {
        if index == 0 { self } else { Self::OnScreen { index, warning: Box::new(self) } }
    }

    /// Whether it is about something that all screens share, and that any of them may be the one to use.
    fn is_about_the_whole(&self) -> bool {
        match self {
            Self::NoEffect { field, .. } => !matches!(*field, "exits" | "max_items"),
            Self::NeverAppears { .. }
            | Self::IdleReaction { .. }
            | Self::AbsentColour { .. }
            | Self::UnusedRecipe { .. }
            | Self::Ignored { .. } => true,
            _ => false,
        }
    }
}

/// The warnings of each screen as one list, with the proofs first.
pub(super) fn merged(screens: &[Vec<Warning>]) -> Vec<Warning> {
    let mut all = Vec::new();
    for (index, warnings) in screens.iter().enumerate() {
        all.extend(warnings.iter().filter_map(|warning| {
            match warning {
                Warning::StarOutOfReach { .. } => {
                    (index + 1 == screens.len()).then(|| warning.clone())
                }
                _ if !warning.is_about_the_whole() => Some(warning.clone().on_screen(index)),
                _ => (index == 0 && screens.iter().all(|it| it.contains(warning)))
                    .then(|| warning.clone()),
            }
        }));
    }
    all.sort_by_key(|warning| !warning.cannot_be_won());
    all
}
