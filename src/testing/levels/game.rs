//! Additions of what belongs to a whole game: boosters as data, the clock and further screens.

use alloc::vec::Vec;

use super::{Choices, Draft, reactions, rules};
use crate::cascade::{Blocker, BoosterKind, Goal, Level};

/// The boosters that a generated level may have beside `hammer`, `shuffle` and `extra`.
pub(in crate::testing) const BOOSTERS: [&str; 5] = ["row", "column", "free_swap", "wand", "glove"];

fn stock(draft: &mut Draft, name: &str, choices: &mut Choices<'_>) {
    let level = &mut draft.level;
    let stock = if choices.below(4) < 3 { &mut level.boosters } else { &mut level.grants };
    if let Ok(booster) = name.parse() {
        *stock = stock.with(booster, choices.pick(&[9, 2, 1, u32::MAX]));
    }
}

pub(super) fn ready_made_booster(draft: &mut Draft, choices: &mut Choices<'_>) {
    stock(draft, choices.pick(&BOOSTERS[..3]), choices);
}

pub(super) fn own_booster(draft: &mut Draft, choices: &mut Choices<'_>) {
    let name = choices.pick(&["wand", "wand", "glove", "hammer", "row"]);
    stock(draft, name, choices);
    let kind = BoosterKind::new(name).swaps(name == "glove");
    let kind = match choices.below(4) {
        0 => kind.blasts(rules::blasts(choices)),
        1 => kind.on([draft.any_content(choices)]).blasts(rules::blasts(choices)),
        _ => kind.actions([reactions::action(draft, choices)]),
    };
    draft.level.booster_kinds.push(kind);
}

pub(super) fn clock(draft: &mut Draft, choices: &mut Choices<'_>) {
    let level = &mut draft.level;
    level.time_limit_ms = Some(choices.pick(&[60_000, 20_001, 1, u32::MAX]));
    level.pace_ms = choices.pick(&[level.pace_ms, level.pace_ms, 100, u32::MAX]);
    level.moves = level.moves.filter(|_| choices.flag());
}

/// A plain board of another size, or the first as it is so far.
pub(super) fn screen(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (first, side) = (draft.to_level(), choices.pick(&[0, 0, 4, 6, 8]));
    let screen = match side {
        0 => {
            let place = |it: &Blocker| Blocker::new(&it.name).at(it.at.clone());
            let blockers = Vec::from_iter(first.blockers.iter().map(place));
            let Level { board, jelly, covers, crates, edges, spawners, gravity, .. } = first;
            let screen = draft.level.screen(board).jelly(jelly).covers(covers).crates(crates);
            screen.edges(edges).spawners(spawners).gravity(gravity).blockers(blockers)
        }
        _ => draft.level.screen(Level::random(side, 5, 1).board),
    };
    // Few games would get past a screen with any other goal.
    let [one, other] = [(); 2].map(|()| Goal::Score(choices.pick(&[100, 500, 2_000])));
    draft.level.goals.retain(|goal| matches!(goal, Goal::Own { .. }));
    draft.level.goals.push(one);
    draft.level.screens.push(screen.goals([other]).into());
}
