//! Sets a level's limit, or the counts of its goals, for a win rate.
//!
//! For a limit, each seed is first played with none, in a [`Survey`]. Then some seeds are played again
//! with the chosen limit, since a finale pays for spare moves, and their scores set the stars.
//!
//! If one of those games ends otherwise than was foreseen, the limit changes play: the bot counts its
//! moves, or a mechanic gives or takes some. The goals always change play. Then one setting after
//! another is tried, in a [`Bracket`].

mod bracket;
mod dial;
mod estimate;
mod stars;
mod survey;
mod target;

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use self::bracket::Bracket;
use self::dial::Dial;
use self::stars::stars;
use self::survey::Survey;
pub use self::target::{Fit, Target, TuneError, Tuning, Vary};
use super::Rate;
use super::player::players_rng;
use crate::game::{Lookahead, Recordable, Status};
use crate::rng::Rng;

/// The wins whose scores set the stars.
const STAR_WINS: u64 = 100;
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

    /// The level's own limit. Only a playtest and [`Vary::Goals`] need it; by default there is none.
    fn limit(_: &Self::Setup) -> Option<u32> {
        None
    }

    /// The count of each goal that has one above 0, such as points or tiles; by default there are none.
    fn goal_counts(_: &Self::Setup) -> Vec<u64> {
        Vec::new()
    }

    /// The same level, with other [`goal_counts`](Self::goal_counts).
    fn with_goal_counts(setup: &Self::Setup, counts: &[u64]) -> Self::Setup {
        let _ = counts;
        setup.clone()
    }
}

/// Finds the limit on moves or shots at which a bot wins a level as often as you want, and scores for
/// its stars. It can also keep the limit, and [vary the goals](Vary::Goals).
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
    dial: Dial,
    /// It is dropped once it is known that the limit changes play.
    survey: Option<Survey>,
    /// It is `None` while the survey is under way.
    bracket: Option<Bracket>,
    playing: Option<Playing<G>>,
    /// How many games have been started.
    games: u64,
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
    /// Starts on a level. Its own seed plays no part.
    pub fn new(setup: G::Setup, target: Target) -> Self {
        let dial = match target.vary {
            Vary::Moves => Dial::Limit,
            Vary::Goals => Dial::Goals(G::goal_counts(&setup)),
        };
        let (survey, bracket) = match dial.own_setting() {
            None => (Some(Survey::new(&target)), None),
            Some(setting) => (None, Some(Bracket::new(setting))),
        };
        let fault = match target.fault() {
            Some(fault) => Some(TuneError::Target(fault)),
            None if target.vary == Vary::Goals => bracket.is_none().then_some(TuneError::NoCounts),
            None => (!G::has_goals(&setup)).then_some(TuneError::NoGoals),
        };
        Self {
            setup,
            target,
            dial,
            survey,
            bracket,
            playing: None,
            games: 0,
            result: fault.map(Err),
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
        let (games, usual) = (self.games as f64, estimate::usual_games(&self.target));
        // How many settings it will try is not known, so this slows down and never arrives.
        if self.is_finished() { 1.0 } else { games / (games + usual / 2.0) }
    }

    #[cfg(feature = "generators")]
    pub(super) const fn setup(&self) -> &G::Setup {
        &self.setup
    }

    fn step(&mut self) {
        let Some(Playing { game, rng, moves, counted }) = &mut self.playing else {
            self.result = self.start_game().transpose();
            return;
        };
        let horizon = self.survey.as_ref().filter(|_| self.bracket.is_none()).map(Survey::horizon);
        // A game with a limit ends by itself, and may be given more moves on the way.
        let most_moves = MOVES_PER_LIMIT * u64::from(horizon.unwrap_or(self.target.max_limit));
        let may_go_on = !game.status().is_over()
            && horizon.is_none_or(|horizon| *counted < horizon)
            && *moves < most_moves;
        let mv = may_go_on.then(|| self.target.bot.choose(game, rng)).flatten();
        if let Some(mv) = mv.filter(|&mv| game.play(mv, &mut ()).is_ok()) {
            (*moves, *counted) = (*moves + 1, *counted + u32::from(G::counts_as_move(mv)));
            return;
        }
        // To count it as lost would tune the goals to where the games are stopped.
        if self.target.vary == Vary::Goals && *moves == most_moves && !game.status().is_over() {
            self.result = Some(Err(TuneError::Endless { moves: most_moves }));
            return;
        }
        let (won_in, score) = ((game.status() == Status::Won).then_some(*counted), game.score());
        self.playing = None;
        match (&mut self.bracket, &mut self.survey) {
            (Some(bracket), survey) => {
                let trial = bracket.current();
                survey.take_if(|it| !it.foresaw(trial.games, trial.setting, won_in));
                bracket.note(won_in.map(|_| score));
            }
            (None, survey) => survey.iter_mut().for_each(|it| it.note(won_in)),
        }
    }

    /// Gives the tuning instead, if no more games are needed.
    fn start_game(&mut self) -> Result<Option<Tuning>, TuneError> {
        if let (Some(survey), None) = (&mut self.survey, &self.bracket) {
            let limit = survey.limit(&self.target).unwrap_or_else(|error| {
                // Only games with a limit show what continues and moves that come or go will do.
                self.survey = None;
                Some(if let TuneError::TooEasy { limit, .. } = error {
                    limit
                } else {
                    self.target.max_limit
                })
            });
            self.bracket = limit.map(|limit| Bracket::new(limit.into()));
        }
        let (setting, game) = match (&mut self.bracket, &self.survey) {
            (None, survey) => (None, survey.as_ref().map_or(0, Survey::games)),
            (Some(bracket), survey) => {
                let trial = bracket.current();
                let found = match survey.as_ref().map(|it| it.estimate(trial.setting)) {
                    Some(estimate) => (trial.games == estimate.games
                        || trial.wins.count() >= STAR_WINS)
                        .then_some(estimate),
                    None => bracket.advance(&self.target, &self.dial)?,
                };
                let trial = bracket.current();
                if let Some(estimate) = found {
                    let (setting, stars) = (trial.setting, stars(&trial.wins));
                    return Ok(Some(self.tuning(setting, estimate, stars)));
                }
                (Some(trial.setting), trial.games)
            }
        };
        let seed = self.target.seeds.start + game;
        self.games += 1;
        match (G::start(self.attempt(setting, seed)), &mut self.bracket) {
            (Ok(game), _) => {
                self.playing = Some(Playing { game, rng: players_rng(seed), moves: 0, counted: 0 })
            }
            // A game may refuse a count, such as of more cells than it has. That is one way not to win.
            (Err(_), Some(bracket))
                if self.dial.own_setting().is_some_and(|own| Some(own) != setting) =>
            {
                bracket.note(None)
            }
            (Err(error), _) => return Err(TuneError::Setup(error.to_string())),
        }
        Ok(None)
    }

    fn attempt(&self, setting: Option<u64>, seed: u64) -> G::Setup {
        match setting.map(|setting| self.numbers(setting)) {
            Some((limit, counts)) if counts.is_empty() => G::with_limit(&self.setup, seed, limit),
            Some((limit, counts)) => {
                G::with_limit(&G::with_goal_counts(&self.setup, &counts), seed, limit)
            }
            None => G::with_limit(&self.setup, seed, None),
        }
    }

    /// The limit of a setting, and the counts of the goals if those vary.
    fn numbers(&self, setting: u64) -> (Option<u32>, Vec<u64>) {
        match self.dial {
            Dial::Limit => (Some(setting as u32), Vec::new()),
            Dial::Goals(_) => (G::limit(&self.setup), self.dial.counts(setting)),
        }
    }

    fn tuning(&self, setting: u64, estimate: Rate, stars: [u32; 3]) -> Tuning {
        let (limit, goal_counts) = self.numbers(setting);
        Tuning {
            limit: limit.unwrap_or(0),
            goal_counts,
            stars,
            games: estimate.games,
            win_rate: estimate.rate(),
            win_interval: estimate.interval(),
            fit: estimate.fit(&self.target),
        }
    }
}

impl<G: Tunable> fmt::Debug for Tuner<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuner = f.debug_struct("Tuner");
        tuner.field("target", &self.target).field("result", &self.result).finish_non_exhaustive()
    }
}
