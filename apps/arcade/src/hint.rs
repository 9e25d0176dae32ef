//! Hints. Their searches get a slice of work each frame, so the picture never stalls.

use tilefall::Game;
use tilefall::bot::{Answer, Search, SlicedSearch};
use tilefall::game::Lookahead;

/// The frames that a search may take, if it would never finish.
const FRAMES: u32 = 12;

pub struct Hint<G: Game> {
    search: Option<Box<dyn SlicedSearch<G>>>,
    work_a_frame: u64,
    frames_left: u32,
    next_move: Option<G::Move>,
}

impl<G: Game + 'static> Hint<G> {
    /// A hint that takes no search.
    pub fn known(next_move: Option<G::Move>) -> Self {
        Self { search: None, work_a_frame: 0, frames_left: 0, next_move }
    }

    /// Runs a search to its end.
    pub fn solve(search: impl SlicedSearch<G> + 'static, work_a_frame: u64) -> Self {
        Self {
            search: Some(Box::new(search)),
            work_a_frame,
            frames_left: u32::MAX,
            next_move: None,
        }
    }

    /// Runs the bot for any game, for a moment.
    pub fn look_ahead(game: &G, work_a_frame: u64) -> Self
    where
        G: Lookahead,
    {
        Self { frames_left: FRAMES, ..Self::solve(Search::new(game, 0), work_a_frame) }
    }

    pub fn think(&mut self) {
        let Some(search) = self.search.as_mut().filter(|_| self.frames_left > 0) else { return };
        search.advance(self.work_a_frame);
        self.frames_left = if search.is_finished() { 0 } else { self.frames_left - 1 };
        if self.frames_left == 0 {
            self.next_move = search.plan().first().copied();
        }
    }

    pub fn next_move(&self) -> Option<G::Move> {
        self.next_move
    }

    /// What to say while there is no move to show.
    pub fn news(&self) -> Option<&'static str> {
        let answer = self.search.as_ref().map(|search| search.answer());
        match (self.frames_left, self.next_move, answer) {
            (1.., ..) => Some("Thinking…"),
            (_, Some(_), _) => None,
            (.., Some(Answer::Unsolvable)) => Some("There is no way to win from here. Try Undo."),
            _ => Some("No move was found."),
        }
    }

    /// The hint for a later position, if the player has kept to the plan.
    pub fn follow(self, game: &G) -> Option<Self> {
        let plan = self.search.as_ref().filter(|_| self.frames_left == 0)?.plan_from(game)?;
        Some(Self { next_move: Some(*plan.first()?), ..self })
    }
}
