//! Levels that name their colours.

use tilefall::cascade::{Level, Tile};
use tilefall::collapse::Collapse;
use tilefall::grid::Palette;
use tilefall::match3::Match3;
use tilefall::{Colour, Game, Pos};

const BOARD: &str = "??????\n??????\n??????\n??????\nrgbrgb";

fn colours(symbols: &str) -> impl Iterator<Item = Colour> {
    symbols.chars().filter_map(Colour::from_symbol)
}

fn read(colours: &str) -> Result<Level, toml::de::Error> {
    toml::from_str(&format!("board = {BOARD:?}\ncolours = {colours}"))
}

#[test]
fn every_tile_that_comes_has_a_colour_of_the_list() {
    let level = read(r#"["r", "g", "B", "y"]"#).unwrap();
    assert_eq!(level, Level::new(BOARD).palette(colours("rgby")));
    let (mut game, mut seen) = (Match3::new(level.into()).unwrap(), Vec::new());
    for _ in 0..20 {
        game.play(game.hint().unwrap(), &mut ()).unwrap();
        seen.extend(game.board().cells().iter().flatten().filter_map(|tile| tile.colour()));
    }
    assert_eq!(Palette::from_iter(seen), colours("rgby").collect());
}

#[test]
fn a_list_gives_the_game_of_a_number_that_means_the_same_colours() {
    let [mut counted, mut listed] =
        ["4", r#"["r", "g", "b", "a"]"#].map(|it| Match3::new(read(it).unwrap().into()).unwrap());
    for _ in 0..20 {
        let hint = counted.hint().unwrap();
        counted.play(hint, &mut ()).unwrap();
        listed.play(hint, &mut ()).unwrap();
        assert_eq!(counted.board().cells(), listed.board().cells());
    }
}

#[test]
fn a_drawn_colour_outside_the_list_stays_but_does_not_join_it() {
    let game = Collapse::new(Level::new("???\n???\np??").palette(colours("rg")).into()).unwrap();
    assert_eq!(game.board().tile(Pos::new(0, 2)), colours("p").next().map(Tile::Plain));
    assert_eq!(game.board().palette(), colours("rg").collect());
}

#[test]
fn the_last_of_a_number_and_a_palette_counts() {
    let level = || Level::new(BOARD);
    assert_eq!(level().palette(colours("rgy")).colours(4), level().colours(4));
    assert_eq!(level().colours(4).palette(colours("rgy")), level().palette(colours("rgy")));
}

#[test]
fn a_palette_survives_every_format() {
    let level = Level::new("?").palette(colours("r1g")).moves(3);
    let json = r#"{"board":"?","colours":["1","G","R"],"moves":3}"#;
    assert_eq!(serde_json::to_string(&level).unwrap(), json);
    assert_eq!(level, serde_json::from_str(json).unwrap());
    assert_eq!(level, toml::from_str(&toml::to_string(&level).unwrap()).unwrap());
    assert_eq!(level, ron::from_str(&ron::to_string(&level).unwrap()).unwrap());
    assert_eq!(level, postcard::from_bytes(&postcard::to_allocvec(&level).unwrap()).unwrap());
    assert_eq!(level, rmp_serde::from_slice(&rmp_serde::to_vec(&level).unwrap()).unwrap());
}

#[test]
fn a_number_of_colours_is_stored_as_a_bare_number_in_its_place() {
    let level = Level::new("?").title("t").colours(4).slides(false);
    let postcard = b"\x04\x05board\x01?\x05title\x01t\x07colours\x04\x06slides\x00";
    assert_eq!(postcard::to_allocvec(&level).unwrap(), postcard);
    assert_eq!(level, postcard::from_bytes(postcard).unwrap());
    let message_pack = b"\x84\xa5board\xa1?\xa5title\xa1t\xa7colours\x04\xa6slides\xc2";
    assert_eq!(rmp_serde::to_vec(&level).unwrap(), message_pack);
    assert_eq!(level, rmp_serde::from_slice(message_pack).unwrap());
}

#[test]
fn a_faulty_list_says_what_is_wrong() {
    for (list, message) in [
        ("[]", "is empty"),
        (r#"["r", "R"]"#, "R is listed twice"),
        (r#"["red"]"#, "one digit or letter"),
        (r#""rgb""#, r#"a list such as ["r", "g", "b"]"#),
        ("4\npalette = [1]", "duplicate field `colours`"),
    ] {
        let error = read(list).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
}
