//! How a bot fares on a level.

use core::ops::AddAssign;

use super::interval::wilson_interval;
use super::player::{play_out, players_rng};
use super::{Bot, Spread};
use crate::game::{Game, Lookahead, Status};
use crate::rng::Rng;

/// How a bot fared on one level over many seeds.
///
/// This ranks levels against each other. It does not predict how often people win.
///
/// The results of separate ranges of seeds add up to exactly that of the whole, so they can be
/// measured on several threads or, through serde, on several machines.
///
/// ```
/// use tilefall::bot::{Bot, Difficulty};
/// use tilefall::samegame::{SameGame, Setup};
///
/// let start = |seed| SameGame::new(Setup::random(5, 5, 3).seed(seed));
/// let measure = |seeds| Difficulty::measure(Bot::Greedy, seeds, 100, start);
/// let whole = measure(0..20)? + measure(20..50)?;
/// assert_eq!(whole, measure(0..50)?);
///
/// let [low, high] = whole.win_interval();
/// assert!(whole.win_rate().is_some_and(|rate| low < rate && rate < high));
/// # Ok::<(), tilefall::samegame::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    wins: u64,
    unfinished: u64,
    scores: Spread,
    moves: Spread,
}

#[cfg(feature = "serde")]
use crate::serde_support::Wide;
#[cfg(feature = "serde")]
crate::serde_support::stored_as_map!(Difficulty, "a measured difficulty", blank: Difficulty::default(),
    required: [wins as Wide, unfinished as Wide, scores, moves],
    optional: [],
);

impl Difficulty {
    /// Lets `bot` play the game that `start` gives for each seed, for up to `max_moves` moves.
    ///
    /// # Errors
    /// The first that `start` gives.
    pub fn measure<G: Lookahead, E>(
        bot: Bot,
        seeds: impl IntoIterator<Item = u64>,
        max_moves: usize,
        start: impl FnMut(u64) -> Result<G, E>,
    ) -> Result<Self, E> {
        Self::measure_with(|game, rng| bot.choose(game, rng), seeds, max_moves, start)
    }

    /// Like [`measure`](Self::measure), with a policy of your own. That may also play boosters. If it
    /// gives no move, or one that is refused, its game counts as unfinished.
    ///
    /// ```
    /// use tilefall::bot::{Bot, Difficulty};
    /// use tilefall::match3::{Match3, Setup};
    ///
    /// // A player who sees the best move two times in three.
    /// let casual = |game: &Match3, rng: &mut tilefall::Rng| match rng.below(3) {
    ///     0 => Bot::Random.choose(game, rng),
    ///     _ => game.hint(),
    /// };
    /// let start = |seed| Match3::new(Setup::standard().seed(seed));
    /// assert_eq!(Difficulty::measure_with(casual, 0..10, 100, start)?.unfinished(), 0);
    /// # Ok::<(), tilefall::match3::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// The first that `start` gives.
    pub fn measure_with<G: Game, E>(
        mut policy: impl FnMut(&G, &mut Rng) -> Option<G::Move>,
        seeds: impl IntoIterator<Item = u64>,
        max_moves: usize,
        mut start: impl FnMut(u64) -> Result<G, E>,
    ) -> Result<Self, E> {
        let mut result = Self::default();
        for seed in seeds {
            let mut game = start(seed)?;
            let mut rng = players_rng(seed);
            let moves = play_out(&mut policy, &mut game, &mut rng, max_moves);
            result.count(&game, moves.len());
        }
        Ok(result)
    }

    /// Adds a game that has been played for so many moves.
    pub(super) fn count(&mut self, game: &impl Game, moves: usize) {
        self.wins += u64::from(game.status() == Status::Won);
        self.unfinished += u64::from(game.status() == Status::Playing);
        self.scores.insert(game.score(), 1);
        self.moves.insert(moves as i64, 1);
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.scores.count()
    }

    /// How many were won.
    pub fn wins(&self) -> u64 {
        self.wins.min(self.games())
    }

    /// How many had not ended when the moves ran out. They count as not won.
    pub const fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// The share that was won, from 0 to 1, or `None` without games.
    pub fn win_rate(&self) -> Option<f64> {
        (self.games() > 0).then(|| self.wins() as f64 / self.games() as f64)
    }

    /// The 95% Wilson interval of the win rate.
    pub fn win_interval(&self) -> [f64; 2] {
        wilson_interval(self.wins(), self.games())
    }

    /// The final scores of all the games.
    pub const fn scores(&self) -> &Spread {
        &self.scores
    }

    /// The numbers of moves of all the games.
    pub const fn moves(&self) -> &Spread {
        &self.moves
    }
}

impl AddAssign for Difficulty {
    fn add_assign(&mut self, other: Self) {
        self.wins = self.wins.saturating_add(other.wins);
        self.unfinished = self.unfinished.saturating_add(other.unfinished);
        self.scores += &other.scores;
        self.moves += &other.moves;
    }
}

super::sums::sums!(Difficulty);
