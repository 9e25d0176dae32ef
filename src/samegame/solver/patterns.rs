//! The patterns in a position, each of which has a fitted weight.
//!
//! A good game spares one colour, clears the others, and takes the spared tiles as one group. The
//! weights of a position's patterns add up to the tiles that this plan will still lose: spared
//! ones that miss the large group, and any that are left at the end.
//!
//! A change here needs new weights: `cargo bench --bench fit_samegame -- WEIGHTS_FILE`.

use crate::samegame::packed::{LANE, MAX_COLOURS, Planes};

pub(super) const PATTERNS: usize = 4_995;
/// The weights count in this many parts to a tile.
pub(super) const TILE: i32 = 256;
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

    fn of_code(self, code: u8) -> u64 {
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
        let alike = |shift: usize| {
            self.0.iter().fold(self.occupied(), |alike, plane| alike & !(plane ^ plane >> shift))
        };
        let (up, right) = (alike(1), alike(LANE));
        up | up << 1 | right | right << LANE
    }
}

/// The middle column of a strip's cells, and the two beside it.
fn split(cells: u64) -> (u32, [u32; 2]) {
    let lane = |column: usize| (cells >> (column * LANE) & 0xffff) as u32;
    (lane(1), [lane(0), lane(2)])
}

/// How far above `height` the nearest of a column's cells is (0 if level), and how far below.
fn nearest(cells: u32, height: u32) -> (u32, u32) {
    let below = cells << 16 << (16 - height) | 1 << (32 - FAR);
    ((cells >> height | 1 << FAR).trailing_zeros(), below.leading_zeros() + 1)
}

/// A value and how many values are told apart. Greater ones count as the last.
type Trait = (u32, u32);

fn flag(is_set: bool) -> Trait {
    (is_set.into(), 2)
}

/// One trait for both sides, the same in a mirror.
fn sides(values: [u32; 2], range: u32) -> Trait {
    let [a, b] = values.map(|value| value.min(range - 1));
    (a.max(b) * (a.max(b) + 1) / 2 + a.min(b), range * (range + 1) / 2)
}

/// Numbers the patterns: each table follows the last, with an entry for every mix of its traits.
#[derive(Clone, Copy)]
struct Tables(u32);

impl Tables {
    const CENSUS: Self = Self(0);
    const STRIP: Self = Self(175);

    #[inline(always)]
    fn entry<const N: usize>(&mut self, traits: [Trait; N]) -> usize {
        let place =
            traits.iter().fold(0, |sum, &(value, range)| sum * range + value.min(range - 1));
        let entry = self.0 + place;
        self.0 += traits.iter().map(|&(_, range)| range).product::<u32>();
        entry as usize
    }
}

/// Visits the patterns in how many tiles each code has.
#[inline(always)]
pub(super) fn of_census(counts: [u8; MAX_COLOURS + 1], spared: u8, mut visit: impl FnMut(usize)) {
    let (mut tables, spared_tiles) = (Tables::CENSUS, u32::from(counts[usize::from(spared)]));
    let others = counts.iter().map(|&count| u32::from(count)).sum::<u32>() - spared_tiles;
    visit(tables.entry([flag(spared == NO_CODE), (others / 4, 61)]));
    visit(tables.entry([(spared_tiles / 2, 45)]));
    let few = tables.entry([(0, 8)]);
    debug_assert_eq!(tables.0, Tables::STRIP.0);
    for (code, count) in (0..).zip(counts) {
        if code != spared && (1..8).contains(&count) {
            visit(few + usize::from(count));
        }
    }
}

/// Visits the patterns of a strip's middle column, and of each tile in it.
#[inline(always)]
pub(super) fn of_strip(strip: Strip, spared: u8, mut visit: impl FnMut(usize)) {
    let (column, beside) = split(strip.occupied());
    let (top, side_tops) = (column.trailing_ones(), beside.map(u32::trailing_ones));
    if top == 0 {
        return;
    }
    let (all_grouped, all_spared) = (strip.grouped(), strip.of_code(spared));
    let (grouped, (kept, mut kept_beside)) = (split(all_grouped).0, split(all_spared));
    let (free, free_beside) = split(all_grouped & !all_spared);
    // 0 at an edge, and else how far a side stands above `height`, from `deepest` below it.
    let rise = |height: u32, deepest: u32| {
        side_tops.map(|top| if top == 0 { 0 } else { 1 + (top + deepest).saturating_sub(height) })
    };

    let mut tables = Tables::STRIP;
    let kept_counts =
        [0, 1].map(|side| u32::from(beside[side] != 0) + kept_beside[side].count_ones());
    visit(tables.entry([sides(kept_counts, 7), (kept.count_ones(), 6)]));
    visit(tables.entry([(top, 16), (kept.count_ones(), 8)]));
    visit(tables.entry([sides(rise(top, 5).map(|rise| rise.div_ceil(2)), 7), (top / 4, 4)]));

    let (mut kept_below, mut free_below) = (0, 0);
    for height in 0..top {
        let (mut tables, tile) = (tables, 1 << height);
        let (is_kept, is_grouped) = (kept & tile != 0, grouped & tile != 0);
        let alike = strip.of_code(strip.code_at(height)) & !(u64::from(tile) << LANE);
        let (own, alike_beside) = split(alike);

        // Spared tiles stay, so they bound how far the others fall, and part those of a column.
        let partners = [0, 1].map(|side| {
            let can_sink_to_here = kept_beside[side].wrapping_sub(1) & !kept_beside[side];
            let in_reach = if is_kept { !0 } else { can_sink_to_here >> kept_below << kept_below };
            alike_beside[side] & in_reach
        });
        let gaps = partners.map(|cells| nearest(cells, height));
        let ((up, down), (kept_up, kept_down)) =
            (nearest(own, height), nearest(kept & !tile, height));
        let up = (up < FAR && up <= kept_up).then_some(up);
        let down = (down < FAR && down <= kept_down).then_some(down);

        let bearings = [0, 1].map(|side| bearing(gaps[side], alike_beside[side] != 0));
        let upright = |gap: Option<u32>| (gap.map_or(0, |gap| gap.min(3)), 4);
        visit(tables.entry([flag(is_kept), sides(bearings, 10), upright(up), upright(down)]));

        let (kind, alike_count) =
            (u32::from(is_kept) * 2 + u32::from(is_grouped), alike.count_ones());
        visit(tables.entry([(kind, 4), (alike_count, 8), (height, 4), (top - 1 - height, 4)]));
        visit(tables.entry([(kind, 4), sides(rise(height, 2), 8), (own.count_ones(), 5)]));

        // Whether the tiles between it and a partner in its column can go at once.
        let between =
            |lowest: u32, gap: u32| 1 + u32::from(!free >> lowest & ((1 << (gap - 1)) - 1) == 0);
        visit(tables.entry([
            flag(is_grouped),
            (free_below, 4),
            sides(gaps.map(|(_, down)| down - 1), 4),
            (up.map_or(0, |gap| between(height + 1, gap)), 3),
            (down.map_or(0, |gap| between(height + 1 - gap, gap)), 3),
        ]));

        let chances = tables.entry([
            sides(partners.map(u32::count_ones), 4),
            (u32::from(up.is_some()) + u32::from(down.is_some()), 3),
            (height - kept_below, 6),
            (u32::from(kept_below > 0) + u32::from(kept_up < FAR), 3),
        ]);
        // How far a partner above would still have to fall once the groups under it are gone.
        let falls = [0, 1].map(|side| match gaps[side].0 {
            FAR => 3,
            up => {
                let groups_under = free_beside[side] & ((1 << (height + up)) - 1);
                up.saturating_sub(groups_under.count_ones()).min(2)
            }
        });
        let alike_grouped = (alike & all_grouped).count_ones();
        let rescue = tables.entry([
            sides(falls, 4),
            (alike_count - alike_grouped, 4),
            (alike_grouped.div_ceil(2), 4),
        ]);
        debug_assert_eq!(tables.0 as usize, PATTERNS);
        if !is_kept {
            visit(chances);
            if !is_grouped {
                visit(rescue);
            }
        }

        kept_beside = kept_beside.map(|cells| cells & cells.wrapping_sub(1));
        kept_below += u32::from(is_kept);
        free_below += free >> height & 1;
    }
}

/// Sorts where the nearest partner in a column beside a tile lies into ten cases.
fn bearing((up, down): (u32, u32), has_any_out_of_reach: bool) -> u32 {
    match (up, down) {
        (0, _) => 0,
        (1, 1) | (2, 2) => 7,
        (FAR, FAR) => 8 + u32::from(has_any_out_of_reach),
        _ if up <= down => up.min(3),
        _ => 3 + down.min(3),
    }
}
