//! The running game.

use alloc::vec::Vec;

use super::launcher::Launcher;
use super::{
    Angle, Board, Field, Move, MoveError, Pressure, Rules, Setup, SetupError, Shot, landings,
};
use crate::cloning::clone_by_field;
use crate::event::{Event, Layer, Layout, Placed, Point, Sink};
use crate::game::{
    Budget, EventOf, Game, Recordable, Rng, Score, Scratch, Status, View, WorkError, cells_to_deal,
};
use crate::grid::{Colour, Grid, Pos};
use crate::region::Finder;

/// What only a bubble game has to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// The ceiling comes down a row in this step.
    CeilingLowered,
    /// A new row comes in at the top in this step.
    RowAdded,
    /// A bubble is in the losing row, and the game is lost.
    LineCrossed,
}

/// A game of bubble shooting.
///
/// A shot's steps are: the bubble flies, its group pops, loose bubbles drop, the pressure moves
/// the rest down, and the launcher reloads. The flight is one move, whose waypoints are the
/// [path](Shot::path).
///
/// The [`View`] shows the loaded bubble in the row under the field, and the rest of the
/// [queue](Self::queue) from left to right in the row under that.
#[derive(Debug, PartialEq, Eq)]
pub struct Bubble {
    field: Field,
    launcher: Launcher,
    rules: Rules,
    pub(super) rng: Rng,
    score: Score,
    status: Status,
    shots_until_pressure: Option<u32>,
    has_swapped: bool,
    pub(super) moves: u32,
    finder: Scratch<Finder>,
}

clone_by_field!(Bubble {
    field,
    launcher,
    rules,
    rng,
    score,
    status,
    shots_until_pressure,
    has_swapped,
    moves,
    finder
});

impl Bubble {
    /// Starts a game.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let (mut rng, mut finder) = (Rng::new(setup.seed), Finder::new());
        let mut field = setup.build(&mut rng, &mut finder)?;
        let rules = setup.rules;
        field.extend_to(rules.height.max(field.cells().height() + 2));
        finder.reserve(field.cells().width(), field.cells().height());
        Ok(Self {
            launcher: Launcher::new(&field, rules.queue, &mut rng),
            shots_until_pressure: rules.pressure.interval(),
            field,
            rules,
            rng,
            score: Score::default(),
            status: Status::Playing,
            has_swapped: false,
            moves: 0,
            finder: Scratch(finder),
        })
    }

    /// The field. Its `Display` is the board as text.
    pub const fn field(&self) -> &Field {
        &self.field
    }

    /// The board: the field's cells, with its empty rows.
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

    /// The bubbles in the launcher, the loaded one first.
    pub fn queue(&self) -> &[Colour] {
        self.launcher.queue()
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

    /// How many more shots bring the next step of [`Pressure`], if there is any: at least 1.
    pub const fn shots_until_pressure(&self) -> Option<u32> {
        self.shots_until_pressure
    }

    /// The path and landing cell that a shot at `angle` would have.
    ///
    /// # Errors
    /// If the game is over.
    #[doc(alias("aim", "trace"))]
    pub fn preview(&self, angle: Angle) -> Result<Shot, MoveError> {
        self.check_playing().map(|()| self.field.trace(angle, self.rules.collision))
    }

    fn check_playing(&self) -> Result<(), MoveError> {
        if self.status.is_over() { Err(MoveError::GameOver) } else { Ok(()) }
    }

    fn check_swap(&self) -> Result<(), MoveError> {
        self.check_playing()?;
        if self.rules.swap && self.rules.queue > 1 { Ok(()) } else { Err(MoveError::NoSwap) }
    }

    fn has_crossed_line(&self) -> bool {
        self.field.used().contains(&self.losing_row())
    }

    fn fly(&mut self, shot: &Shot, events: &mut (impl Sink<EventOf<Self>> + ?Sized)) {
        self.field.put(shot.landing(), self.queue()[0]);
        if events.is_listening() {
            let from = self.launcher.slot(0);
            events.emit(Event::Move { layer: Layer::TILE, from, to: shot.landing() });
            shot.path().for_each(|point| events.emit(Event::Waypoint(point)));
        }
    }

    fn burst(&mut self, at: Pos, events: &mut (impl Sink<EventOf<Self>> + ?Sized)) {
        let Rules { min_group, scoring, .. } = self.rules;
        events.emit(Event::Step);
        let popped = self.field.pop(at, min_group, &mut self.finder.0, events);
        if popped > 0 {
            self.score.add(scoring.for_popped(popped), Some(at), events);
            events.emit(Event::Step);
            let dropped = self.field.drop_floating(&mut self.finder.0, events);
            self.score.add(scoring.for_dropped(dropped), Some(at), events);
        }
    }

    fn press(&mut self, events: &mut (impl Sink<EventOf<Self>> + ?Sized)) {
        if self.shots_until_pressure != Some(1) {
            self.shots_until_pressure = self.shots_until_pressure.map(|shots| shots - 1);
            return;
        }
        self.shots_until_pressure = self.rules.pressure.interval();
        let is_ceiling = matches!(self.rules.pressure, Pressure::Ceiling { .. });
        events.emit(Event::Step);
        events.emit(Event::Note(if is_ceiling { Note::CeilingLowered } else { Note::RowAdded }));
        if events.is_listening() {
            for Placed { layer, at, .. } in self.field.tiles(self.field.used()) {
                events.emit(Event::Move { layer, from: at, to: at.offset(0, 1) });
            }
        }
        self.field.push_down(is_ceiling);
        if !is_ceiling {
            self.field.deal_row(0, self.field.colours(), &mut self.rng);
            for Placed { layer, at, tile } in self.field.tiles(0..1) {
                events.emit(Event::Spawn { layer, tile, from: at.offset(0, -1), to: at });
            }
        }
        events.emit(Event::Layout(self.field.layout()));
    }

    fn shoot(&mut self, shot: &Shot, events: &mut (impl Sink<EventOf<Self>> + ?Sized)) {
        self.fly(shot, events);
        self.burst(shot.landing(), events);
        let colours = self.field.colours();
        if !colours.is_empty() && !self.has_crossed_line() {
            self.press(events);
        }
        events.emit(Event::Step);
        self.launcher.reload(colours, &mut self.rng, events);
        if colours.is_empty() {
            self.status = Status::Won;
            self.score.add(self.rules.scoring.clear_bonus, None, events);
        } else if self.has_crossed_line() {
            self.status = Status::Lost;
            events.emit(Event::Note(Note::LineCrossed));
        }
    }
}

impl Game for Bubble {
    type Move = Move;
    type Tile = Colour;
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
        out.extend(landings::angles(&self.field, self.rules.collision).map(Move::Shoot));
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

    fn play_within(
        &mut self,
        mv: Self::Move,
        budget: &mut Budget,
    ) -> Result<(), WorkError<Self::Error>> {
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

    fn tiles(&self) -> impl Iterator<Item = Placed<Colour>> {
        self.field.tiles(self.field.used()).chain(self.launcher.tiles())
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
            Board::Cells { ref cells, .. } => {
                cells_to_deal(cells.width(), cells.height().max(setup.rules.height))
            }
            Board::Random { width, rows, .. } => cells_to_deal(width, rows.max(setup.rules.height)),
        };
        budget.pay_then(units, || Self::new(setup))
    }

    fn cell_count(&self) -> usize {
        self.field.cells().len()
    }
}
