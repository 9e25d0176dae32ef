//! Searching for a hint between frames, and showing the move that is found.

use std::time::{Duration, Instant};

use tilefall::Lookahead;
use tilefall::bot::{Search, SlicedSearch};

use super::Focus;
use crate::games::app::Bots;
use crate::search::{Plan, plan, think};

/// How long the search may hold up one frame.
const BETWEEN_FRAMES: Duration = Duration::from_millis(15);

/// A hint for the position on the screen.
pub struct Hint<A: Bots> {
    /// The game's own hint needs none.
    search: Option<Box<dyn SlicedSearch<A::Game>>>,
    /// When the search stops, while it runs.
    pub deadline: Option<Instant>,
    /// What to show, unless the player has put it aside.
    pub focus: Option<Focus>,
}

impl<A: Bots> Hint<A> {
    /// Starts a search, or gives more time to the one `before`.
    pub fn ask(before: Option<Self>, game: &A::Game) -> Self {
        let start = |_| A::solver(game).unwrap_or_else(|| Box::new(Search::new(game, 0)));
        let search = before.map_or_else(|| A::HINT_TIME.map(start), |hint| hint.search);
        let deadline = Some(Instant::now() + A::HINT_TIME.unwrap_or_default());
        Self { search, deadline, focus: Some(Focus::text("Thinking…")) }
    }

    /// Searches for a frame's worth of time. If that brings the answer, it gives what to show.
    pub fn advance(&mut self, app: &mut A, game: &A::Game) -> Option<&Focus> {
        let deadline = self.deadline?;
        let Some(search) = self.search.as_deref_mut() else {
            return self.show(app, game, game.hint().map(|mv| vec![mv]).ok_or("There is no move"));
        };
        think(search, Instant::now() + BETWEEN_FRAMES);
        if !search.is_finished() && Instant::now() < deadline {
            return None;
        }
        let plan = search.plan_from(game).map_or_else(|| plan(search), Ok);
        self.show(app, game, plan)
    }

    /// The hint for a new position, if that is on the way that it planned.
    pub fn follow(mut self, app: &mut A, game: &A::Game) -> Option<Self> {
        let rest = self.search.as_ref()?.plan_from(game).filter(|moves| !moves.is_empty())?;
        self.show(app, game, Ok(rest));
        Some(self)
    }

    fn show(&mut self, app: &mut A, game: &A::Game, plan: Plan<A::Game>) -> Option<&Focus> {
        self.deadline = None;
        Some(self.focus.insert(plan.map_or_else(Focus::text, |moves| {
            let focus = app.hint(game, &moves);
            Focus { text: format!("Hint: {}", focus.text), ..focus }
        })))
    }

    /// Lays the hint over what the player is pointing at.
    pub fn overlay(&self, focus: &mut Focus) {
        let Some(hint) = self.focus.as_ref().filter(|_| !focus.is_question) else { return };
        focus.text.clone_from(&hint.text);
        focus.marks.extend(&hint.marks);
        if !hint.cells.is_empty() {
            (focus.cells, focus.labels) = (hint.cells.clone(), hint.labels.clone());
        }
    }
}
