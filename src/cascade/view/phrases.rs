//! The vocabulary of reactions, in English.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::cascade::{Action, Area, Blast, Cells, Effect, Paint, Pick, Reaction, Tilt, Trigger};
use crate::grid::Colour;
use crate::text::harmless;

/// One reaction. `own` is the colour that its owner's kind names.
pub(super) fn sentence(reaction: &Reaction, own: Option<Colour>) -> String {
    let mut text = trigger(reaction, own);
    for (word, condition) in [("if", &reaction.only_if), ("unless", &reaction.unless)] {
        if let Some(condition) = condition {
            text += &format!(", {word} there is {}", presence(condition, own));
        }
    }
    format!("{text}, it {}.", deeds(&reaction.actions, own))
}

/// What "it" does in these actions.
pub(super) fn deeds(actions: &[Action], own: Option<Colour>) -> String {
    let deeds = Vec::from_iter(actions.iter().filter_map(|it| action(it, own)));
    if deeds.is_empty() { "gives a signal".into() } else { list(&deeds, "and") }
}

fn trigger(reaction: &Reaction, own: Option<Colour>) -> String {
    let (every, is_own) = (reaction.every, reaction.of.is_empty());
    let named = kinds(&reaction.of, own);
    let subject = if is_own { "it".into() } else { format!("any {named}") };
    let moves = if every > 1 { format!("{every} moves") } else { "move".into() };
    let happening = match reaction.when {
        Trigger::Move => return format!("After every {moves}"),
        Trigger::Spared if is_own => return format!("After every {moves} with no hit on its kind"),
        Trigger::Spared => return format!("After every {moves} with no hit on {subject}"),
        Trigger::Settled => "the tiles have fallen".into(),
        Trigger::Clear if is_own => "tiles clear".into(),
        Trigger::Clear => format!("there is a clear of {named}"),
        Trigger::Hit => format!("{subject} is hit"),
        Trigger::Broken => format!("{subject} is broken"),
        Trigger::Swapped => format!("{subject} is swapped"),
        Trigger::Made => format!("{subject} is made"),
        Trigger::Fired => format!("{subject} has fired"),
    };
    match every {
        0 | 1 => format!("When {happening}"),
        _ => format!("Once in every {every} times that {happening}"),
    }
}

/// What "it" does, unless that is only for the host.
fn action(action: &Action, own: Option<Colour>) -> Option<String> {
    let is_itself = action.cells == Cells::default();
    let target = if is_itself { "itself".into() } else { cells(&action.cells, own) };
    let each = if is_itself { String::new() } else { format!(" for {target}") };
    let from = if is_itself { String::new() } else { format!(" from {target}") };
    let amount = |by: i32, thing| {
        let verb = if by < 0 { "takes" } else { "gives" };
        format!("{verb} {}{each}", counted(by.unsigned_abs(), thing))
    };
    let deed = match &action.effect {
        Effect::Put(tiles) if is_itself => format!("leaves {}", made(tiles.keys(), "or", own)),
        Effect::Put(tiles) => format!("puts {} on {target}", made(tiles.keys(), "or", own)),
        Effect::Become(tiles) if is_itself => format!("becomes {}", made(tiles.keys(), "or", own)),
        Effect::Become(tiles) => format!("turns {target} into {}", made(tiles.keys(), "or", own)),
        Effect::Release(tiles) => format!("releases {}{from}", made(tiles, "and", own)),
        Effect::Remove if is_itself => "vanishes".into(),
        Effect::Remove => format!("removes {target}"),
        Effect::Hit if is_itself => "takes a hit".into(),
        Effect::Hit => format!("hits {target}"),
        Effect::Blast(shapes) => format!("blasts {}{from}", blasts(shapes)),
        Effect::Step => {
            let pick = if matches!(action.cells.pick, Pick::Nearest(1)) {
                Pick::Nearest(1)
            } else {
                Pick::Random(1)
            };
            match action.cells.at {
                Area::Upstream if action.cells.on.is_empty() => "moves one cell upstream".into(),
                _ => format!("moves to {}", cells(&action.cells.clone().pick(pick), own)),
            }
        }
        Effect::Paint(paint) if is_itself => format!("takes {}", colour(*paint)),
        Effect::Paint(paint) => format!("gives {} to {target}", colour(*paint)),
        Effect::Restart => "restarts its count".into(),
        Effect::Progress(None) => format!("counts toward its goal{each}"),
        Effect::Progress(Some(goal)) => format!("counts toward {}{each}", harmless(goal)),
        Effect::Moves(by) => amount(*by, "move"),
        Effect::Points(by) => amount(*by, "point"),
        Effect::Win => format!("wins the game{each}"),
        Effect::Lose => format!("loses the game{each}"),
        Effect::Gravity(tilt) => {
            let change = match tilt {
                Tilt::To(way) => ["up", "right", "down", "left"][*way as usize],
                Tilt::Clockwise => "clockwise",
                Tilt::Anticlockwise => "anticlockwise",
                Tilt::Reverse => "round",
            };
            format!("turns gravity {change}{each}")
        }
        Effect::Note(_) => return None,
    };
    Some(if action.times > 1 { format!("{deed} {} times", action.times) } else { deed })
}

fn colour(paint: Paint) -> String {
    String::from(match paint {
        Paint::Colour(colour) => return format!("colour {colour}"),
        Paint::Next => "the next colour",
        Paint::Random => "a random colour",
        Paint::Own => "its colour",
        Paint::Other => "that colour",
    })
}

/// As in "2 random plain tiles beside it".
fn cells(cells: &Cells, own: Option<Colour>) -> String {
    let noun = |is_one: bool| match &cells.on[..] {
        [] => String::from(if is_one { "cell" } else { "cells" }),
        [only] if only == "plain" => {
            String::from(if is_one { "plain tile" } else { "plain tiles" })
        }
        named if is_one => kinds(named, own),
        named => format!("cells with any {}", kinds(named, own)),
    };
    let chosen = match cells.pick {
        Pick::All => format!("each {}", noun(true)),
        Pick::Random(1) => format!("a random {}", noun(true)),
        Pick::Random(count) => format!("{count} random {}", noun(false)),
        Pick::Nearest(1) => format!("the nearest {}", noun(true)),
        Pick::Nearest(count) => format!("the nearest {count} {}", noun(false)),
        Pick::Lowest => format!("each lowest {}", noun(true)),
        Pick::Highest => format!("each highest {}", noun(true)),
    };
    format!("{chosen}{}{}", area(&cells.at, own), exception(cells, own))
}

/// What a condition looks for, as in "any jelly in its row".
fn presence(cells: &Cells, own: Option<Colour>) -> String {
    let what = if cells.on.is_empty() { "cell".into() } else { kinds(&cells.on, own) };
    format!("any {what}{}{}", area(&cells.at, own), exception(cells, own))
}

fn exception(cells: &Cells, own: Option<Colour>) -> String {
    match cells.except.is_empty() {
        true => String::new(),
        false => format!(" (but no {})", kinds(&cells.except, own)),
    }
}

/// It starts with a space, unless it is empty.
fn area(area: &Area, own: Option<Colour>) -> String {
    String::from(match area {
        Area::Beside(named) if !named.is_empty() => {
            return format!(" beside any {}", kinds(named, own));
        }
        Area::Square(reach) | Area::Diamond(reach) => {
            return format!(" within {}", counted((*reach).into(), "step"));
        }
        Area::Board => "",
        Area::Here => " where it is",
        Area::Beside(_) => " beside it",
        Area::Row => " in its row",
        Area::Column => " in its column",
        Area::Diagonals => " on its diagonals",
        Area::Offsets(_) => " in a pattern around it",
        Area::Cells(_) => " in certain places",
        Area::Upstream => " just upstream",
        Area::Ahead => " ahead of it",
        Area::Swept => " of that clear or blast",
        Area::Same => " there",
    })
}

pub(super) fn blasts(blasts: &[Blast]) -> String {
    let side = |reach: &u8| 2 * u32::from(*reach) + 1;
    let shape = |blast: &Blast| match blast {
        Blast::Row | Blast::Rows(0) => "its row".into(),
        Blast::Column | Blast::Columns(0) => "its column".into(),
        Blast::Rows(reach) => format!("{} rows", side(reach)),
        Blast::Columns(reach) => format!("{} columns", side(reach)),
        Blast::Square(0) | Blast::Diamond(0) => "its cell".into(),
        Blast::Square(reach) => format!("{0} by {0} cells", side(reach)),
        Blast::Diamond(reach) => format!("all within {}", counted((*reach).into(), "step")),
        Blast::Diagonals => "its diagonals".into(),
        Blast::Cells(cells) => format!("a pattern of {}", counted(cells.len() as u32, "cell")),
        Blast::Colour | Blast::Spread => "every tile of one colour".into(),
        Blast::Board => "the whole board".into(),
        Blast::Homing => "the cell most worth hitting".into(),
    };
    list(&Vec::from_iter(blasts.iter().map(shape)), "and")
}

/// Any of some [kinds](Cells#kinds), as nouns that can follow "any".
pub(super) fn kinds(names: &[String], own: Option<Colour>) -> String {
    let noun = |name: &String| noun(name, own).unwrap_or_else(|| harmless(name).to_string());
    list(&Vec::from_iter(names.iter().map(noun)), "or")
}

/// Tiles that are made, with `word` before the last. A run of one kind is said once.
pub(super) fn made<'a>(
    names: impl IntoIterator<Item = &'a String>,
    word: &str,
    own: Option<Colour>,
) -> String {
    let run = |run: &[&String]| {
        let one = match noun(run[0], own) {
            Some(noun) => format!("a {noun}"),
            None if run[0] == "item" => "an item".into(),
            None => harmless(run[0]).to_string(),
        };
        if run.len() > 1 { format!("{one} ({} times)", run.len()) } else { one }
    };
    list(&Vec::from_iter(Vec::from_iter(names).chunk_by(|a, b| a == b).map(run)), word)
}

/// What a word stands for, unless it reads well as it is.
fn noun(name: &str, own: Option<Colour>) -> Option<String> {
    Some(match (name, name.parse::<Colour>().ok(), own) {
        (_, Some(colour), _) | ("own", _, Some(colour)) => format!("tile of colour {colour}"),
        ("own", ..) => "tile of its colour".into(),
        ("other", ..) => "tile of that colour".into(),
        ("self", ..) => "copy of itself".into(),
        ("plain", ..) => "plain tile".into(),
        ("empty" | "belt" | "exit", ..) => format!("{name} cell"),
        ("floor", ..) => "blocker on the floor".into(),
        ("under" | "over", ..) => format!("blocker {name} a tile"),
        ("in", ..) => "blocker in place of a tile".into(),
        ("row" | "column" | "colour" | "homing", ..) => format!("{name} special"),
        ("bomb", ..) => name.into(),
        _ => return None,
    })
}

/// As in "a, b or c".
pub(super) fn list(items: &[String], word: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// As in "1 hit" and "2 hits".
pub(super) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
