//! Moves that come while a timeline is still playing.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::time::Duration;

use proptest::prelude::*;
use tilefall::event::{Layer, Scene};
use tilefall::play::{Motion, Pacing, Record, TileId, Timeline};
use tilefall::samegame::{self, SameGame};
use tilefall::{Colour, Event, Game, Pos, View};

use crate::timeline::check_shows;
use crate::{Stored, common, for_each_game};

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Watches a timeline frame by frame, as a player would.
struct Watcher<T, N> {
    timeline: Timeline<T, N>,
    places: BTreeMap<TileId, ([f32; 2], Motion)>,
    gone: BTreeSet<TileId>,
    cues: Vec<Event<T, N>>,
}

impl<T: Clone + PartialEq + Debug, N: Clone> Watcher<T, N> {
    fn picture(&self) -> BTreeMap<TileId, ([f32; 2], T)> {
        self.timeline
            .sprites()
            .map(|sprite| (sprite.id, (sprite.at, sprite.tile.clone())))
            .collect()
    }

    /// No tile comes back or moves further than `reach`, except through a portal.
    fn frame(&mut self, elapsed: Duration, reach: f32) {
        self.cues.extend_from_slice(self.timeline.advance(elapsed));
        let sprites = Vec::from_iter(self.timeline.sprites());
        let now = BTreeMap::from_iter(sprites.iter().map(|it| (it.id, (it.at, it.motion))));
        assert!(sprites.is_sorted_by_key(|sprite| sprite.layer) && now.len() == sprites.len());
        for sprite in sprites {
            let Some((last, motion)) = self.places.remove(&sprite.id) else {
                assert!(!self.gone.contains(&sprite.id), "{sprite:?} came back");
                continue;
            };
            let is_near = (sprite.at[0] - last[0]).hypot(sprite.at[1] - last[1]) < reach;
            let is_at_portal = motion == Motion::Leaving || sprite.motion == Motion::Arriving;
            assert!(is_near || is_at_portal, "{sprite:?} jumped from {last:?}");
        }
        self.gone.extend(std::mem::replace(&mut self.places, now).into_keys());
    }

    /// Where each tile says that it will land. Each names a tile of the game, and no two the same.
    fn destinations(&self, scene: &Scene<T>) -> BTreeMap<TileId, (Layer, Pos)> {
        let sprites = self.timeline.sprites();
        let all = BTreeMap::from_iter(
            sprites.filter_map(|it| Some((it.id, (it.layer, it.destination?)))),
        );
        assert!(all.values().all(|&(layer, at)| scene.get(layer, at).is_some()));
        assert_eq!(BTreeSet::from_iter(all.values()).len(), all.len());
        all
    }
}

fn check_random_times<G: Stored + View>(records: impl Strategy<Value = Record<G>>) {
    // Up to two moves wait, for a speed of three. No tile is as fast as 0.1 cells a millisecond.
    let (pacing, tick, reach, overlaps) = (Pacing::default().hurry(1), ms(3), 0.9, Cell::new(0));
    let pauses = prop::collection::vec(prop_oneof![Just(0), 0..20_u32, 0..200_u32], 8);
    proptest!(common::seeded(8), |(record in records, pauses in pauses)| {
        let mut game = G::start(record.setup).unwrap();
        let timeline = Timeline::new(game.scene()?).with_pacing(pacing);
        let mut watcher = Watcher { timeline, places: BTreeMap::new(), gone: BTreeSet::new(), cues: Vec::new() };
        let mut all = Vec::new();
        for burst in record.moves.chunks(3) {
            let mut promised = BTreeMap::new();
            for (&mv, &pause) in burst.iter().zip(pauses.iter().cycle().skip(all.len())) {
                (0..pause).for_each(|_| watcher.frame(tick, reach));
                overlaps.set(overlaps.get() + u32::from(!watcher.timeline.is_settled()));
                let (before, mut events) = (watcher.picture(), Vec::new());
                game.play(mv, &mut events).unwrap();
                watcher.timeline.append(&events)?;
                prop_assert_eq!(watcher.picture(), before);
                promised = watcher.destinations(&game.scene()?);
                all.extend(events.into_iter().filter(|event| *event != Event::Step));
            }
            // The rest of a long cascade is like any single move, so it is only glanced at.
            let mut frames = std::iter::repeat_n((tick, reach), 250);
            while !watcher.timeline.is_finished() {
                let (elapsed, reach) = frames.next().unwrap_or((ms(300), f32::INFINITY));
                watcher.frame(elapsed, reach);
            }
            let scene = game.scene()?;
            check_shows(watcher.timeline.sprites().collect(), &scene);
            let landed = watcher.destinations(&scene);
            for (id, (layer, at)) in promised {
                prop_assert_eq!(landed.get(&id), Some(&(layer, at)));
                let picked = watcher.timeline.pick(layer, game.layout().centre(at).to_cells());
                prop_assert_eq!(picked.map(|sprite| sprite.id), Some(id));
            }
            prop_assert_eq!(watcher.timeline.layout(), game.layout());
        }
        watcher.cues.extend_from_slice(watcher.timeline.skip());
        prop_assert_eq!(watcher.cues, all);
    });
    assert!(overlaps.get() > 0, "no move of {} came in the middle of another", G::NAME);
}

#[test]
fn with_moves_at_random_times_no_sprite_jumps_and_it_ends_on_the_games_board() {
    for_each_game!(check_random_times, 5);
}

type Line = Timeline<Colour, samegame::Note>;

fn tap(game: &mut SameGame, timeline: &mut Line, at: Pos) {
    let mut events = Vec::new();
    game.play(at, &mut events).unwrap();
    timeline.append(&events).unwrap();
}

/// Two 1s over a row of 2s over four 0s, which have just been tapped.
fn falling(pacing: Pacing) -> (SameGame, Line) {
    let setup = samegame::Setup::from_cells("11\n22\n00\n00".parse().unwrap());
    let mut game = SameGame::new(setup).unwrap();
    let mut timeline = Timeline::new(game.scene().unwrap()).with_pacing(pacing);
    tap(&mut game, &mut timeline, Pos::new(0, 3));
    (game, timeline)
}

#[test]
fn a_point_gives_the_tile_that_is_drawn_there_and_where_it_lands() {
    let (_, mut timeline) = falling(Pacing::default());
    let seen = |timeline: &Line, point| {
        timeline.pick(Layer::TILE, point).map(|sprite| (sprite.tile.symbol(), sprite.destination))
    };
    timeline.advance(ms(100));
    assert_eq!(seen(&timeline, [0.6, 0.4]), Some(('1', Some(Pos::new(1, 2)))));
    assert_eq!(seen(&timeline, [0.0, 3.0]), Some(('0', None)), "it is popping");
    // Most of the way down, the tiles are between two rows.
    timeline.advance(ms(250));
    assert_eq!(seen(&timeline, [0.0, 2.1]), Some(('2', Some(Pos::new(0, 3)))));
    assert_eq!(seen(&timeline, [0.0, 1.8]), Some(('1', Some(Pos::new(0, 2)))));
    for nowhere in [[0.0, 0.4], [1.6, 2.0], [f32::NAN, 2.0]] {
        assert_eq!(seen(&timeline, nowhere), None);
    }
    assert_eq!(timeline.pick(Layer::UNDER, [0.0, 2.0]), None);
}

#[test]
fn a_move_hurries_while_another_waits_and_that_one_then_takes_its_usual_time() {
    let settles_after = |hurry, taps| {
        let (mut game, mut timeline) = falling(Pacing::default().hurry(hurry));
        (0..taps).for_each(|_| tap(&mut game, &mut timeline, Pos::new(0, 3)));
        (1..).find(|_| (timeline.advance(ms(1)).len(), timeline.is_settled()).1).unwrap()
    };
    // A pop takes 180 ms, a fall of two cells 198, and a fall of one 140.
    assert_eq!(settles_after(2, 0), 378);
    assert_eq!(settles_after(0, 1), 378 + 320);
    assert_eq!(settles_after(2, 1), 378 / 3 + 320);
    assert_eq!(settles_after(2, 2), (378 * 3 + 320 * 5_u32).div_ceil(15) + 180);
}

/// One tile that goes to and fro, and scores a point each time.
fn shuttle(timeline: &mut Line, turn: i32) {
    let (from, to) = (Pos::new(turn % 2, 0), Pos::new(1 - turn % 2, 0));
    timeline.append(&[Event::moved(Layer::TILE, from, to), Event::scored(1, None)]).unwrap();
}

fn one_tile() -> Line {
    let game = SameGame::new(samegame::Setup::from_cells("0.".parse().unwrap())).unwrap();
    Timeline::new(game.scene().unwrap())
}

#[test]
fn a_timeline_that_never_rests_does_not_grow() {
    let mut timeline = one_tile();
    let heap = allocation_counter::measure(|| {
        for turn in 0..20_000 {
            shuttle(&mut timeline, turn);
            timeline.advance(ms(30));
            assert!(!timeline.is_finished());
        }
    });
    assert!(heap.bytes_max < 10_000, "{} bytes", heap.bytes_max);
}

#[test]
fn a_flood_of_moves_is_skipped_but_loses_no_cue_and_bad_events_change_nothing() {
    let mut timeline = one_tile();
    (0..1_000).for_each(|turn| shuttle(&mut timeline, turn));
    let duration = timeline.duration();
    assert!(duration <= ms(110) * 257, "{duration:?}");
    assert!(timeline.append(&[Event::moved(Layer::TILE, Pos::new(1, 0), Pos::new(0, 0))]).is_err());
    assert_eq!((timeline.duration(), timeline.skip().len()), (duration, 2_000));
}
