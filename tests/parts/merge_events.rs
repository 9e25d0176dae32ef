//! How scenes and timelines follow a merge.

use std::time::Duration;

use tilefall::event::{Cause, Layer, Layout, Placed, Scene, SceneError};
use tilefall::play::{Motion, Pacing, Timeline};
use tilefall::{Event, Pos};

const LAYER: Layer = Layer::TILE;

fn at(x: i32) -> Pos {
    Pos::new(x, 0)
}

fn scene(row: &str) -> Scene<char> {
    let tiles = (0..).zip(row.chars()).filter(|&(_, tile)| tile != '.');
    let tiles = tiles.map(|(x, tile)| Placed::new(LAYER, at(x), tile));
    Scene::new(Layout::square(row.len(), 1), tiles).unwrap()
}

/// The `b` at `from` goes into the tile that ends at `to`, which becomes `c`.
fn absorbed(from: i32, to: i32) -> [Event<char>; 2] {
    [
        Event::removed(LAYER, at(from), 'b', Cause::Merged),
        Event::merged(LAYER, at(from), at(to), 'c'),
    ]
}

fn changed(x: i32) -> Event<char> {
    Event::changed(LAYER, at(x), 'a', 'c')
}

#[test]
fn a_scene_refuses_a_merge_that_the_other_events_do_not_bear_out() {
    let refusal = |events: &[Event<char>]| {
        let mut followed = scene("a.b");
        let error = followed.apply(events).unwrap_err();
        assert_eq!(followed, scene("a.b"));
        error
    };
    let [removal, merge] = absorbed(2, 0);
    assert!(matches!(refusal(&[changed(0), merge]), SceneError::StrayMerge { .. }));
    assert!(matches!(refusal(&[removal, changed(0), merge]), SceneError::StrayMerge { .. }));
    assert!(matches!(refusal(&[removal, merge]), SceneError::WrongTile { .. }));
    assert!(matches!(refusal(&absorbed(2, 1)), SceneError::NoTile { .. }));
}

/// Checks that every `b` slides to `to`, and that only then the `a` becomes a `c` there.
#[track_caller]
fn assert_merges_on_arrival(row: &str, to: i32, events: &[Event<char>]) {
    let mut timeline = Timeline::new(scene(row)).with_pacing(Pacing::default().gravity(None));
    let survivor = timeline.sprites().find(|sprite| *sprite.tile == 'a').unwrap().id;
    timeline.start(events).unwrap();
    let (mut looks, mut nearest) = (Vec::new(), f32::MAX);
    while !timeline.is_finished() {
        timeline.advance(Duration::from_millis(1));
        let (kept, others): (Vec<_>, Vec<_>) = timeline.sprites().partition(|it| it.id == survivor);
        for other in &others {
            assert_eq!(
                (*other.tile, other.motion, other.destination),
                ('b', Motion::Merging, None)
            );
            nearest = nearest.min((other.at[0] - to as f32).abs());
        }
        if *kept[0].tile == 'c' {
            assert_eq!((others.len(), kept[0].at), (0, [to as f32, 0.0]));
        }
        looks.push((*kept[0].tile, kept[0].motion == Motion::Changing));
    }
    looks.dedup();
    assert_eq!(looks, [('a', false), ('c', true), ('c', false)]);
    assert!(nearest < 0.01);
}

#[test]
fn an_absorbed_sprite_slides_in_and_goes_and_then_the_other_changes() {
    let [removal, merge] = absorbed(3, 0);
    assert_merges_on_arrival("a..b", 0, &[changed(0), removal, merge]);
    let slide = Event::moved(LAYER, at(1), at(0));
    assert_merges_on_arrival(".a.b", 0, &[slide, changed(1), removal, merge]);
    assert_merges_on_arrival(".a.b", 0, &[removal, merge, changed(1), slide]);
}

#[test]
fn a_tile_changes_when_the_last_of_several_has_arrived() {
    let events = [&absorbed(0, 3)[..], &absorbed(4, 3), &[changed(3)]].concat();
    assert_merges_on_arrival("b..ab", 3, &events);
    let events = [&absorbed(0, 1)[..], &[changed(4), Event::moved(LAYER, at(4), at(1))]].concat();
    assert_merges_on_arrival("b...a", 1, &events);
}
