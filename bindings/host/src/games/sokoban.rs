//! Sokoban.

use tilefall::Direction;
use tilefall::cascade::view::Sort;
use tilefall::sokoban::{self, Deadlocks, Setup, Sokoban};

use super::Hosted;
use crate::Result;
use crate::data::{Event, Pos, Preview, Progress, State, Tile};
use crate::setup::{Levels, Written, drawn_or_json};
use crate::tracker::{TileKey, Tiles};

const FORM: &str = r##"{"cells": "#@$-.#"}"##;

impl Hosted for Sokoban {
    fn standard() -> Option<Setup> {
        None
    }

    fn read(text: &str) -> Result<Levels<Setup>> {
        drawn_or_json(text, FORM, sokoban::parse_levels, |level| {
            Written::new(level.setup().clone(), level.title(), Some(level.line()))
        })
    }

    fn seed(_: &mut Setup) -> Option<&mut u64> {
        None
    }

    fn key(tile: sokoban::Tile) -> TileKey {
        TileKey::Sokoban(tile)
    }

    fn tile(&self, _: usize, key: TileKey) -> Option<Tile> {
        let TileKey::Sokoban(tile) = key else { return None };
        let (name, sort) = match tile {
            sokoban::Tile::Wall => ("wall", Sort::Wall),
            sokoban::Tile::Goal => ("goal", Sort::Exit),
            sokoban::Tile::Box => ("box", Sort::Item),
            sokoban::Tile::BoxOnGoal => ("box_on_goal", Sort::Item),
            sokoban::Tile::Player => ("player", Sort::Plain),
            _ => ("floor", Sort::Floor),
        };
        Some(Tile::simple(name, sort, None))
    }

    fn event(&self, _: sokoban::Note, _: &mut Tiles) -> Option<Event> {
        None
    }

    fn complete_state(&self, state: &mut State, tiles: &mut Tiles) {
        let boxes = self.cells().iter().filter(|cell| cell.has_box()).count();
        state.goals.push(Progress {
            text: "push every box onto a goal".into(),
            icon: Some(tiles.index(TileKey::Sokoban(sokoban::Tile::BoxOnGoal))),
            done: (boxes - self.boxes_off_goal()) as u64,
            needed: boxes as u64,
        });
        state.pushes = self.pushes();
        state.deadlock = Deadlocks::new(self).find(self).map(|it| it.at().into());
    }

    fn preview_of(&self, way: Direction, _: &mut Tiles) -> Option<Preview> {
        let (step, to) = (self.preview(way).ok()?, self.player() + way);
        let cells = [to].into_iter().chain(step.is_push().then_some(to + way));
        Some(Preview { cells: cells.map(Pos::from).collect(), ..Preview::default() })
    }

    fn gravity(&self) -> Option<Direction> {
        None
    }

    fn route(&self, to: Pos, pushed: Option<Pos>) -> Result<Vec<Direction>> {
        let steps = match pushed {
            Some(from) => self.push_path(from.into(), to.into()),
            None => self.walk_path(to.into()),
        };
        Ok(steps.unwrap_or_default())
    }

    fn spell_out(text: &str) -> Option<Vec<Direction>> {
        sokoban::read_lurd(text).ok().filter(|steps| !steps.is_empty())
    }
}
