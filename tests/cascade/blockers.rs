//! Blockers that a level defines.

use tilefall::Colour;
use tilefall::cascade::{Blocker, BlockerLayer, HitBy, Level, Puzzle, Tile};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::match3::SwapInput;

use crate::drawn::{after, at, draw, play, refusal, start, still, with};

fn thing() -> Blocker {
    Blocker::new("thing")
}

fn hit_points<I: tilefall::cascade::Input>(game: &Puzzle<I>) -> Vec<u8> {
    game.board().blockers("thing").map(|(_, state)| state.hit_points).collect()
}

#[test]
fn what_hits_a_blocker_is_data() {
    let (red, moves) =
        (HitBy::Colour(Colour::new(0).unwrap()), ["0,0", "3,0", "5,0", "hammer:2,0"]);
    let hit = |hit_by: &[HitBy]| {
        let level = with(thing().hit_by(hit_by), "00%11-");
        moves.map(|mv| {
            let mut game = start::<TapInput>(level.clone());
            crate::drawn::try_play(&mut game, mv).is_ok() && hit_points(&game).is_empty()
        })
    };
    assert_eq!(hit(&thing().hit_by), [true; 4]);
    assert_eq!(hit(&[HitBy::Clear]), [true, true, false, false]);
    assert_eq!(hit(&[red]), [true, false, false, false]);
    assert_eq!(hit(&[HitBy::Blast]), [false, false, true, true]);
    assert_eq!(hit(&[]), [false; 4]);
    assert_eq!(
        refusal::<TapInput>(with(thing().hit_by([]), "00%"), "hammer:2,0"),
        "there is nothing to break at 2,0"
    );
}

#[test]
fn a_blocker_loses_one_point_in_a_wave_and_without_any_never_breaks() {
    let level = with(thing().hit_points(3).drawing("...\n..2"), "000 %0?");
    let mut game = start::<TapInput>(level);
    play(&mut game, "0,0");
    assert_eq!(hit_points(&game), [2, 1]);
    assert_eq!(after::<TapInput>(with(thing().hit_points(0), "00%"), "0,0"), "..%");
}

#[test]
fn a_hit_that_it_withstands_does_not_shield_it_from_a_blast_in_the_same_wave() {
    let level = with(thing().hit_by([HitBy::Blast]), "9-19%");
    assert_eq!(after::<SwapInput>(level, "3,0-2,0"), ".....");
    let level = with(thing().hit_by([HitBy::Blast]), "%9-19");
    assert_eq!(after::<SwapInput>(level, "4,0-3,0"), ".....");
}

#[test]
fn it_falls_and_swaps_only_if_it_is_defined_so() {
    let hard = || thing().hit_by([]);
    assert_eq!(after::<TapInput>(with(hard(), "%1 00"), "0,1"), "%. .1");
    assert_eq!(after::<TapInput>(with(hard().falls(true), "%1 00"), "0,1"), ".. %1");
    assert_eq!(after::<SwapInput>(with(hard().swaps(true), "00%0"), "2,0-3,0"), "...%");
    assert_eq!(
        refusal::<SwapInput>(with(hard(), "00%0 1121"), "2,0-3,0"),
        "the tile at 2,0 is locked"
    );
}

#[test]
fn a_coloured_one_clears_as_a_tile_and_is_not_hit_from_beside() {
    let level =
        || still("01100 22345").blockers([thing().coloured(true).at([at("2,0")])]).slides(false);
    assert_eq!(after::<TapInput>(level(), "2,0"), "0..00 22345");
    assert_eq!(after::<TapInput>(level(), "3,0"), "01%.. 22345");
}

#[test]
fn one_under_a_tile_is_hit_through_it_and_one_over_it_takes_the_hit() {
    let level = |layer| still("0011").blockers([thing().layer(layer).at([at("1,0"), at("2,0")])]);
    for (layer, board) in [(BlockerLayer::Under, "..11"), (BlockerLayer::Over, ".011")] {
        let mut game = start::<TapInput>(level(layer));
        play(&mut game, "0,0");
        let left = Vec::from_iter(game.board().blockers("thing").map(|(at, _)| at));
        assert_eq!((draw(game.board()), left), (board.into(), vec![at("2,0")]));
    }
}

#[test]
fn a_cover_that_only_clears_beside_it_hit_hides_its_tile() {
    let frost = thing().layer(BlockerLayer::Over).hit_by([HitBy::Beside]).at([at("2,0")]);
    let mut game = start::<TapInput>(still("0000").blockers([frost]));
    assert_eq!(game.board().colour(at("2,0")), None);
    assert!(matches!(game.board().get(Layer::COVER, at("2,0")), Some(Tile::Blocker(..))));
    play(&mut game, "0,0");
    assert_eq!((draw(game.board()), hit_points(&game)), ("..00".into(), vec![]));
}

#[test]
fn a_faulty_blocker_is_refused_by_name_or_by_cell() {
    let why = |blockers: &[Blocker]| {
        let level = Level::new("????\n????\n?=?#").jelly("1...\n....\n....").blockers(blockers);
        Puzzle::<SwapInput>::check(&level.into()).unwrap_err().to_string()
    };
    let under = || thing().layer(BlockerLayer::Under);
    for (blockers, reason) in [
        (
            vec![Blocker::new("bomb")],
            "\"bomb\" is the name of an item, a special or another blocker",
        ),
        (vec![thing(), thing()], "\"thing\" is the name of"),
        (vec![Blocker::new("x")], "needs a name of 2 to 64"),
        (vec![thing().symbol('a')], "needs a symbol of its own"),
        (vec![thing().symbol('%'), Blocker::new("other").symbol('%')], "\"other\" needs a symbol"),
        (vec![under().falls(true)], "cannot fall, swap or have a colour"),
        (vec![thing().at([at("9,9")])], "9,9 is outside the board"),
        (vec![thing().at([at("3,2")])], "3,2 is a hole or a wall"),
        (vec![thing().at([at("1,2")])], "1,2 is taken"),
        (vec![under().at([at("0,0")])], "0,0 has something else in that layer"),
        (vec![thing().layer(BlockerLayer::Over).at([at("1,2")])], "1,2 has no tile to cover"),
        (vec![thing().drawing("1")], "the drawing is 1x1"),
        (vec![thing(); 65], "65 is outside the limit"),
    ] {
        let message = why(&blockers);
        assert!(message.starts_with("blockers: ") && message.contains(reason), "{message}");
    }
}
