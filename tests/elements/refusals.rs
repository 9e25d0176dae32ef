//! Elements that cannot be played as they are written.

use crate::drawn::*;
use crate::written::*;

#[test]
fn a_faulty_reaction_is_named_with_its_owner_and_its_place() {
    for (reaction, why) in [
        (
            r#"when = { broken = "kye" }, do = "hit""#,
            "\"kye\" is no colour, special or blocker of this level",
        ),
        (r#"when = "move", do = { put = "special" }"#, "\"special\" is no one kind of tile"),
        (r#"when = { move = "crate" }, do = "hit""#, "`move` is about no kind"),
        (r#"when = { spared = 1 }, do = "hit""#, "`spared` needs the name of a blocker"),
        (r#"when = { clear = "crate" }, do = "hit""#, "`clear` takes only colours"),
        (r#"when = "fired", do = "hit""#, "`fired` needs the name of a special"),
        (r#"when = "swapped", do = "hit""#, "`swapped` needs swaps = true"),
        (r#"when = "move", do = { hit = "same" }"#, "`same` needs an action before it"),
        (
            r#"when = "move", do = { hit = "swept" }"#,
            "`swept` needs a trigger that a clear or a blast sets off",
        ),
        (r#"when = "move", do = { hit = ["5,0"] }"#, "5,0 is outside the board"),
        (r#"when = "move", do = "step""#, "`step` needs an area to step to, such as \"beside\""),
        (r#"when = "move", do = { hit = "board", pick = 0 }"#, "`pick` must be at least 1"),
        (
            r#"when = "move", do = { put = "row", pick = 3 }"#,
            "`pick` needs an area to pick from, such as at = \"board\"",
        ),
        (
            r#"when = "hit", do = { paint = "other" }"#,
            "`paint` needs coloured = true, or an area to paint",
        ),
        (r#"when = "move", do = { put = { row = 0 } }"#, "it needs a tile with a weight above 0"),
        (
            r#"when = "move", do = { progress = "bees" }"#,
            "the level has no `own` goal named \"bees\"",
        ),
    ] {
        let fields = format!(
            r#"blockers = [{{ name = "imp", on = [{{ when = "hit", do = "win" }}, {{ {reaction} }}] }}]"#
        );
        assert_eq!(
            setup_error(written(&fields, "00")),
            format!("blockers: \"imp\", reaction 2: {why}")
        );
    }
}

#[test]
fn the_level_is_no_tile() {
    for (reaction, why) in [
        (r#"when = "hit", do = "win""#, "`hit` needs a kind to be about"),
        (r#"when = "move", do = { put = "self" }"#, "the level is no tile, so there is no `self`"),
        (
            r#"when = "move", do = { hit = "row" }"#,
            "the level is in no cell, so nothing is beside or near it",
        ),
        (r#"when = "move", do = "progress""#, "`progress` needs the name of a goal"),
    ] {
        assert_eq!(
            setup_error(written(&format!("on = {{ {reaction} }}"), "00")),
            format!("on: reaction 1: {why}")
        );
    }
}

#[test]
fn properties_that_do_not_go_together_are_refused() {
    for (fields, why) in [
        ("size = 2, joined = true", "may have only one of a size, a footprint and joined = true"),
        (r#"footprint = "..""#, "needs 1 to 255 cells for one blocker"),
        (
            r#"wear = "tail""#,
            "wears by its cells, so it needs a size, a footprint or joined = true",
        ),
        (
            r#"wear = "colours""#,
            "wears by colours, so it needs 1 to 8 of them in hit_by, and cannot be coloured",
        ),
        ("hides = true", "hides tiles, so its layer must be \"over\""),
    ] {
        let level = written(&format!(r#"blockers = [{{ name = "imp", {fields} }}]"#), "00");
        assert_eq!(setup_error(level), format!("blockers: \"imp\" {why}"));
    }
}
