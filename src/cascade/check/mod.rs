//! Finding what is valid in a level, but probably a mistake.
//!
//! The check has three parts, and its warnings keep them apart. [`idle`], [`reactions`] and [`colours`] find what
//! does nothing, or not what was meant. [`goals`] proves that a goal cannot be met, from bounds that
//! hold for any seed and any play. [`trial`] plays some games, and so gives evidence but no proof.

mod colours;
mod goals;
mod idle;
mod items;
mod player;
mod reach;
mod reactions;
mod reason;
mod screens;
mod stock;
mod subject;
mod sway;
mod trial;
mod warning;

use alloc::vec::Vec;

pub use reason::Reason;
use subject::Subject;
pub use warning::{Trials, Warning};

use super::{Input, Mechanic, Puzzle, Setup, SetupError};
use crate::game::{Budget, Recordable, WorkError};

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// Checks a setup as [`new`](Self::new) does, and lists what is valid but probably a mistake.
    ///
    /// It reads the level, and then plays some hundred trial games, from the setup's seed on. They stop
    /// as soon as they show that the goals and stars are within reach, and take at most ten million
    /// units of [work](Budget). The same setup always gets the same warnings within a release.
    ///
    /// A level is only said to be [impossible](Warning::cannot_be_won) when that is certain, which
    /// it never is with a mechanic or a way to play of your own.
    ///
    /// ```
    /// use tilefall::cascade::{Goal, Level};
    /// use tilefall::collapse::Collapse;
    ///
    /// let level = Level::random(6, 6, 4).moves(10).goals([Goal::Items(1)]);
    /// let warnings = Collapse::check(&level.into())?;
    /// assert!(warnings[0].cannot_be_won());
    /// # Ok::<(), tilefall::cascade::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If no game can start from it.
    pub fn check(setup: &Setup<M>) -> Result<Vec<Warning>, SetupError> {
        Ok(Self::new(setup.clone())?.warnings(setup, &mut Budget::new(u64::MAX)))
    }

    /// Like [`check`](Self::check), but pays for its work from `budget`, which several levels can
    /// share. If too little is left for a trial game, it says so with [`Warning::NotPlayed`].
    ///
    /// # Errors
    /// If no game can start from it, or the budget does not cover the start.
    pub fn check_within(
        setup: &Setup<M>,
        budget: &mut Budget,
    ) -> Result<Vec<Warning>, WorkError<SetupError>> {
        Ok(Self::start_within(setup.clone(), budget)?.warnings(setup, budget))
    }

    /// Like [`check`](Self::check), without the trial games. It takes about as long as starting a
    /// game, so an editor can call it after every change.
    ///
    /// # Errors
    /// If no game can start from it.
    pub fn check_rules(setup: &Setup<M>) -> Result<Vec<Warning>, SetupError> {
        Ok(Self::new(setup.clone())?.read(setup))
    }

    fn warnings(&self, setup: &Setup<M>, budget: &mut Budget) -> Vec<Warning> {
        let mut warnings = self.read(setup);
        if !warnings.iter().any(Warning::cannot_be_won) {
            let hopeless = warnings.iter().find_map(|warning| match *warning {
                Warning::StarOutOfReach { index, .. } => Some(index),
                _ => None,
            });
            let stars = hopeless.unwrap_or(setup.level.stars.len());
            warnings.extend(trial::evidence(self, setup, stars, budget));
        }
        warnings
    }

    /// What can be told without play. The gravest come first, since a host may show only a few.
    fn read(&self, setup: &Setup<M>) -> Vec<Warning> {
        let mut subject = Subject::new(self, setup);
        let Some(stages) = &self.stages else { return read_board(&mut subject) };
        // A game has started from them, so they are valid.
        let levels = setup.level.split_screens().unwrap_or_default();
        let each = stages.all.iter().zip(&levels).enumerate().map(|(index, (stage, level))| {
            subject.level = level;
            if index > 0 {
                (subject.board, subject.tables, subject.starters) =
                    (&stage.board, &stage.tables, 0);
            }
            read_board(&mut subject)
        });
        screens::merged(&Vec::from_iter(each))
    }
}

/// Also notes what the board can hand on to a further screen.
fn read_board(subject: &mut Subject<'_>) -> Vec<Warning> {
    let stock = stock::Stock::new(subject);
    let reach = reach::Reach::new(subject, &stock);
    let mut warnings = goals::warnings(subject, &stock, &reach);
    warnings.extend(colours::warnings(subject, &stock));
    warnings.extend(reactions::warnings(subject, &stock));
    warnings.extend(idle::warnings(subject, &stock, &reach));
    let (moves, points) = (stock.sway.get(sway::Feat::Moves), stock.most_points());
    subject.moves_gained = subject.moves_gained.saturating_add(moves);
    subject.points_gained = subject.points_gained.saturating_add(points);
    warnings
}
