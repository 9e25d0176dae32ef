//! One game from its start: its session, its level and its clock.

use std::path::Path;
use std::time::{Duration, Instant};

use tilefall::play::{Entry, Record, Session};

use super::{Failure, Levels, Setups, stored};

pub struct Round<A: Setups> {
    /// Every move goes through it, whoever makes it.
    pub session: Session<A::Game>,
    /// The number of its level, from 1, if it is one of the levels at hand.
    pub level: Option<usize>,
    pub seed: Option<u64>,
    /// The level's name, not yet harmless. It may be empty.
    pub name: String,
    /// The time played, up to when the clock last started or stopped.
    pub time: Duration,
    /// Since when the clock has run, unless it is stopped.
    running: Option<Instant>,
    /// Its entry in the high scores.
    pub entry: Option<Entry<A::Game>>,
}

impl<A: Setups> Round<A> {
    fn new(session: Session<A::Game>, level: Option<usize>, name: String) -> Self {
        let seed = A::seed(&mut session.setup().clone()).copied();
        Self { session, level, seed, name, time: Duration::ZERO, running: None, entry: None }
    }

    pub fn start(app: &A, levels: &Levels<A::Board>, n: usize, seed: u64) -> Result<Self, Failure> {
        let Some(level) = levels.get(n)? else {
            return Ok(Self::new(Session::new(app.setup(None, seed)?)?, None, String::new()));
        };
        let fault = |error| levels.fault(n, &level.locate(error));
        let setup = app.setup(Some(&level.board), seed).map_err(fault)?;
        let session =
            Session::new(setup).map_err(|error| fault(A::explain(&level.board, error)))?;
        Ok(Self::new(session, Some(n), level.title.clone().unwrap_or(format!("level {n}"))))
    }

    /// Resumes a saved round.
    pub fn load(app: &A, levels: &Levels<A::Board>, path: &Path) -> Result<Self, Failure> {
        let fault = |cause: Failure| format!("cannot load {}: {cause}", path.display());
        let record: Record<A::Game> = stored::read::<A::Game, _>(path).map_err(fault)?;
        let session = record.replay().map_err(|error| fault(error.into()))?;
        let round = Self::new(session, None, record.level);
        let level = (1..=levels.count()).find(|&number| {
            let board = levels.find(Some(number)).map(|level| &level.board);
            board.is_some()
                && app.setup(board, round.seed.unwrap_or(0)).is_ok_and(|it| it == record.setup)
        });
        Ok(Self { level, time: Duration::from_millis(record.time_ms), ..round })
    }

    /// A new round of the same level, with the seed `step` further on.
    pub fn again(&self, step: i64) -> Result<Self, Failure> {
        let mut setup = self.session.setup().clone();
        if let Some(seed) = A::seed(&mut setup) {
            *seed = seed.wrapping_add_signed(step);
        }
        Ok(Self::new(Session::new(setup)?, self.level, self.name.clone()))
    }

    pub fn game(&self) -> &A::Game {
        self.session.game()
    }

    pub fn is_over(&self) -> bool {
        tilefall::Game::status(self.game()).is_over()
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.time + self.running.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// Lets the clock run on, or stops it if the game is over.
    pub fn update_clock(&mut self) {
        (self.time, self.running) = (self.elapsed(), (!self.is_over()).then(Instant::now));
    }

    /// What a save holds: the record, with the undone moves, the level's name and the time.
    pub fn record(&self) -> Record<A::Game> {
        let mut record = self.session.record();
        record.level.clone_from(&self.name);
        record.time_ms = self.elapsed().as_millis().try_into().unwrap_or(u64::MAX);
        record
    }
}
