//! The library's conveyors, compiled here as a user's own code would be. This fails to build if
//! they come to need anything private.

#[path = "../../src/cascade/conveyors.rs"]
mod conveyors;

use tilefall::cascade::{Conveyor, Puzzle, Setup};
use tilefall::collapse::TapInput;

use crate::drawn::*;

#[test]
fn a_copy_of_the_conveyors_runs_beside_them() {
    let level = one_move(still("00.. 1234")).conveyors([Conveyor::new([at("0,1"), at("3,1")])]);
    let mut game =
        Puzzle::<TapInput, _>::new(Setup::from(level).mechanic(conveyors::Conveyors)).unwrap();
    play(&mut game, "0,0");
    assert_eq!(draw(game.board()), ".... 3412");
}
