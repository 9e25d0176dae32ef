//! Which positions bots think good.

use tilefall::cascade::{Blocker, Board, Goal, Mechanic, Setup};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::{Game, Lookahead};

use crate::drawn::*;

#[test]
fn a_countdown_is_dreaded_as_it_runs_down_unless_the_moves_end_first() {
    let [one, two, five, six, fifty] = [1, 2, 5, 6, 50].map(|count| {
        let bomb = Blocker::countdown().count(count).at([at("2,0")]);
        start::<TapInput>(still("001").blockers([bomb]).moves(5)).evaluate()
    });
    assert!(one < two && two < five && five < six, "{one} {two} {five} {six}");
    assert_eq!(six, fifty);
}

#[test]
fn each_hit_on_a_blocker_of_a_goal_counts_before_it_breaks() {
    let goal = Goal::Blocker { name: "safe".into(), count: None };
    let level = with(Blocker::new("safe").hit_points(3), "%00").goals([goal]);
    let mut game = start::<TapInput>(level);
    let [one_hit, two_hits] = [(); 2].map(|()| {
        play(&mut game, "hammer:0,0");
        game.evaluate() - game.score()
    });
    // A whole goal is worth a million.
    assert!(100_000 < one_hit && one_hit < two_hits && two_hits < 1_000_000);
}

#[test]
fn a_mechanic_adds_its_own_opinion() {
    #[derive(Clone, Debug, PartialEq)]
    struct Opinion(i64);

    impl Mechanic for Opinion {
        fn evaluate(&self, _: &Board) -> i64 {
            self.0
        }
    }
    let plain = start::<TapInput>(still("001")).evaluate();
    let setup = Setup::from(still("001")).mechanic((Some(Opinion(700)), Opinion(-30)));
    assert_eq!(Collapse::new(setup).unwrap().evaluate(), plain + 670);
}
