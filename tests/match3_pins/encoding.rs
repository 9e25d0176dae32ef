//! Games and events as bytes. `Debug` text and `Hash` values may change, so neither is used.

use std::hash::Hasher;

use fnv::FnvHasher;
use tilefall::cascade::{BlockerId, Loss, Phase};
use tilefall::event::{Cause, Event, Layer};
use tilefall::match3::{Match3, Move, Note, Shape, Swap, Tile};
use tilefall::{Game, Pos, Status, View};

#[derive(Default)]
pub struct Digest(FnvHasher);

impl Digest {
    pub fn finish(&self) -> u32 {
        let hash = self.0.finish();
        (hash ^ hash >> 32) as u32
    }

    pub fn byte(&mut self, byte: u8) -> &mut Self {
        self.0.write(&[byte]);
        self
    }

    fn number(&mut self, number: impl TryInto<i64>) -> &mut Self {
        self.0.write(&number.try_into().ok().expect("it fits 64 bits").to_le_bytes());
        self
    }

    fn pos(&mut self, at: Pos) -> &mut Self {
        self.0.write(&at.x.to_le_bytes());
        self.0.write(&at.y.to_le_bytes());
        self
    }

    fn layer(&mut self, layer: Layer) -> &mut Self {
        self.byte(layer.depth() as u8)
    }

    fn tile(&mut self, tile: Tile) -> &mut Self {
        let (kind, detail) = match tile {
            Tile::Plain(_) => (0, 0),
            Tile::Special(kind, _) => (1, kind.index() as u8),
            Tile::Item => (2, 0),
            Tile::Blocker(BlockerId::CRATE, state) => (3, state.hit_points),
            Tile::Wall => (4, 0),
            Tile::Blocker(BlockerId::JELLY, state) => (5, state.hit_points),
            Tile::Blocker(BlockerId::COVER, state) => (6, state.hit_points),
            Tile::Floor => (7, 0),
            Tile::Exit => (8, 0),
            _ => panic!("no pinned level has {tile:?}"),
        };
        self.byte(kind).byte(detail).byte(tile.colour().map_or(255, |colour| colour.index() as u8))
    }

    /// All that a host can see of a game, given its legal moves.
    pub fn game(&mut self, game: &Match3, moves: &[Move]) {
        // `tiles` promises no order.
        let mut tiles = Vec::from_iter(game.tiles());
        tiles.sort_by_key(|placed| (placed.at.y, placed.at.x, placed.layer.depth()));
        self.number(tiles.len());
        for placed in tiles {
            self.pos(placed.at).layer(placed.layer).tile(placed.tile);
        }
        self.number(game.score()).byte(match game.status() {
            Status::Playing => 0,
            Status::Won => 1,
            Status::Lost => 2,
        });
        self.number(game.moves_left().map_or(-1, i64::from));
        let boosters = game.boosters();
        self.number(boosters.hammer).number(boosters.shuffle).number(boosters.extra);
        self.number(game.goals().len());
        for progress in game.goals() {
            self.number(progress.done).number(progress.needed);
        }
        self.number(moves.len());
        for &mv in moves {
            let Move::Play(Swap { from, to }) = mv else {
                panic!("{mv} is listed, but is no swap")
            };
            self.pos(from).pos(to);
        }
    }

    pub fn event(&mut self, event: Event<Tile, Note>) {
        match event {
            Event::Step => self.byte(0),
            Event::Move { layer, from, to, .. } => self.byte(1).layer(layer).pos(from).pos(to),
            Event::Waypoint(point) => self.byte(2).number(point.x).number(point.y),
            Event::Spawn { layer, tile, from, to, .. } => {
                self.byte(3).layer(layer).tile(tile).pos(from).pos(to)
            }
            Event::Remove { layer, tile, at, cause, .. } => {
                use Cause::*;
                let cause = code(cause, &[Matched, Dropped, Hit, Collected, Redealt]);
                self.byte(4).layer(layer).tile(tile).pos(at).byte(cause)
            }
            Event::Change { layer, at, old, new, .. } => {
                self.byte(5).layer(layer).pos(at).tile(old).tile(new)
            }
            Event::Points { points, at: None, .. } => self.byte(6).number(points),
            Event::Points { points, at: Some(at), .. } => self.byte(7).number(points).pos(at),
            // The first release had none of these, and the pins show that all else is as it was.
            Event::Note(
                Note::GoalProgress { .. }
                | Note::MovesChanged { .. }
                | Note::StockChanged { .. }
                | Note::PhaseChanged { .. }
                | Note::Struck { .. }
                | Note::Formed { .. }
                | Note::Withstood { .. }
                | Note::Advanced { .. },
            ) => self,
            Event::Note(note) => self.byte(8).note(note),
            _ => self.byte(255),
        };
    }

    /// The pins also have the notes with which the first release ended a game. It told of being out
    /// of moves after a win too.
    pub fn ending(&mut self, game: &Match3) {
        match (game.phase(), game.moves_left()) {
            (Phase::Lost(Loss::Unplayable), _) => _ = self.byte(8).byte(8),
            (Phase::Lost(Loss::OutOfMoves), _) | (Phase::Won, Some(0)) => _ = self.byte(8).byte(9),
            _ => {}
        }
    }

    fn note(&mut self, note: Note) -> &mut Self {
        match note {
            Note::Wave { number, .. } => self.byte(0).number(number),
            Note::Matched { shape, colour, at, tiles, .. } => {
                use Shape::*;
                let shape = code(shape, &[Three, Four, Five, L, T, Cross, Square]);
                self.byte(1).byte(shape).number(colour.index()).pos(at).number(tiles)
            }
            Note::Fired { special, at, .. } => self.byte(2).number(special.index()).pos(at),
            Note::Combined { specials: [moved, other], at, .. } => {
                self.byte(3).number(moved.index()).number(other.index()).pos(at)
            }
            Note::GoalMet { index, .. } => self.byte(4).number(index),
            Note::CascadeLimit => self.byte(5),
            Note::Reshuffled => self.byte(6),
            Note::Redealt => self.byte(7),
            _ => self.byte(255),
        }
    }
}

/// The place of `value` among the `known` ones, or 255.
fn code<T: PartialEq>(value: T, known: &[T]) -> u8 {
    known.iter().position(|other| *other == value).map_or(255, |index| index as u8)
}
