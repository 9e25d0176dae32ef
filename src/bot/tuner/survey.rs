//! Games without a limit. For a bot that does not count its moves, they give the win rate of every limit.

use alloc::vec::Vec;

use super::dial::Dial;
use super::estimate::{GAMES_PER_LOOK, TOLERANCE};
use super::{Target, TuneError};
use crate::bot::interval::sqrt;
use crate::bot::{Rate, Spread};

/// For so many seeds, the game with a limit is compared with the one without.
const COMPARED_GAMES: usize = 4_096;

pub struct Survey {
    games: u64,
    /// For each win, the moves that it took.
    moves_to_win: Spread,
    /// The same for the first seeds, in their order.
    first_wins: Vec<Option<u32>>,
    /// No game is played past this. It falls as the games show that less will do.
    horizon: u32,
}

impl Survey {
    pub fn new(target: &Target) -> Self {
        Self {
            games: 0,
            moves_to_win: Spread::default(),
            first_wins: Vec::new(),
            horizon: target.max_limit,
        }
    }

    pub const fn games(&self) -> u64 {
        self.games
    }

    pub const fn horizon(&self) -> u32 {
        self.horizon
    }

    pub fn note(&mut self, won_in: Option<u32>) {
        self.games += 1;
        won_in.into_iter().for_each(|moves| self.moves_to_win.insert(moves.max(1).into(), 1));
        self.first_wins.extend((self.first_wins.len() < COMPARED_GAMES).then_some(won_in));
    }

    /// Whether the game of this number has ended with a limit as it did without.
    pub fn foresaw(&self, game: u64, limit: u64, won_in: Option<u32>) -> bool {
        let before = usize::try_from(game).ok().and_then(|it| self.first_wins.get(it));
        before.is_none_or(|before| before.filter(|&moves| u64::from(moves) <= limit) == won_in)
    }

    pub fn estimate(&self, limit: u64) -> Rate {
        Rate { wins: self.moves_to_win.count_up_to(limit as i64), games: self.games }
    }

    /// The nearest limit, or `None` if it takes more games to tell.
    pub fn limit(&mut self, target: &Target) -> Result<Option<u32>, TuneError> {
        let is_last = self.games == target.seed_count();
        if !is_last && (self.games == 0 || self.games % GAMES_PER_LOOK != 0) {
            return Ok(None);
        }
        // Four standard errors or more.
        let (wanted, margin) = (target.win_rate, 2.0 / sqrt(self.games as f64));
        let enough = self.limits().find(|(_, it)| it.rate() >= wanted + margin);
        self.horizon = enough.map_or(self.horizon, |(limit, _)| limit as u32);
        let limits = Vec::from_iter(self.limits());
        let is_hopeless =
            limits.last().map_or(0.0, |(_, it)| it.rate()) + margin < wanted - TOLERANCE;
        let nearest = limits.iter().min_by(|a, b| a.1.miss(target).total_cmp(&b.1.miss(target)));
        let is_ruled_out = || !limits.iter().any(|(_, it)| it.is_in_doubt(target));
        let is_found = nearest
            .is_some_and(|(_, it)| it.is_final(target) && (it.is_on(target) || is_ruled_out()));
        if is_last || is_hopeless || is_found {
            return Dial::Limit.nearest(&limits, target).map(|limit| Some(limit as u32));
        }
        Ok(None)
    }

    /// Each limit at which the win rate rises.
    fn limits(&self) -> impl Iterator<Item = (u64, Rate)> {
        let totals = self
            .moves_to_win
            .running_counts()
            .take_while(|&(moves, _)| moves <= self.horizon.into());
        totals.map(|(moves, wins)| (moves as u64, Rate { wins, games: self.games }))
    }
}
