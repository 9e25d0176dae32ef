//! Many games, stepped in one call.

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
use crate::wire::Outcome;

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
    /// The game is over, or has no move, as in a sokoban level whose player is walled in.
    is_over: bool,
}

struct Of<E: Episode> {
    /// A game's seed picks one.
    setups: Vec<<E::Game as Recordable>::Setup>,
    /// They suit every level.
    size: Size,
    counter_names: Vec<String>,
    reward: Reward,
    max_steps: usize,
    /// Whether the step after a game's end starts the next.
    restarts: bool,
    slots: Vec<Slot<E>>,
}

impl<E: Episode> Of<E> {
    fn start(setups: &[<E::Game as Recordable>::Setup], seed: u64) -> Result<E> {
        let mut setup = setups[(seed % setups.len() as u64) as usize].clone();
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
        [slot.is_over, slot.history.1.len() >= self.max_steps]
    }

    fn act(&mut self, index: usize, action: u32) -> bool {
        let Slot { episode, history, played, .. } = &mut self.slots[index];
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
        let rows = self.slots.len();
        let Slot { episode, is_over, .. } = &mut self.slots[index];
        let mask = row(out.mask, index, rows);
        episode.observe(&mut Observation {
            size: self.size,
            board: row(out.board, index, rows),
            counters: row(out.counters, index, rows),
            mask,
        });
        *is_over = episode.game().status().is_over() || !mask.contains(&1);
        if *is_over {
            // A vector still needs an action here, and nobody can draw one from an empty mask.
            mask.fill(0);
            mask[0] = 1;
        }
        let slot @ Slot { episode, history, .. } = &self.slots[index];
        let [is_over, is_cut] = self.ends(slot);
        (out.rewards[index], out.scores[index]) = (reward, episode.game().score());
        let is_won = episode.game().status() == Status::Won;
        // Gymnasium has no episode that ends before its first step.
        let flags = [is_over && !history.1.is_empty(), is_cut, is_won, is_refused];
        flags.into_iter().enumerate().for_each(|(row, flag)| out.flags[row * rows + index] = flag);
    }
}

impl<E: Episode> Games for Of<E> {
    fn spaces(&self) -> Spaces {
        let (size, counters) = (self.size, self.counter_names.clone());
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
        (slot.episode, slot.history.0) = (Self::start(&self.setups, seed)?, seed);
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

fn games<E: Episode>(levels: &[Setup<'_>], order: &Order) -> Result<Box<dyn Games>> {
    let reward = match &*order.reward {
        "score" => Reward::Score,
        "progress" => Reward::Progress,
        "win" => Reward::Win,
        _ => return Err(Error::argument("reward must be score, progress or win")),
    };
    let setups = levels.iter().map(Setup::to_library).collect::<Result<Vec<_>>>()?;
    let first = Of::<E>::start(&setups, 0)?;
    let (mut size, mut counter_names) = (first.size(), first.counter_names());
    for seed in 1..setups.len() as u64 {
        let episode = Of::<E>::start(&setups, seed)?;
        let (own, names) = (episode.size(), episode.counter_names());
        if names.iter().zip(&counter_names).any(|(a, b)| a != b) {
            return Err(Error::argument("the levels of one environment need queues of one length"));
        }
        size = Size { width: size.width.max(own.width), height: size.height.max(own.height) };
        counter_names = std::cmp::max_by_key(counter_names, names, Vec::len);
    }
    // A game takes some kilobytes, and more than its observation does.
    if order.games.saturating_mul(4096 + 64 * size.cells()) as u64 > 4 << 30 {
        return Err(Error::argument(format_args!("{} games would take over 4 GiB", order.games)));
    }
    let slot = |_| Slot {
        episode: E::new(first.game().clone()),
        history: History::default(),
        played: Vec::new(),
        is_over: false,
    };
    let (slots, restarts) = ((0..order.games).map(slot).collect(), order.restarts);
    let max_steps = order.max_steps.unwrap_or(usize::MAX);
    Ok(Box::new(Of { setups, size, counter_names, reward, max_steps, restarts, slots }))
}

/// Python has checked that there is a level, and each index and action, and made the arrays from [`spaces`](Self::spaces).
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
    fn new(py: Python<'_>, kind: &str, levels: Vec<Option<String>>, order: Order) -> Outcome<Self> {
        let kind: Kind = kind.parse()?;
        let make = match kind {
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
        let setups = || Vec::from_iter(levels.iter().map(|it| Setup::new(kind, it.as_deref())));
        Ok(Self(py.detach(|| make(&setups(), &order))?.into()))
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
