//! The new tiles of a level.

use alloc::vec::Vec;

use super::Specials;
use crate::cascade::{Level, SetupError, Spawner, SpecialId, Tile};
use crate::game::Rng;
use crate::game::check_range;
use crate::grid::{Colour, Palette};

/// What a spawner can give. Draws follow this order, whatever the order of the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Plain(Colour),
    Special(SpecialId),
    Item,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Supply {
    palette: Palette,
    /// The weights of each spawner, none of them 0. Empty if the level has no refill.
    spawners: Vec<Vec<(Kind, u32)>>,
    max_items: u64,
}

impl Supply {
    pub fn new(level: &Level, palette: Palette, specials: &Specials) -> Result<Self, SetupError> {
        check_range("spawners", level.spawners.len(), 0..=250)?;
        let stand_in = [Spawner::default()];
        let spawners = if level.spawners.is_empty() { &stand_in } else { &level.spawners[..] };
        let mut spawners: Vec<_> = spawners
            .iter()
            .map(|spawner| weights(spawner, palette, specials))
            .collect::<Result<_, _>>()?;
        if !level.refill {
            spawners.clear();
        }
        Ok(Self { palette, spawners, max_items: level.max_items.into() })
    }

    pub fn refills(&self) -> bool {
        !self.spawners.is_empty()
    }

    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.spawners.iter().flatten().map(|&(kind, _)| kind)
    }

    pub fn has_items(&self) -> bool {
        self.max_items > 0 && self.kinds().any(|kind| kind == Kind::Item)
    }

    pub fn gives_items(&self, spawner: u8) -> bool {
        let mut kinds = self.spawners.get(usize::from(spawner)).into_iter().flatten();
        self.max_items > 0 && kinds.any(|&(kind, _)| kind == Kind::Item)
    }

    pub fn has_specials(&self) -> bool {
        self.kinds().any(|kind| matches!(kind, Kind::Special(_)))
    }

    pub fn spawns(&self, colour: Colour) -> bool {
        self.kinds().any(|kind| kind == Kind::Plain(colour))
            || self.has_specials() && self.palette.contains(colour)
    }

    /// Whether a spawner, or dealing the board anew, can bring in `colour`.
    pub fn can_give(&self, colour: Colour) -> bool {
        self.spawns(colour) || self.palette.contains(colour)
    }

    /// The next tile of a spawner. `items` counts those on the board.
    #[inline]
    pub fn draw(
        &self,
        spawner: u8,
        items: u64,
        specials: &Specials,
        rng: &mut Rng,
    ) -> Option<Tile> {
        let weights = match self.spawners.get(usize::from(spawner))?.as_slice() {
            [others @ .., (Kind::Item, _)] if items >= self.max_items => others,
            all => all,
        };
        let total = weights.iter().map(|&(_, weight)| weight).sum();
        if total == 0 {
            return None;
        }
        // Counting the entries passed, without an early exit, leaves nothing to mispredict.
        let (draw, mut sum) = (rng.below(total), 0);
        let passed = weights.iter().filter(|&&(_, weight)| {
            sum += weight;
            sum <= draw
        });
        Some(match weights[passed.count()].0 {
            Kind::Plain(colour) => Tile::Plain(colour),
            Kind::Special(kind) => specials.make(kind, rng.colour(self.palette)?),
            Kind::Item => Tile::Item,
        })
    }
}

fn weights(
    spawner: &Spawner,
    palette: Palette,
    specials: &Specials,
) -> Result<Vec<(Kind, u32)>, SetupError> {
    if spawner.weights.is_empty() {
        return Ok(palette.iter().map(|colour| (Kind::Plain(colour), 1)).collect());
    }
    let mut weights = Vec::new();
    for (name, &weight) in &spawner.weights {
        let kind = match name.parse() {
            Ok(colour) => Kind::Plain(colour),
            Err(_) if name == "item" => Kind::Item,
            Err(_) => Kind::Special(specials.find("weights", name)?),
        };
        weights.extend((weight > 0).then_some((kind, u32::from(weight))));
    }
    check_range(
        "the sum of a spawner's weights",
        weights.iter().map(|entry| entry.1).sum::<u32>(),
        1..=u32::MAX.into(),
    )?;
    weights.sort_unstable();
    Ok(weights)
}
