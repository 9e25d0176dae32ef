//! A timeline costs in proportion to a move's events, and never more than a bound.

use std::collections::BTreeSet;

use tilefall::event::Layer;
use tilefall::match3::{Level, Match3};
use tilefall::play::{Motion, Timeline};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Cell, Sokoban};
use tilefall::{Direction, Event, Game, Grid, Pos, View};

/// The bytes that starting on one move allocates in all.
fn bytes_to_start<G: View>(mut game: G, mv: G::Move) -> u64 {
    let (mut timeline, mut events) = (Timeline::new(game.scene().unwrap()), Vec::new());
    game.play(mv, &mut events).unwrap();
    let heap = allocation_counter::measure(|| timeline.start(&events).unwrap());
    assert!(!timeline.is_finished());
    heap.bytes_total
}

#[test]
fn a_small_move_on_a_large_board_costs_little() {
    let mut cells = Grid::filled(200, 200, Cell::Wall).unwrap();
    for (x, cell) in (1..).zip([Cell::Player, Cell::Floor, Cell::Box, Cell::Goal]) {
        cells[Pos::new(x, 1)] = cell;
    }
    let sokoban = Sokoban::new(sokoban::Setup::from_cells(cells)).unwrap();
    assert!(bytes_to_start(sokoban, Direction::Right) < 10_000);

    let samegame = SameGame::new(samegame::Setup::random(200, 200, 5)).unwrap();
    let mut moves = Vec::new();
    samegame.legal_moves(&mut moves);
    let highest = moves.into_iter().min().unwrap();
    assert!(bytes_to_start(samegame, highest) < 50_000);
}

#[test]
fn a_huge_move_jumps_to_its_end_in_bounded_memory() {
    let mut game = Match3::new(Level::random(48, 48, 3).into()).unwrap();
    let (mut timeline, mut events) = (Timeline::new(game.scene().unwrap()), Vec::new());
    let floor = |timeline: &Timeline<_, _>| {
        Vec::from_iter(timeline.sprites().filter(|it| it.layer == Layer::FLOOR).map(|it| it.id))
    };
    let floor_before = floor(&timeline);
    game.play(game.hint().unwrap(), &mut events).unwrap();
    assert!(events.len() > 200_000);
    let heap = allocation_counter::measure(|| timeline.start(&events).unwrap());
    assert!(heap.bytes_max < 5 << 20, "{} bytes", heap.bytes_max);

    assert!(timeline.is_finished() && timeline.sprites().all(|it| it.motion == Motion::Resting));
    let scene = game.scene().unwrap();
    assert!(timeline.sprites().map(|it| it.tile).eq(scene.tiles().map(|it| it.tile)));
    assert_eq!(
        BTreeSet::from_iter(timeline.sprites().map(|it| it.id)).len(),
        scene.tiles().count()
    );
    assert_eq!(floor(&timeline), floor_before);
    let points =
        |event: &Event<_, _>| if let Event::Points { points, .. } = *event { points } else { 0 };
    assert_eq!(timeline.skip().iter().map(points).sum::<i64>(), game.score());
}
