//! Going from one round to another.

use super::Table;
use crate::common::Failure;
use crate::common::app::App;
use crate::common::round::Round;
use crate::common::stage::Stage;

impl<A: App> Table<'_, A> {
    /// Goes to the nearest sound level of the file, round its ends. Without other levels, goes to
    /// the nearest seed.
    pub(super) fn turn(&mut self, is_forward: bool) {
        let (round, count) = (&self.stage.round, self.levels.count());
        if count <= 1 {
            return self.deal(round.again::<A>(if is_forward { 1 } else { -1 }));
        }
        let level = round.level.unwrap_or(if is_forward { count } else { 1 });
        let seed = round.seed.unwrap_or_default();
        let mut first_fault = None;
        for distance in 1..=count {
            let index = (level - 1 + if is_forward { distance } else { count - distance }) % count;
            self.deal(Round::start(&self.app, self.levels, index + 1, seed));
            let Some(fault) = self.stage.notice.take() else {
                break;
            };
            first_fault.get_or_insert(format!("Skipped {fault}"));
        }
        self.stage.notice = first_fault;
        self.warn();
    }

    /// Shows the level's warnings, unless there is more urgent news.
    pub(super) fn warn(&mut self) {
        let level = self.levels.find(self.stage.round.level);
        self.stage.notice = self.stage.notice.take().or_else(|| level?.warning::<A>());
    }

    pub(super) fn deal(&mut self, round: Result<Round<A::Game>, Failure>) {
        match round {
            Ok(round) => {
                if let Some(autosave) = &self.autosave {
                    autosave.switch(self.stage.record(), round.record());
                }
                self.stage = Stage::new(round);
                self.settle();
            }
            Err(fault) => self.stage.notice = Some(fault.to_string()),
        }
    }
}
