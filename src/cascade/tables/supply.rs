//! The new tiles of a level.

use alloc::vec::Vec;

use super::{Blockers, Specials};
use crate::cascade::board::Tally;
use crate::cascade::on_demand::OnDemand;
use crate::cascade::{
    BlockerId, BlockerLayer, Cannon, Level, SetupError, Spawner, SpecialId, Tile,
};
use crate::grid::{Colour, Palette};
use crate::rng::Rng;
use crate::validation::check_range;

const MAX_SCRIPT: u64 = 1 << 16;
const MAX_CANNON: u64 = 1_024;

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

/// A [`Cannon`]. Without one it has no tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Magazine {
    tiles: Vec<Option<Kind>>,
    every: u8,
}

impl Magazine {
    pub fn new(
        cannon: &Cannon,
        specials: &Specials,
        blockers: &Blockers,
    ) -> Result<Self, SetupError> {
        check_range("the tiles of a cannon", cannon.tiles.len(), 1..=MAX_CANNON)?;
        let find = |name: &str| match Kind::named(name, specials, blockers) {
            Some(kind) => check_spawnable(kind, blockers).map(Some),
            None if name == "?" => Ok(None),
            None => {
                Err(SetupError::UnknownTile { field: "cannon", name: SetupError::shortened(name) })
            }
        };
        let tiles = cannon.tiles.iter().map(|name| find(name)).collect::<Result<_, _>>()?;
        Ok(Self { tiles, every: cannon.every })
    }

    fn fire(&self, barrel: &mut Barrel) -> Option<Kind> {
        let tile = *self.tiles.get(usize::from(barrel.next)).filter(|_| barrel.wait == 0)?;
        let is_last = usize::from(barrel.next) + 1 == self.tiles.len();
        *barrel = Barrel { next: if is_last { 0 } else { barrel.next + 1 }, wait: self.every };
        tile
    }
}

/// Which of its tiles a cannon gives next, and how many moves must begin before that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Barrel {
    next: u16,
    pub wait: u8,
}

impl Barrel {
    pub fn new(spawner: &Spawner) -> Self {
        Self { next: 0, wait: spawner.cannon.as_ref().map_or(0, |cannon| cannon.every) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Source {
    /// None of them 0.
    weights: Vec<(Kind, u32)>,
    keep: Vec<(Kind, u32)>,
    /// `None` leaves one tile to the other two.
    script: Vec<Option<Kind>>,
    cannon: Magazine,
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
        let cannon = match &spawner.cannon {
            Some(cannon @ Cannon { code: OnDemand(Some(code)), .. }) => {
                (code.load)(cannon, specials, blockers)?
            }
            _ => Magazine::default(),
        };
        Ok(Self { weights, keep, script: read_script(&spawner.script, blockers)?, cannon })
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
    /// Whether some spawner has a script or a cannon, or keeps something on the board.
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
        let has_orders = sources
            .iter()
            .any(|it| !(it.keep.is_empty() && it.script.is_empty() && it.cannon.tiles.is_empty()));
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
            let fired = source.cannon.tiles.iter().flatten();
            let endless = drawn
                .chain(&source.keep)
                .map(|it| &it.0)
                .chain(fired)
                .map(|&kind| (kind, u64::MAX));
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

    /// What a spawner gives next: by its script or its cannon, or else what is missing, or else by its
    /// weights.
    #[inline]
    pub fn draw(&self, spawner: u8, tally: &mut Tally, rng: &mut Rng) -> Option<Kind> {
        self.draw_by(spawner, tally, |weights| choose(weights, rng))
    }

    /// Like [`draw`](Self::draw), but its weights only give `colour` if they have nothing else.
    pub fn draw_without(
        &self,
        colour: Colour,
        spawner: u8,
        tally: &mut Tally,
        rng: &mut Rng,
    ) -> Option<Kind> {
        self.draw_by(spawner, tally, |weights| {
            let weight = |&(kind, weight): &(Kind, u32)| {
                if kind == Kind::Plain(colour) { 0 } else { weight }
            };
            rng.choose_weighted(weights, weight).or(weights.first()).map(|it| it.0)
        })
    }

    #[inline]
    fn draw_by(
        &self,
        spawner: u8,
        tally: &mut Tally,
        by_weight: impl FnOnce(&[(Kind, u32)]) -> Option<Kind>,
    ) -> Option<Kind> {
        let source = self.sources.get(usize::from(spawner))?;
        if let Some(kind) = self.has_orders.then(|| ordered(source, spawner, tally)).flatten() {
            return Some(kind);
        }
        by_weight(match source.weights.as_slice() {
            [others @ .., (Kind::Item, _)] if tally.items.left >= self.max_items => others,
            all => all,
        })
    }
}

#[inline]
fn choose(weights: &[(Kind, u32)], rng: &mut Rng) -> Option<Kind> {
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

#[inline(never)]
fn ordered(source: &Source, spawner: u8, tally: &mut Tally) -> Option<Kind> {
    let given = &mut tally.scripted[usize::from(spawner)];
    let scripted = source.script.get(*given as usize).copied();
    *given += u32::from(scripted.is_some());
    let cannon = tally.cannons.get_mut(usize::from(spawner));
    let scripted = scripted.unwrap_or_else(|| source.cannon.fire(cannon?));
    let on_board =
        |kind| if let Kind::Blocker(kind) = kind { tally.blocker(kind) } else { tally.items };
    let is_short = |&&(kind, count): &&(Kind, u32)| on_board(kind).left < count.into();
    scripted.or_else(|| Some(source.keep.iter().find(is_short)?.0))
}
