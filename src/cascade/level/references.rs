//! The places where a level names a special, a blocker or `item`.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use serde::de::Error;

use super::{Blocker, Cells, Goal, Level, Special};
use crate::serde_support::is_same_name;

/// More than a level may define. It bounds the work on one that will be refused.
const MOST_NAMES: usize = 400;

/// Gives each name that is typed another way, such as `Bomb` or `color`, its defined spelling. A
/// name that is defined as typed stays, and so does one that could mean two things.
pub(super) fn respell<E: Error>(level: &mut Level) -> Result<(), E> {
    let own = level.rules.specials.iter().map(|it| it.name.as_str());
    let of_screens = level.screens.iter().flat_map(|it| &it.level.blockers);
    let own = own.chain(level.blockers.iter().chain(of_screens).map(|it| it.name.as_str()));
    let is_free = |name: &&str| !own.clone().take(MOST_NAMES).any(|it| is_same_name(it, name));
    let (built_in, further) = Special::READY_MADE.split_at(Special::BUILT_IN);
    let words = further.iter().chain(Blocker::READY_MADE).chain(&Cells::WORDS).copied();
    let defined = built_in.iter().copied().chain(["item"]).chain(words.filter(is_free));
    let defined = defined.chain(own.clone());
    let defined: Vec<String> = defined.take(MOST_NAMES + 1).map(String::from).collect();
    if defined.len() > MOST_NAMES {
        return Ok(());
    }
    let respell = |name: &mut String| {
        // One character is a colour, and names are at most 64 characters of 4 bytes.
        if !(2..=256).contains(&name.len()) || defined.contains(name) {
            return;
        }
        let mut meant = defined.iter().filter(|it| is_same_name(it, name));
        if let Some(first) = meant.next().filter(|first| meant.all(|it| it == *first)) {
            name.clone_from(first);
        }
    };
    level.rename_in_reactions(&mut { respell });
    level.screens.iter_mut().try_for_each(|it| respell_fields(&mut it.level, respell))?;
    respell_fields(level, respell)
}

fn respell_fields<E: Error>(
    level: &mut Level,
    respell: impl Fn(&mut String) + Copy,
) -> Result<(), E> {
    names(level).for_each(respell);
    for table in level.spawners.iter_mut().flat_map(|it| [&mut it.weights, &mut it.keep]) {
        respell_keys(table, respell)?;
    }
    Ok(())
}

fn names(level: &mut Level) -> impl Iterator<Item = &mut String> {
    let goals = level.goals.iter_mut().filter_map(|goal| match goal {
        Goal::Blocker { name, .. } | Goal::Special { name, .. } | Goal::Fill(name) => Some(name),
        _ => None,
    });
    let rules = &mut level.rules;
    goals
        .chain(level.placed.iter_mut().map(|it| &mut it.special))
        .chain(level.blockers.iter_mut().flat_map(|it| &mut it.releases))
        .chain(&mut level.starters)
        .chain(&mut rules.finale)
        .chain(rules.recipes.iter_mut().flat_map(|it| &mut it.special))
        .chain(rules.sizes.iter_mut().flat_map(|it| &mut it.special))
        .chain(rules.combos.iter_mut().flat_map(|it| &mut it.pair))
}

fn respell_keys<E: Error>(
    table: &mut BTreeMap<String, u16>,
    respell: impl Fn(&mut String),
) -> Result<(), E> {
    for (mut name, number) in mem::take(table) {
        respell(&mut name);
        if table.contains_key(&name) {
            return Err(E::custom(format_args!("duplicate name {name:?}")));
        }
        table.insert(name, number);
    }
    Ok(())
}
