//! Blockers that spread, count down or release tiles.

use smallvec::SmallVec;

use super::releases::{Releases, has_room};
use crate::cascade::{Blocker, BlockerId, Board, Edit, Hit, Mechanic, Tile};
use crate::event::Layer;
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

fn has_rule(board: &Board, kind: BlockerId, rule: fn(&Blocker) -> bool) -> bool {
    board.blocker(kind).is_some_and(rule)
}

/// Jelly, covers and crates have no rules here, and so need no bit.
fn bit_of(kind: BlockerId) -> u64 {
    1_u64.checked_shl(kind.index() as u32).unwrap_or(0)
}

/// The count on each blocker that counts down.
fn countdowns(board: &Board) -> impl Iterator<Item = u8> {
    let kinds = board.blocker_kinds().filter(|&kind| has_rule(board, kind, |it| it.counts_down));
    kinds.flat_map(|kind| board.blockers_of(kind)).map(|(_, state)| state.count)
}

fn count_down(board: &mut Edit<'_>, kind: BlockerId) {
    let mut cells = SmallVec::<[Pos; 96]>::new();
    board.blockers_of(kind).for_each(|(at, _)| cells.push(at));
    let layer = board.blocker(kind).map_or(Layer::TILE, |blocker| blocker.layer.into());
    for &at in &cells {
        if let Some(Tile::Blocker(_, state)) = board.get(layer, at) {
            _ = board.set(at, Tile::Blocker(kind, state.count(state.count.saturating_sub(1))));
        }
    }
}

/// Adds one blocker of this kind beside another, if there is room.
fn spread(board: &mut Edit<'_>, kind: BlockerId) -> Option<()> {
    let new = |board: &Edit<'_>, colour| board.make(&board.blocker(kind)?.name, colour);
    let any_colour = board.palette().iter().next()?;
    let (sample, mut targets) = (new(board, any_colour)?, SmallVec::<[Pos; 96]>::new());
    for (from, _) in board.blockers_of(kind) {
        // A blocker that took empty cells would close every gap that it is meant to leave.
        let is_free = |&at: &Pos| board.tile(at).is_some() && has_room(board, at, sample);
        board.neighbours(from).filter(is_free).for_each(|at| targets.push(at));
    }
    if targets.is_empty() {
        return None;
    }
    let at = *board.rng().choose(&targets)?;
    // One that has a colour takes that of the tile, and so makes no match.
    let blocker = new(board, board.colour(at).unwrap_or(any_colour))?;
    board.set(at, blocker).ok()
}

impl Mechanic for BlockerRules {
    fn on_move(&mut self, board: &mut Edit<'_>, _: &[Pos]) {
        self.hit_kinds = 0;
        for kind in board.blocker_kinds() {
            if has_rule(board, kind, |it| it.counts_down) {
                count_down(board, kind);
            }
        }
    }

    fn on_hit(&mut self, board: &mut Edit<'_>, hit: Hit) {
        if let Tile::Blocker(kind, _) = hit.tile {
            self.hit_kinds |= bit_of(kind);
            self.releases.on_hit(board, kind, hit);
        }
    }

    fn after_move(&mut self, board: &mut Edit<'_>) {
        for kind in board.blocker_kinds() {
            if has_rule(board, kind, |it| it.spreads) && self.hit_kinds & bit_of(kind) == 0 {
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
