//! What a reaction does.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Area, Blast, Cells, Pick, Tilt};
use crate::cascade::on_demand::OnDemand;
use crate::grid::Colour;
use crate::setters::setters;
use crate::text::ParseError;

/// One step of a [`Reaction`](super::Reaction): an effect on some cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Action {
    /// What it does.
    pub effect: Effect,
    /// Where it does that; to the owner, by default. An effect that needs no cell, such as adding
    /// moves, happens once for each cell that is chosen here.
    pub cells: Cells,
    /// How often, from 1 to 255; once by default. The cells are chosen anew each time.
    pub times: u8,
    pub(in crate::cascade) code: OnDemand,
}

/// What an [`Action`] does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Puts a tile in each cell that has room for it, drawn by these weights. It replaces a plain
    /// tile, or one that [`on`](Cells#structfield.on) names, and takes its colour.
    Put(BTreeMap<String, u16>),
    /// Turns a tile into another, drawn by these weights. It keeps its colour, and its hit points
    /// if both kinds start with the same number. If its cell is taken, it is released instead.
    Become(BTreeMap<String, u16>),
    /// Lets out these tiles, as a blocker's [`releases`](super::Blocker#structfield.releases) does.
    Release(Vec<String>),
    /// Takes a tile away. That earns nothing, and is no hit.
    Remove,
    /// Hits a cell as a blast does. The owner, or a blocker that [`on`](Cells#structfield.on)
    /// names, loses a hit point whatever its `hit_by`, and whatever lies over it.
    Hit,
    /// Fires these blasts from each cell.
    Blast(Vec<Blast>),
    /// The owner trades places with what is in one of the cells, chosen at random.
    Step,
    /// Gives a tile that has a colour another.
    Paint(Paint),
    /// Starts the count of [`every`](super::Reaction#structfield.every) again.
    Restart,
    /// Counts one toward each [own goal](super::Goal::Own) of this name. With `None`, that is the
    /// owner's name, and a goal to break a number of the owner counts this instead.
    Progress(Option<String>),
    /// Gives the player moves, or takes some away.
    Moves(i32),
    /// Adds to the score, or takes from it.
    Points(i32),
    /// Wins the game at the end of the move.
    Win,
    /// Loses the game at the end of the move, unless that meets the goals.
    Lose,
    /// Emits a [`Note::Cue`](crate::cascade::Note::Cue) of this name, for a sound or an effect.
    Note(String),
    /// Changes where tiles fall: on the whole board, unless the action chooses cells.
    Gravity(Tilt),
}

impl Action {
    /// This effect, once, on the owner.
    pub fn new(effect: Effect) -> Self {
        Self { effect, cells: Cells::default(), times: 1, code: OnDemand::linked() }
    }

    /// [`Effect::Put`] of one kind of tile.
    pub fn put(tile: impl Into<String>) -> Self {
        Self::new(Effect::Put([(tile.into(), 1)].into()))
    }

    /// [`Effect::Become`] of one kind of tile.
    #[doc(alias = "become")]
    pub fn become_(tile: impl Into<String>) -> Self {
        Self::new(Effect::Become([(tile.into(), 1)].into()))
    }

    /// [`Effect::Hit`].
    pub fn hit() -> Self {
        Self::new(Effect::Hit)
    }

    /// [`Effect::Restart`].
    pub fn restart() -> Self {
        Self::new(Effect::Restart)
    }

    /// Sets [`Cells::at`](Cells#structfield.at).
    #[must_use]
    pub fn at(self, area: Area) -> Self {
        Self { cells: self.cells.at(area), ..self }
    }

    /// Sets [`Cells::on`](Cells#structfield.on).
    #[must_use]
    pub fn on(self, kinds: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { cells: self.cells.on(kinds), ..self }
    }

    /// Sets [`Cells::except`](Cells#structfield.except).
    #[must_use]
    pub fn except(self, kinds: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { cells: self.cells.except(kinds), ..self }
    }

    /// Sets [`Cells::pick`](Cells#structfield.pick).
    #[must_use]
    pub fn pick(self, pick: Pick) -> Self {
        Self { cells: self.cells.pick(pick), ..self }
    }

    pub(super) fn rename(&mut self, rename: &mut dyn FnMut(&mut String)) {
        self.cells.rename(rename);
        match &mut self.effect {
            Effect::Release(tiles) => tiles.iter_mut().for_each(rename),
            Effect::Put(weights) | Effect::Become(weights) => {
                for (mut name, weight) in core::mem::take(weights) {
                    rename(&mut name);
                    let sum = weights.entry(name).or_default();
                    *sum = sum.saturating_add(weight);
                }
            }
            _ => {}
        }
    }
}

setters!(Action { cells: Cells, times: u8 });

/// The colour of an [`Effect::Paint`]. As text it is a colour's symbol, or one of these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paint {
    /// `next`: the one after the tile's among the level's colours, and the first after the last.
    Next,
    /// `random`: any of the level's.
    Random,
    /// `own`: the owner's.
    Own,
    /// `other`: that of the clear or tile which set the reaction off.
    Other,
    /// This one.
    Colour(Colour),
}

impl Paint {
    const NAMED: [(&str, Self); 4] = [
        ("next", Self::Next),
        ("random", Self::Random),
        ("own", Self::Own),
        ("other", Self::Other),
    ];
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(colour) => colour.fmt(f),
            _ => Self::NAMED.iter().filter(|it| it.1 == *self).try_for_each(|it| f.pad(it.0)),
        }
    }
}

impl FromStr for Paint {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(text)).map(|it| it.1);
        (named.or_else(|| text.parse().ok().map(Self::Colour)))
            .ok_or(ParseError::expected("a colour's symbol, next, random, own or other"))
    }
}
