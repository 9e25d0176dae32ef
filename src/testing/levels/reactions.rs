//! Additions of reactions. Each choice is among the words that mostly fit the choices before it.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Choices, Draft, elements, rules, terrain};
use crate::cascade::{
    Action, Area, Blocker, Cells, Effect, Goal, Paint, Pick, Placement, Reaction, Special, Trigger,
};
use crate::grid::{Colour, Pos};

/// The name of the goal that `progress` counts toward.
const QUEST: &str = "quest";

impl Draft {
    fn blocker_names(&self) -> impl Iterator<Item = &str> {
        self.level.blockers.iter().map(|blocker| blocker.name.as_str())
    }

    /// One of `words`, or a blocker of the level.
    fn any_kind(&self, words: &[&str], choices: &mut Choices<'_>) -> String {
        choices.pick(&Vec::from_iter(words.iter().copied().chain(self.blocker_names()))).into()
    }

    /// What an action may put or release.
    fn any_product(&self, choices: &mut Choices<'_>) -> String {
        let blockers = ["self", "crate", "jelly", "cover", "swirl", "primed", "jam", "cake"];
        let tiles = ["0", "1", "plain", "item", "row", "bomb", "colour", "wrapped"];
        self.any_kind(&[tiles, blockers].concat(), choices)
    }

    /// What a cell may be asked to hold.
    pub fn any_content(&self, choices: &mut Choices<'_>) -> String {
        let common = ["plain", "plain", "plain", "blocker", "0", "1", "item", "bomb", "jelly"];
        self.any_kind(&[&common[..], &Cells::WORDS].concat(), choices)
    }

    fn reactions(&mut self) -> Vec<&mut Reaction> {
        let level = &mut self.level;
        let of_blockers = level.blockers.iter_mut().flat_map(|blocker| &mut blocker.on);
        let of_specials = level.rules.specials.iter_mut().flat_map(|special| &mut special.on);
        level.on.iter_mut().chain(of_blockers).chain(of_specials).collect()
    }
}

pub(super) fn of_a_new_blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    let index = draft.add_blocker(elements::body(choices), draft.any_cell(choices));
    give_to_blocker(draft, index, choices);
}

pub(super) fn of_a_blocker(draft: &mut Draft, choices: &mut Choices<'_>) {
    give_to_blocker(draft, choices.below(draft.level.blockers.len()), choices);
}

fn give_to_blocker(draft: &mut Draft, index: usize, choices: &mut Choices<'_>) {
    use Trigger::{Broken, Hit, Move, Spared, Swapped};
    let Some(&Blocker { swaps, .. }) = draft.level.blockers.get(index) else { return };
    let own = [Move, Hit, Hit, Broken, Spared, if swaps { Swapped } else { Move }];
    let reaction = reaction(draft, &own, choices);
    draft.level.blockers[index].on.push(reaction);
}

/// A built-in special, which play makes, or a new one. One of them starts on the board.
pub(super) fn of_a_special(draft: &mut Draft, choices: &mut Choices<'_>) {
    use Trigger::{Broken, Fired, Made, Move, Swapped};
    let (name, at) = (draft.any_special(choices), draft.any_cell(choices));
    let reaction = reaction(draft, &[Fired, Fired, Made, Swapped, Broken, Move], choices);
    let specials = &mut draft.level.rules.specials;
    match specials.iter_mut().find(|special| special.name == name) {
        Some(special) => special.on.push(reaction),
        None => specials.extend(Special::ready_made(&name).map(|special| special.on([reaction]))),
    }
    draft.level.placed.push(Placement::new(at, name));
}

pub(super) fn of_the_level(draft: &mut Draft, choices: &mut Choices<'_>) {
    let reaction = reaction(draft, &[Trigger::Move, Trigger::Clear], choices);
    draft.level.on.push(reaction);
}

/// `own` are the triggers that may be about the owner itself.
fn reaction(draft: &mut Draft, own: &[Trigger], choices: &mut Choices<'_>) -> Reaction {
    use Trigger::{Broken, Clear, Fired, Hit, Made, Settled, Spared, Swapped};
    let (tiles, specials) = (["0", "plain", "own", "blocker", "item"], ["special", "row", "bomb"]);
    let others: [(_, &[_]); 9] = [
        (Settled, &[]),
        (Clear, &[]),
        (Clear, &["0", "own"]),
        (Hit, &tiles),
        (Broken, &tiles),
        (Swapped, &tiles),
        (Spared, &["blocker"]),
        (Made, &specials),
        (Fired, &specials),
    ];
    let all = Vec::from_iter(own.iter().map(|&when| (when, &[][..])).chain(others));
    let (when, kinds) = choices.pick(&all);
    let of = match (when, kinds) {
        (_, []) => None,
        (Clear | Made | Fired, _) => Some(choices.pick(kinds).into()),
        _ => Some(draft.any_kind(kinds, choices)),
    };
    let every = choices.pick(&[0, 0, 0, 0, 0, 2, 3, 1]);
    Reaction::new(when, [action(draft, choices)]).of(of).every(every)
}

pub(super) fn action(draft: &mut Draft, choices: &mut Choices<'_>) -> Action {
    let at = area(draft, choices);
    let pick = choices.pick(&[
        Pick::All,
        Pick::All,
        Pick::All,
        Pick::Random(1),
        Pick::Random(3),
        Pick::Nearest(2),
        Pick::Lowest,
        Pick::Highest,
    ]);
    let on = choices.flag().then(|| draft.any_content(choices));
    // Only an action with no `pick` and no `on` is about its owner.
    let cells =
        if at == Area::Here { Cells::default() } else { Cells::default().pick(pick).on(on) };
    Action::new(effect(draft, choices)).cells(cells.at(at))
}

fn area(draft: &Draft, choices: &mut Choices<'_>) -> Area {
    match choices.below(20) {
        0..=3 => Area::Here,
        4 | 5 => Area::Beside(Vec::new()),
        6 | 7 => Area::Board,
        8 => Area::Beside([draft.any_content(choices)].into()),
        9 => Area::Square(choices.pick(&[1, 2, 0, 8])),
        10 => Area::Diamond(choices.pick(&[1, 2, 0, 8])),
        11 => Area::Row,
        12 => Area::Column,
        13 => Area::Diagonals,
        14 => Area::Offsets([Pos::new(0, 1), Pos::new(-2, 0), Pos::new(i32::MIN, i32::MAX)].into()),
        15 => Area::Cells([draft.any_cell(choices), Pos::new(0, 0)].into()),
        16 => Area::Upstream,
        17 => Area::Ahead,
        _ => Area::Swept,
    }
}

fn effect(draft: &mut Draft, choices: &mut Choices<'_>) -> Effect {
    let (verb, product) = (choices.below(34), draft.any_product(choices));
    let weights = |choices: &mut Choices<'_>| {
        let other = (choices.below(4) == 3).then(|| (draft.any_product(choices), 2));
        [(product.clone(), 1)].into_iter().chain(other).collect()
    };
    match verb {
        0..=3 => Effect::Hit,
        4..=8 => Effect::Put(weights(choices)),
        9..=12 => Effect::Become(weights(choices)),
        13 | 14 => Effect::Release(alloc::vec![product; choices.pick(&[1, 2, 16])]),
        15 | 16 => Effect::Remove,
        17..=19 => Effect::Blast(rules::blasts(choices)),
        20..=22 => Effect::Step,
        23 | 24 => {
            let fixed = Colour::new(1).map_or(Paint::Next, Paint::Colour);
            let paints = [Paint::Next, Paint::Random, Paint::Own, Paint::Other, fixed];
            Effect::Paint(choices.pick(&paints))
        }
        25 => Effect::Restart,
        26 | 27 => {
            let name = choices.flag().then(|| String::from(QUEST));
            let goal = name.clone().map(|name| Goal::Own { name, count: choices.count() });
            draft.level.goals.extend(goal);
            Effect::Progress(name)
        }
        28 => Effect::Moves(choices.pick(&[1, -1, 2, -3, i32::MAX, i32::MIN])),
        29 => Effect::Points(choices.pick(&[100, -100, 0, i32::MAX, i32::MIN])),
        30 => Effect::Note(choices.pick(&["ping", "pong"]).into()),
        31 | 32 => Effect::Gravity(terrain::tilt(choices)),
        _ => choices.pick(&[Effect::Win, Effect::Lose]),
    }
}

/// A further action, which may take the cells of the one before.
pub(super) fn further_action(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (which, is_same) = (choices.below(draft.reactions().len()), choices.below(3) == 2);
    let action = action(draft, choices);
    if let Some(reaction) = draft.reactions().get_mut(which) {
        reaction.actions.push(if is_same { action.at(Area::Same) } else { action });
    }
}

pub(super) fn change_a_reaction(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (aspect, kind, at) = (choices.below(8), draft.any_content(choices), area(draft, choices));
    let mut reactions = draft.reactions();
    let Some(reaction) = choices.one_of(&mut reactions) else { return };
    let condition = Some(Cells::default().at(at).on([kind.clone()]));
    match (aspect, choices.one_of(&mut reaction.actions)) {
        (0 | 1, _) => reaction.only_if = condition,
        (2 | 3, _) => reaction.unless = condition,
        (4, Some(action)) => action.cells.on.push(kind),
        (5, Some(action)) => action.cells.except.push(kind),
        (6, Some(action)) => action.times = choices.pick(&[2, 3, 2, u8::MAX]),
        _ => reaction.of.push(kind),
    }
}
