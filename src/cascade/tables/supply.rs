//! The new tiles of a level.

use alloc::vec::Vec;

use super::{Blockers, Specials};
use crate::cascade::board::Tally;
use crate::cascade::{BlockerId, BlockerLayer, Level, SetupError, Spawner, SpecialId, Tile};
use crate::grid::{Colour, Palette};
use crate::rng::Rng;
use crate::validation::check_range;

const MAX_SCRIPT: u64 = 1 << 16;

/// What a spawner can give. Draws follow this order, whatever the order of the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Plain(Colour),
    Special(SpecialId),
    Blocker(BlockerId),
    Item,
}

impl Kind {
    #[inline]
    pub const fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Plain(colour) => Some(Self::Plain(colour)),
            Tile::Special(kind, _) => Some(Self::Special(kind)),
            Tile::Blocker(kind, _) => Some(Self::Blocker(kind)),
            Tile::Item => Some(Self::Item),
            Tile::Wall | Tile::Floor | Tile::Exit => None,
        }
    }

    /// What a colour's symbol, `item`, or the name of a special or a blocker stands for.
    pub fn named(name: &str, specials: &Specials, blockers: &Blockers) -> Option<Self> {
        match name.parse() {
            Ok(colour) => Some(Self::Plain(colour)),
            Err(_) if name == "item" => Some(Self::Item),
            Err(_) => (specials.position(name).map(Self::Special))
                .or_else(|| blockers.position(name).map(Self::Blocker)),
        }
    }

    /// `colour` is only called for a kind that takes one, and for every special.
    #[inline]
    pub fn make(
        self,
        specials: &Specials,
        blockers: &Blockers,
        colour: impl FnOnce() -> Option<Colour>,
    ) -> Option<Tile> {
        Some(match self {
            Self::Plain(colour) => Tile::Plain(colour),
            Self::Special(kind) => specials.make(kind, colour()?),
            Self::Blocker(kind) if blockers[kind].data.coloured => blockers.make(kind, colour()),
            Self::Blocker(kind) => blockers.make(kind, None),
            Self::Item => Tile::Item,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Source {
    /// None of them 0.
    weights: Vec<(Kind, u32)>,
    keep: Vec<(Kind, u32)>,
    /// `None` leaves one tile to the other two.
    script: Vec<Option<Kind>>,
}

impl Source {
    fn new(
        spawner: &Spawner,
        palette: Palette,
        specials: &Specials,
        blockers: &Blockers,
    ) -> Result<Self, SetupError> {
        let find = |field, name: &str| {
            let kind = Kind::named(name, specials, blockers);
            check_spawnable(kind.ok_or_else(|| SetupError::unknown_special(field, name))?, blockers)
        };
        let mut weights = Vec::new();
        for (name, &weight) in &spawner.weights {
            let kind = find("weights", name)?;
            weights.extend((weight > 0).then_some((kind, u32::from(weight))));
        }
        if spawner.weights.is_empty() {
            weights.extend(palette.iter().map(|colour| (Kind::Plain(colour), 1)));
        }
        let total: u32 = weights.iter().map(|entry| entry.1).sum();
        check_range("the sum of a spawner's weights", total, 1..=u32::MAX.into())?;
        tiny_sort::unstable::sort(&mut weights);

        let mut keep = Vec::new();
        for (name, &count) in &spawner.keep {
            let kind = match name.as_str() {
                "item" => Kind::Item,
                _ => Kind::Blocker(blockers.find("keep", name)?),
            };
            keep.extend((count > 0).then_some((check_spawnable(kind, blockers)?, count.into())));
        }
        tiny_sort::unstable::sort(&mut keep);
        Ok(Self { weights, keep, script: read_script(&spawner.script, blockers)? })
    }
}

fn check_spawnable(kind: Kind, blockers: &Blockers) -> Result<Kind, SetupError> {
    let Kind::Blocker(id) = kind else { return Ok(kind) };
    let blocker = &blockers[id].data;
    match blocker.layer == BlockerLayer::In && blocker.falls && !blocker.is_large() {
        true => Ok(kind),
        false => Err(SetupError::bad_blocker(
            blocker,
            "comes from a spawner, so it must fall and be 1x1",
        )),
    }
}

fn read_script(script: &str, blockers: &Blockers) -> Result<Vec<Option<Kind>>, SetupError> {
    let symbols = script.chars().filter(|symbol| !symbol.is_whitespace());
    check_range("the tiles of a script", symbols.clone().count(), 0..=MAX_SCRIPT)?;
    let mut kinds = Vec::new();
    for (place, symbol) in (1..).zip(symbols) {
        kinds.push(match (symbol, Colour::from_symbol(symbol), blockers.drawn_as(symbol)) {
            ('?', ..) => None,
            ('*', ..) => Some(Kind::Item),
            (_, Some(colour), _) => Some(Kind::Plain(colour)),
            (_, _, Some(kind)) => Some(check_spawnable(Kind::Blocker(kind), blockers)?),
            _ => return Err(SetupError::Script { symbol, place }),
        });
    }
    Ok(kinds)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Supply {
    /// One for each spawner. Empty if the level has no refill.
    sources: Vec<Source>,
    max_items: u64,
    /// Whether some spawner has a script or keeps something on the board.
    pub has_orders: bool,
}

impl Supply {
    #[inline(never)]
    pub fn new(
        level: &Level,
        palette: Palette,
        specials: &Specials,
        blockers: &Blockers,
    ) -> Result<Self, SetupError> {
        check_range("spawners", level.spawners.len(), 0..=250)?;
        let stand_in = [Spawner::default()];
        let spawners = if level.spawners.is_empty() { &stand_in } else { &level.spawners[..] };
        let mut sources = Vec::with_capacity(spawners.len());
        for spawner in spawners {
            sources.push(Source::new(spawner, palette, specials, blockers)?);
        }
        if !level.refill {
            sources.clear();
        }
        let has_orders = sources.iter().any(|it| !(it.keep.is_empty() && it.script.is_empty()));
        Ok(Self { sources, max_items: level.max_items.into(), has_orders })
    }

    pub fn refills(&self) -> bool {
        !self.sources.is_empty()
    }

    /// What a spawner can give, and the most of each. A kind may be listed several times.
    pub fn gifts(&self, spawner: u8) -> impl Iterator<Item = (Kind, u64)> {
        self.sources.get(usize::from(spawner)).into_iter().flat_map(|source| {
            // `max_items` only holds back the weights.
            let drawn = source.weights.iter().filter(|it| it.0 != Kind::Item || self.max_items > 0);
            let endless = drawn.chain(&source.keep).map(|&(kind, _)| (kind, u64::MAX));
            endless.chain(source.script.iter().flatten().map(|&kind| (kind, 1)))
        })
    }

    pub fn has_items(&self) -> bool {
        (0..self.sources.len() as u8).flat_map(|it| self.gifts(it)).any(|it| it.0 == Kind::Item)
    }

    /// Whether a spawner always has a tile to give.
    pub fn never_runs_dry(&self, spawner: u8) -> bool {
        self.sources.get(usize::from(spawner)).is_some_and(|it| it.weights[0].0 != Kind::Item)
    }

    /// What a spawner gives next: by its script, or else what is missing, or else by its weights.
    #[inline]
    pub fn draw(&self, spawner: u8, tally: &mut Tally, rng: &mut Rng) -> Option<Kind> {
        let source = self.sources.get(usize::from(spawner))?;
        if let Some(kind) = self.has_orders.then(|| ordered(source, spawner, tally)).flatten() {
            return Some(kind);
        }
        let weights = match source.weights.as_slice() {
            [others @ .., (Kind::Item, _)] if tally.items.left >= self.max_items => others,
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
        Some(weights[passed.count()].0)
    }
}

#[inline(never)]
fn ordered(source: &Source, spawner: u8, tally: &mut Tally) -> Option<Kind> {
    let given = &mut tally.scripted[usize::from(spawner)];
    let scripted = source.script.get(*given as usize).copied();
    *given += u32::from(scripted.is_some());
    let on_board =
        |kind| if let Kind::Blocker(kind) = kind { tally.blocker(kind) } else { tally.items };
    let is_short = |&&(kind, count): &&(Kind, u32)| on_board(kind).left < count.into();
    scripted.flatten().or_else(|| Some(source.keep.iter().find(is_short)?.0))
}
