//! Which items can get to an exit.

use alloc::vec::Vec;

use super::reach::Reach;
use super::stock::{Stock, sum};
use super::subject::{Subject, Way};
use super::sway::Feat;
use crate::cascade::Tile;
use crate::cascade::tables::Kind;
use crate::grid::{Grid, Pos};

/// The items that can leave, and the first place where one starts or comes in that cannot.
pub(super) struct Deliveries {
    pub most: u64,
    pub stranded: Option<Pos>,
}

/// `may_climb` lets a swap lift an item by more than the last step. It falls back at once, unless
/// the swap happens to leave a special under it.
pub(super) fn deliveries(
    subject: &Subject<'_>,
    stock: &Stock<'_>,
    reach: &Reach<'_>,
    may_climb: bool,
) -> Deliveries {
    let (board, mut given) = (subject.board, [0; 256]);
    for spawner in subject.working_spawners() {
        let items = subject.tables.supply.gifts(spawner).filter(|&(kind, _)| kind == Kind::Item);
        given[usize::from(spawner)] = sum(items.map(|(_, most)| most));
    }
    // On a board that is slow to fill, a new item is put wherever a slide could take it.
    let is_fed = match given == [0; 256] {
        true => always_fed(subject),
        false => board.cells().map(|_| false),
    };
    let leads_out = ways_out(subject, reach, &is_fed, may_climb);

    let (mut most, mut stranded, mut unclaimed) =
        (stock.sway.get(Feat::Bring(Kind::Item)), None, given);
    for (at, ground) in board.terrain().ground.enumerate() {
        let (is_item, spawner) =
            (board.tile(at) == Some(Tile::Item), ground.spawner.map(usize::from));
        if leads_out[at] {
            let coming = spawner.map_or(0, |it| core::mem::take(&mut unclaimed[it]));
            most = sum([most, is_item.into(), coming]);
        } else if is_item {
            stranded = stranded.or(Some(at));
        }
    }
    let is_lost = |&(_, spawner): &(Pos, u8)| unclaimed[usize::from(spawner)] > 0;
    Deliveries { most, stranded: stranded.or(board.spawners().find(is_lost).map(|(at, _)| at)) }
}

/// The cells that nothing slides into, since the way from a spawner above them is always free.
fn always_fed(subject: &Subject<'_>) -> Grid<bool> {
    let (board, blockers) = (subject.board, &subject.level.blockers);
    let mut is_fed = board.cells().map(|_| false);
    let may_come_between = board.blueprint.is_lively
        || board.blueprint.has_falling_large_blockers
        || blockers.iter().any(|it| it.swaps && !it.falls);
    for (spawner, _) in board.spawners().filter(|_| !may_come_between) {
        subject.feed_lane(Some(spawner), &mut is_fed);
    }
    is_fed
}

/// The cells from which an item could get to an exit, found by going backward from the exits.
fn ways_out(
    subject: &Subject<'_>,
    reach: &Reach<'_>,
    is_fed: &Grid<bool>,
    may_climb: bool,
) -> Grid<bool> {
    let (board, terrain) = (subject.board, subject.board.terrain());
    let (pull, before_on_belt) = (board.gravity(), terrain.before_on_belt());
    let (mut leads_out, mut open) = (board.cells().map(|_| false), Vec::from(&terrain.exits[..]));
    while let Some(at) = open.pop() {
        if reach.is_shut(at) || core::mem::replace(&mut leads_out[at], true) {
            continue;
        }
        let [above, _] = terrain.above_and_below(at);
        open.extend(above.into_iter().chain(before_on_belt[at]));
        let corners = [pull.clockwise(), pull.clockwise().opposite()].map(|side| at - pull + side);
        let slides = |&from: &Pos| !reach.is_shut(from) && board.onward(from).any(|to| to == at);
        open.extend(corners.into_iter().filter(|_| !is_fed[at]).filter(slides));
        if subject.way == Some(Way::Swap) {
            let may_rise = may_climb || terrain.ground[at].is_exit;
            open.extend(board.neighbours(at).filter(|&from| may_rise || from != at + pull));
        }
    }
    leads_out
}
