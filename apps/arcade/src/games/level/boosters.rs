//! The boosters of a level: their buttons, and the one that the player holds.

use macroquad::prelude::KeyCode;
use tilefall::Pos;
use tilefall::cascade::{Booster, Level, Move, MoveError, Phase};

use super::lessons::{noun, reworded};
use super::{PlayOf, PuzzleOf, Way};
use crate::art::{Art, Element, Form, Look, initials, shade_of};
use crate::cabinet::Gesture;
use crate::wording::{Command, Line, capitalised, count};

const KEYS: [(Booster, KeyCode); 3] =
    [(Booster::Hammer, KeyCode::B), (Booster::Shuffle, KeyCode::S), (Booster::Extra, KeyCode::E)];
/// For the level's other boosters, in order.
const FURTHER_KEYS: [KeyCode; tilefall::cascade::Boosters::MAX_NAMED] = {
    use KeyCode::*;
    [X, Y, Z, V, W, I, O, P]
};

pub fn name(booster: Booster) -> String {
    noun(&booster.to_string())
}

fn look(booster: Booster) -> Look {
    let name = booster.to_string();
    match (booster, Element::named(&format!("{name} booster"))) {
        (Booster::Hammer, _) => Art::Hammer.into(),
        (Booster::Shuffle | Booster::Extra, _) => Art::Spark.into(),
        (_, Some(element)) => Art::Element(element, element.stage(1, 0)).into(),
        _ => Look {
            initials: Some(initials(&name)),
            ..Art::StandIn(Form::Token, shade_of(&name)).into()
        },
    }
}

fn swaps<W: Way>(game: &PuzzleOf<W>, booster: Booster) -> bool {
    game.board().booster(booster).is_some_and(|kind| kind.swaps)
}

pub struct Toolbox {
    /// Those that the level has in stock at its start or may grant, each with its key.
    offered: Vec<(Booster, KeyCode)>,
    pub held: Option<Booster>,
    /// The first cell of the two that a booster which swaps needs.
    pub picked: Option<Pos>,
}

impl Toolbox {
    pub fn of<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Self {
        let is_offered = |&it: &Booster| level.boosters.count(it) > 0 || level.grants.count(it) > 0;
        let further = game.board().booster_kinds().filter(|it| matches!(it, Booster::Named(_)));
        let built_in = KEYS.into_iter().filter(|(booster, _)| is_offered(booster));
        let offered = built_in.chain(further.filter(is_offered).zip(FURTHER_KEYS)).collect();
        Self { offered, held: None, picked: None }
    }

    pub fn of_key(&self, key: KeyCode) -> Option<Booster> {
        KEYS.iter().chain(&self.offered).find(|it| it.1 == key).map(|it| it.0)
    }

    pub fn put_down(&mut self) -> Option<Booster> {
        self.picked = None;
        self.held.take()
    }

    /// A booster's key claims one if none is in stock, and else uses one or picks it up.
    pub fn choose<W: Way>(
        &mut self,
        game: &PuzzleOf<W>,
        booster: Booster,
    ) -> Result<Option<Move<PlayOf<W>>>, MoveError> {
        let (was_held, board) = (self.put_down() == Some(booster), game.board());
        match (booster, board.boosters().count(booster), board.grants().count(booster)) {
            (Booster::Extra, ..) if game.phase() == Phase::Offer && board.offers() > 0 => {
                Ok(Some(Move::Extra))
            }
            (_, 0, 0) => Err(MoveError::OutOfStock),
            (_, 0, _) => Ok(Some(Move::Grant(booster))),
            (Booster::Shuffle, ..) => Ok(Some(Move::Shuffle)),
            (Booster::Extra, ..) => Ok(Some(Move::Extra)),
            _ => {
                self.held = (!was_held).then_some(booster);
                Ok(None)
            }
        }
    }

    /// The move that a gesture makes with the booster that is held.
    pub fn aim<W: Way>(&mut self, game: &PuzzleOf<W>, gesture: Gesture) -> Option<Move<PlayOf<W>>> {
        let booster = self.held?;
        if !swaps::<W>(game, booster) {
            return if let Gesture::Select(at) = gesture { Some(booster.on(at)) } else { None };
        }
        let way = match (self.picked, gesture) {
            (Some(from), Gesture::Select(to) | Gesture::Flick(to)) => from.direction_to(to),
            (_, Gesture::Arrow(way)) => Some(way),
            _ => None,
        };
        match (self.picked.zip(way), gesture) {
            (Some((from, way)), _) => {
                self.picked = None;
                return Some(booster.between(from, way));
            }
            (_, Gesture::Select(at)) => self.picked = Some(at),
            (_, Gesture::Cancel) => self.picked = None,
            _ => {}
        }
        None
    }

    /// A booster that is used up keeps its button, so that the others stay where they are.
    pub fn buttons<W: Way>(&self, game: &PuzzleOf<W>) -> Vec<Command> {
        let board = game.board();
        let label = |booster| match (board.boosters().count(booster), board.grants().count(booster))
        {
            (0, 1..) if booster == Booster::Extra => "Claim moves".into(),
            (0, 1..) => format!("Claim {}", name(booster)),
            (left, _) if booster == Booster::Extra => {
                format!("+{} moves ×{left}", board.rules().extra_moves)
            }
            (left, _) => format!("{} ×{left}", capitalised(&name(booster))),
        };
        let button = |&(booster, key): &(Booster, KeyCode)| Command {
            icon: Some(look(booster)).filter(|look| look.art != Art::Spark),
            is_held: self.held == Some(booster),
            ..Command::new(label(booster), key)
        };
        self.offered.iter().map(button).collect()
    }

    /// What to do with the booster that is held, or with any if no move is left.
    pub fn advice<W: Way>(&self, game: &PuzzleOf<W>) -> Option<String> {
        let board = game.board();
        let has = |&it: &Booster| board.boosters().count(it) > 0 || board.grants().count(it) > 0;
        let all = self.offered.iter().map(|it| it.0).filter(has);
        let aimed =
            Vec::from_iter(all.filter(|it| !matches!(it, Booster::Shuffle | Booster::Extra)));
        match self.held {
            Some(held) if swaps::<W>(game, held) => Some("Swap any two neighbours.".into()),
            Some(Booster::Hammer) => Some("Tap what the hammer should hit.".into()),
            Some(held) => Some(format!("Tap where to use the {} booster.", name(held))),
            None if game.phase() == Phase::Stuck => {
                let help = if aimed == [Booster::Hammer] { "the hammer" } else { "a booster" };
                Some(format!("No {} is left. Use {help}, or give up.", W::CLEAR))
            }
            None => None,
        }
    }

    pub fn lessons<W: Way>(&self, game: &PuzzleOf<W>) -> Vec<Line> {
        let lesson = |&(booster, _): &(Booster, KeyCode)| {
            let text = match booster {
                Booster::Hammer if game.board().booster(booster).is_none() => {
                    "The hammer hits one tile or obstacle, and costs no move.".into()
                }
                Booster::Shuffle => "Shuffle mixes the tiles, and costs no move.".into(),
                Booster::Extra => {
                    format!(
                        "A booster gives you {}.",
                        count(game.board().rules().extra_moves, "more move")
                    )
                }
                _ => {
                    let text = reworded::<W>(game, &game.explain_booster(booster));
                    format!("The {} booster costs no move. {text}", name(booster))
                }
            };
            Line::new(look(booster), text)
        };
        self.offered.iter().map(lesson).collect()
    }
}
