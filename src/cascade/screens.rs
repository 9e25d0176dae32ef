//! Going from one screen of a level to the next.
//!
//! Every screen is planned and dealt when the game starts, so none can fail later. That deal has a
//! fixed seed and hides nothing. Play deals the screen again with the game's own generator, and only
//! falls back on the first deal if it finds no other.
//!
//! Like the [code for elements](super::on_demand), this is called through a table, which each
//! [`Screen`](super::Screen) carries.

use alloc::string::String;
use alloc::vec::Vec;

use super::edit::{Listener, Meter};
use super::level::Plan;
use super::shared::Shared;
use super::tables::{Deed, Tables};
use super::{Board, Level, Note, SetupError, Special, Tile};
use crate::event::{Cause, Event, Layout, Placed};
use crate::game::Edition;
use crate::grid::Pos;

/// A screen as it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub board: Board,
    pub tables: Shared<Tables>,
    pub random: Vec<Pos>,
}

/// All the screens of a game. The first is there only to be looked at, and has not been dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stages {
    pub all: Vec<Stage>,
    code: ScreenLink,
}

/// Where a board stands among its level's screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ScreenPlace {
    pub index: u8,
    pub further: u8,
}

/// What screens need of a running game, whatever its way to play and its mechanics.
pub(super) trait Player {
    fn parts(&mut self) -> (&mut Board, &mut Shared<Tables>);

    /// Lets the mechanics see the board. If they refuse it, they stay as they were.
    fn start_mechanics(&mut self);

    /// Makes room for the board, gives its `random` cells their colours, and says whether it could.
    fn deal(&mut self, random: &[Pos], meter: &mut Meter) -> bool;
}

/// Deals a screen with a fixed seed.
type Trial<'a> = &'a mut dyn FnMut(Plan) -> Result<Board, SetupError>;
type KeepsColour = fn(&Special) -> bool;
type Enter = fn(&Stages, &mut dyn Player, &mut Meter, Option<Listener<'_>>);

pub(super) struct ScreenCode {
    /// Its last argument says whether the game has a mechanic.
    pub plan: fn(Level, Edition, KeepsColour, bool) -> Result<Itinerary, SetupError>,
    pub try_out: fn(Vec<Plan>, Trial<'_>) -> Result<Shared<Stages>, SetupError>,
    pub enter_next: Enter,
}

/// The plan of the first screen, and those of all.
pub(super) type Itinerary = (Plan, Vec<Plan>);

static CODE: ScreenCode = ScreenCode {
    plan: |level, edition, keeps_colour, has_mechanic| {
        let plans = plan_each(&level, edition, keeps_colour, has_mechanic)?;
        Ok((plans[0].clone(), plans))
    },
    try_out,
    enter_next,
};

fn plan_each(
    level: &Level,
    edition: Edition,
    keeps_colour: KeepsColour,
    has_mechanic: bool,
) -> Result<Vec<Plan>, SetupError> {
    let (mut plans, mut cues) = (Vec::new(), Vec::new());
    for (index, screen) in level.split_screens()?.into_iter().enumerate() {
        let plan = Plan::new(screen, edition, keeps_colour);
        let mut plan = plan.map_err(|cause| cause.in_screen(index))?;
        let further = level.screens.len() - index;
        if further > 0 && !plan.board.has_aim() && !has_mechanic {
            let cause = SetupError::Own("goals: a screen needs a goal, or the next never comes");
            return Err(cause.in_screen(index));
        }
        plan.board.blueprint.make_mut().screen =
            ScreenPlace { index: index as u8, further: further as u8 };
        renumber_cues(&mut plan, &mut cues);
        plans.push(plan);
    }
    plans.iter_mut().for_each(|it| it.board.blueprint.make_mut().script.cues.clone_from(&cues));
    Ok(plans)
}

/// Gives each cue of a screen its place among those of `all` screens, so that it has one meaning.
fn renumber_cues(plan: &mut Plan, all: &mut Vec<String>) {
    let place = |cue: &String| {
        let index = all.iter().take_while(|&known| known != cue).count();
        all.extend((index == all.len()).then(|| cue.clone()));
        index
    };
    let places = Vec::from_iter(plan.board.cues().iter().map(place));
    let rules = plan.tables.script.iter_mut().flat_map(|script| &mut script.rules);
    for act in rules.flat_map(|rule| &mut rule.acts) {
        if let Deed::Note(index) = &mut act.deed {
            *index = places[*index];
        }
    }
}

fn try_out(plans: Vec<Plan>, trial: Trial<'_>) -> Result<Shared<Stages>, SetupError> {
    let mut all = Vec::new();
    for (index, plan) in plans.into_iter().enumerate() {
        let (tables, random) = (Shared::new(plan.tables.clone()), plan.random.clone());
        let board = if index == 0 { Ok(plan.board) } else { trial(plan) };
        all.push(Stage { board: board.map_err(|cause| cause.in_screen(index))?, tables, random });
    }
    Ok(Shared::new(Stages { all, code: ScreenLink::linked() }))
}

fn enter_next(
    stages: &Stages,
    game: &mut dyn Player,
    meter: &mut Meter,
    listener: Option<Listener<'_>>,
) {
    let (board, tables) = game.parts();
    let stage = &stages.all[board.screen() + 1];
    let old = core::mem::replace(board, stage.board.clone());
    tables.clone_from(&stage.tables);
    board.carry_on_from(&old);
    meter.add(super::edit::cost::DEALING_ROUND * board.cells().len());
    game.start_mechanics();
    let is_dealt = game.deal(&stage.random, meter);
    let (board, _) = game.parts();
    if !is_dealt {
        board.clone_from(&stage.board);
        board.carry_on_from(&old);
    }
    listener.into_iter().for_each(|listener| tell_of_change(&old, board, listener));
}

fn tell_of_change(old: &Board, new: &Board, tell: Listener<'_>) {
    tell(Event::Step);
    for Placed { layer, at, tile } in old.placed() {
        tell(Event::<Tile, Note>::removed(layer, at, tile, Cause::Removed));
    }
    tell(Event::Step);
    tell(Event::Note(Note::Screen { index: new.screen(), goals: new.progress().len() }));
    tell(Event::Layout(Layout::from(new.cells())));
    for Placed { layer, at, tile } in new.placed() {
        tell(Event::Spawn { layer, tile, from: at, to: at });
    }
    for (index, (_, [done, needed])) in new.progress().enumerate() {
        tell(Event::Note(Note::GoalProgress { index, done, needed }));
    }
}

impl Stages {
    /// Replaces the game's board with that of its next screen.
    #[inline]
    pub fn enter_next(&self, game: &mut dyn Player, meter: &mut Meter, to: Option<Listener<'_>>) {
        (self.code.0.enter_next)(self, game, meter, to);
    }
}

impl Board {
    /// Which of the level's [screens](Level#structfield.screens) this is. The level's own board is 0.
    pub fn screen(&self) -> usize {
        self.blueprint.screen.index.into()
    }

    /// How many screens come after this one.
    #[inline]
    pub fn screens_left(&self) -> usize {
        self.blueprint.screen.further.into()
    }

    fn carry_on_from(&mut self, old: &Self) {
        (self.score, self.score_before) = (old.score, old.score());
        (self.moves_left, self.clock, self.offers) = (old.moves_left, old.clock, old.offers);
        (self.boosters, self.grants) = (old.boosters, old.grants);
    }
}

#[derive(Clone, Copy)]
pub(super) struct ScreenLink(pub &'static ScreenCode);

impl ScreenLink {
    pub fn linked() -> Self {
        Self(&CODE)
    }
}

super::on_demand::no_part_of_a_value!(ScreenLink);
