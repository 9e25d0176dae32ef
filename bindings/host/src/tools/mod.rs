//! Checking, rating, tuning, generating and solving. Long work is a [`Job`].

pub mod campaign;
mod check;
mod designed;
pub mod files;
mod generate;
mod rate;
pub mod report;
pub mod rooms;
mod solve;
mod tune;

use tilefall::bot::Bot;

pub use check::check;
pub use designed::Designed;
pub use generate::generate;
pub use rate::{bot_moves, rate};
pub(crate) use solve::search;
pub use solve::solve;
pub use tune::tune;

use crate::{Error, Result};

/// The moves that a bot makes in one slice.
const SLICE: u64 = 20;

/// Work that is done a slice at a time, so that a host stays responsive and can stop it. How it is
/// sliced makes no difference to the outcome.
pub trait Job: Send {
    /// What it finds.
    type Outcome;

    /// Does a slice. On a board of ordinary size that takes a few milliseconds at most.
    fn advance(&mut self);

    /// Whether more work is of no use.
    fn is_finished(&self) -> bool;

    /// About how much of its work it has done, from 0 to 1.
    fn progress(&self) -> f64;

    /// What it has found. A rating, a search and a generator of several levels have something to
    /// show before they finish.
    ///
    /// # Errors
    /// If the work has failed, or has nothing to show yet.
    fn outcome(&self) -> Result<Self::Outcome>;

    /// Works until it is finished. Some searches never are.
    ///
    /// # Errors
    /// If the work fails.
    fn finish(&mut self) -> Result<Self::Outcome> {
        while !self.is_finished() {
            self.advance();
        }
        self.outcome()
    }
}

/// A job that finds a `T`, or why it cannot begin.
pub type Started<T> = Result<Box<dyn Job<Outcome = T>>>;

/// The same job, with its outcome in a binding's own form.
///
/// # Errors
/// If the job has not begun.
pub fn translated<T: 'static, U: 'static>(job: Started<T>, translate: fn(T) -> U) -> Started<U> {
    Ok(Box::new(Translated(job?, translate)))
}

struct Translated<T, U>(Box<dyn Job<Outcome = T>>, fn(T) -> U);

impl<T, U> Job for Translated<T, U> {
    type Outcome = U;

    fn advance(&mut self) {
        self.0.advance();
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }

    fn outcome(&self) -> Result<U> {
        self.0.outcome().map(self.1)
    }
}

fn bot(name: Option<&str>) -> Result<Bot> {
    let named = name.map(str::parse).transpose();
    named.map(Option::unwrap_or_default).map_err(|cause| Error::argument(format!("bot: {cause}")))
}

/// `count` seeds from `first` on.
fn seeds(first: Option<u64>, count: u64) -> Result<std::ops::Range<u64>> {
    let first = first.unwrap_or(0);
    match first.checked_add(count) {
        _ if count == 0 => Err(Error::argument("games must be at least 1")),
        Some(end) => Ok(first..end),
        None => Err(Error::argument("the seeds would pass 64 bits: start at a lower one")),
    }
}

fn win_rate(rate: f64) -> Result<f64> {
    let fault = || Error::argument("a win rate must be from 0 to 1, such as 0.6");
    (0.0..=1.0).contains(&rate).then_some(rate).ok_or_else(fault)
}

fn unfinished() -> Error {
    Error::argument("the work is not finished")
}
