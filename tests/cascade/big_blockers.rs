//! Blockers of 2×2 cells.

use tilefall::cascade::{
    Blocker, BlockerId, BlockerLayer, Edit, EditError, Input, Mechanic, Puzzle, Setup,
};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::{Colour, Direction};

use crate::drawn::*;

fn hit_points<I: Input>(game: &Puzzle<I>) -> Vec<u8> {
    game.board().blockers("box").map(|(_, state)| state.hit_points).collect()
}

#[test]
fn a_box_takes_one_hit_in_a_wave_however_many_of_its_cells_are_hit() {
    for (drawing, mv) in [("%%0 %%0 100", "2,0"), ("%%0 %%- 100", "2,1"), ("%%0 %%+ 100", "2,1")] {
        let mut game = start::<TapInput>(with(Blocker::big_box(), drawing));
        play(&mut game, mv);
        assert_eq!(hit_points(&game), [3], "{drawing}");
    }
}

#[test]
fn a_box_breaks_whole_and_tiles_fall_into_its_place() {
    let mut game = start::<TapInput>(with(Blocker::big_box().hit_points(1), "12. %%0 %%0"));
    play(&mut game, "hammer:1,2");
    assert_eq!(draw(game.board()), "... ..0 120");
    assert_eq!(tilefall::Game::score(&game), 50);
}

#[test]
fn a_box_that_falls_needs_room_under_both_halves() {
    let level = |drawing| with(Blocker::big_box().falls(true), drawing);
    assert_eq!(after::<TapInput>(level("1. %% %% 00 00"), "0,3"), ".. .. 1. %% %%");
    assert_eq!(after::<TapInput>(level("%% %% 01 02").slides(false), "0,2"), "%% %% .1 .2");
    assert_eq!(after::<TapInput>(level("%% %% %% %% 00"), "0,4"), ".. %% %% %% %%");
    assert_eq!(after::<TapInput>(level("0%%1 0%%2").gravity(Direction::Left), "0,0"), "%%1. %%2.");
    assert_eq!(after::<TapInput>(with(Blocker::big_box(), "%% %% 00"), "0,2"), "%% %% ..");
}

#[test]
fn a_box_falls_before_tiles_slide_under_it_and_passes_no_wall() {
    let level = || with(Blocker::big_box().falls(true), "%%1 %%2 003");
    assert_eq!(after::<TapInput>(level(), "0,2"), "..1 %%2 %%3");
    for wall in ["0,1-0,2", "0,2-1,2"] {
        let level = with(Blocker::big_box().falls(true), "%% %% 00 00").slides(false);
        assert_eq!(after::<TapInput>(crate::edges::walled(level, wall), "0,3"), "%% %% .. ..");
    }
}

#[test]
fn a_big_cover_locks_four_tiles_and_goes_at_once() {
    let tarp = Blocker::big_box().layer(BlockerLayer::Over).hit_points(1).at([at("0,0")]);
    let mut game = start::<TapInput>(still("120 340").blockers([tarp]));
    assert_eq!(filled(game.board(), Layer::COVER).len(), 4);
    play(&mut game, "hammer:1,1");
    assert_eq!(
        (draw(game.board()).as_str(), filled(game.board(), Layer::COVER).len()),
        ("120 340", 0)
    );
}

#[test]
fn a_mechanic_sets_and_removes_a_box_whole() {
    #[derive(Clone, Debug, PartialEq)]
    struct Mover;

    impl Mechanic for Mover {
        fn after_move(&mut self, board: &mut Edit<'_>) {
            let tile = board.make("box", Colour::new(0).unwrap()).unwrap();
            assert_eq!(board.set(at("4,0"), tile), Err(EditError::Outside(at("5,0"))));
            assert_eq!(board.swap(at("1,0"), at("2,0")), Err(EditError::Parted(at("1,0"))));
            board.set(at("1,0"), tile).unwrap();
            assert!(board.tile(at("0,0")).is_none());
            board.set(at("2,1"), built_in(BlockerId::CRATE, 1)).unwrap();
            assert_eq!(board.blockers("box").count(), 0);
            board.set(at("3,0"), tile).unwrap();
            board.remove(Layer::TILE, at("4,1")).unwrap();
        }
    }
    let setup = Setup::from(one_move(with(Blocker::big_box(), "%%120 %%340"))).mechanic(Mover);
    let mut game = Puzzle::<TapInput, _>::new(setup).unwrap();
    play(&mut game, "4,0");
    assert_eq!(draw(game.board()), "..... ..=..");
}

#[test]
fn a_box_that_does_not_fit_names_its_cell() {
    let placed = |cell| setup_error(still("001 2=4").blockers([Blocker::big_box().at([at(cell)])]));
    assert_eq!(placed("2,0"), "blockers: 3,0 is outside the board");
    assert_eq!(placed("0,0"), "blockers: 1,1 is taken");
    let drawn = setup_error(with(Blocker::big_box(), "%%%0 %%%0"));
    assert_eq!(drawn, "blockers: 2,0 has a large blocker that is not drawn whole");
    let floating = setup_error(with(Blocker::big_box().falls(true), "%%0 %%0 ..#").slides(false));
    assert_eq!(floating, "board: the tile at 0,0 floats");
    let divided = crate::edges::walled(with(Blocker::big_box(), "%%0 %%0"), "0,1-1,1");
    assert_eq!(setup_error(divided), "blockers: 0,0 has a large blocker with a wall through it");
}

#[test]
fn a_box_hangs_in_the_air_if_it_never_falls_or_has_a_cover() {
    let level = |falls| with(Blocker::big_box().falls(falls), "%%0 %%0 ..#").slides(false);
    for level in [level(false), level(true).covers(lines("... .9. ..."))] {
        assert_eq!(after::<TapInput>(level, "2,0"), "%%. %%. ..#");
    }
}
