//! Gravity by cell, and gravity that changes.

use tilefall::cascade::{Board, Edit, EditError, Level, Mechanic, Note, Puzzle, Setup, Tile, Tilt};
use tilefall::collapse::TapInput;
use tilefall::event::{Event, Layer, Point};
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Direction, Pos};

use crate::drawn::*;
use crate::gallery::{assert_shows, cells, done};
use crate::written::*;

/// A level with gravity by cell. A spare `|` keeps its board from being reshuffled.
pub fn bent(arrows: &str, fields: &str, drawing: &str) -> Level {
    let rows = Vec::from_iter(arrows.split(' '));
    flat(&format!("gravity = {rows:?}\n{fields}"), drawing)
}

pub fn flat(fields: &str, drawing: &str) -> Level {
    written(&format!("rules.tap_specials = true\n{fields}"), drawing)
}

/// New tiles come in, and all are sevens.
pub const SEVENS: &str = "refill = true\nspawners = [{ weights = { 7 = 1 } }]";

fn arrows(board: &Board) -> String {
    picture(board, |at| match board.tile(at) {
        _ if board.is_hole(at) => '_',
        Some(Tile::Wall) => '#',
        _ => ['^', '>', 'v', '<'][board.gravity_at(at) as usize],
    })
}

fn exits(board: &Board) -> String {
    picture(board, |at| if board.get(Layer::FLOOR, at) == Some(Tile::Exit) { 'x' } else { '.' })
}

fn spawners(game: &Puzzle<TapInput>) -> String {
    picture(game.board(), |at| if game.cell(at).unwrap().is_spawner { 's' } else { '.' })
}

/// The ways of the tiles that move or come in.
pub fn ways(events: &Events) -> Vec<Event<Tile, Note>> {
    let is_way = |it: &Event<_, _>| {
        use Event::{Move, Portal, Spawn, Waypoint};
        matches!(it, Move { .. } | Spawn { .. } | Waypoint(_) | Portal { .. })
    };
    events.iter().copied().filter(is_way).collect()
}

pub fn moved(from: &str, to: &str) -> Event<Tile, Note> {
    Event::moved(Layer::TILE, at(from), at(to))
}

fn seven(from: &str, to: &str) -> Event<Tile, Note> {
    Event::spawned(Layer::TILE, at(from), at(to), Tile::Plain("7".parse().unwrap()))
}

fn corner(cell: &str) -> Event<Tile, Note> {
    Event::Waypoint(Point::from(at(cell)))
}

#[test]
fn e31_tiles_follow_a_lane_round_its_bend_in_each_game() {
    let level = |drawing| bent("v___v v___# >>>>#", "", drawing);
    let mut game = start::<TapInput>(level("1___| 2___# 3000#"));
    assert_shows(&mut game, tiles, &[("1,2", ".___| .___# .123#")]);
    let mut game = start::<PathInput>(level("1___| 2___# 3000#"));
    assert_shows(&mut game, tiles, &[("1,2-2,2-3,2", ".___| .___# .123#")]);
    let mut game = start::<SwapInput>(level("1___| 2___# 0300#"));
    assert_shows(&mut game, tiles, &[("0,2-1,2", ".___| .___# .123#")]);
}

#[test]
fn a_tile_has_a_waypoint_at_each_corner_that_it_passes_and_a_new_one_comes_from_outside() {
    let mut game = start::<TapInput>(bent("___v v__v >>v_ __v_", SEVENS, "___| 1___ 200_ __0_"));
    let events = play(&mut game, "1,2");
    let fallen = [moved("0,2", "2,3"), corner("2,2"), moved("0,1", "2,2"), corner("0,2")];
    let new = [seven("0,-1", "1,2"), corner("0,2"), seven("0,-2", "0,2"), seven("0,-3", "0,1")];
    assert_eq!(ways(&events), [fallen, new].concat());
}

#[test]
fn a_tile_keeps_its_direction_over_a_hole_where_two_lanes_cross() {
    let mut game = start::<TapInput>(bent("_v_v >^>_ _v__", "", "_1_| 2_3_ _4__"));
    assert_shows(
        &mut game,
        tiles,
        &[("hammer:1,2", "_._| 2_3_ _1__"), ("hammer:2,1", "_._| ._2_ _1__")],
    );
}

#[test]
fn where_lanes_merge_the_nearest_tile_goes_first_and_of_equals_the_one_that_comes_straight() {
    let level = bent("__v_v __v__ >>v__ __v__ __v__", "", "__1_| __2__ 340__ __0__ __0__");
    assert_eq!(after::<TapInput>(level.clone(), "hammer:2,2"), "__._| __1__ 342__ __0__ __0__");
    let mut game = start::<TapInput>(level);
    let events = play(&mut game, "2,2");
    assert_eq!(tiles(game.board()), "__._| __.__ .31__ __4__ __2__");
    assert_eq!(ways(&events)[1..3], [moved("1,2", "2,3"), corner("2,2")]);
}

#[test]
fn a_side_lane_fills_a_main_lane_that_is_blocked() {
    let level = bent("_v_v >v__ _v__ _v__", SEVENS, "_#_| 10__ _0__ _0__");
    assert_eq!(after::<TapInput>(level, "1,1"), "_#_| 77__ _7__ _1__");
}

#[test]
fn lanes_that_meet_head_on_end_there() {
    let mut game = start::<TapInput>(bent(">><<v", "", "1234|"));
    assert_shows(&mut game, tiles, &[("hammer:2,0", "124.|"), ("hammer:2,0", "12..|")]);
}

#[test]
fn default_spawners_and_exits_are_at_the_ends_of_the_lanes() {
    let game = start::<TapInput>(bent("vv<>> v#v#v >>>>v", "", "*1234 5#6#7 8901|"));
    assert_eq!(spawners(&game), "s.ss. ..s.s .....");
    assert_eq!(exits(game.board()), ".x..x ..... ....x");
}

#[test]
fn a_tile_appears_in_place_where_a_lane_begins_inside_the_board() {
    let events = play(&mut start::<TapInput>(bent("<<>>v", SEVENS, "1234|")), "hammer:0,0");
    assert_eq!(ways(&events), [moved("1,0", "0,0"), seven("1,0", "1,0")]);
}

#[test]
fn a_tile_slides_along_its_own_gravity_and_only_where_that_is_the_same() {
    let level = |arrows| bent(arrows, "slides = true", "|_1# __#3");
    assert_eq!(after::<TapInput>(level("v_># __#>"), "hammer:3,1"), "|_.# __#1");
    assert_eq!(after::<TapInput>(level("v_># __#v"), "hammer:3,1"), "|_1# __#.");
}

#[test]
fn a_portal_takes_the_directions_of_its_two_cells() {
    let level = bent(">_v _#v ^#v", r#"portals = [{ from = "0,0", to = "2,0" }]"#, "1_2 _#3 |#4");
    let events = play(&mut start::<TapInput>(level), "hammer:2,0");
    let [from, to] =
        [Point::new(Point::CELL / 2, 0), Point::new(2 * Point::CELL, -Point::CELL / 2)];
    let centre = Point::from(at("0,0"));
    let shifted = |it: Point| Point::new(it.x + centre.x, it.y + centre.y);
    assert!(ways(&events)[0] == moved("0,0", "2,0"));
    assert!(
        matches!(ways(&events)[1], Event::Portal { from: a, to: b, .. } if [a, b] == [from, to].map(shifted))
    );
}

#[test]
fn a_large_blocker_falls_with_its_cells_and_stops_where_gravity_changes() {
    let fields = r#"blockers = [{ like = "box", symbol = "%", falls = true, hit_by = [] }]"#;
    let mut game = start::<TapInput>(bent(">>>v_v >>>v__", fields, "%%00_| %%00__"));
    assert_shows(&mut game, tiles, &[("2,0", ".%%._| .%%.__")]);
}

#[test]
fn a_homing_special_aims_at_what_holds_an_item_up_in_its_own_lane() {
    let fields = "goals = [{ items = 1 }]\nplaced = [{ at = \"0,1\", special = \"homing\" }]";
    let mut game = start::<TapInput>(bent("<<<v vvvv", fields, "12*| 3456"));
    assert!(
        notes(&play(&mut game, "fire:0,1"))
            .any(|it| matches!(it, Note::Homed { to, .. } if to == at("1,0")))
    );
}

#[test]
fn a_drawing_of_one_direction_is_that_direction() {
    let level = Level::new("??#?\n?_??\n????\n????").colours(3);
    let drawn = level.clone().gravity_by_cell("<<#<\n<v<<\n<<<<\n<<<<");
    assert_eq!(start::<TapInput>(drawn), start(level.gravity(Direction::Left)));
}

#[test]
fn a_faulty_drawing_is_refused_with_its_cause() {
    for (arrows, drawing, why) in [
        (">v ^<", "12 34", "gravity: 0,0 is in a loop: what falls out of it comes back to it"),
        ("v> vv vv", "12 34", "gravity: the drawing is 2x3, but the board is 2x2"),
        ("v# vv", "12 34", "gravity: 1,0 is no hole or wall, so it needs one of v ^ < >"),
        ("_v >v", "_. 1.", "board: the tile at 0,1 floats"),
    ] {
        assert_eq!(setup_error(bent(arrows, "", drawing)), why);
    }
    assert!(setup_error(bent("vx vv", "", "12 34")).starts_with("gravity: line 1"));
    let row =
        |y| if y % 2 == 0 { ">".repeat(49) + "v\n" } else { format!("v{}\n", "<".repeat(49)) };
    let snake = Level::random(50, 50, 4).gravity_by_cell(String::from_iter((0..50).map(row)));
    assert!(setup_error(snake).ends_with("is in a lane of over 2,048 cells"));
}

const TURNING: &str = r#"on = [{ when = "move", do = [{ gravity = "clockwise" }] }]"#;

#[test]
fn e32_gravity_turns_after_every_move_in_each_game() {
    let mut game = start::<TapInput>(flat(TURNING, "..| 001 223"));
    assert_shows(&mut game, tiles, &[("0,1", "|.. 1.. 223"), ("0,2", "|.. 1.. 3..")]);
    assert_eq!(game.board().gravity(), Direction::Up);
    assert_eq!(after::<PathInput>(flat(TURNING, "..| 000 123"), "0,1-1,1-2,1"), "... |.. 123");
    assert_eq!(after::<SwapInput>(flat(TURNING, "..| 001 230"), "2,1-2,2"), "... |.. 231");
}

#[test]
fn e32_a_switch_reverses_gravity_when_it_is_hit() {
    let switch = r#"blockers = [{ name = "switch", symbol = "%", hit_points = 0, on = [{ when = "hit", do = [{ gravity = "reverse" }] }] }]"#;
    let mut game = start::<TapInput>(flat(switch, "... .1| %00"));
    let events = play(&mut game, "1,2");
    assert_eq!(tiles(game.board()), ".1| ... %..");
    let turns = notes(&events).filter(|it| matches!(it, Note::GravityTurned { .. }));
    assert!(matches!(
        Vec::from_iter(turns)[..],
        [Note::GravityTurned { at: None, to: Direction::Up, .. }]
    ));
}

#[test]
fn default_spawners_and_exits_follow_a_turn_and_listed_ones_stay() {
    let mut game = start::<TapInput>(flat(&format!("{TURNING}\n{SEVENS}"), "1*| 002 345"));
    play(&mut game, "0,1");
    assert_eq!([spawners(&game), exits(game.board())], ["..s ..s ..s", "x.. x.. x.."]);

    let listed = "exits = [\"2,2\"]\nspawners = [{ at = [\"0,0\"] }]";
    let mut game = start::<TapInput>(flat(&format!("{TURNING}\n{listed}"), "1*| 002 345"));
    play(&mut game, "0,1");
    assert_eq!([spawners(&game), exits(game.board())], ["s.. ... ...", "... ... ..x"]);
}

#[test]
fn a_copy_keeps_its_gravity_and_remembers_nothing_of_another_level() {
    let before = start::<TapInput>(flat(TURNING, "..| 001 223"));
    let mut game = before.clone();
    play(&mut game, "0,1");
    assert_eq!(before.board().gravity(), Direction::Down);

    let mut other = start::<TapInput>(flat(TURNING, "_.| 001 _23"));
    game.clone_from(&other);
    play(&mut game, "0,1");
    play(&mut other, "0,1");
    assert_eq!(game, other);
}

#[test]
fn a_circle_that_play_makes_is_cut_before_its_first_cell() {
    let close = r#"on = [{ when = "move", do = [{ gravity = "up", at = ["0,1"] }] }]"#;
    let mut game = start::<TapInput>(bent(">v_v <<__", close, "00_| 12__"));
    play(&mut game, "0,0");
    assert_eq!([arrows(game.board()), tiles(game.board())], [">v_v ^<__", ".._| 12__"]);
    assert_eq!(spawners(&game), "s..s ....");

    let fields = format!("{TURNING}\nportals = [{{ from = \"0,0\", to = \"2,0\" }}]");
    assert_eq!(after::<TapInput>(flat(&fields, "123 00|"), "0,1"), ".31 2|.");
}

const SODA: &str = r#"
    blockers = [
        { name = "soda", layer = "floor", hit_points = 0, hit_by = [] },
        { name = "bottle", at = ["0,2", "0,1"], coloured = true, falls = true, swaps = true, on = [
            { when = "broken", do = [{ put = "soda", at = "board", pick = "lowest" }, { gravity = "up", at = "same" }] },
        ] },
    ]"#;

#[test]
fn e33_each_bottle_raises_the_soda_by_a_row_in_which_tiles_fall_upward() {
    let shown =
        |it: &Board| format!("{} / {} / {}", tiles(it), layer(it, Layer::FLOORING), arrows(it));
    let level = flat(SODA, "12| 345 006 789");
    let mut game = start::<TapInput>(level.clone());
    assert_shows(
        &mut game,
        shown,
        &[
            ("0,2", "..| 125 B46 789 / ... ... ... SSS / vvv vvv vvv ^^^"),
            ("hammer:0,2", "..| 125 746 .89 / ... ... SSS SSS / vvv vvv ^^^ ^^^"),
        ],
    );
    let mut game = start::<PathInput>(flat(SODA, "12| 045 006 789"));
    assert_shows(
        &mut game,
        shown,
        &[("0,1-0,2-1,2", ".2| 145 786 ..9 / ... ... SSS SSS / vvv vvv ^^^ ^^^")],
    );
}

const FLOATER: &str = r#"
    goals = [{ blocker = { name = "floater" } }]
    blockers = [{ name = "floater", symbol = "%", hit_by = [], on = [
        { when = "move", do = [{ step = "upstream" }] },
        { when = "settled", unless = { at = "upstream" }, do = ["hit"] },
    ] }]"#;

#[test]
fn e34_a_floater_rises_by_a_cell_at_each_move_and_leaves_at_the_top() {
    let mut game = start::<TapInput>(flat(FLOATER, "1|4 200 %33"));
    assert_shows(&mut game, tiles, &[("1,1", "1.. %|4 233"), ("1,2", "... 1.. 2|4")]);
    assert_eq!(done(game.board()), 1);
    assert_eq!(
        after::<PathInput>(flat(FLOATER, "1|45 2678 %000"), "1,2-2,2-3,2"),
        "1... %|45 2678"
    );
    assert_eq!(after::<SwapInput>(flat(FLOATER, "1|45 2670 %008"), "3,1-3,2"), "1... %|45 2678");
}

#[test]
fn a_floater_goes_up_a_bent_lane_and_over_holes() {
    let mut game = start::<TapInput>(bent("v__vv v__vv >_>##", FLOATER, "1__|| 2__00 3_%##"));
    assert_shows(&mut game, tiles, &[("3,1", "1__.. 2__|| %_3##")]);
}

/// Turns these cells, or all, as often as it may.
#[derive(Clone, Debug, PartialEq)]
struct Spinner(Vec<Pos>, Option<EditError>);

impl Mechanic for Spinner {
    fn after_move(&mut self, board: &mut Edit) {
        let mut turn = || match self.0[..] {
            [] => board.turn_gravity(Tilt::Anticlockwise),
            _ => board.turn_gravity_at(&self.0, Direction::Right),
        };
        self.1 = std::iter::repeat_with(&mut turn).find_map(Result::err);
    }
}

#[test]
fn a_mechanic_turns_gravity_until_the_waves_allowance_is_spent() {
    let spun = |cells| {
        let setup = Setup::from(flat("", "1|2 003")).mechanic(Spinner(cells, None));
        let mut game = Puzzle::<TapInput, _>::new(setup).unwrap();
        play(&mut game, "0,1");
        (game.mechanic().1.unwrap(), arrows(game.board()))
    };
    assert_eq!(spun(Vec::new()), (EditError::TooManyEdits, "^^^ ^^^".into()));
    assert_eq!(spun(cells("0,1 1,1")), (EditError::TooManyEdits, "vvv >>v".into()));
    assert_eq!(spun(cells("0,1 9,9")), (EditError::Outside(at("9,9")), "vvv vvv".into()));
}
