//! How long things take.

use core::time::Duration;

use crate::grid::Direction;
use crate::setters::setters;

/// How a motion speeds up and slows down.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Easing {
    /// At one speed.
    Linear,
    /// Ever faster, as under gravity.
    In,
    /// Ever slower.
    Out,
    /// Slow at both ends.
    InOut,
    /// Your own curve from 0 to 1. What it gives is clamped to that range, so that tiles keep to
    /// their paths.
    Custom(fn(f32) -> f32),
}

impl Easing {
    pub(super) fn apply(self, time: f32) -> f32 {
        let eased = match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => time * (2.0 - time),
            Self::InOut => time * time * (3.0 - 2.0 * time),
            Self::Custom(curve) => curve(time),
        };
        if eased.is_nan() { time } else { eased.clamp(0.0, 1.0) }
    }
}

/// The length and easing of one kind of motion.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pace {
    /// How long it takes. For a tile that travels this is the time for one cell, and it grows with
    /// the square root of the distance, as a fall does.
    pub duration: Duration,
    /// Its easing.
    pub easing: Easing,
}

impl Pace {
    /// A motion of this length and easing.
    pub const fn new(duration: Duration, easing: Easing) -> Self {
        Self { duration, easing }
    }
}

/// The pace of each [`Motion`](super::Motion). The defaults may be tuned in a later release.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pacing {
    /// Which way counts as falling; down by default. With `None`, as for sokoban, tiles slide.
    pub gravity: Option<Direction>,
    /// For falls, and for slides round obstacles on the way.
    pub fall: Pace,
    /// For the moment after a fall. The next step does not wait for it.
    pub land: Pace,
    /// For other slides. A tile that merges goes at the pace of one that moves the same way.
    pub slide: Pace,
    /// For swaps.
    pub swap: Pace,
    /// For shots and reshuffles.
    pub fly: Pace,
    /// For tiles that vanish, appear or change in place.
    pub pop: Pace,
    /// For tiles that drop off the board. The next step does not wait for them.
    pub drop: Pace,
    /// How much each [appended](super::Timeline::append) move that waits adds to the speed. With
    /// the default of 2, a move plays three times as fast while one other waits, and five times
    /// while two do. With 0 nothing hurries, as suits a replay.
    pub hurry: u8,
}

impl Default for Pacing {
    fn default() -> Self {
        let pace = |ms, easing| Pace::new(Duration::from_millis(ms), easing);
        Self {
            gravity: Some(Direction::Down),
            fall: pace(140, Easing::In),
            land: pace(160, Easing::Linear),
            slide: pace(110, Easing::InOut),
            swap: pace(160, Easing::InOut),
            fly: pace(100, Easing::Linear),
            pop: pace(180, Easing::Linear),
            drop: pace(190, Easing::In),
            hurry: 2,
        }
    }
}

setters!(Pacing {
    gravity: Option<Direction>,
    fall: Pace,
    land: Pace,
    slide: Pace,
    swap: Pace,
    fly: Pace,
    pop: Pace,
    drop: Pace,
    hurry: u8,
});
