//! Elements as level data, through the public API and level files alone.

#[path = "../cascade/at_rest.rs"]
mod at_rest;
#[path = "../common/mod.rs"]
mod common;
#[path = "../cascade/drawn.rs"]
#[allow(dead_code, reason = "the engine's own tests use the rest")]
mod drawn;
#[path = "../random_play/mod.rs"]
mod random_play;

mod flow_fixtures;
mod flow_games;
mod flow_gravity;
mod gallery;
mod mechanics;
mod minds;
mod minds_bots;
mod minds_check;
mod minds_generator;
mod player;
mod player_boosters;
mod player_clock;
mod player_mechanics;
mod player_screens;
mod random;
mod reacting_blockers;
mod reactions;
mod refusals;
mod shapes;
mod shapes_and_floors;
mod specials;
mod view;
mod words;
mod written;
