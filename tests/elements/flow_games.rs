//! Whole games on terrain that bends and changes, and how such levels are stored.

use tilefall::cascade::{Board, Input, Level, Puzzle, Setup, Tile, parse_levels};
use tilefall::collapse::TapInput;
use tilefall::game::{Recordable, Rng, laws};
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Direction, Game, Pos};

const EVERYTHING: &str = r#"
    board = ["?????", "?_???", "??#??", "?????", "?????"]
    gravity = ["vvvvv", "v_vvv", "vv#vv", "v>>>v", ">>>>>"]
    edges = ["0,0-1,0:2", "3,0-4,0"]
    conveyors = [{ path = ["0,3", "1,3"], leads_to = "3,4" }, { path = ["3,4", "4,4"] }]
    spawners = [{ cannon = { tiles = ["row", "?", "r"], every = 2 } }]
    on = [{ when = "move", do = [{ gravity = "anticlockwise" }, { gravity = "up", at = ["0,0"] }] }]
    rules = { loop_bombs = true, loop_withholds = true }"#;

fn read(text: &str) -> Level {
    parse_levels(text).unwrap().remove(0).unwrap().level().clone()
}

#[test]
fn each_format_stores_either_form_of_gravity_and_every_fixture() {
    let unreadable = Level::new("??").gravity_by_cell("down");
    for level in [read(EVERYTHING), read(EVERYTHING).gravity(Direction::Left), unreadable] {
        crate::reactions::assert_stored_whole(level);
    }
    let from_ron: Level = ron::from_str(r#"{ "board": "??", "gravity": left }"#).unwrap();
    assert_eq!(from_ron.gravity, Direction::Left);
}

#[test]
fn a_fault_in_gravity_is_told_with_its_line() {
    let fault = |gravity: &str| {
        let text = format!("board = ['??', '??']\ngravity = {gravity}");
        let level = parse_levels(&text).unwrap().remove(0);
        level
            .map(|it| it.locate(&Puzzle::<TapInput>::new(it.clone().into()).unwrap_err()))
            .unwrap_or_else(|it| it)
            .to_string()
    };
    for (gravity, words) in [
        ("'vertical'", ["line 2", "down"]),
        ("3", ["line 2", "drawing"]),
        ("'''\nvv\nvx\n'''", ["line 4", "'x'"]),
        ("['>v', '^<']", ["line 2", "loop"]),
    ] {
        assert!(words.iter().all(|word| fault(gravity).contains(word)), "{}", fault(gravity));
    }
}

#[test]
fn a_server_takes_a_level_however_its_gravity_and_fixtures_are_written() {
    let rules = |text: &str| Puzzle::<TapInput>::level_and_seed(&read(text).into());
    let retyped = EVERYTHING
        .replace(
            r#"["vvvvv", "v_vvv", "vv#vv", "v>>>v", ">>>>>"]"#,
            "'''\n V V V V V\n v < v v v\n v v v v v\n v > > > v\n > > > > >'''",
        )
        .replace(r#""0,0-1,0:2", "3,0-4,0""#, r#""3,0-4,0", "1,0-0,0 : 2""#)
        .replace(r#""r"]"#, r#""R"]"#);
    assert_eq!(rules(EVERYTHING), rules(&retyped));
    for (old, new) in [(":2", ":1"), ("v>>>v", "vv>>v"), ("every = 2", "every = 3")] {
        assert_ne!(rules(EVERYTHING), rules(&EVERYTHING.replace(old, new)));
    }
}

/// A level with arrows, holes, walls, ropes and a portal in random places, whose cells keep turning.
fn whirlpool(rng: &mut Rng) -> Level {
    let mut drawing = |symbols: &str| {
        let symbols = Vec::from_iter(symbols.chars());
        Vec::from_iter(
            (0..6).map(|_| String::from_iter((0..6).map(|_| rng.choose(&symbols).unwrap()))),
        )
    };
    let (board, gravity) = (drawing("????????????_#="), drawing("vvvvv>>>^<"));
    let mut cell = || Pos::new(rng.below(5) as i32, rng.below(5) as i32);
    let ropes = [Direction::Down, Direction::Right]
        .map(|way| [cell(), cell()].map(|at| format!("{at}-{}:1", at + way)));
    let (ropes, from, to) = (ropes.concat(), cell(), cell());
    let (slides, refill) = (rng.below(4) > 0, rng.below(4) > 0);
    let turns = rng
        .choose(&[r#"at = "board", pick = 5"#, "times = 1", r#"at = "board", pick = "lowest""#])
        .unwrap();
    read(&format!(
        r#"board = {board:?}
        gravity = {gravity:?}
        edges = {ropes:?}
        portals = [{{ from = "{from}", to = "{to}" }}]
        colours = 4
        slides = {slides}
        refill = {refill}
        spawners = [{{ keep = {{ item = 1 }} }}]
        on = [{{ when = "move", do = [{{ gravity = "clockwise", {turns} }}] }}]"#
    ))
}

/// A plain twin of the lanes: no tile is just before an empty cell that its own gravity leads to.
fn assert_at_rest(board: &Board) {
    for at in board.cells().positions().filter(|&at| matches!(board.tile(at), Some(Tile::Plain(_))))
    {
        let (pull, portal) = (board.gravity_at(at), board.portals()[0]);
        let to = at + pull;
        let has_room = board.cells().get(to) == Some(&None) && !board.is_hole(to);
        let is_barred = board.is_walled(at, to) || board.gravity_at(to) == pull.opposite();
        // Only a circle is cut, and that is where a lane begins.
        let onward = |&at: &Pos| {
            let line = (1..6).map(|steps| (0..steps).fold(at, |it, _| it + board.gravity_at(at)));
            let next = line.into_iter().find(|&it| !board.is_hole(it));
            if at == portal.from { Some(portal.to) } else { next }
        };
        let circles = || std::iter::successors(Some(to), onward).take(36).any(|it| it == at);
        assert!(
            !has_room || is_barred || at == portal.from || to == portal.to || circles(),
            "{at}"
        );
    }
}

fn moves_played<I: Input>(level: &Level, rng: &mut Rng) -> usize {
    let Ok(mut game) = Puzzle::<I>::new(Setup::from(level.clone())) else { return 0 };
    let mut moves = Vec::new();
    (0..12)
        .map_while(|_| {
            game.legal_moves(&mut moves);
            assert_eq!(laws::check_move(&mut game, *rng.choose(&moves)?), Ok(true), "{level:?}");
            assert_at_rest(game.board());
            Some(())
        })
        .count()
}

#[test]
fn any_arrows_keep_the_laws_and_leave_no_tile_hanging() {
    let (rng, mut played) = (&mut Rng::new(31), 0);
    for _ in 0..40 {
        let level = whirlpool(rng);
        played += moves_played::<SwapInput>(&level, rng)
            + moves_played::<TapInput>(&level, rng)
            + moves_played::<PathInput>(&level, rng);
    }
    assert!(played > 300, "{played}");
}
