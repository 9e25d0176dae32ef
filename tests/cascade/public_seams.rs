//! The library's conveyors and blocker rules, compiled here as a user's own code would be. This
//! fails to build if they come to need anything private.

#[path = "../../src/cascade/features/blockers.rs"]
mod blockers;
#[path = "../../src/cascade/features/conveyors.rs"]
mod conveyors;
#[path = "../../src/cascade/features/releases.rs"]
#[allow(dead_code, reason = "the game itself lands the tiles that wait")]
mod releases;

use tilefall::cascade::{Conveyor, Puzzle, Setup};
use tilefall::collapse::TapInput;

use crate::drawn::*;

#[test]
fn a_copy_of_the_level_features_runs_beside_them() {
    let level = one_move(still("00.. 1234")).conveyors([Conveyor::new([at("0,1"), at("3,1")])]);
    let copies = (conveyors::Conveyors, blockers::BlockerRules::default());
    let mut game = Puzzle::<TapInput, _>::new(Setup::from(level).mechanic(copies)).unwrap();
    play(&mut game, "0,0");
    assert_eq!(draw(game.board()), ".... 3412");
}
