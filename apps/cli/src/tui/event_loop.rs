//! The loop of a game in the terminal.

use std::time::{Duration, Instant};
use std::{io, mem};

use crossterm::event::{Event, KeyEventKind};
use ratatui::buffer::Buffer;

use super::{Stage, Watchdog, input, screen, terminal};
use crate::games::app::App;
use crate::output;

const FRAME: Duration = Duration::from_millis(16);
const IDLE_FRAME: Duration = Duration::from_millis(100);

/// Plays until the player quits.
pub fn in_terminal<A: App>(mut stage: Stage<A>, watchdog: Watchdog) -> io::Result<()> {
    let outcome = run(&mut stage, &watchdog);
    stage.note_progress();
    terminal::restore();
    stage.news.iter().for_each(|line| output::warn(line));
    outcome
}

fn run<A: App>(stage: &mut Stage<A>, watchdog: &Watchdog) -> io::Result<()> {
    let (events, mut shown) = (terminal::borrow(watchdog.clone())?, Buffer::default());
    // The clock as the screen has it, while nothing else needs drawing.
    let mut clock = None;
    while !watchdog.is_told_to_stop() {
        let is_busy = stage.advance(Instant::now());
        if clock.replace(stage.round.clock()) != clock || is_busy {
            terminal::show(&mut shown, |buffer| screen::draw(buffer, stage))?;
        }
        // All waiting input comes before the next frame, so that a slow frame builds no queue.
        let pause = if is_busy { FRAME } else { IDLE_FRAME };
        let mut patience = if stage.is_thinking() { Duration::ZERO } else { pause };
        while let Ok(event) = events.recv_timeout(mem::take(&mut patience)) {
            clock = None;
            match event? {
                _ if watchdog.is_told_to_stop() => break,
                Event::Key(key) if key.kind == KeyEventKind::Release => {}
                Event::Key(key) if input::is_quit(key) => return Ok(()),
                Event::Key(key) if input::shortcut(key) != Some('l') => input::press(stage, key),
                Event::Mouse(mouse) => input::point(stage, mouse),
                Event::FocusLost => input::cancel(stage),
                // After Ctrl-L or a resize, the screen may not hold what was written to it.
                _ => shown = Buffer::default(),
            }
        }
    }
    Ok(())
}
