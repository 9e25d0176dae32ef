//! Stopping on Ctrl-C or a signal, even while the game is busy with a long move.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use signal_hook::consts::signal::{self, SIGINT, SIGTERM};

use super::terminal;
use crate::{Failure, output};

#[cfg(unix)]
const SIGNALS: [i32; 4] = [SIGINT, SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [SIGINT, SIGTERM];

/// How long the game has to stop by itself.
const GRACE: Duration = Duration::from_millis(300);
/// How long saving may go on after a further request. Ctrl-C pressed twice must not lose the game,
/// but a pipe that nobody reads must not hold the program for ever.
const SAVING_GRACE: Duration = Duration::from_secs(2);

const NO_TERMINAL: &str = "playing needs a terminal; without one, use --moves TEXT or --auto";

/// The requests to stop, shared between threads.
#[derive(Clone, Default)]
pub struct Watchdog {
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
    /// Whether a signal or Ctrl-C has come. After Ctrl-C the game may still play the keys before it.
    pub is_asked: Arc<AtomicBool>,
}

impl Watchdog {
    /// Runs the game on a thread of its own. When that ends, panics or is too busy to stop, this
    /// gives the terminal back, saves, and ends the program: after a signal, as that signal would.
    pub fn supervise(
        game: impl FnOnce(Self) -> io::Result<()> + Send + 'static,
        save: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if !io::stdout().is_terminal() || !io::stdin().is_terminal() {
            return Err(NO_TERMINAL.into());
        }
        let watchdog = Self::default();
        for number in SIGNALS {
            signal_hook::flag::register_usize(number, watchdog.signal.clone(), number as usize)?;
            signal_hook::flag::register(number, watchdog.is_asked.clone())?;
        }
        let [for_game, for_saving] = [watchdog.clone(), watchdog.clone()];
        let game = thread::spawn(|| game(for_game));
        wait(|| game.is_finished() || watchdog.is_asked.load(SeqCst) || watchdog.is_told_to_stop());
        let asked = Instant::now();
        wait(|| game.is_finished() || asked.elapsed() > GRACE);

        watchdog.is_asked.store(false, SeqCst);
        thread::spawn(move || {
            wait(|| for_saving.is_asked.load(SeqCst));
            thread::sleep(SAVING_GRACE);
            for_saving.exit(Err("stopped before the game was saved".into()))
        });
        terminal::restore();
        let saved = save();
        let played = if game.is_finished() { game.join() } else { Ok(Ok(())) };
        let played = played.unwrap_or_else(|cause| panic::resume_unwind(cause));
        watchdog.exit(saved.and(played.map_err(Failure::from)))
    }

    /// Whether a signal has asked the program to stop, or the terminal has hung up.
    pub fn is_told_to_stop(&self) -> bool {
        self.signal.load(SeqCst) != 0 || !io::stdin().is_terminal()
    }

    fn exit(&self, outcome: Result<(), Failure>) -> ! {
        let code = output::exit_code(outcome);
        if let number @ 1.. = self.signal.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(number as i32);
        }
        process::exit(code.into())
    }
}

fn wait(is_done: impl Fn() -> bool) {
    while !is_done() {
        thread::sleep(Duration::from_millis(20));
    }
}
