//! Every fill strategy on one board, side by side: what each finds, and how long it takes.
//!
//! `cargo run --release --example flood_fill -- --pattern maze --size 1023x1023`

mod common;
#[path = "flood_fill/ink.rs"]
mod ink;
#[path = "flood_fill/panels.rs"]
mod panels;
#[path = "flood_fill/patterns.rs"]
mod patterns;
#[path = "flood_fill/plots.rs"]
mod plots;
#[path = "flood_fill/png_file.rs"]
mod png_file;

use std::hint::black_box;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use common::args::Size;
use common::levels::{Levels, colour_boards};
use common::output::count;
use common::{Failure, output};
use ink::Ink;
use panels::Panel;
use patterns::Pattern;
use png_file::{BLACK, Picture};
use tilefall::grid::Parity;
use tilefall::region::{Finder, Labels, Strategy};
use tilefall::{Colour, Grid, Neighbourhood, Pos};

/// A strategy is timed in batches this long, so that reading the clock costs next to nothing.
const BATCH: Duration = Duration::from_millis(2);
const BATCHES: usize = 3;
/// 8192 by 8192. With a board this large, the example still needs under 2 GB.
const MOST_CELLS: usize = 1 << 26;

/// Fills one region with every strategy, and compares them
#[derive(Parser)]
#[command(name = "flood_fill")]
struct Cli {
    /// A file of colour boards, or a PNG picture
    #[arg(conflicts_with_all = ["pattern", "size", "seed"])]
    file: Option<PathBuf>,
    /// Which board of the file to take, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    level: NonZeroUsize,
    /// The board to draw when there is no file
    #[arg(long, default_value = "noise", ignore_case = true)]
    pattern: Pattern,
    /// The pattern's columns and rows
    #[arg(long, value_name = "WxH", default_value = "24x8")]
    size: Size,
    /// The seed of a random pattern
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The cell to fill from
    #[arg(long, value_name = "X,Y", default_value = "0,0", allow_hyphen_values = true)]
    at: Pos,
    /// Which cells touch
    #[arg(long, alias = "neighborhood", default_value = "4", ignore_case = true)]
    neighbourhood: Touch,
    /// The least grey, of 255, at which a picture's pixel is a tile [default: all but the background]
    #[arg(long, value_name = "GREY", requires = "file")]
    threshold: Option<u8>,
    /// Write pictures of the labels, and of the order in which each strategy fills, to this folder
    #[arg(long, value_name = "FOLDER")]
    png: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Touch {
    /// Along an edge
    #[value(name = "4", alias = "four")]
    Four,
    /// Along an edge or at a corner
    #[value(name = "8", alias = "eight")]
    Eight,
    /// As hexagons, with odd rows half a cell to the right
    Hex,
    /// As hexagons, with even rows half a cell to the right
    HexEven,
}

impl From<Touch> for Neighbourhood {
    fn from(touch: Touch) -> Self {
        match touch {
            Touch::Four => Self::Four,
            Touch::Eight => Self::Eight,
            Touch::Hex => Self::Hex(Parity::Odd),
            Touch::HexEven => Self::Hex(Parity::Even),
        }
    }
}

fn main() -> ExitCode {
    output::main(compare)
}

fn check_size(size: Size) -> Result<(), Failure> {
    match size.width.saturating_mul(size.height) {
        ..=MOST_CELLS => Ok(()),
        _ => Err(format!("{size} is past the limit of {MOST_CELLS} cells").into()),
    }
}

/// The board, and how it was made from a picture.
fn board(cli: &Cli) -> Result<(Grid<Option<Colour>>, Option<Ink>), Failure> {
    if let Some(path) = cli.file.as_deref().filter(|path| png_file::is_picture(path)) {
        if cli.level.get() > 1 {
            return Err(format!("a picture has no level {}", cli.level).into());
        }
        let picture = Picture::read(path).map_err(|e| format!("{}: {e}", path.display()))?;
        let ink = cli.threshold.map_or_else(|| Ink::of(&picture), Ink::Light);
        return Ok((ink.board(&picture)?, Some(ink)));
    }
    check_size(cli.size)?;
    let (levels, _) = Levels::read(cli.file.as_deref(), None, colour_boards)?;
    match levels.get(cli.level.get())? {
        Some(level) => Ok((level.board.cells().clone(), None)),
        None => Ok((cli.pattern.draw(cli.size, cli.seed)?, None)),
    }
}

fn compare(cli: Cli) -> Result<(), Failure> {
    let (grid, ink) = board(&cli)?;
    let size = Size { width: grid.width(), height: grid.height() };
    if !grid.contains(cli.at) {
        return Err(format!("--at {} is outside the {size} board", cli.at).into());
    }
    let neighbourhood = cli.neighbourhood.into();
    let mut labels = Labels::new();
    // Black ink on white cannot be told from a mask, so both of its colours are counted.
    let black_regions = matches!(ink, Some(Ink::Unlike(BLACK))).then(|| {
        labels.label_by(&grid, neighbourhood, Option::is_none);
        labels.count()
    });
    labels.label_except(&grid, neighbourhood, Option::is_none);
    let regions = labels.count();
    // The labels take much memory, so they go before the fills start.
    match &cli.png {
        Some(folder) => {
            plots::write(folder, cli.file.as_deref(), &grid, labels, cli.at, neighbourhood)?
        }
        None => drop(labels),
    }
    let mut first_found = None;
    let mut all_agree = true;
    let mut panels = Vec::new();
    for &strategy in Strategy::ALL {
        let mut finder = Finder::with_strategy(strategy);
        let mut found = grid.map(|_| false);
        let region = finder.find(&grid, cli.at, neighbourhood);
        region.paint(&mut found, true);
        let cells = region.len();
        let time = time(&mut finder, &grid, cli.at, neighbourhood);
        let caption = [strategy.to_string(), format!("{cells} in {time:.1?}")];
        panels.push(Panel::new(caption, &grid, &found, cli.at, neighbourhood));
        match &first_found {
            Some(first) => all_agree &= *first == (cells, found),
            None => first_found = Some((cells, found)),
        }
    }
    let (cells, _) = first_found.unwrap_or_default();
    output::print(|out| {
        if let Some(ink) = ink {
            writeln!(out, "The tiles are the pixels that {}.", ink.describe())?;
        }
        describe(out, size, cli.at)?;
        panels::write(out, &panels, io::stdout().is_terminal())?;
        writeln!(out, "Labelling finds {}.", count(regions as i64, "region"))?;
        if let Some(areas) = black_regions {
            writeln!(out, "The black pixels make {}.", count(areas as i64, "area"))?;
        }
        writeln!(out, "strategies={} agree={all_agree} cells={cells}", panels.len())
    })?;
    if all_agree { Ok(()) } else { Err("the strategies found different regions".into()) }
}

fn describe(out: &mut dyn Write, size: Size, at: Pos) -> io::Result<()> {
    writeln!(
        out,
        "A {size} board, filled from {at}: @ is the start, # is filled, + is like the start"
    )?;
    writeln!(out, "but not reached, and . is anything else. Each caption gives cells and time.")?;
    if let block @ 2.. = panels::block_side(size) {
        writeln!(
            out,
            "A character stands for {block}x{block} cells, and is # if any of them is filled."
        )?;
    }
    if cfg!(debug_assertions) {
        writeln!(out, "This is a debug build: for times that mean something, add --release.")?;
    }
    writeln!(out)
}

/// The time of one search with a warm finder, from the quickest batch.
fn time(
    finder: &mut Finder,
    grid: &Grid<Option<Colour>>,
    at: Pos,
    neighbourhood: Neighbourhood,
) -> Duration {
    let mut batch = |searches: u32| {
        let start = Instant::now();
        for _ in 0..searches {
            black_box(finder.find(black_box(grid), at, neighbourhood).len());
        }
        start.elapsed()
    };
    let mut searches = 1;
    while batch(searches) < BATCH {
        searches *= 2;
    }
    (0..BATCHES).map(|_| batch(searches) / searches).min().unwrap_or_default()
}
