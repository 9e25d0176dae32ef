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
mod refusals;
mod shapes;
mod specials;
mod starts;
#[cfg(feature = "serde")]
mod stored;
mod warnings;
