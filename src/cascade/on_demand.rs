//! The code for a level's own elements, which only the programs that make such levels pay for.
//!
//! It is a third of the engine. Were it called directly, every program would link it. So it is
//! called through a table that each [`Blocker`] and [`Action`](super::Action) carries, and so do
//! ropes, cannons, linked belts and gravity by cell. A program that constructs none of them,
//! and reads no level file, never names the table, and the linker drops all that it points to.

use alloc::vec::Vec;

use super::board::Terrain;
use super::boosters::BoosterCode;
use super::edit::Moment;
use super::level::{Symbol, add_named_elements, fit_out, lay_any_terrain, place_blockers};
use super::motives::Motives;
use super::tables::{Blockers, Magazine, Script, Specials, Tables};
use super::{Blocker, Board, Cannon, Edit, Level, SetupError, Special, Tile};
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
    pub find_hanging: fn(&Board) -> Option<Pos>,
    pub lay: fn(&Level, &Grid<Symbol>, &mut Terrain) -> Checked,
    pub fit_out: fn(&Level, &mut Board) -> Checked,
    pub load: fn(&Cannon, &Specials, &Blockers) -> Checked<Magazine>,
    pub wear_ropes: fn(&mut Edit<'_>, Pos),
    pub convey: fn(&mut Edit<'_>, usize),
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
    fall: |edit| edit.fall_in_full(),
    find_hanging: Board::find_hanging,
    lay: lay_any_terrain,
    fit_out,
    load: Magazine::new,
    wear_ropes: |edit, at| edit.wear_ropes(at),
    convey: |edit, belt| edit.convey_linked(belt),
};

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
            _ => Ok(Self(code.or_else(|| Self::of_fixtures(level)))),
        }
    }

    fn of_fixtures(level: &Level) -> Option<&'static ElementCode> {
        let of_gravity = level.gravity_by_cell.as_ref().and_then(|map| map.code.0);
        (of_gravity.or_else(|| level.edges.iter().find_map(|it| it.hit_points.and(it.code.0))))
            .or_else(|| level.conveyors.iter().find_map(|it| it.leads_to.and(it.code.0)))
            .or_else(|| level.spawners.iter().find_map(|it| it.cannon.as_ref()?.code.0))
    }
}

/// A link to code is no part of a value, so all are equal.
macro_rules! no_part_of_a_value {
    ($link:ty) => {
        impl PartialEq for $link {
            fn eq(&self, _: &Self) -> bool {
                true
            }
        }

        impl Eq for $link {}

        impl core::hash::Hash for $link {
            fn hash<H: core::hash::Hasher>(&self, _: &mut H) {}
        }

        impl core::fmt::Debug for $link {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str("..")
            }
        }
    };
}
pub(super) use no_part_of_a_value;

no_part_of_a_value!(OnDemand);
