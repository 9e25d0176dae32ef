//! A session of any game, behind one face without generics.

use tilefall::event::{Layout, Placed, Sink};
use tilefall::game::EventOf;
use tilefall::play::Session;
use tilefall::{Direction, Status};

use crate::data::{Point, Pos, Preview, State, Tile, TileIndex, View};
use crate::error::quoted;
use crate::games::{Hosted, refused};
use crate::timeline::Timeline;
use crate::tracker::{Raw, TileKey, Tiles, map_event};
use crate::{Error, Result, saves};

/// With `Some(tiles)`, a move gives its events. Without, it gives none.
pub(super) trait Rules: Send {
    fn copy(&self) -> Box<dyn Rules>;
    fn status(&self) -> Status;
    fn score(&self) -> i64;
    fn weight(&self) -> usize;
    fn screen(&self) -> usize;
    fn gravity(&self) -> Option<Direction>;
    fn layout(&self) -> Layout;
    fn placed(&self, tiles: &mut Tiles) -> Vec<Placed<TileIndex>>;
    fn tile(&self, screen: usize, key: TileKey) -> Option<Tile>;
    fn drawn_at(&self, at: [f32; 2]) -> [f32; 2];
    fn complete_view(&self, view: &mut View);
    fn state(&self, tiles: &mut Tiles) -> State;
    fn legal_moves(&self) -> Vec<String>;
    fn played(&self) -> Vec<String>;
    fn hint(&self) -> Option<String>;
    fn preview(&self, mv: &str, tiles: &mut Tiles) -> Result<Option<Preview>>;
    fn misleads(&self, mv: &str, timeline: &Timeline) -> Result<bool>;
    fn aim(&self, target: Point) -> Result<String>;
    fn follow_path(&self, path: Option<&str>, to: Pos) -> Result<Option<String>>;
    fn route(&self, to: Pos, pushed: Option<Pos>) -> Result<Option<String>>;
    fn play(&mut self, mv: &str, tiles: Option<&mut Tiles>) -> Result<Vec<Raw>>;
    fn redo(&mut self, tiles: &mut Tiles) -> Option<Vec<Raw>>;
    fn undo(&mut self) -> bool;
    /// Says whether that changes anything.
    fn seek(&mut self, played: usize) -> bool;
    fn save(&self) -> Result<String>;
    #[cfg(feature = "workshop")]
    fn search(&self, aim: Option<crate::data::Aim>) -> crate::tools::Started<crate::data::Plan>;
}

fn unreadable(text: &str, cause: &dyn std::fmt::Display) -> Error {
    refused(format!("{} is no move: {cause}", quoted(text)))
}

fn parse<G: Hosted>(text: &str) -> Result<G::Move> {
    text.parse().or_else(|_| text.trim().parse()).map_err(|cause| unreadable(text, &cause))
}

fn texts(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

fn translate<G: Hosted>(game: &G, events: Vec<EventOf<G>>, tiles: &mut Tiles) -> Vec<Raw> {
    let tile = |tile, tiles: &mut Tiles| tiles.index(G::key(tile));
    let mut raw = Vec::with_capacity(events.len());
    for event in events {
        raw.extend(map_event(event, tiles, tile, |note, tiles| game.event(note, tiles)));
    }
    raw
}

impl<G: Hosted> Rules for Session<G> {
    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn status(&self) -> Status {
        self.game().status()
    }

    fn score(&self) -> i64 {
        self.game().score()
    }

    fn weight(&self) -> usize {
        self.game().weight()
    }

    fn screen(&self) -> usize {
        self.game().screen_index()
    }

    fn gravity(&self) -> Option<Direction> {
        self.game().gravity()
    }

    fn layout(&self) -> Layout {
        self.game().layout()
    }

    fn placed(&self, tiles: &mut Tiles) -> Vec<Placed<TileIndex>> {
        let mut all = Vec::new();
        for it in self.game().tiles() {
            all.push(Placed::new(it.layer, it.at, tiles.index(G::key(it.tile))));
        }
        all
    }

    fn tile(&self, screen: usize, key: TileKey) -> Option<Tile> {
        self.game().tile(screen, key)
    }

    fn drawn_at(&self, at: [f32; 2]) -> [f32; 2] {
        self.game().drawn_at(at)
    }

    fn complete_view(&self, view: &mut View) {
        self.game().complete_view(view);
    }

    fn state(&self, tiles: &mut Tiles) -> State {
        let mut state = State {
            status: self.status(),
            phase: self.status().into(),
            loss: None,
            score: self.score(),
            seed: G::seed(&mut self.setup().clone()).copied(),
            played: self.played().len(),
            undone: self.undone().len(),
            moves_left: None,
            remaining_ms: None,
            goals: Vec::new(),
            stars: self.game().stars(),
            star_scores: Vec::new(),
            boosters: Vec::new(),
            offers: 0,
            screen: 0,
            screens_left: 0,
            pushes: 0,
            deadlock: None,
        };
        self.game().complete_state(&mut state, tiles);
        state
    }

    fn legal_moves(&self) -> Vec<String> {
        let mut moves = Vec::new();
        self.game().legal_moves(&mut moves);
        texts(&moves)
    }

    fn played(&self) -> Vec<String> {
        texts(self.played())
    }

    fn hint(&self) -> Option<String> {
        self.game().hint().map(|mv| mv.to_string())
    }

    fn preview(&self, mv: &str, tiles: &mut Tiles) -> Result<Option<Preview>> {
        let steps = match parse::<G>(mv) {
            Ok(mv) => return Ok(self.game().preview_of(mv, tiles)),
            Err(error) => G::spell_out(mv).ok_or(error)?,
        };
        let mut trial = self.game().clone();
        Ok(steps.split_last().and_then(|(&last, before)| {
            before.iter().try_for_each(|&step| trial.play(step, &mut ())).ok()?;
            trial.preview_of(last, tiles)
        }))
    }

    fn misleads(&self, mv: &str, timeline: &Timeline) -> Result<bool> {
        match parse::<G>(mv) {
            Ok(mv) => Ok(self.game().misleads(mv, timeline)),
            Err(error) => G::spell_out(mv).map(|_| false).ok_or(error),
        }
    }

    fn aim(&self, target: Point) -> Result<String> {
        self.game().aim(target).map(|mv| mv.to_string())
    }

    fn follow_path(&self, path: Option<&str>, to: Pos) -> Result<Option<String>> {
        self.game().follow_path(path, to)
    }

    fn route(&self, to: Pos, pushed: Option<Pos>) -> Result<Option<String>> {
        Ok(Some(texts(&self.game().route(to, pushed)?).concat()).filter(|it| !it.is_empty()))
    }

    fn play(&mut self, mv: &str, tiles: Option<&mut Tiles>) -> Result<Vec<Raw>> {
        let mut events = Vec::new();
        let sink: &mut dyn Sink<EventOf<G>> = if tiles.is_some() { &mut events } else { &mut () };
        match parse::<G>(mv) {
            Ok(mv) => self.play(mv, sink),
            Err(error) => self.play_turn(&G::spell_out(mv).ok_or(error)?, sink),
        }
        .map_err(refused)?;
        Ok(tiles.map(|tiles| translate(self.game(), events, tiles)).unwrap_or_default())
    }

    fn redo(&mut self, tiles: &mut Tiles) -> Option<Vec<Raw>> {
        let mut events = Vec::new();
        let is_redone = self.redo_turn(&mut events as &mut dyn Sink<EventOf<G>>);
        is_redone.then(|| translate(self.game(), events, tiles))
    }

    fn undo(&mut self) -> bool {
        self.undo_turn()
    }

    fn seek(&mut self, played: usize) -> bool {
        let before = self.played().len();
        self.seek(played);
        self.played().len() != before
    }

    fn save(&self) -> Result<String> {
        saves::write(&self.record())
    }

    #[cfg(feature = "workshop")]
    fn search(&self, aim: Option<crate::data::Aim>) -> crate::tools::Started<crate::data::Plan> {
        crate::tools::search(self.game(), aim)
    }
}
