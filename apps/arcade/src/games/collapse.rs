//! Collapse: tap a group, or a special.

use tilefall::Pos;
use tilefall::cascade::{MoveError, Note, Tile};
use tilefall::collapse::{Collapse, Move, TapInput};
use tilefall::play::Timeline;

use super::level::Way;
use crate::art::Art;
use crate::board::Board;
use crate::cabinet::{Gesture, Marks, regrouping};
use crate::wording::Line;

#[derive(Default)]
pub struct Blaster;

/// The cells that a tap would hit.
fn reach(game: &Collapse, tap: Option<Pos>) -> Vec<Pos> {
    let preview = tap.and_then(|at| game.preview(Move::Play(at)).ok());
    preview.map(|preview| preview.positions().to_vec()).unwrap_or_default()
}

impl Way for Blaster {
    type Input = TapInput;

    const TITLE: &str = "Collapse";
    const MOTTO: &str = "Tap and blast";
    const HELP: &str = "Tap a group of one colour, or a special.";
    const CLEAR: &str = "group";
    const FIRING: &str = "Tap a special to fire it. Two that touch make a larger blast.";
    const TAPS_SPECIALS: bool = true;
    const EMBLEM: [Art; 3] = [Art::Cube(1), Art::Cube(1), Art::Cube(3)];
    const TILE: fn(usize) -> Art = Art::Cube;
    const LEVELS: &[&str] = &[
        include_str!("../../../../examples/levels/collapse.toml"),
        include_str!("../../../../examples/levels/collapse-campaign.toml"),
        include_str!("../../../../examples/levels/collapse-elements.toml"),
    ];

    fn take(&mut self, _: &Collapse, gesture: Gesture) -> Result<Option<Move>, MoveError> {
        Ok(if let Gesture::Select(at) = gesture { Some(Move::Play(at)) } else { None })
    }

    fn objection(timeline: &Timeline<Tile, Note>, at: Pos) -> Option<&'static str> {
        regrouping(timeline, at)
    }

    fn draw_over(&self, game: &Collapse, board: &Board, marks: Marks<Pos>) {
        reach(game, marks.cursor).into_iter().for_each(|cell| board.highlight(cell));
        // A special's blast would hide which tile to tap.
        let is_special = |&at: &Pos| matches!(game.board().tile(at), Some(Tile::Special(..)));
        let hinted =
            marks.hint.filter(is_special).map_or_else(|| reach(game, marks.hint), |at| vec![at]);
        hinted.into_iter().for_each(|cell| board.suggest(cell));
    }

    fn lessons(game: &Collapse) -> Vec<Line> {
        vec![Line::new(
            Art::Cube(0),
            format!("Tap {} or more alike that touch.", game.input().rules.min_group),
        )]
    }
}
