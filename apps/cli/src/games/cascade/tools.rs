//! The keys that all level games have: boosters, firing a special, and giving up.

use tilefall::Pos;
use tilefall::cascade::view::BoosterView;
use tilefall::cascade::{self, Board, Booster, Move, Phase, Puzzle, Tile};

use super::captions;
use crate::tui::{Focus, Input, Mouse};

/// What the player holds, to use on the next cell that they choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Booster(Booster),
    /// A booster that takes two cells, and the first once that is chosen.
    Swapper(Booster, Option<Pos>),
    /// Fires a special by itself.
    Fuse,
}

impl Tool {
    const fn booster(self) -> Option<Booster> {
        match self {
            Self::Booster(booster) | Self::Swapper(booster, _) => Some(booster),
            Self::Fuse => None,
        }
    }

    /// What it asks of the player, and what it would hit at the cursor.
    pub fn focus(self, game: &Puzzle<impl cascade::Input>, cursor: Pos) -> Focus {
        let held = keyed(game).find(|(_, view)| Some(view.booster) == self.booster());
        let Some((key, BoosterView { booster, text, .. })) = held else {
            let question = Focus::text("Fire which special? f cancels");
            return Focus { cells: vec![cursor], is_preview: true, ..question };
        };
        let (mut cells, mut outcome) = (vec![cursor], String::new());
        let question = match self {
            Self::Swapper(_, None) => "Swap which tile?".into(),
            Self::Swapper(_, Some(first)) => {
                cells = vec![first];
                "Swap it with which neighbour?".into()
            }
            _ if booster == Booster::Hammer => "Hit which cell?".into(),
            _ => {
                let preview = game.preview(booster.on(cursor)).ok();
                if let Some(preview) = preview.filter(|it| it.points() != 0) {
                    cells.extend(preview.positions());
                    outcome = format!(" · {}", captions::preview(game, &preview));
                }
                String::from("Use it on which cell?")
            }
        };
        let line = Focus::text(format!("{question} {key} puts the {booster} back{outcome}"));
        Focus { cells, details: vec![format!("{booster}: {text}")], is_preview: true, ..line }
    }
}

/// What the player holds after an input, and the move that it makes.
type Taken<P> = (Option<Tool>, Option<Move<P>>);

/// `None` leaves the input to the way to play.
pub fn take<I: cascade::Input>(
    game: &Puzzle<I>,
    held: Option<Tool>,
    input: Input,
) -> Option<Taken<I::Move>> {
    let play = |mv| (None, Some(mv));
    let toggle = |tool: Tool| {
        let is_held = held.is_some_and(|it| it.booster() == tool.booster());
        (Some(tool).filter(|_| !is_held), None)
    };
    let swap = |booster: Booster, from, way| {
        (Some(Tool::Swapper(booster, None)), Some(booster.between(from, way)))
    };
    if let (Input::Key(key), false) = (input, game.phase() == Phase::Offer) {
        match keyed(game).find(|it| it.0 == key).map(|it| it.1) {
            Some(it) if it.stock == 0 && it.grants > 0 => {
                return Some(play(Move::Grant(it.booster)));
            }
            // Without any in stock, the game's refusal says so.
            Some(it) if it.cells == 0 || it.stock == 0 => {
                return Some(play(it.booster.on(Pos::default())));
            }
            Some(it) if it.cells == 1 => return Some(toggle(Tool::Booster(it.booster))),
            Some(it) => return Some(toggle(Tool::Swapper(it.booster, None))),
            None => {}
        }
    }
    Some(match (input, held) {
        (Input::Key('g'), _) if game.phase().is_waiting() => play(Move::GiveUp),
        (Input::Key('e'), _) => play(match must_claim(game.board()) {
            true => Move::Grant(Booster::Extra),
            false => Move::Extra,
        }),
        // A refusal would only hide the question.
        _ if game.phase() == Phase::Offer => (None, None),
        (Input::Key('x'), Some(_)) => (None, None),
        // After a miss, the tool is still in hand.
        (Input::Select(at), Some(Tool::Booster(booster))) => (held, Some(booster.on(at))),
        (Input::Select(at), Some(Tool::Fuse)) => (held, Some(Move::Fire(at))),
        (Input::Arrow(way), Some(Tool::Swapper(booster, Some(from)))) => swap(booster, from, way),
        (Input::Select(at), Some(Tool::Swapper(booster, first))) => {
            match first.and_then(|from| Some((from, from.direction_to(at)?))) {
                Some((from, way)) => swap(booster, from, way),
                None => (Some(Tool::Swapper(booster, Some(at))), None),
            }
        }
        (
            Input::Mouse(Mouse { target: Some(to), is_drag: true, .. }),
            Some(Tool::Swapper(booster, Some(from))),
        ) => from.direction_to(to).map_or((held, None), |way| swap(booster, from, way)),
        (Input::Key('f'), _) if game.board().rules().tap_specials => toggle(Tool::Fuse),
        _ if held.is_some() || game.phase().is_waiting() => (held, None),
        _ => return None,
    })
}

/// Whether the rules let a tap fire what is at `at`.
pub fn can_fire(board: &Board, at: Pos) -> bool {
    board.rules().tap_specials && matches!(board.movable(at), Ok(Tile::Special(..)))
}

/// Whether more moves can only come from a booster that is still to be claimed.
pub fn must_claim(board: &Board) -> bool {
    board.offers() == 0 && board.boosters().extra == 0
}

/// The boosters with their keys. Beside the three that every level has, those are digits.
pub fn keyed(game: &Puzzle<impl cascade::Input>) -> impl Iterator<Item = (char, BoosterView)> {
    const KEYS: &str = "hse123456789";
    let mut all = game.booster_views();
    // A booster keeps its key for the whole game, unless there are too few keys for that.
    if all.len() > KEYS.len() {
        all.retain(|it| !matches!(it.booster, Booster::Named(_)) || it.stock > 0 || it.grants > 0);
    }
    KEYS.chars().zip(all)
}

/// Each booster that is in stock, or else can be claimed, with its key.
pub fn boosters(game: &Puzzle<impl cascade::Input>) -> impl Iterator<Item = String> {
    keyed(game).filter_map(|(key, view)| {
        let name = match view.booster {
            Booster::Extra => "extra moves".into(),
            other => other.to_string(),
        };
        match (view.stock, view.grants) {
            (0, 0) => None,
            (0, grants) => Some(format!("{key} claim {name} ({grants} left)")),
            (stock, _) => Some(format!("{key} {name} ×{stock}")),
        }
    })
}
