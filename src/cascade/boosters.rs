//! The boosters, and what each does.

use core::fmt;

use super::tables::HitKind;
use super::turn::Turn;
use super::{Board, Input, Mechanic, MoveError, Phase, Tile};
use crate::event::Layer;
use crate::game::Edition;
use crate::grid::Pos;
use crate::setters::setters;

/// A kind of booster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "power-up")]
pub enum Booster {
    /// `hammer`: a hit on one cell.
    Hammer,
    /// `shuffle`: a reshuffle.
    Shuffle,
    /// `extra`: more moves.
    Extra,
}

impl Booster {
    pub(super) const ALL: [Self; 3] = [Self::Hammer, Self::Shuffle, Self::Extra];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Hammer => "hammer",
            Self::Shuffle => "shuffle",
            Self::Extra => "extra",
        }
    }
}

impl fmt::Display for Booster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How many boosters of each kind there are; none by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Boosters {
    /// Hits on one cell.
    pub hammer: u32,
    /// Reshuffles.
    pub shuffle: u32,
    /// Raises of the move limit, by [`Rules::extra_moves`](super::Rules#structfield.extra_moves) each.
    pub extra: u32,
}

setters!(Boosters { hammer: u32, shuffle: u32, extra: u32 });

impl Boosters {
    pub(super) fn of(&mut self, booster: Booster) -> &mut u32 {
        match booster {
            Booster::Hammer => &mut self.hammer,
            Booster::Shuffle => &mut self.shuffle,
            Booster::Extra => &mut self.extra,
        }
    }
}

fn take_one(stock: u32) -> Result<u32, MoveError> {
    stock.checked_sub(1).ok_or(MoveError::OutOfStock)
}

impl Board {
    fn check_hammer(&self, at: Pos) -> Result<(), MoveError> {
        let tile = self.cells().get(at).ok_or(MoveError::Outside { at })?;
        let piece = tile.filter(|tile| !matches!(tile, Tile::Item | Tile::Wall));
        let floor = self.get(Layer::FLOORING, at).filter(|it| it.hit_points() > Some(0));
        match self.get(Layer::COVER, at).or(piece).or(self.get(Layer::UNDER, at)).or(floor) {
            Some(top) if self.is_vulnerable(top, HitKind::Blast) => Ok(()),
            _ => Err(MoveError::NothingToBreak { at }),
        }
    }

    /// Whether there is an offer left, or an `extra` that the player has or may be granted.
    pub(super) fn could_get_more_moves(&self) -> bool {
        let has_extra = self.boosters.extra > 0 || self.grants.extra > 0;
        self.offers > 0
            || has_extra && self.rules().extra_moves > 0 && self.edition >= Edition::V0_3
    }

    /// Whether the player has a hammer or may be granted one, and there is something to hit. A
    /// reshuffle is no help, since the game has tried that by itself.
    pub(super) fn could_booster_help(&self) -> bool {
        (self.boosters.hammer > 0 || self.grants.hammer > 0)
            && self.cells().positions().any(|at| self.check_hammer(at).is_ok())
    }
}

impl<I: Input, M: Mechanic> Turn<'_, I, M> {
    pub(super) fn hammer(&mut self, at: Pos) -> Result<(), MoveError> {
        let left = take_one(self.edit.boosters.hammer)?;
        self.edit.check_hammer(at)?;
        self.edit.board.boosters.hammer = left;
        self.space.clears.hit(at, None);
        Ok(())
    }

    pub(super) fn shuffle(&mut self) -> Result<(), MoveError> {
        let edit = &mut self.edit;
        let (left, rng) = (take_one(edit.boosters.shuffle)?, edit.rng.clone());
        if !self.space.dealer.shuffle(edit, &*self.seams) {
            *edit.rng = rng;
            return Err(MoveError::CannotShuffle);
        }
        edit.board.boosters.shuffle = left;
        Ok(())
    }

    /// An open offer is used before the stock.
    pub(super) fn add_extra_moves(&mut self, phase: Phase) -> Result<(), MoveError> {
        let board = &mut *self.edit.board;
        let is_offered = phase == Phase::Offer && board.offers > 0;
        let stock = if is_offered { &mut board.offers } else { &mut board.boosters.extra };
        let left = take_one(*stock)?;
        let moves = board.moves_left.ok_or(MoveError::NoMoveLimit)?;
        *stock = left;
        self.edit.set_moves_left(moves.saturating_add(self.edit.rules().extra_moves));
        Ok(())
    }

    pub(super) fn grant(&mut self, booster: Booster) -> Result<(), MoveError> {
        let Board { grants, boosters, .. } = &mut *self.edit.board;
        *grants.of(booster) =
            grants.of(booster).checked_sub(1).ok_or(MoveError::NoGrant { booster })?;
        *boosters.of(booster) = boosters.of(booster).saturating_add(1);
        Ok(())
    }
}
