//! What each edit of a mechanic does, and what a mechanic is told.

use tilefall::cascade::{
    Blast, Blocker, BlockerId, Board, Edit, EditError, Goal, Hit, Mechanic, Rules, Setup,
    SizeRecipe, Tile,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::{Colour, Event, Game, Pos};

use crate::drawn::*;

/// Taps 0,0 in a level, and then makes these edits. Gives the game and the events.
macro_rules! edited {
    ($level:expr, |$board:ident| $edits:block) => {{
        #[derive(Clone, Debug, PartialEq)]
        struct Editor;

        impl Mechanic for Editor {
            fn after_move(&mut self, $board: &mut Edit<'_>) $edits
        }
        let mut game = Collapse::new(Setup::from($level).mechanic(Editor)).unwrap();
        let events = play(&mut game, "0,0");
        (game, events)
    }};
}

#[test]
fn a_hit_damages_a_cell_once_and_earns_its_points() {
    let (game, _) = edited!(one_move(still("00123")), |board| {
        board.hit(at("3,0")).unwrap();
        for cell in [at("3,0"), at("0,0")] {
            assert_eq!(board.hit(cell), Err(EditError::NothingToHit(cell)));
        }
    });
    assert_eq!((draw(game.board()), game.score()), ("..1.3".into(), 30));
}

#[test]
fn a_blast_hits_its_cells_unless_it_is_off_the_board() {
    let (game, _) = edited!(one_move(still("012 034")), |board| {
        board.blast(&Blast::Column, at("1,0")).unwrap();
        assert_eq!(board.blast(&Blast::Row, at("3,0")), Err(EditError::Outside(at("3,0"))));
    });
    assert_eq!((draw(game.board()), game.score()), ("..2 ..4".into(), 40));
}

#[test]
fn a_step_parts_the_animation_of_two_edits() {
    let (_, events) = edited!(one_move(still("00123")), |board| {
        let put = |board: &mut Edit<'_>, cell| {
            board.set(at(cell), built_in(BlockerId::CRATE, 1)).unwrap()
        };
        put(board, "2,0");
        put(board, "3,0");
        board.step().unwrap();
        put(board, "4,0");
    });
    let changes = tilefall::event::steps(&events)
        .map(|step| step.iter().filter(|event| matches!(event, Event::Change { .. })).count());
    assert_eq!(Vec::from_iter(changes.filter(|&count| count > 0)), [2, 1]);
}

#[test]
fn progress_counts_only_toward_a_goal_of_that_name() {
    let level = still("0011").goals([Goal::Own { name: "paint".into(), count: 5 }]);
    let (game, _) = edited!(level, |board| {
        board.add_progress("paint", 2).unwrap();
        assert_eq!(board.add_progress("pain", 1), Err(EditError::NoSuchGoal));
    });
    assert_eq!(Vec::from_iter(game.board().goals().map(|progress| progress.done)), [2]);
}

#[test]
fn a_blocker_cannot_be_given_a_colour_that_its_kind_lacks() {
    let (game, _) = edited!(one_move(with(Blocker::balloon(), "0012")), |board| {
        let colour = Colour::new(1).unwrap();
        let Some(Tile::Blocker(kind, mut state)) = board.make("balloon", colour) else {
            panic!("the level has balloons")
        };
        board.set(at("2,0"), Tile::Blocker(kind, state)).unwrap();
        state.colour = Some(colour);
        assert_eq!(board.set(at("3,0"), Tile::Blocker(kind, state)), Err(EditError::UnknownTile));
    });
    assert_eq!(draw(game.board()), "..%2");
}

#[test]
fn a_mechanic_makes_jelly_covers_and_crates_by_name_in_any_level() {
    let (game, _) = edited!(one_move(still("00123")), |board| {
        for (name, cell) in [("jelly", "2,0"), ("cover", "3,0"), ("crate", "4,0")] {
            let blocker = board.make(name, Colour::new(0).unwrap()).unwrap();
            board.set(at(cell), blocker).unwrap();
        }
    });
    let cells = |name| Vec::from_iter(game.board().blockers(name).map(|(at, _)| at.x));
    assert_eq!(["jelly", "cover", "crate"].map(cells), [[2], [3], [4]]);
}

#[test]
fn an_optional_mechanic_hears_each_hit() {
    #[derive(Clone, Debug, PartialEq)]
    struct Hits(Vec<Pos>);

    impl Mechanic for Hits {
        fn on_hit(&mut self, _: &mut Edit<'_>, hit: Hit) {
            self.0.push(hit.at);
        }
    }
    let mut game = Collapse::new(Setup::from(still("100")).mechanic(Some(Hits(vec![])))).unwrap();
    play(&mut game, "1,0");
    assert_eq!(game.mechanic(), &Some(Hits(vec![at("1,0"), at("2,0")])));
}

#[test]
fn a_veto_sees_a_group_in_reading_order_and_keeps_moves_off_the_list() {
    #[derive(Clone, Debug, PartialEq)]
    struct NoPairs;

    impl Mechanic for NoPairs {
        fn allows(&self, _: &Board, cells: &[Pos]) -> bool {
            assert!(cells.is_sorted(), "{cells:?}");
            cells.len() > 2
        }
    }
    let level = |recipe| still("0102 0002").rules(Rules::default().sizes([recipe]));
    let setup = Setup::from(level(SizeRecipe::nothing(5))).mechanic(NoPairs);
    assert_eq!(listed(&Collapse::new(setup).unwrap()), ["0,0"]);
    let makes_special = start::<TapInput>(level(SizeRecipe::new(5, "bomb")));
    assert_eq!(listed(&makes_special), ["0,0", "2,0", "0,1", "1,1", "2,1", "3,0"]);
}
