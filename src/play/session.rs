//! A game with its history.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::snapshots::Snapshots;
use crate::event::{Event, Sink};
use crate::game::{EventOf, Recordable};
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
#[derive(Clone)]
pub struct Session<G: Recordable> {
    setup: G::Setup,
    game: G,
    /// Those that were played, then those that were undone.
    moves: Vec<G::Move>,
    cursor: usize,
    /// The turns that have several moves, in order, as ranges of `moves`.
    pub(super) long_turns: Vec<Range<usize>>,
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
            long_turns: Vec::new(),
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
        if self.moves.len() >= self.cursor {
            self.forget_from(self.cursor - 1);
        }
        self.moves.push(mv);
        Ok(())
    }

    fn forget_from(&mut self, first: usize) {
        self.moves.truncate(first);
        self.long_turns.truncate(self.long_turns.partition_point(|turn| turn.start < first));
        if let Some(turn) = self.long_turns.last_mut() {
            turn.end = turn.end.min(first);
        }
    }

    /// Plays several moves that the player asked for at once, such as the steps of a walk.
    /// [`undo_turn`](Self::undo_turn) takes them back together.
    ///
    /// # Errors
    /// If any of the moves is refused. Nothing has then changed.
    pub fn play_turn(
        &mut self,
        moves: &[G::Move],
        events: &mut (impl Sink<EventOf<G>> + ?Sized),
    ) -> Result<(), PlayError<G::Error>> {
        let (turn, is_long) = (self.cursor..self.cursor + moves.len(), moves.len() > 1);
        if turn.end > MAX_MOVES {
            return Err(PlayError::TooManyMoves);
        }
        if is_long {
            let mut trial = self.game.clone();
            moves.iter().try_for_each(|&mv| trial.play(mv, &mut ())).map_err(PlayError::Refused)?;
        }
        for &mv in moves {
            self.play(mv, events)?;
            events.emit(Event::Step);
        }
        self.long_turns.extend(is_long.then_some(turn));
        Ok(())
    }

    /// Takes back the last turn, and says whether there was one. A move that was made by
    /// [`play`](Self::play) is a turn of its own.
    pub fn undo_turn(&mut self) -> bool {
        let last = self.cursor.checked_sub(1);
        last.map(|last| self.seek(self.turn_of(last).start)).is_some()
    }

    /// Plays the next undone turn again, and says whether there was one.
    pub fn redo_turn(&mut self, events: &mut (impl Sink<EventOf<G>> + ?Sized)) -> bool {
        let (start, end) = (self.cursor, self.turn_of(self.cursor).end);
        while self.cursor < end && self.redo(events).is_some() {
            events.emit(Event::Step);
        }
        self.cursor > start
    }

    /// The moves that share a turn with the one at `index`.
    fn turn_of(&self, index: usize) -> Range<usize> {
        let turn = self.long_turns.get(self.long_turns.partition_point(|turn| turn.end <= index));
        turn.filter(|turn| turn.contains(&index)).cloned().unwrap_or(index..index + 1)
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

    /// Lets `play` make the first `count` moves of a new session, each by its index.
    pub(super) fn follow<E>(
        &mut self,
        count: usize,
        mut play: impl FnMut(&mut G, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        while self.cursor < count {
            play(&mut self.game, self.cursor)?;
            self.cursor += 1;
            self.snapshots.offer(&self.game, self.cursor, count);
        }
        Ok(())
    }

    /// Takes over the moves that it has followed, along with the undone ones.
    pub(super) fn take_history(&mut self, moves: &[G::Move], turns: &[Range<usize>]) {
        self.moves = moves.to_vec();
        // A host may have cut the list of moves. Turns only group them, so no game depends on this.
        let mut free_from = 0;
        for turn in turns {
            let turn = turn.start.max(free_from)..turn.end.min(self.moves.len());
            if turn.len() > 1 {
                free_from = turn.end;
                self.long_turns.push(turn);
            }
        }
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

impl<G: Recordable + fmt::Debug> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("game", &self.game)
            .field("played", &self.played().len())
            .field("undone", &self.undone().len())
            .finish_non_exhaustive()
    }
}
