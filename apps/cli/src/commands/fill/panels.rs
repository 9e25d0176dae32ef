//! Small pictures of regions, printed next to each other.

use std::io::{self, Write};

use crossterm::style::Stylize;
use tilefall::{Grid, Neighbourhood, Pos};

use crate::size::Size;
use crate::tui::look::is_colour_wanted;

/// The most cells across and down in a picture. A larger board is shrunk to fit.
const MOST: Size = Size { width: 38, height: 20 };
const GAP: usize = 3;

/// What a cell is to a search. Where cells share a character, the greatest shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Other,
    Unreached,
    Filled,
    Start,
}

/// The side of the square of cells that one character stands for.
pub fn block_side(board: Size) -> usize {
    board.width.div_ceil(MOST.width).max(board.height.div_ceil(MOST.height))
}

/// A caption above a picture of a region.
#[derive(Debug)]
pub struct Panel {
    caption: [String; 2],
    rows: Vec<String>,
}

impl Panel {
    pub fn new<T: PartialEq>(
        caption: [String; 2],
        grid: &Grid<T>,
        found: &Grid<bool>,
        start: Pos,
        neighbourhood: Neighbourhood,
    ) -> Self {
        let side = block_side(Size { width: grid.width(), height: grid.height() });
        let mut marks =
            vec![vec![Mark::Other; grid.width().div_ceil(side)]; grid.height().div_ceil(side)];
        for (pos, cell) in grid.enumerate() {
            let mark = match found[pos] {
                true if pos == start => Mark::Start,
                true => Mark::Filled,
                false if *cell == grid[start] => Mark::Unreached,
                false => Mark::Other,
            };
            let shown = &mut marks[pos.y as usize / side][pos.x as usize / side];
            *shown = mark.max(*shown);
        }
        let rows = (0..).zip(marks).map(|(y, row)| {
            let symbols =
                row.iter().map(|&mark| [".", "+", "#", "@"][mark as usize]).collect::<Vec<_>>();
            match neighbourhood {
                Neighbourhood::Hex(parity) if side == 1 => {
                    " ".repeat(parity.is_shifted(y).into()) + &symbols.join(" ")
                }
                _ => symbols.concat(),
            }
        });
        Self { caption, rows: rows.collect() }
    }

    fn lines(&self) -> impl Iterator<Item = &String> {
        self.caption.iter().chain(&self.rows)
    }
}

/// Writes pictures of one size in bands as wide as the terminal, or else 80 columns.
pub fn write(out: &mut dyn Write, panels: &[Panel], is_terminal: bool) -> io::Result<()> {
    let terminal = crossterm::terminal::size().ok().filter(|size| is_terminal && size.0 > 0);
    let columns = terminal.map_or(80, |size| size.0.into());
    let width =
        panels.iter().flat_map(Panel::lines).map(|line| line.chars().count()).max().unwrap_or(0);
    for band in panels.chunks(((columns + GAP) / (width + GAP)).max(1)) {
        let mut lines = vec![String::new(); band[0].lines().count()];
        for panel in band {
            for (line, part) in lines.iter_mut().zip(panel.lines()) {
                *line += &format!("{part:0$}", width + GAP);
            }
        }
        for (index, line) in lines.iter().enumerate() {
            let is_coloured = is_terminal && index >= band[0].caption.len() && is_colour_wanted();
            writeln!(
                out,
                "{}",
                if is_coloured { coloured(line.trim_end()) } else { line.trim_end().into() }
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn coloured(line: &str) -> String {
    let styled = line.chars().map(|symbol| match symbol {
        '@' => symbol.black().on_yellow(),
        '#' => symbol.blue().on_dark_blue(),
        '.' => symbol.dark_grey(),
        _ => symbol.stylize(),
    });
    styled.map(|symbol| symbol.to_string()).collect()
}
