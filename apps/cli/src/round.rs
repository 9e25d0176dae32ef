//! One game from its start: its session, its level and its clock.

use std::path::Path;
use std::time::{Duration, Instant};

use tilefall::Game;
use tilefall::game::{Edition, Recordable};
use tilefall::play::{Entry, Record, ReplayError, Session};

use crate::Failure;
use crate::games::app::{App, MoveOf, SetupOf};
use crate::levels::{Level, Levels};
use crate::storage::{files, stored};

pub struct Round<A: App> {
    /// Every move goes through it, whoever makes it.
    pub session: Session<A::Game>,
    /// The number of its level, from 1, if it is one of the levels at hand.
    pub level: Option<usize>,
    pub seed: Option<u64>,
    /// The level's name, not yet harmless. It may be empty.
    pub name: String,
    /// What is probably a mistake in the level.
    pub warning: Option<String>,
    /// The time played, up to when the clock last started or stopped.
    time: Duration,
    /// Since when the clock has run, unless it is stopped.
    running: Option<Instant>,
    /// Its entry in the high scores.
    pub entry: Option<Entry<A::Game>>,
}

impl<A: App> Round<A> {
    pub fn new(session: Session<A::Game>, level: Option<usize>, name: String) -> Self {
        let seed = A::seed(&mut session.setup().clone()).copied();
        let time = Duration::ZERO;
        Self { session, level, seed, name, warning: None, time, running: None, entry: None }
    }

    pub fn start(app: &A, levels: &Levels<A::Board>, n: usize, seed: u64) -> Result<Self, Failure> {
        let Some(level) = levels.get(n)? else {
            return Ok(Self::new(Session::new(app.setup(None, seed)?)?, None, String::new()));
        };
        let started = app.setup(Some(&level.board), seed).and_then(|it| A::start(&level.board, it));
        let (session, warning) = started.map_err(|error| levels.fault(n, &level.locate(error)))?;
        let number = levels.place(n - 1).number.unwrap_or(n);
        let name = level.title.clone().unwrap_or(format!("level {number}"));
        let warning = warning.map(|warning| warning.to_string());
        Ok(Self { warning, ..Self::new(session, Some(n), name) })
    }

    /// Resumes a saved round. Only a trusted one may take any time.
    pub fn load(
        app: &A,
        levels: &Levels<A::Board>,
        path: &Path,
        is_trusted: bool,
    ) -> Result<Self, Failure> {
        let record: Record<A::Game> = stored::parse::<A::Game, _>(&files::read(path)?)?;
        let session =
            match if is_trusted { record.replay_within(u64::MAX) } else { record.replay() } {
                Err(error @ ReplayError::OverBudget { .. }) => {
                    return Err(format!("{error}. If the game is your own, add --trust").into());
                }
                replayed => replayed?,
            };
        let round = Self::new(session, None, record.level);
        let level = level_of(app, levels, &record.setup);
        Ok(Self { level, time: Duration::from_millis(record.time_ms), ..round })
    }

    /// A new round of the same level, with the seed `step` further on.
    pub fn again(&self, step: i64) -> Result<Self, Failure> {
        let mut setup = self.session.setup().clone();
        A::Game::set_edition(&mut setup, Edition::default());
        if let Some(seed) = A::seed(&mut setup) {
            *seed = seed.wrapping_add_signed(step);
        }
        Ok(Self::new(Session::new(setup)?, self.level, self.name.clone()))
    }

    pub fn game(&self) -> &A::Game {
        self.session.game()
    }

    /// Plays a move and gives its text, unless it is refused.
    pub fn play_and_write(&mut self, mv: MoveOf<A>) -> Option<String> {
        let word = A::write_move(self.game(), mv);
        self.session.play(mv, &mut ()).ok().map(|()| word)
    }

    pub fn is_over(&self) -> bool {
        self.game().status().is_over()
    }

    /// The time played. In a timed game that is at least the time of the last move.
    pub fn elapsed(&self) -> Duration {
        let time = self.time + self.running.map_or(Duration::ZERO, |since| since.elapsed());
        A::time_left(self.game()).map_or(time, |(left, _)| time.max(left.start))
    }

    /// The seconds played, or those left if the game is timed.
    pub fn clock(&self) -> u64 {
        let left = A::time_left(self.game()).map(|(it, _)| it.end.saturating_sub(self.elapsed()));
        left.map_or(self.elapsed().as_secs(), |left| left.as_millis().div_ceil(1000) as u64)
    }

    /// Lets the clock run on, or stops it if the game is over.
    pub fn update_clock(&mut self) {
        (self.time, self.running) = (self.elapsed(), (!self.is_over()).then(Instant::now));
    }

    /// What to keep of it, if it is under way.
    pub fn unfinished(&self) -> Option<Record<A::Game>> {
        Some(self.record()).filter(|record| !record.moves.is_empty() && !self.is_over())
    }

    /// What a save holds: the record, with the undone moves, the level's name and the time.
    pub fn record(&self) -> Record<A::Game> {
        let mut record = self.session.record();
        record.level.clone_from(&self.name);
        record.time_ms = self.elapsed().as_millis().try_into().unwrap_or(u64::MAX);
        record
    }
}

/// The number of the first level that a setup is an attempt at.
pub fn level_of<A: App>(app: &A, levels: &Levels<A::Board>, setup: &SetupOf<A>) -> Option<usize> {
    let rules_of = |setup: &_| A::Game::level_and_seed(setup).0;
    let rules = |it: &Level<_>| app.setup(Some(&it.board), 0).ok().as_ref().map(rules_of);
    let wanted = Some(rules_of(setup));
    (1..=levels.entries.len()).find(|&number| levels.find(Some(number)).and_then(rules) == wanted)
}
