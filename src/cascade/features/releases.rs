//! The tiles that a hit on a blocker releases. One that finds no room waits for it.

use alloc::vec::Vec;

use crate::cascade::{BlockerId, BlockerLayer, Board, Edit, Hit, Tile};
use crate::event::Layer;
use crate::game::Edition;
use crate::grid::{Colour, Pos};

/// How many steps from a blocker a tile that it releases may land.
const RELEASE_REACH: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Releases {
    /// Equal ones are counted, so a walled-in blocker that never breaks takes no more memory.
    waiting: Vec<(Release, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Release {
    /// Where the blocker was hit.
    from: Pos,
    kind: BlockerId,
    /// Its place among the blocker's `releases`.
    index: usize,
    colour: Colour,
}

impl Release {
    /// Takes the first of `places` that has room, if there is one.
    fn land(self, board: &mut Edit<'_>, mut places: impl Iterator<Item = Pos>) -> Option<Pos> {
        let tile = board.make(&board.blocker(self.kind)?.releases[self.index], self.colour)?;
        let at = places.find(|&at| has_room(board, at, tile))?;
        board.set(at, tile).ok().map(|()| at)
    }
}

impl Releases {
    pub fn on_hit(&mut self, board: &mut Edit<'_>, kind: BlockerId, hit: Hit) -> Option<()> {
        let blocker = board.blocker(kind).filter(|blocker| !blocker.releases.is_empty())?;
        let (tiles, mut places) =
            (blocker.releases.len(), landing_places(hit.at, blocker.size.into()));
        let colour = hit.by.or(hit.tile.colour()).or(board.palette().iter().next())?;
        for index in 0..tiles {
            let release = Release { from: hit.at, kind, index, colour };
            if release.land(board, &mut places).is_none() && board.edition() >= Edition::V0_3 {
                self.waiting.push((release, 1));
            }
        }
        Some(())
    }

    /// About how many different tiles wait.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Lands those that have room by now, and says whether there were any.
    pub fn land(&mut self, board: &mut Edit<'_>) -> bool {
        tiny_sort::unstable::sort(&mut self.waiting);
        self.waiting.dedup_by(|(release, more), (kept, count)| {
            *count = count.saturating_add(if release == kept { *more } else { 0 });
            release == kept
        });
        // A plain tile leaves room for another, which must not take its place at once.
        let (mut is_taken, mut has_landed) = (board.cells().map(|_| false), false);
        self.waiting.retain_mut(|(release, count)| {
            let size = board.blocker(release.kind).map_or(1, |blocker| blocker.size);
            let mut places = landing_places(release.from, size.into());
            while *count > 0 {
                let free = places.by_ref().filter(|&at| is_taken.get(at) == Some(&false));
                let Some(at) = release.land(board, free) else { break };
                (is_taken[at], has_landed) = (true, true);
                *count -= 1;
            }
            *count > 0
        });
        has_landed
    }
}

/// Whether `tile` may spread to `at`, or be released there. It only ever replaces a plain tile.
pub fn has_room(board: &Board, at: Pos, tile: Tile) -> bool {
    let layer = match tile {
        Tile::Blocker(kind, _) => board.blocker(kind).map(|blocker| blocker.layer),
        _ => None,
    };
    let is_bare = board.get(Layer::FLOOR, at).is_some() && board.get(Layer::COVER, at).is_none();
    match (layer, board.tile(at)) {
        (_, Some(Tile::Wall)) => false,
        (Some(BlockerLayer::Under), _) => is_bare && board.get(Layer::UNDER, at).is_none(),
        (Some(BlockerLayer::Over), tile) => {
            is_bare && matches!(tile, Some(Tile::Plain(_) | Tile::Special(..)))
        }
        (_, tile) => is_bare && matches!(tile, None | Some(Tile::Plain(_))),
    }
}

/// The cells around a blocker, its own first and then by their distance, each in reading order.
fn landing_places(corner: Pos, size: i32) -> impl Iterator<Item = Pos> {
    let side = size + 2 * RELEASE_REACH;
    let beyond = move |offset: i32| (-offset).max(offset - size + 1).max(0);
    // One pass over the square for each distance.
    (0..(RELEASE_REACH + 1) * side * side).filter_map(move |index| {
        let (dx, dy) = (index % side - RELEASE_REACH, index / side % side - RELEASE_REACH);
        (beyond(dx) + beyond(dy) == index / (side * side)).then(|| corner.offset(dx, dy))
    })
}
