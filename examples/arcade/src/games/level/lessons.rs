//! A sentence for each mechanic of a level, made from the level's data.

use tilefall::Direction;
use tilefall::cascade::{Blocker, BlockerLayer, HitBy, Input, Level, Tile};

use super::picture::blocker_look;
use super::{PuzzleOf, Way, specials};
use crate::art::{Art, hue_name};
use crate::wording::{Line, capitalised, count};

/// What players call a blocker. Its picture shows the rest of a name such as `red lock`.
pub fn noun(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

fn blocker_lesson<W: Way>(blocker: &Blocker) -> Line {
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
        released.map(|tiles| format!("Each hit lets out {tiles}.")),
        (blocker.layer == BlockerLayer::Over).then(|| "It locks its tile.".into()),
        blocker.spreads.then(|| "It spreads whenever a move misses it.".into()),
        blocker.counts_down.then(|| "You lose if its number reaches 0.".into()),
    ];
    let first = format!("{}: hit it with {causes}.", capitalised(noun(&blocker.name)));
    let sentences = Vec::from_iter([first].into_iter().chain(remarks.into_iter().flatten()));
    Line::new(blocker_look::<W>(blocker, None), sentences.join(" "))
}

pub fn lessons<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Vec<Line> {
    let (board, clear) = (game.board(), W::CLEAR);
    let has = |is_wanted: fn(Tile) -> bool| {
        tilefall::View::tiles(game).any(|placed| is_wanted(placed.tile))
    };
    let has_hammer = level.boosters.hammer + level.grants.hammer > 0;
    let flow = match level.gravity {
        Direction::Up => "Tiles float up.",
        Direction::Left => "Tiles flow to the left.",
        _ => "Tiles flow to the right.",
    };
    let features = [
        (
            has(|tile| matches!(tile, Tile::Jelly(_))),
            Art::Jelly(2),
            format!("Jelly wears off under a {clear}."),
        ),
        (
            has(|tile| matches!(tile, Tile::Cover(_))),
            Art::Ice(2),
            format!("Ice holds its tile until a {clear} takes that in."),
        ),
        (
            has(|tile| matches!(tile, Tile::Crate(_))),
            Art::Crate(2),
            format!("A {clear} beside a crate breaks it. Each iron band takes one more."),
        ),
        (
            has(|tile| tile == Tile::Item),
            Art::Exit,
            "Cherries leave at the green arrows. Clear the tiles in their way.".into(),
        ),
        (
            !level.edges.is_empty(),
            Art::Fence,
            match W::Input::MATCHES_LINES {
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
            has_hammer,
            Art::Hammer,
            "Boosters cost no move. The hammer hits one tile or obstacle.".into(),
        ),
        (level.grants.hammer > 0, Art::Hammer, "Claim a booster before you use it.".into()),
    ];
    let features = features.into_iter().filter(|&(is_there, ..)| is_there);
    let mut lines = Vec::from_iter(level.blockers.iter().map(blocker_lesson::<W>));
    lines.extend(features.map(|(_, art, text)| Line::new(art, text)));
    [W::lessons(board), lines, specials::lessons::<W>(game, level)].into_iter().flatten().collect()
}
