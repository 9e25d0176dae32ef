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
pub(super) use specials::{Specials, check_blasts};
pub(super) use supply::{Barrel, Kind, Magazine, Supply};

/// What an [`Edit`](super::Edit) reads while it changes the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tables {
    pub specials: Specials,
    pub supply: Supply,
    pub finale: alloc::vec::Vec<super::SpecialId>,
    /// `None` if the level has no reactions.
    pub script: Option<Script>,
    pub motives: super::motives::Motives,
}

impl Tables {
    /// The level's reactions, in the order in which they run.
    pub fn rules(&self) -> &[Rule] {
        self.script.as_ref().map_or(&[], |script| &script.rules)
    }

    /// The specials, blockers and items that a filter asks for by their kind.
    pub fn kinds_named(&self, filter: &Filter, blockers: &Blockers) -> impl Iterator<Item = Kind> {
        let specials = self.specials.all().take_while(|_| filter.has_specials()).map(|it| it.0);
        let specials = specials.filter(|&kind| filter.names(super::Tile::Special(kind, None)));
        let blockers = blockers.ids().filter(|kind| filter.blockers & kind.bit() != 0);
        let item = filter.item.then_some(Kind::Item);
        specials.map(Kind::Special).chain(blockers.map(Kind::Blocker)).chain(item)
    }
}
