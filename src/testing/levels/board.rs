//! A level in the making, and additions to its board.

use alloc::string::String;

use super::Choices;
use crate::cascade::{Conveyor, Edge, Level, Portal, Rules};
use crate::grid::{Direction, Grid, Pos};

#[derive(Clone)]
pub(super) struct Draft {
    /// All but its drawings.
    pub level: Level,
    width: usize,
    height: usize,
    /// The board, the jelly, the covers and the crates, once something is drawn in them.
    drawings: [Option<Grid<char>>; 4],
}

impl Draft {
    pub fn new(choices: &mut Choices<'_>) -> Self {
        let [width, height] = [(); 2].map(|()| choices.pick(&[3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 2, 1]));
        let level =
            Level::random(width, height, choices.pick(&[4, 4, 3, 3, 4, 5, 5, 6, 2, 9, 1, 36]))
                .moves(choices.pick(&[30, 30, 10, 3, 1]))
                // A board that cannot come to rest or be dealt would take most of a test's time.
                .rules(Rules::default().max_waves(20).max_deals(30));
        Self { level, width, height, drawings: Default::default() }
    }

    pub fn to_level(&self) -> Level {
        let mut level = self.level.clone();
        let fields: [&mut String; 4] =
            [&mut level.board, &mut level.jelly, &mut level.covers, &mut level.crates];
        for (field, drawing) in fields.into_iter().zip(&self.drawings) {
            if let Some(drawing) = drawing {
                *field = drawing.to_text(|&symbol| symbol);
            }
        }
        level
    }

    pub fn any_cell(&self, choices: &mut Choices<'_>) -> Pos {
        let index = choices.below(self.width * self.height);
        Pos::new((index % self.width) as i32, (index / self.width) as i32)
    }

    /// The last cell from `at` on in a direction.
    fn far_end(&self, at: Pos, way: Direction) -> Pos {
        let [dx, dy] = way.delta().map(|step| 8 * step);
        Pos::new(
            (at.x + dx).clamp(0, self.width as i32 - 1),
            (at.y + dy).clamp(0, self.height as i32 - 1),
        )
    }

    /// A cell near `at` from which two by two cells are on the board, if it is that large.
    pub fn near_start(&self, at: Pos) -> Pos {
        Pos::new(at.x.min(self.width as i32 - 2).max(0), at.y.min(self.height as i32 - 2).max(0))
    }

    /// A drawing of the board's size.
    pub fn drawing(&self, symbol: impl FnMut(Pos) -> char) -> String {
        let cells = Grid::from_fn(self.width, self.height, symbol);
        cells.map(|cells| cells.to_text(|&symbol| symbol)).unwrap_or_default()
    }

    pub fn draw(&mut self, drawing: usize, at: Pos, symbol: char) {
        let blank = Grid::filled(self.width, self.height, if drawing == 0 { '?' } else { '.' });
        self.drawings[drawing] = self.drawings[drawing].take().or(blank.ok());
        self.drawings[drawing].iter_mut().for_each(|cells| cells[at] = symbol);
    }
}

pub(super) fn cell(draft: &mut Draft, choices: &mut Choices<'_>) {
    let symbol = choices.pick(&['=', '=', '#', '_', '_', '*', '*', '0', '1', '.']);
    for _ in 0..=choices.below(2) {
        draft.draw(0, draft.any_cell(choices), symbol);
    }
}

pub(super) fn hit_points(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (drawing, points) =
        (choices.pick(&[1, 1, 2, 2, 3]), choices.pick(&['1', '1', '2', '3', '9']));
    for _ in 0..=choices.below(3) {
        let at = draft.any_cell(choices);
        draft.draw(drawing, at, points);
        if drawing == 3 {
            draft.draw(0, at, '=');
        }
    }
}

/// A wall of up to four cells' length.
pub(super) fn edge(draft: &mut Draft, choices: &mut Choices<'_>) {
    let (mut at, across) = (draft.any_cell(choices), choices.pick(&Direction::ALL));
    for _ in 0..=choices.below(4) {
        draft.level.edges.push(Edge::new(at, at + across));
        if at == draft.far_end(at, across.clockwise()) {
            break;
        }
        at += across.clockwise();
    }
}

/// Mostly from the bottom of one lane to the top of another.
pub(super) fn portal(draft: &mut Draft, choices: &mut Choices<'_>) {
    let pull = draft.level.gravity;
    let [from, to] = [pull, pull.opposite()].map(|way| {
        let at = draft.any_cell(choices);
        if choices.below(3) < 2 { draft.far_end(at, way) } else { at }
    });
    draft.level.portals.push(Portal::new(from, to));
}

/// A line, a line with a corner, or a ring.
pub(super) fn conveyor(draft: &mut Draft, choices: &mut Choices<'_>) {
    let [first, far] = [(); 2].map(|()| draft.any_cell(choices));
    let corners = [first, Pos::new(far.x, first.y), far, Pos::new(first.x, far.y), first];
    draft.level.conveyors.push(Conveyor::new(&corners[..choices.pick(&[2, 2, 3, 5])]));
}
