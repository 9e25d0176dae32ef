//! The loop of a game in the terminal.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{io, mem};

use crossterm::event::{Event, KeyEventKind};

use super::terminal::Terminal;
use super::{App, Failure, Stage, input, keys, look, output, screen};

const FRAME: Duration = Duration::from_millis(16);
const IDLE_FRAME: Duration = Duration::from_millis(100);

/// Plays until the player quits, and saves on every way out.
pub fn in_terminal<A: App>(mut stage: Stage<A>) -> Result<(), Failure> {
    let file = stage.save.clone();
    let save = move || file.as_ref().map_or(Ok(()), |file| file.write());
    let mut terminal = Terminal::open(save.clone())?;
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(&mut stage, &mut terminal)));
    stage.note_progress();
    terminal.close(|| {
        let saved = save();
        stage.news.iter().for_each(|line| output::warn(line));
        let played = outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
        saved.and(played.map_err(Failure::from))
    })
}

fn run<A: App>(stage: &mut Stage<A>, terminal: &mut Terminal) -> io::Result<()> {
    // The clock as the screen has it, while nothing else needs drawing.
    let mut shown = None;
    while !terminal.watchdog.is_told_to_stop() {
        let is_busy = stage.advance(Instant::now());
        let clock = Some(stage.clock());
        if is_busy || shown != clock {
            terminal.show(|buffer| screen::draw(buffer, stage, look::is_colour_wanted()))?;
        }
        shown = clock.filter(|_| !is_busy);

        // All waiting input comes before the next frame, so that a slow frame builds no queue.
        let pause = if is_busy { FRAME } else { IDLE_FRAME };
        let mut patience = if stage.is_thinking() { Duration::ZERO } else { pause };
        while let Some(event) = terminal.next_event(mem::take(&mut patience))? {
            shown = None;
            match event {
                _ if terminal.watchdog.is_told_to_stop() => break,
                Event::Key(key) if key.kind == KeyEventKind::Release => {}
                Event::Key(key) if keys::is_quit(key) => return Ok(()),
                Event::Key(key) if keys::shortcut(key) == Some('l') => terminal.forget_frame(),
                Event::Key(key) => input::press(stage, key),
                Event::Mouse(mouse) => input::point(stage, mouse),
                Event::Resize(..) => terminal.forget_frame(),
                _ => {}
            }
        }
    }
    Ok(())
}
