//! Counts what the pinned games exercise, as a pin guards only the code that it runs.

use std::collections::BTreeMap;

use tilefall::cascade::{BlockerId, Loss, Phase};
use tilefall::event::{Cause, Event, steps};
use tilefall::match3::{Level, Match3, Move, Note, Tile};
use tilefall::{Game, Status};

use crate::levels::{Family, GRAVITIES, OPEN_SIZES};

#[derive(Default)]
pub struct Coverage(BTreeMap<String, usize>);

impl Coverage {
    pub fn count(&mut self, case: impl Into<String>) {
        *self.0.entry(case.into()).or_default() += 1;
    }

    fn count_if(&mut self, cases: &[(&str, bool)]) {
        cases.iter().filter(|case| case.1).for_each(|case| self.count(case.0));
    }

    /// Takes a game that has had its moves.
    pub fn game(&mut self, family: Family, level: &Level, game: &Match3) {
        self.count_if(&[
            ("valid level", true),
            ("holes", level.board.contains('_')),
            ("no refill", !level.refill),
            ("won", game.status() == Status::Won),
            ("lost", game.status() == Status::Lost),
        ]);
        self.count(format!("gravity {:?}, slides {}", level.gravity, level.slides));
        if family == Family::Open && game.score() > 0 {
            self.count(format!("open {}x{}", game.cells().width(), game.cells().height()));
        }
    }

    /// Takes an accepted move.
    pub fn turn(&mut self, level: &Level, game: &Match3, mv: Move, events: &[Event<Tile, Note>]) {
        self.count(match mv {
            Move::Hammer(_) => "hammer",
            Move::Shuffle => "shuffle",
            Move::Extra => "extra",
            _ => "swap",
        });
        match game.phase() {
            Phase::Lost(Loss::Unplayable) => self.count("unplayable"),
            Phase::Lost(Loss::OutOfMoves) => self.count("out of moves"),
            _ => {}
        }
        for &event in events {
            match event {
                Event::Note(note) => self.note(level, game, mv, note),
                Event::Remove { cause: Cause::Collected, .. } => self.count("item collected"),
                Event::Remove { tile: Tile::Blocker(BlockerId::JELLY, _), .. } => {
                    self.count("jelly cleared")
                }
                Event::Remove { tile: Tile::Blocker(BlockerId::COVER, _), .. } => {
                    self.count("cover broken")
                }
                Event::Remove { tile: Tile::Blocker(BlockerId::CRATE, _), .. } => {
                    self.count("crate broken")
                }
                Event::Waypoint(_) => self.count("slide"),
                _ => {}
            }
        }
        if steps(events).any(|step| fills_in_place(level, step)) {
            let (width, height) = (game.cells().width(), game.cells().height());
            assert!(width * height > 256, "a board of {width}x{height} was filled in place");
            self.count(format!("filled in place, gravity {:?}", level.gravity));
            self.count_if(&[
                ("filled in place, over 128 deep", width.max(height) > 128),
                ("filled in place, from two spawners", level.spawners.len() == 2),
            ]);
        }
    }

    fn note(&mut self, level: &Level, game: &Match3, mv: Move, note: Note) {
        match note {
            Note::Matched { shape, .. } => self.count(format!("shape {shape:?}")),
            Note::Fired { special, .. } => {
                self.count(format!("fired {}", game.special(special).unwrap().name));
            }
            Note::Combined { specials, .. } => {
                let [a, b] = specials.map(|kind| game.special(kind).unwrap().name.as_str());
                let mut pairs = level.rules.combos.iter().map(|combo| &combo.pair);
                let is_own = pairs.any(|pair| *pair == [a, b] || *pair == [b, a]);
                self.count(if is_own { "own combo" } else { "built-in combo" });
            }
            Note::GoalMet { .. } => self.count("goal met"),
            Note::CascadeLimit => self.count("cascade limit"),
            Note::Reshuffled if mv != Move::Shuffle => self.count("reshuffled when stuck"),
            Note::Redealt => self.count("redealt"),
            _ => {}
        }
    }

    pub fn assert_is_complete(&self) {
        let common = "holes, no refill, won, lost, refused level, hammer, shuffle, extra, \
            stray swap accepted, stray swap refused, booster refused, item collected, slide, \
            jelly cleared, cover broken, crate broken, shape Three, shape Four, shape Five, \
            shape L, shape T, shape Cross, shape Square, fired row, fired column, fired bomb, \
            fired colour, fired star, fired void, own combo, built-in combo, goal met, \
            cascade limit, reshuffled when stuck, redealt, unplayable, out of moves";
        let mut wanted = Vec::from_iter(common.split(", ").map(|case| (case.to_owned(), 20)));
        wanted.push(("valid level".into(), 500));
        wanted.push(("filled in place, over 128 deep".into(), 1));
        wanted.push(("filled in place, from two spawners".into(), 2));
        wanted.extend(OPEN_SIZES.map(|(width, height)| (format!("open {width}x{height}"), 3)));
        for gravity in GRAVITIES {
            wanted.push((format!("filled in place, gravity {gravity:?}"), 2));
            wanted
                .extend([true, false].map(|on| (format!("gravity {gravity:?}, slides {on}"), 20)));
        }
        wanted.retain(|(case, least)| self.0.get(case).unwrap_or(&0) < least);
        assert!(wanted.is_empty(), "too few of {wanted:?} among {:#?}", self.0);
    }
}

/// Whether plain tiles appear where they rest, away from the spawners and not by a new deal.
fn fills_in_place(level: &Level, step: &[Event<Tile, Note>]) -> bool {
    let spawners = &level.spawners;
    let are_listed = !spawners.is_empty() && spawners.iter().all(|spawner| !spawner.at.is_empty());
    let appears = |event: &_| match event {
        Event::Spawn { tile: Tile::Plain(_), from, to, .. } if from == to => {
            spawners.iter().all(|spawner| !spawner.at.contains(to))
        }
        _ => false,
    };
    are_listed && step.iter().any(appears) && !step.contains(&Event::Note(Note::Redealt))
}
