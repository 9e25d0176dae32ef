//! The smallest levels of the faults that random games have found.

use tilefall::cascade::{Goal, Move, Setup};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::game::Budget;
use tilefall::play::Record;
use tilefall::{Game, Pos};

use crate::drawn::{after, listed, start};
use crate::written::written;

#[test]
fn each_tap_on_a_group_is_listed_if_the_level_reacts_where_it_was() {
    let level =
        written(r#"on = [{ when = "clear", do = [{ hit = { square = 1 } }] }]"#, "3312240055");
    assert_eq!(after::<TapInput>(level.clone(), "3,0"), "33...40055");
    assert_eq!(after::<TapInput>(level.clone(), "4,0"), "331...0055");
    assert_eq!(listed(&start::<TapInput>(level))[2..4], ["3,0", "4,0"]);
}

/// Plain tiles make room for each other, so the waiting ones landed 100 times for each spare move.
#[test]
fn a_finale_counts_the_landings_of_waiting_tiles_among_its_waves() {
    let fields = r#"refill = true
        colours = 9
        moves = 5000
        rules.finale = ["bomb"]
        on = [{ when = { fired = "bomb" }, do = [{ release = ["0", "0", "0", "0", "0", "0", "0", "0"], times = 255 }] }]"#;
    let mut game = start::<TapInput>(written(fields, "00?").goals([Goal::Score(1)]));
    game.play_within(Move::Play(Pos::new(0, 0)), &mut Budget::new(200_000)).unwrap();
    assert!(game.moves_left() > Some(4_900), "{:?}", game.moves_left());
}

#[test]
fn a_grant_that_comes_too_late_is_not_held_against_the_player() {
    let setup = Setup::from(written("time_limit_ms = 1000", "0011"));
    let record = Record::<Collapse>::new(setup.clone(), vec!["grant:hammer@1001".parse().unwrap()]);
    assert!(record.verify(&setup).unwrap().game().status().is_over());
}
