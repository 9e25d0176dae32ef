//! New levels from a seed and a brief.
//!
//! Each feature is laid out as one [`motif`], such as a diamond or a pair of pillars, and never cell
//! by cell. That is what makes a board look designed.

mod brief;
mod motif;
mod sketch;

use alloc::string::ToString;
use core::fmt;
use core::marker::PhantomData;

pub use self::brief::{Brief, Feature, Symmetry};
use self::sketch::Sketch;
use super::mechanic::is_none;
use super::{Input, Level, Mechanic, Puzzle, Setup};
use crate::bot::designer::{Design, Designer};
use crate::bot::{GenerateError, Tuning};
use crate::rng::Rng;

/// Makes a level for the way to play `I`, a slice at a time. The level has a move limit and stars
/// that are [tuned](crate::bot::Tuner) to the brief, and [`Puzzle::check`] gives it no warning.
///
/// One unit of work is one move of the bot, or one board drawn. How the work is sliced makes no
/// difference to the result. A later release may make a better level from the same seed, so store the
/// level, and not its seed.
///
/// ```
/// use tilefall::bot::Target;
/// use tilefall::cascade::{Brief, Feature, Generator};
/// use tilefall::match3::SwapInput;
///
/// let brief = Brief::default().features([Feature::Holes, Feature::Jelly]).seed(7);
/// let mut generator = Generator::<SwapInput>::new(brief.target(Target::new(0.6).seeds(0..40)))?;
/// generator.advance(u64::MAX);
/// let level = generator.result().ok_or("not finished")??;
/// assert!(level.board.contains('_') && level.check()?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("procedural", "random level"))]
pub struct Generator<I: Input, M: Mechanic = ()> {
    designer: Designer<Levels<I, M>>,
}

struct Levels<I, M> {
    brief: Brief,
    mechanic: M,
    input: PhantomData<I>,
}

impl<I: Input, M: Mechanic> Design for Levels<I, M> {
    type Game = Puzzle<I, M>;

    fn draw(&self, load: u32, rng: &mut Rng) -> Result<Setup<M>, GenerateError> {
        let level = Sketch::draw(&self.brief, load, rng).ok_or(GenerateError::NoRoom)?;
        let setup = Setup::from(level).mechanic(self.mechanic.clone());
        // The tuner is about to play it, so trial games would add nothing.
        let reason = match Puzzle::<I, M>::check_rules(&setup).as_deref() {
            Ok([]) => return Ok(setup),
            // The features alone can only be in each other's way.
            _ if is_none::<M>() && self.brief.blockers.is_empty() => {
                return Err(GenerateError::NoRoom);
            }
            Ok([warning, ..]) => warning.to_string(),
            Err(error) => error.to_string(),
        };
        Err(GenerateError::Refused { reason })
    }
}

impl<I: Input> Generator<I> {
    /// Starts on a level.
    ///
    /// # Errors
    /// If a field of the brief is out of its range.
    pub fn new(brief: Brief) -> Result<Self, GenerateError> {
        Self::with_mechanic(brief, ())
    }
}

impl<I: Input, M: Mechanic> Generator<I, M> {
    /// Starts on a level that is checked and tuned with this mechanic. Give the same one to
    /// [`Setup::mechanic`] to play it.
    ///
    /// # Errors
    /// If a field of the brief is out of its range.
    pub fn with_mechanic(brief: Brief, mechanic: M) -> Result<Self, GenerateError> {
        brief.check()?;
        let (target, seed) = (brief.target.clone(), brief.seed);
        let levels = Levels { brief, mechanic, input: PhantomData };
        Ok(Self { designer: Designer::new(levels, target, seed)? })
    }

    /// Does up to `work` more, unless it is finished.
    pub fn advance(&mut self, work: u64) {
        self.designer.advance(work);
    }

    /// Whether there is a [`result`](Self::result).
    pub const fn is_finished(&self) -> bool {
        self.designer.result.is_some()
    }

    /// About how much of its work it has done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.designer.progress()
    }

    /// Its limit and stars, with the win rate that they reach, once there is a level.
    pub fn tuning(&self) -> Option<&Tuning> {
        self.designer.tuning()
    }

    /// The level or why there is none, once the generator is finished.
    pub fn result(&self) -> Option<Result<Level, GenerateError>> {
        let result = self.designer.result.clone()?;
        Some(result.map(|(setup, tuning)| setup.level.moves(tuning.limit).stars(tuning.stars)))
    }
}

impl<I: Input, M: Mechanic> fmt::Debug for Generator<I, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
