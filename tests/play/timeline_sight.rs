//! What the player sees while tiles move.

use std::time::Duration;

use tilefall::bubble::{self, Angle, Bubble};
use tilefall::cascade::{Goal, Level, Move, Setup, Tile};
use tilefall::collapse::Collapse;
use tilefall::event::{Lag, Layer};
use tilefall::play::{Motion, Timeline};
use tilefall::samegame::{self, SameGame};
use tilefall::{Event, Pos, View};

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn play<G: View>(game: &mut G, timeline: &mut Timeline<G::Tile, G::Note>, mv: G::Move) {
    let mut events = Vec::new();
    game.play(mv, &mut events).unwrap();
    timeline.append(&events).unwrap();
}

fn after<G: View>(mut game: G, mv: G::Move) -> (G, Timeline<G::Tile, G::Note>) {
    let mut timeline = Timeline::new(game.scene().unwrap());
    play(&mut game, &mut timeline, mv);
    (game, timeline)
}

fn samegame(board: &str) -> SameGame {
    SameGame::new(samegame::Setup::from_cells(board.parse().unwrap())).unwrap()
}

#[test]
fn the_lag_counts_the_moves_that_have_not_settled_and_the_rows_fallen() {
    let (mut game, mut timeline) = after(samegame("12\n12\n02\n03\n03"), Pos::new(0, 4));
    // The pop takes 180 ms. A fall covers one row in 140 ms, and three in 242.
    for (wait, lag) in [(0, (1, 0)), (200, (1, 0)), (120, (1, 1)), (60, (1, 2))] {
        timeline.advance(ms(wait));
        assert_eq!(timeline.lag(), Lag::new(lag.0, lag.1));
    }
    timeline.append(&[Event::Step]).unwrap();
    assert_eq!(timeline.lag(), Lag::new(1, 2), "a move that touches no tile does not count");
    play(&mut game, &mut timeline, Pos::new(1, 4));
    assert_eq!(timeline.lag(), Lag::new(2, 2));
    timeline.advance(ms(30));
    assert_eq!(timeline.lag(), Lag::new(1, 0));
    timeline.skip();
    assert_eq!(timeline.lag(), Lag::default());
}

#[test]
fn a_tile_regroups_while_its_fall_has_yet_to_part_it_from_its_like_or_to_join_them() {
    let (_, mut timeline) = after(samegame("114\n234\n025\n035"), Pos::new(0, 3));
    let regrouping = |timeline: &Timeline<_, _>| {
        // A 1 that is parted, a 2 that passes its like, a 4 that stays, and no tile.
        [(0, 2), (0, 3), (2, 0), (0, 0)]
            .map(|(x, y)| timeline.is_regrouping(Layer::TILE, Pos::new(x, y)))
    };
    assert_eq!(regrouping(&timeline), [true, false, false, false]);
    timeline.advance(ms(320));
    assert_eq!(regrouping(&timeline), [false, true, false, false]);
    timeline.skip();
    assert_eq!(regrouping(&timeline), [false; 4]);
}

#[test]
fn two_tiles_realign_until_one_has_fallen_to_the_other() {
    let (_, mut timeline) = after(samegame("113\n024\n024"), Pos::new(0, 2));
    let realigning = |timeline: &Timeline<_, _>| {
        [0, 1].map(|x| timeline.is_realigning(Layer::TILE, [Pos::new(x, 2), Pos::new(x + 1, 2)]))
    };
    assert_eq!(realigning(&timeline), [true, false]);
    timeline.advance(ms(360));
    assert!(!timeline.is_settled() && realigning(&timeline) == [false; 2]);
}

#[test]
fn a_special_is_forming_until_it_is_drawn_whole() {
    let level = Level::new("00000\n12121\n21212").colours(3).moves(9);
    let level = level.goals([Goal::Score(90_000)]);
    let cell = Pos::new(2, 0);
    let (game, mut timeline) = after(Collapse::new(Setup::from(level)).unwrap(), Move::Play(cell));
    let special = game.board().tile(cell).unwrap();
    assert!(matches!(special, Tile::Special(..)));
    let mut frames = [0, 0];
    while !timeline.is_finished() {
        let is_whole = timeline.sprites().any(|it| *it.tile == special && it.progress == 1.0);
        assert_eq!(timeline.is_forming(Layer::TILE, cell), !is_whole);
        assert!(!timeline.is_forming(Layer::TILE, Pos::new(2, 1)));
        frames[usize::from(is_whole)] += 1;
        timeline.advance(ms(16));
    }
    assert!(frames.iter().all(|&count| count > 5), "{frames:?}");
}

#[test]
fn a_bubble_whose_colour_has_left_the_field_is_seen_to_change_before_it_is_loaded() {
    let mut changes = 0;
    for seed in 0..20 {
        let levels = bubble::parse_levels("1 1 2 2 2 2 2 2").unwrap();
        let game = Bubble::new(levels[0].as_ref().unwrap().setup().clone().seed(seed)).unwrap();
        let shown = bubble::Tile::Plain(game.queue()[1]);
        for angle in (-20..=20).map(|step| Angle::clamped(20 * step)) {
            let (game, mut timeline) = after(game.clone(), bubble::Move::Shoot(angle));
            let loaded = bubble::Tile::Plain(game.queue()[0]);
            if loaded == shown {
                continue;
            }
            let height = game.layout().height() as i32;
            let is_loaded = |at: Option<Pos>| at.is_some_and(|at| at.y == height);
            let mut seen = Vec::new();
            while !timeline.is_finished() {
                let next = timeline.sprites().find(|it| is_loaded(it.destination)).unwrap();
                seen.push((*next.tile, next.motion));
                timeline.advance(ms(30));
            }
            seen.dedup();
            assert_eq!(seen[..2], [(shown, Motion::Resting), (loaded, Motion::Changing)]);
            changes += 1;
        }
    }
    assert!(changes > 10);
}
