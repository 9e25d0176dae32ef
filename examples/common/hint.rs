//! The hint key: a search that runs between frames, and then the move that it found.

use std::time::{Duration, Instant};

use tilefall::Game;
use tilefall::bot::Search;
use tilefall::game::Lookahead;

use super::adviser::{Adviser, OwnHint, think};
use super::app::App;
use super::focus::Focus;

/// How long the search may hold up one frame.
const BETWEEN_FRAMES: Duration = Duration::from_millis(15);

/// A hint for the position on the screen.
pub struct Hint<G: Game> {
    adviser: Box<dyn Adviser<G>>,
    /// When the search stops, while it runs.
    deadline: Option<Instant>,
    /// What to show, unless the player has put it aside.
    pub focus: Option<Focus>,
}

impl<G: Lookahead + 'static> Hint<G> {
    /// Starts a search, or gives more time to the one `before`.
    pub fn ask<A: App<Game = G>>(before: Option<Self>, game: &G) -> Self {
        let adviser = match before {
            Some(hint) => hint.adviser,
            None if A::HAS_OWN_HINT => Box::new(OwnHint(game.hint())),
            None => A::solver(game).unwrap_or_else(|| Box::new(Search::new(game, 0))),
        };
        let focus = Some(Focus { text: "Thinking…".into(), ..Focus::default() });
        Self { adviser, deadline: Some(Instant::now() + A::HINT_TIME), focus }
    }

    pub fn is_thinking(&self) -> bool {
        self.deadline.is_some()
    }

    /// Searches for a frame's worth of time, and says whether that brought the answer.
    pub fn advance<A: App<Game = G>>(&mut self, app: &mut A, game: &G) -> bool {
        let Some(deadline) = self.deadline else {
            return false;
        };
        think(&mut *self.adviser, Instant::now() + BETWEEN_FRAMES);
        if !self.adviser.is_finished() && Instant::now() < deadline {
            return false;
        }
        let rest = self.adviser.rest(game);
        self.show(app, game, rest.map_or_else(|| self.adviser.advice(), Ok));
        true
    }

    /// The hint for a new position, if that is on the way that it planned.
    pub fn follow<A: App<Game = G>>(mut self, app: &mut A, game: &G) -> Option<Self> {
        let rest = self.adviser.rest(game)?;
        self.show(app, game, Ok(rest));
        Some(self)
    }

    fn show<A: App<Game = G>>(
        &mut self,
        app: &mut A,
        game: &G,
        advice: Result<Vec<G::Move>, &str>,
    ) {
        self.deadline = None;
        self.focus = match advice {
            Ok(moves) if moves.is_empty() => None,
            Ok(moves) => {
                let focus = app.hint(game, &moves);
                Some(Focus { text: format!("Hint: {}", focus.text), ..focus })
            }
            Err(reason) => Some(Focus { text: reason.into(), ..Focus::default() }),
        };
    }

    /// Lays the hint over what the player is pointing at.
    pub fn overlay(&self, focus: &mut Focus) {
        let Some(hint) = self.focus.as_ref().filter(|_| !focus.is_question) else { return };
        focus.text.clone_from(&hint.text);
        focus.marks.extend(&hint.marks);
        if !hint.cells.is_empty() {
            focus.cells.clone_from(&hint.cells);
            focus.labels.clone_from(&hint.labels);
        }
    }
}
