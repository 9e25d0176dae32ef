//! Specials alone, in pairs and in chains, and those that users add.

use tilefall::Pos;
use tilefall::match3::{Blast, Combo, Note, Recipe, Rules, Shape, Special, Tile};

use crate::drawn::{play, still};

fn around(special: char) -> String {
    format!("ababa cdcdc ab{special}ba cdcdc 00e0f")
}

#[test]
fn each_special_clears_its_cells() {
    for (special, mv, struck) in [
        ('-', "hammer:2,2", "ababa cdcdc ..... cdcdc 00e0f"),
        ('|', "hammer:2,2", "ab.ba cd.dc ab.ba cd.dc 00.0f"),
        ('+', "hammer:2,2", "ababa c...c a...a c...c 00e0f"),
        // The commonest colour, or that of the tile it is swapped with.
        ('@', "hammer:2,2", "ababa .d.d. ab.ba .d.d. 00e0f"),
        ('@', "2,2-1,2", "a.a.a cdcdc a...a cdcdc 00e0f"),
    ] {
        assert_eq!(play(still(&around(special)), mv).struck, struck, "{special}");
    }
}

#[test]
fn a_matched_special_fires_where_it_lands() {
    assert_eq!(play(still("ababa cdcdc 99e|f"), "3,2-2,2").after, "...ba ab.dc cd.ef");
}

#[test]
fn all_ten_pairs_combine_in_either_order() {
    let cross = "aba.aba cdc.cdc aba.aba ....... aba.aba cdc.cd9 9ba.aba";
    let wide_cross = "ab...ba cd...dc ....... ....... ....... cd...d9 9b...ba";
    for ([a, b], struck) in [
        (['-', '-'], cross),
        (['-', '|'], cross),
        (['|', '|'], cross),
        (['-', '+'], wide_cross),
        (['|', '+'], wide_cross),
        (['+', '+'], "abababa c.....c a.....a c.....c a.....a c.....9 9bababa"),
        (['@', '-'], "abababa cdcdcdc abababa cd..cdc abababa ....... ......."),
        (['@', '|'], ".babab. .dcdcd. .babab. .d..cd. .babab. .dcdcd. .babab."),
        (['@', '+'], "abababa cdcdcdc abababa cd..cdc ababa.. ..cdc.. ..aba.."),
        (['@', '@'], "....... ....... ....... ....... ....... ....... ......."),
    ] {
        for pair in [format!("{a}{b}"), format!("{b}{a}")] {
            let before = format!("abababa cdcdcdc abababa cd{pair}cdc abababa cdcdcd9 9bababa");
            let played = play(still(&before), "2,3-3,3");
            assert_eq!(played.struck, struck, "{pair}");
            assert!(played.notes().any(|note| matches!(note, Note::Combined { .. })));
        }
    }
}

#[test]
fn a_chain_fires_each_special_once_in_the_order_hit() {
    let played = play(still("-a|b- cd+dc 00e0f"), "hammer:0,0");
    assert_eq!(played.fired(), ["0,0", "2,0", "4,0", "2,1"]);
    assert_eq!(played.struck, "..... c...c 0...f");
}

#[test]
fn a_new_special_outlives_the_blasts_of_its_wave() {
    assert_eq!(play(still("ab9cd -919e"), "2,0-2,1").struck, "ab1cd ..|..");
}

#[test]
fn each_further_blast_hits_its_cells() {
    let cells = Blast::Cells(vec![Pos::new(1, -2), Pos::new(9, 9)]);
    for (blast, struck) in [
        (Blast::Rows(1), "ababa ..... ..... ..... 00e0f"),
        (Blast::Columns(1), "a...a c...c a...a c...c 0...f"),
        (Blast::Square(8), "..... ..... ..... ..... ....."),
        (Blast::Diamond(2), "ab.ba c...c ..... c...c 00.0f"),
        (Blast::Diagonals, ".bab. c.c.c ab.ba c.c.c .0e0."),
        (cells, "aba.a cdcdc ab.ba cdcdc 00e0f"),
    ] {
        let rules = Rules::default().specials([Special::new("bomb", [blast])]);
        assert_eq!(play(still(&around('+')).rules(rules), "hammer:2,2").struck, struck);
    }
}

#[test]
fn a_user_adds_a_special_with_its_recipe_and_combo() {
    let rules = Rules::default()
        .specials([Special::new("bishop", [Blast::Diagonals])])
        .recipes([Recipe::new(Shape::Four, "bishop")]);
    let made = |rules| play(still("ab0de fg+ij 0010k lm0no").goals([]).rules(rules), "2,3-2,2");
    let bishop = made(rules.clone());
    assert_eq!(bishop.after, "..0.e ab+dj fg!ik lm1no");
    let Some(Tile::Special(kind, _)) = bishop.game.cells()[Pos::new(2, 2)] else { panic!() };
    assert_eq!(bishop.game.special(kind).unwrap().name, "bishop");
    assert_eq!(bishop.then("hammer:2,2").struck, "..0.. a.+.j fg.ik l.1.o");

    // Without a combo, a pair has the blasts of both.
    assert_eq!(bishop.then("2,1-2,2").struck, "..0.. a...j f...k l...o");
    let combo = Combo::new(["bishop", "bomb"], [Blast::Row]);
    assert_eq!(made(rules.combos([combo])).then("2,1-2,2").struck, "..0.e ab.dj ..... lm1no");
}
