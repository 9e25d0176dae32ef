//! The bubble shooter.

use tilefall::Game;
use tilefall::bubble::{self, Angle, Bubble, Goal, Move, Note, Setup};
use tilefall::cascade::view::Sort;

use super::Hosted;
use super::boards::{plain, written};
use crate::Result;
use crate::data::{Event, Launcher, Loss, Point, Preview, Progress, State, Tile, View};
use crate::setup::{Levels, drawn_or_json};
use crate::timeline::Timeline;
use crate::tracker::{TileKey, Tiles};

const FORM: &str =
    r#"{"board": {"cells": {"cells": "001\n011", "parity": "odd", "short_rows": false}}}"#;

impl Hosted for Bubble {
    fn standard() -> Option<Setup> {
        Some(Setup::standard())
    }

    fn read(text: &str) -> Result<Levels<Setup>> {
        drawn_or_json(text, FORM, bubble::parse_levels, written)
    }

    fn seed(setup: &mut Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn key(tile: bubble::Tile) -> TileKey {
        match tile {
            bubble::Tile::Plain(colour) => TileKey::Colour(colour),
            other => TileKey::Bubble(other),
        }
    }

    fn tile(&self, _: usize, key: TileKey) -> Option<Tile> {
        let (name, sort) = match key {
            TileKey::Bubble(bubble::Tile::Stone) => ("stone", Sort::Blocker),
            TileKey::Bubble(bubble::Tile::Bomb) => ("bomb", Sort::Special),
            TileKey::Bubble(bubble::Tile::Rainbow) => ("rainbow", Sort::Special),
            _ => return plain(key),
        };
        Some(Tile::simple(name, sort, None))
    }

    fn event(&self, note: Note, _: &mut Tiles) -> Option<Event> {
        Some(match note {
            Note::CeilingLowered => Event::CeilingLowered,
            Note::RowAdded => Event::RowAdded,
            Note::Scrolled => Event::Scrolled,
            Note::Exploded { at, .. } => Event::Exploded { at: at.into() },
            Note::GoalProgress { index, done, needed, .. } => {
                Event::GoalProgress { index, done, needed }
            }
            _ => return None,
        })
    }

    fn complete_state(&self, state: &mut State, tiles: &mut Tiles) {
        state.moves_left = self.shots_left();
        state.loss = self.loss().map(|loss| match loss {
            bubble::Loss::OutOfMoves => Loss::OutOfMoves,
            _ => Loss::LineCrossed,
        });
        for progress in self.goals() {
            let colour = match progress.goal {
                Goal::Pop { colour, .. } | Goal::Drop { colour, .. } => colour,
                _ => None,
            };
            state.goals.push(Progress {
                text: progress.goal.to_string(),
                icon: colour.map(|colour| tiles.index(Self::key(self.rules().tile(colour)))),
                done: progress.done,
                needed: progress.needed,
            });
        }
    }

    fn complete_view(&self, view: &mut View) {
        view.launcher = Some(Launcher {
            at: self.launcher().into(),
            losing_row: self.losing_row(),
            shots_until_pressure: self.shots_until_pressure(),
            hidden_rows: self.hidden_rows(),
        });
    }

    fn preview_of(&self, mv: Move, _: &mut Tiles) -> Option<Preview> {
        let Move::Shoot(angle) = mv else {
            return self.clone().play(mv, &mut ()).map(|()| Preview::default()).ok();
        };
        let shot = self.preview(angle).ok()?;
        let path = shot.path().map(Point::from).collect();
        Some(Preview { cells: vec![shot.landing().into()], path, ..Preview::default() })
    }

    fn drawn_at(&self, at: [f32; 2]) -> [f32; 2] {
        self.place(at)
    }

    /// A bubble whose colour has left the field gets another. It is the first that is not on it.
    fn misleads(&self, mv: Move, timeline: &Timeline) -> bool {
        let layout = tilefall::View::layout(self);
        let waiting =
            tilefall::View::tiles(self).map(|it| it.at).filter(|&at| !layout.contains(at));
        mv != Move::Swap && waiting.min().is_some_and(|loaded| timeline.is_changing(loaded))
    }

    fn aim(&self, target: Point) -> Result<Move> {
        Ok(Move::Shoot(Angle::towards(self.launcher(), target.into())))
    }
}
