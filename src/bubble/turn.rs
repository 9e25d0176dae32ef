//! The steps of one shot, in order.

use smallvec::SmallVec;

use super::burst::removals;
use super::counts::Counts;
use super::{Bubble, Events, Goal, Note, Pressure, Progress, Shot};
use crate::event::{Cause, Event, Layer, Placed};
use crate::game::Status;
use crate::grid::{Colour, Palette, Pos};

impl Bubble {
    pub(super) fn shoot(&mut self, shot: &Shot, events: &mut (impl Events + ?Sized)) {
        self.shots_left = self.shots_left.map(|shots| shots - 1);
        let mut heard = SmallVec::<[u32; 8]>::new();
        if events.is_listening() {
            heard.extend(self.goals_left().map(|(_, left)| left));
        }
        self.fly(shot, events);
        let has_popped = self.pop(shot.landing(), events);
        self.emit_progress(&mut heard, events);
        if has_popped {
            self.drop_floating(Some(shot.landing()), events);
            self.emit_progress(&mut heard, events);
        }
        if !self.has_won() {
            self.scroll(events);
        }
        if !self.has_won() && !self.has_crossed_line() && self.shots_left != Some(0) {
            self.press(events);
        }
        self.emit_progress(&mut heard, events);

        events.emit(Event::Step);
        let has_won = self.has_won();
        let palette = if has_won { Palette::default() } else { self.fresh_palette() };
        self.launcher.reload(&self.rules, palette, &mut self.rng, events);
        if has_won {
            self.status = Status::Won;
            self.score.add(self.rules.scoring.clear_bonus, None, events);
        } else if self.has_crossed_line() || self.shots_left == Some(0) {
            self.status = Status::Lost;
        }
    }

    /// Emits the progress of each goal of which more or less is left than the listener last `heard`.
    fn emit_progress(&self, heard: &mut [u32], events: &mut (impl Events + ?Sized)) {
        for (index, (heard, (goal, left))) in heard.iter_mut().zip(self.goals_left()).enumerate() {
            if core::mem::replace(heard, left) != left {
                let Progress { done, needed, .. } = self.progress(goal, left);
                events.emit(Event::Note(Note::GoalProgress { index, done, needed }));
            }
        }
    }

    fn has_won(&self) -> bool {
        self.goals_left().all(|(_, left)| left == 0)
    }

    /// Over an empty field, it is the ceiling that gets there.
    pub(super) fn has_crossed_line(&self) -> bool {
        let used = self.field.used();
        used.start.max(used.end - 1) >= self.losing_row()
    }

    /// The plain colours on the field, or if there are none, the last that it had.
    fn fresh_palette(&mut self) -> Palette {
        let colours = self.rules.plain(self.field.colours());
        if !colours.is_empty() {
            self.palette = colours;
        }
        self.palette
    }

    fn fly(&mut self, shot: &Shot, events: &mut (impl Events + ?Sized)) {
        self.field.put(shot.landing(), self.queue()[0]);
        if events.is_listening() {
            let from = self.launcher.slot(0);
            events.emit(Event::Move { layer: Layer::TILE, from, to: shot.landing() });
            shot.path().for_each(|point| events.emit(Event::Waypoint(point)));
        }
    }

    /// Pops the shot's group and sets off bombs. Says whether any bubble went.
    fn pop(&mut self, at: Pos, events: &mut (impl Events + ?Sized)) -> bool {
        let before = *self.field.counts();
        events.emit(Event::Step);
        self.burst.pop(&mut self.field, at, &self.rules, events);
        if self.rules.bomb.is_some() {
            events.emit(Event::Step);
            self.burst.explode(&mut self.field, at, &self.rules, events);
        }
        let popped = self.tally(&before, |goal| match goal {
            Goal::Pop { colour, .. } => Some(colour),
            _ => None,
        });
        self.score.add(self.rules.scoring.for_popped(popped), Some(at), events);
        popped > 0
    }

    fn drop_floating(&mut self, at: Option<Pos>, events: &mut (impl Events + ?Sized)) {
        let before = *self.field.counts();
        events.emit(Event::Step);
        let report = removals(&self.rules, Cause::Dropped, events);
        self.field.drop_floating_with(&mut self.burst.finder, report);
        let dropped = self.tally(&before, |goal| match goal {
            Goal::Drop { colour, .. } => Some(colour),
            _ => None,
        });
        self.score.add(self.rules.scoring.for_dropped(dropped), at, events);
    }

    /// Counts the bubbles that have gone since `before`, and credits each goal for which `wanted`
    /// says which colour it takes.
    fn tally(&mut self, before: &Counts, wanted: fn(Goal) -> Option<Option<Colour>>) -> usize {
        let gone = |colour| before.matching(colour) - self.field.counts().matching(colour);
        for (tally, &goal) in self.tallies.iter_mut().zip(&self.rules.goals) {
            *tally = tally.saturating_add(wanted(goal).map_or(0, gone));
        }
        gone(None) as usize
    }

    /// Fills the room that has been made with hidden rows.
    fn scroll(&mut self, events: &mut (impl Events + ?Sized)) {
        let room = self.rules.visible_rows.unwrap_or(0).saturating_sub(self.field.used().len());
        let rows = room.min(self.hidden.rows());
        if rows > 0 {
            self.lower(rows, Note::Scrolled, events);
        }
    }

    fn press(&mut self, events: &mut (impl Events + ?Sized)) {
        if self.shots_until_pressure != Some(1) {
            self.shots_until_pressure = self.shots_until_pressure.map(|shots| shots - 1);
            return;
        }
        self.shots_until_pressure = self.rules.pressure.interval();
        let reason = match self.rules.pressure {
            _ if self.hidden.rows() > 0 => Note::Scrolled,
            Pressure::Ceiling { .. } => Note::CeilingLowered,
            _ => Note::RowAdded,
        };
        self.lower(1, reason, events);
    }

    /// Moves the bubbles down, and puts above them what `reason` says.
    fn lower(&mut self, rows: usize, reason: Note, events: &mut (impl Events + ?Sized)) {
        let distance = rows as i32;
        events.emit(Event::Step);
        events.emit(Event::Note(reason));
        if events.is_listening() {
            for Placed { layer, at, .. } in self.field.tiles(self.field.used()) {
                events.emit(Event::Move { layer, from: at, to: at.offset(0, distance) });
            }
        }
        self.field.push_down(rows, reason == Note::CeilingLowered);
        if reason == Note::Scrolled {
            self.hidden.reveal(rows, &mut self.field);
        } else if reason == Note::RowAdded {
            let palette = self.fresh_palette();
            self.field.deal_row(0, palette, &mut self.rng);
        }
        for Placed { layer, at, tile } in self.field.tiles(0..distance) {
            events.emit(Event::spawned(layer, at.offset(0, -distance), at, self.rules.tile(tile)));
        }
        events.emit(Event::Layout(self.field.layout()));
        // The top row held its bubbles, but the row that is now above it may have gaps.
        if reason == Note::Scrolled {
            self.drop_floating(None, events);
        }
    }
}
