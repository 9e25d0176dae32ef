//! Link: drag through tiles of one colour, and let go.

use macroquad::prelude::{Color, KeyCode, WHITE};
use tilefall::Pos;
use tilefall::cascade::MoveError;
use tilefall::link::{Link, Move, Path, PathInput};

use super::level::Way;
use crate::art::{Art, GOLD, hue, mix};
use crate::board::Board;
use crate::cabinet::{Gesture, Marks};
use crate::wording::Line;

#[derive(Default)]
pub struct Linker {
    /// The path so far, which may be too short to play.
    path: Option<Path>,
    /// Whether it has ever left its first cell. Going back to that cancels it, and is no tap.
    has_grown: bool,
}

/// The diagonal steps, as they lie on a number pad.
fn diagonal(key: KeyCode) -> Option<[i32; 2]> {
    match key {
        KeyCode::Key7 | KeyCode::Kp7 => Some([-1, -1]),
        KeyCode::Key9 | KeyCode::Kp9 => Some([1, -1]),
        KeyCode::Key1 | KeyCode::Kp1 => Some([-1, 1]),
        KeyCode::Key3 | KeyCode::Kp3 => Some([1, 1]),
        _ => None,
    }
}

fn draw_path(board: &Board, path: Path, colour: Color) {
    let points = Vec::from_iter(path.positions().map(|cell| board.drawn_at(cell)));
    board.stamp(Art::Ring, points[0], 1.0, 0.0, colour);
    points.windows(2).for_each(|leg| board.stroke(leg[0], leg[1], 0.2, colour));
}

impl Linker {
    /// Goes on to a neighbour of the path's end. A step back shortens it.
    fn step(&mut self, game: &Link, path: Path, to: Pos) -> Result<(), MoveError> {
        self.path = Some(game.follow(path, to)?);
        self.has_grown = true;
        Ok(())
    }

    /// Plays the path. One of a single cell is dropped, unless it is a tap on a special.
    fn finish(&mut self, game: &Link, path: Path) -> Option<Move> {
        let is_tap =
            !std::mem::take(self).has_grown && game.preview(Move::Fire(path.start())).is_ok();
        if is_tap {
            Some(Move::Fire(path.start()))
        } else {
            (path.len() > 1).then_some(Move::Play(path))
        }
    }
}

impl Way for Linker {
    type Input = PathInput;

    const TITLE: &str = "Link";
    const MOTTO: &str = "Join the dots";
    const HELP: &str = "Drag through tiles of one colour, and let go.";
    const CLEAR: &str = "path";
    const FIRING: &str = "Take a special into a path to fire it.";
    const EMBLEM: [Art; 3] = [Art::Bead(2), Art::Bead(0), Art::Bead(6)];
    const TILE: fn(usize) -> Art = Art::Bead;
    const LEVELS: &[&str] = &[
        include_str!("../../../../examples/levels/link.toml"),
        include_str!("../../../../examples/levels/link-campaign.toml"),
        include_str!("../../../../examples/levels/link-elements.toml"),
    ];

    fn take(&mut self, game: &Link, gesture: Gesture) -> Result<Option<Move>, MoveError> {
        match (self.path, gesture) {
            (_, Gesture::Press(_) | Gesture::Cancel) => *self = Self::default(),
            (None, Gesture::Select(at)) => self.path = Some(game.begin(at)?),
            (Some(path), Gesture::Select(_) | Gesture::Release) => {
                return Ok(self.finish(game, path));
            }
            // A finger brushes past other tiles all the time, which is no mistake.
            (Some(path), Gesture::Enter(to)) => _ = self.step(game, path, to),
            (Some(path), Gesture::Arrow(way)) => self.step(game, path, path.end() + way)?,
            (Some(path), Gesture::Key(key)) => {
                let Some([dx, dy]) = diagonal(key) else { return Ok(None) };
                self.step(game, path, path.end().offset(dx, dy))?;
            }
            _ => {}
        }
        Ok(None)
    }

    fn draw_over(&self, game: &Link, board: &Board, marks: Marks<Path>) {
        if let Some(hint) = marks.hint {
            draw_path(board, hint, mix(GOLD, WHITE, 0.5 * board.pulse()));
        }
        let Some(path) = self.path else { return };
        let colour = path.positions().find_map(|at| game.board().colour(at));
        let colour =
            mix(colour.map_or(WHITE, |colour| Art::Bead(hue(colour)).colour()), WHITE, 0.4);
        draw_path(board, path, colour);
        // Rings appear once the path is long enough, on all that it would hit.
        for &cell in game.preview(Move::Play(path)).iter().flat_map(|preview| preview.positions()) {
            board.stamp(Art::Ring, board.drawn_at(cell), 1.0, 0.0, colour);
        }
    }

    fn lessons(game: &Link) -> Vec<Line> {
        let rules = &game.input().rules;
        let lines = [
            Some(Line::new(
                Art::Bead(0),
                format!("Drag through {} or more alike, and let go.", rules.min_path),
            )),
            rules.diagonals.then(|| Line::new(Art::CrossBadge, "A path may go diagonally.")),
            rules
                .loops
                .then(|| Line::new(Art::Ring, "Close a loop to clear every tile of its colour.")),
            rules
                .loop_bombs
                .then(|| Line::new(Art::BombBadge, "Tiles inside a loop turn into bombs.")),
            rules
                .loop_withholds
                .then(|| Line::new(Art::Ring, "After a loop, the new tiles have other colours.")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn is_busy(&self) -> bool {
        self.path.is_some()
    }

    fn held_cursor(&self) -> Option<Pos> {
        self.path.map(Path::end)
    }
}
