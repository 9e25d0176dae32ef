//! Additions of specials, blockers and spawners.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Choices, Draft};
use crate::cascade::{Blocker, BlockerLayer, HitBy, Placement, Spawner};
use crate::grid::Colour;

const SYMBOLS: [char; 6] = ['%', '&', '+', '!', '$', '~'];

impl Draft {
    pub fn any_special(&self, choices: &mut Choices<'_>) -> String {
        let own = self.level.rules.specials.iter().map(|special| special.name.as_str());
        let names: Vec<_> =
            ["row", "column", "bomb", "colour", "homing"].into_iter().chain(own).collect();
        choices.pick(&names).into()
    }

    /// Without blockers, a name that the level does not have.
    pub fn any_blocker(&self, choices: &mut Choices<'_>) -> String {
        let index = choices.below(self.level.blockers.len());
        self.level.blockers.get(index).map_or_else(String::new, |blocker| blocker.name.clone())
    }

    pub fn any_tile(&self, choices: &mut Choices<'_>) -> String {
        match choices.below(5) {
            0 => choices.pick(&["0", "1", "2", "z"]).into(),
            1 => "item".into(),
            2 => self.any_special(choices),
            _ => self.any_blocker(choices),
        }
    }
}

pub(super) fn special(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (name, at) = (draft.any_special(choices), draft.any_cell(choices));
    draft.level.placed.push(Placement::new(at, name));
    if choices.flag() {
        let neighbour = Placement::new(at.offset(1, 0), draft.any_special(choices));
        draft.level.placed.push(neighbour);
    }
}

pub(super) fn blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    let make: fn() -> Blocker = choices.pick(&[
        Blocker::balloon,
        Blocker::stone,
        Blocker::chocolate,
        Blocker::countdown,
        Blocker::big_box,
        || Blocker::big_box().hit_points(2).falls(true),
        || Blocker::new("moss").layer(BlockerLayer::Under),
        || Blocker::new("net").layer(BlockerLayer::Over),
        || Blocker::new("chest").releases(["bomb", "0"]),
    ]);
    let (blocker, number) = (make(), draft.level.blockers.len());
    let name = format!("{} {number}", blocker.name);
    let blocker = blocker.name(name).symbol(SYMBOLS.get(number).copied());
    draft.level.blockers.push(blocker.at([draft.any_cell(choices)]));
    if choices.flag() {
        change(draft, number, choices);
    }
}

pub(super) fn more_of_a_blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    let at = draft.any_cell(choices);
    match choices.one_of(&mut draft.level.blockers) {
        Some(it @ &mut Blocker { symbol: Some(symbol), .. }) if !it.is_large() => {
            draft.draw(0, at, symbol)
        }
        Some(blocker) => blocker.at.push(at),
        None => {}
    }
}

pub(super) fn change_a_blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    change(draft, choices.below(draft.level.blockers.len()), choices);
}

fn change(draft: &mut Draft, index: usize, choices: &mut Choices<'_>) {
    let aspect = choices.below(10);
    let released = (aspect == 9).then(|| draft.any_tile(choices));
    let Some(blocker) = draft.level.blockers.get_mut(index) else { return };
    let red = Colour::new(0).map_or(HitBy::Clear, HitBy::Colour);
    match aspect {
        0 => blocker.hit_points = choices.pick(&[2, 3, 0, u8::MAX]),
        1 => {
            blocker.hit_by = (0..choices.below(3))
                .map(|_| choices.pick(&[HitBy::Clear, HitBy::Blast, HitBy::Beside, red]))
                .collect()
        }
        2 => blocker.falls ^= true,
        3 => blocker.swaps ^= true,
        4 => blocker.coloured ^= true,
        5 => blocker.layer = choices.pick(&[BlockerLayer::Under, BlockerLayer::Over]),
        6 => blocker.size = 2,
        7 => blocker.spreads = true,
        8 => (blocker.counts_down, blocker.count) = (true, choices.pick(&[20, 5, 1, u8::MAX])),
        _ => blocker.releases.extend(released),
    }
}

/// One along the upstream edge, and perhaps one in a cell of its own.
pub(super) fn spawner(draft: &mut Draft, choices: &mut Choices<'_>) {
    if choices.below(4) < 3 && draft.level.spawners.iter().all(|spawner| !spawner.at.is_empty()) {
        draft.level.spawners.push(Spawner::default());
    }
    if choices.flag() {
        let own = Spawner::default().at([draft.any_cell(choices)]);
        draft.level.spawners.push(if choices.below(6) == 5 { own.weight("item", 1) } else { own });
    }
}

pub(super) fn supply(draft: &mut Draft, choices: &mut Choices<'_>) {
    if draft.level.spawners.is_empty() {
        draft.level.spawners.push(Spawner::default());
    }
    let (aspect, tile) = (choices.below(3), draft.any_tile(choices));
    let Some(spawner) = choices.one_of(&mut draft.level.spawners) else { return };
    match aspect {
        0 => {
            if spawner.weights.is_empty() {
                spawner.weights.extend((0..4).map(|colour| (colour.to_string(), 8)));
            }
            spawner.weights.insert(tile, choices.pick(&[1, 2, 8, 0, u16::MAX]));
        }
        1 => _ = spawner.keep.insert(tile, choices.pick(&[1, 2, 5, u16::MAX])),
        _ => spawner.script += choices.pick(&["0120", "000000", "1?2 *", "%0", "&&z"]),
    }
}
