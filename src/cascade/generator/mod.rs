//! New levels from a seed and a brief.
//!
//! Each feature is laid out as one [`motif`], such as a diamond or a pair of pillars, and never cell
//! by cell. That is what makes a board look designed.

mod brief;
mod elements;
mod motif;
mod roles;
mod sketch;

use alloc::string::ToString;

pub use self::brief::{Brief, Feature, Symmetry};
use self::sketch::Sketch;
use super::mechanic::is_none;
use super::{Input, Level, Mechanic, Puzzle, Setup};
use crate::bot::{self, Design, GenerateError, Tuning};
use crate::rng::Rng;

/// Makes a level for the way to play `I`, a slice at a time. The level has a move limit and stars
/// that are [tuned](crate::bot::Tuner) to the brief, and [`Puzzle::check`] gives it no warning.
///
/// ```
/// use tilefall::bot::Target;
/// use tilefall::cascade::{Brief, Feature, Generator};
/// use tilefall::match3::{Match3, SwapInput};
///
/// let brief = Brief::default().features([Feature::Holes, Feature::Jelly]).seed(7);
/// let mut generator = Generator::<SwapInput>::new(brief.target(Target::new(0.6).seeds(0..40)))?;
/// generator.advance(u64::MAX);
/// let level = generator.result().ok_or("not finished")??;
/// assert!(level.board.contains('_') && Match3::check(&level.into())?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Generator<I, M = ()> = bot::Generator<Puzzle<I, M>>;

impl<I: Input, M: Mechanic> Design for Puzzle<I, M> {
    type Brief = (Brief, M);
    type Level = Level;

    fn finish(setup: Setup<M>, tuning: &Tuning) -> Level {
        setup.level.moves(tuning.limit).stars(tuning.stars)
    }

    fn draw(
        (brief, mechanic): &(Brief, M),
        load: u32,
        rng: &mut Rng,
    ) -> Result<Setup<M>, GenerateError> {
        let level = Sketch::draw(brief, load, rng).ok_or(GenerateError::NoRoom)?;
        let setup = Setup::from(level).mechanic(mechanic.clone());
        // The tuner is about to play it, so trial games would add nothing. It will have a limit.
        let mut limited = setup.clone();
        limited.level.moves = Some(u32::MAX);
        let reason = match Self::check_rules(&limited).as_deref() {
            Ok([]) => return Ok(setup),
            // The features alone can only be in each other's way.
            _ if is_none::<M>() && !brief.has_elements() => {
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
        Self::with_target((brief, mechanic), target, seed)
    }
}
