//! Borrowing the terminal, and giving it back on every way out.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::{cursor, execute, terminal};
use ratatui::prelude::{Backend, Buffer, CrosstermBackend, Rect};

use super::watchdog::Watchdog;
use super::{Failure, keys};

static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, reporting the mouse.
#[derive(Debug)]
pub struct Terminal {
    pub watchdog: Watchdog,
    events: Receiver<io::Result<Event>>,
    shown: Buffer,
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
        let opened = Self { watchdog: watchdog.clone(), events, shown: Buffer::default() };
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

    /// Makes the next frame start from a blank screen, since a resize may have disturbed it.
    pub fn forget_frame(&mut self) {
        self.shown = Buffer::default();
    }

    /// Shows a frame, by writing only what has changed. This does without ratatui's `Terminal`,
    /// which panics when it is dropped after a hang-up, and would draw on after a rescue.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // A serial line or a bare pseudo-terminal has no size.
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        // Ratatui misplaces the characters after the first 65,535.
        let mut frame = Buffer::empty(Rect::new(0, 0, columns, rows.min(u16::MAX / columns)));
        draw(&mut frame);
        let mut bytes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut bytes);
        if self.shown.area != frame.area {
            backend.clear()?;
            self.shown = Buffer::empty(frame.area);
        }
        backend.draw(self.shown.diff(&frame).into_iter())?;
        self.shown = frame;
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
