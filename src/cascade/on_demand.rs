//! The code for a level's own elements, which only the programs that make such levels pay for.
//!
//! It is a third of the engine. Were it called directly, every program would link it. So it is
//! called through a table that each [`Blocker`] and [`Action`](super::Action) carries. A program
//! that constructs neither, and reads no level file, never names the table, and the linker drops
//! all that it points to.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::boosters::BoosterCode;
use super::edit::Moment;
use super::level::{Symbol, add_named_elements, place_blockers};
use super::motives::Motives;
use super::tables::{Blockers, Script, Specials, Tables};
use super::{Blocker, Board, Edit, Level, SetupError, Special, Tile};
use crate::grid::{Grid, Pos};

type Checked<T = ()> = Result<T, SetupError>;
type Compile = fn(&Level, &Grid<Symbol>, &Specials, &Blockers) -> Checked<Option<Script>>;

pub(super) struct ElementCode {
    pub add_named: fn(&mut Level),
    pub copy_special: fn(&Special) -> Special,
    pub define: fn(&mut Blockers, Vec<Blocker>, &Specials) -> Checked,
    pub compile: Compile,
    pub place: fn(&Grid<Symbol>, &mut Board) -> Checked,
    pub study: fn(&Board, &mut Tables),
    pub seek: fn(&Edit<'_>, Pos, Tile, u64) -> bool,
    pub respond: fn(&mut Edit<'_>, Moment),
    pub boosters: BoosterCode,
    pub fall: fn(&mut Edit<'_>),
}

static CODE: ElementCode = ElementCode {
    add_named: add_named_elements,
    copy_special: Special::clone,
    define: Blockers::define,
    compile: Script::compile,
    place: place_blockers,
    study: |board, tables| tables.motives = Motives::of(board, tables),
    seek: |edit, at, tile, met| edit.tables.motives.seek(edit, at, tile, met),
    respond: |edit, moment| edit.run_reactions(moment),
    boosters: BoosterCode::LINKED,
    fall: |edit| edit.fall_with_large_blockers(),
};

/// It is no part of a value, so all are equal.
#[derive(Clone, Copy)]
pub(super) struct OnDemand(pub Option<&'static ElementCode>);

impl OnDemand {
    pub const UNLINKED: Self = Self(None);

    pub fn linked() -> Self {
        Self(Some(&CODE))
    }

    /// The code, if the level has anything that needs it.
    pub fn of(level: &Level) -> Checked<Self> {
        let of_specials = level.rules.specials.iter().flat_map(|special| &special.on);
        let mut reactions = level.on.iter().chain(of_specials);
        let actions = reactions.clone().flat_map(|reaction| &reaction.actions);
        let code = level.blockers.iter().find_map(|blocker| blocker.code.0);
        let code = code.or_else(|| actions.into_iter().find_map(|action| action.code.0));
        let code = code.or(level.booster_kinds.first().and_then(|kind| kind.code.0));
        let code = code.or(level.boosters.code.0).or(level.grants.code.0);
        match (code, level.blockers.first()) {
            (None, Some(blocker)) => Err(SetupError::bad_blocker(
                blocker,
                "is a copy from a running game: start from a ready-made blocker instead",
            )),
            (None, None) if reactions.next().is_some() => {
                Err(SetupError::Own("on: a reaction needs something to `do`"))
            }
            _ => Ok(Self(code)),
        }
    }
}

impl PartialEq for OnDemand {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for OnDemand {}

impl Hash for OnDemand {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for OnDemand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
