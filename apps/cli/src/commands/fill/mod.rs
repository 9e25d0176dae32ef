//! `tilefall fill`: every fill strategy on one board, side by side: what each finds, and how long it takes.

mod ink;
mod panels;
mod patterns;
mod plots;
mod png_file;

use std::hint::black_box;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use tilefall::grid::Parity;
use tilefall::region::{Finder, Labels, Strategy};
use tilefall::text::harmless;
use tilefall::{Colour, Grid, Neighbourhood, Pos};

use crate::Failure;
use crate::levels::{Levels, colour_boards};
use crate::output::count;
use crate::progress::Progress;
use crate::size::Size;
use crate::storage::inputs::{Input, Inputs};
use crate::storage::out_folder;
use ink::Ink;
use panels::Panel;
use patterns::Pattern;
use png_file::{BLACK, Picture};

/// A strategy is timed in batches this long, so that reading the clock costs next to nothing.
const BATCH: Duration = Duration::from_millis(2);
const BATCHES: usize = 3;
/// 8192 by 8192. With a board this large, the program still needs under 2 GB.
const MOST_CELLS: usize = 1 << 26;

#[derive(clap::Args)]
pub struct Args {
    /// Files of colour boards, PNG pictures, or folders of them
    #[arg(id = "file", value_name = "FILE", conflicts_with_all = ["pattern", "size", "seed"])]
    files: Vec<PathBuf>,
    /// Which board of each file to take, from 1
    #[arg(long, value_name = "N", default_value = "1", requires = "file", value_parser = super::from_one::<NonZeroUsize>)]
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
    /// Write pictures of the labels, and of the order in which each strategy fills, to this folder. Each
    /// of several files gets a folder in it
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

impl Args {
    pub fn run(&self) -> Result<(), Failure> {
        // The pictures of an earlier run are no input.
        let inputs = Inputs::find(&self.files, &["png", "txt"], self.png.as_deref());
        let (all, mut failed) = (inputs.files.len(), 0);
        let progress = Progress::new("filling", all.max(1) as u64);
        let folder_for = |input: &Input| match &self.png {
            Some(folder) if inputs.is_batch => Some(folder.join(input.name.with_extension(""))),
            folder => folder.clone(),
        };
        let pictures = inputs.files.iter().filter(|input| input.path.is_file()).flat_map(|input| {
            let paths = folder_for(input).map(|folder| plots::paths(&folder));
            paths.into_iter().flatten().map(|path| (&*input.path, path))
        });
        out_folder::check(&inputs, pictures)?;
        if all == 0 {
            check_size(self.size)?;
            let pictures = self.png.iter().flat_map(|folder| plots::paths(folder));
            out_folder::check(&inputs, pictures.map(|path| (Path::new("the pattern"), path)))?;
            let board = self.pattern.draw(self.size, self.seed)?;
            return compare(self, (board, None), "", self.png.as_deref(), &progress);
        }
        for input in &inputs.files {
            let name =
                if inputs.is_batch { format!("{}: ", input.path.display()) } else { String::new() };
            let compared = board(self, input).and_then(|board| {
                compare(self, board, &name, folder_for(input).as_deref(), &progress)
                    .map_err(|fault| format!("{name}{fault}").into())
            });
            match compared {
                Ok(()) => progress.skip(1),
                Err(fault) if all == 1 => return Err(fault),
                Err(fault) => {
                    failed += 1;
                    progress.warn(&format!("error: {fault}"));
                }
            }
        }
        match failed {
            0 => Ok(()),
            _ => Err(format!("{failed} of {all} files could not be filled").into()),
        }
    }
}

fn check_size(size: Size) -> Result<(), Failure> {
    match size.width.saturating_mul(size.height) {
        ..=MOST_CELLS => Ok(()),
        _ => Err(format!("{size} is past the limit of {MOST_CELLS} cells").into()),
    }
}

/// A board, and how it was made from a picture.
type Board = (Grid<Option<Colour>>, Option<Ink>);

/// An error names the file.
fn board(args: &Args, input: &Input) -> Result<Board, Failure> {
    if png_file::is_picture(&input.path) {
        let picture = match args.level.get() {
            1 => input.read().and_then(Picture::decode),
            level => Err(format!("a picture has no level {level}").into()),
        };
        let picture = picture.map_err(|fault| format!("{}: {fault}", input.path.display()))?;
        let ink = args.threshold.map_or_else(|| Ink::of(&picture), Ink::Light);
        return Ok((ink.board(&picture)?, Some(ink)));
    }
    let alone = Inputs { files: vec![input.clone()], is_batch: false };
    let levels = Levels::read(&alone, None, colour_boards)?;
    let level = levels.get(args.level.get())?.ok_or("there is no board")?;
    Ok((level.board.cells().clone(), None))
}

/// Fills, and prints what was found. Each line of results starts with `name`.
fn compare(
    args: &Args,
    (grid, ink): Board,
    name: &str,
    folder: Option<&Path>,
    progress: &Progress,
) -> Result<(), Failure> {
    let size = Size { width: grid.width(), height: grid.height() };
    if !grid.contains(args.at) {
        return Err(format!("--at {} is outside the {size} board", args.at).into());
    }
    let neighbourhood = args.neighbourhood.into();
    let mut labels = Labels::new();
    // Black ink on white cannot be told from a mask, so both of its colours are counted.
    let black_regions = matches!(ink, Some(Ink::Unlike(BLACK))).then(|| {
        labels.label_by(&grid, neighbourhood, Option::is_none);
        labels.count()
    });
    labels.label_except(&grid, neighbourhood, Option::is_none);
    let regions = labels.count();
    // The labels take much memory, so they go before the fills start.
    match folder {
        Some(folder) => plots::write(folder, &grid, labels, args.at, neighbourhood)?,
        None => drop(labels),
    }
    let mut first_found = None;
    let mut all_agree = true;
    let mut panels = Vec::new();
    for &strategy in Strategy::ALL {
        let mut finder = Finder::with_strategy(strategy);
        let mut found = grid.map(|_| false);
        let region = finder.find(&grid, args.at, neighbourhood);
        region.paint(&mut found, true);
        let cells = region.len();
        let time = time(&mut finder, &grid, args.at, neighbourhood);
        let caption = [strategy.to_string(), format!("{cells} in {time:.1?}")];
        panels.push(Panel::new(caption, &grid, &found, args.at, neighbourhood));
        match &first_found {
            Some(first) => all_agree &= *first == (cells, found),
            None => first_found = Some((cells, found)),
        }
    }
    let (cells, _) = first_found.unwrap_or_default();
    let (name, mut out) = (harmless(name), Vec::new());
    if let Some(ink) = ink {
        writeln!(out, "{name}The tiles are the pixels that {}.", ink.describe())?;
    }
    write!(out, "{name}")?;
    describe(&mut out, size, args.at)?;
    panels::write(&mut out, &panels, io::stdout().is_terminal())?;
    writeln!(out, "{name}Labelling finds {}.", count(regions as i64, "region"))?;
    if let Some(areas) = black_regions {
        writeln!(out, "{name}The black pixels make {}.", count(areas as i64, "area"))?;
    }
    writeln!(out, "{name}strategies={} agree={all_agree} cells={cells}", panels.len())?;
    progress.print(&String::from_utf8(out)?)?;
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
        writeln!(out, "This is a debug build: its times mean little.")?;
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
