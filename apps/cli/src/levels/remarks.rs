//! What is said about a level that is valid, and the bound on the work of finding that out.

use std::fmt::{self, Display};

use tilefall::game::Budget;
use tilefall::{bubble, cascade};

/// The most warnings that are shown for a level.
pub const SHOWN: usize = 8;

/// Trial games stop once those of levels that failed them have taken this much work.
const MOST_WASTED_ON_TRIALS: u64 = 100_000_000;

pub enum Remark {
    /// Probably a mistake. It sets the exit code.
    Warning(String),
    Note(String),
}

impl Remark {
    /// The first few warnings as one line, if there are any.
    pub fn of(warnings: &[impl Display]) -> Option<Self> {
        let mut shown = Vec::from_iter(warnings.iter().take(SHOWN).map(ToString::to_string));
        if warnings.len() > SHOWN {
            shown.push(format!("and {} more", warnings.len() - SHOWN));
        }
        (!shown.is_empty()).then(|| Self::Warning(shown.join("; ")))
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Warning(text) => write!(f, "warning: {text}"),
            Self::Note(text) => write!(f, "note: {text}"),
        }
    }
}

/// A warning of a game whose check plays trial games.
pub trait TrialWarning: Display + PartialEq {
    const NOT_PLAYED: Self;

    /// Whether trial games found it.
    fn is_evidence(&self) -> bool;
}

impl TrialWarning for cascade::Warning {
    const NOT_PLAYED: Self = Self::NotPlayed;

    fn is_evidence(&self) -> bool {
        Self::is_evidence(self)
    }
}

impl TrialWarning for bubble::Warning {
    const NOT_PLAYED: Self = Self::NotPlayed;

    fn is_evidence(&self) -> bool {
        Self::is_evidence(self)
    }
}

/// The work that has gone into a file's faulty levels. They take longest to check, so this bounds
/// the time for a file that is full of them.
#[derive(Default)]
pub struct Wasted {
    pub on_starts: u64,
    on_trials: u64,
}

impl Wasted {
    /// What `check` finds. It may play trial games if it is given a budget for them.
    pub fn remark<W: TrialWarning>(
        &mut self,
        check: impl FnOnce(Option<&mut Budget>) -> Vec<W>,
    ) -> Option<Remark> {
        let (may_play, mut budget) =
            (self.on_trials <= MOST_WASTED_ON_TRIALS, Budget::new(u64::MAX));
        let mut found = check(may_play.then_some(&mut budget));
        let is_played = may_play && !found.contains(&W::NOT_PLAYED);
        if !is_played || found.iter().any(W::is_evidence) {
            self.on_trials += budget.spent();
        }
        found.retain(|it| *it != W::NOT_PLAYED);
        let note = || Remark::Note("checked without trial games, which would take too long".into());
        Remark::of(&found).or_else(|| (!is_played).then(note))
    }
}

#[test]
fn only_levels_that_fail_their_trials_use_up_those_of_the_file() {
    let mut wasted = Wasted::default();
    let mut check = |found: &[bubble::Warning]| {
        let remark = wasted.remark(|budget| match budget {
            Some(budget) => {
                budget.spend::<()>(MOST_WASTED_ON_TRIALS + 1).unwrap();
                found.to_vec()
            }
            None => Vec::new(),
        });
        remark.map(|remark| remark.to_string())
    };
    assert_eq!([check(&[]), check(&[])], [None, None]);
    let given_up = check(&[bubble::Warning::NotPlayed]).unwrap();
    assert!(given_up.starts_with("note: checked without trial games"));
    assert_eq!(check(&[]), Some(given_up));
}
