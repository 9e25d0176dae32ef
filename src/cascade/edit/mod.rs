//! Changing a running board.

mod big;
mod blast;
mod deal;
mod hit;
mod homing;
mod log;
mod meter;
mod settle;
mod wave;

use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use blast::Swept;
pub(super) use deal::{Constraints, Dealer};
pub use hit::Hit;
use hit::mark;
pub(super) use log::Listener;
use log::{Arrivals, Log};
pub(super) use meter::{Meter, cost};
use wave::PendingSpecial;

use super::board::planes::flag;
use super::tables::{HitKind, Kind, Tables};
use super::{Blast, Board, Goal, Note, Tile};
use crate::event::{Cause, Event, Layer, Point, Sink};
use crate::grid::{Colour, Pos};
use crate::rng::Rng;

/// The edits that one wave allows for each cell of the board, and on top of those.
const EDITS_A_CELL: usize = 16;
const SPARE_EDITS: usize = 256;

/// The memory of an [`Edit`], which no move needs of the last.
#[derive(Default)]
pub(super) struct Workspace {
    arrivals: Arrivals,
    wave: WaveState,
}

#[derive(Default)]
struct WaveState {
    /// The [`mark`]s of each cell.
    marks: Vec<u8>,
    /// The specials that were hit, and how many of them have fired.
    pending: Vec<PendingSpecial>,
    fired: usize,
    /// The hits that mechanics are to hear of, and how many they have heard.
    hits: Vec<Hit>,
    heard: usize,
    swept: Swept,
    /// Where tiles were moved to before this wave. A match makes its special there.
    moved: Vec<Pos>,
}

impl Workspace {
    /// Makes room for the worst case, so that no move allocates.
    pub fn reserve(&mut self, board: &Board, records_hits: bool) {
        let (cells, wave) = (board.cells(), &mut self.wave);
        wave.pending.reserve(cells.len());
        wave.hits.reserve(if records_hits { 2 * cells.len() } else { 0 });
        let conveyed: usize = board.conveyors().map(<[Pos]>::len).sum();
        wave.moved.reserve(cells.width().max(cells.height()) + conveyed);
        wave.swept.reserve(cells);
    }
}

/// The only way to change a board in play. It reads as a [`Board`] too.
///
/// Each method emits its own events and keeps the goals' counts true, so animation, undo and saves
/// need no further code. One that cannot be done, such as an edit outside the board, does nothing
/// and returns `false`. So does every edit past the allowance of a wave, which is 16 for each cell
/// and 256 more: a loop that runs while its edits succeed always ends.
///
/// Afterwards the game fires the specials that were hit, lets tiles fall, and clears what matches.
pub struct Edit<'a> {
    pub(super) board: &'a mut Board,
    pub(super) tables: &'a Tables,
    pub(super) rng: &'a mut Rng,
    pub(super) events: Log<'a>,
    wave: &'a mut WaveState,
    records_hits: bool,
    /// What multiplies the points for hits.
    multiplier: u32,
    /// Earned since points were last awarded, before the multiplier.
    earned: i64,
    allowance: usize,
    pub(super) meter: Meter,
    /// Whether the board may no longer be at rest.
    pub(super) is_disturbed: bool,
}

impl<'a> Edit<'a> {
    #[inline]
    pub(super) fn new(
        board: &'a mut Board,
        tables: &'a Tables,
        rng: &'a mut Rng,
        Workspace { arrivals, wave }: &'a mut Workspace,
        listener: Option<Listener<'a>>,
        records_hits: bool,
    ) -> Self {
        arrivals.fit(board.cells().width(), board.cells().height());
        wave.moved.clear();
        let mut edit = Self {
            board,
            tables,
            rng,
            events: Log { listener, arrivals, is_step_over: false },
            wave,
            records_hits,
            multiplier: 1,
            earned: 0,
            allowance: 0,
            meter: Meter::UNLIMITED,
            is_disturbed: false,
        };
        edit.forget_hits();
        edit
    }

    /// Puts `tile` at `at`, in the layer that its kind belongs in. What was there changes into it.
    ///
    /// A part of a 2×2 blocker brings the other three, and one that is in the way goes whole.
    ///
    /// It refuses a hole, floor, an obstacle without hit points, and another level's tile.
    pub fn set(&mut self, at: Pos, tile: Tile) -> bool {
        let (parts, top_left) = (tile.parts(at), tile.top_left(at));
        let fits = parts.clone().all(|(at, _)| self.is_floor(at))
            && top_left.is_none_or(|top_left| self.is_undivided(top_left));
        if !(self.spend(1) && fits && self.can_hold(tile)) {
            return false;
        }
        let layer = self.layer_of(tile);
        for (at, _) in parts.clone() {
            let in_the_way = self.get(layer, at).and_then(|old| old.top_left(at));
            if in_the_way.is_some() && in_the_way != top_left {
                self.take_away(layer, at);
            }
        }
        for (at, new) in parts {
            let old = self.board.put(layer, at, Some(new));
            match old {
                Some(old) if old == new => {}
                Some(old) => self.events.emit(Event::Change { layer, at, old, new }),
                None => self.events.emit(Event::Spawn { layer, tile: new, from: at, to: at }),
            }
        }
        self.is_disturbed = true;
        true
    }

    /// Takes away what is in one layer of a cell, and all of a 2×2 blocker. Unlike a
    /// [`hit`](Self::hit) it earns nothing, and fires no special.
    pub fn remove(&mut self, layer: Layer, at: Pos) -> bool {
        self.spend(1) && layer != Layer::FLOOR && self.take_away(layer, at)
    }

    fn take_away(&mut self, layer: Layer, at: Pos) -> bool {
        let Some(found) = self.get(layer, at) else { return false };
        for (at, tile) in found.parts(at) {
            self.board.put(layer, at, None);
            self.events.emit(Event::Remove { layer, tile, at, cause: Cause::Removed });
        }
        self.is_disturbed = true;
        true
    }

    /// Hits a cell as a blast does, with its points, and says whether anything was damaged. A cell
    /// is hit at most once in a wave.
    pub fn hit(&mut self, at: Pos) -> bool {
        let is_damaged = self.spend(1) && self.strike(at, HitKind::Blast);
        self.award(at);
        is_damaged
    }

    /// Hits the cells of a blast around `at`. [`Blast::Colour`] takes the colour of the tile there,
    /// or else the commonest.
    pub fn blast(&mut self, blast: &Blast, at: Pos) -> bool {
        let cost = if let Blast::Cells(offsets) = blast { offsets.len().max(1) } else { 1 };
        if !(self.spend(cost) && self.cells().contains(at)) {
            return false;
        }
        self.fire([blast], at, self.colour(at), None);
        self.award(at);
        true
    }

    /// Exchanges what is in two cells, as [`rotate`](Self::rotate) does. They need not touch.
    pub fn swap(&mut self, from: Pos, to: Pos) -> bool {
        self.rotate(&[from, to])
    }

    /// Moves what is in each cell to the next in the list, and what is in the last to the first.
    ///
    /// Anything moves, even what the player could not move, and cells may be empty. What is under
    /// or over them stays. If the cells form an open line, the last tile is shown going through a
    /// portal. It refuses a list with a hole, with a cell twice, or with part of a 2×2 blocker.
    pub fn rotate(&mut self, cells: &[Pos]) -> bool {
        if !(self.spend(cells.len().max(1)) && cells.len() > 1 && self.can_rotate(cells)) {
            return false;
        }
        let targets = cells[1..].iter().chain(&cells[..1]).copied();
        let steps = cells.iter().copied().zip(targets.clone());
        let board = &*self.board;
        let wrap = self.events.is_listening().then(|| wrap_round(cells)).flatten();
        self.events.emit_together(steps.filter(|&(from, _)| board.tile(from).is_some()), wrap);
        cells[1..].iter().for_each(|&at| self.board.swap_tiles(cells[0], at));
        self.wave.moved.extend(targets);
        self.is_disturbed = true;
        true
    }

    /// Adds to the score, or takes from it. `at` is where to show the points.
    pub fn add_points(&mut self, points: i64, at: Option<Pos>) -> bool {
        self.spend(1).then(|| self.board.score.add(points, at, &mut self.events)).is_some()
    }

    /// Gives the player moves, or takes some away, and emits [`Note::MovesChanged`]. It refuses a
    /// level without a limit.
    pub fn add_moves(&mut self, moves: i32) -> bool {
        let (true, Some(left)) = (self.spend(1), self.moves_left) else { return false };
        self.set_moves_left(left.saturating_add_signed(moves));
        true
    }

    pub(super) fn set_moves_left(&mut self, left: u32) {
        if let Some(old) = self.board.moves_left.replace(left).filter(|&old| old != left) {
            let by = i64::from(left) - i64::from(old);
            self.events.emit(Event::Note(Note::MovesChanged { by, left }));
        }
    }

    /// Counts toward each [`Goal::Own`] of this name, and says whether the level has one.
    pub fn add_progress(&mut self, name: &str, amount: u32) -> bool {
        let is_it = |goal: &Goal| matches!(goal, Goal::Own { name: own, .. } if own == name);
        self.spend(1) && self.board.count_toward(is_it, amount)
    }

    /// Emits a [`Note::Own`], as a cue for a sound or an effect.
    pub fn note(&mut self, name: &'static str, at: Pos) -> bool {
        self.spend(1).then(|| self.events.emit(Event::Note(Note::Own { name, at }))).is_some()
    }

    /// Lets the animation of the edits so far finish before that of the next begins.
    pub fn step(&mut self) -> bool {
        self.spend(1).then(|| self.events.emit(Event::Step)).is_some()
    }

    /// The game's own generator. Draw from no other, or undo and replays would go wrong.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// A new tile to [`set`](Self::set) on the board, by its name: that of a special or a blocker,
    /// `item`, or a colour's symbol. It takes `colour` if its kind has one.
    pub fn make(&self, name: &str, colour: Colour) -> Option<Tile> {
        let (specials, blockers) = (&self.tables.specials, &self.blueprint.blockers);
        Kind::named(name, specials, blockers)?.make(specials, blockers, || Some(colour))
    }

    /// Readies the board for edits outside a wave. What they do is animated after what came before.
    #[inline]
    pub(super) fn begin_step(&mut self) {
        self.forget_hits();
        self.events.end_step();
    }

    /// Begins the allowance anew, and lets every cell be hit again.
    #[inline]
    fn forget_hits(&mut self) {
        let (cells, wave) = (self.board.cells().len(), &mut *self.wave);
        wave.marks.clear();
        wave.marks.resize(cells, 0);
        wave.pending.clear();
        wave.hits.clear();
        wave.swept.clear();
        (wave.fired, wave.heard, self.multiplier) = (0, 0, 1);
        self.allowance = EDITS_A_CELL * cells + SPARE_EDITS;
    }

    /// Counts `weight` steps for each cell of the board, and says whether the budget covers them.
    #[inline]
    pub(super) fn count_pass(&mut self, weight: usize) -> bool {
        self.meter.add(weight * self.board.cells().len());
        !self.meter.is_exhausted()
    }

    fn spend(&mut self, edits: usize) -> bool {
        self.meter.add(cost::EDIT * edits.min(self.allowance + 1));
        let is_allowed = edits <= self.allowance;
        self.allowance = self.allowance.saturating_sub(edits);
        is_allowed
    }

    fn is_floor(&self, at: Pos) -> bool {
        self.cells().contains(at) && !self.has(at, flag::HOLE)
    }

    fn can_hold(&self, tile: Tile) -> bool {
        match tile {
            Tile::Floor | Tile::Exit | Tile::Crate(0) | Tile::Jelly(0) | Tile::Cover(0) => false,
            Tile::Special(kind, _) => self.tables.specials.get(kind).is_some(),
            Tile::Blocker(kind, state) => self.blocker(kind).is_some_and(|kind| {
                kind.coloured == state.colour.is_some()
                    && (kind.size == 2) == state.corner.is_some()
            }),
            _ => true,
        }
    }

    fn can_rotate(&mut self, cells: &[Pos]) -> bool {
        let (board, marks) = (&*self.board, &mut self.wave.marks);
        let is_movable = |at| {
            !board.has(at, flag::HOLE) && board.tile(at).is_none_or(|it| it.top_left(at).is_none())
        };
        let index = |&at: &Pos| board.cells().index_of(at).filter(|_| is_movable(at));
        let are_distinct = cells.iter().map(index).all(|index| {
            index.is_some_and(|index| {
                marks[index] ^= mark::LISTED;
                marks[index] & mark::LISTED != 0
            })
        });
        cells.iter().filter_map(index).for_each(|index| marks[index] &= !mark::LISTED);
        are_distinct
    }
}

/// The last of a line of cells, and the portal that takes its tile to the first, unless they touch.
fn wrap_round(cells: &[Pos]) -> Option<(Pos, [Point; 2])> {
    let (&[first, second, ..], &[.., before, last]) = (cells, cells) else { return None };
    let is_line = cells.windows(2).all(|pair| pair[0].direction_to(pair[1]).is_some());
    let leaving = Point::on_border(last, before.direction_to(last)?);
    let arriving = Point::on_border(first, second.direction_to(first)?);
    (is_line && last.direction_to(first).is_none()).then_some((last, [leaving, arriving]))
}

impl Deref for Edit<'_> {
    type Target = Board;

    #[inline]
    fn deref(&self) -> &Board {
        self.board
    }
}

impl fmt::Debug for Edit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Edit").field("board", &self.board).finish_non_exhaustive()
    }
}
