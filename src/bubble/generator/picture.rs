//! A board as a silhouette that is painted in a pattern.
//!
//! Places across a row are counted in half bubbles from the picture's axis, so that both kinds of
//! row share one scale, and a figure that ignores the sign is symmetric.

use alloc::vec::Vec;

use super::{Brief, Feature};
use crate::bot::MAX_LOAD;
use crate::bubble::{Field, Goal, Pressure, Rules, Setup};
use crate::grid::{Colour, Grid, Palette, Parity, Pos};
use crate::region::GroupFinder;
use crate::rng::Rng;

/// The rows between the lowest bubbles and the losing one.
const HEADROOM: usize = 6;

#[derive(Clone, Copy)]
enum Silhouette {
    Curtain,
    Wedge,
    Arch,
    Lantern,
    Icicles,
    Window,
    Lace,
}

#[derive(Clone, Copy)]
enum Pattern {
    Chevrons,
    Rings,
    Checks,
    Scales,
    Patches,
}

struct Picture {
    silhouette: Silhouette,
    pattern: Pattern,
    /// In half bubbles from the axis to the wall.
    reach: i32,
    rows: i32,
    /// How many bubbles across a stretch of one colour is.
    grain: i32,
    /// The centres of the patches.
    centres: Vec<(i32, i32)>,
}

impl Picture {
    fn holds(&self, x: i32, y: i32) -> bool {
        let Self { reach, rows, .. } = *self;
        match self.silhouette {
            Silhouette::Curtain => true,
            Silhouette::Wedge => x * rows <= (reach + 1) * (rows - y) + rows,
            Silhouette::Arch => y < 2 || x * rows >= reach * (y - 1),
            Silhouette::Lantern => x <= reach - (rows / 2 - y).abs(),
            Silhouette::Icicles => y < 2 || (x + 1) % 7 < 4,
            Silhouette::Window => hex_distance(x, y - rows / 2) > rows / 5,
            Silhouette::Lace => y % 3 != 1 || x % 6 > 1,
        }
    }

    /// The number of the stretch of colour that a place is in.
    fn stretch(&self, x: i32, y: i32) -> i32 {
        let grain = self.grain;
        match self.pattern {
            Pattern::Chevrons => (x + y) / (2 * grain) + y / 3,
            Pattern::Rings => hex_distance(x, y - self.rows / 2) / grain + 2 * (y / 4),
            Pattern::Checks => (x + 1) / (2 * grain + 1) + 2 * (y / grain),
            Pattern::Scales => (x + y) / (2 * grain) + 2 * ((x + 2 * self.rows - y) / (2 * grain)),
            Pattern::Patches => {
                let distance = |&(_, &(cx, cy)): &(i32, &(i32, i32))| hex_distance(x - cx, y - cy);
                (0..).zip(&self.centres).min_by_key(distance).map_or(0, |(number, _)| number)
            }
        }
    }
}

fn hex_distance(across: i32, down: i32) -> i32 {
    down.abs() + (across.abs() - down.abs()).max(0) / 2
}

/// A heavier load has more rows, more colours and smaller stretches of each.
pub(super) fn draw(brief: &Brief, load: u32, rng: &mut Rng) -> Option<Setup> {
    use {Pattern::*, Silhouette::*};

    let has = |feature| brief.features.contains(&feature);
    let between = |least: usize, most: usize| {
        (least + (most - least) * 2 * load as usize / MAX_LOAD as usize).min(most)
    };
    let visible = between(4, brief.rows);
    let rows = if has(Feature::Scrolling) { visible + 2 + load as usize / 2 } else { visible };
    let (width, grain) = (brief.width as i32, 1 + i32::from(load < 10) + i32::from(load < 2));
    let mut picture = Picture {
        silhouette: *rng.choose(&[Curtain, Wedge, Arch, Lantern, Icicles, Window, Lace])?,
        pattern: *rng.choose(&[Chevrons, Rings, Checks, Scales, Patches, Patches])?,
        reach: width - 1,
        rows: rows as i32,
        grain,
        centres: Vec::new(),
    };
    let patches = (0..width * rows as i32 / (3 + 3 * grain))
        .map(|_| (rng.below(width as u32) as i32, rng.index(rows) as i32));
    picture.centres.extend(patches);
    let mut colours: Vec<_> =
        Palette::first(between(3, brief.colours.into()) as u8).iter().collect();
    rng.shuffle(&mut colours);

    let axis = width - 1 + if brief.symmetric { 0 } else { *rng.choose(&[-4, -2, 2, 4])? };
    let across = |at: Pos| (2 * at.x + at.y % 2 - axis).abs();
    let paint = |at: Pos| {
        let is_in_row = at.x < width - at.y % 2;
        let stretch = picture.stretch(across(at), at.y) as usize;
        (is_in_row && picture.holds(across(at), at.y)).then(|| colours[stretch % colours.len()])
    };
    let cells = Grid::from_fn(brief.width, rows, paint).ok()?;
    let mut field = Field::new(cells, Parity::Odd, true).ok()?;
    field.drop_floating_with(&mut GroupFinder::default(), |_, _| ());
    let mut cells = field.cells().clone();
    let in_top_row = cells.rows().next()?.iter().flatten().count() as u32;
    if 2 * in_top_row < width as u32 || cells.rows().any(|row| row.iter().all(Option::is_none)) {
        return None;
    }

    let mut rules = Rules::default().pressure(Pressure::None).height(visible + HEADROOM);
    // Each role takes one place and its mirror image in a few rows, and none in the top one.
    let mut scatter = |symbol, count| {
        let role = Colour::from_symbol(symbol)?;
        for _ in 0..count {
            let is_plain =
                |&at: &Pos| at.y > 0 && cells[at].is_some_and(|it| colours.contains(&it));
            let plain: Vec<_> = cells.positions().filter(is_plain).collect();
            let chosen = *rng.choose(&plain)?;
            let images =
                plain.into_iter().filter(|&at| at.y == chosen.y && across(at) == across(chosen));
            images.for_each(|at| cells[at] = Some(role));
        }
        Some(role)
    };
    if has(Feature::Stones) {
        rules.stone = Some(scatter('S', 1 + rows / 3)?);
    }
    if has(Feature::Bombs) {
        rules.bomb = Some(scatter('B', 1 + rows / 8)?);
    }
    if has(Feature::Rainbows) {
        rules.rainbow = Some(scatter('R', 1 + rows / 8)?);
    }
    if has(Feature::FreeTop) {
        rules.goals.push(Goal::FreeTop { cells: width as u32 - in_top_row / 4 });
    }
    rules.visible_rows = has(Feature::Scrolling).then_some(visible);
    Some(Setup::from_cells(cells).short_rows(true).rules(rules))
}
