//! Swap match-3, a module a topic.

#[path = "../common/mod.rs"]
mod common;

mod boosters;
mod detection;
mod drawn;
mod generated;
mod goals;
mod levels;
mod obstacles;
mod refusals;
mod shapes;
mod specials;
mod starts;
#[cfg(feature = "serde")]
mod stored;
mod warnings;
