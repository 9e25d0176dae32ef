//! A level's specials, recipes and combos, with their names resolved.

use alloc::string::String;
use alloc::vec::Vec;

use crate::cascade::detect::Match;
use crate::cascade::on_demand::OnDemand;
use crate::cascade::{Axis, Blast, Rules, SetupError, Shape, Special, SpecialId, Tile};
use crate::grid::Colour;
use crate::validation::check_range;

const MAX_ENTRIES: u64 = 250;

const BUILT_IN_RECIPES: [(Shape, Option<Axis>, Option<SpecialId>); 6] = [
    (Shape::Four, Some(Axis::Vertical), Some(SpecialId::ROW)),
    (Shape::Four, Some(Axis::Horizontal), Some(SpecialId::COLUMN)),
    (Shape::L, None, Some(SpecialId::BOMB)),
    (Shape::T, None, Some(SpecialId::BOMB)),
    (Shape::Cross, None, Some(SpecialId::BOMB)),
    (Shape::Five, None, Some(SpecialId::COLOUR)),
];

const BUILT_IN_SIZES: [(u32, SpecialId); 4] =
    [(9, SpecialId::COLOUR), (7, SpecialId::BOMB), (6, SpecialId::COLUMN), (5, SpecialId::ROW)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Specials {
    kinds: Vec<Special>,
    /// With the fewest tiles that each needs.
    recipes: Vec<(Shape, Option<Axis>, u32, Option<SpecialId>)>,
    combos: Vec<([SpecialId; 2], Vec<Blast>)>,
    /// The built-in one, unless the rules define their own.
    homing: Option<SpecialId>,
    /// Whether it is the `colour` special that has a colour, and the others that lack one.
    pub stand_apart: bool,
}

impl Specials {
    #[inline(never)]
    pub(in crate::cascade) fn new(
        rules: &Rules,
        keeps_colour: fn(&Special) -> bool,
        code: OnDemand,
    ) -> Result<Self, SetupError> {
        // Without the code for elements there are no reactions, and none to copy them is needed.
        let bare = |it: &Special| Special::new(&it.name, &it.blasts[..]).colourless(it.colourless);
        let copy = code.0.map_or(bare as fn(&Special) -> Special, |code| code.copy_special);
        check_range("specials", rules.specials.len(), 0..=MAX_ENTRIES)?;
        check_range("recipes", rules.recipes.len(), 0..=MAX_ENTRIES)?;
        check_range("combos", rules.combos.len(), 0..=MAX_ENTRIES)?;
        let mut kinds = Vec::with_capacity(Special::BUILT_IN + rules.specials.len());
        (0..Special::BUILT_IN - 1).for_each(|index| kinds.push(Special::built_in(index)));
        let stand_apart = !keeps_colour(&kinds[SpecialId::ROW.index()]);
        kinds[SpecialId::COLOUR.index()].colourless = !stand_apart;
        let mut table =
            Self { kinds, recipes: Vec::new(), combos: Vec::new(), homing: None, stand_apart };
        for (index, special) in rules.specials.iter().enumerate() {
            let name = &special.name;
            let is_repeated = rules.specials[..index].iter().any(|other| other.name == *name);
            if is_repeated || name == "item" || !(2..=64).contains(&name.chars().count()) {
                return Err(SetupError::BadName { name: SetupError::shortened(name) });
            }
            check_blasts(&special.blasts)?;
            let special = copy(special);
            match table.kinds.iter_mut().find(|other| other.name == *name) {
                Some(built_in) => *built_in = special,
                None => table.kinds.push(special),
            }
        }
        // It comes last, so that a level's own specials keep their numbers.
        if table.position("homing").is_none() {
            table.homing = Some(SpecialId(table.kinds.len() as u8));
            table.kinds.push(Special::built_in(Special::BUILT_IN - 1));
        }
        for special in &mut table.kinds {
            special.colourless |= !keeps_colour(special);
        }
        for recipe in &rules.recipes {
            let kind =
                recipe.special.as_ref().map(|name| table.find("recipes", name)).transpose()?;
            table.recipes.push((recipe.shape, recipe.axis, recipe.tiles, kind));
        }
        if rules.built_in_recipes {
            table
                .recipes
                .extend(BUILT_IN_RECIPES.map(|(shape, axis, kind)| (shape, axis, 0, kind)));
        }
        for combo in &rules.combos {
            check_blasts(&combo.blasts)?;
            let [a, b] = &combo.pair;
            table
                .combos
                .push(([table.find("combos", a)?, table.find("combos", b)?], combo.blasts.clone()));
        }
        Ok(table)
    }

    /// The fewest tiles that make each special, the largest first.
    pub fn sizes(&self, rules: &Rules) -> Result<Vec<(u32, Option<SpecialId>)>, SetupError> {
        check_range("sizes", rules.sizes.len(), 0..=MAX_ENTRIES)?;
        if rules.sizes.is_empty() && rules.built_in_recipes {
            return Ok(BUILT_IN_SIZES.map(|(tiles, kind)| (tiles, Some(kind))).into());
        }
        let mut sizes = Vec::new();
        for recipe in &rules.sizes {
            let kind = recipe.special.as_ref().map(|name| self.find("sizes", name)).transpose()?;
            let place = sizes.partition_point(|&(tiles, _)| tiles >= recipe.tiles);
            sizes.insert(place, (recipe.tiles, kind));
        }
        Ok(sizes)
    }

    pub fn position(&self, name: &str) -> Option<SpecialId> {
        self.kinds
            .iter()
            .position(|special| special.name == name)
            .map(|index| SpecialId(index as u8))
    }

    pub fn find(&self, field: &'static str, name: &str) -> Result<SpecialId, SetupError> {
        self.position(name).ok_or_else(|| SetupError::unknown_special(field, name))
    }

    /// The specials of a list of up to 64 names.
    pub fn find_all(
        &self,
        field: &'static str,
        names: &[String],
    ) -> Result<Vec<SpecialId>, SetupError> {
        check_range(field, names.len(), 0..=64)?;
        let mut kinds = Vec::new();
        for name in names {
            kinds.push(self.find(field, name)?);
        }
        Ok(kinds)
    }

    pub fn get(&self, kind: SpecialId) -> Option<&Special> {
        self.kinds.get(kind.index())
    }

    /// Every kind, in the order of the indices.
    pub fn all(&self) -> impl Iterator<Item = (SpecialId, &Special)> {
        self.kinds.iter().enumerate().map(|(index, special)| (SpecialId(index as u8), special))
    }

    pub fn blasts(&self, kind: SpecialId) -> &[Blast] {
        &self.kinds[kind.index()].blasts
    }

    /// The tile of a special that comes from tiles of `colour`.
    pub fn make(&self, kind: SpecialId, colour: Colour) -> Tile {
        Tile::Special(kind, (!self.kinds[kind.index()].colourless).then_some(colour))
    }

    /// Each special that some shape makes.
    pub fn made_by_shapes(&self) -> impl Iterator<Item = SpecialId> {
        self.recipes.iter().filter_map(|&(.., kind)| kind)
    }

    pub fn made_by(&self, found: &Match) -> Option<SpecialId> {
        let fits = |&&(shape, axis, tiles, _): &&(Shape, Option<Axis>, u32, _)| {
            (shape == found.shape || shape == Shape::Any)
                && (axis.is_none() || axis == found.axis)
                && tiles <= found.tiles()
        };
        self.recipes.iter().find(fits)?.3
    }

    /// What a pair does, as two lists to be run in order.
    pub fn combined(&self, [a, b]: [SpecialId; 2]) -> [&[Blast]; 2] {
        use SpecialId as Id;
        if let Some((_, blasts)) =
            self.combos.iter().find(|(pair, _)| *pair == [a, b] || *pair == [b, a])
        {
            return [blasts, &[]];
        }
        let has_colour = |kind: Id| !self.kinds[kind.index()].colourless;
        let homes = |kind: Id| self.blasts(kind).contains(&Blast::Homing);
        let blasts: &[Blast] = match (a.min(b), a.max(b)) {
            (Id::ROW | Id::COLUMN, Id::ROW | Id::COLUMN) => const { &[Blast::Row, Blast::Column] },
            (Id::ROW | Id::COLUMN, Id::BOMB) => const { &[Blast::Rows(1), Blast::Columns(1)] },
            (Id::BOMB, Id::BOMB) => const { &[Blast::Square(2)] },
            (Id::COLOUR, Id::COLOUR) => const { &[Blast::Board] },
            (Id::COLOUR, other) | (other, Id::COLOUR) if self.stand_apart || has_colour(other) => {
                const { &[Blast::Spread] }
            }
            _ if a == b && self.homing == Some(a) => {
                const { &[Blast::Homing, Blast::Homing, Blast::Homing] }
            }
            // A homing special carries the other to its target.
            _ if homes(b) && !homes(a) => return [self.blasts(b), self.blasts(a)],
            _ => return [self.blasts(a), self.blasts(b)],
        };
        [blasts, &[]]
    }
}

/// These limits bound the work of a wave, however many specials fire in it.
pub(crate) fn check_blasts(blasts: &[Blast]) -> Result<(), SetupError> {
    check_range("blasts", blasts.len(), 0..=8)?;
    blasts.iter().try_for_each(|blast| match blast {
        Blast::Rows(reach)
        | Blast::Columns(reach)
        | Blast::Square(reach)
        | Blast::Diamond(reach) => check_range("the reach of a blast", *reach, 0..=8),
        Blast::Cells(offsets) => check_range("the cells of a blast", offsets.len(), 0..=64),
        _ => Ok(()),
    })?;
    let areas = blasts.iter().map(|blast| match blast {
        Blast::Square(reach) | Blast::Diamond(reach) => (2 * usize::from(*reach) + 1).pow(2),
        Blast::Cells(offsets) => offsets.len(),
        _ => 0,
    });
    Ok(check_range("the area of a list of blasts", areas.sum::<usize>(), 0..=300)?)
}
