//! A game with its history.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Record;
use super::snapshots::Snapshots;
use crate::event::Sink;
use crate::game::{Budget, EventOf, Recordable, WorkError};
use crate::limits::MAX_MOVES;

/// Why a session refuses a move. `E` is the game's own error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<E> {
    /// The game refuses it.
    #[error(transparent)]
    Refused(E),
    /// The session has [`MAX_MOVES`] already.
    #[error("the session is at the limit of {MAX_MOVES} moves")]
    TooManyMoves,
}

/// A game with unlimited undo and redo.
///
/// Undo restores the whole game, its generator included, so playing a move again brings the same
/// new tiles. The session keeps its moves and a few dozen copies of the game, and replays from the
/// nearest copy. Undo emits no events: read the game's [`View`](crate::View) again.
pub struct Session<G: Recordable> {
    setup: G::Setup,
    game: G,
    /// Those that were played, then those that were undone.
    moves: Vec<G::Move>,
    cursor: usize,
    snapshots: Snapshots<G>,
    /// From the record that it was resumed from, to be saved again.
    pub(super) level: String,
    pub(super) time_ms: u64,
}

impl<G: Recordable> Session<G> {
    /// Starts a game.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: G::Setup) -> Result<Self, G::SetupError> {
        G::start(setup.clone()).map(|game| Self::of(setup, game))
    }

    /// `game` has just been started from `setup`.
    pub(super) fn of(setup: G::Setup, game: G) -> Self {
        Self {
            setup,
            snapshots: Snapshots::new(game.clone()),
            game,
            moves: Vec::new(),
            cursor: 0,
            level: String::new(),
            time_ms: 0,
        }
    }

    /// The game as it stands.
    #[inline]
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// What it started from.
    pub const fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The moves that led to the game as it stands.
    pub fn played(&self) -> &[G::Move] {
        &self.moves[..self.cursor]
    }

    /// The moves that [`redo`](Self::redo) would play, the next one first.
    pub fn undone(&self) -> &[G::Move] {
        &self.moves[self.cursor..]
    }

    /// Plays a move, and forgets the undone ones.
    ///
    /// # Errors
    /// If the move is refused. Nothing has then changed, and redo still works.
    #[inline]
    pub fn play(
        &mut self,
        mv: G::Move,
        events: &mut (impl Sink<EventOf<G>> + ?Sized),
    ) -> Result<(), PlayError<G::Error>> {
        if self.cursor >= MAX_MOVES {
            return Err(PlayError::TooManyMoves);
        }
        self.advance(mv, self.cursor + 1, events).map_err(PlayError::Refused)?;
        self.moves.truncate(self.cursor - 1);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<G::Move> {
        let mv = *self.played().last()?;
        self.seek(self.cursor - 1);
        Some(mv)
    }

    /// Plays the next undone move again and returns it, or `None` if there is none.
    pub fn redo(&mut self, events: &mut (impl Sink<EventOf<G>> + ?Sized)) -> Option<G::Move> {
        let mv = *self.undone().first()?;
        self.advance(mv, self.cursor + 1, events).ok().map(|()| mv)
    }

    /// Undoes every move. They can all be redone, which is how to watch a replay.
    pub fn restart(&mut self) {
        self.seek(0);
    }

    /// Undoes or redoes until `played` moves are played, or all that there are. It emits no events.
    pub fn seek(&mut self, played: usize) {
        let target = played.min(self.moves.len());
        if target < self.cursor {
            let (cursor, game) = self.snapshots.rewind(target);
            self.game.clone_from(game);
            self.cursor = cursor;
        }
        // Only a game that breaks the laws refuses a move that it once took.
        while self.cursor < target && self.advance(self.moves[self.cursor], target, &mut ()).is_ok()
        {
        }
    }

    /// The setup, the moves and the undo cursor, ready to be stored. A resumed session gives back
    /// the level's name and the time of its record, for you to update.
    pub fn record(&self) -> Record<G> {
        let Self { setup, moves, cursor, level, time_ms, .. } = self;
        Record {
            setup: setup.clone(),
            moves: moves.clone(),
            cursor: *cursor,
            level: level.clone(),
            time_ms: *time_ms,
        }
    }

    /// Plays `moves` on a new session. If one is refused, gives its index and the reason.
    pub(super) fn follow(
        &mut self,
        moves: &[G::Move],
        budget: &mut Budget,
    ) -> Result<(), (usize, WorkError<G::Error>)> {
        for (index, &mv) in moves.iter().enumerate() {
            self.game.play_within(mv, budget).map_err(|error| (index, error))?;
            self.cursor += 1;
            self.snapshots.offer(&self.game, self.cursor, moves.len());
        }
        self.moves = moves.to_vec();
        Ok(())
    }

    /// Plays one move on the way to having played `target`.
    #[inline]
    fn advance(
        &mut self,
        mv: G::Move,
        target: usize,
        events: &mut (impl Sink<EventOf<G>> + ?Sized),
    ) -> Result<(), G::Error> {
        self.game.play(mv, events)?;
        self.cursor += 1;
        self.snapshots.offer(&self.game, self.cursor, target);
        Ok(())
    }
}

impl<G: Recordable> Clone for Session<G> {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            game: self.game.clone(),
            moves: self.moves.clone(),
            cursor: self.cursor,
            snapshots: self.snapshots.clone(),
            level: self.level.clone(),
            time_ms: self.time_ms,
        }
    }
}

impl<G: Recordable + fmt::Debug> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("game", &self.game)
            .field("played", &self.played().len())
            .field("undone", &self.undone().len())
            .finish_non_exhaustive()
    }
}
