//! Blockers that spread, count down or release tiles.

use super::releases::{Releases, has_room};
use crate::cascade::{Blocker, BlockerId, Board, Edit, Hit, Mechanic, Tile};
use crate::game::Status;
use crate::grid::Pos;

/// What bots fear of a countdown with one move left. A whole goal is worth a million.
const DREAD: i64 = 400_000;

/// Runs the `spreads`, `counts_down` and `releases` of the board's blockers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BlockerRules {
    /// A bit for each kind that was hit since the player's move began.
    hit_kinds: u64,
    pub releases: Releases,
}

fn kinds_that(
    board: &Board,
    has_rule: impl Fn(&Blocker) -> bool,
) -> impl Iterator<Item = BlockerId> {
    board.blocker_kinds().filter(move |&kind| board.blocker(kind).is_some_and(&has_rule))
}

/// The count on each blocker that counts down.
fn countdowns(board: &Board) -> impl Iterator<Item = u8> {
    let blockers = kinds_that(board, |it| it.counts_down).flat_map(|kind| board.blockers_of(kind));
    blockers.map(|(_, state)| state.count)
}

/// The cell with this `index` among those that `fresh` may spread to, or else how many there are.
#[inline(never)]
fn spread_target(board: &Board, kind: BlockerId, fresh: Tile, index: u32) -> Result<Pos, u32> {
    let mut count = 0;
    for (from, _) in board.blockers_of(kind) {
        // A blocker that took empty cells would close every gap that it is meant to leave.
        let is_free = |&at: &Pos| board.tile(at).is_some() && has_room(board, at, fresh);
        for at in board.neighbours(from).filter(is_free) {
            if count == index {
                return Ok(at);
            }
            count += 1;
        }
    }
    Err(count)
}

fn spread(board: &mut Edit<'_>, kind: BlockerId) -> Option<()> {
    let fresh = board.make(&board.blocker(kind)?.name, board.palette().iter().next()?)?;
    let choices = spread_target(board, kind, fresh, u32::MAX).err().filter(|&count| count > 0)?;
    let choice = board.rng().below(choices);
    let at = spread_target(board, kind, fresh, choice).ok()?;
    // One that has a colour takes that of the tile, and so makes no match.
    let tile = board.colour(at).and_then(|colour| board.make(&board.blocker(kind)?.name, colour));
    board.set(at, tile.unwrap_or(fresh)).then_some(())
}

impl Mechanic for BlockerRules {
    fn on_move(&mut self, board: &mut Edit<'_>, _: &[Pos]) {
        self.hit_kinds = 0;
        for kind in board.blocker_kinds() {
            if board.blocker(kind).is_some_and(|blocker| blocker.counts_down) {
                let running: smallvec::SmallVec<[_; 96]> = board.blockers_of(kind).collect();
                for (at, state) in running {
                    board.set(at, Tile::Blocker(kind, state.count(state.count.saturating_sub(1))));
                }
            }
        }
    }

    fn on_hit(&mut self, board: &mut Edit<'_>, hit: Hit) {
        if let Tile::Blocker(kind, _) = hit.tile {
            self.hit_kinds |= 1 << kind.index();
            self.releases.on_hit(board, kind, hit);
        }
    }

    fn after_move(&mut self, board: &mut Edit<'_>) {
        for kind in board.blocker_kinds().filter(|kind| self.hit_kinds >> kind.index() & 1 == 0) {
            if board.blocker(kind).is_some_and(|blocker| blocker.spreads) {
                spread(board, kind);
            }
        }
    }

    /// A move that meets the last goal wins, even as a count runs out.
    fn verdict(&self, board: &Board) -> Status {
        match countdowns(board).any(|count| count == 0) && !board.is_complete() {
            true => Status::Lost,
            false => Status::Playing,
        }
    }

    fn evaluate(&self, board: &Board) -> i64 {
        let (moves_left, is_won) = (board.moves_left().unwrap_or(u32::MAX), board.is_complete());
        let threats = countdowns(board).filter(|&count| !is_won && u32::from(count) <= moves_left);
        threats.map(|count| if count == 0 { -10 * DREAD } else { -DREAD / i64::from(count) }).sum()
    }
}
