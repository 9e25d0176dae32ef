//! One game in play.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use tilefall_host::data::{Point, Pos, TileIndex};
use tilefall_host::{self as host, tools};

use crate::wire::{Outcome, json, options, setup};
use crate::worker::{finish, run};

/// On up to so many cells a move is over before another thread could use the GIL.
const FEW_CELLS: usize = 1024;

/// Threads take turns at it.
#[pyclass(frozen, module = "tilefall._native")]
pub struct Game(Mutex<host::Game>);

impl Game {
    fn with<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut host::Game) -> T + Send) -> T {
        let game = &mut *self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        if game.weight() <= FEW_CELLS { work(game) } else { py.detach(|| work(game)) }
    }
}

const fn pos((x, y): (i32, i32)) -> Pos {
    Pos { x, y }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn start(py: Python<'_>, kind: &str, level: Option<&str>, attempt: &str) -> Outcome<Self> {
        Ok(Self(py.detach(|| host::Game::start(&setup(kind, level, attempt)?))?.into()))
    }

    #[staticmethod]
    fn load(py: Python<'_>, save: String, is_trusted: bool) -> Outcome<Self> {
        Ok(Self(run(py, None, move |_| host::Game::load(&save, is_trusted))?.into()))
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(self.with(py, |game| game.clone()).into())
    }

    fn save(&self, py: Python<'_>) -> Outcome<String> {
        Ok(self.with(py, |game| game.save())?)
    }

    fn kind(&self, py: Python<'_>) -> &'static str {
        self.with(py, |game| game.kind().name())
    }

    fn status(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.status().to_string())
    }

    fn score(&self, py: Python<'_>) -> i64 {
        self.with(py, |game| game.score())
    }

    fn state(&self, py: Python<'_>) -> String {
        self.with(py, |game| json(&game.state()))
    }

    fn view(&self, py: Python<'_>) -> String {
        self.with(py, |game| json(&game.view()))
    }

    fn tile(&self, py: Python<'_>, index: u32) -> Outcome<String> {
        Ok(json(&self.with(py, |game| game.tile(TileIndex(index)))?))
    }

    fn legal_moves(&self, py: Python<'_>) -> Vec<String> {
        self.with(py, |game| game.legal_moves())
    }

    fn played(&self, py: Python<'_>) -> Vec<String> {
        self.with(py, |game| game.played())
    }

    fn hint(&self, py: Python<'_>) -> Option<String> {
        self.with(py, |game| game.hint())
    }

    fn preview(&self, py: Python<'_>, text: &str) -> Outcome<String> {
        Ok(json(&self.with(py, |game| game.preview(text))?))
    }

    fn aim(&self, py: Python<'_>, x: f64, y: f64) -> Outcome<String> {
        Ok(self.with(py, |game| game.aim(Point { x, y }))?)
    }

    fn follow(
        &self,
        py: Python<'_>,
        path: Option<&str>,
        to: (i32, i32),
    ) -> Outcome<Option<String>> {
        Ok(self.with(py, |game| game.follow(path, pos(to)))?)
    }

    fn route(
        &self,
        py: Python<'_>,
        to: (i32, i32),
        pushed: Option<(i32, i32)>,
    ) -> Outcome<Option<String>> {
        Ok(self.with(py, |game| game.route(pos(to), pushed.map(pos)))?)
    }

    fn play(&self, py: Python<'_>, text: &str) -> Outcome<String> {
        Ok(self.with(py, |game| game.play(text).map(|events| json(&events)))?)
    }

    fn apply(&self, py: Python<'_>, text: &str) -> Outcome<()> {
        Ok(self.with(py, |game| game.apply(text))?)
    }

    fn undo(&self, py: Python<'_>) -> bool {
        self.with(py, host::Game::undo)
    }

    fn redo(&self, py: Python<'_>) -> String {
        self.with(py, |game| json(&game.redo()))
    }

    fn seek(&self, py: Python<'_>, played: usize) -> bool {
        self.with(py, |game| game.seek(played))
    }

    fn solve(&self, py: Python<'_>, aim: &str, seconds: f64) -> Outcome<String> {
        let (game, aim) = (self.with(py, |game| game.clone()), options(aim)?);
        let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        finish(py, None, time, move || tools::solve(&game, aim))
    }
}
