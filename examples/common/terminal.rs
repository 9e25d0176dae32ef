//! Borrowing the terminal, and giving it back on every way out.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{panic, process, thread};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use signal_hook::consts::signal;

use super::Failure;
use super::canvas::Canvas;
use super::look::is_colour_wanted;

#[cfg(unix)]
const SIGNALS: [i32; 4] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

/// How long the game has to stop by itself after a signal or a hang-up.
const GRACE: Duration = Duration::from_millis(500);

static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, reporting the mouse.
#[derive(Debug)]
pub struct Terminal {
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
    shown: Vec<String>,
}

impl Terminal {
    pub fn open() -> Result<Self, Failure> {
        if !io::stdout().is_terminal() || !io::stdin().is_terminal() {
            return Err("playing needs a terminal; without one, use --moves TEXT or --list".into());
        }
        let opened = Self { signal: Arc::default(), shown: Vec::new() };
        for number in SIGNALS {
            signal_hook::flag::register_usize(number, Arc::clone(&opened.signal), number as usize)?;
        }
        watch(Arc::clone(&opened.signal));
        // Restore first, or the panic's message would vanish with the alternate screen.
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report_panic(info);
        }));
        IS_BORROWED.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            EnableMouseCapture
        )?;
        Ok(opened)
    }

    /// Whether a signal has asked the program to stop.
    pub fn is_told_to_stop(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// A blank frame of the terminal's size.
    pub fn canvas(&self) -> Canvas {
        // A serial line or a bare pseudo-terminal has no size.
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        Canvas::new(columns, rows, is_colour_wanted())
    }

    /// Makes the next frame write every row, since a resize may have disturbed them.
    pub fn forget_frame(&mut self) {
        self.shown.clear();
    }

    /// Overwrites the rows that changed in one write. Nothing is blanked first, so nothing flickers.
    pub fn show(&mut self, canvas: &Canvas) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut lines = Vec::new();
        for (row, (line, is_short)) in canvas.lines().enumerate() {
            if self.shown.get(row) != Some(&line) {
                queue!(bytes, cursor::MoveTo(0, row as u16), Print(&line))?;
                if is_short {
                    queue!(bytes, Clear(ClearType::UntilNewLine))?;
                }
            }
            lines.push(line);
        }
        self.shown = lines;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    /// Gives the terminal back. After a signal, the program then ends as that signal would end it.
    pub fn close(self) {
        restore();
        obey(&self.signal);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_BORROWED.swap(false, SeqCst) {
        // These fail only if the terminal is gone, and then there is nothing to restore.
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            SetAttribute(Attribute::Reset),
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

fn obey(signal: &AtomicUsize) {
    if let number @ 1.. = signal.load(SeqCst) {
        let _ = signal_hook::low_level::emulate_default_handler(number as i32);
    }
}

/// Ends a program that cannot notice that it should: crossterm's read never returns from a
/// terminal that has hung up, and waits without end for the rest of half an escape sequence.
fn watch(signal: Arc<AtomicUsize>) {
    thread::spawn(move || {
        while signal.load(SeqCst) == 0 && io::stdin().is_terminal() {
            thread::sleep(GRACE);
        }
        thread::sleep(GRACE);
        restore();
        obey(&signal);
        process::exit(1);
    });
}
