//! Levels on demand: the generators, the tuner, and solving and shortening full-size sokoban levels.

mod bubble;
mod checks;
#[path = "../common/mod.rs"]
mod common;
mod level_games;
mod sokoban_generator;
mod sokoban_solutions;
mod tuner;
