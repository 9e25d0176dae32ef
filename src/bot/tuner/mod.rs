//! Sets a level's limit for a win rate.
//!
//! Each seed is played once with no limit, and the move that won is noted. For a bot that does not
//! count its moves, that gives the win rate of every limit at once. Then some seeds are played again
//! with the chosen limit, since a finale pays for spare moves, and their scores set the stars.
//!
//! If one of those games ends otherwise than was foreseen, the limit changes play: the bot counts its
//! moves, or a mechanic gives or takes some. Then all seeds are played with that limit, and with
//! others, until two neighbouring limits lie on either side of the target.

mod stars;
mod target;

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use self::stars::stars;
pub use self::target::{Target, TuneError, Tuning};
use super::Spread;
use super::interval::sqrt;
use super::player::players_rng;
use crate::game::{Lookahead, Recordable, Status};
use crate::rng::Rng;

/// A rate that is this near to the target counts as reaching it.
const TOLERANCE: f64 = 0.05;
/// So many games are played between looks at what they have shown.
const GAMES_PER_LOOK: u64 = 50;
/// The wins whose scores set the stars.
const STAR_WINS: u64 = 100;
/// For so many seeds, the game with a limit is compared with the one without.
const COMPARED_GAMES: usize = 4_096;
/// A game ends after so many moves for each of the highest limit, even if they are free ones.
const MOVES_PER_LIMIT: u64 = 4;

/// A game with a limit on moves, which a [`Tuner`] can set.
pub trait Tunable: Lookahead + Recordable {
    /// The same level, with this seed and this limit or none.
    fn with_limit(setup: &Self::Setup, seed: u64, limit: Option<u32>) -> Self::Setup;

    /// Whether the level can be won without a limit. By default it can.
    fn has_goals(_: &Self::Setup) -> bool {
        true
    }

    /// Whether a move counts against the limit. By default all do.
    fn counts_as_move(_: Self::Move) -> bool {
        true
    }
}

/// Finds the limit on moves or shots at which a bot wins a level as often as you want, and scores for
/// its stars.
///
/// One unit of work is one move of the bot. How the work is sliced makes no difference to the result.
///
/// ```
/// use tilefall::bot::{Target, Tuner};
/// use tilefall::match3::{Goal, Level, Match3};
///
/// let level = Level::random(7, 7, 5).goals([Goal::Score(2_000)]);
/// let mut tuner = Tuner::<Match3>::new(level.clone().into(), Target::new(0.7).seeds(0..100));
/// tuner.advance(u64::MAX);
/// let tuning = tuner.result().ok_or("not finished")??;
/// assert!((tuning.win_rate - 0.7).abs() < 0.1);
/// let level = level.moves(tuning.limit).stars(tuning.stars);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("balance", "balancing"))]
pub struct Tuner<G: Tunable> {
    setup: G::Setup,
    target: Target,
    /// The games that have been started, with no limit or else with the chosen one.
    games: u64,
    playing: Option<Playing<G>>,
    /// For each win, the moves that it took.
    moves_to_win: Spread,
    /// No game without a limit is played past this. It falls as the games show that less will do.
    horizon: u32,
    /// For the first seeds, the moves that won with no limit.
    first_wins: Vec<Option<u32>>,
    /// The limit that is being played.
    chosen: Option<u32>,
    winning_scores: Spread,
    /// Whether a game has been seen to go otherwise when there is a limit.
    limit_changes_play: bool,
    /// In that case, the limits that have been played on all seeds.
    measured: Vec<Tuning>,
    result: Option<Result<Tuning, TuneError>>,
}

struct Playing<G> {
    game: G,
    rng: Rng,
    moves: u64,
    /// Those that count against the limit.
    counted: u32,
}

impl<G: Tunable> Tuner<G> {
    /// Starts on a level. Its own seed and limit play no part.
    pub fn new(setup: G::Setup, target: Target) -> Self {
        let fault = target.fault().map(TuneError::Target);
        let fault = fault.or((!G::has_goals(&setup)).then_some(TuneError::NoGoals));
        Self {
            setup,
            games: 0,
            playing: None,
            moves_to_win: Spread::default(),
            horizon: target.max_limit,
            first_wins: Vec::new(),
            chosen: None,
            winning_scores: Spread::default(),
            limit_changes_play: false,
            measured: Vec::new(),
            result: fault.map(Err),
            target,
        }
    }

    /// Lets the bot make up to `work` more moves, unless the tuner is finished.
    pub fn advance(&mut self, work: u64) {
        for _ in 0..work {
            if self.is_finished() {
                break;
            }
            self.step();
        }
    }

    /// Whether there is a [`result`](Self::result).
    pub const fn is_finished(&self) -> bool {
        self.result.is_some()
    }

    /// The tuning or why there is none, once the tuner is finished.
    pub fn result(&self) -> Option<Result<Tuning, TuneError>> {
        self.result.clone()
    }

    /// About how much of its work it has done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.chosen {
            None if !self.is_finished() => self.games as f64 / self.seed_count() as f64,
            _ => 1.0,
        }
    }

    #[cfg(feature = "generators")]
    pub(super) const fn setup(&self) -> &G::Setup {
        &self.setup
    }

    const fn seed_count(&self) -> u64 {
        self.target.seeds.end - self.target.seeds.start
    }

    fn step(&mut self) {
        let Some(Playing { game, rng, moves, counted }) = &mut self.playing else {
            self.result = self.start_game().transpose();
            return;
        };
        // A game with a limit ends by itself, and may be given more moves on the way.
        let horizon = if self.chosen.is_some() { self.target.max_limit } else { self.horizon };
        let may_go_on = !game.status().is_over()
            && (self.chosen.is_some() || *counted < horizon)
            && *moves < MOVES_PER_LIMIT * u64::from(horizon);
        let mv = may_go_on.then(|| self.target.bot.choose(game, rng)).flatten();
        if let Some(mv) = mv.filter(|&mv| game.play(mv, &mut ()).is_ok()) {
            (*moves, *counted) = (*moves + 1, *counted + u32::from(G::counts_as_move(mv)));
            return;
        }
        let (won_in, score) = ((game.status() == Status::Won).then_some(*counted), game.score());
        self.playing = None;
        self.note(won_in, score);
    }

    fn note(&mut self, won_in: Option<u32>, score: i64) {
        let Some(limit) = self.chosen else {
            if let Some(moves) = won_in {
                self.moves_to_win.insert(moves.into(), 1);
            }
            self.first_wins.extend((self.first_wins.len() < COMPARED_GAMES).then_some(won_in));
            return;
        };
        if won_in.is_some() {
            self.winning_scores.insert(score, 1);
        }
        let before = usize::try_from(self.games - 1).ok().and_then(|it| self.first_wins.get(it));
        let foreseen = before.map(|before| before.filter(|&moves| moves <= limit));
        self.limit_changes_play |= foreseen.is_some_and(|foreseen| foreseen != won_in);
    }

    /// Gives the tuning instead, if no more games are needed.
    fn start_game(&mut self) -> Result<Option<Tuning>, TuneError> {
        let is_last = self.games == self.seed_count();
        let has_stars = is_last || self.winning_scores.count() >= STAR_WINS;
        match self.chosen {
            Some(limit) if has_stars && !self.limit_changes_play => {
                return Ok(Some(self.tuning(limit, self.highest_rate())));
            }
            Some(limit) if is_last => match self.next_to_measure(limit) {
                Some(next) => self.play_with(next),
                None => return self.nearest_measured(),
            },
            None if is_last => self.play_with(self.nearest(self.rates())?),
            None if self.games > 0 && self.games % GAMES_PER_LOOK == 0 => self.save_work()?,
            _ => {}
        }
        let seed = self.target.seeds.start + self.games;
        let setup = G::with_limit(&self.setup, seed, self.chosen);
        let game = G::start(setup).map_err(|error| TuneError::Setup(error.to_string()))?;
        self.playing = Some(Playing { game, rng: players_rng(seed), moves: 0, counted: 0 });
        self.games += 1;
        Ok(None)
    }

    fn play_with(&mut self, limit: u32) {
        (self.chosen, self.horizon, self.games) = (Some(limit), limit, 0);
        self.winning_scores = Spread::default();
    }

    fn tuning(&self, limit: u32, win_rate: f64) -> Tuning {
        Tuning { limit, win_rate, stars: stars(&self.winning_scores) }
    }

    /// Notes the rate of the limit that has just been played, and gives one that may come nearer.
    fn next_to_measure(&mut self, limit: u32) -> Option<u32> {
        let rate = self.winning_scores.count() as f64 / self.games as f64;
        // Where countdowns end the games, no number of moves would help. But if many more games
        // were won without a limit, it is the limit that ends them.
        let has_stalled = self.measured.last().is_some_and(|last| rate <= last.win_rate)
            && rate + TOLERANCE >= self.highest_rate();
        self.measured.push(self.tuning(limit, rate));
        let (wanted, max_limit) = (self.target.win_rate, self.target.max_limit);
        let too_low = self.measured.iter().filter(|it| it.win_rate < wanted).map(|it| it.limit);
        let too_high = self.measured.iter().filter(|it| it.win_rate > wanted).map(|it| it.limit);
        // The first guess is mostly near, so the steps start small. Then the gap is halved.
        let step = 2_u32.saturating_pow(self.measured.len() as u32 - 1);
        let next = match (too_low.max(), too_high.min()) {
            _ if rate == wanted => return None,
            (Some(low), Some(high)) => low.midpoint(high),
            (None, Some(high)) => high.saturating_sub(step).max(1),
            (Some(low), None) if !has_stalled => low.saturating_add(step).min(max_limit),
            _ => return None,
        };
        self.measured.iter().all(|it| it.limit != next).then_some(next)
    }

    fn nearest_measured(&mut self) -> Result<Option<Tuning>, TuneError> {
        self.measured.retain(|it| it.win_rate > 0.0);
        self.measured.sort_by_key(|it| it.limit);
        let limit = self.nearest(self.measured.iter().map(|it| (it.limit, it.win_rate)))?;
        Ok(self.measured.iter().find(|it| it.limit == limit).cloned())
    }

    /// Each limit at which the win rate rises, with that rate, as the games with no limit show.
    fn rates(&self) -> impl Iterator<Item = (u32, f64)> {
        let games = if self.chosen.is_some() { self.seed_count() } else { self.games };
        let totals = self.moves_to_win.running_counts();
        let rates =
            totals.map(move |(moves, wins)| (moves.max(1) as u32, wins as f64 / games as f64));
        rates.take_while(|&(limit, _)| limit <= self.horizon)
    }

    fn highest_rate(&self) -> f64 {
        self.rates().last().map_or(0.0, |(_, rate)| rate)
    }

    const fn too_hard(&self, win_rate: f64) -> TuneError {
        TuneError::TooHard { max_limit: self.target.max_limit, win_rate }
    }

    /// Acts on what the games so far show beyond doubt, which is four standard errors or more.
    fn save_work(&mut self) -> Result<(), TuneError> {
        let (wanted, margin) = (self.target.win_rate, 2.0 / sqrt(self.games as f64));
        let enough = self.rates().find(|&(_, rate)| rate >= wanted + margin);
        self.horizon = enough.map_or(self.horizon, |(limit, _)| limit);
        let most = self.highest_rate();
        let is_hopeless =
            self.horizon == self.target.max_limit && most + margin < wanted - TOLERANCE;
        if is_hopeless { Err(self.too_hard(most)) } else { Ok(()) }
    }

    /// The limit whose rate is nearest. `rates` are of limits that win at all, the least first.
    fn nearest(&self, rates: impl Iterator<Item = (u32, f64)>) -> Result<u32, TuneError> {
        let (wanted, rates): (_, Vec<_>) = (self.target.win_rate, rates.collect());
        let miss = |&&(_, rate): &&(u32, f64)| (rate - wanted).abs();
        let most = rates.iter().map(|&(_, rate)| rate).fold(0.0, f64::max);
        let is_out_of_reach = self.horizon == self.target.max_limit && most < wanted - TOLERANCE;
        let least = rates.first().map(|&(limit, _)| limit);
        match rates.iter().min_by(|a, b| miss(a).total_cmp(&miss(b))) {
            Some(&(limit, win_rate)) if Some(limit) == least && win_rate > wanted + TOLERANCE => {
                Err(TuneError::TooEasy { limit, win_rate })
            }
            Some(&(limit, _)) if !is_out_of_reach => Ok(limit),
            _ => Err(self.too_hard(most)),
        }
    }
}

impl<G: Tunable> fmt::Debug for Tuner<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuner = f.debug_struct("Tuner");
        tuner.field("target", &self.target).field("result", &self.result).finish_non_exhaustive()
    }
}
