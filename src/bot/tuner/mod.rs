//! Sets a level's limit for a win rate.
//!
//! Each seed is played once with no limit, and the move that won is noted. For a bot that does not
//! count its moves, that gives the win rate of every limit at once. Then some seeds are played again
//! with the chosen limit, since a finale pays for spare moves, and their scores set the stars.

mod target;

use core::fmt;

pub use self::target::{Target, TargetError, TuneError, Tuning};
use super::Spread;
use super::interval::square_root;
use super::player::players_rng;
use crate::game::{Lookahead, Recordable, Rng, Status};

/// A rate that is this near to the target counts as reaching it.
const TOLERANCE: f64 = 0.05;
/// So many games are played between looks at what they have shown.
const GAMES_PER_LOOK: u64 = 50;
/// The wins whose scores set the stars.
const STAR_WINS: u64 = 100;
const STAR_PERCENTILES: [u8; 3] = [2, 50, 86];
/// A game ends after so many moves for each of its limit, even if they are free ones.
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
    fn counts(_: Self::Move) -> bool {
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
/// let tuning = tuner.result().ok_or("not finished")?.clone()?;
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
    /// No game is played past this. It falls as the games show that more is not needed.
    horizon: u32,
    /// The limit and its win rate, once they are known.
    chosen: Option<(u32, f64)>,
    winning_scores: Spread,
    result: Option<Outcome<G>>,
}

type Outcome<G> = Result<Tuning, TuneError<<G as Recordable>::SetupError>>;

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
        let fault = target.check().err().map(TuneError::Target);
        let fault = fault.or((!G::has_goals(&setup)).then_some(TuneError::NoGoals));
        Self {
            setup,
            games: 0,
            playing: None,
            moves_to_win: Spread::default(),
            horizon: target.max_limit,
            chosen: None,
            winning_scores: Spread::default(),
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
    pub const fn result(&self) -> Option<&Result<Tuning, TuneError<G::SetupError>>> {
        self.result.as_ref()
    }

    /// About how much of its work it has done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.chosen {
            None if !self.is_finished() => self.games as f64 / self.seed_count() as f64,
            _ => 1.0,
        }
    }

    pub(crate) const fn setup(&self) -> &G::Setup {
        &self.setup
    }

    const fn seed_count(&self) -> u64 {
        self.target.seeds.end - self.target.seeds.start
    }

    pub(crate) fn step(&mut self) {
        let Some(Playing { game, rng, moves, counted }) = &mut self.playing else {
            self.result = self.start_game().transpose();
            return;
        };
        let may_go_on = !game.status().is_over()
            && *counted < self.horizon
            && *moves < MOVES_PER_LIMIT * u64::from(self.horizon);
        let mv = may_go_on.then(|| self.target.bot.choose(game, rng)).flatten();
        if let Some(mv) = mv.filter(|&mv| game.play(mv, &mut ()).is_ok()) {
            (*moves, *counted) = (*moves + 1, *counted + u32::from(G::counts(mv)));
            return;
        }
        match (game.status(), self.chosen) {
            (Status::Won, None) => self.moves_to_win.insert((*counted).into(), 1),
            (Status::Won, Some(_)) => self.winning_scores.insert(game.score(), 1),
            _ => {}
        }
        self.playing = None;
    }

    /// Gives the tuning instead, if no more games are needed.
    fn start_game(&mut self) -> Result<Option<Tuning>, TuneError<G::SetupError>> {
        let is_last = self.games == self.seed_count();
        match self.chosen {
            Some((limit, win_rate)) if is_last || self.winning_scores.count() >= STAR_WINS => {
                return Ok(Some(Tuning { limit, win_rate, stars: stars(&self.winning_scores) }));
            }
            None if is_last => {
                let (limit, win_rate) = self.choose_limit()?;
                (self.chosen, self.horizon, self.games) = (Some((limit, win_rate)), limit, 0);
            }
            None if self.games > 0 && self.games % GAMES_PER_LOOK == 0 => self.save_work()?,
            _ => {}
        }
        let (seed, limit) = (self.target.seeds.start + self.games, self.chosen.map(|(it, _)| it));
        let game = G::start(G::with_limit(&self.setup, seed, limit)).map_err(TuneError::Setup)?;
        self.playing = Some(Playing { game, rng: players_rng(seed), moves: 0, counted: 0 });
        self.games += 1;
        Ok(None)
    }

    /// Each limit at which the win rate rises, with that rate.
    fn rates(&self) -> impl Iterator<Item = (u32, f64)> {
        let totals = self.moves_to_win.running_counts();
        let rates =
            totals.map(|(moves, wins)| (moves.max(1) as u32, wins as f64 / self.games as f64));
        rates.take_while(|&(limit, _)| limit <= self.horizon)
    }

    fn too_hard(&self) -> TuneError<G::SetupError> {
        let win_rate = self.rates().last().map_or(0.0, |(_, rate)| rate);
        TuneError::TooHard { max_limit: self.target.max_limit, win_rate }
    }

    /// Acts on what the games so far show beyond doubt, which is four standard errors or more.
    fn save_work(&mut self) -> Result<(), TuneError<G::SetupError>> {
        let (wanted, doubt) = (self.target.win_rate, 2.0 / square_root(self.games as f64));
        let enough = self.rates().find(|&(_, rate)| rate >= wanted + doubt);
        self.horizon = enough.map_or(self.horizon, |(limit, _)| limit);
        let most = self.rates().last().map_or(0.0, |(_, rate)| rate);
        let is_hopeless =
            self.horizon == self.target.max_limit && most + doubt < wanted - TOLERANCE;
        if is_hopeless { Err(self.too_hard()) } else { Ok(()) }
    }

    fn choose_limit(&self) -> Result<(u32, f64), TuneError<G::SetupError>> {
        let wanted = self.target.win_rate;
        let miss = |&(_, rate): &(u32, f64)| (rate - wanted).abs();
        let nearest = self.rates().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let is_out_of_reach = self.horizon == self.target.max_limit
            && self.rates().all(|(_, rate)| rate < wanted - TOLERANCE);
        match nearest.filter(|_| !is_out_of_reach).ok_or_else(|| self.too_hard())? {
            (1, win_rate) if win_rate > wanted + TOLERANCE => Err(TuneError::TooEasy { win_rate }),
            chosen => Ok(chosen),
        }
    }
}

/// Round numbers, as a designer would write them.
fn stars(scores: &Spread) -> [u32; 3] {
    let mut below = 0;
    STAR_PERCENTILES.map(|percent| {
        let score = scores.percentile(percent).unwrap_or(0).clamp(1, i32::MAX.into()) as u32;
        let unit = 10_u32.pow(score.ilog10().saturating_sub(1));
        below = (score / unit * unit).max(below + unit);
        below
    })
}

impl<G: Tunable> fmt::Debug for Tuner<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuner = f.debug_struct("Tuner");
        tuner.field("target", &self.target).field("result", &self.result).finish_non_exhaustive()
    }
}
