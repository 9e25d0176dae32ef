//! A game's mechanics, some of which may be idle.
//!
//! A save from before a mechanic was added must stay the game that it was. Its setup has a value of
//! that mechanic all the same, as the type demands one, and a bit which says never to call it.

#![expect(
    unnameable_types,
    reason = "so that nobody can override the hidden methods that use them"
)]

use alloc::string::String;
use alloc::vec::Vec;

use super::{Mechanic, is_none};
use crate::cascade::{Board, Clear, Edit, Hit, SetupError};
use crate::cloning::clone_by_field;
use crate::game::Status;
use crate::grid::Pos;

/// How mechanics are grouped into tuples. Those that are no tuple are the *members*.
#[derive(Debug)]
pub enum Lineup {
    One(String),
    Tuple(Vec<Lineup>),
}

impl Lineup {
    /// The name of each member, in order.
    pub(in crate::cascade) fn members(&self) -> Vec<&str> {
        match self {
            Self::One(name) => alloc::vec![name],
            Self::Tuple(all) => all.iter().flat_map(Self::members).collect(),
        }
    }
}

/// A bit for each of the first 64 members that is idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::cascade) struct Idle(pub u64);

impl Idle {
    /// Whether the first member is idle. The second is then the first.
    pub fn take_first(&mut self) -> bool {
        let rest = self.0 >> 1;
        core::mem::replace(&mut self.0, rest) & 1 == 1
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(in crate::cascade) struct Roster<M> {
    pub all: M,
    pub idle: Idle,
}

clone_by_field!([M: Clone] Roster<M> { all, idle });

/// A [`Mechanic`] that can stand behind `dyn`.
pub trait Member {
    fn prepare(&mut self, board: &Board) -> Result<(), SetupError>;
    fn act(&mut self, board: &mut Edit<'_>, call: Call<'_>);
    fn permits(&self, board: &Board, cells: &[Pos]) -> bool;
    fn stops(&self, board: &Board, at: Pos) -> bool;
    fn judges(&self, board: &Board) -> Status;
    fn values(&self, board: &Board) -> i64;
}

/// The methods of a mechanic that edit the board.
#[derive(Clone, Copy, Debug)]
pub enum Call<'a> {
    OnMove(&'a [Pos]),
    OnClear(Clear<'a>),
    OnHit(Hit),
    AfterMove,
}

impl<M: Mechanic> Member for M {
    fn prepare(&mut self, board: &Board) -> Result<(), SetupError> {
        self.start(board)
    }

    #[inline]
    fn act(&mut self, board: &mut Edit<'_>, call: Call<'_>) {
        match call {
            Call::OnMove(cells) => self.on_move(board, cells),
            Call::OnClear(clear) => self.on_clear(board, clear),
            Call::OnHit(hit) => self.on_hit(board, hit),
            Call::AfterMove => self.after_move(board),
        }
    }

    fn permits(&self, board: &Board, cells: &[Pos]) -> bool {
        self.allows(board, cells)
    }

    fn stops(&self, board: &Board, at: Pos) -> bool {
        self.stops_blast(board, at)
    }

    fn judges(&self, board: &Board) -> Status {
        self.verdict(board)
    }

    fn values(&self, board: &Board) -> i64 {
        self.evaluate(board)
    }
}

impl<M: Mechanic> Roster<M> {
    #[inline(always)]
    fn is_whole(&self) -> bool {
        is_none::<M>() || self.idle.0 == 0
    }

    /// Asks `whole` if no member is idle, and else folds the answers of the active ones.
    #[inline(always)]
    fn ask<T: Copy>(
        &self,
        whole: impl FnOnce(&M) -> T,
        mut answer: T,
        add: impl Fn(T, &dyn Member) -> T,
    ) -> T {
        if self.is_whole() {
            return whole(&self.all);
        }
        let mut idle = self.idle;
        self.all.each_member(&mut |member| {
            if !idle.take_first() {
                answer = add(answer, member);
            }
        });
        answer
    }

    fn each_active(&mut self, visit: &mut dyn FnMut(&mut dyn Member)) {
        let mut idle = self.idle;
        self.all.each_member_mut(&mut |member| {
            if !idle.take_first() {
                visit(member);
            }
        });
    }

    #[inline(always)]
    fn tell(&mut self, board: &mut Edit<'_>, call: Call<'_>) {
        match self.is_whole() {
            true => self.all.act(board, call),
            false => self.each_active(&mut |member| member.act(board, call)),
        }
    }
}

/// It calls the active members as a tuple of just those would.
impl<M: Mechanic> Mechanic for Roster<M> {
    fn start(&mut self, board: &Board) -> Result<(), SetupError> {
        if self.is_whole() {
            return self.all.start(board);
        }
        let mut outcome = Ok(());
        self.each_active(&mut |member| {
            if outcome.is_ok() {
                outcome = member.prepare(board);
            }
        });
        outcome
    }

    #[inline]
    fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
        self.ask(|all| all.allows(board, cells), true, |so, it| so && it.permits(board, cells))
    }

    #[inline]
    fn on_move(&mut self, board: &mut Edit<'_>, cells: &[Pos]) {
        self.tell(board, Call::OnMove(cells));
    }

    #[inline]
    fn on_clear(&mut self, board: &mut Edit<'_>, clear: Clear<'_>) {
        self.tell(board, Call::OnClear(clear));
    }

    #[inline]
    fn stops_blast(&self, board: &Board, at: Pos) -> bool {
        self.ask(|all| all.stops_blast(board, at), false, |so, it| so || it.stops(board, at))
    }

    #[inline]
    fn on_hit(&mut self, board: &mut Edit<'_>, hit: Hit) {
        self.tell(board, Call::OnHit(hit));
    }

    #[inline]
    fn after_move(&mut self, board: &mut Edit<'_>) {
        self.tell(board, Call::AfterMove);
    }

    #[inline]
    fn verdict(&self, board: &Board) -> Status {
        let first = |so: Status, it: &dyn Member| if so.is_over() { so } else { it.judges(board) };
        self.ask(|all| all.verdict(board), Status::Playing, first)
    }

    #[inline]
    fn evaluate(&self, board: &Board) -> i64 {
        self.ask(|all| all.evaluate(board), 0, |sum, it| sum.saturating_add(it.values(board)))
    }
}
