//! A level's names and weights, resolved once.

mod blockers;
mod specials;
mod supply;

pub(super) use blockers::{BlockerKind, Blockers, HitKind};
pub(super) use specials::Specials;
pub(super) use supply::{Kind, Supply};

/// What an [`Edit`](super::Edit) reads while it changes the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tables {
    pub specials: Specials,
    pub supply: Supply,
    pub finale: alloc::vec::Vec<super::SpecialId>,
}
