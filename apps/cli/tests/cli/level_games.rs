//! `collapse` and `link`, and what they share with `match3`.

mod elements;
mod hints;
mod layers;

use super::{assert_refused, file, findings, output, tilefall};

/// A level file in which no new tiles come in, so that a report follows from the rules alone.
fn without_refill(name: &str, fields: &str, board: &str) -> String {
    file(name, format!("refill = false\nslides = false\n{fields}\nboard = '''\n{board}'''\n"))
}

#[test]
fn collapse_clears_a_group_and_fires_the_special_that_it_made() {
    let path = without_refill("collapse", "goals = ['crates']", "rrg.\nrbb.\nrrb=\n");
    let report = |moves| output("collapse", &[&path, "--moves", moves]);
    assert_eq!(report("0,0"), "..g.\n..b.\n@bb=\nstatus=playing score=50 moves=1\n");
    assert_eq!(report("0,0 0,2"), "....\n..g.\n..b.\nstatus=won score=130 moves=2\n");
}

#[test]
fn collapse_names_a_refused_tap() {
    let path = file("collapse-bare", "; Bare\nrrg\nrbb\nyyb\n");
    assert_eq!(output("collapse", &[&path, "--list"]), "1: 3x3 Bare\n");
    let refused = |moves, cause| assert_refused("collapse", &[&path, "--moves", moves], cause);
    refused("2,0", "move 1 (2,0): the move at 2,0 has 1 of the 2 tiles needed");
    refused("0,0 3,0", "move 2 (3,0): 3,0 is outside the board");
    refused("0,0-1,0", "move 1 (0,0-1,0)");
}

#[test]
fn link_clears_only_its_path_unless_that_is_a_loop() {
    let path = without_refill("link", "", "rrgr\nrrgb\nbbgb\n");
    let report = |moves| output("link", &[&path, "--moves", moves]);
    assert_eq!(report("0,0-1,0-1,1"), "..gr\nr.gb\nbbgb\nstatus=playing score=30 moves=1\n");
    assert_eq!(
        report("0,0-1,0-1,1-0,1-0,0"),
        "..g.\n..gb\nbbgb\nstatus=playing score=50 moves=1\n"
    );
}

#[test]
fn link_names_a_refused_path() {
    let path = file("link-bare", "; Bare\nrrg\nrrb\nybb\n");
    assert_eq!(output("link", &[&path, "--list"]), "1: 3x3 Bare\n");
    let refused = |moves, cause| assert_refused("link", &[&path, "--moves", moves], cause);
    refused("0,0-1,0", "move 1 (0,0-1,0): the move at 0,0 has 2 of the 3 tiles needed");
    refused("0,0-1,0-2,0", "the tile at 2,0 has another colour");
    refused("0,0-1,1-1,0", "0,0 and 1,1 are not neighbours");
    refused("0,0-1,0-0,0", "has been at 0,0 already");
    refused("0,0-", "expected a path");
}

#[test]
fn link_goes_diagonally_where_the_level_allows_it() {
    let path = without_refill("link-diagonal", "rules = { diagonals = true }", "rgb\ngrb\nggr\n");
    let report = output("link", &[&path, "--moves", "0,0-1,1-2,2"]);
    assert_eq!(report, "...\nggb\nggb\nstatus=playing score=30 moves=1\n");
}

#[test]
fn boosters_are_moves_from_a_stock() {
    for game in ["collapse", "link"] {
        let play = |moves| ["--level", "10", "--moves", moves];
        assert!(output(game, &play("extra shuffle hammer:4,2")).ends_with(" moves=3\n"));
        assert_refused(game, &play("extra extra"), "move 2 (extra): no booster");
    }
}

#[test]
fn a_blocker_in_a_cell_is_reported_as_its_colour_or_symbol_or_a_stand_in() {
    let blockers = "blockers = [
        { name = 'rock', symbol = '%' },
        { name = 'post', at = ['1,2'] },
        { name = 'snail', symbol = '&', at = ['2,2'], coloured = true },
        { name = 'web', symbol = '+', at = ['3,2'], layer = 'over' },
    ]";
    let path = without_refill("blockers", blockers, "rrgr\nrbbg\n%ggb\n");
    for game in ["match3", "collapse", "link"] {
        let report = output(game, &[&path, "--moves", ""]);
        assert!(report.starts_with("rrgr\nrbbg\n%?gb\nstatus="), "{game}: {report}");
    }
}

#[test]
fn a_faulty_blocker_is_blamed_on_its_line_or_that_of_the_blockers() {
    for (fields, line, cause) in
        [("symbol = 'a'", 4, "needs a symbol"), ("drawing = '!'", 3, "'!'")]
    {
        let blockers = format!("blockers = [\n{{ name = 'rock', {fields} }},\n]");
        let path = without_refill("blockers-faulty", &blockers, "rrr\n");
        let list = findings("link", &[&path, "--list"]);
        assert!(
            list.starts_with(&format!("1: error: line {line}: blockers: ")) && list.contains(cause),
            "{list}"
        );
    }
}

#[test]
fn warnings_are_those_of_the_game_in_question() {
    // Match-3 refuses this board for its ready match, and so would have no warning to give.
    let path = without_refill("warned", "goals = ['jelly']", "rrr\nggg\n");
    assert!(findings("match3", &[&path, "--list"]).contains("ready match"));
    let warning = "warning: the goal \"clear the jelly\" is met from the start";
    for game in ["collapse", "link"] {
        assert_eq!(findings(game, &[&path, "--list"]), format!("1: 3x2 ({warning})\n"));
        let rated = tilefall("rate").args([game, &path, "--seeds", "1"]).output().unwrap();
        let said = String::from_utf8(rated.stderr).unwrap();
        assert!(said.starts_with(&format!("level 1: {warning}\nerror: ")), "{said}");
    }
}

#[test]
fn a_save_of_one_level_game_is_refused_by_another() {
    let save = file("collapse-save", "");
    output("collapse", &["--moves", "0,0", "--save", &save]);
    assert_refused("link", &["--load", &save, "--moves", ""], "another game");
}

#[test]
fn rate_takes_the_built_in_levels() {
    for (game, last) in [("collapse", "10 The Vault"), ("link", "10 The Crown")] {
        let table = output("rate", &[game, "--seeds", "2"]);
        assert!(table.contains(last) && !table.contains("error"), "{table}");
    }
}

#[test]
fn only_rate_warns_of_an_endless_level() {
    let path = file("endless", "board = '''\n????\n????\n????\n????\n'''");
    let bare = file("endless-bare", "rgrr\nbryw\nyrwb\n");
    let warnings = |path: &str| {
        let args = ["match3", path, "--seeds", "1", "--max-moves", "2"];
        String::from_utf8(tilefall("rate").args(args).output().unwrap().stderr).unwrap()
    };
    assert_eq!(output("match3", &[&path, "--list"]), "1: 4x4\n");
    assert!(output("match3", &[&path, "--moves", ""]).ends_with(" moves=0\n"));
    assert!(warnings(&path).contains("the level cannot end"));
    assert_eq!(warnings(&bare), "");
}

#[test]
fn a_fault_in_a_nested_field_is_blamed_on_the_line_that_holds_it() {
    for fields in [
        "spawners = [{ script = '0-' }]",
        "spawners = [{ keep = { ghost = 1 } }]",
        "stars = [2, 1]",
        "rules = { finale = ['ghost'] }",
        "goals = [{ blocker = { name = 'ghost' } }]",
        "blockers = [{ name = 'nest', releases = ['ghost'] }]",
    ] {
        let list = findings("link", &[&without_refill("nested", fields, "rrr\n"), "--list"]);
        assert!(list.starts_with("1: error: line 3: "), "{fields}: {list}");
    }
}

#[test]
fn a_save_keeps_an_open_offer_and_a_grant() {
    let fields = "moves = 1\noffers = 1\ngrants = { hammer = 1 }\ngoals = ['crates']";
    let (path, save) = (without_refill("offer", fields, "rgb.\nrgb=\n"), file("offer-save", ""));
    output("collapse", &[&path, "--moves", "0,0 grant:hammer", "--save", &save]);
    let go_on = |moves| output("collapse", &["--load", &save, "--moves", moves]);
    assert!(go_on("extra hammer:3,1").contains("status=won"));
    assert!(go_on("give-up").contains("status=lost"));
}
