//! A level's names and weights, resolved once.

mod blockers;
mod compile;
mod filter;
mod script;
mod specials;
mod supply;

pub(super) use blockers::{BlockerKind, Blockers, HitKind, MAX_FOOTPRINT};
pub(super) use filter::{Filter, Hues};
pub(super) use script::{Act, Deed, Occasion, Place, Reach, Rule, Script, ScriptTraits};
pub(super) use specials::Specials;
pub(super) use supply::{Kind, Supply};

/// What an [`Edit`](super::Edit) reads while it changes the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tables {
    pub specials: Specials,
    pub supply: Supply,
    pub finale: alloc::vec::Vec<super::SpecialId>,
    /// `None` if the level has no reactions.
    pub script: Option<Script>,
}
