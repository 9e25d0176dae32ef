//! The running game.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::burst::Burst;
use super::hidden::HiddenRows;
use super::launcher::Launcher;
use super::{
    Angle, Field, Goal, Loss, Move, MoveError, Note, Progress, Rules, Setup, SetupError, Shot,
    Start, Tile, landings,
};
use crate::cloning::clone_by_field;
use crate::event::{Layout, Placed, Point, Sink};
use crate::game::{Budget, EventOf, Game, Recordable, Score, Scratch, Status, View, WorkError};
use crate::grid::{Colour, Grid, Palette};
use crate::play::{Motion, Timeline};
use crate::rng::Rng;
use crate::setup::cells_to_deal;

/// A game of bubble shooting.
///
/// A shot's steps are: the bubble flies, its group pops, bombs go off, loose bubbles drop, the rest
/// scroll or are pressed down, waiting bubbles are recoloured, and the launcher reloads. The flight
/// is one move, whose waypoints are the [path](Shot::path).
///
/// The [`View`] keeps the [queue](Self::queue) in cells under the field. Draw it where
/// [`queued`](Self::queued) says, or pass every sprite through [`place`](Self::place).
#[derive(Debug, PartialEq, Eq)]
pub struct Bubble {
    pub(super) field: Field,
    pub(super) hidden: HiddenRows,
    pub(super) launcher: Launcher,
    /// The plain colours that new bubbles have. It is never empty.
    pub(super) palette: Palette,
    pub(super) rules: Rules,
    pub(super) rng: Rng,
    pub(super) score: Score,
    pub(super) status: Status,
    /// For each goal of the rules, the bubbles that have counted toward it.
    pub(super) tallies: SmallVec<[u32; 8]>,
    /// Those that the level started with, other than stones.
    first_bubbles: u32,
    pub(super) shots_left: Option<u32>,
    pub(super) shots_until_pressure: Option<u32>,
    has_swapped: bool,
    pub(super) moves: u32,
    pub(super) burst: Scratch<Burst>,
}

clone_by_field!(Bubble {
    field,
    hidden,
    launcher,
    palette,
    rules,
    rng,
    score,
    status,
    tallies,
    first_bubbles,
    shots_left,
    shots_until_pressure,
    has_swapped,
    moves,
    burst
});

impl Bubble {
    /// Starts a game.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let (mut rng, mut burst) = (Rng::new(setup.seed), Burst::default());
        let mut field = setup.build(&mut rng, &mut burst.finder)?;
        let rules = setup.rules;
        let every_colour = rules.plain(field.colours());
        let first_bubbles = field.counts().except(rules.stone);
        let hidden = HiddenRows::take_from(&mut field, rules.visible_rows.unwrap_or(usize::MAX));
        let in_view = Some(rules.plain(field.colours())).filter(|colours| !colours.is_empty());
        let palette = in_view.unwrap_or(every_colour);
        field.extend_to(rules.height.max(field.cells().height() + 2));
        burst.reserve(&field, &rules);
        Ok(Self {
            launcher: Launcher::new(&field, &rules, palette, &mut rng),
            tallies: SmallVec::from_elem(0, rules.goals.len()),
            first_bubbles,
            shots_left: rules.shots,
            shots_until_pressure: rules.pressure.interval(),
            field,
            hidden,
            palette,
            rules,
            rng,
            score: Score::default(),
            status: Status::Playing,
            has_swapped: false,
            moves: 0,
            burst: Scratch(burst),
        })
    }

    /// The field. Its `Display` is the board as text.
    pub const fn field(&self) -> &Field {
        &self.field
    }

    /// The board: the field's cells, with its empty rows. [`Rules::tile`] says what each colour is.
    pub const fn cells(&self) -> &Grid<Option<Colour>> {
        self.field.cells()
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many bubbles are on the field.
    pub fn bubbles(&self) -> usize {
        self.field.bubbles()
    }

    /// The colours in the launcher, the loaded one first.
    pub fn queue(&self) -> &[Colour] {
        self.launcher.queue()
    }

    /// Each bubble of the [queue](Self::queue), and where to draw it. The loaded one is at the
    /// [launcher](Self::launcher). The others wait in the row under that, the next at the left.
    pub fn queued(&self) -> impl Iterator<Item = (Tile, Point)> + Clone {
        let point = |index| self.launcher.point(index, self.launcher());
        let tiles = self.queue().iter().map(|&colour| self.rules.tile(colour));
        tiles.enumerate().map(move |(index, tile)| (tile, point(index)))
    }

    /// Whether the bubble that the next shot fires is still drawn in another colour, because its own
    /// has left the field. Hold the shot back until this ends, or it is not the one that was aimed.
    pub fn is_recolouring(&self, timeline: &Timeline<Tile, Note>) -> bool {
        let (at, tile) = (self.launcher.slot(0), self.rules.tile(self.queue()[0]));
        let loaded = timeline.sprites().find(|sprite| sprite.destination == Some(at));
        loaded.is_some_and(|sprite| *sprite.tile != tile || sprite.motion == Motion::Changing)
    }

    /// Where to draw a sprite that is `at` these columns and rows of the [`View`]. On the field that
    /// is the same place. Under it, it is what [`queued`](Self::queued) gives, or on the way there.
    ///
    /// Leave out the sprites that are dropping, since those pass the queue by.
    pub fn place(&self, at: [f32; 2]) -> [f32; 2] {
        let ([x, y], [middle, row]) = (at, self.launcher().to_cells());
        if y < row {
            return at;
        }
        let [next_cell, _] = self.layout().centre(self.launcher.slot(1)).to_cells();
        let [next, _] = self.launcher.point(1, self.launcher()).to_cells();
        let waiting = x - next_cell + next;
        [middle + (waiting - middle) * (y - row).min(1.0), y]
    }

    /// How far each goal of the rules has come. Without any, there is one: [`Goal::Clear`].
    pub fn goals(&self) -> impl Iterator<Item = Progress> + Clone {
        self.goals_left().map(|(goal, left)| self.progress(goal, left))
    }

    /// Each goal, with the bubbles or cells that it still takes.
    pub(super) fn goals_left(&self) -> impl Iterator<Item = (Goal, u32)> + Clone {
        let named = self.rules.goals.iter().copied().zip(self.tallies.iter().copied());
        let all = named.chain(self.rules.goals.is_empty().then_some((Goal::Clear, 0)));
        all.map(|(goal, tally)| (goal, self.left_of(goal, tally)))
    }

    pub(super) fn progress(&self, goal: Goal, left: u32) -> Progress {
        let needed = match goal {
            Goal::Clear => self.first_bubbles.max(left),
            Goal::FreeTop { cells } => cells,
            Goal::Pop { count, .. } | Goal::Drop { count, .. } => count,
        };
        Progress { goal, done: (needed - left).into(), needed: needed.into() }
    }

    fn left_of(&self, goal: Goal, tally: u32) -> u32 {
        let (field, stone) = (&self.field, self.rules.stone);
        match goal {
            Goal::Clear => field.counts().except(stone) + self.hidden.counts().except(stone),
            Goal::FreeTop { cells } if self.hidden.rows() > 0 => cells,
            Goal::FreeTop { cells } => {
                let top = field.used().start;
                let free = field.row_len(top) as usize - field.tiles(top..top + 1).count();
                cells.saturating_sub(free as u32)
            }
            Goal::Pop { count, .. } | Goal::Drop { count, .. } => count.saturating_sub(tally),
        }
    }

    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        let loss = if self.has_crossed_line() { Loss::LineCrossed } else { Loss::OutOfMoves };
        (self.status == Status::Lost).then_some(loss)
    }

    /// The shots that the player still has, if the rules limit them.
    pub const fn shots_left(&self) -> Option<u32> {
        self.shots_left
    }

    /// The rows of a tall level that have yet to come down.
    pub const fn hidden_rows(&self) -> usize {
        self.hidden.rows()
    }

    /// Where shots start: midway between the walls, in the row under the field. This may lie
    /// between two cells, and so up to a cell from where the [`View`] has the loaded bubble.
    pub fn launcher(&self) -> Point {
        self.field.launcher()
    }

    /// The field's last row. The losing line runs along its top: a move that leaves a bubble in
    /// this row loses the game.
    pub const fn losing_row(&self) -> i32 {
        self.field.cells().height() as i32 - 1
    }

    /// How many more shots bring the next step of [`Pressure`](super::Pressure), if there is any: at least 1.
    pub const fn shots_until_pressure(&self) -> Option<u32> {
        self.shots_until_pressure
    }

    /// The path and landing cell that a shot at `angle` would have.
    ///
    /// # Errors
    /// If the game is over.
    #[doc(alias("aim", "trace"))]
    pub fn preview(&self, angle: Angle) -> Result<Shot, MoveError> {
        self.check_playing().map(|()| self.field.follow(angle, self.rules.collision))
    }

    fn check_playing(&self) -> Result<(), MoveError> {
        if self.status.is_over() { Err(MoveError::GameOver) } else { Ok(()) }
    }

    fn check_swap(&self) -> Result<(), MoveError> {
        self.check_playing()?;
        if self.rules.swap && self.rules.queue > 1 { Ok(()) } else { Err(MoveError::NoSwap) }
    }
}

impl Game for Bubble {
    type Move = Move;
    type Tile = Tile;
    type Note = Note;
    type Error = MoveError;

    /// Lists one shot for each cell that can be reached, from left to right: the middle of the
    /// widest range of angles that land there. Then comes the swap, unless it would change
    /// nothing or follow another, so that no bot swaps for ever.
    fn legal_moves(&self, out: &mut Vec<Move>) {
        out.clear();
        if self.status.is_over() {
            return;
        }
        landings::list(&self.field, self.rules.collision, out);
        if self.check_swap().is_ok() && !self.has_swapped && self.queue()[0] != self.queue()[1] {
            out.push(Move::Swap);
        }
    }

    fn play(
        &mut self,
        mv: Move,
        events: &mut (impl Sink<EventOf<Self>> + ?Sized),
    ) -> Result<(), MoveError> {
        match mv {
            Move::Shoot(angle) => self.shoot(&self.preview(angle)?, events),
            Move::Swap => self.check_swap().map(|()| self.launcher.swap(events))?,
        }
        self.has_swapped = mv == Move::Swap;
        self.moves = self.moves.saturating_add(1);
        Ok(())
    }

    fn play_within(&mut self, mv: Move, budget: &mut Budget) -> Result<(), WorkError<MoveError>> {
        budget.pay_then(self.cell_count(), || self.play(mv, &mut ()))
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> i64 {
        self.score.get()
    }

    /// A player may swap back and forth at will, though only the first swap is listed.
    fn is_aside(&self, mv: Move) -> bool {
        mv == Move::Swap
    }
}

impl View for Bubble {
    fn layout(&self) -> Layout {
        self.field.layout()
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Tile>> {
        let colours = self.field.tiles(self.field.used()).chain(self.launcher.tiles());
        colours.map(|it| Placed::new(it.layer, it.at, self.rules.tile(it.tile)))
    }
}

impl Recordable for Bubble {
    const NAME: &'static str = "bubble";

    type Setup = Setup;
    type SetupError = SetupError;

    fn start(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn start_within(setup: Setup, budget: &mut Budget) -> Result<Self, WorkError<SetupError>> {
        let units = match setup.board {
            Start::Cells { ref cells, .. } => {
                cells_to_deal(cells.width(), cells.height().max(setup.rules.height))
            }
            Start::Random { width, rows, .. } => cells_to_deal(width, rows.max(setup.rules.height)),
        };
        budget.pay_then(units, || Self::new(setup))
    }

    fn cell_count(&self) -> usize {
        self.field.cells().len()
    }

    fn level_and_seed(setup: &Setup) -> (Setup, Option<u64>) {
        (setup.clone().seed(0), Some(setup.seed))
    }
}
