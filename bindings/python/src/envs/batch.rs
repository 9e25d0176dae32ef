//! Many games of one level, stepped in one call.

use std::sync::{Mutex, MutexGuard, PoisonError};

use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use tilefall::collapse::TapInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Recordable, Rng, Status};
use tilefall_host::data::ErrorCode;
use tilefall_host::{Error, Kind, Result, Setup};

use super::{Episode, Observation, Played, Size, bubble, cascade, link, samegame, sokoban};
use crate::wire::{Outcome, setup};

/// With up to so many cells in all, a step is over before another thread could use the GIL.
const FEW_CELLS: usize = 1024;

#[derive(Clone, Copy)]
enum Reward {
    Score,
    Progress,
    Win,
}

/// Python owns these. Each has a row for each game.
#[derive(FromPyObject)]
struct Arrays<'py> {
    board: PyReadwriteArrayDyn<'py, u8>,
    counters: PyReadwriteArrayDyn<'py, i32>,
    mask: PyReadwriteArrayDyn<'py, i8>,
    rewards: PyReadwriteArrayDyn<'py, f64>,
    scores: PyReadwriteArrayDyn<'py, i64>,
    /// A row each of terminated, truncated, won and refused.
    flags: PyReadwriteArrayDyn<'py, bool>,
}

struct Slices<'a> {
    board: &'a mut [u8],
    counters: &'a mut [i32],
    mask: &'a mut [i8],
    rewards: &'a mut [f64],
    scores: &'a mut [i64],
    flags: &'a mut [bool],
}

/// The planes, the height, the width, the counters and the number of actions.
type Spaces = (&'static [&'static str], usize, usize, Vec<String>, usize);

/// A game's seed and actions, from which it can be played again.
type History = (u64, Vec<u32>);

trait Games: Send {
    fn spaces(&self) -> Spaces;
    fn cells(&self) -> usize;
    fn restore(&mut self, index: usize, history: History, out: &mut Slices<'_>) -> Result<()>;
    fn step(&mut self, actions: &[u32], out: &mut Slices<'_>) -> Result<()>;
    fn history(&self, index: usize) -> History;
    fn played(&self, index: usize) -> Vec<String>;
}

struct Slot<E: Episode> {
    episode: E,
    history: History,
    played: Played<E>,
}

struct Of<E: Episode> {
    setup: <E::Game as Recordable>::Setup,
    size: Size,
    reward: Reward,
    max_steps: usize,
    /// Whether the step after a game's end starts the next.
    restarts: bool,
    slots: Vec<Slot<E>>,
}

impl<E: Episode> Of<E> {
    fn start(mut setup: <E::Game as Recordable>::Setup, seed: u64) -> Result<E> {
        E::seed(&mut setup, seed);
        let refused = |cause| Error::new(ErrorCode::Level, format!("with seed {seed}: {cause}"));
        E::Game::start(setup).map(E::new).map_err(refused)
    }

    fn worth(&self, episode: &E) -> f64 {
        match self.reward {
            Reward::Score => episode.game().score() as f64,
            Reward::Progress => episode.progress(),
            Reward::Win => u8::from(episode.game().status() == Status::Won).into(),
        }
    }

    /// Whether the game is terminated, and whether it is truncated.
    fn ends(&self, slot: &Slot<E>) -> [bool; 2] {
        [slot.episode.game().status().is_over(), slot.history.1.len() >= self.max_steps]
    }

    fn act(&mut self, index: usize, action: u32) -> bool {
        let Slot { episode, history, played } = &mut self.slots[index];
        history.1.push(action);
        episode.act(action as usize, self.size, played)
    }

    fn write(&mut self, index: usize, reward: f64, is_refused: bool, out: &mut Slices<'_>) {
        fn row<T: Default + Clone>(all: &mut [T], index: usize, rows: usize) -> &mut [T] {
            let len = all.len() / rows;
            let row = &mut all[index * len..][..len];
            row.fill(T::default());
            row
        }
        let (rows, [is_over, is_cut]) = (self.slots.len(), self.ends(&self.slots[index]));
        let Slot { episode, history, .. } = &mut self.slots[index];
        episode.observe(&mut Observation {
            size: self.size,
            board: row(out.board, index, rows),
            counters: row(out.counters, index, rows),
            mask: row(out.mask, index, rows),
        });
        (out.rewards[index], out.scores[index]) = (reward, episode.game().score());
        let is_won = episode.game().status() == Status::Won;
        // Gymnasium has no episode that ends before its first step.
        let flags = [is_over && !history.1.is_empty(), is_cut, is_won, is_refused];
        flags.into_iter().enumerate().for_each(|(row, flag)| out.flags[row * rows + index] = flag);
    }
}

impl<E: Episode> Games for Of<E> {
    fn spaces(&self) -> Spaces {
        let (size, counters) = (self.size, self.slots[0].episode.counter_names());
        (E::PLANES, size.height, size.width, counters, E::actions(size))
    }

    fn cells(&self) -> usize {
        self.size.cells() * self.slots.len()
    }

    fn restore(
        &mut self,
        index: usize,
        (seed, actions): History,
        out: &mut Slices<'_>,
    ) -> Result<()> {
        let slot = &mut self.slots[index];
        (slot.episode, slot.history.0) = (Self::start(self.setup.clone(), seed)?, seed);
        slot.history.1.clear();
        slot.played.clear();
        actions.into_iter().for_each(|action| _ = self.act(index, action));
        self.write(index, 0.0, false, out);
        Ok(())
    }

    fn step(&mut self, actions: &[u32], out: &mut Slices<'_>) -> Result<()> {
        for (index, &action) in actions.iter().enumerate() {
            let slot = &self.slots[index];
            if self.restarts && !slot.history.1.is_empty() && self.ends(slot).contains(&true) {
                self.restore(index, (Batch::seed_after(slot.history.0), Vec::new()), out)?;
                continue;
            }
            let before = self.worth(&slot.episode);
            let is_taken = self.act(index, action);
            self.write(index, self.worth(&self.slots[index].episode) - before, !is_taken, out);
        }
        Ok(())
    }

    fn history(&self, index: usize) -> History {
        self.slots[index].history.clone()
    }

    fn played(&self, index: usize) -> Vec<String> {
        self.slots[index].played.iter().map(ToString::to_string).collect()
    }
}

#[derive(FromPyObject)]
struct Order {
    games: usize,
    reward: String,
    max_steps: Option<usize>,
    restarts: bool,
}

fn games<E: Episode>(setup: &Setup<'_>, order: &Order) -> Result<Box<dyn Games>> {
    let reward = match &*order.reward {
        "score" => Reward::Score,
        "progress" => Reward::Progress,
        "win" => Reward::Win,
        _ => return Err(Error::argument("reward must be score, progress or win")),
    };
    let setup = setup.to_library::<<E::Game as Recordable>::Setup>()?;
    let first = Of::<E>::start(setup.clone(), 0)?;
    let slot = |_| Slot {
        episode: E::new(first.game().clone()),
        history: History::default(),
        played: Vec::new(),
    };
    let (slots, max_steps) =
        ((0..order.games).map(slot).collect(), order.max_steps.unwrap_or(usize::MAX));
    Ok(Box::new(Of {
        setup,
        size: first.size(),
        reward,
        max_steps,
        restarts: order.restarts,
        slots,
    }))
}

/// Python has checked each index and action, and made the arrays from [`spaces`](Self::spaces).
#[pyclass(frozen, module = "tilefall._native")]
pub struct Batch(Mutex<Box<dyn Games>>);

impl Batch {
    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, Box<dyn Games>> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn fill(
        &self,
        py: Python<'_>,
        mut arrays: Arrays<'_>,
        work: impl FnOnce(&mut dyn Games, &mut Slices<'_>) -> Result<()> + Send,
    ) -> PyResult<()> {
        let out = &mut Slices {
            board: arrays.board.as_slice_mut()?,
            counters: arrays.counters.as_slice_mut()?,
            mask: arrays.mask.as_slice_mut()?,
            rewards: arrays.rewards.as_slice_mut()?,
            scores: arrays.scores.as_slice_mut()?,
            flags: arrays.flags.as_slice_mut()?,
        };
        let games = &mut **self.lock(py);
        let done = if games.cells() <= FEW_CELLS {
            work(games, out)
        } else {
            py.detach(|| work(games, out))
        };
        done.map_err(|error| crate::wire::Raised::from(error).into())
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        kind: &str,
        level: Option<&str>,
        attempt: &str,
        order: Order,
    ) -> Outcome<Self> {
        let setup = &setup(kind, level, attempt)?;
        let make = match setup.engine.kind() {
            Kind::Match3 => games::<cascade::Listed<SwapInput>>,
            Kind::Collapse => games::<cascade::Listed<TapInput>>,
            Kind::Link => games::<link::Drawing>,
            Kind::Bubble => games::<bubble::Aiming>,
            Kind::Samegame => games::<samegame::Tapping>,
            Kind::Sokoban => games::<sokoban::Walking>,
            Kind::DiamondDash => {
                return Err(
                    Error::argument("diamond_dash is a race, and has no environment").into()
                );
            }
        };
        Ok(Self(py.detach(|| make(setup, &order))?.into()))
    }

    /// The seed of the game that follows another. It does not depend on the other games of a batch.
    #[staticmethod]
    fn seed_after(seed: u64) -> u64 {
        // The game's own first draw would be known to whoever sees its board.
        Rng::new(!seed).next_u64()
    }

    fn spaces(&self, py: Python<'_>) -> Spaces {
        self.lock(py).spaces()
    }

    /// Starts the games that have a history anew, and plays their actions.
    fn restore(
        &self,
        py: Python<'_>,
        histories: Vec<Option<History>>,
        out: Arrays<'_>,
    ) -> PyResult<()> {
        let mut given =
            histories.into_iter().enumerate().filter_map(|(index, it)| Some((index, it?)));
        self.fill(py, out, |games, out| {
            given.try_for_each(|(index, it)| games.restore(index, it, out))
        })
    }

    fn step(
        &self,
        py: Python<'_>,
        actions: numpy::PyReadonlyArray1<'_, u32>,
        out: Arrays<'_>,
    ) -> PyResult<()> {
        let actions = actions.as_slice()?;
        self.fill(py, out, |games, out| games.step(actions, out))
    }

    fn history(&self, py: Python<'_>, index: usize) -> History {
        self.lock(py).history(index)
    }

    fn played(&self, py: Python<'_>, index: usize) -> Vec<String> {
        self.lock(py).played(index)
    }
}
