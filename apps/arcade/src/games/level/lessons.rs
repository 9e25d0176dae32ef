//! A sentence for each mechanic of a level, made from the level's data.

use tilefall::Direction;
use tilefall::cascade::{Blocker, BlockerId, BlockerLayer, Booster, Boosters, HitBy, Level, Tile};

use super::picture::blocker_look;
use super::{PuzzleOf, Way, specials, stock};
use crate::art::{Art, hue_name};
use crate::wording::{Line, capitalised, count};

/// What players call a blocker. Its picture shows the rest of a name such as `red lock`.
pub fn noun(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

/// The names of the tiles that a level's spawners bring in.
pub fn spawned(level: &Level) -> impl Iterator<Item = &String> {
    level.spawners.iter().flat_map(|spawner| spawner.weights.keys().chain(spawner.keep.keys()))
}

fn blocker_lesson<W: Way>(blocker: &Blocker, level: &Level) -> Line {
    let is_spawned = spawned(level).any(|name| *name == blocker.name);
    let clear = W::CLEAR;
    let cause = |hit: &HitBy| match hit {
        HitBy::Clear if blocker.coloured => format!("a {clear} that it is part of"),
        HitBy::Clear if blocker.layer != BlockerLayer::In => format!("a {clear} on it"),
        HitBy::Colour(colour) => format!("a {} {clear} beside it", hue_name(*colour)),
        HitBy::Blast => "a special's blast".into(),
        _ => format!("a {clear} beside it"),
    };
    let causes = Vec::from_iter(blocker.hit_by.iter().map(cause)).join(" or ");
    let released = blocker.releases.first().map(|name| count(blocker.releases.len(), name));
    let remarks = [
        (blocker.hit_points > 1).then(|| format!("It takes {} hits.", blocker.hit_points)),
        (blocker.hit_points == 0).then(|| "It never breaks.".into()),
        released.map(|tiles| format!("Each hit lets out {tiles}.")),
        (blocker.layer == BlockerLayer::Over).then(|| "It locks its tile.".into()),
        (blocker.layer == BlockerLayer::In && !blocker.coloured)
            .then(|| if blocker.falls { "It falls." } else { "It stays in place." }.into()),
        is_spawned.then(|| "More come in.".into()),
        blocker.spreads.then(|| "It spreads whenever a move misses it.".into()),
        blocker.counts_down.then(|| "Its number falls with each move. At 0 you lose.".into()),
    ];
    let first = format!("{}: hit it with {causes}.", capitalised(noun(&blocker.name)));
    let sentences = Vec::from_iter([first].into_iter().chain(remarks.into_iter().flatten()));
    Line::new(blocker_look::<W>(blocker, None), sentences.join(" "))
}

pub fn lessons<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<Line> {
    let clear = W::CLEAR;
    let has = |is_wanted: fn(Tile) -> bool| {
        tilefall::View::tiles(game).any(|placed| is_wanted(placed.tile))
    };
    let offers = |booster| stock(level.boosters, booster) + stock(level.grants, booster) > 0;
    let has_items = has(|tile| tile == Tile::Item) || spawned(level).any(|name| name == "item");
    let flow = match level.gravity {
        Direction::Up => "Tiles float up.",
        Direction::Left => "Tiles flow to the left.",
        _ => "Tiles flow to the right.",
    };
    let features = [
        (
            has(|tile| matches!(tile, Tile::Blocker(BlockerId::JELLY, _))),
            Art::Jelly(2),
            format!("Jelly wears off under a {clear}. Each white dot takes one."),
        ),
        (
            has(|tile| matches!(tile, Tile::Blocker(BlockerId::COVER, _))),
            Art::Ice(2),
            format!("Ice holds its tile until a {clear} takes that in. Each streak takes one."),
        ),
        (
            has(|tile| matches!(tile, Tile::Blocker(BlockerId::CRATE, _))),
            Art::Crate(2),
            format!("A {clear} beside a crate breaks it. Each iron band takes one more."),
        ),
        (has(|tile| tile == Tile::Wall), Art::Wall, "Bricks never move or break.".into()),
        (has_items, Art::Cherries, "Cherries never clear. Clear the tiles in their way.".into()),
        (has(|tile| tile == Tile::Exit), Art::Exit, "Cherries leave at the green arrows.".into()),
        (
            !level.edges.is_empty(),
            Art::Fence,
            match W::MATCHES_LINES {
                true => "No swap or fall crosses a white wall, but a line of three does.".into(),
                false => format!("No {clear} or fall crosses a white wall."),
            },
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
            offers(Booster::Hammer),
            Art::Hammer,
            "The hammer hits one tile or obstacle, and costs no move.".into(),
        ),
        (
            offers(Booster::Shuffle),
            Art::Spark,
            "Shuffle mixes the tiles, and costs no move.".into(),
        ),
        (
            offers(Booster::Extra),
            Art::Spark,
            format!("A booster gives you {}.", count(level.rules.extra_moves, "more move")),
        ),
        (
            level.grants != Boosters::default(),
            Art::Hammer,
            "Claim a booster before you use it.".into(),
        ),
    ];
    let features = features.into_iter().filter(|&(is_there, ..)| is_there);
    let mut lines =
        Vec::from_iter(level.blockers.iter().map(|blocker| blocker_lesson::<W>(blocker, level)));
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
            _ => a == b,
        }
    }

    /// Each tile that comes up in play and has no picture on the card, with its level.
    fn unexplained<W: Way>() -> Vec<String> {
        let mut missing = Vec::new();
        for (name, setup) in (0..3).flat_map(LevelGame::<W>::levels) {
            let mut game = PuzzleOf::<W>::new(setup.clone()).unwrap();
            let icons = lessons::<W>(&game, &setup.level).into_iter().filter_map(|line| line.icon);
            let shown = Vec::from_iter(icons.flat_map(|icon| icon.layers()));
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
