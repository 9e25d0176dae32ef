//! The notes of the level games as events, with their numbers looked up.

use tilefall::cascade::{Board, Note, SpecialId};

use super::conversions::phase_and_loss;
use crate::data::{Event, Pos};
use crate::tracker::{TileKey, Tiles};

pub(super) fn event(
    note: Note,
    board: &Board,
    special: &dyn Fn(SpecialId) -> String,
    tiles: &mut Tiles,
) -> Option<Event> {
    Some(match note {
        Note::Wave { number, .. } => Event::Wave { number },
        Note::Matched { shape, colour, at, tiles, .. } => {
            Event::Matched { shape, colour: colour.symbol(), at: at.into(), tiles }
        }
        Note::Cleared { colour, at, tiles, .. } => {
            Event::Cleared { colour: colour.symbol(), at: at.into(), tiles }
        }
        Note::Fired { special: id, at, .. } => Event::Fired { special: special(id), at: at.into() },
        Note::Combined { specials, at, .. } => {
            Event::Combined { specials: specials.map(special), at: at.into() }
        }
        Note::Struck { at, .. } => Event::Struck { at: at.into() },
        Note::Reacted { owner, at, .. } => Event::Reacted {
            owner: owner.map(|tile| tiles.index(TileKey::Cascade(tile))),
            at: at.map(Pos::from),
        },
        Note::Homed { from, to, .. } => Event::Homed { from: from.into(), to: to.into() },
        Note::Formed { from, to, .. } => Event::Formed { from: from.into(), to: to.into() },
        Note::Withstood { layer, at, .. } => {
            Event::Withstood { layer: layer.into(), at: at.into() }
        }
        Note::RopeWorn { between, left, .. } => {
            Event::RopeWorn { between: between.map(Pos::from), left }
        }
        Note::GravityTurned { at, to, .. } => Event::GravityTurned { at: at.map(Pos::from), to },
        Note::Cue { index, at, .. } => {
            Event::Cue { name: board.cues().get(index)?.clone(), at: at.map(Pos::from) }
        }
        Note::Advanced { index, at, by, .. } => Event::Advanced { index, at: at.into(), by },
        Note::GoalProgress { index, done, needed, .. } => {
            Event::GoalProgress { index, done, needed }
        }
        Note::GoalMet { index, .. } => Event::GoalMet { index },
        Note::MovesChanged { by, left, .. } => Event::MovesChanged { by, left },
        Note::StockChanged { booster, stock, grants, .. } => {
            Event::StockChanged { booster: booster.to_string(), stock, grants }
        }
        Note::OffersChanged { left, .. } => Event::OffersChanged { left },
        Note::PhaseChanged { phase, .. } => {
            let (phase, loss) = phase_and_loss(phase);
            Event::PhaseChanged { phase, loss }
        }
        Note::Finale { moves, .. } => Event::Finale { moves },
        Note::SpareMove { at, left, .. } => Event::SpareMove { at: at.into(), left },
        Note::Screen { index, goals, .. } => {
            tiles.screen = index;
            Event::Screen { index, goals }
        }
        Note::Reshuffled => Event::Reshuffled,
        Note::Redealt => Event::Redealt,
        Note::CascadeLimit => Event::CascadeLimit,
        Note::ReactionLimit => Event::ReactionLimit,
        // Only a mechanic in Rust has notes of its own.
        _ => return None,
    })
}
