//! How the tiles of a level look.

use macroquad::prelude::Rect;
use tilefall::Event;
use tilefall::cascade::view::Sort;
use tilefall::cascade::{Move, MoveError, Note, Tile};
use tilefall::event::Layer;
use tilefall::play::Pacing;

use super::figure::Figure;
use super::{LevelGame, PlayOf, PuzzleOf, Way, specials};
use crate::art::{Art, GOLD, Look, Piece, hue};
use crate::board::{Board, centre};
use crate::cabinet::{Marks, Picture};

impl<W: Way> Picture for LevelGame<W> {
    const EMBLEM: [Art; 3] = W::EMBLEM;

    fn look(game: &PuzzleOf<W>, &tile: &Tile) -> Option<Look> {
        Some(Look::from(match tile {
            Tile::Plain(colour) => W::TILE(hue(colour)),
            Tile::Special(kind, colour) => {
                let special = game.special(kind)?;
                return Some(specials::look::<W>(&special.name, &special.blasts, colour.map(hue)));
            }
            Tile::Blocker(..) => return Some(Figure::of::<W>(game, tile)?.look()),
            Tile::Item => Art::Cherries,
            Tile::Wall => Art::Wall,
            Tile::Exit => Art::Exit,
            _ => Art::Floor,
        }))
    }

    fn pieces(&self, game: &PuzzleOf<W>, tile: &Tile) -> Vec<Piece> {
        match Figure::on_screen::<W>(game, self.stage.reached, *tile) {
            Some(figure) => figure.pieces(),
            None => Vec::from_iter(Self::look(game, tile).map(Piece::whole)),
        }
    }

    fn hides(game: &PuzzleOf<W>, &tile: &Tile) -> bool {
        game.describe(tile).hides
    }

    /// Sparks from a blocker that only counts or changes colour would look like a hit.
    fn sparks(game: &PuzzleOf<W>, &old: &Tile, &new: &Tile) -> bool {
        let [old, new] = [old, new].map(|tile| game.describe(tile));
        let is_hit = old.hit_points != new.hit_points && (new.part == 0 || new.has_parts);
        is_hit || old.name != new.name || new.sort != Sort::Blocker
    }

    fn pacing(game: &PuzzleOf<W>) -> Pacing {
        Pacing::default().gravity(Some(game.board().gravity()))
    }

    fn area(&self, _: &PuzzleOf<W>) -> Rect {
        self.stage.fixtures().area()
    }

    fn draw_under(&self, _: &PuzzleOf<W>, board: &Board, _: f32) {
        self.stage.fixtures().draw_belts(board);
    }

    fn draw_over(&mut self, game: &PuzzleOf<W>, board: &Board, marks: Marks<Move<PlayOf<W>>>) {
        self.stage.fixtures().draw_borders(board);
        if let Some(picked) = self.toolbox.picked {
            return board.highlight(picked);
        }
        if self.toolbox.held.is_some() {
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
        if let Some(Move::Play(mv)) = mv.untimed() { W::rebuff(mv, reason) } else { Vec::new() }
    }
}
