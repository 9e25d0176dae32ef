//! A way to play: slide a whole row or column, which wraps round, to line up three.

use std::fmt;
use std::str::FromStr;

use tilefall::cascade::{Board, Clears, Edit, Input, MoveError, Moves};
use tilefall::{Colour, Neighbourhood, Pos, region};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slider;

/// `row2+3` moves row 2 three cells to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    pub is_row: bool,
    pub line: i32,
    pub by: usize,
}

impl Input for Slider {
    const NAME: &'static str = "slider";

    type Move = Slide;

    fn moves(&self, board: &Board, out: &mut Moves<Slide>) {
        let (width, height) = (board.cells().width(), board.cells().height());
        for (is_row, lines, length) in [(true, height, width), (false, width, height)] {
            for (line, by) in (0..lines as i32).flat_map(|it| (1..length).map(move |by| (it, by))) {
                let (slide, mut cells) = (Slide { is_row, line, by }, Vec::new());
                if self.check(board, slide, &mut cells).is_ok() && !out.offer(slide, &cells) {
                    return;
                }
            }
        }
    }

    fn check(&self, board: &Board, slide: Slide, cells: &mut Vec<Pos>) -> Result<(), MoveError> {
        let is_on_line = |at: &Pos| slide.line == if slide.is_row { at.y } else { at.x };
        cells.extend(board.cells().positions().filter(is_on_line));
        if !(1..cells.len()).contains(&slide.by) {
            return Err(MoveError::Own("there is no such slide"));
        }
        cells.iter().try_for_each(|&at| board.movable(at).map(drop))?;
        let mut colours = board.cells().map(|_| None);
        colours.positions().for_each(|at| colours[at] = board.colour(at));
        for (&from, &to) in cells.iter().zip(cells.iter().cycle().skip(slide.by)) {
            colours[to] = board.colour(from);
        }
        let run = region::lines(&colours, Neighbourhood::Four, 3, |&colour| colour.into()).next();
        run.map(drop).ok_or(MoveError::Own("the slide matches nothing"))
    }

    fn play(&mut self, board: &mut Edit, slide: Slide, cells: &[Pos], _: &mut Clears) {
        for _ in 0..slide.by {
            _ = board.rotate(cells);
        }
    }

    fn find_clears(&mut self, board: &Board, clears: &mut Clears) {
        clears.matches(board);
    }

    fn would_clear(&self, board: &Board, at: Pos, colour: Colour) -> bool {
        board.would_match(at, colour)
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}+{}", if self.is_row { "row" } else { "col" }, self.line, self.by)
    }
}

impl FromStr for Slide {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (axis, numbers) = text.split_at_checked(3)?;
            let (line, by) = numbers.split_once('+')?;
            let is_row = ["col", "row"].iter().position(|&word| word == axis)? == 1;
            Some(Self { is_row, line: line.parse().ok()?, by: by.parse().ok()? })
        };
        read().ok_or("expected a slide such as row2+3")
    }
}
