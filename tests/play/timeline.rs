//! Animation from events.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use proptest::prelude::*;
use tilefall::event::{Layer, Scene};
use tilefall::play::{Easing, Motion, Pace, Pacing, Record, Sprite, Timeline};
use tilefall::{Event, Game, Pos, View, bubble, match3, samegame};

use crate::{Stored, common, for_each_game};

const TICK: Duration = Duration::from_millis(4);

pub fn check_shows<T: Clone + PartialEq + std::fmt::Debug>(
    sprites: Vec<Sprite<&T>>,
    scene: &Scene<T>,
) {
    assert_eq!(sprites.len(), scene.tiles().count());
    assert!(sprites.is_sorted_by_key(|sprite| sprite.layer));
    for placed in scene.tiles() {
        let expected = (
            placed.layer,
            scene.layout().centre(placed.at).to_cells(),
            placed.tile,
            Motion::Resting,
        );
        assert!(
            sprites
                .iter()
                .any(|sprite| (sprite.layer, sprite.at, sprite.tile, sprite.motion) == expected),
            "{placed:?}"
        );
    }
}

fn check_animation<G: Stored + View>(records: impl Strategy<Value = Record<G>>) {
    proptest!(common::seeded(25), |(record in records)| {
        let mut game = G::start(record.setup).unwrap();
        let (mut timeline, mut gone) = (Timeline::new(game.scene()?), BTreeSet::new());
        let walls: Vec<_> = game.tiles().filter(|placed| format!("{:?}", placed.tile) == "Wall").map(|placed| placed.at).collect();
        let mut places: BTreeMap<_, _> = timeline.sprites().map(|sprite| (sprite.id, sprite.at)).collect();
        for mv in record.moves {
            let (before, mut events, mut cues) = (game.scene()?, Vec::new(), Vec::new());
            game.play(mv, &mut events).unwrap();
            timeline.start(&events)?;
            check_shows(timeline.sprites().collect(), &before);
            while !timeline.is_finished() {
                cues.extend_from_slice(timeline.advance(TICK));
                let now: BTreeMap<_, _> = timeline.sprites().map(|sprite| (sprite.id, sprite.at)).collect();
                prop_assert_eq!(now.len(), timeline.sprites().count());
                for sprite in timeline.sprites() {
                    let apart = |other: [f32; 2]| (sprite.at[0] - other[0]).abs().max((sprite.at[1] - other[1]).abs());
                    prop_assert!(!gone.contains(&sprite.id), "{:?} came back", sprite);
                    let is_near = places.get(&sprite.id).is_none_or(|&last| apart(last) < 0.6);
                    prop_assert!(is_near || sprite.motion == Motion::Arriving, "{:?} jumped", sprite);
                    let is_in_wall = walls.iter().any(|wall| apart([wall.x as f32, wall.y as f32]) < 0.499);
                    prop_assert!(!is_in_wall || matches!(sprite.motion, Motion::Resting | Motion::Flying), "{:?}", sprite);
                }
                gone.extend(places.keys().filter(|id| !now.contains_key(id)).copied());
                places = now;
            }
            cues.extend_from_slice(timeline.skip());
            events.retain(|event| *event != Event::Step);
            prop_assert_eq!(cues, events);
            check_shows(timeline.sprites().collect(), &game.scene()?);
            prop_assert_eq!((timeline.layout(), timeline.ceiling()), (game.layout(), game.layout().ceiling() as f32));
        }
    });
}

#[test]
fn a_timeline_leads_from_the_old_board_to_the_new_without_jumps_or_passing_walls() {
    for_each_game!(check_animation, 5);
}

/// The motions of a move, in the order in which they first show.
fn motions<G: View>(mut game: G, mv: G::Move) -> Vec<Motion> {
    let (mut timeline, mut events, mut seen) =
        (Timeline::new(game.scene().unwrap()), Vec::new(), Vec::new());
    game.play(mv, &mut events).unwrap();
    timeline.start(&events).unwrap();
    while !timeline.is_finished() {
        timeline.advance(TICK);
        for sprite in timeline.sprites() {
            if sprite.motion != Motion::Resting && !seen.contains(&sprite.motion) {
                seen.push(sprite.motion);
            }
        }
    }
    seen
}

#[test]
fn each_kind_of_move_has_its_motions() {
    use Motion::{Appearing, Dropping, Falling, Flying, Landing, Popping, Sliding, Swapping};
    let same = samegame::SameGame::new(samegame::Setup::from_cells("1012\n0001".parse().unwrap()))
        .unwrap();
    let seen = motions(same, Pos::new(0, 1));
    assert_eq!(
        (&seen[..2], seen.contains(&Landing), seen.contains(&Sliding)),
        (&[Popping, Falling][..], true, true)
    );

    let level =
        match3::Level::new("0100\n2034\n3042").boosters(match3::Boosters::default().shuffle(1));
    let swaps = match3::Match3::new(match3::Setup::from(level)).unwrap();
    assert_eq!(
        motions(swaps.clone(), "0,0-1,0".parse().unwrap())[..3],
        [Swapping, Popping, Appearing]
    );
    assert_eq!(motions(swaps, match3::Move::Shuffle), [Flying]);

    let start = |seed| {
        bubble::Bubble::new(
            bubble::Setup::from_cells("...11...\n....2...".parse().unwrap()).seed(seed),
        )
        .unwrap()
    };
    let shooter = (0..).map(start).find(|game| game.queue()[0].symbol() == '1').unwrap();
    assert_eq!(motions(shooter, "-2".parse().unwrap())[..3], [Flying, Popping, Dropping]);
}

#[test]
fn durations_and_easing_can_be_set_and_bad_events_change_nothing() {
    let game = samegame::SameGame::new(samegame::Setup::from_cells("00".parse().unwrap())).unwrap();
    let fall = Pace::new(Duration::from_secs(1), Easing::Custom(|time| time * time * time));
    let pacing = Pacing::default().fall(fall).land(Pace::new(Duration::ZERO, Easing::Linear));
    let mut timeline = Timeline::new(game.scene().unwrap()).with_pacing(pacing);
    let events: [Event<_>; 1] = [Event::moved(Layer::TILE, Pos::new(0, 0), Pos::new(0, 4))];
    timeline.start(&events).unwrap();
    assert!(timeline.start(&events).is_err());
    assert_eq!(timeline.duration(), Duration::from_secs(2));
    assert_eq!(timeline.sprites_at(Duration::from_secs(1)).next().unwrap().at, [0.0, 0.5]);

    let old: Vec<_> = timeline.sprites().map(|sprite| sprite.id).collect();
    timeline.reset(game.scene().unwrap());
    assert!(timeline.is_finished() && timeline.sprites().all(|sprite| !old.contains(&sprite.id)));
}

#[test]
fn cues_that_a_new_move_overtakes_are_still_given_once() {
    let setup = samegame::Setup::from_cells("1122\n0000".parse().unwrap());
    let mut game = samegame::SameGame::new(setup).unwrap();
    let (mut timeline, mut all) = (Timeline::new(game.scene().unwrap()), Vec::new());
    let mut given = Vec::new();
    for _ in 0..3 {
        let mut events = Vec::new();
        game.play(Pos::new(0, 1), &mut events).unwrap();
        timeline.start(&events).unwrap();
        given.extend_from_slice(timeline.advance(Duration::from_millis(1)));
        all.extend(events.into_iter().filter(|event| *event != Event::Step));
    }
    given.extend_from_slice(timeline.skip());
    assert_eq!(given, all);
}

#[test]
fn overdue_cues_come_at_once_and_do_not_pile_up() {
    let game = samegame::SameGame::new(samegame::Setup::from_cells("00".parse().unwrap())).unwrap();
    let mut timeline = Timeline::new(game.scene().unwrap());
    let cues = |range: std::ops::Range<i64>| -> Vec<Event<_>> {
        range.map(|points| Event::scored(points, None)).collect()
    };
    for start in [0, 5_000, 10_000] {
        timeline.start(&cues(start..start + 5_000)).unwrap();
    }
    timeline.start(&[Event::moved(Layer::TILE, Pos::new(0, 0), Pos::new(0, 1))]).unwrap();
    assert_eq!(timeline.advance(Duration::ZERO), cues(10_000 - 4_096..15_000));
    assert_eq!(timeline.skip().len(), 1);
}
