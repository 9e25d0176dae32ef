//! Draws the timeline's sprites.

use std::collections::HashMap;

use macroquad::prelude::Vec2;
use tilefall::event::Layer;
use tilefall::play::Motion;

use crate::art::Piece;
use crate::board::{Board, cell_at};
use crate::cabinet::{Cabinet, TimelineOf};
use crate::effects::Effects;

/// The size of a tile that a tap has taken, until it pops.
const TAKEN: f32 = 0.6;

pub fn draw_sprites<C: Cabinet>(
    cabinet: &C,
    game: &C::Game,
    timeline: &TimelineOf<C>,
    effects: &Effects,
    board: &Board,
) {
    // The game may have lost a curtain that the picture still has, so the sprites say what is hidden.
    let covers =
        timeline.sprites().filter(|it| it.motion != Motion::Popping && C::hides(game, it.tile));
    let covers: HashMap<_, _> = covers.map(|it| (cell_at(it.at.into()), it.layer)).collect();
    let is_hidden = |layer, at: Vec2| {
        covers.get(&cell_at(at)).is_some_and(|&it| Layer::FLOOR < layer && layer < it)
    };
    let mut in_front = Vec::new();
    for sprite in timeline.sprites() {
        let (mut at, mut width) = C::place(game, &sprite);
        let is_popping = sprite.motion == Motion::Popping;
        if is_popping && sprite.layer == Layer::TILE && effects.is_gathering(at) {
            continue;
        }
        let mut pieces = cabinet.pieces(game, sprite.tile);
        pieces.retain(|piece| !is_hidden(sprite.layer, at + piece.offset));
        at.x += effects.shaking(sprite.layer, |cell| pieces.iter().any(|it| it.covers(cell - at)));
        if C::SHRINKS_TAKEN && sprite.destination.is_none() && !is_popping {
            width *= TAKEN;
        }
        let (front, back): (Vec<Piece>, _) = pieces.into_iter().partition(|it| it.is_in_front);
        board.tile(&back, (at, width), sprite.motion, sprite.progress);
        in_front.extend((!front.is_empty()).then_some((front, (at, width), sprite)));
    }
    for (pieces, place, sprite) in in_front {
        board.tile(&pieces, place, sprite.motion, sprite.progress);
    }
}
