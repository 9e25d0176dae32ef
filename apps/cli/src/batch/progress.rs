//! A progress bar for work on all cores.

use indicatif::{ProgressBar, ProgressStyle};

/// The steps of the bar for each job.
const STEPS: u64 = 1_000;

/// It draws itself only if standard error is a terminal, and goes when it is dropped.
pub struct Progress(ProgressBar);

/// One job's part of the bar, which is full once this is dropped.
pub struct Job<'a> {
    bar: &'a ProgressBar,
    steps: u64,
}

impl Progress {
    pub fn new(jobs: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
        let bar = ProgressBar::new(jobs.saturating_mul(STEPS));
        Self(bar.with_style(style.expect("the template is valid")))
    }

    pub fn job(&self) -> Job<'_> {
        Job { bar: &self.0, steps: 0 }
    }

    pub fn skip(&self, jobs: u64) {
        self.0.inc(jobs.saturating_mul(STEPS));
    }
}

impl Job<'_> {
    /// Shows how much is done, from 0 to 1. The bar never goes back.
    pub fn report(&mut self, share: f64) {
        let steps = self.steps.max((share * STEPS as f64) as u64);
        self.bar.inc(steps - std::mem::replace(&mut self.steps, steps));
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        self.report(1.0);
    }
}
