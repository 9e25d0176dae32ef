//! Changing a running board.

mod belts;
mod blast;
mod deal;
mod error;
mod hit;
mod homing;
mod large;
mod log;
mod meter;
mod reactions;
mod settle;
mod signal;
mod terrain;
mod wave;

use alloc::vec::Vec;
use core::fmt;
use core::ops::{Deref, Range};

use blast::Swept;
pub(super) use deal::{Constraints, Dealer};
pub use error::EditError;
use hit::mark;
use log::{Arrivals, Log};
pub(super) use log::{Listener, first_to_fall};
pub(super) use meter::{Meter, cost};
pub(super) use reactions::{Moment, Release};
use signal::Audience;
pub use signal::{Clear, Hit, Origin, Source};
pub(super) use signal::{Happening, Signal};
use wave::PendingSpecial;

use super::board::Recent;
use super::tables::{HitKind, Kind, Occasion, Tables};
use super::{Blast, Board, Goal, Note, Tile};
use crate::event::{Cause, Event, Layer, Point, Sink};
use crate::grid::{Colour, Pos};
use crate::rng::Rng;

/// The edits that one wave allows for each cell of the board, and on top of those.
const EDITS_A_CELL: usize = 16;
const SPARE_EDITS: usize = 256;

/// The cells that the blasts of one wave may go over again, likewise.
const EFFORT_A_CELL: usize = 16;
const SPARE_EFFORT: usize = 16_384;

/// The memory of an [`Edit`], which no move needs of the last.
#[derive(Default)]
pub(super) struct Workspace {
    arrivals: Arrivals,
    wave: WaveState,
}

#[derive(Default)]
struct WaveState {
    /// The [`mark`]s of each cell.
    marks: Vec<u16>,
    /// The last origin to hit each cell, what lies under its tile, and its flooring. It is empty
    /// unless the level repeats hits.
    last_origins: Vec<[u32; 3]>,
    /// The specials that were hit, and how many of them have fired.
    pending: Vec<PendingSpecial>,
    fired: usize,
    /// What reactions and mechanics are to hear of, and how much they have heard.
    signals: Vec<Signal>,
    heard: usize,
    /// The cells of each clear and blast, if anyone asks, and where those of each origin begin.
    swept_cells: Vec<Pos>,
    origins: Vec<u32>,
    /// The goals that a listener is told the advances of, each with its count so far.
    watched: Vec<(usize, u64)>,
    watches_colours: bool,
    reactions: reactions::Memory,
    swept: Swept,
    terrains: Recent,
    /// Where tiles were moved to before this wave. A match makes its special there.
    moved: Vec<Pos>,
}

impl Workspace {
    /// Makes room for the worst case, so that no move allocates.
    pub fn reserve(&mut self, board: &Board, tables: &Tables, has_mechanic: bool) {
        let (cells, wave) = (board.cells(), &mut self.wave);
        let audience = Audience::new(tables, has_mechanic);
        wave.pending.reserve(cells.len());
        wave.watched.reserve(board.blueprint.goals.len());
        let conveyed: usize = board.conveyors().map(<[Pos]>::len).sum();
        wave.moved.reserve(cells.width().max(cells.height()) + conveyed);
        if audience.hears_any {
            wave.signals.reserve(3 * cells.len());
        }
        if audience.hears_clears {
            wave.swept_cells.reserve(cells.len());
            wave.origins.reserve(cells.len());
        }
        tables.script.iter().for_each(|script| wave.reactions.reserve(cells.len(), script));
    }
}

impl Audience {
    #[inline]
    fn new(tables: &Tables, has_mechanic: bool) -> Self {
        let script = tables.script.as_ref();
        Self {
            hears_any: has_mechanic || script.is_some(),
            hears_plain_tiles: has_mechanic || script.is_some_and(|it| it.hears_plain_tiles),
            hears_clears: has_mechanic
                || script.is_some_and(|it| it.needs_swept_cells || it.listens(Occasion::Clear)),
        }
    }
}

/// The only way to change a board in play. It reads as a [`Board`] too.
///
/// Each method emits its own events and keeps the goals' counts true, so animation, undo and saves
/// need no further code. One that cannot be done, such as an edit outside the board, does nothing
/// and returns an [`EditError`]. So does every edit past the allowance of a wave, which is 16 for each cell
/// and 256 more: a loop that runs while its edits succeed always ends.
///
/// Afterwards the game fires the specials that were hit, lets tiles fall, and clears what matches.
pub struct Edit<'a> {
    pub(super) board: &'a mut Board,
    pub(super) tables: &'a Tables,
    pub(super) rng: &'a mut Rng,
    pub(super) events: Log<'a>,
    wave: &'a mut WaveState,
    audience: Audience,
    /// The clear or blast that is hitting, and the swept cells that its line has still to go.
    origin: Origin,
    onward: Range<u32>,
    /// The cell of the signal that is being heard.
    focus: Option<Pos>,
    /// A bit for each kind of blocker that this move has hit.
    hit_kinds: u128,
    /// How many more cells the blasts of this wave record and go over again. It is 0 in a level
    /// where that makes no difference.
    effort: usize,
    /// Whether anything may stop a line.
    has_stops: bool,
    /// What multiplies the points for hits.
    multiplier: u32,
    /// Earned since points were last awarded, before the multiplier.
    earned: i64,
    allowance: usize,
    withheld: Option<settle::Withheld>,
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
        has_mechanic: bool,
    ) -> Self {
        arrivals.fit(board.cells().width(), board.cells().height());
        wave.moved.clear();
        wave.watched.clear();
        wave.reactions.swapped = [None; 2];
        let mut edit = Self {
            has_stops: board.blueprint.has_blast_stoppers,
            board,
            tables,
            rng,
            events: Log::new(listener, arrivals),
            wave,
            audience: Audience::new(tables, has_mechanic),
            origin: Origin { source: Source::Player, at: Pos::default(), wave: 0, number: 0 },
            onward: 0..0,
            focus: None,
            hit_kinds: 0,
            effort: 0,
            multiplier: 1,
            earned: 0,
            allowance: 0,
            withheld: None,
            meter: Meter::UNLIMITED,
            is_disturbed: false,
        };
        edit.forget_hits();
        edit
    }

    /// Puts `tile` at `at`, in the layer that its kind belongs in. What was there changes into it.
    ///
    /// A part of a large blocker brings the others, and one that is in the way goes whole.
    ///
    /// # Errors
    /// For a hole, for floor, and for another level's tile.
    pub fn set(&mut self, at: Pos, tile: Tile) -> Result<(), EditError> {
        self.spend(1)?;
        self.check_floor(at)?;
        self.check_tile(tile)?;
        let (layer, extent) = (self.layer_of(tile), self.extent(tile, at));
        self.cells_of(extent).try_for_each(|at| self.check_floor(at))?;
        require(self.is_undivided(extent), EditError::Parted(at))?;
        for index in 0..extent.len {
            let at = self.cell_of(extent, index);
            let is_other = |old: Tile| old.part().is_some() && self.extent(old, at) != extent;
            if self.get(layer, at).is_some_and(is_other) {
                self.take_away(layer, at)?;
            }
        }
        for index in 0..extent.len {
            self.replace(layer, self.cell_of(extent, index), tile.with_part(index));
        }
        self.wave.reactions.forget(tile);
        self.tell_advances(Some(at));
        Ok(())
    }

    /// Writes one cell, and tells of it.
    fn replace(&mut self, layer: Layer, at: Pos, new: Tile) {
        match self.board.put(layer, at, Some(new)) {
            Some(old) if old == new => {}
            Some(old) => self.events.emit(Event::Change { layer, at, old, new }),
            None => self.events.emit(Event::Spawn { layer, tile: new, from: at, to: at }),
        }
        self.is_disturbed = true;
    }

    /// Takes away what is in one layer of a cell, and all of a large blocker. Unlike a
    /// [`hit`](Self::hit) it earns nothing, and fires no special.
    ///
    /// # Errors
    /// For floor, and if there is nothing.
    pub fn remove(&mut self, layer: Layer, at: Pos) -> Result<(), EditError> {
        self.spend(1)?;
        self.check_floor(at)?;
        require(layer != Layer::FLOOR, EditError::Floor)?;
        self.take_away(layer, at)
    }

    fn take_away(&mut self, layer: Layer, at: Pos) -> Result<(), EditError> {
        let found = self.get(layer, at).ok_or(EditError::NothingToRemove(at))?;
        let extent = self.extent(found, at);
        for index in 0..extent.len {
            let at = self.cell_of(extent, index);
            let tile = self.board.put(layer, at, None).unwrap_or(found);
            self.events.emit(Event::Remove { layer, tile, at, cause: Cause::Removed });
        }
        self.is_disturbed = true;
        Ok(())
    }

    /// Hits a cell as a blast does, with its points. A cell is hit at most once in a wave.
    ///
    /// # Errors
    /// If nothing was damaged.
    pub fn hit(&mut self, at: Pos) -> Result<(), EditError> {
        self.spend(1)?;
        let is_damaged = self.struck_from(Source::Rule, at, |edit| edit.strike(at, HitKind::Blast));
        self.check_floor(at).and(require(is_damaged, EditError::NothingToHit(at)))
    }

    /// Hits the cells of a blast around `at`. [`Blast::Colour`] takes the colour of the tile there,
    /// or else the commonest.
    ///
    /// # Errors
    /// If `at` is outside the board.
    pub fn blast(&mut self, blast: &Blast, at: Pos) -> Result<(), EditError> {
        self.spend(if let Blast::Cells(offsets) = blast { offsets.len().max(1) } else { 1 })?;
        require(self.cells().contains(at), EditError::Outside(at))?;
        self.struck_from(Source::Rule, at, |edit| edit.fire([blast], at, edit.colour(at), None));
        Ok(())
    }

    /// Exchanges what is in two cells, which need not touch. It is [`rotate`](Self::rotate) for two.
    pub fn swap(&mut self, from: Pos, to: Pos) -> Result<(), EditError> {
        self.rotate(&[from, to])
    }

    /// Moves what is in each cell to the next in the list, and what is in the last to the first.
    ///
    /// Anything moves, even what the player could not move, and cells may be empty. What is under
    /// or over them stays. If the cells form an open line, the last tile is shown going through a
    /// portal.
    ///
    /// # Errors
    /// For a list with a hole, with a cell twice, or with part of a large blocker.
    pub fn rotate(&mut self, cells: &[Pos]) -> Result<(), EditError> {
        let wrap = self.events.is_listening().then(|| wrap_round(cells)).flatten();
        self.rotate_through(cells, wrap.as_slice())
    }

    /// A tile that leaves the cell of a portal is shown going through its two points.
    pub(super) fn rotate_through(
        &mut self,
        cells: &[Pos],
        portals: &[(Pos, [Point; 2])],
    ) -> Result<(), EditError> {
        self.spend(cells.len().max(1))?;
        require(cells.len() > 1, EditError::TooFewCells)?;
        self.check_rotation(cells)?;
        let targets = cells[1..].iter().chain(&cells[..1]).copied();
        let steps = cells.iter().copied().zip(targets.clone());
        let board = &*self.board;
        self.events.emit_together(steps.filter(|&(from, _)| board.tile(from).is_some()), portals);
        cells[1..].iter().for_each(|&at| self.board.swap_tiles(cells[0], at));
        self.wave.moved.extend(targets);
        self.wave.reactions.forget_all();
        self.is_disturbed = true;
        Ok(())
    }

    /// Adds to the score, or takes from it. `at` is where to show the points.
    pub fn add_points(&mut self, points: i64, at: Option<Pos>) -> Result<(), EditError> {
        self.spend(1).map(|()| self.board.score.add(points, at, &mut self.events))
    }

    /// Gives the player moves, or takes some away, and emits [`Note::MovesChanged`].
    ///
    /// # Errors
    /// If the level has no limit.
    pub fn add_moves(&mut self, moves: i32) -> Result<(), EditError> {
        self.spend(1)?;
        let left = self.moves_left.ok_or(EditError::NoMoveLimit)?;
        self.set_moves_left(left.saturating_add_signed(moves));
        Ok(())
    }

    pub(super) fn set_moves_left(&mut self, left: u32) {
        if let Some(old) = self.board.moves_left.replace(left).filter(|&old| old != left) {
            let by = i64::from(left) - i64::from(old);
            self.events.emit(Event::Note(Note::MovesChanged { by, left }));
        }
    }

    /// Counts toward each [`Goal::Own`] of this name.
    ///
    /// # Errors
    /// If the level has none.
    pub fn add_progress(&mut self, name: &str, amount: u32) -> Result<(), EditError> {
        self.spend(1)?;
        let is_it = |_, goal: &Goal| matches!(goal, Goal::Own { name: own, .. } if own == name);
        require(self.board.count_toward(is_it, amount), EditError::NoSuchGoal)?;
        self.tell_advances(self.focus);
        Ok(())
    }

    /// Emits a [`Note::Own`], as a cue for a sound or an effect.
    pub fn note(&mut self, name: &'static str, at: Pos) -> Result<(), EditError> {
        self.spend(1).map(|()| self.events.emit(Event::Note(Note::Own { name, at })))
    }

    /// Lets the animation of the edits so far finish before that of the next begins.
    pub fn step(&mut self) -> Result<(), EditError> {
        self.spend(1).map(|()| self.events.emit(Event::Step))
    }

    /// The game's own generator. Draw from no other, or undo and replays would go wrong.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// A new tile to [`set`](Self::set) on the board, by its name: that of a special or a blocker
    /// such as `jelly`, `item`, or a colour's symbol. It takes `colour` if its kind has one.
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
    #[cfg_attr(not(target_os = "none"), inline)]
    fn forget_hits(&mut self) {
        let (cells, wave) = (self.board.cells().len(), &mut *self.wave);
        wave.marks.clear();
        wave.marks.resize(cells, 0);
        wave.pending.clear();
        wave.swept = Swept::default();
        (wave.fired, self.multiplier) = (0, 1);
        self.allowance = EDITS_A_CELL * cells + SPARE_EDITS;
        if self.audience.hears_any || self.blueprint.repeats_hits {
            self.forget_signals();
        }
    }

    #[inline(never)]
    fn forget_signals(&mut self) {
        let (cells, repeats) = (self.cells().len(), self.blueprint.repeats_hits);
        let is_thorough =
            repeats || self.tables.script.as_ref().is_some_and(|it| it.needs_swept_cells);
        let wave = &mut *self.wave;
        wave.signals.clear();
        wave.swept_cells.clear();
        wave.origins.clear();
        // The numbers of origins start again only with a move.
        if self.origin.number == 0 {
            wave.last_origins.clear();
            wave.last_origins.resize(if repeats { cells } else { 0 }, [0; 3]);
        }
        wave.reactions.begin_wave(cells);
        (wave.heard, self.focus) = (0, None);
        self.effort = if is_thorough { EFFORT_A_CELL * cells + SPARE_EFFORT } else { 0 };
    }

    /// Counts `weight` steps for each cell of the board, and says whether the budget covers them.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn count_pass(&mut self, weight: usize) -> bool {
        self.meter.add(weight * self.board.cells().len());
        !self.meter.is_exhausted()
    }

    fn spend(&mut self, edits: usize) -> Result<(), EditError> {
        self.meter.add(cost::EDIT * edits.min(self.allowance + 1));
        let is_allowed = edits <= self.allowance;
        self.allowance = self.allowance.saturating_sub(edits);
        require(is_allowed, EditError::TooManyEdits)
    }

    fn check_floor(&self, at: Pos) -> Result<(), EditError> {
        require(self.cells().contains(at), EditError::Outside(at))?;
        require(!self.is_hole(at), EditError::Hole(at))
    }

    fn check_tile(&self, tile: Tile) -> Result<(), EditError> {
        let is_known = match tile {
            Tile::Floor | Tile::Exit => return Err(EditError::Floor),
            Tile::Special(kind, _) => self.tables.specials.get(kind).is_some(),
            Tile::Blocker(kind, state) => self.blueprint.blockers.admits(kind, state),
            _ => true,
        };
        require(is_known, EditError::UnknownTile)
    }

    fn check_rotation(&mut self, cells: &[Pos]) -> Result<(), EditError> {
        for &at in cells {
            self.check_floor(at)?;
            require(self.tile(at).is_none_or(|it| it.part().is_none()), EditError::Parted(at))?;
        }
        let (width, marks) = (self.board.cells().width(), &mut self.wave.marks);
        let index = |at: &Pos| at.y as usize * width + at.x as usize;
        let repeated = cells.iter().find(|at| {
            marks[index(at)] ^= mark::LISTED;
            marks[index(at)] & mark::LISTED == 0
        });
        cells.iter().for_each(|at| marks[index(at)] &= !mark::LISTED);
        repeated.map_or(Ok(()), |&at| Err(EditError::ListedTwice(at)))
    }
}

fn require(holds: bool, otherwise: EditError) -> Result<(), EditError> {
    if holds { Ok(()) } else { Err(otherwise) }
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
