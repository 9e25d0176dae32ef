//! From the player's input to a turn, and what follows it.

use super::Table;
use crate::common::app::App;
use crate::common::focus::Input;
use crate::common::podium::Podium;
use crate::common::stage::Stage;

impl<A: App> Table<'_, A> {
    pub(super) fn take(&mut self, input: Input) {
        match input {
            _ if !self.has_cursor() => {}
            Input::Arrow(direction) => self.stage.move_cursor(direction, 1),
            Input::Hover(cell) | Input::Select(cell) => self.stage.cursor = cell,
            Input::Pointer { .. } | Input::Release | Input::Key(_) => {}
        }
        // The end of a click must not wipe out the refusal of its move.
        if input != Input::Release {
            self.stage.notice = None;
        }
        if matches!(input, Input::Select(_) | Input::Key(_)) {
            self.stage.caption = None;
        }
        if let Some(hint) = self.stage.hint.as_mut().filter(|hint| !hint.is_thinking()) {
            // The line below the board is needed for what the player does instead.
            hint.focus.take_if(|_| matches!(input, Input::Select(_) | Input::Key(_)));
        }
        let moves = self.app.moves_for(self.stage.round.game(), input, self.stage.elapsed());
        if !moves.is_empty() {
            self.act(|stage| stage.play(&moves, A::pacing()));
        }
        if let Some(cell) = self.app.held_cursor() {
            // The move is built on the board as it is now, so the player has to see that board.
            self.stage.cursor = cell;
            self.stage.skip_animation();
        }
    }

    /// Takes a turn. If it ends the game, the result is stored at once.
    pub(super) fn act(&mut self, turn: impl FnOnce(&mut Stage<A::Game>)) {
        let was_over = self.stage.is_over();
        turn(&mut self.stage);
        self.follow();
        if self.stage.is_over() && !was_over {
            let podium = Podium::enter::<A>(&mut self.stage.round, &self.player);
            self.news.extend_from_slice(&podium.news);
            self.stage.podium = Some(podium);
        }
    }

    /// Makes the game as it stands the one to save.
    pub(super) fn note_progress(&self) {
        if let Some(autosave) = &self.autosave {
            autosave.update(self.stage.record());
        }
    }

    /// Brings the save, the cursor and the hint up to date with the position.
    fn follow(&mut self) {
        self.note_progress();
        let game = self.stage.round.game();
        self.stage.cursor = A::followed(game).unwrap_or(self.stage.cursor);
        self.stage.hint = self.stage.hint.take().and_then(|hint| hint.follow(&mut self.app, game));
    }

    /// Catches up with a position that no move led to.
    pub(super) fn settle(&mut self) {
        self.app.reset(self.stage.round.game());
        self.follow();
    }
}
