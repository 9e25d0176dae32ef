//! The specials of a level: how each looks, how it is made, and what it does.

use tilefall::cascade::view::SpecialEntry;
use tilefall::cascade::{Axis, Blast, Level, Recipe, Shape};

use super::lessons::{arrivals, noun, reworded};
use super::{PuzzleOf, Way};
use crate::art::{Art, Element, Fit, Look};
use crate::wording::{Line, article};

/// A special's mark: its own picture, or else one that tells its blasts.
fn badge(name: &str, blasts: &[Blast]) -> Art {
    match (Element::named(name), blasts) {
        (Some(element), _) => Art::Element(element, element.stage(u8::MAX, 0)),
        (_, [Blast::Row | Blast::Rows(_)]) => Art::RowBadge,
        (_, [Blast::Column | Blast::Columns(_)]) => Art::ColumnBadge,
        (_, [Blast::Square(_)]) => Art::BombBadge,
        (_, [Blast::Colour | Blast::Spread, ..]) => Art::SmallRainbow,
        (_, [Blast::Homing, ..]) => Art::HomingBadge,
        (_, [Blast::Diagonals, ..]) => Art::CrossBadge,
        (_, []) => Art::Spark,
        _ => Art::DiamondBadge,
    }
}

/// How a special looks on the board, with a tile's hue or with none.
pub fn look<W: Way>(name: &str, blasts: &[Blast], hue: Option<usize>) -> Look {
    match (badge(name, blasts), hue) {
        (Art::SmallRainbow, None) => Art::Rainbow.into(),
        (badge @ Art::Element(it, _), Some(hue)) if it.fit() != Fit::Over => {
            Look { badge: Some(badge), ..Art::Plaque(hue).into() }
        }
        (badge, _) => Look { badge: Some(badge), ..hue.map_or(Art::Shell, W::TILE).into() },
    }
}

/// How a special looks on a card. Where specials are tapped, only one that clears a colour has a
/// colour.
pub fn sample<W: Way>(special: &SpecialEntry) -> Look {
    let takes_colour = special.blasts.contains(&Blast::Colour);
    let has_colour = if W::TAPS_SPECIALS { takes_colour } else { !special.colourless };
    look::<W>(&special.name, &special.blasts, has_colour.then_some(1))
}

fn shape_of(recipe: &Recipe) -> String {
    let shape = match (recipe.shape, recipe.axis) {
        (Shape::Four, Some(Axis::Horizontal)) => "A row of four",
        (Shape::Four, Some(Axis::Vertical)) => "A column of four",
        (Shape::Four, _) => "A line of four",
        (Shape::Five, _) => "A line of five",
        (Shape::L, _) => "An L",
        (Shape::T, _) => "A T",
        (Shape::Cross, _) => "A cross",
        (Shape::Square, _) => "A square of four",
        _ => "A match",
    };
    if recipe.tiles > 0 { format!("{shape} of {} or more", recipe.tiles) } else { shape.into() }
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
        Recipe::new(Shape::Four, "row").axis(Axis::Vertical),
        Recipe::new(Shape::Four, "column").axis(Axis::Horizontal),
        Recipe::new(Shape::L, "bomb"),
        Recipe::new(Shape::T, "bomb"),
        Recipe::new(Shape::Cross, "bomb"),
        Recipe::new(Shape::Five, "colour"),
    ];
    let own = &level.rules.recipes;
    let replaces = |own: &Recipe, other: &Recipe| {
        own.shape == other.shape
            && own.tiles == 0
            && own.axis.is_none_or(|it| Some(it) == other.axis)
    };
    let built_in = built_in
        .iter()
        .filter(|it| level.rules.built_in_recipes && !own.iter().any(|own| replaces(own, it)));
    built_in.chain(own).filter_map(|it| Some((it.special.clone()?, shape_of(it)))).collect()
}

/// A line for each special that can come up.
pub fn lessons<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<Line> {
    let (recipes, arrivals) = (recipes::<W>(game, level), arrivals::<W>(game, level));
    let lesson = |special: &SpecialEntry| {
        let name = noun(&special.name);
        let mut shapes = recipes.iter().filter(|it| it.0 == special.name).map(|it| it.1.clone());
        let origin = match shapes.next() {
            Some(first) => {
                let all = shapes.fold(first, |all, shape| format!("{all} or a{}", &shape[1..]));
                format!("{all} makes {} {name} special.", article(&name))
            }
            None if arrivals.contains(&special.name) => format!("The {name} special."),
            None => return None,
        };
        Some(Line::new(
            sample::<W>(special),
            format!("{origin} {}", reworded::<W>(game, &special.text)),
        ))
    };
    let mut lines = Vec::from_iter(game.legend().specials.iter().filter_map(lesson));
    lines.extend((!lines.is_empty()).then(|| Line::new(Art::Spark, W::FIRING)));
    lines
}
