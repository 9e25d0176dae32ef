//! A host that looks at the game once, and from then on only follows its events.

use tilefall::cascade::{
    Blocker, Board, Boosters, Effect, Goal, Input, Level, Note, Phase, Puzzle, Tile,
};
use tilefall::event::{Cause, Scene};
use tilefall::{Direction, Event, Game, Grid, Pos, View};

use super::{Events, notes};

pub struct Host {
    board: Scene<Tile>,
    counters: Counters,
    terrain: Terrain,
}

#[derive(Debug, PartialEq)]
struct Counters {
    score: i64,
    /// How much of each goal is done, and how much is needed.
    goals: Vec<[u64; 2]>,
    moves: Option<u32>,
    boosters: Boosters,
    grants: Boosters,
    offers: u32,
    phase: Phase,
    screen: usize,
}

impl Counters {
    fn of<I: Input>(game: &Puzzle<I>) -> Self {
        let board = game.board();
        Self {
            score: game.score(),
            goals: game.goals().map(|progress| [progress.done, progress.needed]).collect(),
            moves: game.moves_left(),
            boosters: game.boosters(),
            grants: board.grants(),
            offers: board.offers(),
            phase: game.phase(),
            screen: board.screen(),
        }
    }

    fn hear(&mut self, note: Note) {
        match note {
            Note::GoalProgress { index, done, needed, .. } => {
                let old = std::mem::replace(&mut self.goals[index], [done, needed]);
                assert_ne!(old, [done, needed], "a note tells of no change");
            }
            Note::MovesChanged { by, left, .. } => {
                assert_eq!(
                    self.moves.replace(left).map(|old| i64::from(old) + by),
                    Some(left.into())
                );
            }
            Note::SpareMove { left, .. } => self.moves = Some(left),
            Note::StockChanged { booster, stock, grants, .. } => {
                self.boosters = self.boosters.with(booster, stock);
                self.grants = self.grants.with(booster, grants);
            }
            Note::OffersChanged { left, .. } => self.offers = left,
            Note::PhaseChanged { phase, .. } => self.phase = phase,
            Note::Screen { index, goals, .. } => {
                (self.screen, self.goals) = (index, vec![[u64::MAX; 2]; goals]);
            }
            _ => {}
        }
    }
}

#[derive(Debug, PartialEq)]
struct Terrain {
    /// A hole or a wall has none.
    gravity: Grid<Option<Direction>>,
    ropes: Vec<([Pos; 2], u8)>,
}

impl Terrain {
    fn of(board: &Board) -> Self {
        let is_open = |at| !board.is_hole(at) && board.tile(at) != Some(Tile::Wall);
        let gravity = |at| is_open(at).then(|| board.gravity_at(at));
        let ropes = board.edges().iter().filter_map(|it| Some((it.between, it.hit_points()?)));
        let gravity = Grid::from_fn(board.cells().width(), board.cells().height(), gravity);
        Self { gravity: gravity.unwrap(), ropes: ropes.collect() }
    }

    fn hear(&mut self, note: Note) {
        match note {
            Note::GravityTurned { at, to, .. } => {
                for cell in self.gravity.positions().filter(|&cell| at.is_none_or(|it| it == cell))
                {
                    self.gravity[cell] = self.gravity[cell].and(Some(to));
                }
            }
            Note::RopeWorn { between, left, .. } => {
                let rope = self.ropes.iter_mut().find(|rope| rope.0 == between).unwrap();
                assert_eq!(std::mem::replace(&mut rope.1, left), left + 1);
                self.ropes.retain(|rope| rope.1 > 0);
            }
            _ => {}
        }
    }
}

impl Host {
    pub fn new<I: Input>(game: &Puzzle<I>) -> Self {
        let (counters, terrain) = (Counters::of(game), Terrain::of(game.board()));
        Self { board: game.scene().unwrap(), counters, terrain }
    }

    pub fn board(&self) -> &Scene<Tile> {
        &self.board
    }

    /// `screens` are those of the level.
    pub fn follow(&mut self, events: &Events, screens: &[Level]) {
        self.board.apply(events).unwrap();
        let (level, before) = (&screens[self.counters.screen], self.counters.goals.clone());
        let (play, change) = events.split_at(end_of_play(events));
        self.hear(play);
        for (index, (old, new)) in before.iter().zip(&self.counters.goals).enumerate() {
            assert_advances_add_up(play, level, index, new[0].saturating_sub(old[0]));
        }
        assert_causes_come_first(play);
        self.hear(change);
    }

    fn hear(&mut self, events: &Events) {
        for event in events {
            match *event {
                Event::Points { points, .. } => {
                    self.counters.score = self.counters.score.saturating_add(points);
                }
                Event::Note(note) => {
                    self.counters.hear(note);
                    self.terrain.hear(note);
                }
                _ => {}
            }
        }
    }

    pub fn assert_shows<I: Input>(&mut self, game: &Puzzle<I>, events: &Events) {
        // A host draws the terrain of a new screen as it drew the first.
        if end_of_play(events) < events.len() {
            self.terrain = Terrain::of(game.screen(self.counters.screen).unwrap());
        }
        assert!(self.board.tiles().count() == game.tiles().count());
        assert!(game.tiles().all(|it| self.board.get(it.layer, it.at) == Some(&it.tile)));
        assert_eq!(self.counters, Counters::of(game));
        assert_eq!(self.terrain, Terrain::of(game.board()));
    }
}

/// Where the step begins that takes a finished screen away, or else the end.
fn end_of_play(events: &Events) -> usize {
    let next = events.iter().position(|it| matches!(it, Event::Note(Note::Screen { .. })));
    let step = next.and_then(|next| events[..next - 1].iter().rposition(|it| *it == Event::Step));
    step.unwrap_or(events.len())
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
