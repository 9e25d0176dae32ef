//! Additions of the ready-made elements, and of blockers in any shape, layer and way to wear.

use alloc::format;
use alloc::vec::Vec;

use super::{Choices, Draft};
use crate::cascade::{
    Blocker, BlockerLayer, Goal, HitBy, Placement, SizeRecipe, Spawner, Special, Wear,
};
use crate::grid::{Colour, Direction, Pos};

const FOOTPRINTS: [&str; 7] = ["##", "#\n#", "###", "##\n#.", ".#\n##", "#.#", ".#.\n###\n.#."];

impl Draft {
    /// Defines a blocker, and places it from `at` on. Gives its index.
    pub fn add_blocker(&mut self, mut blocker: Blocker, at: Pos) -> usize {
        let number = self.level.blockers.len();
        if self.level.blockers.iter().any(|it| it.name == blocker.name) {
            blocker.name = format!("{} {number}", blocker.name);
        }
        // Away from the far edges, a large one mostly fits.
        let at = if blocker.is_large() { self.near_start(at) } else { at };
        blocker.at.push(at);
        if blocker.joined {
            blocker.at.extend([at.offset(1, 0), at.offset(1, 1)]);
        }
        self.level.blockers.push(blocker);
        number
    }

    /// Lets a blocker that falls come in again.
    fn keep_coming(&mut self, name: &str) {
        if self.level.spawners.is_empty() {
            self.level.spawners.push(Spawner::default());
        }
        self.level.spawners[0].keep.insert(name.into(), 2);
    }
}

/// With a goal, and with what it needs to be of any use.
pub(super) fn ready_made(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (name, at) = (choices.pick(Blocker::READY_MADE), draft.any_cell(choices));
    let Some(blocker) = Blocker::ready_made(name) else { return };
    let (keeps_coming, index) = (blocker.falls && choices.flag(), draft.add_blocker(blocker, at));
    let own = draft.level.blockers[index].name.clone();
    match name {
        "chest" => draft.keep_coming("key"),
        "bear" => draft.draw(1, draft.near_start(at), '1'),
        _ if keeps_coming => draft.keep_coming(&own),
        _ => {}
    }
    if choices.below(3) == 2 {
        draft.level.goals.push(match (name, draft.level.blockers[index].hit_points) {
            ("jam", _) => Goal::Fill(own),
            (_, points) => Goal::Blocker { name: own, count: (points == 0).then_some(5) },
        });
    }
}

pub(super) fn wrapped(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (name, at) = ("wrapped", draft.any_cell(choices));
    draft.level.rules.specials.push(Special::wrapped());
    draft.level.placed.push(Placement::new(at, name));
    if choices.flag() {
        draft.level.rules.sizes.push(SizeRecipe::new(4, name));
    }
}

/// A blocker in any layer, that does nothing yet.
pub(super) fn body(choices: &mut Choices<'_>) -> Blocker {
    let make: fn() -> Blocker = choices.pick(&[
        || Blocker::new("post").hit_points(3),
        || Blocker::new("pillar").hit_points(0),
        || Blocker::new("ball").falls(true).swaps(true).hit_points(2),
        || Blocker::new("bead").falls(true).swaps(true).coloured(true),
        || Blocker::new("frog").falls(true).swaps(true).coloured(true).hit_points(0),
        || Blocker::new("slime").layer(BlockerLayer::Under).hit_points(2),
        || Blocker::new("vine").layer(BlockerLayer::Over).hit_points(2),
        || Blocker::new("rug").layer(BlockerLayer::Floor),
        || Blocker::new("tar").layer(BlockerLayer::Floor).hit_points(0),
    ]);
    make()
}

/// Of a size, a footprint or joined cells.
pub(super) fn large_blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    use BlockerLayer::{Floor, In, Over, Under};
    let (layer, at) = (choices.pick(&[In, In, In, Over, Under, Floor]), draft.any_cell(choices));
    let mut blocker = Blocker::new("slab").layer(layer).hit_points(choices.pick(&[2, 1, 3, 0]));
    match choices.below(4) {
        0 => blocker.size = choices.pick(&[2, 2, 3]),
        1 | 2 => blocker.footprint = choices.pick(&FOOTPRINTS).into(),
        _ => blocker.joined = true,
    }
    blocker.falls = choices.below(3) == 2 && layer == In;
    blocker.hides = choices.flag() && layer == Over;
    wear(&mut blocker, choices);
    draft.add_blocker(blocker, at);
}

/// Makes one that is joined longer, by a cell that may or may not touch it.
pub(super) fn longer_blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    let mut joined = Vec::from_iter(draft.level.blockers.iter_mut().filter(|it| it.joined));
    if let Some(blocker) = choices.one_of(&mut joined) {
        let way = choices.pick(&Direction::ALL);
        blocker.at.extend(blocker.at.last().map(|&last| last + way));
    }
}

fn wear(blocker: &mut Blocker, choices: &mut Choices<'_>) {
    blocker.wear = choices.pick(&[Wear::Whole, Wear::Parts, Wear::Tail, Wear::Colours]);
    if blocker.wear == Wear::Colours {
        let colours = (0..choices.pick(&[2, 3, 1, 8])).filter_map(Colour::new).map(HitBy::Colour);
        blocker.hit_by = colours.chain(choices.flag().then_some(HitBy::Blast)).collect();
    }
}

pub(super) fn change_an_element(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (aspect, at) = (choices.below(9), draft.any_cell(choices));
    let points = choices.pick(&['1', '2', '9']);
    let drawing = draft.drawing(|cell| if cell == at { points } else { '.' });
    let Some(blocker) = choices.one_of(&mut draft.level.blockers) else { return };
    match aspect {
        0 | 1 => blocker.each_hit = true,
        2 | 3 => blocker.stops_blasts = true,
        4 => blocker.colour = Colour::new(choices.pick(&[1, 0, 2, 35])),
        5 => wear(blocker, choices),
        6 => blocker.drawing = drawing,
        7 => blocker.layer = BlockerLayer::Floor,
        _ => blocker.count = choices.pick(&[1, 2, u8::MAX]),
    }
}

/// Hides another blocker, which then does not react.
pub(super) fn veil(draft: &mut Draft, choices: &mut Choices<'_>) {
    let hidden = choices.one_of(&mut draft.level.blockers).and_then(|it| it.at.first().copied());
    let at = hidden.unwrap_or_else(|| draft.any_cell(choices));
    draft.add_blocker(Blocker::new("veil").layer(BlockerLayer::Over).hides(true), at);
}

pub(super) fn each_blast_counts(draft: &mut Draft, _: &mut Choices<'_>) {
    draft.level.rules.each_blast_counts = true;
}

pub(super) fn fill_goal(draft: &mut Draft, choices: &mut Choices<'_>) {
    let name = draft.any_blocker(choices);
    draft.level.goals.push(Goal::Fill(name));
}
