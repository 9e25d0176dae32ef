//! Elements that a level invents, in the report and in `--layers`.

use super::without_refill;
use crate::output;

#[test]
fn invented_elements_are_printed_and_a_hidden_tile_is_not() {
    let fields = r#"
        gravity = ["<<vv", "<<vv"]
        edges = ["2,0-3,0:2"]
        blockers = [
            { name = "lock", symbol = "!", wear = "colours", hit_by = [{ colour = "r" }, { colour = "g" }] },
            { name = "moss", layer = "floor", at = ["0,0"] },
            { name = "fog", layer = "over", hides = true, at = ["3,1"] },
        ]"#;
    let path = without_refill("invented", fields, "rrgb\n!ggy\n");
    let text = output("collapse", &[&path, "--layers"]);
    for expected in [
        "0  r      r g:b\n1  !2[RG] g g ?\n",
        "floor:\n   0    1 2 3\n0  <2>1 . .:.\n1  .    . . ?\n",
        "gravity:\n   0 1 2 3\n0  < < v:v\n",
        "blocker <3>: fog. Hides and locks what is below it.",
        "edges: 2,0-3,0:2\n",
        "\nrrgb\n!gg?\nstatus=playing",
    ] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}

#[test]
fn the_report_has_the_screen_and_the_time_that_is_left() {
    let fields = "time_limit_ms = 9000\nboosters = { row = 1 }\ngoals = ['crates']\nscreens = [{ board = 'bb=gg' }]";
    let path = without_refill("screens", fields, "rr=\n");
    let report = |moves| output("collapse", &[&path, "--moves", moves]);
    assert!(report("row:0,0@1500").ends_with(" moves=1 screen=2 ms_left=7500\n"));
    let late = output("collapse", &[&path, "--moves", "@9000", "--layers"]);
    assert!(late.contains("boosters: row 1\nphase: lost (out of time)\n"), "{late}");
}
