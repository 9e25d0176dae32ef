//! The rules of tapping.

use tilefall::cascade::{GroupRules, Level, Loss, Note, Phase, Rules, SizeRecipe, SpecialId, Tile};
use tilefall::collapse::TapInput;
use tilefall::{Colour, Game};

use crate::drawn::{after, at, draw, lines, listed, notes, play, refusal, start, still};

fn tap(level: Level, moves: &str) -> String {
    after::<TapInput>(level, moves)
}

#[test]
fn a_tap_clears_its_group_and_nothing_clears_by_itself() {
    assert_eq!(tap(still("1221 0002 2113"), "1,2"), "1..1 0222 2003");
    assert_eq!(tap(still("010 100 232"), "1,1"), "0.. 11. 232");
}

#[test]
fn a_tap_that_clears_nothing_says_why() {
    let level = || still("*... 0011 2=34").slides(false).exits([at("3,0")]);
    let why = |mv| refusal::<TapInput>(level(), mv);
    assert_eq!(why("0,2"), "the move at 0,2 has 1 of the 2 tiles needed");
    assert_eq!(why("4,0"), "4,0 is outside the board");
    for cell in ["0,0", "1,0", "1,2"] {
        assert_eq!(why(cell), format!("there is no tile to clear at {cell}"));
    }
    let strict = still("0011 2221").collapse(GroupRules::default().min_group(3));
    assert_eq!(refusal::<TapInput>(strict, "0,0"), "the move at 0,0 has 2 of the 3 tiles needed");
    assert_eq!(refusal::<TapInput>(still("-00").covers("1.."), "0,0"), "the tile at 0,0 is locked");
}

#[test]
fn the_size_of_a_group_picks_the_special_which_appears_at_the_tap() {
    let made = Vec::from_iter(
        (4..=10).map(|tiles| tap(still(&"0".repeat(tiles)).slides(false), "1,0").replace('.', "")),
    );
    assert_eq!(made, ["", "-", "|", "+", "+", "@", "@"]);
    assert_eq!(tap(still("00000"), "3,0"), "...-.");

    let sizes = Rules::default().sizes([SizeRecipe::new(3, "bomb"), SizeRecipe::nothing(5)]);
    let made = [2, 3, 4, 9]
        .map(|tiles| tap(still(&"0".repeat(tiles)).rules(sizes.clone()), "0,0").replace('.', ""));
    assert_eq!(made, ["", "+", "+", ""]);
    assert_eq!(tap(still("00000").rules(Rules::default().built_in_recipes(false)), "0,0"), ".....");
}

#[test]
fn every_tap_with_an_outcome_of_its_own_is_listed() {
    let game = start::<TapInput>(still("11-2 0003 4009"));
    assert_eq!(listed(&game), ["0,0", "2,0", "0,1", "1,1", "2,1", "1,2", "2,2"]);
}

#[test]
fn a_tap_fires_a_special_and_specials_join_no_group() {
    assert_eq!(tap(still("123 4-5 678"), "1,1"), "... 123 678");
    assert_eq!(tap(still("99@ 123"), "0,0"), "..@ 123");
    let mut game = start::<TapInput>(still("9@12 3949"));
    assert_eq!(game.cells()[at("1,0")], Some(Tile::Special(SpecialId::COLOUR, Colour::new(9))));
    play(&mut game, "1,0");
    assert_eq!(draw(game.board()), "..1. 3.42");
}

#[test]
fn touching_specials_combine_around_the_tap() {
    let level = || still("1234 5-|6 7812").slides(false);
    assert_eq!(tap(level(), "1,1"), ".... 1.34 7.12");
    assert_eq!(tap(level(), "2,1"), ".... 12.4 78.2");
    assert_eq!(tap(still("1234 5-6| 7812").slides(false), "1,1"), ".... 123. 781.");
    assert_eq!(tap(still("@|12 3495 6781").slides(false), "1,0"), "...2 34.5 67.1");
}

#[test]
fn of_several_that_touch_the_strongest_is_the_partner_and_the_rest_fire_alone() {
    let events = play(&mut start::<TapInput>(still("-|+12")), "0,0");
    let fired = Vec::from_iter(notes(&events).filter_map(|note| match note {
        Note::Combined { specials, .. } => Some(specials.to_vec()),
        Note::Fired { special, .. } => Some(vec![special]),
        _ => None,
    }));
    assert_eq!(fired, [vec![SpecialId::ROW, SpecialId::BOMB], vec![SpecialId::COLUMN]]);
}

#[test]
fn a_group_hits_the_crates_beside_it_once_and_its_own_ice_and_jelly() {
    let mut game = start::<TapInput>(
        still("0001 =0=2").crates("....\n2...").covers("1...\n....").jelly("....\n.1.."),
    );
    play(&mut game, "1,0");
    assert_eq!((draw(game.board()), game.score()), ("0..1 =..2".into(), 3 * 10 + 4 * 50));
}

#[test]
fn a_preview_tells_what_the_first_wave_does() {
    let game = start::<TapInput>(still("0001 =002"));
    let preview = game.preview(at("2,1").into()).unwrap();
    assert_eq!(preview.positions(), ["0,0", "1,0", "2,0", "0,1", "1,1", "2,1"].map(at));
    assert_eq!(preview.specials(), [(at("2,1"), Tile::Special(SpecialId::ROW, None))]);
    assert_eq!(preview.points(), 100);
    assert!(game.preview(at("3,0").into()).is_err());
}

#[test]
fn a_board_without_a_group_is_reshuffled_or_else_lost() {
    let level = |board| Level::new(lines(board)).refill(false);
    let mut game = start::<TapInput>(level("001 212"));
    assert!(notes(&play(&mut game, "0,0")).any(|note| note == Note::Reshuffled));
    assert!(!listed(&game).is_empty());

    let mut game = start::<TapInput>(level("001 234"));
    play(&mut game, "0,0");
    assert_eq!(game.phase(), Phase::Lost(Loss::Unplayable));
}

#[test]
fn a_preview_shows_what_is_only_damaged_too() {
    let game = start::<TapInput>(still("00=1").crates("..2."));
    let preview = game.preview(at("0,0").into()).unwrap();
    assert_eq!(preview.positions(), ["0,0", "1,0", "2,0"].map(at));
}

#[test]
fn a_booster_is_only_granted_by_that_word() {
    let read = |text: &str| text.parse::<tilefall::cascade::Move<tilefall::Pos>>();
    assert!(read("Grant:hammer").is_ok() && read("use:hammer").is_err());
}
