//! A level of several boards, and the plain level that each of them stands for.

use alloc::vec::Vec;
use core::mem::take;

use super::{Blocker, Effect, Goal, Level, SetupError, add_named_elements};
use crate::cascade::screens::ScreenLink;
use crate::validation::check_range;

/// A further board of a level, on which play goes on once the goals of the one before are met.
///
/// It is a level without what belongs to the whole game: `moves`, `time_limit_ms`, `pace_ms`,
/// `boosters`, `booster_kinds`, `grants`, `offers`, `starters`, `stars`, `rules` and `screens`. A
/// blocker that any screen defines is known in all, and the others need only name it to place it.
///
/// In a file, a screen that leaves out `colours`, `slides`, `refill`, `max_items`, `goals`, `on` or
/// `settings` has the level's. [`Level::screen`] makes such a one in code.
///
/// ```
/// use tilefall::cascade::{Goal, Level};
/// use tilefall::{Game, match3::Match3};
///
/// let first = Level::random(6, 6, 4).goals([Goal::Score(30)]).moves(10);
/// let second = first.screen("????????\n".repeat(5)).goals([Goal::Score(9_000)]);
/// let mut game = Match3::new(first.screens([second]).into())?;
/// game.play(game.hint().unwrap(), &mut ())?;
/// assert_eq!((game.board().screen(), game.cells().width(), game.moves_left()), (1, 8, Some(9)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("stage", "scrolling"))]
pub struct Screen {
    /// Its board, goals and all else.
    pub level: Level,
    pub(in crate::cascade) code: ScreenLink,
}

impl From<Level> for Screen {
    fn from(level: Level) -> Self {
        Self { level, code: ScreenLink::linked() }
    }
}

impl Screen {
    /// The most [further screens](Level#structfield.screens) of a level.
    pub const MAX: usize = 15;
}

impl Level {
    /// Sets [`screens`](#structfield.screens).
    #[must_use]
    pub fn screens(self, screens: impl IntoIterator<Item = impl Into<Screen>>) -> Self {
        Self { screens: screens.into_iter().map(Into::into).collect(), ..self }
    }

    /// A [`Screen`] on this board, with what one in a file takes from its level.
    pub fn screen(&self, board: impl Into<alloc::string::String>) -> Self {
        let Self { colours, palette, slides, refill, max_items, .. } = *self;
        let (goals, on, settings) = (self.goals.clone(), self.on.clone(), self.settings.clone());
        Self {
            colours,
            palette,
            slides,
            refill,
            max_items,
            goals,
            on,
            settings,
            ..Self::new(board)
        }
    }

    /// Each screen as a level by itself, with the level's own board first. All have the same kinds
    /// of blocker and special in the same order, and the moves and boosters of the whole.
    ///
    /// # Errors
    /// If there are too many, or one has a field or a blocker that it may not have.
    pub fn split_screens(&self) -> Result<Vec<Self>, SetupError> {
        check_range("screens", self.screens.len(), 0..=Screen::MAX as u64)?;
        let mut whole = self.clone();
        for (index, screen) in (1..).zip(&self.screens) {
            whole.learn_blockers_of(&screen.level).map_err(|cause| cause.in_screen(index))?;
        }
        add_named_elements(&mut whole);
        let screens = take(&mut whole.screens);
        let mut levels = alloc::vec![whole];
        for (index, screen) in (1..).zip(screens) {
            levels.push(levels[0].complete(screen.level).map_err(|cause| cause.in_screen(index))?);
        }
        let goals = Vec::from_iter(levels.iter().flat_map(|level| level.goals.clone()));
        levels.iter_mut().for_each(|level| level.skip_progress_toward(&goals));
        Ok(levels)
    }

    /// Adds the kinds that a screen defines, and places none of them.
    fn learn_blockers_of(&mut self, screen: &Self) -> Result<(), SetupError> {
        check_range("blockers", screen.blockers.len(), 0..=super::MAX_BLOCKERS)?;
        for (index, blocker) in screen.blockers.iter().enumerate() {
            let kind = blocker.unplaced();
            let why = match self.blockers.iter().find(|known| known.name == kind.name) {
                _ if screen.blockers[..index].iter().any(|other| other.name == kind.name) => {
                    "is listed twice"
                }
                Some(known) if kind == known.unplaced() || kind == Blocker::new(&kind.name) => {
                    continue;
                }
                Some(_) => {
                    "differs from an earlier screen's: give just its `name`, and where it is"
                }
                None => {
                    self.blockers.push(kind);
                    continue;
                }
            };
            return Err(SetupError::bad_blocker(blocker, why));
        }
        Ok(())
    }

    /// Gives a screen all that belongs to the whole game.
    fn complete(&self, mut screen: Self) -> Result<Self, SetupError> {
        let blank = Self::new("");
        macro_rules! share {
            ($($field:ident),*) => {$(
                if screen.$field != blank.$field {
                    return Err(SetupError::NotOfAScreen { field: stringify!($field) });
                }
                Clone::clone_from(&mut screen.$field, &self.$field);
            )*};
        }
        share!(moves, time_limit_ms, pace_ms, boosters, booster_kinds, grants, offers, starters);
        share!(stars, rules, collapse, link, screens);
        screen.starters.clear();
        let mut placed = take(&mut screen.blockers);
        for mut kind in self.blockers.iter().map(Blocker::unplaced) {
            if let Some(here) = placed.iter_mut().find(|it| it.name == kind.name) {
                (kind.at, kind.drawing) = (take(&mut here.at), take(&mut here.drawing));
            }
            screen.blockers.push(kind);
        }
        Ok(screen)
    }

    /// An element may count toward a goal that only other screens have. Here that does nothing.
    fn skip_progress_toward(&mut self, all_goals: &[Goal]) {
        let has = |goals: &[Goal], meant: &str| {
            goals.iter().any(|goal| match goal {
                Goal::Own { name, .. } | Goal::Blocker { name, count: Some(_) } => name == meant,
                _ => false,
            })
        };
        let of_blockers = self.blockers.iter_mut().flat_map(|blocker| &mut blocker.on);
        let of_specials = self.rules.specials.iter_mut().flat_map(|special| &mut special.on);
        let reactions = self.on.iter_mut().chain(of_blockers).chain(of_specials);
        let of_boosters = self.booster_kinds.iter_mut().flat_map(|kind| &mut kind.actions);
        for action in reactions.flat_map(|reaction| &mut reaction.actions).chain(of_boosters) {
            if matches!(&action.effect, Effect::Progress(Some(it)) if !has(&self.goals, it) && has(all_goals, it))
            {
                action.effect = Effect::Points(0);
            }
        }
    }
}

impl Blocker {
    fn unplaced(&self) -> Self {
        self.clone().at([]).drawing("")
    }
}
