//! The patterns in a position, which are the inputs of the [`network`](super::network).
//!
//! A good game spares one colour, clears the others, and takes the spared tiles as one group. What
//! spoils that plan is a tile that can find no partner. Tiles only fall, so its partners are in its
//! own column and the two beside it. Such a strip of three columns is read tile by tile:
//!
//! ```text
//! b . .     S  a spared tile. These stay, so nothing falls past them.
//! S c a     x  the tile that is being read, here of colour a
//! c x b        Its partner on the right is one above it, and will be level once `b` has gone.
//! a S b        The one on the left is below it, where `x` can never sink to.
//! ```
//!
//! A feature is one small number about the tile, such as how many partners it has. A table has an
//! entry for every mix of a few features, and each tile takes one entry, its pattern, from each table.
//! So the inputs are sparse and one-hot, as in an n-tuple network:
//!
//! ```text
//! for each tile of the middle column:
//!     for each table:
//!         pattern = the table's first entry + the features, read as the digits of one number
//!         the network adds the weights of that pattern
//! ```
//!
//! The features come from bitboards. A colour is a code of three bits, and 0 is an empty cell. Each
//! plane holds one of those bits for every cell. In a plane a column is a lane of [`LANE`] bits, with
//! the bottom cell in the lowest. So a shift by 1 is a step up or down, a shift by `LANE` is a step
//! sideways, and counting zeros gives the distance to the next tile.
//!
//! A change here needs new weights: see `tools/fit_samegame`.

use crate::samegame::packed::{LANE, MAX_COLOURS, Planes};

pub(super) const PATTERNS: usize = 7_555;
/// Stands for the spared code once no colour is spared.
pub(super) const NO_CODE: u8 = 0;

/// The distance to a tile that is not there.
const FAR: u32 = 20;

/// A column between its two neighbours: three lanes of each plane.
#[derive(Clone, Copy)]
pub(super) struct Strip(pub [u64; 3]);

impl Strip {
    #[inline(always)]
    pub fn new(planes: &Planes, column: usize) -> Self {
        Self(planes.0.each_ref().map(|plane| {
            let lanes = column.checked_sub(1).map_or(plane.0[0] << LANE, |left| plane.window(left));
            lanes & ((1 << (3 * LANE)) - 1)
        }))
    }

    /// The cells in which all three planes have the bit that `code` has.
    fn of_code(self, code: u8) -> u64 {
        // The plane as it is for a bit of 1, and inverted for a bit of 0.
        let agreeing = |bit: usize| self.0[bit] ^ u64::from(code >> bit & 1).wrapping_sub(1);
        if code == NO_CODE { 0 } else { agreeing(0) & agreeing(1) & agreeing(2) }
    }

    fn code_at(self, height: u32) -> u8 {
        (0..3).map(|bit| ((self.0[bit] >> LANE >> height & 1) << bit) as u8).sum()
    }

    fn occupied(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The tiles that touch their own colour within the strip.
    fn grouped(self) -> u64 {
        // A tile is like the cell `shift` bits further on if no plane differs between the two.
        let alike = |shift: usize| {
            self.0.iter().fold(self.occupied(), |alike, plane| alike & !(plane ^ plane >> shift))
        };
        let (up, right) = (alike(1), alike(LANE));
        up | up << 1 | right | right << LANE
    }
}

/// A value for the left and one for the right. `array::map` would not be inlined.
#[inline(always)]
fn both<T>(value: impl Fn(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}

/// Some cells of a strip, with a bit for each height.
#[derive(Clone, Copy)]
struct Cells {
    middle: u32,
    beside: [u32; 2],
}

impl Cells {
    fn of(strip: u64) -> Self {
        let lane = |column: usize| (strip >> (column * LANE) & 0xffff) as u32;
        Self { middle: lane(1), beside: [lane(0), lane(2)] }
    }
}

/// How far it is from a height to the nearest of a column's cells, or [`FAR`].
#[derive(Clone, Copy)]
struct Gaps {
    /// It is 0 for a cell that is level.
    up: u32,
    down: u32,
}

impl Gaps {
    fn new(cells: u32, height: u32) -> Self {
        // The cell under `height` goes to the top bit. On each side, an extra bit stops the count at `FAR`.
        let below = cells << 16 << (16 - height) | 1 << (32 - FAR);
        Self { up: (cells >> height | 1 << FAR).trailing_zeros(), down: below.leading_zeros() + 1 }
    }

    /// Sorts where the nearest partner in a column beside a tile lies into ten cases.
    ///
    /// 0 is level. 1 to 3 are so far above, and 4 to 6 are 1 to 3 below; further ones count as 3 away.
    /// 7 is 1 or 2 away both ways. 8 is no tile of its colour, and 9 only some that are out of reach.
    fn bearing(self, has_any_out_of_reach: bool) -> u32 {
        match (self.up, self.down) {
            (0, _) => 0,
            (1, 1) | (2, 2) => 7,
            (FAR, FAR) => 8 + u32::from(has_any_out_of_reach),
            (up, down) if up <= down => up.min(3),
            (_, down) => 3 + down.min(3),
        }
    }
}

#[derive(Clone, Copy)]
struct Feature {
    value: u32,
    /// How many values are told apart. Greater ones count as the last.
    cases: u32,
}

fn count(value: u32, cases: u32) -> Feature {
    Feature { value: value.min(cases - 1), cases }
}

fn flag(is_set: bool) -> Feature {
    count(is_set.into(), 2)
}

/// One feature for the left and the right, the same in a mirror.
///
/// It numbers the unordered pairs: (0,0), (1,0), (1,1), (2,0), (2,1) and so on.
fn sides(values: [u32; 2], cases: u32) -> Feature {
    let [a, b] = values.map(|value| value.min(cases - 1));
    Feature { value: a.max(b) * (a.max(b) + 1) / 2 + a.min(b), cases: cases * (cases + 1) / 2 }
}

/// Numbers the patterns: each table follows the last.
#[derive(Clone, Copy)]
struct Tables {
    next: u32,
}

impl Tables {
    const CENSUS: Self = Self { next: 0 };
    const COLUMN: Self = Self { next: 175 };
    const TILE: Self = Self { next: 583 };

    /// Takes the next table, and gives its entry for these features. Each is a digit whose base is its
    /// number of cases. So `count(0, n)` takes a table of `n` entries, and gives the first.
    #[inline(always)]
    fn entry<const N: usize>(&mut self, features: [Feature; N]) -> usize {
        let entry = self.next + features.iter().fold(0, |place, it| place * it.cases + it.value);
        self.next += features.iter().map(|feature| feature.cases).product::<u32>();
        entry as usize
    }
}

/// Visits the patterns in how many tiles each code has.
#[inline(always)]
pub(super) fn of_census(counts: [u8; MAX_COLOURS + 1], spared: u8, mut visit: impl FnMut(usize)) {
    let (mut tables, spared_tiles) = (Tables::CENSUS, u32::from(counts[usize::from(spared)]));
    let other_tiles = counts.iter().map(|&count| u32::from(count)).sum::<u32>() - spared_tiles;
    visit(tables.entry([flag(spared == NO_CODE), count(other_tiles / 4, 61)]));
    visit(tables.entry([count(spared_tiles / 2, 45)]));
    let nearly_gone = tables.entry([count(0, 8)]);
    debug_assert_eq!(tables.next, Tables::COLUMN.next);
    for (code, tiles) in (0..).zip(counts) {
        if code != spared && (1..8).contains(&tiles) {
            visit(nearly_gone + usize::from(tiles));
        }
    }
}

/// The middle column of a strip.
pub(super) struct Column {
    strip: Strip,
    pub height: u32,
    heights_beside: [u32; 2],
    /// All the tiles that touch their own colour, as a strip.
    all_grouped: u64,
    spared: Cells,
    /// The groups that may be taken.
    free: Cells,
}

impl Column {
    #[inline(always)]
    pub fn new(strip: Strip, spared: u8) -> Self {
        let (tiles, all_grouped, spared) =
            (Cells::of(strip.occupied()), strip.grouped(), strip.of_code(spared));
        Self {
            strip,
            height: tiles.middle.trailing_ones(),
            heights_beside: tiles.beside.map(u32::trailing_ones),
            all_grouped,
            spared: Cells::of(spared),
            free: Cells::of(all_grouped & !spared),
        }
    }

    /// For each side, 0 at an edge, and else how far it stands above `height`, from `deepest` below it.
    fn rise(&self, height: u32, deepest: u32) -> [u32; 2] {
        self.heights_beside
            .map(|top| if top == 0 { 0 } else { 1 + (top + deepest).saturating_sub(height) })
    }

    /// The patterns that all its tiles share.
    #[inline(always)]
    pub fn patterns(&self) -> [usize; 3] {
        let (mut tables, spared) = (Tables::COLUMN, self.spared.middle.count_ones());
        let spared_beside = both(
            #[inline(always)]
            |side| self.heights_beside[side].min(1) + self.spared.beside[side].count_ones(),
        );
        let slopes = self.rise(self.height, 5).map(|rise| rise.div_ceil(2));
        let patterns = [
            tables.entry([sides(spared_beside, 7), count(spared, 6)]),
            tables.entry([count(self.height, 16), count(spared, 8)]),
            tables.entry([sides(slopes, 7), count(self.height / 4, 4)]),
        ];
        debug_assert_eq!(tables.next, Tables::TILE.next);
        patterns
    }

    /// Calls `visit` with the patterns of each tile.
    #[inline(always)]
    pub fn for_each_tile(&self, mut visit: impl FnMut(&[usize])) {
        let mut below = Below { spared: 0, free: 0, spared_beside: self.spared.beside };
        for height in 0..self.height {
            let tile = Tile::new(self, height, &below);
            let (mut tables, [left, right, upright]) = (Tables::TILE, tile.surroundings());
            let by_side = tables.entry([count(0, 2048)]);
            let patterns = [
                by_side + left.value as usize,
                by_side + right.value as usize,
                tables.entry([upright]),
                tables.entry(tile.nearest_partners()),
                tables.entry(tile.company()),
                tables.entry(tile.terrain()),
                tables.entry(tile.way_to_partners()),
                tables.entry(tile.chances()),
                tables.entry(tile.rescue()),
            ];
            debug_assert_eq!(tables.next as usize, PATTERNS);
            // The last two are about clearing a tile, so they are left out for a spared one.
            visit(if tile.is_spared { &patterns[..7] } else { &patterns });
            below.spared += u32::from(tile.is_spared);
            below.free += self.free.middle >> height & 1;
            // `x & (x - 1)` clears the lowest bit of `x`.
            below.spared_beside = below.spared_beside.map(|cells| cells & cells.wrapping_sub(1));
        }
    }
}

/// What lies under a tile.
struct Below {
    spared: u32,
    free: u32,
    /// The spared tiles of each side, without as many of the lowest as the tile's height.
    spared_beside: [u32; 2],
}

/// A tile of a [`Column`]. Its partners are the tiles of its colour that it could come to touch.
struct Tile<'a> {
    column: &'a Column,
    below: &'a Below,
    height: u32,
    is_spared: bool,
    is_grouped: bool,
    /// The other tiles of its colour, as a strip.
    alike: u64,
    partners_beside: [u32; 2],
    gaps_beside: [Gaps; 2],
    /// The gaps to partners in its own column, with no spared tile between.
    up: Option<u32>,
    down: Option<u32>,
    has_spared_above: bool,
}

impl<'a> Tile<'a> {
    #[inline(always)]
    fn new(column: &'a Column, height: u32, below: &'a Below) -> Self {
        let (cell, strip) = (1 << height, column.strip);
        let is_spared = column.spared.middle & cell != 0;
        let alike = strip.of_code(strip.code_at(height)) & !(u64::from(cell) << LANE);
        // Spared tiles stay, so a tile with `n` of them under it never sinks below height `n`. A partner
        // must have at most `height` under it, and must not be lower than this tile can sink.
        let partners_beside = both(
            #[inline(always)]
            |side| {
                // `(x - 1) & !x` is all the bits under the lowest bit of `x`.
                let can_sink_to_here =
                    below.spared_beside[side].wrapping_sub(1) & !below.spared_beside[side];
                let in_reach =
                    if is_spared { !0 } else { can_sink_to_here >> below.spared << below.spared };
                Cells::of(alike).beside[side] & in_reach
            },
        );
        let (own, spared) = (
            Gaps::new(Cells::of(alike).middle, height),
            Gaps::new(column.spared.middle & !cell, height),
        );
        Self {
            column,
            below,
            height,
            is_spared,
            is_grouped: Cells::of(column.all_grouped).middle & cell != 0,
            alike,
            partners_beside,
            gaps_beside: both(|side| Gaps::new(partners_beside[side], height)),
            up: (own.up < FAR && own.up <= spared.up).then_some(own.up),
            down: (own.down < FAR && own.down <= spared.down).then_some(own.down),
            has_spared_above: spared.up < FAR,
        }
    }

    /// The cells within two rows, to the left, to the right and in its own column. Each is empty, of its
    /// colour, marked or else plain. The marked are the spared, or round a spared tile the free.
    #[inline(always)]
    fn surroundings(&self) -> [Feature; 3] {
        let Column { spared, free, height, heights_beside, .. } = *self.column;
        let (alike, marked) = (Cells::of(self.alike), if self.is_spared { free } else { spared });
        // Five rows around the tile. A cell under the floor or over `top` is set in both masks: empty.
        let five = |cells: u32, top: u32| (cells << 2 | 3 | !0 << 2 << top) >> self.height & 31;
        let kind = u32::from(self.is_spared);
        let [left, right] = both(
            #[inline(always)]
            |side| {
                let top = heights_beside[side];
                let (alike, marked) =
                    (five(alike.beside[side], top), five(marked.beside[side], top));
                count(kind << 10 | alike << 5 | marked, 2048)
            },
        );
        // The same without the middle bit, which is the tile itself.
        let four = |cells: u32| five(cells, height) >> 3 << 2 | five(cells, height) & 3;
        [left, right, count(kind << 8 | four(alike.middle) << 4 | four(marked.middle), 512)]
    }

    #[inline(always)]
    fn nearest_partners(&self) -> [Feature; 4] {
        let bearings = both(
            #[inline(always)]
            |side| self.gaps_beside[side].bearing(Cells::of(self.alike).beside[side] != 0),
        );
        let [up, down] = [self.up, self.down].map(|gap| count(gap.unwrap_or(0), 4));
        [flag(self.is_spared), sides(bearings, 10), up, down]
    }

    fn kind(&self) -> Feature {
        count(u32::from(self.is_spared) * 2 + u32::from(self.is_grouped), 4)
    }

    /// How much of its colour the strip has, and how near the tile is to the floor and the top.
    #[inline(always)]
    fn company(&self) -> [Feature; 4] {
        let tiles_above = self.column.height - 1 - self.height;
        [
            self.kind(),
            count(self.alike.count_ones(), 8),
            count(self.height, 4),
            count(tiles_above, 4),
        ]
    }

    /// Whether the sides reach up to it, and how much of its colour its column has.
    #[inline(always)]
    fn terrain(&self) -> [Feature; 3] {
        let alike_in_column = Cells::of(self.alike).middle.count_ones();
        [self.kind(), sides(self.column.rise(self.height, 2), 8), count(alike_in_column, 5)]
    }

    /// How far it can sink at once and needs to, and whether the tiles between it and a partner in its
    /// column can go at once.
    #[inline(always)]
    fn way_to_partners(&self) -> [Feature; 5] {
        let between = |lowest: u32, gap: u32| {
            1 + u32::from(!self.column.free.middle >> lowest & ((1 << (gap - 1)) - 1) == 0)
        };
        [
            flag(self.is_grouped),
            count(self.below.free, 4),
            sides(self.gaps_beside.map(|gaps| gaps.down - 1), 4),
            count(self.up.map_or(0, |gap| between(self.height + 1, gap)), 3),
            count(self.down.map_or(0, |gap| between(self.height + 1 - gap, gap)), 3),
        ]
    }

    /// Its partners, how far it could ever sink, and whether spared tiles shut it in.
    #[inline(always)]
    fn chances(&self) -> [Feature; 4] {
        [
            sides(self.partners_beside.map(u32::count_ones), 4),
            count(u32::from(self.up.is_some()) + u32::from(self.down.is_some()), 3),
            count(self.height - self.below.spared, 6),
            count(u32::from(self.below.spared > 0) + u32::from(self.has_spared_above), 3),
        ]
    }

    /// How far a partner above would still have to fall once the groups under it are gone, and how
    /// many tiles of its colour are alone and in groups.
    #[inline(always)]
    fn rescue(&self) -> [Feature; 3] {
        let falls = both(
            #[inline(always)]
            |side| match self.gaps_beside[side].up {
                FAR => 3,
                up => {
                    let groups_under =
                        self.column.free.beside[side] & ((1 << (self.height + up)) - 1);
                    up.saturating_sub(groups_under.count_ones()).min(2)
                }
            },
        );
        let grouped = (self.alike & self.column.all_grouped).count_ones();
        [
            sides(falls, 4),
            count(self.alike.count_ones() - grouped, 4),
            count(grouped.div_ceil(2), 4),
        ]
    }
}
