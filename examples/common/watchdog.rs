//! Stopping on Ctrl-C or a signal, even while the game's own thread is busy with a long move.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::signal;

use super::{Failure, output};

#[cfg(unix)]
const SIGNALS: [i32; 4] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

const POLL: Duration = Duration::from_millis(50);
/// How long the game has to stop by itself.
const GRACE: Duration = Duration::from_millis(300);
/// How long saving may go on after a further request. Ctrl-C pressed twice must not lose the game,
/// but a pipe that nobody reads must not hold the program for ever.
const SAVING_GRACE: Duration = Duration::from_secs(2);

/// The requests to stop, shared between threads.
#[derive(Clone, Debug, Default)]
pub struct Watchdog {
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
    /// Whether a signal or Ctrl-C has come. It is cleared when a thread starts to end the program.
    is_asked: Arc<AtomicBool>,
    is_ending: Arc<AtomicBool>,
}

impl Watchdog {
    /// Catches the signals. If the game does not answer in time, another thread does `rescue` and
    /// ends the program.
    pub fn start(
        rescue: impl FnOnce() -> Result<(), Failure> + Send + 'static,
    ) -> io::Result<Self> {
        let watchdog = Self::default();
        for number in SIGNALS {
            let (signal, is_asked) = (Arc::clone(&watchdog.signal), Arc::clone(&watchdog.is_asked));
            signal_hook::flag::register_usize(number, signal, number as usize)?;
            signal_hook::flag::register(number, is_asked)?;
        }
        let copy = watchdog.clone();
        thread::spawn(move || copy.watch(rescue));
        Ok(watchdog)
    }

    /// Notes Ctrl-C. The game may still play the keys that came before it.
    pub fn interrupt(&self) {
        self.is_asked.store(true, SeqCst);
    }

    /// Whether a signal has asked the program to stop, or the terminal has hung up.
    pub fn is_told_to_stop(&self) -> bool {
        self.signal.load(SeqCst) != 0 || !io::stdin().is_terminal()
    }

    /// Does `last`, unless the rescue has begun. After a signal, the program then ends as that
    /// signal would end it.
    pub fn end(&self, last: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
        if !self.claim_ending() {
            loop {
                thread::park();
            }
        }
        let outcome = last();
        if self.signal.load(SeqCst) != 0 {
            self.exit(outcome);
        }
        outcome
    }

    fn watch(self, rescue: impl FnOnce() -> Result<(), Failure> + Send + 'static) {
        while !self.is_asked.load(SeqCst) && !self.is_told_to_stop() {
            thread::sleep(POLL);
        }
        thread::sleep(GRACE);
        if self.claim_ending() {
            let copy = self.clone();
            thread::spawn(move || copy.exit(rescue()));
        }
        while !self.is_asked.load(SeqCst) {
            thread::sleep(POLL);
        }
        thread::sleep(SAVING_GRACE);
        self.exit(Err("stopped before the game was saved".into()));
    }

    /// Says whether the caller is the one thread that saves and ends the program.
    fn claim_ending(&self) -> bool {
        let is_first = !self.is_ending.swap(true, SeqCst);
        if is_first {
            self.is_asked.store(false, SeqCst);
        }
        is_first
    }

    fn exit(&self, outcome: Result<(), Failure>) -> ! {
        if let Err(failure) = &outcome {
            output::warn(&format!("error: {failure}"));
        }
        if let number @ 1.. = self.signal.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(number as i32);
        }
        process::exit(outcome.is_err().into())
    }
}
