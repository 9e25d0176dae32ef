//! Reactions that never run, or do nothing when they do.

use alloc::string::String;
use alloc::vec::Vec;

use super::Warning;
use super::stock::Stock;
use super::subject::Subject;
use super::sway::Feat;
use crate::cascade::tables::{Act, Deed, Kind, Rule};

/// One for each reaction that is written out. Those of a kind that never appears are left out.
pub(super) fn warnings(subject: &Subject<'_>, stock: &Stock<'_>) -> Vec<Warning> {
    let (rules, mut warnings, mut end) = (subject.tables.rules(), Vec::new(), 0);
    let rules =
        &rules[..(0..rules.len()).take_while(|&at| subject.booster_of(at).is_none()).count()];
    for of_owner in rules.chunk_by(|a, b| a.owner == b.owner) {
        let owner = of_owner[0].owner;
        let (field, name, written) = match owner {
            Some(Kind::Blocker(kind)) => {
                let blocker = subject.blocker(kind);
                ("blockers", Some(&blocker.name), blocker.on.len())
            }
            Some(Kind::Special(kind)) => {
                ("specials", subject.tables.specials.get(kind).map(|it| &it.name), of_owner.len())
            }
            _ => ("on", None, subject.level.on.len()),
        };
        end += of_owner.len();
        if owner.is_some_and(|kind| stock.most_seen(kind) == 0) {
            continue;
        }
        // What a field is short for comes before them.
        for (index, at) in (end - written.min(of_owner.len())..end).enumerate() {
            let never_runs = !subject.has_own_code && stock.sway.get(Feat::Run(at)) == 0;
            let why = never_runs.then_some("can never be set off").or_else(|| {
                rules[at].acts.iter().find_map(|act| why_idle(subject, stock, of_owner, act))
            });
            let owner = || name.map(String::from);
            warnings.extend(why.map(|why| Warning::IdleReaction {
                field,
                owner: owner(),
                index,
                why,
            }));
        }
    }
    warnings
}

fn why_idle(
    subject: &Subject<'_>,
    stock: &Stock<'_>,
    of_owner: &[Rule],
    act: &Act,
) -> Option<&'static str> {
    let has_count = match of_owner[0].owner {
        Some(Kind::Blocker(kind)) if subject.blocker(kind).count > 0 => true,
        _ => of_owner.iter().any(|rule| rule.every > 0),
    };
    Some(match act.deed {
        Deed::Progress(0) => "has a `progress` that no goal counts",
        Deed::Moves(_) if subject.level.moves.is_none() => "changes the moves, which have no limit",
        Deed::Restart if act.place.is_owner() && !has_count => {
            "has a `restart`, and nothing has `every`"
        }
        _ if !subject.has_own_code && !stock.may_find(&act.place) => {
            "has an action on a kind that is never on the board"
        }
        _ => return None,
    })
}
