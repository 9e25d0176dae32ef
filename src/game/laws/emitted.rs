//! The old board plus the events is the new board.

use core::fmt::Debug;

use super::violation::{Law, Violation, require, violation};
use crate::event::{Event, Scene, steps};

pub(super) fn check_emitted<T: Clone + PartialEq + Debug, N>(
    mut followed: Scene<T>,
    events: &[Event<T, N>],
    shown: &Scene<T>,
) -> Result<(), Violation> {
    for (number, step) in (1..).zip(steps(events)) {
        followed.apply(step).map_err(|error| {
            let hint = "a tile that arrives in a step can only leave in a later one";
            violation(Law::Events, format_args!("in step {number}, {error} ({hint})"))
        })?;
    }
    require(followed.layout() == shown.layout(), Law::Events, "the layout changed untold")?;
    for placed in followed.tiles().chain(shown.tiles()) {
        let (layer, at) = (placed.layer, placed.at);
        let (emitted, shown) = (followed.get(layer, at), shown.get(layer, at));

        require(
            emitted == shown,
            Law::Events,
            format_args!("the events put {emitted:?} at {at}, and the board has {shown:?}"),
        )?;
    }
    Ok(())
}
