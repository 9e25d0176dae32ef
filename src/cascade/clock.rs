//! The clock of a level with a time limit. It only moves by the times that moves carry.

use super::{Board, Level, Move, MoveError};
use crate::game::Rate;

/// The least time that moves take in the long run, and so the fastest pace.
pub(super) const MOVE_MS: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    limit_ms: u32,
    pace_ms: u32,
    elapsed_ms: u32,
    rate: Rate<MOVE_MS>,
}

impl Clock {
    pub fn of(level: &Level) -> Option<Self> {
        let (limit_ms, pace_ms) = (level.time_limit_ms?, level.pace_ms);
        Some(Self { limit_ms, pace_ms, elapsed_ms: 0, rate: Rate::default() })
    }

    pub const fn is_up(&self) -> bool {
        self.elapsed_ms == self.limit_ms
    }

    /// The time of a move on the board that carries none.
    fn paced_ms(&self) -> u32 {
        self.elapsed_ms.saturating_add(self.pace_ms).min(self.limit_ms)
    }

    /// Goes on to the time of a move. Gives the move without it, unless it waits or comes too late.
    #[inline(never)]
    pub fn advance<P>(&mut self, mv: Move<P>) -> Result<Option<Move<P>>, MoveError> {
        let (stamp, now, mv) = (mv.ms(), self.elapsed_ms, mv.untimed());
        // Purchases and the like run out, and take no time of their own.
        let is_on_board = !matches!(mv, None | Some(Move::Extra | Move::Grant(_) | Move::GiveUp));
        let ms = stamp.unwrap_or(if is_on_board { self.paced_ms() } else { now });
        if ms < now {
            return Err(MoveError::TimeWentBack { ms, now });
        }
        // A move at the limit is the last, so it cannot be one of too many.
        if is_on_board && ms < self.limit_ms {
            let earliest = self.rate.earliest_ms().min(self.limit_ms.into()) as u32;
            if ms < earliest {
                return Err(MoveError::TooSoon { ms, earliest });
            }
            self.rate.count_move(ms);
        }
        self.elapsed_ms = ms.min(self.limit_ms);
        Ok(mv.filter(|_| ms <= self.limit_ms))
    }

    /// Whether a move at this time is played, and ends the game or not, as it would without it.
    pub fn is_like_paced(&self, ms: u32) -> bool {
        ms.cmp(&self.limit_ms) == self.paced_ms().cmp(&self.limit_ms)
    }
}

impl Board {
    /// The time that was left at the last move, if the level has a
    /// [limit](Level#structfield.time_limit_ms).
    pub fn remaining_ms(&self) -> Option<u32> {
        self.clock.map(|clock| clock.limit_ms - clock.elapsed_ms)
    }

    /// The time of the last move, and at most the limit, if the level has one.
    pub fn elapsed_ms(&self) -> Option<u32> {
        self.clock.map(|clock| clock.elapsed_ms)
    }

    /// How many more moves the time allows at the level's [pace](Level#structfield.pace_ms), if it
    /// has a limit.
    pub fn paced_moves_left(&self) -> Option<u32> {
        Some(self.remaining_ms()?.div_ceil(self.clock?.pace_ms))
    }
}
