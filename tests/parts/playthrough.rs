//! Plays a game to its end, under the eyes of the laws and of the hosts that follow its events.

use std::collections::BTreeMap;
use std::time::Duration;

use tilefall::game::laws;
use tilefall::play::{Pacing, Timeline};
use tilefall::{Event, Rng, View};

const TICK: Duration = Duration::from_millis(8);

/// Checks one game at random against the laws, and another against its hosts. Returns the second.
pub fn check<G: View + PartialEq>(mut game: G, stray: impl FnMut(&G, &mut Rng) -> G::Move) -> G {
    let (mut rng, mut checked) = (Rng::new(1), game.clone());
    laws::check_playout(&mut checked, &mut rng, 10_000, stray).unwrap();
    assert!(checked.status().is_over());

    let mut unaware_of_merges = game.scene().unwrap();
    let pacing = Pacing::default().gravity(None).hurry(0);
    let mut timeline = Timeline::new(game.scene().unwrap()).with_pacing(pacing);
    let mut moves = Vec::new();
    while !game.status().is_over() {
        let mut events = Vec::new();
        game.legal_moves(&mut moves);
        game.play(*rng.choose(&moves).expect("a game that goes on has a move"), &mut events)
            .unwrap();
        timeline.append(&events).unwrap();
        // The player does not always wait for the picture.
        if rng.below(2) == 0 || game.status().is_over() {
            watch(&mut timeline);
            let shown = timeline.sprites().map(|it| (it.layer, it.destination, it.at, it.tile));
            let mut shown = Vec::from_iter(shown);
            shown.sort_by_key(|&(layer, cell, ..)| (layer, cell));
            let (scene, place) = (game.scene().unwrap(), |at| game.layout().centre(at).to_cells());
            let tiles = scene.tiles().map(|it| (it.layer, Some(it.at), place(it.at), it.tile));
            assert_eq!(shown, Vec::from_iter(tiles));
        } else {
            timeline.advance(TICK * rng.below(40));
        }
        events.retain(|event| !matches!(event, Event::Merge { .. }));
        unaware_of_merges.apply(&events).unwrap();
        assert_eq!(unaware_of_merges, game.scene().unwrap());
    }
    game
}

/// Runs a timeline to its end, and checks that no sprite jumps.
fn watch<T: Clone + PartialEq, N: Clone>(timeline: &mut Timeline<T, N>) {
    let mut last = BTreeMap::new();
    while !timeline.is_finished() {
        timeline.advance(TICK);
        for sprite in timeline.sprites() {
            let ([x, y], [old_x, old_y]) =
                (sprite.at, last.insert(sprite.id, sprite.at).unwrap_or(sprite.at));
            assert!((x - old_x).abs() + (y - old_y).abs() < 0.5, "a sprite jumped to {x},{y}");
        }
    }
}
