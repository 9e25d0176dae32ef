//! Link in the terminal: draw paths through tiles of one colour, and meet each level's goals.

use super::built_in;
use super::cascade::app::Gestures;
use super::cascade::captions;
use super::cascade::tools::can_fire;
use crate::tui::{Focus, Input, Mouse};
use tilefall::Pos;
use tilefall::cascade::MoveError;
use tilefall::link::{Link, Move, Path, PathInput};

/// The eight steps, each with its key on a number pad and its arrow.
const STEPS: [([i32; 2], char, char); 8] = [
    ([-1, -1], '7', '↖'),
    ([0, -1], '8', '↑'),
    ([1, -1], '9', '↗'),
    ([-1, 0], '4', '←'),
    ([1, 0], '6', '→'),
    ([-1, 1], '1', '↙'),
    ([0, 1], '2', '↓'),
    ([1, 1], '3', '↘'),
];

#[derive(Default)]
pub struct Linking {
    /// The path so far, which may be too short to play.
    path: Option<Path>,
    /// Whether the mouse draws it, so that releasing the button plays it.
    is_dragged: bool,
    /// Whether it has ever left its first cell. Going back to that cancels it, and is no tap.
    has_grown: bool,
    /// The cell that the drag last reached, which need not be on the path.
    pointer: Option<Pos>,
    /// Why the last key or click did nothing.
    refusal: Option<MoveError>,
}

impl Gestures for Linking {
    type Way = PathInput;

    const TITLE: &str = "Link";
    const KEYS: &str = "drag, or space, arrows, space";
    const MOVE: &str = "path";
    const LEVELS: &[u8] = built_in::LINK;

    fn take(&mut self, game: &Link, input: Input) -> Option<Move> {
        self.refusal = None;
        self.has_grown |= self.path.is_some_and(|path| path.len() > 1);
        match (self.path, input) {
            // If the click is on a cell, the `Select` that follows begins a path.
            (_, Input::Mouse(Mouse { is_click: true, .. })) => {
                *self = Self { is_dragged: true, ..Self::default() };
            }
            (None, Input::Select(at)) => {
                self.pointer = Some(at);
                self.adopt(game.begin(at));
            }
            (_, Input::Select(_)) => return self.finish(game),
            (_, Input::Release) if self.is_dragged => return self.finish(game),
            (_, Input::Key('x') | Input::Cancel) => *self = Self::default(),
            (Some(path), Input::Mouse(mouse)) if self.is_dragged => {
                let dragged_to = mouse.target.filter(|_| mouse.is_drag);
                if let Some(to) = dragged_to {
                    self.path = Some(drag(game, path, self.pointer.unwrap_or(to), to));
                }
                self.pointer = dragged_to;
            }
            (Some(path), Input::Arrow(way)) => self.adopt(game.follow(path, path.end() + way)),
            (Some(path), Input::Key(key)) => {
                let &([dx, dy], ..) = STEPS.iter().find(|&&(_, own, _)| own == key)?;
                self.adopt(game.follow(path, path.end().offset(dx, dy)));
            }
            _ => {}
        }
        None
    }

    fn held_cursor(&self) -> Option<Pos> {
        self.path.map(Path::end)
    }

    fn focus(&self, game: &Link, cursor: Pos) -> Focus {
        let fired = self.tapped(game).and_then(|at| game.preview(Move::Fire(at)).ok());
        let mut focus = match (self.path, fired) {
            (_, Some(preview)) => {
                let text = format!("Fire it: {}", captions::preview(game, &preview));
                Focus { cells: preview.positions().to_vec(), text, ..Focus::default() }
            }
            (Some(path), _) => show(game, path),
            (None, _) => Focus { text: captions::cell(game, cursor), ..Focus::default() },
        };
        if let Some(refusal) = &self.refusal {
            focus.text = refusal.to_string();
        } else if self.path.is_some() && !self.is_dragged {
            if game.input().rules.diagonals {
                focus.text += " · 7↖ 9↗ 1↙ 3↘";
            }
            focus.text += " · x cancels";
        }
        focus
    }

    fn hint(game: &Link, mv: Move) -> Option<Focus> {
        let Move::Play(path) = mv else { return None };
        Some(show(game, path))
    }
}

impl Linking {
    fn adopt(&mut self, path: Result<Path, MoveError>) {
        match path {
            Ok(path) => self.path = Some(path),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// The special that the path would fire, if it is only a tap on one.
    fn tapped(&self, game: &Link) -> Option<Pos> {
        let path = self.path.filter(|path| path.len() == 1 && !self.has_grown)?;
        Some(path.end()).filter(|&at| can_fire(game.board(), at))
    }

    /// Any other path of one cell is just dropped. The game refuses a short one, and says why.
    fn finish(&mut self, game: &Link) -> Option<Move> {
        let (tapped, path) = (self.tapped(game), std::mem::take(self).path);
        tapped.map(Move::Fire).or(path.filter(|path| path.len() > 1).map(Move::Play))
    }
}

/// The path after a drag between two cells. A quick drag skips cells, so this visits them.
fn drag(game: &Link, mut path: Path, mut at: Pos, to: Pos) -> Path {
    while at != to {
        let (dx, dy) = (to.x - at.x, to.y - at.y);
        let (across, down) = (at.offset(dx.signum(), 0), at.offset(0, dy.signum()));
        at = if game.input().rules.diagonals && dx.abs() == dy.abs() {
            at.offset(dx.signum(), dy.signum())
        } else if dx.abs() > dy.abs() || dx.abs() == dy.abs() && game.follow(path, across).is_ok() {
            across
        } else {
            down
        };
        path = game.follow(path, at).unwrap_or(path);
    }
    // The pointer may have come back from outside the board, with no cells between.
    game.follow(path, to).unwrap_or(path)
}

/// Lights a path, from its start, and all that it would hit. Each cell points to the next.
fn show(game: &Link, path: Path) -> Focus {
    let mut cells: Vec<Pos> = path.positions().collect();
    let arrow = |leg: &[Pos]| {
        let (.., arrow) = STEPS.iter().find(|&&([dx, dy], ..)| leg[0].offset(dx, dy) == leg[1])?;
        Some((leg[0], *arrow))
    };
    let labels = cells.windows(2).filter_map(arrow).collect();
    let text = match game.preview(Move::Play(path)) {
        Ok(preview) => {
            cells.extend(preview.positions());
            captions::preview(game, &preview)
        }
        Err(MoveError::TooFew { tiles, needed, .. }) => format!("{tiles} of {needed} tiles"),
        Err(refusal) => refusal.to_string(),
    };
    Focus { cells, labels, text, ..Focus::default() }
}
