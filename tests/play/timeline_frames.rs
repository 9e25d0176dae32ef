//! What a timeline shows in the middle of a motion.

use std::time::Duration;

use tilefall::cascade::{Goal, Level, Portal};
use tilefall::collapse::Collapse;
use tilefall::event::Layer;
use tilefall::game::EventOf;
use tilefall::play::{Easing, Motion, Pace, Pacing, Timeline};
use tilefall::{Event, Game, Pos, View, bubble, match3, samegame};

const TICK: Duration = Duration::from_millis(4);

fn events_of<G: Game>(game: &mut G, mv: G::Move) -> Vec<EventOf<G>> {
    let mut events = Vec::new();
    assert!(game.play(mv, &mut events).is_ok());
    events
}

fn same_game(board: &str) -> samegame::SameGame {
    samegame::SameGame::new(samegame::Setup::from_cells(board.parse().unwrap())).unwrap()
}

#[test]
fn each_easing_has_its_curve() {
    for (easing, expected) in [
        (Easing::Linear, [0.25, 0.75]),
        (Easing::In, [0.0625, 0.5625]),
        (Easing::Out, [0.4375, 0.9375]),
        (Easing::InOut, [0.15625, 0.84375]),
    ] {
        let pacing = Pacing::default().fall(Pace::new(Duration::from_secs(4), easing));
        let mut timeline = Timeline::new(same_game("00").scene().unwrap()).with_pacing(pacing);
        let events: [Event<_>; 1] = [Event::moved(Layer::TILE, Pos::new(0, 0), Pos::new(0, 1))];
        timeline.start(&events).unwrap();
        let row = |second| timeline.sprites_at(Duration::from_secs(second)).next().unwrap().at[1];
        assert_eq!([1, 3].map(row), expected, "{easing:?}");
    }
}

#[test]
fn the_ceiling_comes_down_smoothly() {
    let rules = bubble::Rules::default().pressure(bubble::Pressure::Ceiling { every: 1 });
    let mut game = bubble::Bubble::new(bubble::Setup::standard().rules(rules)).unwrap();
    let (mut timeline, mut heights) = (Timeline::new(game.scene().unwrap()), vec![0.0]);
    for angle in ["0", "20"] {
        timeline.start(&events_of(&mut game, angle.parse().unwrap())).unwrap();
        while !timeline.is_finished() {
            timeline.advance(TICK);
            heights.push(timeline.ceiling());
        }
    }
    assert!(
        heights.windows(2).all(|pair| (0.0..0.2).contains(&(pair[1] - pair[0]))),
        "{heights:?}"
    );
    assert_eq!(heights.last(), Some(&2.0));
}

#[test]
fn of_two_tiles_that_overlap_the_nearer_is_picked() {
    let mut game = match3::Match3::new(match3::Level::new("0100\n1011").into()).unwrap();
    let mut timeline = Timeline::new(game.scene().unwrap());
    timeline.start(&events_of(&mut game, "1,0-1,1".parse().unwrap())).unwrap();
    timeline.advance(Pacing::default().swap.duration * 9 / 20);
    let pair = Vec::from_iter(timeline.sprites().filter(|it| it.motion == Motion::Swapping));
    assert!((pair[0].at[1] - pair[1].at[1]).abs() < 0.3);
    for sprite in pair {
        let picked = timeline.pick(Layer::TILE, [1.01, sprite.at[1] + 0.01]);
        assert_eq!(picked.map(|it| it.id), Some(sprite.id));
    }
}

#[test]
fn a_tile_leaves_by_a_portal_from_start_to_end() {
    let level = Level::new("1_0\n2_0").portals([Portal::new(Pos::new(0, 1), Pos::new(2, 0))]);
    let mut game = Collapse::new(level.refill(false).goals([Goal::Score(1)]).into()).unwrap();
    let (mut timeline, mut shares) = (Timeline::new(game.scene().unwrap()), Vec::new());
    timeline.start(&events_of(&mut game, Pos::new(2, 0).into())).unwrap();
    while !timeline.is_finished() {
        timeline.advance(TICK);
        let leaving = timeline.sprites().filter(|it| it.motion == Motion::Leaving);
        shares.extend(leaving.map(|it| it.progress));
    }
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)), "{shares:?}");
    assert!(shares.iter().any(|&share| share < 0.2) && shares.iter().any(|&share| share > 0.8));
}

#[test]
fn a_new_move_does_not_cut_short_the_tiles_that_are_popping() {
    let mut game = same_game("1122\n0000");
    let mut timeline = Timeline::new(game.scene().unwrap());
    timeline.append(&events_of(&mut game, Pos::new(0, 1))).unwrap();
    timeline.advance(TICK);
    timeline.append(&events_of(&mut game, Pos::new(0, 1))).unwrap();
    assert_eq!(timeline.sprites().filter(|it| it.motion == Motion::Popping).count(), 4);
}
