//! A sentence for each mechanic of a level, made from the level's data.

use std::collections::BTreeSet;

use tilefall::cascade::view::BlockerEntry;
use tilefall::cascade::{BlockerId, Boosters, Effect, Level, Tile};
use tilefall::{Colour, Direction};

use super::boosters::Toolbox;
use super::figure::Figure;
use super::{PuzzleOf, Way, specials};
use crate::art::{Art, hue_name};
use crate::wording::{Line, capitalised};

/// What players call an element.
pub fn noun(name: &str) -> String {
    name.replace('_', " ")
}

/// The library's words about a tile, with this game's word for a clear and the colours' names.
pub fn reworded<W: Way>(game: &PuzzleOf<W>, text: &str) -> String {
    let palette = game.board().palette();
    let is_meant = |it: &Colour| palette.contains(*it) || it.to_string().parse::<u8>().is_ok();
    let (mut words, mut is_in_list) = (Vec::<String>::new(), false);
    for word in noun(text).replace("a clear", &format!("a {}", W::CLEAR)).split(' ') {
        let (stem, mark) = word.split_at(word.trim_end_matches([',', '.']).len());
        match stem.parse().ok().filter(|it| is_in_list && is_meant(it)) {
            Some(colour) => {
                words.pop_if(|last| last == "colour");
                words.push(format!("{}{mark}", hue_name(colour)));
            }
            None => {
                is_in_list = word == "colour" || is_in_list && word == "or";
                words.push(word.into());
            }
        }
    }
    words.join(" ").replace(" of tile of ", " of ")
}

/// All that the level's reactions and boosters can do.
pub fn effects<'a, W: Way>(
    game: &'a PuzzleOf<W>,
    level: &'a Level,
) -> impl Iterator<Item = &'a Effect> {
    let blockers = game.board().blocker_kinds().filter_map(|kind| game.board().blocker(kind));
    let of_specials = level.rules.specials.iter().flat_map(|special| &special.on);
    let reactions = blockers.flat_map(|it| &it.on).chain(of_specials).chain(&level.on);
    let of_boosters = level.booster_kinds.iter().flat_map(|it| &it.actions);
    reactions.flat_map(|it| &it.actions).chain(of_boosters).map(|action| &action.effect)
}

/// The names of the tiles that are given, or that come in other than by a clear.
pub fn arrivals<W: Way>(game: &PuzzleOf<W>, level: &Level) -> BTreeSet<String> {
    let made = effects::<W>(game, level).flat_map(|effect| match effect {
        Effect::Put(weights) | Effect::Become(weights) => Vec::from_iter(weights.keys()),
        Effect::Release(names) => Vec::from_iter(names),
        _ => Vec::new(),
    });
    let made = made.chain(level.blockers.iter().flat_map(|it| &it.releases));
    let spawned = level.spawners.iter().flat_map(|it| {
        let fired = it.cannon.iter().flat_map(|cannon| &cannon.tiles);
        it.weights.keys().chain(it.keep.keys()).chain(fired)
    });
    let given = level.starters.iter().chain(level.placed.iter().map(|placed| &placed.special));
    made.chain(spawned).chain(given).chain(&level.rules.finale).cloned().collect()
}

fn blocker_lessons<W: Way>(game: &PuzzleOf<W>) -> Vec<Line> {
    let own = game.legend().blockers.into_iter().take(game.board().blocker_kinds().len());
    let lesson = |entry: BlockerEntry| {
        let text =
            format!("{}. {}", capitalised(&noun(&entry.name)), reworded::<W>(game, &entry.text));
        Some(Line::new(Figure::of::<W>(game, entry.sample)?.look(), text))
    };
    own.filter_map(lesson).collect()
}

/// Those of all its screens. `game` is at its start.
pub fn lessons<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<Line> {
    let mut lines = of_screen::<W>(game, level);
    for screen in level.split_screens().into_iter().flatten().skip(1) {
        let Ok(game) = PuzzleOf::<W>::new(screen.clone().into()) else { continue };
        for line in of_screen::<W>(&game, &screen) {
            if lines.iter().all(|known| known.text != line.text) {
                lines.push(line);
            }
        }
    }
    lines
}

fn of_screen<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<Line> {
    let clear = W::CLEAR;
    let has = |is_wanted: fn(Tile) -> bool| {
        tilefall::View::tiles(game).any(|placed| is_wanted(placed.tile))
    };
    let arrivals = arrivals::<W>(game, level);
    let has_items = has(|tile| tile == Tile::Item) || arrivals.contains("item");
    let flow = match level.gravity {
        Direction::Up => "Tiles float up.",
        Direction::Left => "Tiles flow to the left.",
        _ => "Tiles flow to the right.",
    };
    let features = [
        (
            has(|tile| matches!(tile, Tile::Blocker(BlockerId::JELLY, _)))
                || arrivals.contains("jelly"),
            Art::Jelly(2),
            format!("Jelly wears off under a {clear}. Each white dot takes one."),
        ),
        (
            has(|tile| matches!(tile, Tile::Blocker(BlockerId::COVER, _)))
                || arrivals.contains("cover"),
            Art::Ice(2),
            format!("Ice holds its tile until a {clear} takes that in. Each streak takes one."),
        ),
        (
            has(|tile| matches!(tile, Tile::Blocker(BlockerId::CRATE, _)))
                || arrivals.contains("crate"),
            Art::Crate(2),
            format!("A {clear} beside a crate breaks it. Each iron band takes one more."),
        ),
        (has(|tile| tile == Tile::Wall), Art::Wall, "Bricks never move or break.".into()),
        (has_items, Art::Cherries, "Cherries never clear. Clear the tiles in their way.".into()),
        (has(|tile| tile == Tile::Exit), Art::Exit, "Cherries leave at the green arrows.".into()),
        (
            level.edges.iter().any(|edge| edge.hit_points().is_none()),
            Art::Fence,
            match W::MATCHES_LINES {
                true => "No swap or fall crosses a white wall, but a line of three does.".into(),
                false => format!("No {clear} or fall crosses a white wall."),
            },
        ),
        (
            level.edges.iter().any(|edge| edge.hit_points().is_some()),
            Art::named("rope"),
            format!("Nothing crosses a rope. A {clear} on either side wears it down."),
        ),
        (
            level.spawners.iter().any(|spawner| spawner.cannon.is_some()),
            Art::named("cannon"),
            "A cannon brings in its own tiles, always in the same order.".into(),
        ),
        (
            level.conveyors.iter().any(|belt| belt.leads_to().is_some()),
            Art::Portal,
            "A belt goes on at the ring of the same colour.".into(),
        ),
        (
            level.gravity_by_cell.is_some(),
            Art::Chevron,
            "Each tile falls the way that its arrow points.".into(),
        ),
        (
            !level.portals.is_empty(),
            Art::Portal,
            "Tiles fall into a portal, and out of the one of the same colour.".into(),
        ),
        (
            !level.conveyors.is_empty(),
            Art::Arrow,
            "Belts carry their tiles one cell after each move.".into(),
        ),
        (level.gravity != Direction::Down, Art::Arrow, flow.into()),
        (level.rules.each_blast_counts, Art::BombBadge, "Two blasts at once take two hits.".into()),
        (!level.refill, Art::Floor, "No new tiles come.".into()),
        (
            level.rules.tap_specials,
            Art::BombBadge,
            "Tap a special to fire it, for one move.".into(),
        ),
        (
            !level.rules.finale.is_empty(),
            Art::Spark,
            "When you win, each spare move becomes a special.".into(),
        ),
        (level.offers > 0, Art::Spark, "If the moves run out, you are offered more.".into()),
        (
            level.grants != Boosters::default(),
            Art::Hammer,
            "Claim a booster before you use it.".into(),
        ),
    ];
    let features = features.into_iter().filter(|&(is_there, ..)| is_there);
    let mut lines = blocker_lessons::<W>(game);
    let rules =
        level.on.iter().map(|reaction| reworded::<W>(game, &game.explain_reaction(reaction)));
    lines.extend(rules.map(|text| Line::new(Art::Spark, text)));
    lines.extend(Toolbox::of::<W>(game, level).lessons::<W>(game));
    lines.extend(features.map(|(_, art, text)| Line::new(art, text)));
    [W::lessons(game), lines, specials::lessons::<W>(game, level)].into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use tilefall::{Game, View};

    use super::*;
    use crate::cabinet::{Host, Picture};
    use crate::games::level::LevelGame;
    use crate::games::{collapse::Blaster, link::Linker, match3::Swapper};

    /// Strengths of one obstacle share a lesson.
    fn is_alike(a: Art, b: Art) -> bool {
        match a {
            Art::Crate(_) | Art::Jelly(_) | Art::Ice(_) => discriminant(&a) == discriminant(&b),
            Art::Element(own, _) => matches!(b, Art::Element(other, _) if own == other),
            _ => a == b,
        }
    }

    /// Each tile that comes up in play and has no picture on the card, with its level.
    fn unexplained<W: Way>() -> Vec<String> {
        let mut missing = Vec::new();
        for (name, setup) in (0..3).flat_map(LevelGame::<W>::levels) {
            let mut game = PuzzleOf::<W>::new(setup.clone()).unwrap();
            let icons = lessons::<W>(&game, &setup.level).into_iter().filter_map(|line| line.icon);
            let shown = Vec::from_iter(icons.flat_map(|icon| icon.layers().map(|it| it.0)));
            let mut tiles = Vec::from_iter(game.tiles().map(|placed| placed.tile));
            while let Some(mv) = game.hint() {
                let mut note = |event| match event {
                    tilefall::Event::Spawn { tile, .. } => tiles.push(tile),
                    tilefall::Event::Change { new, .. } => tiles.push(new),
                    _ => {}
                };
                game.play(mv, &mut note).unwrap();
            }
            for tile in tiles.iter().filter(|tile| !matches!(tile, Tile::Plain(_) | Tile::Floor)) {
                let art = LevelGame::<W>::look(&game, tile).map(|it| it.badge.unwrap_or(it.art));
                if art.is_some_and(|art| !shown.iter().any(|&icon| is_alike(art, icon))) {
                    missing.push(format!("{name}: {tile:?}"));
                }
            }
        }
        missing
    }

    #[test]
    fn the_goal_card_shows_every_tile_that_comes_up_in_its_level() {
        let missing = [unexplained::<Swapper>(), unexplained::<Blaster>(), unexplained::<Linker>()];
        assert_eq!(missing.concat(), [""; 0]);
    }
}
