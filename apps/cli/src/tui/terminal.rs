//! Borrowing the terminal, and giving it back on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::{iter, panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::{cursor, execute};
use ratatui::prelude::{Backend, Buffer, CrosstermBackend, Rect};

use super::{Watchdog, input};

static IS_BORROWED: AtomicBool = AtomicBool::new(false);

/// Goes to raw mode and the alternate screen, and gives the keys and the mouse as they come.
pub fn borrow(watchdog: Watchdog) -> io::Result<Receiver<io::Result<Event>>> {
    // Restore first, or the panic's message would vanish with the alternate screen.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report_panic(info);
    }));
    IS_BORROWED.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    let screen = terminal::EnterAlternateScreen;
    execute!(io::stdout(), screen, DisableLineWrap, cursor::Hide, EnableMouseCapture)?;
    execute!(io::stdout(), EnableFocusChange)?;
    // The game must stay free to save and stop: crossterm's read never returns from a terminal
    // that has hung up, and waits without end for the rest of half an escape sequence.
    let (sender, events) = mpsc::channel();
    thread::spawn(move || {
        iter::repeat_with(event::read).try_for_each(|event| {
            if matches!(event, Ok(Event::Key(key)) if input::is_interrupt(key)) {
                watchdog.is_asked.store(true, SeqCst);
            }
            sender.send(event)
        })
    });
    Ok(events)
}

/// Draws a frame, and writes how it differs from the one that is `shown`. This does without
/// ratatui's `Terminal`, which panics when dropped after a hang-up, and would draw after a rescue.
pub fn show(shown: &mut Buffer, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
    // A serial line or a bare pseudo-terminal has no size.
    let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = size.unwrap_or((80, 24));
    // Ratatui misplaces the characters after the first 65,535.
    let mut frame = Buffer::empty(Rect::new(0, 0, columns, rows.min(u16::MAX / columns)));
    draw(&mut frame);
    let mut bytes = Vec::new();
    let mut backend = CrosstermBackend::new(&mut bytes);
    if shown.area != frame.area {
        backend.clear()?;
        *shown = Buffer::empty(frame.area);
    }
    backend.draw(shown.diff(&frame).into_iter())?;
    *shown = frame;
    let mut out = io::stdout().lock();
    // A rescue may have given the terminal back.
    out.write_all(if IS_BORROWED.load(SeqCst) { &bytes } else { &[] })?;
    out.flush()
}

/// Gives the terminal back, unless that is done already.
pub fn restore() {
    if IS_BORROWED.swap(false, SeqCst) {
        // These fail only if the terminal is gone, and then there is nothing to restore.
        let screen = terminal::LeaveAlternateScreen;
        let _ = execute!(io::stdout(), DisableFocusChange);
        let _ = execute!(io::stdout(), DisableMouseCapture, EnableLineWrap, screen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
