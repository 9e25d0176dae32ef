//! A host that looks at the game once, and from then on only follows its events.

use tilefall::cascade::{Blocker, Effect, Goal, Input, Level, Note, Puzzle, Tile};
use tilefall::event::{Cause, Scene};
use tilefall::{Event, Game, View};

use super::{Events, notes};

pub struct Host {
    board: Scene<Tile>,
    score: i64,
    /// How much of each goal is done, and how much is needed.
    goals: Vec<[u64; 2]>,
}

fn counts<I: Input>(game: &Puzzle<I>) -> Vec<[u64; 2]> {
    game.goals().map(|progress| [progress.done, progress.needed]).collect()
}

impl Host {
    pub fn new<I: Input>(game: &Puzzle<I>) -> Self {
        Self { board: game.scene().unwrap(), score: game.score(), goals: counts(game) }
    }

    pub fn board(&self) -> &Scene<Tile> {
        &self.board
    }

    pub fn follow(&mut self, events: &Events, level: &Level) {
        self.board.apply(events).unwrap();
        let before = self.goals.clone();
        for event in events {
            match *event {
                Event::Points { points, .. } => self.score = self.score.saturating_add(points),
                Event::Note(Note::GoalProgress { index, done, needed, .. }) => {
                    self.goals[index] = [done, needed];
                }
                _ => {}
            }
        }
        for (index, (&[before, _], &[after, _])) in before.iter().zip(&self.goals).enumerate() {
            assert_advances_add_up(events, level, index, after.saturating_sub(before));
        }
        assert_causes_come_first(events);
    }

    pub fn assert_shows<I: Input>(&self, game: &Puzzle<I>) {
        assert!(self.board.tiles().count() == game.tiles().count());
        assert!(game.tiles().all(|it| self.board.get(it.layer, it.at) == Some(&it.tile)));
        assert_eq!((self.score, &self.goals), (game.score(), &counts(game)));
    }
}

fn assert_advances_add_up(events: &Events, level: &Level, goal: usize, gain: u64) {
    let advance = |note| match note {
        Note::Advanced { index, by, .. } if index == goal => by,
        _ => 0,
    };
    let told: u64 = notes(events).map(advance).sum();
    let mut actions = level.on.iter().flat_map(|reaction| &reaction.actions);
    let falls = |name: &String| {
        let own = level.blockers.iter().find(|it| it.name == *name).cloned();
        own.or(Blocker::ready_made(name)).is_some_and(|it| it.falls)
    };
    let adds_up = match &level.goals[goal] {
        Goal::Score(_) => told == 0,
        // Only the counts tell of blockers that fall in.
        Goal::Fill(name) if falls(name) => true,
        // What is cleared again has advanced all the same.
        Goal::Fill(_) => told >= gain,
        // The level itself is in no cell.
        Goal::Own { .. } if actions.any(|it| matches!(it.effect, Effect::Progress(_))) => {
            told <= gain
        }
        _ => told == gain,
    };
    assert!(adds_up, "{} gains {gain}, and its advances add up to {told}", level.goals[goal]);
}

/// What is removed or damaged fits the last note of a cause in its wave.
fn assert_causes_come_first(events: &Events) {
    let mut last = None;
    for event in events {
        let cleared = match last {
            Some(Note::Matched { colour, .. } | Note::Cleared { colour, .. }) => Some(colour),
            _ => None,
        };
        let fits = match *event {
            Event::Note(Note::Wave { .. }) => {
                last = None;
                true
            }
            Event::Note(
                note @ (Note::Matched { .. }
                | Note::Cleared { .. }
                | Note::Fired { .. }
                | Note::Combined { .. }
                | Note::Struck { .. }
                | Note::Reacted { .. }),
            ) => {
                last = Some(note);
                true
            }
            Event::Remove { cause: Cause::Matched, tile, .. } => {
                cleared == tile.colour().or(cleared) && cleared.is_some()
            }
            Event::Remove { cause: Cause::Removed, .. } => {
                matches!(last, Some(Note::Reacted { .. }))
            }
            Event::Remove { cause: Cause::Hit, tile: Tile::Blocker(..), .. } => last.is_some(),
            Event::Remove { cause: Cause::Hit, .. } => last.is_some() && cleared.is_none(),
            Event::Change { old, new, .. } if new.hit_points() < old.hit_points() => last.is_some(),
            _ => true,
        };
        assert!(fits, "{event:?} follows {last:?}");
    }
}
