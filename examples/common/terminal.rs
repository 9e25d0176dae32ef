//! Borrowing the terminal, and giving it back on every way out.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::canvas::Canvas;
use super::look::is_colour_wanted;
use super::watchdog::Watchdog;
use super::{Failure, keys};

static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, reporting the mouse.
#[derive(Debug)]
pub struct Terminal {
    watchdog: Watchdog,
    events: Receiver<io::Result<Event>>,
    shown: Vec<String>,
}

impl Terminal {
    /// If the game is too busy to answer Ctrl-C or a signal, another thread gives the terminal
    /// back, does `rescue` and ends the program.
    pub fn open(
        rescue: impl FnOnce() -> Result<(), Failure> + Send + 'static,
    ) -> Result<Self, Failure> {
        if !io::stdout().is_terminal() || !io::stdin().is_terminal() {
            return Err(
                "playing needs a terminal; without one, use --moves TEXT, --auto or --list".into(),
            );
        }
        let (sender, events) = mpsc::channel();
        let watchdog = Watchdog::start(|| {
            restore();
            rescue()
        })?;
        let opened = Self { watchdog: watchdog.clone(), events, shown: Vec::new() };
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
        // The game must stay free to save and stop: crossterm's read never returns from a terminal
        // that has hung up, and waits without end for the rest of half an escape sequence.
        thread::spawn(move || {
            let read = || {
                event::read().inspect(|event| {
                    if matches!(*event, Event::Key(key) if keys::is_interrupt(key)) {
                        watchdog.interrupt();
                    }
                })
            };
            while sender.send(read()).is_ok() {}
        });
        Ok(opened)
    }

    /// The next input, if it comes in time.
    pub fn next_event(&self, patience: Duration) -> io::Result<Option<Event>> {
        self.events.recv_timeout(patience).ok().transpose()
    }

    /// Whether a signal has asked the program to stop, or the terminal has hung up.
    pub fn is_told_to_stop(&self) -> bool {
        self.watchdog.is_told_to_stop()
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
        // A rescue may have given the terminal back.
        if IS_BORROWED.load(SeqCst) {
            out.write_all(&bytes)?;
        }
        out.flush()
    }

    /// Gives the terminal back and does `last`. After a signal, the program then ends as that
    /// signal would end it.
    pub fn close(self, last: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
        self.watchdog.end(|| {
            restore();
            last()
        })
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
