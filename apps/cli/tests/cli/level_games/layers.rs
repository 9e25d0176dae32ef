//! `--layers`.

use super::without_refill;
use crate::{assert_refused, output};

const FIELDS: &str = r#"
moves = 5
goals = ["jelly", { blocker = { name = "box" } }]
stars = [10, 500]
boosters = { hammer = 1 }
grants = { extra = 2 }
exits = ["3,2"]
edges = ["0,0-1,0", "0,2-0,1"]
portals = [{ from = "0,2", to = "5,2" }]
conveyors = [{ path = ["1,0", "2,0"] }]
placed = [{ at = "3,1", special = "homing" }]
jelly = "....__\n....__\n2....."
covers = "....__\n....__\n3....."
crates = "....__\n....__\n....2."
blockers = [
    { like = "box", symbol = "&", hit_points = 12, releases = ["item"] },
    { like = "countdown", at = ["0,0"] },
]"#;
const BOARD: &str = "rggb__\nr&&b__\ny&&y=g\n";

#[test]
fn every_layer_and_fixture_is_printed_before_the_report() {
    let path = without_refill("layers", FIELDS, BOARD);
    let layers = "\
tiles:
   0         1   2   3        4  5
0  r<2>1(10)|g   g   b        _  _
1  r         &12 &12 @:homing _  _
   ---------
2  y         &12 &12 y        =2 g
under:
   0 1 2 3 4 5
0  .|. . . _ _
1  . . . . _ _
   -
2  2 . . . . .
over:
   0 1 2 3 4 5
0  .|. . . _ _
1  . . . . _ _
   -
2  3 . . . . .
blocker &: box, 4 cells from 1,1. Takes 12 hits, from a clear beside it or a blast. Each hit releases an item.
blocker <2>: countdown. Falls, and can be moved. Takes 1 hit, from clearing with its colour or a blast. Counts down at each move, and at 0 the game is lost.
exits: 3,2
edges: 0,0-1,0 0,2-0,1
portal: 0,2 > 5,2
conveyor: 1,0 > 2,0 > 1,0
goal: clear the jelly (0/2)
goal: break every box (0/1)
stars: 0 (10 500)
boosters: hammer 1
grants: extra 2
moves left: 5
phase: playing

";
    let report = output("collapse", &[&path, "--moves", ""]);
    assert_eq!(output("collapse", &[&path, "--layers"]), [layers, &report].concat());
}

#[test]
fn the_layers_are_those_after_the_moves_and_come_before_the_hint() {
    let fields = "moves = 1\noffers = 1\ngoals = ['jelly']\njelly = '''\n...\n3..'''";
    let path = without_refill("layers-moved", fields, "ggg\nrrr\n");
    let text = |moves| output("link", &[&path, "--moves", moves, "--layers", "--hint"]);
    let offer = text("0,1-1,1-2,1");
    assert!(offer.contains("1  g g g\nunder:\n   0 1 2\n0  . . .\n1  2 . .\n"), "{offer}");
    assert!(offer.contains("phase: offer\n\nhint: none\n...\nggg\nstatus=playing"), "{offer}");
    assert!(text("0,1-1,1-2,1 give-up").contains("phase: lost (out of moves)\n"));
}

#[test]
fn names_cannot_steer_the_terminal() {
    let fields = r#"
        goals = [{ blocker = { name = "a\u001bb" } }]
        blockers = [{ name = "a\u001bb", symbol = "%", releases = ["c\u001bd"] }]
        placed = [{ at = "0,0", special = "c\u001bd" }]
        rules = { specials = [{ name = "c\u001bd", blasts = ["row"] }] }"#;
    let text = output("collapse", &[&without_refill("layers-names", fields, "rgg%\n"), "--layers"]);
    assert!(!text.contains('\x1b') && text.matches("\\u{1b}").count() == 4, "{text}");
}

#[test]
fn a_list_has_no_layers() {
    assert_refused("match3", &["--layers", "--list"], "cannot be used with");
}
