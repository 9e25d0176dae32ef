//! Each shape, what it makes, and cascades.

use tilefall::event::Layer;
use tilefall::match3::{Axis, Note, Recipe, Rules, Shape};
use tilefall::{Game, Pos};

use crate::drawn::{Played, lines, play, still};

fn matches(played: &Played) -> Vec<(Shape, u32)> {
    let shape = |note| match note {
        Note::Matched { shape, tiles, .. } => Some((shape, tiles)),
        _ => None,
    };
    played.notes().filter_map(shape).collect()
}

#[test]
fn each_shape_is_one_match_and_leaves_its_special() {
    for (shape, tiles, before, mv, after) in [
        (Shape::Three, 3, "abc 001 de0", "2,2-2,1", "... abc de1"),
        (Shape::Four, 4, "abcd 0010 ef0g", "2,2-2,1", "..c. ab|d ef1g"),
        (Shape::Four, 4, "0a 0b 10 0c", "1,2-0,2", ".a .b .1 -c"),
        (Shape::Five, 5, "ab0cd 00100", "2,0-2,1", "..1.. ab@cd"),
        (Shape::L, 5, "0ab 0cd 100 0ef", "0,3-0,2", "... .ab +cd 1ef"),
        (Shape::L, 5, "0100 2034 3042", "0,0-1,0", "1... 2.34 3+42"),
        (Shape::T, 5, "a0b 010 c0d e0f", "1,0-1,1", "... a.b c1d e+f"),
        (Shape::Cross, 5, "a0b c0d 010 e0f", "hammer:1,2", "... a.b c.d e+f"),
    ] {
        let played = play(still(before), mv);
        assert_eq!((matches(&played), &*played.after), (vec![(shape, tiles)], after), "{before}");
    }
}

#[test]
fn two_by_two_matches_where_the_rules_say_so() {
    let played = play(still("00a 0b0").rules(Rules::default().squares(true)), "2,1-1,1");
    assert_eq!((matches(&played), &*played.after), (vec![(Shape::Square, 4)], "..a ..b"));
}

#[test]
fn one_swap_can_make_two_matches() {
    let played = play(still("abc 001 110"), "2,2-2,1");
    assert_eq!((matches(&played), &*played.after), (vec![(Shape::Three, 3); 2], "... ... abc"));
}

#[test]
fn a_special_appears_at_the_moved_tile_and_its_jelly_is_hit() {
    for mv in ["2,2-2,1", "2,1-2,2"] {
        let played = play(still("abcd 0010 ef0g").jelly(lines(".... ..2. ....")), mv);
        assert_eq!(played.struck, "abcd ..|. ef1g");
        assert_eq!(played.hit_points(Layer::UNDER, Pos::new(2, 1)), 1);
    }
}

#[test]
fn recipes_come_before_the_built_in_ones() {
    let made = |rules| play(still("abcd 0010 ef0g").rules(rules), "2,2-2,1").struck;
    let with = |recipe| made(Rules::default().recipes([recipe]));
    let bomb = Recipe::new(Shape::Four, "bomb");
    assert_eq!(with(bomb.clone().axis(Axis::Horizontal)), "abcd ..+. ef1g");
    assert_eq!(with(bomb.axis(Axis::Vertical)), "abcd ..|. ef1g");
    assert_eq!(with(Recipe::nothing(Shape::Four)), "abcd .... ef1g");
    assert_eq!(made(Rules::default().built_in_recipes(false)), "abcd .... ef1g");
}

#[test]
fn each_wave_multiplies_its_points_by_its_number() {
    let played = play(still("2ab 2cd 001 2e0"), "2,3-2,2");
    assert_eq!((&*played.after, played.game.score()), ("... .ab .cd .e1", 30 + 2 * 30));
    assert!(played.had_wave(2) && !played.had_wave(3));
}

#[test]
fn tiles_match_where_they_land_and_not_in_mid_fall() {
    // The left 0 passes the other two on its way down.
    let played = play(still("0ab 100 1cd e1f").slides(false), "1,3-0,3");
    assert_eq!((matches(&played).len(), &*played.after), (1, ".ab .00 .cd 0ef"));

    // Here it lands beside them.
    let played = play(still("0ab 1cd e1f 100").slides(false), "1,2-0,2");
    assert_eq!((matches(&played).len(), &*played.after), (2, "... .ab .cd .ef"));
}
