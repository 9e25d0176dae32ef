//! Match-3: drag a tile, or pick it and then its neighbour.

use std::collections::BTreeMap;
use std::time::Duration;

use macroquad::prelude::KeyCode;
use tilefall::event::Layer;
use tilefall::game::EventOf;
use tilefall::match3::{Goal, Level, Match3, Move, MoveError, Progress, Setup, SpecialId, Tile};
use tilefall::play::Pacing;
use tilefall::{Event, Pos};

use crate::art::{Art, Look, ROSE};
use crate::board::{Board, centre};
use crate::controls::{Controls, Gesture, Stat};
use crate::hint::{self, Adviser};

/// What the player has in hand.
#[derive(Clone, Copy, Default)]
pub enum Swapper {
    #[default]
    Empty,
    Tile(Pos),
    Hammer,
}

fn goal_stat(Progress { goal, done, needed, .. }: Progress) -> Stat {
    let (label, icon) = match goal {
        Goal::Collect { colour, .. } => ("Collect", Art::gem(colour)),
        Goal::Jelly => ("Jelly", Art::Jelly(3)),
        Goal::Covers => ("Ice", Art::Ice(3)),
        Goal::Crates => ("Crates", Art::Crate(1)),
        Goal::Items(_) => ("Fruit", Art::Cherries),
        _ => return Stat::new("Target", needed),
    };
    Stat { icon: Some(icon), ..Stat::new(label, format!("{}/{needed}", done.min(needed))) }
}

impl Controls for Swapper {
    type Game = Match3;

    const TITLE: &str = "Match-3";
    const HELP: &str = "Swap neighbours to line up three or more.";
    const EMBLEM: [Art; 3] = [Art::Gem(3), Art::Rainbow, Art::Gem(0)];

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let file: BTreeMap<String, Vec<Level>> =
            toml::from_str(include_str!("../../../levels/match3.toml"))
                .expect("the built-in file is sound");
        file.into_values()
            .flatten()
            .map(|level| (level.title.clone(), Setup::from(level).seed(seed)))
            .collect()
    }

    fn look(&tile: &Tile) -> Look {
        let badge = |kind| match kind {
            SpecialId::ROW => Art::RowBadge,
            SpecialId::COLUMN => Art::ColumnBadge,
            SpecialId::BOMB => Art::BombBadge,
            _ => Art::CrossBadge,
        };
        Look::from(match tile {
            Tile::Plain(colour) => Art::gem(colour),
            Tile::Special(SpecialId::COLOUR, _) | Tile::Special(_, None) => Art::Rainbow,
            Tile::Special(kind, Some(colour)) => {
                return Look { art: Art::gem(colour), badge: Some(badge(kind)) };
            }
            Tile::Item => Art::Cherries,
            Tile::Crate(strength) => Art::Crate(strength.clamp(1, 3)),
            Tile::Jelly(strength) => Art::Jelly(strength.clamp(1, 3)),
            Tile::Cover(strength) => Art::Ice(strength.clamp(1, 3)),
            Tile::Wall => Art::Wall,
            Tile::Exit => Art::Exit,
            _ => Art::Floor,
        })
    }

    fn pacing(setup: &Setup) -> Pacing {
        Pacing::default().gravity(Some(setup.level.gravity))
    }

    fn moves_for(&mut self, game: &Match3, gesture: Gesture, _: Duration) -> Vec<Move> {
        let swap = |from, to| (Self::Empty, Some(Move::Swap { from, to }));
        let (hand, mv) = match (*self, gesture) {
            (Self::Tile(from), Gesture::Arrow(way)) => swap(from, from + way),
            (Self::Tile(held), Gesture::Drag(from, way)) if held == from => swap(from, from + way),
            (Self::Tile(from), Gesture::Select(to)) if from.direction_to(to).is_some() => {
                swap(from, to)
            }
            (Self::Hammer, Gesture::Select(at)) => (Self::Empty, Some(Move::Hammer(at))),
            (_, Gesture::Select(at)) if game.cells()[at].is_some() => (Self::Tile(at), None),
            (Self::Hammer, Gesture::Key(KeyCode::B)) | (_, Gesture::Select(_)) => {
                (Self::Empty, None)
            }
            (_, Gesture::Key(KeyCode::B)) if game.boosters().hammer > 0 => (Self::Hammer, None),
            (_, Gesture::Key(KeyCode::S)) => (Self::Empty, Some(Move::Shuffle)),
            (_, Gesture::Key(KeyCode::E)) => (Self::Empty, Some(Move::Extra)),
            (hand, _) => (hand, None),
        };
        *self = hand;
        mv.into_iter().collect()
    }

    /// A swap that matches nothing goes there and back.
    fn rebuff(mv: Move, reason: &MoveError) -> Vec<EventOf<Match3>> {
        let (Move::Swap { from, to }, MoveError::NoMatch { .. }) = (mv, reason) else {
            return Vec::new();
        };
        let slide = |from, to| Event::moved(Layer::TILE, from, to);
        vec![slide(from, to), slide(to, from), Event::Step, slide(from, to), slide(to, from)]
    }

    fn stats(game: &Match3, score: i64, _: Duration) -> Vec<Stat> {
        let moves = game.moves_left().map(|left| Stat::new("Moves", left));
        [Stat::new("Score", score)]
            .into_iter()
            .chain(moves)
            .chain(game.goals().map(goal_stat))
            .collect()
    }

    fn buttons(game: &Match3) -> Vec<(String, KeyCode)> {
        let stock = game.boosters();
        [
            ("Hammer", stock.hammer, KeyCode::B),
            ("Shuffle", stock.shuffle, KeyCode::S),
            ("Moves", stock.extra, KeyCode::E),
        ]
        .into_iter()
        .filter(|&(_, left, _)| left > 0)
        .map(|(name, left, key)| (format!("{name} ×{left}"), key))
        .collect()
    }

    fn adviser(game: &Match3) -> Adviser<Move> {
        hint::search(game, 50)
    }

    fn draw_over(&mut self, game: &Match3, board: &Board, _: Option<Pos>, hint: Option<Move>) {
        if let Some(Move::Swap { from, to }) = hint {
            [from, to].into_iter().for_each(|cell| board.suggest(cell));
        }
        match *self {
            Self::Tile(cell) => board.highlight(cell),
            Self::Hammer => {
                for cell in game.cells().positions().filter(|&cell| !game.is_hole(cell)) {
                    board.stamp(
                        Art::Frame,
                        centre(cell),
                        1.0,
                        0.0,
                        ROSE.with_alpha(0.4 + 0.5 * board.pulse()),
                    );
                }
            }
            Self::Empty => {}
        }
    }
}
