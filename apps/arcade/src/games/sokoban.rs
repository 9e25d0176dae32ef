//! Sokoban: step with the arrows, tap a cell to walk there, or a crate and then where it goes.

use std::time::Duration;

use macroquad::prelude::Vec2;
use tilefall::event::Layer;
use tilefall::game::EventOf;
use tilefall::play::{Easing, Pace, Pacing, Session};
use tilefall::sokoban::{self, Deadlock, Deadlocks, Guide, MoveError, Setup, Sokoban, Tile};
use tilefall::{Direction, Event, Pos};

use crate::art::{Art, GOLD, Look, ROSE};
use crate::board::{Board, cell_at, centre};
use crate::cabinet::{
    Captions, Controls, Gesture, Host, Marks, Moment, Picture, TimelineOf, Timing,
};
use crate::effects::Effects;
use crate::hint::Hint;
use crate::wording::{Line, Stat, count, exact_minutes, minutes};

pub struct Keeper {
    chosen: Option<Pos>,
    deadlocks: Deadlocks,
    stuck: Option<Deadlock>,
    /// As far as the animation has come.
    crates_left: usize,
}

impl Host for Keeper {
    type Game = Sokoban;

    const IS_SEEDED: bool = false;

    fn levels(_: u64) -> Vec<(String, Setup)> {
        let levels = sokoban::parse_levels(include_str!("../../../../examples/levels/sokoban.sok"));
        let levels =
            levels.expect("the built-in file has levels").into_iter().flatten().enumerate();
        levels
            .map(|(index, level)| (super::name(level.title(), index), level.setup().clone()))
            .collect()
    }

    fn new(game: &Sokoban, _: &Setup) -> Self {
        let deadlocks = Deadlocks::new(game);
        Self {
            chosen: None,
            stuck: deadlocks.find(game),
            deadlocks,
            crates_left: game.boxes_off_goal(),
        }
    }

    fn hint(game: &Sokoban) -> Hint<Sokoban> {
        Hint::solve(Guide::new(game).with_memory_limit(32 << 20), 2_000)
    }

    fn played(&mut self, game: &Sokoban, _: &[EventOf<Sokoban>]) {
        self.stuck = self.deadlocks.find(game);
    }

    fn cue(&mut self, event: &EventOf<Sokoban>, _: &mut Effects) {
        match event {
            Event::Change { new: Tile::Box, .. } => self.crates_left += 1,
            Event::Change { new: Tile::BoxOnGoal, .. } => self.crates_left -= 1,
            _ => {}
        }
    }
}

impl Controls for Keeper {
    const HAS_CURSOR: bool = false;

    fn timing(_: &Sokoban) -> Timing {
        Timing::FromStart
    }

    /// Only a crate is followed to where it stops. Anything else means the floor that was tapped.
    fn cell_meant(timeline: &TimelineOf<Self>, point: Vec2) -> Option<Pos> {
        let picked = timeline.pick(Layer::TILE, point.into());
        let picked = picked.filter(|sprite| matches!(sprite.tile, Tile::Box | Tile::BoxOnGoal));
        picked.map_or(Some(cell_at(point)), |sprite| sprite.destination)
    }

    /// A crate that turns green is still a crate.
    fn is_forming(_: &TimelineOf<Self>, _: Pos) -> bool {
        false
    }

    fn cancel(&mut self) -> bool {
        self.chosen.take().is_some()
    }

    fn moves_for(
        &mut self,
        game: &Sokoban,
        gesture: Gesture,
        _: Moment,
    ) -> Result<Vec<Direction>, String> {
        match gesture {
            Gesture::Arrow(way) => {
                self.chosen = None;
                Ok(vec![way])
            }
            Gesture::Select(cell) if game.cells()[cell].has_box() => {
                self.chosen = Some(cell).filter(|_| self.chosen != Some(cell));
                Ok(Vec::new())
            }
            Gesture::Select(cell) => match self.chosen.take() {
                Some(from) => {
                    game.push_path(from, cell).or(Err("That crate cannot be pushed there.".into()))
                }
                None => game.walk_path(cell).or(Err("There is no way to walk there.".into())),
            },
            _ => Ok(Vec::new()),
        }
    }
}

impl Picture for Keeper {
    const EMBLEM: [Art; 3] = [Art::Crate(1), Art::DoneCrate, Art::Keeper];

    fn look(_: &Sokoban, tile: &Tile) -> Option<Look> {
        Some(Look::from(match tile {
            Tile::Wall => Art::Wall,
            Tile::Goal => Art::Goal,
            Tile::Box => Art::Crate(1),
            Tile::BoxOnGoal => Art::DoneCrate,
            Tile::Player => Art::Keeper,
            _ => Art::Floor,
        }))
    }

    fn pacing(_: &Sokoban) -> Pacing {
        Pacing::default().gravity(None).slide(Pace::new(Duration::from_millis(90), Easing::Linear))
    }

    fn draw_over(&mut self, game: &Sokoban, board: &Board, marks: Marks<Direction>) {
        self.chosen.into_iter().for_each(|cell| board.highlight(cell));
        if let Some(at) = self.stuck.map(|stuck| board.drawn_at(stuck.at())) {
            for corner in [Vec2::splat(0.25), Vec2::new(0.25, -0.25)] {
                board.stroke(at - corner, at + corner, 0.14, ROSE);
            }
            board.stamp(Art::Frame, at, 1.0 + 0.08 * board.pulse(), 0.0, ROSE);
        }
        if let Some(way) = marks.hint {
            let way = Vec2::from(way.delta().map(|n| n as f32));
            let at = centre(game.player()) + way * (0.65 + 0.12 * board.pulse());
            board.stamp(Art::Arrow, at, 0.6, way.y.atan2(way.x), GOLD);
        }
    }
}

impl Captions for Keeper {
    const TITLE: &str = "Sokoban";
    const MOTTO: &str = "Push crates home";
    const HELP: &str = "Tap to walk. Tap a crate, then where it should go.";

    /// The score is the number of steps, negated.
    fn stats(&self, _: &Sokoban, score: i64, clock: Duration) -> Vec<Stat> {
        vec![
            Stat::new("Steps", -score),
            Stat::new("Time", minutes(clock)),
            Stat::new("Crates left", self.crates_left),
        ]
    }

    fn goals(_: &Session<Sokoban>) -> Vec<Line> {
        vec![
            Line::new(Art::Goal, "Push every crate onto a gold ring."),
            Line::new(Art::Crate(1), "You can push one crate at a time, and never pull."),
            Line::new(Art::Keeper, format!("{} Or use the arrow keys.", Self::HELP)),
            Line::new(
                Art::Star,
                "Fewer steps rank higher. With equal steps, the quicker win does.",
            ),
        ]
    }

    fn explain(&self, _: &Sokoban, refusal: &MoveError) -> String {
        match refusal {
            MoveError::WallBehindBox { .. } => "A wall is behind that crate.",
            MoveError::BoxBehindBox { .. } => "You cannot push two crates at once.",
            _ => "A wall is in the way.",
        }
        .into()
    }

    fn news(&self, _: &Sokoban) -> Option<String> {
        self.stuck
            .map(|_| "Stuck: the marked crate can never reach a ring. Undo, or restart.".into())
    }

    fn outcome(&self, game: &Sokoban, clock: Duration) -> Vec<String> {
        let pushes =
            if game.pushes() == 1 { "1 push".into() } else { format!("{} pushes", game.pushes()) };
        vec![format!("Every crate is home, after {pushes} and {}.", exact_minutes(clock))]
    }

    fn score_text(score: i64) -> String {
        count(score.unsigned_abs(), "step")
    }
}
