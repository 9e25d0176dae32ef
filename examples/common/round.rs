//! One game from its start. Every move goes through here, whoever makes it.

use std::path::Path;
use std::time::Duration;

use tilefall::event::{Event, Sink};
use tilefall::game::EventOf;
use tilefall::play::{Entry, PlayError, Record, Session};

use super::Failure;
use super::app::App;
use super::levels::Levels;
use super::stored::{self, Storable};

/// A session, where it came from, and how its moves form turns.
pub struct Round<G: Storable> {
    session: Session<G>,
    /// For each move, undone ones too, whether it belongs to the turn of the move before.
    is_joined: Vec<bool>,
    /// The number of its level, from 1, if it is one of the levels at hand.
    pub level: Option<usize>,
    pub seed: Option<u64>,
    /// The level's name, not yet harmless. It may be empty.
    pub name: String,
    /// The time played, up to when the clock last stopped.
    pub time: Duration,
    /// Its entry in the high scores.
    pub entry: Option<Entry<G>>,
}

impl<G: Storable> Round<G> {
    fn new<A: App<Game = G>>(session: Session<G>, level: Option<usize>, name: String) -> Self {
        let is_joined = vec![false; session.played().len() + session.undone().len()];
        let seed = A::seed(&mut session.setup().clone()).copied();
        Self { session, is_joined, level, seed, name, time: Duration::ZERO, entry: None }
    }

    pub fn start<A: App<Game = G>>(
        app: &A,
        levels: &Levels<A::Board>,
        number: usize,
        seed: u64,
    ) -> Result<Self, Failure> {
        let Some(level) = levels.get(number)? else {
            return Ok(Self::new::<A>(Session::new(app.setup(None, seed)?)?, None, String::new()));
        };
        let session = level.start(app, seed).map_err(|error| levels.fault(number, &error))?;
        let name = level.title.clone().unwrap_or_else(|| format!("level {number}"));
        Ok(Self::new::<A>(session, Some(number), name))
    }

    /// Resumes a saved round.
    pub fn load<A: App<Game = G>>(
        app: &A,
        levels: &Levels<A::Board>,
        path: &Path,
    ) -> Result<Self, Failure> {
        let fault = |cause: Failure| format!("cannot load {}: {cause}", path.display());
        let mut record: Record<G> = stored::read::<G, _>(path).map_err(fault)?;
        let session = record.replay().map_err(|error| fault(error.into()))?;
        let seed = A::seed(&mut record.setup).map_or(0, |seed| *seed);
        let index = levels.entries().iter().position(|level| {
            let setup = level.as_ref().ok().and_then(|it| app.setup(Some(&it.board), seed).ok());
            setup.as_ref() == Some(session.setup())
        });
        let time = Duration::from_millis(record.time_ms);
        Ok(Self { time, ..Self::new::<A>(session, index.map(|index| index + 1), record.level) })
    }

    /// What a save holds: the record, with the undone moves, the level's name and the time.
    pub fn record(&self) -> Record<G> {
        let mut record = self.session.record();
        (record.level, record.time_ms) = (self.name.clone(), self.time_ms());
        record
    }

    /// A new round of the same level, with the seed `step` further on.
    pub fn again<A: App<Game = G>>(&self, step: i64) -> Result<Self, Failure> {
        let mut setup = self.setup().clone();
        if let Some(seed) = A::seed(&mut setup) {
            *seed = seed.wrapping_add_signed(step);
        }
        Ok(Self::new::<A>(Session::new(setup)?, self.level, self.name.clone()))
    }

    /// The result as it stands, with its record.
    pub fn result(&self, player: &str) -> Entry<G> {
        let mut entry = Entry::from_session(player, &self.session, self.time_ms());
        if let Some(record) = &mut entry.record {
            record.level.clone_from(&self.name);
        }
        entry
    }

    fn time_ms(&self) -> u64 {
        self.time.as_millis().try_into().unwrap_or(u64::MAX)
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn setup(&self) -> &G::Setup {
        self.session.setup()
    }

    pub fn moves(&self) -> &[G::Move] {
        self.session.played()
    }

    /// Plays moves as one turn, up to the first that is refused.
    pub fn play(
        &mut self,
        moves: &[G::Move],
        events: &mut impl Sink<EventOf<G>>,
    ) -> Result<(), PlayError<G::Error>> {
        for (index, &mv) in moves.iter().enumerate() {
            self.session.play(mv, events)?;
            events.emit(Event::Step);
            self.is_joined.truncate(self.moves().len() - 1);
            self.is_joined.push(index > 0);
        }
        Ok(())
    }

    /// Takes back the last turn, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let start = self.is_joined[..self.moves().len()].iter().rposition(|is_joined| !is_joined);
        start.map(|start| self.session.seek(start)).is_some()
    }

    /// Plays the next undone turn again, and says whether there was one.
    pub fn redo(&mut self, events: &mut impl Sink<EventOf<G>>) -> bool {
        let before = self.moves().len();
        while self.session.redo(events).is_some() {
            events.emit(Event::Step);
            if self.is_joined.get(self.moves().len()) != Some(&true) {
                break;
            }
        }
        self.moves().len() > before
    }
}
