//! What match-3, collapse and link share: levels, boosters, and counters that follow the animation.
//! Each of those supplies only its [`Way`] to play.

mod boosters;
mod captions;
mod figure;
mod files;
mod fixtures;
mod lessons;
mod picture;
mod specials;
mod stage;

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use macroquad::prelude::KeyCode;
use tilefall::cascade::{Booster, Input, Move, MoveError, Note, Phase, Puzzle, Setup, Tile};
use tilefall::play::Timeline;
use tilefall::{Event, Pos};

use crate::art::{Art, hue};
use crate::board::{Board, centre};
use crate::cabinet::{Captions, Controls, Gesture, Host, Marks, Moment, TimelineOf, Timing, stamp};
use crate::effects::{Effects, Stir};
use crate::hint::Hint;
use crate::wording::{Command, Line};
use boosters::Toolbox;
use stage::Stage;

pub type PuzzleOf<W> = Puzzle<<W as Way>::Input>;
/// A swap, a tap or a path.
pub type PlayOf<W> = <<W as Way>::Input as Input>::Move;

/// One way to play levels, and what the player holds while making a move.
pub trait Way: Default + 'static {
    type Input: Input<Move: Display + FromStr<Err: Display>>;

    const TITLE: &str;
    const MOTTO: &str;
    const HELP: &str;
    /// What clears tiles: a match, a group or a path.
    const CLEAR: &str;
    /// How the player sets off a special.
    const FIRING: &str;
    /// Whether tiles clear by lining up, so that shapes make the specials. Otherwise sizes do.
    const MATCHES_LINES: bool = false;
    /// Whether a special is always fired by a tap, and so needs no colour to be cleared by.
    const TAPS_SPECIALS: bool = false;
    const EMBLEM: [Art; 3];
    /// The picture of a plain tile of each hue.
    const TILE: fn(usize) -> Art;
    /// Its level files.
    const LEVELS: &[&str];

    fn take(
        &mut self,
        game: &PuzzleOf<Self>,
        gesture: Gesture,
    ) -> Result<Option<Move<PlayOf<Self>>>, MoveError>;

    fn draw_over(&self, game: &PuzzleOf<Self>, board: &Board, marks: Marks<PlayOf<Self>>);

    /// The rules of this level that belong to the way to play.
    fn lessons(game: &PuzzleOf<Self>) -> Vec<Line>;

    /// See [`Controls::objection`].
    fn objection(_timeline: &Timeline<Tile, Note>, _mv: PlayOf<Self>) -> Option<&'static str> {
        None
    }

    /// Whether the player is in the middle of a move.
    fn is_busy(&self) -> bool {
        false
    }

    fn held_cursor(&self) -> Option<Pos> {
        None
    }

    fn rebuff(_mv: PlayOf<Self>, _reason: &MoveError) -> Vec<Event<Tile, Note>> {
        Vec::new()
    }
}

pub struct LevelGame<W> {
    way: W,
    toolbox: Toolbox,
    stage: Stage,
    moves_left: Option<u32>,
    /// The moves among those that the animation has yet to give.
    moves_to_come: i64,
    /// The points that the finale added.
    bonus: i64,
    /// The hue of the clear that the animation has reached.
    clearing: usize,
}

fn time_limit_ms<W: Way>(game: &PuzzleOf<W>) -> Option<u32> {
    Some(game.board().elapsed_ms()? + game.board().remaining_ms()?)
}

impl<W: Way> Host for LevelGame<W> {
    type Game = PuzzleOf<W>;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        files::levels(W::LEVELS).into_iter().map(|(name, setup)| (name, setup.seed(seed))).collect()
    }

    fn fault() -> Option<String> {
        files::fault()
    }

    fn new(game: &Self::Game, setup: &Setup) -> Self {
        Self {
            way: W::default(),
            toolbox: Toolbox::of::<W>(game, &setup.level),
            stage: Stage::of::<W>(game, &setup.level),
            moves_left: game.moves_left(),
            moves_to_come: 0,
            bonus: 0,
            clearing: 0,
        }
    }

    fn hint(game: &Self::Game) -> Hint<Self::Game> {
        Hint::known(game.hint())
    }

    fn played(&mut self, game: &Self::Game, events: &[Event<Tile, Note>]) {
        self.moves_left = game.moves_left();
        self.toolbox.put_down();
        self.stage.played::<W>(game);
        let mut is_finale = false;
        for event in events {
            match *event {
                // The game has spent the spare moves already, but the player has yet to see that.
                Event::Note(Note::Finale { moves, .. }) => {
                    (self.moves_left, is_finale) = (Some(moves), true)
                }
                Event::Note(Note::MovesChanged { by: by @ 1.., .. }) => self.moves_to_come += by,
                Event::Points { points, .. } if is_finale => self.bonus += points,
                _ => {}
            }
        }
    }

    fn cue(&mut self, event: &Event<Tile, Note>, effects: &mut Effects) {
        self.stage.follow(event);
        let Event::Note(note) = *event else { return };
        match note {
            Note::MovesChanged { by: by @ 1.., .. } => self.moves_to_come -= by,
            Note::Screen { .. } => effects.announce("Next screen!"),
            Note::RopeWorn { between: [a, b], .. } => {
                effects.burst(centre(a).midpoint(centre(b)), Art::named("rope").colour());
            }
            Note::SpareMove { left, .. } => self.moves_left = Some(left),
            Note::Homed { from, to, .. } => effects.trail(centre(from), centre(to)),
            Note::Advanced { index, at, .. } => effects.stir(centre(at), Stir::Counts(index)),
            Note::Withstood { layer, at, .. } => effects.stir(centre(at), Stir::Shakes(layer)),
            Note::Matched { colour, .. } | Note::Cleared { colour, .. } => {
                self.clearing = hue(colour)
            }
            Note::Formed { from, to, .. } => {
                effects.stir(centre(from), Stir::Gathers(W::TILE(self.clearing), centre(to)));
            }
            Note::Finale { .. } => effects.announce("Finale!"),
            Note::Reshuffled | Note::Redealt => effects.announce("Shuffling"),
            _ => {}
        }
    }
}

impl<W: Way> Controls for LevelGame<W> {
    fn timing(game: &Self::Game) -> Timing {
        time_limit_ms::<W>(game).map_or(Timing::None, |_| Timing::FromStart)
    }

    /// The clock cannot be turned back.
    fn has_undo(game: &Self::Game) -> bool {
        time_limit_ms::<W>(game).is_none()
    }

    fn moves_for(
        &mut self,
        game: &Self::Game,
        gesture: Gesture,
        Moment { clock, .. }: Moment,
    ) -> Result<Vec<Move<PlayOf<W>>>, String> {
        let chosen = if let Gesture::Key(key) = gesture { self.toolbox.of_key(key) } else { None };
        let mv = match (chosen, gesture) {
            (Some(booster), _) => {
                self.way = W::default();
                self.toolbox.choose::<W>(game, booster)
            }
            (_, Gesture::Key(KeyCode::Q)) if game.phase().is_waiting() => Ok(Some(Move::GiveUp)),
            _ if game.phase() == Phase::Offer => Ok(None),
            _ if self.toolbox.held.is_some() => Ok(self.toolbox.aim::<W>(game, gesture)),
            _ => self.way.take(game, gesture),
        };
        let mv = mv.map_err(|refusal| self.explain(game, &refusal))?;
        // "Play on" is one answer, also where its booster has to be claimed first.
        let plays_on =
            matches!(mv, Some(Move::Grant(Booster::Extra))) && game.phase() == Phase::Offer;
        let moves = mv.into_iter().chain(plays_on.then_some(Move::Extra));
        let is_timed = time_limit_ms::<W>(game).is_some();
        Ok(moves.map(|mv| if is_timed { mv.at_ms(stamp(clock)) } else { mv }).collect())
    }

    fn objection(
        _: &Self::Game,
        timeline: &TimelineOf<Self>,
        mv: Move<PlayOf<W>>,
    ) -> Option<&'static str> {
        let Move::Play(mv) = mv.untimed()? else { return None };
        W::objection(timeline, mv)
    }

    fn cancel(&mut self) -> bool {
        self.toolbox.put_down().is_some() | std::mem::take(&mut self.way).is_busy()
    }

    fn held_cursor(&self) -> Option<Pos> {
        self.way.held_cursor()
    }

    fn buttons(&self, game: &Self::Game) -> Vec<Command> {
        let give_up = (game.phase() == Phase::Stuck).then(|| Command::new("Give up", KeyCode::Q));
        self.toolbox.buttons::<W>(game).into_iter().chain(give_up).collect()
    }

    fn timed_move(game: &Self::Game, clock: Duration) -> Option<Move<PlayOf<W>>> {
        (stamp(clock) >= time_limit_ms::<W>(game)?).then_some(Move::Wait(stamp(clock)))
    }
}
