//! Swap match-3, a module a topic.

#[path = "../common/mod.rs"]
mod common;

#[path = "../cascade/at_rest.rs"]
mod at_rest;
mod boosters;
mod detection;
mod drawn;
mod goals;
mod obstacles;
#[cfg(feature = "serde")]
mod palette;
mod refusals;
mod shapes;
mod specials;
#[cfg(feature = "serde")]
mod spelling;
mod starts;
#[cfg(feature = "serde")]
mod stored;
mod warnings;
