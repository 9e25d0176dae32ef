//! How the tiles of a level look.

use macroquad::prelude::Vec2;
use tilefall::cascade::{self, BlockerState, Corner, HitBy, Move, MoveError, Note, Tile};
use tilefall::event::Layer;
use tilefall::play::{Pacing, Sprite};
use tilefall::{Colour, Event};

use super::{LevelGame, PlayOf, PuzzleOf, Way, fixtures, specials};
use crate::art::{Art, Blocker, GOLD, Look, hue};
use crate::board::{Board, centre};
use crate::cabinet::{Marks, Picture};

/// Jelly, covers and crates show their hit points in their pictures, and need no number.
fn layered_art(name: &str, hit_points: u8) -> Option<Art> {
    let layers = hit_points.clamp(1, 3);
    match name {
        "jelly" => Some(Art::Jelly(layers)),
        "cover" => Some(Art::Ice(layers)),
        "crate" => Some(Art::Crate(layers)),
        _ => None,
    }
}

/// A blocker with a colour is a tile of that colour, with its own picture on top.
pub fn blocker_look<W: Way>(blocker: &cascade::Blocker, colour: Option<Colour>) -> Look {
    let art = match blocker.hit_by[..] {
        [HitBy::Colour(key)] => Art::Lock(hue(key)),
        _ => layered_art(&blocker.name, blocker.hit_points)
            .unwrap_or_else(|| Art::Blocker(Blocker::named(&blocker.name))),
    };
    match blocker.coloured {
        true => Look { badge: Some(art), ..W::TILE(colour.map_or(0, hue)).into() },
        false => art.into(),
    }
}

/// The number on a blocker: the moves that it has left, or else the hits that it takes.
fn number(blocker: &cascade::Blocker, state: BlockerState) -> Option<u8> {
    if blocker.counts_down {
        Some(state.count)
    } else {
        (blocker.hit_points > 1).then_some(state.hit_points)
    }
}

impl<W: Way> Picture for LevelGame<W> {
    const EMBLEM: [Art; 3] = W::EMBLEM;

    fn look(game: &PuzzleOf<W>, &tile: &Tile) -> Option<Look> {
        Some(Look::from(match tile {
            Tile::Plain(colour) => W::TILE(hue(colour)),
            Tile::Special(kind, colour) => {
                let special = game.special(kind)?;
                return Some(specials::look::<W>(&special.name, &special.blasts, colour.map(hue)));
            }
            Tile::Blocker(kind, state) => {
                let is_drawn = matches!(state.corner, None | Some(Corner::TopLeft));
                let blocker = game.board().blocker(kind).filter(|_| is_drawn)?;
                if let Some(art) = layered_art(&blocker.name, state.hit_points) {
                    return Some(art.into());
                }
                return Some(Look {
                    number: number(blocker, state),
                    ..blocker_look::<W>(blocker, state.colour)
                });
            }
            Tile::Item => Art::Cherries,
            Tile::Wall => Art::Wall,
            Tile::Exit => Art::Exit,
            _ => Art::Floor,
        }))
    }

    /// The top left part of a 2×2 blocker is drawn over all four cells.
    fn place(_: &PuzzleOf<W>, sprite: &Sprite<&Tile>) -> (Vec2, f32) {
        let is_big = matches!(sprite.tile, Tile::Blocker(_, state) if state.corner.is_some());
        if is_big { (Vec2::from(sprite.at) + 0.5, 2.0) } else { (sprite.at.into(), 1.0) }
    }

    fn pacing(game: &PuzzleOf<W>) -> Pacing {
        Pacing::default().gravity(Some(game.board().gravity()))
    }

    fn draw_under(&self, game: &PuzzleOf<W>, board: &Board, _: f32) {
        fixtures::draw_belts(game.board(), board);
    }

    fn draw_over(&mut self, game: &PuzzleOf<W>, board: &Board, marks: Marks<Move<PlayOf<W>>>) {
        fixtures::draw_borders(game.board(), board);
        if self.holds_hammer {
            let cells =
                game.cells().positions().filter(|&at| game.board().get(Layer::FLOOR, at).is_some());
            let tint = GOLD.with_alpha(0.4 + 0.5 * board.pulse());
            return cells.for_each(|cell| board.stamp(Art::Frame, centre(cell), 1.0, 0.0, tint));
        }
        let hint = match marks.hint {
            Some(Move::Play(mv)) => Some(mv),
            Some(Move::Fire(at)) => return board.suggest(at),
            _ => None,
        };
        self.way.draw_over(game, board, Marks { cursor: marks.cursor, hint });
    }

    fn rebuff(mv: Move<PlayOf<W>>, reason: &MoveError) -> Vec<Event<Tile, Note>> {
        if let Move::Play(mv) = mv { W::rebuff(mv, reason) } else { Vec::new() }
    }
}
