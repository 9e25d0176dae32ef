//! Link. Its paths are too many to number, so an agent draws one as a player does: a cell at a time,
//! and then it lets go.

use tilefall::cascade::{Input, Move, Setup};
use tilefall::link::{Link, Path};
use tilefall::{Neighbourhood, Pos};

use super::cascade::{self, PATH, play_out};
use super::{Episode, Observation, Played, Size};

/// How many paths are tried, to see whether one can be finished. Only a level that asks for very long
/// ones has more.
const MOST_TRIES: u32 = 500;

pub struct Drawing {
    game: Link,
    path: Option<Path>,
}

impl Drawing {
    fn with(&self, at: Pos) -> Option<Path> {
        self.path.map_or_else(|| self.game.begin(at), |path| self.game.extend(path, at)).ok()
    }

    fn is_long_enough(&self, path: Path) -> bool {
        self.game.input().check(self.game.board(), path, &mut Vec::new()).is_ok()
    }

    fn may_be_finished(&self, path: Path, tries: &mut u32) -> bool {
        *tries += 1;
        let longer = |to| self.game.extend(path, to).ok();
        *tries > MOST_TRIES
            || self.is_long_enough(path)
            || (Neighbourhood::Eight.around(path.end()).filter_map(longer))
                .any(|path| self.may_be_finished(path, tries))
    }
}

impl Episode for Drawing {
    type Game = Link;

    const PLANES: &[&str] = &cascade::PLANES;

    fn seed(setup: &mut Setup, seed: u64) {
        setup.seed = seed;
    }

    fn new(game: Link) -> Self {
        Self { game, path: None }
    }

    fn game(&self) -> &Link {
        &self.game
    }

    fn size(&self) -> Size {
        cascade::size(&self.game)
    }

    fn actions(size: Size) -> usize {
        size.cells() + 1
    }

    fn counter_names(&self) -> Vec<String> {
        cascade::counter_names(&self.game)
    }

    fn act(&mut self, action: usize, size: Size, played: &mut Played<Self>) -> bool {
        let (0, at) = size.split(action) else {
            let Some(path) = self.path.take() else { return false };
            // A path that is too short is dropped. A single special is fired, where the level allows that.
            let mv = if path.len() == 1 && !self.is_long_enough(path) {
                Move::Fire(path.start())
            } else {
                Move::Play(path)
            };
            play_out(&mut self.game, mv, played);
            return true;
        };
        self.with(at).map(|path| self.path = Some(path)).is_some()
    }

    fn observe(&mut self, seen: &mut Observation<'_>) {
        cascade::observe(self.game.board(), seen);
        for (at, place) in self.path.iter().flat_map(|path| path.positions()).zip(1..=u8::MAX) {
            seen.set(PATH, at, place);
        }
        if cascade::has_secrets(self.game.board()) {
            return seen.mask.fill(1);
        }
        let mut moves = Vec::new();
        tilefall::Game::legal_moves(&self.game, &mut moves);
        let fires = |path: Path| path.len() == 1 && moves.contains(&Move::Fire(path.start()));
        let next: Vec<_> = match self.path {
            Some(path) => Neighbourhood::Eight.around(path.end()).collect(),
            None => self.game.cells().positions().collect(),
        };
        let mut goes_on = false;
        for at in next {
            if self.with(at).is_some_and(|path| fires(path) || self.may_be_finished(path, &mut 0)) {
                seen.allow(0, at);
                goes_on = true;
            }
        }
        if self.path.is_some_and(|path| !goes_on || fires(path) || self.is_long_enough(path)) {
            seen.allow(1, Pos::new(0, 0));
        }
    }

    fn progress(&self) -> f64 {
        cascade::progress(&self.game)
    }
}
