//! Colours that are named or drawn, but do not fit the level's.

use alloc::vec::Vec;

use super::Warning;
use super::stock::Stock;
use super::subject::Subject;
use crate::cascade::{Goal, HitBy, Level};
use crate::grid::{Colour, Palette};

pub(super) fn warnings(subject: &Subject<'_>, stock: &Stock<'_>) -> Vec<Warning> {
    let (level, palette) = (subject.level, subject.board.palette());
    let mut warnings = Vec::new();
    if level.palette.is_empty() && has_odd_colours(subject) {
        warnings.push(Warning::OddColours { colours: palette });
    }

    // A colour of its own for a goal to collect, or for a lock to open to, is no slip.
    let collected = level.goals.iter().filter_map(|goal| match *goal {
        Goal::Collect { colour, .. } => Some(colour),
        _ => None,
    });
    let own = level.blockers.iter().filter_map(|it| it.colour);
    let known: Palette = palette.iter().chain(collected).chain(hitting(level)).chain(own).collect();
    let weighted = level.spawners.iter().flat_map(|it| it.weights.keys());
    let released = level.blockers.iter().flat_map(|it| &it.releases);
    let named: [(_, Palette); 4] = [
        ("board", symbols(&level.board).collect()),
        ("weights", weighted.filter_map(|name| name.parse().ok()).collect()),
        ("script", level.spawners.iter().flat_map(|it| symbols(&it.script)).collect()),
        ("releases", released.filter_map(|name| name.parse().ok()).collect()),
    ];
    for (field, named) in named {
        let colours = without(named, known);
        if !colours.is_empty() {
            warnings.push(Warning::ForeignColours { field, colours, palette });
        }
    }

    let colours = without(palette, mentioned_by_spawners(subject));
    if level.refill && !colours.is_empty() {
        warnings.push(Warning::MissingColours { colours });
    }
    if !subject.has_own_code {
        let absent = without(hitting(level).collect(), stock.colours);
        warnings.extend(absent.iter().map(|colour| Warning::AbsentColour { colour }));
    }
    warnings
}

fn symbols(text: &str) -> impl Iterator<Item = Colour> {
    text.chars().filter_map(Colour::from_symbol)
}

fn without(colours: Palette, others: Palette) -> Palette {
    colours.iter().filter(|&colour| !others.contains(colour)).collect()
}

/// The colours that some blocker is hit by.
fn hitting(level: &Level) -> impl Iterator<Item = Colour> {
    level.blockers.iter().flat_map(|it| &it.hit_by).filter_map(|hit| match *hit {
        HitBy::Colour(colour) => Some(colour),
        _ => None,
    })
}

/// A weight of 0 counts too, since it shows that the colour was not forgotten.
fn mentioned_by_spawners(subject: &Subject<'_>) -> Palette {
    let mut mentioned = Palette::default();
    for index in subject.working_spawners() {
        match subject.level.spawners.get(usize::from(index)).filter(|it| !it.weights.is_empty()) {
            None => return subject.board.palette(),
            Some(spawner) => {
                let colours = spawner.weights.keys().filter_map(|name| name.parse().ok());
                colours.for_each(|colour| mentioned.insert(colour));
            }
        }
    }
    mentioned
}

fn has_odd_colours(subject: &Subject<'_>) -> bool {
    let (level, palette) = (subject.level, subject.board.palette());
    let drawn: Palette = symbols(&level.board).collect();
    let is_letter = |colour: Colour| colour.symbol().is_alphabetic();
    let has_only_letters = !drawn.is_empty() && drawn.iter().all(is_letter);
    let is_odd = drawn.len() > level.colours.into()
        || has_only_letters && without(palette, drawn).iter().any(is_letter);
    is_odd && (level.refill || subject.has_random_tiles())
}
