//! A bar on standard error that shows how far long work has come.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{Failure, output};

/// The steps of the bar for each job.
const STEPS: u64 = 1_000;
/// The time between two pictures, and before the first. So quick work shows no bar.
const TICK: Duration = Duration::from_millis(200);

/// It shows only if standard error is a terminal, and goes when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// A thread that keeps the picture moving through a long step, until its channel closes.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

/// One job's part of the bar, which is full once this is dropped.
pub struct Job<'a> {
    bar: &'a ProgressBar,
    steps: u64,
}

impl Progress {
    /// For so many jobs of about one size.
    pub fn new(doing: &str, jobs: u64) -> Self {
        let template = format!("{{spinner}} {doing} {{wide_bar}} {{percent}}% after {{elapsed}}");
        Self::start(&template, jobs.saturating_mul(STEPS))
    }

    /// For work that ends after a time at the latest.
    pub fn timed(doing: &str, limit: Duration) -> Self {
        let seconds = limit.as_secs_f64();
        Self::start(&format!("{{spinner}} {doing}: {{elapsed}} of at most {seconds}s"), 0)
    }

    fn start(template: &str, steps: u64) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden());
        let bar = bar.with_style(style);
        let ticker = io::stderr().is_terminal().then(|| {
            let (bar, (running, stop)) = (bar.clone(), mpsc::channel());
            let tick = move || {
                while stop.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                }
            };
            (running, thread::spawn(tick))
        });
        Self { bar, ticker }
    }

    pub fn job(&self) -> Job<'_> {
        Job { bar: &self.bar, steps: 0 }
    }

    /// Counts so many jobs as done.
    pub fn skip(&self, jobs: u64) {
        self.bar.inc(jobs.saturating_mul(STEPS));
    }

    /// Writes to standard output, above the bar.
    pub fn print(&self, text: &str) -> Result<(), Failure> {
        let print = || output::print(|out| out.write_all(text.as_bytes()));
        if self.ticker.is_some() && io::stdout().is_terminal() {
            self.bar.suspend(print)
        } else {
            print()
        }
    }

    /// Writes a line to standard error, above the bar.
    pub fn warn(&self, line: &str) {
        self.bar.suspend(|| output::warn(line));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, ticker)) = self.ticker.take() {
            drop(running);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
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
