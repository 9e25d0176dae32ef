//! The screen of a level that is drawn. The game may be on a later one already.

use std::collections::VecDeque;

use tilefall::Event;
use tilefall::cascade::{Goal, Level, Note, Tile};

use super::captions::present;
use super::fixtures::Fixtures;
use super::{PuzzleOf, Way};
use crate::art::Look;
use crate::wording::Stat;

struct Counter {
    name: String,
    /// A goal of points has none.
    icon: Option<Look>,
    done: u64,
    needed: u64,
}

struct Screen {
    index: usize,
    fixtures: Fixtures,
    counters: Vec<Counter>,
}

impl Screen {
    fn of<W: Way>(game: &PuzzleOf<W>, levels: &[Level]) -> Self {
        let counters = game.goal_views().into_iter().map(|view| {
            let (done, needed, is_score) =
                (view.done, view.needed, matches!(view.goal, Goal::Score(_)));
            let (name, icon, _) = present::<W>(game, view);
            Counter { name, icon: (!is_score).then_some(icon), done, needed }
        });
        let index = game.board().screen();
        Self {
            index,
            fixtures: Fixtures::of::<W>(game, &levels[index]),
            counters: counters.collect(),
        }
    }
}

pub struct Stage {
    /// Each screen as a level by itself.
    levels: Vec<Level>,
    /// The screen whose tiles are drawn. It has no fixtures of its own if one move passes through it.
    pub reached: usize,
    drawn: Screen,
    /// Those that the game has reached, and the animation has not.
    coming: VecDeque<Screen>,
}

impl Stage {
    pub fn of<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Self {
        let levels = level.split_screens().expect("the game has started from these");
        Self {
            drawn: Screen::of::<W>(game, &levels),
            levels,
            reached: game.board().screen(),
            coming: VecDeque::new(),
        }
    }

    pub fn fixtures(&self) -> &Fixtures {
        &self.drawn.fixtures
    }

    pub fn played<W: Way>(&mut self, game: &PuzzleOf<W>) {
        if game.board().screen() != self.coming.back().unwrap_or(&self.drawn).index {
            self.coming.push_back(Screen::of::<W>(game, &self.levels));
        }
    }

    pub fn follow(&mut self, event: &Event<Tile, Note>) {
        match *event {
            Event::Note(Note::Screen { index, .. }) => {
                self.reached = index;
                if self.drawn.index < index
                    && let Some(next) = self.coming.pop_front()
                {
                    self.drawn = next;
                }
            }
            Event::Note(Note::GoalProgress { index, done, needed, .. }) => {
                if let Some(counter) = self.drawn.counters.get_mut(index) {
                    (counter.done, counter.needed) = (done, needed);
                }
            }
            _ => self.drawn.fixtures.follow(event),
        }
    }

    /// The screen's number, if there are several, and its goals.
    pub fn stats(&self) -> impl Iterator<Item = Stat> {
        let (number, all) = (self.drawn.index + 1, self.levels.len());
        let screen = (all > 1).then(|| Stat::new("Screen", format!("{number}/{all}")));
        let stat = |(index, Counter { name, icon, done, needed }): (usize, &Counter)| match *icon {
            Some(icon) => {
                Stat { goal: Some((index, icon)), ..Stat::new(name, format!("{done}/{needed}")) }
            }
            None => Stat::new(name, needed),
        };
        screen.into_iter().chain(self.drawn.counters.iter().enumerate().map(stat))
    }
}
