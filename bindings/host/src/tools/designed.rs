//! The games whose levels have goals and a limit.

use tilefall::bot::{Testable, Tuning};
use tilefall::bubble::Bubble;
use tilefall::cascade::{Input, Puzzle};

/// A game whose levels take the numbers that the tuner finds.
pub trait Designed: Testable {
    /// By default a level has no stars.
    fn set_stars(_: &mut Self::Setup, _: [u32; 3]) {}

    /// The level with new numbers.
    fn tuned(setup: &Self::Setup, tuning: &Tuning) -> Self::Setup {
        let mut setup = match tuning.goal_counts.is_empty() {
            true => Self::with_limit(setup, 0, Some(tuning.limit)),
            false => Self::with_goal_counts(setup, &tuning.goal_counts),
        };
        Self::set_stars(&mut setup, tuning.stars);
        setup
    }
}

impl<I: Input> Designed for Puzzle<I> {
    fn set_stars(setup: &mut Self::Setup, stars: [u32; 3]) {
        setup.level.stars = stars.into();
    }
}

impl Designed for Bubble {}

/// Like [`with_game`](crate::kind::with_game), with `$other` for a game that is not [`Designed`].
macro_rules! with_designed {
    ($kind:expr, $G:ident => $body:expr, else $other:expr) => {
        $crate::kind::with_game!($kind, $G => $body, [
            Match3 tilefall::match3::Match3,
            Collapse tilefall::collapse::Collapse,
            Link tilefall::link::Link,
            Bubble tilefall::bubble::Bubble
        ], else $other)
    };
}

pub(super) use with_designed;
