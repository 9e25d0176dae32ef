//! How a tile is put together from pictures.

use macroquad::prelude::{Rect, Vec2};

use super::elements::DIAL;
use super::stand_ins::TAG;
use super::{Art, Fit, Form};

/// A tile's picture, and perhaps a second one, letters and a number on top of it.
#[derive(Clone, Copy)]
pub struct Look {
    pub art: Art,
    pub badge: Option<Art>,
    /// The start of its name, if it has no picture of its own.
    pub initials: Option<[char; 2]>,
    pub number: Option<u8>,
    /// Whether the number is that of the moves until the game is lost.
    pub is_countdown: bool,
}

impl Look {
    /// A number on a dial.
    pub fn counter(number: u8) -> Self {
        Self { number: Some(number), ..Art::StandIn(Form::Counter, 0).into() }
    }

    /// Each picture with its offset and its size, both in the size of the whole.
    pub fn layers(self) -> impl Iterator<Item = (Art, Vec2, f32)> {
        let badge = self.badge.map(|badge| match badge {
            // It would hide what it stands on.
            Art::Element(element, _) if element.fit() != Fit::Over => {
                (badge, Vec2::splat(0.06), 0.76)
            }
            Art::Gem(_) => (badge, Vec2::ZERO, 0.8),
            _ => (badge, Vec2::ZERO, 1.0),
        });
        [(self.art, Vec2::ZERO, 1.0)].into_iter().chain(badge)
    }

    /// Whether it is a countdown that is about to run out.
    pub fn is_urgent(self) -> bool {
        self.is_countdown && self.number.is_some_and(|moves| moves <= 3)
    }

    /// Where its number goes, from its centre, and how high that is, both in its own size.
    pub fn number_place(self) -> (Vec2, f32) {
        match self.art {
            _ if self.is_countdown => (DIAL / 2.0, 0.5),
            Art::StandIn(Form::Counter, _) => (Vec2::ZERO, 0.7),
            _ => (Vec2::splat(0.3), 0.42),
        }
    }

    /// The same for its initials.
    pub fn initials_place(self) -> (Vec2, f32) {
        match self.badge.unwrap_or(self.art) {
            Art::StandIn(Form::Grille | Form::Tag, _) => (TAG / 2.0, 0.26),
            Art::Plaque(_) => (Vec2::splat(0.05), 0.42),
            _ => (Vec2::new(0.0, -0.03), 0.42),
        }
    }
}

impl From<Art> for Look {
    fn from(art: Art) -> Self {
        Self { art, badge: None, initials: None, number: None, is_countdown: false }
    }
}

/// One of the looks that a tile on the board is made of.
#[derive(Clone, Copy)]
pub struct Piece {
    pub look: Look,
    /// From the tile's centre, in cells.
    pub offset: Vec2,
    /// In cells.
    pub width: f32,
    /// The part of the picture that is drawn, if not all. Its cell runs from 0 to 1.
    pub part: Option<Rect>,
    /// Whether it is drawn in front of all tiles, since one of them would hide it.
    pub is_in_front: bool,
    /// Whether it is dark, as what is used up is.
    pub is_spent: bool,
}

impl Piece {
    pub fn new(look: impl Into<Look>, offset: Vec2, width: f32) -> Self {
        Self { look: look.into(), offset, width, part: None, is_in_front: false, is_spent: false }
    }

    /// One that fills the tile's cell.
    pub fn whole(look: impl Into<Look>) -> Self {
        Self::new(look, Vec2::ZERO, 1.0)
    }

    /// Whether a point, from the tile's centre, is on it.
    pub fn covers(self, point: Vec2) -> bool {
        (point - self.offset).abs().max_element() < self.width / 2.0
    }

    pub fn in_front(self) -> Self {
        Self { is_in_front: true, ..self }
    }
}
