//! Letting a bot play levels over many seeds on all cores, and showing what it found.

pub mod chart;
mod games;
mod json;
mod survey;
pub mod table;
mod tuning;

use std::path::{Path, PathBuf};

use tilefall::bot::{Difficulty, Tuning};

use crate::games::Kind;
use crate::levels::{Levels, Place, remarks};
use crate::progress::Progress;
use crate::{Failure, output};
pub use games::{Rated, Tuned};
pub use survey::{Survey, Terms};
pub use tuning::{Curve, SLICE, tune};

pub enum Finding {
    Rated(Difficulty),
    Tuned { wanted: f64, tuning: Tuning },
}

/// One level's result, or what is wrong with the level or its file.
pub struct Row {
    pub place: Place,
    /// Not yet harmless. It may be empty.
    pub title: String,
    pub finding: Result<Finding, String>,
    pub warnings: Vec<String>,
}

impl Row {
    pub fn new(place: Place, title: Option<&str>, finding: Result<Finding, String>) -> Self {
        Self { place, title: title.unwrap_or("").into(), finding, warnings: Vec::new() }
    }

    pub fn tuning(&self) -> Option<&Tuning> {
        match &self.finding {
            Ok(Finding::Tuned { tuning, .. }) => Some(tuning),
            _ => None,
        }
    }

    pub fn is_faulty(&self) -> bool {
        self.finding.is_err() || !self.warnings.is_empty()
    }
}

/// Finds each level's warnings, and says the first few. A level that cannot be won would only look
/// hard. A tuned level is judged with its new numbers.
pub fn warn<A: Rated>(levels: &Levels<A::Board>, rows: &mut [Row]) {
    let progress = Progress::new("checking", rows.len() as u64);
    for (entry, row) in levels.entries.iter().zip(rows) {
        row.warnings = entry.iter().flat_map(|it| A::warnings(&it.board, row.tuning())).collect();
        for warning in row.warnings.iter().take(remarks::SHOWN) {
            progress.warn(&format!("{}warning: {warning}", row.place.prefix("level ")));
        }
        progress.skip(1);
    }
}

// Where the results go.
#[derive(clap::Args)]
pub struct Outlets {
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Draw the win rates as a chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Outlets {
    /// Fails if the chart cannot be written, or would replace one of these files.
    pub fn check<'a>(&self, files: impl Iterator<Item = &'a Path>) -> Result<(), Failure> {
        chart::check(self.svg.as_deref(), files)
    }

    pub fn draw(&self, rows: &[Row]) -> Result<(), Failure> {
        chart::write(self.svg.as_deref(), rows)
    }

    pub fn print(&self, game: Kind, terms: &Terms, rows: &[Row]) -> Result<(), Failure> {
        output::print(|out| match self.json {
            true => json::write(out, game, terms, rows),
            false => table::write(out, terms, rows),
        })
    }
}
