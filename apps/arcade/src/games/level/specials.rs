//! The specials of a level: how each looks, how it is made, and what it does.

use std::collections::BTreeSet;

use tilefall::cascade::{Blast, Level, Shape};

use super::lessons::spawned;
use super::{PuzzleOf, Way};
use crate::art::{Art, Look};
use crate::wording::Line;

/// A special's mark and what it does, by its name or else by its blasts.
fn badge_and_effect(name: &str, blasts: &[Blast]) -> (Art, &'static str) {
    match (name, blasts) {
        ("row", _) => (Art::RowBadge, "clears its row"),
        ("column", _) => (Art::ColumnBadge, "clears its column"),
        ("bomb", _) => (Art::BombBadge, "clears the cells around it"),
        ("colour", _) => (Art::SmallRainbow, "clears a whole colour"),
        ("homing", _) => (Art::HomingBadge, "flies to what most needs a hit"),
        (_, [Blast::Diagonals, ..]) => (Art::CrossBadge, "clears both of its diagonals"),
        _ => (Art::DiamondBadge, "clears a wide area"),
    }
}

/// How a special looks on the board, with a tile's hue or with none.
pub fn look<W: Way>(name: &str, blasts: &[Blast], hue: Option<usize>) -> Look {
    match (badge_and_effect(name, blasts).0, hue) {
        (Art::SmallRainbow, None) => Art::Rainbow.into(),
        (badge, _) => Look { badge: Some(badge), ..hue.map_or(Art::Shell, W::TILE).into() },
    }
}

/// How a special looks on a card. Where specials are tapped, only the one that clears a colour has
/// a colour. Elsewhere all but that one do.
pub fn sample<W: Way>(name: &str, blasts: &[Blast]) -> Look {
    look::<W>(name, blasts, (W::TAPS_SPECIALS == (name == "colour")).then_some(1))
}

/// The name of each special that the player can make, with what makes it.
fn recipes<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<(String, String)> {
    if !W::MATCHES_LINES {
        let made = |tiles| game.board().special_for(tiles);
        let sizes = (1..20).filter(|&tiles| made(tiles) != made(tiles - 1));
        let recipe = |tiles| {
            Some((game.special(made(tiles)?)?.name.clone(), format!("A {} of {tiles}", W::CLEAR)))
        };
        return sizes.filter_map(recipe).collect();
    }
    let built_in = [
        ("row", "A column of four"),
        ("column", "A row of four"),
        ("bomb", "An L or a T"),
        ("colour", "A line of five"),
    ];
    let built_in = built_in.into_iter().filter(|_| level.rules.built_in_recipes);
    let squares = level.rules.recipes.iter().filter(|recipe| recipe.shape == Shape::Square);
    let squares =
        squares.filter_map(|recipe| Some((recipe.special.as_deref()?, "A square of four")));
    built_in.chain(squares).map(|(name, shape)| (name.into(), shape.into())).collect()
}

pub fn lessons<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<Line> {
    let lesson = |name: &str, origin: String| {
        let own = level.rules.specials.iter().find(|special| special.name == name);
        let blasts = own.map_or(&[][..], |special| &special.blasts);
        Line::new(
            sample::<W>(name, blasts),
            format!("{origin} {}.", badge_and_effect(name, blasts).1),
        )
    };
    let recipes = recipes::<W>(game, level);
    let made = recipes
        .iter()
        .map(|(name, shape)| lesson(name, format!("{shape} makes a {name} special, which")));
    let given = level.starters.iter().chain(level.placed.iter().map(|placed| &placed.special));
    let is_own = |name: &&String| level.rules.specials.iter().any(|own| own.name == **name);
    let given = given.chain(&level.rules.finale).chain(spawned(level).filter(is_own));
    let given = BTreeSet::from_iter(given.filter(|&it| recipes.iter().all(|(made, _)| made != it)));
    let mut lines = Vec::from_iter(
        made.chain(given.into_iter().map(|name| lesson(name, format!("The {name} special")))),
    );
    lines.extend((!lines.is_empty()).then(|| Line::new(Art::Spark, W::FIRING)));
    lines
}
