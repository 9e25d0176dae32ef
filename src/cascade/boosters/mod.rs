//! The boosters, and what using one costs.

mod kind;
mod name;
mod stock;
#[cfg(feature = "serde")]
mod stored;

pub use kind::BoosterKind;
pub(super) use kind::{BoosterCode, Tool};
pub use name::{Booster, BoosterName};
pub use stock::Boosters;

use super::clears::Named;
use super::tables::HitKind;
use super::turn::Turn;
use super::{Board, Edit, Input, Mechanic, MoveError, Note, Phase, Tile};
use crate::event::{Event, Layer, Sink};
use crate::game::Edition;
use crate::grid::{Direction, Pos};

impl Board {
    /// What a booster does at a cell, if the level defines it or has it in stock. The ready-made
    /// hammer is in every level, and is not among these.
    pub fn booster(&self, booster: Booster) -> Option<&BoosterKind> {
        Some(&self.blueprint.tools[self.tool_of(booster)?].data)
    }

    /// Every booster that can be used in this level, in stock or not.
    pub fn booster_kinds(&self) -> impl Iterator<Item = Booster> + Clone {
        let further = self.blueprint.tools.iter().map(|tool| tool.booster);
        Booster::BUILT_IN.into_iter().chain(further.filter(|&it| it != Booster::Hammer))
    }

    #[inline(never)]
    fn tool_of(&self, booster: Booster) -> Option<usize> {
        self.blueprint.tools.iter().position(|tool| tool.booster == booster)
    }

    /// Whether the player has such a booster, or may be granted one.
    pub(super) fn could_use(&self, booster: Booster) -> bool {
        self.boosters.count(booster) > 0 || self.grants.count(booster) > 0
    }

    /// Whether a blast would damage anything in a cell of the board.
    pub(super) fn is_breakable(&self, at: Pos) -> bool {
        let piece = self.tile(at).filter(|tile| !matches!(tile, Tile::Item | Tile::Wall));
        let floor = self.get(Layer::FLOORING, at).filter(|it| it.hit_points() > Some(0));
        let top = self.get(Layer::COVER, at).or(piece).or(self.get(Layer::UNDER, at)).or(floor);
        top.is_some_and(|top| self.is_vulnerable(top, HitKind::Blast))
    }

    /// Whether there is an offer left, or an `extra` that the player has or may be granted.
    pub(super) fn could_get_more_moves(&self) -> bool {
        let has_extra = self.boosters.extra > 0 || self.grants.extra > 0;
        self.offers > 0
            || has_extra && self.rules().extra_moves > 0 && self.edition >= Edition::V0_3
    }
}

impl Edit<'_> {
    /// Whether the player has a booster or may be granted one, and there is a cell to use it on. A
    /// reshuffle is no help, since the game has tried that by itself.
    pub(super) fn could_booster_help(&self) -> bool {
        let has_hammer = self.could_use(Booster::Hammer) && self.tool_of(Booster::Hammer).is_none();
        has_hammer && self.cells().positions().any(|at| self.is_breakable(at))
            || self.blueprint.code.0.is_some_and(|code| (code.boosters.could_help)(self))
    }

    /// Takes one of a booster that is in stock, and gives the note for that.
    fn take_booster(&mut self, booster: Booster) -> Note {
        self.board.boosters.change(booster, -1);
        self.stock_note(booster)
    }

    fn stock_note(&self, booster: Booster) -> Note {
        let (stock, grants) = (self.boosters.count(booster), self.grants.count(booster));
        Note::StockChanged { booster, stock, grants }
    }

    fn check_stock(&self, booster: Booster) -> Result<(), MoveError> {
        if self.boosters.count(booster) > 0 { Ok(()) } else { Err(MoveError::OutOfStock) }
    }
}

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    /// Checks a booster that is used on a cell, pays for it, and names it for the first wave.
    pub(super) fn boost(
        &mut self,
        booster: Booster,
        at: Pos,
        towards: Option<Direction>,
    ) -> Result<(), MoveError> {
        let edit = &mut self.edit;
        let tool = edit.blueprint.code.0.zip(edit.tool_of(booster));
        if tool.is_none() && booster != Booster::Hammer {
            return Err(MoveError::UnknownBooster { booster });
        }
        edit.check_stock(booster)?;
        edit.cells().get(at).ok_or(MoveError::Outside { at })?;
        match tool {
            Some((code, tool)) => {
                let at = (code.boosters.aim)(edit, tool, at, towards, &mut self.space.cells)?;
                self.space.clears.list.push(Named::Boost { tool, at });
            }
            // This is what the ready-made `hammer` does, without the code that such data needs.
            None if edit.is_breakable(at) => self.space.clears.hit(at, None),
            None => return Err(MoveError::NothingToBreak { at }),
        }
        edit.events.price = Some(edit.take_booster(booster));
        Ok(())
    }

    pub(super) fn shuffle(&mut self) -> Result<(), MoveError> {
        let edit = &mut self.edit;
        edit.check_stock(Booster::Shuffle)?;
        let rng = edit.rng.clone();
        if !self.space.dealer.shuffle(edit, &*self.seams) {
            *edit.rng = rng;
            return Err(MoveError::CannotShuffle);
        }
        let note = edit.take_booster(Booster::Shuffle);
        edit.events.emit(Event::Note(note));
        Ok(())
    }

    /// An open offer is used before the stock.
    pub(super) fn add_extra_moves(&mut self, phase: Phase) -> Result<(), MoveError> {
        let edit = &mut self.edit;
        let is_offered = phase == Phase::Offer && edit.offers > 0;
        if !is_offered {
            edit.check_stock(Booster::Extra)?;
        }
        let moves = edit.moves_left.ok_or(MoveError::NoMoveLimit)?;
        let note = if is_offered {
            edit.board.offers -= 1;
            Note::OffersChanged { left: edit.offers }
        } else {
            edit.take_booster(Booster::Extra)
        };
        edit.events.emit(Event::Note(note));
        edit.set_moves_left(moves.saturating_add(edit.rules().extra_moves));
        Ok(())
    }

    pub(super) fn grant(&mut self, booster: Booster) -> Result<(), MoveError> {
        let edit = &mut self.edit;
        if edit.grants.count(booster) == 0 {
            return Err(MoveError::NoGrant { booster });
        }
        edit.board.grants.change(booster, -1);
        edit.board.boosters.change(booster, 1);
        let note = edit.stock_note(booster);
        edit.events.emit(Event::Note(note));
        Ok(())
    }
}
