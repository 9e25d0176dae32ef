//! SameGame and Diamond Dash, whose tiles are only colours.

use tilefall::cascade::view::Sort;
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::region::Finder;
use tilefall::samegame::{self, SameGame};
use tilefall::{Colour, Game, Status, game};

use super::Hosted;
use crate::Result;
use crate::data::{Event, Loss, Pos, Preview, Progress, State, Tile};
use crate::setup::{Levels, Written, drawn_or_json};
use crate::timeline::Timeline;
use crate::tracker::{TileKey, Tiles};

const FORM: &str = r#"{"board": {"cells": "001\n011"}}"#;

pub(super) fn written<S: Clone>(level: tilefall::setup::Level<S>) -> Written<S> {
    Written::new(level.setup().clone(), level.title(), Some(level.line()))
}

pub(super) fn plain(key: TileKey) -> Option<Tile> {
    let TileKey::Colour(colour) = key else { return None };
    Some(Tile::simple("plain", Sort::Plain, Some(colour)))
}

fn previewed(tap: game::Preview<'_>) -> Preview {
    let cells = tap.group().positions().map(Pos::from).collect();
    Preview { cells, points: tap.points(), ..Preview::default() }
}

impl Hosted for SameGame {
    fn standard() -> Option<Self::Setup> {
        Some(samegame::Setup::standard())
    }

    fn read(text: &str) -> Result<Levels<Self::Setup>> {
        drawn_or_json(text, FORM, samegame::parse_levels, written)
    }

    fn seed(setup: &mut Self::Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn key(colour: Colour) -> TileKey {
        TileKey::Colour(colour)
    }

    fn tile(&self, _: usize, key: TileKey) -> Option<Tile> {
        plain(key)
    }

    fn event(&self, _: samegame::Note, _: &mut Tiles) -> Option<Event> {
        None
    }

    fn complete_state(&self, state: &mut State, _: &mut Tiles) {
        state.loss = (state.status == Status::Lost).then_some(Loss::Unplayable);
    }

    fn preview_of(&self, at: tilefall::Pos, _: &mut Tiles) -> Option<Preview> {
        self.preview(at, &mut Finder::new()).map(previewed).ok()
    }

    fn misleads(&self, at: tilefall::Pos, timeline: &Timeline) -> bool {
        timeline.is_regrouping(at)
    }
}

impl Hosted for DiamondDash {
    fn standard() -> Option<Self::Setup> {
        Some(diamond_dash::Setup::standard())
    }

    fn read(text: &str) -> Result<Levels<Self::Setup>> {
        drawn_or_json(text, FORM, diamond_dash::parse_levels, written)
    }

    fn seed(setup: &mut Self::Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn key(colour: Colour) -> TileKey {
        TileKey::Colour(colour)
    }

    fn tile(&self, _: usize, key: TileKey) -> Option<Tile> {
        plain(key)
    }

    fn event(&self, note: diamond_dash::Note, _: &mut Tiles) -> Option<Event> {
        match note {
            diamond_dash::Note::Reshuffled => Some(Event::Reshuffled),
            diamond_dash::Note::Redealt => Some(Event::Redealt),
            _ => None,
        }
    }

    fn complete_state(&self, state: &mut State, _: &mut Tiles) {
        state.remaining_ms = Some(self.remaining_ms());
        let loss = if self.remaining_ms() == 0 { Loss::OutOfTime } else { Loss::Unplayable };
        state.loss = (state.status == Status::Lost).then_some(loss);
        let needed = self.rules().target;
        state.goals.extend((needed > 0).then(|| Progress {
            text: format!("score {needed}"),
            icon: None,
            done: self.score().clamp(0, needed) as u64,
            needed: needed as u64,
        }));
    }

    /// A tap may be on an earlier board, and gives the same group on a copy.
    fn preview_of(&self, mv: diamond_dash::Move, _: &mut Tiles) -> Option<Preview> {
        let (mut trial, mut events) = (self.clone(), Vec::new());
        trial.play(mv, &mut events).ok()?;
        let mut preview = Preview::default();
        for event in tilefall::event::steps(&events).next().unwrap_or_default() {
            match *event {
                tilefall::Event::Remove { at, .. } => preview.cells.push(at.into()),
                tilefall::Event::Points { points, .. } => preview.points = points,
                _ => {}
            }
        }
        Some(preview)
    }
}
