//! The bubble shooter: point to aim, and let go to shoot.

mod captions;
mod picture;

use macroquad::prelude::{KeyCode, Vec2};
use tilefall::bot::Bot;
use tilefall::bubble::{self, Angle, Bubble, Move, Note, Setup};
use tilefall::event::Point;
use tilefall::game::EventOf;
use tilefall::{Direction, Event, Pos, Rng};

use crate::cabinet::{Controls, Gesture, Host, Moment, TimelineOf};
use crate::effects::Effects;
use crate::hint::Hint;
use crate::wording::Command;

/// How far from their centres the cannon and the next bubble count as touched.
const CANNON_REACH: f32 = 1.3;
const NEXT_REACH: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// It went down on the next bubble, and has stayed there.
    OnNext,
    Aiming,
    /// It is on or under the cannon, where letting go does nothing.
    Resting,
}

pub struct Shooter {
    aim: Angle,
    press: Option<Press>,
    /// What each goal still takes, as far as the animation has come.
    goals_left: Vec<u64>,
}

fn launcher(game: &Bubble) -> Vec2 {
    game.launcher().to_cells().into()
}

/// Where the next bubble waits, if the launcher holds one.
fn next_place(game: &Bubble) -> Option<Vec2> {
    game.queued().nth(1).map(|(_, at)| at.to_cells().into())
}

fn is_on_next(game: &Bubble, at: Vec2) -> bool {
    next_place(game).is_some_and(|next| next.distance(at) < NEXT_REACH)
}

/// The angle towards a point, unless that is on or under the cannon.
fn angle_to(game: &Bubble, at: Vec2) -> Option<Angle> {
    let [x, y] = at.to_array().map(|cells| (cells * Point::CELL as f32) as i64);
    let is_clear = at.y < launcher(game).y - 0.3 && at.distance(launcher(game)) > CANNON_REACH;
    is_clear.then(|| Angle::towards(game.launcher(), Point::new(x, y)))
}

impl Shooter {
    fn point(&mut self, game: &Bubble, at: Vec2) {
        let angle = angle_to(game, at);
        self.aim = angle.unwrap_or(self.aim);
        self.press = self.press.map(|press| match angle {
            _ if press == Press::OnNext && is_on_next(game, at) => Press::OnNext,
            Some(_) => Press::Aiming,
            None => Press::Resting,
        });
    }

    fn turn(&mut self, tenths: i32) {
        self.aim = Angle::clamped(self.aim.tenths() + tenths);
    }
}

impl Host for Shooter {
    type Game = Bubble;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let levels =
            bubble::parse_levels(include_str!("../../../../../examples/levels/bubble.txt"));
        let levels =
            levels.expect("the built-in file has levels").into_iter().flatten().enumerate();
        levels
            .map(|(index, level)| {
                (super::name(level.title(), index), level.setup().clone().seed(seed))
            })
            .collect()
    }

    fn new(game: &Bubble, _: &Setup) -> Self {
        let goals_left = game.goals().map(|progress| progress.left()).collect();
        Self { aim: Angle::clamped(0), press: None, goals_left }
    }

    /// Playouts are too long for a short search, so it takes the best shot for now.
    fn hint(game: &Bubble) -> Hint<Bubble> {
        Hint::known(Bot::Greedy.choose(game, &mut Rng::new(0)))
    }

    fn cue(&mut self, event: &EventOf<Bubble>, effects: &mut Effects) {
        match *event {
            Event::Note(Note::GoalProgress { index, done, needed, .. }) => {
                self.goals_left[index] = needed - done
            }
            Event::Change { .. } => effects.announce("A colour is gone"),
            _ => {}
        }
    }
}

impl Controls for Shooter {
    const HAS_CURSOR: bool = false;
    const IGNORES_DOUBLE_TAPS: bool = false;

    /// A press aims, and means no tile.
    fn cell_meant(_: &TimelineOf<Self>, _: Vec2) -> Option<Pos> {
        None
    }

    /// A bubble whose colour has left the field gets another, and is not shot until that shows.
    fn objection(game: &Bubble, timeline: &TimelineOf<Self>, mv: Move) -> Option<&'static str> {
        let is_early = mv != Move::Swap && game.is_recolouring(timeline);
        is_early.then_some("Not shot: the next bubble changes colour.")
    }

    fn moves_for(
        &mut self,
        game: &Bubble,
        gesture: Gesture,
        _: Moment,
    ) -> Result<Vec<Move>, String> {
        match gesture {
            Gesture::Press(at) => {
                self.press = Some(Press::OnNext);
                self.point(game, at);
            }
            Gesture::Point(at) => self.point(game, at),
            Gesture::Release => match self.press.take() {
                Some(Press::OnNext) => return Ok(vec![Move::Swap]),
                Some(Press::Aiming) => return Ok(vec![Move::Shoot(self.aim)]),
                _ => {}
            },
            Gesture::Cancel => self.press = None,
            Gesture::Key(KeyCode::S) | Gesture::Arrow(Direction::Down) => {
                return Ok(vec![Move::Swap]);
            }
            Gesture::Key(KeyCode::Space | KeyCode::Enter) => {
                return Ok(vec![Move::Shoot(self.aim)]);
            }
            Gesture::Arrow(way) => self.turn(20 * way.delta()[0]),
            Gesture::Key(KeyCode::Comma) => self.turn(-2),
            Gesture::Key(KeyCode::Period) => self.turn(2),
            _ => {}
        }
        Ok(Vec::new())
    }

    fn cancel(&mut self) -> bool {
        self.press.take().is_some()
    }

    fn buttons(&self, game: &Bubble) -> Vec<Command> {
        Vec::from_iter(game.rules().swap.then(|| Command::new("Swap", KeyCode::S)))
    }
}
