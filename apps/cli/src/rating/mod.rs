//! Letting bots play levels over many seeds on all cores, and showing what they found.

mod chart;
mod details;
mod earlier;
mod figures;
mod games;
mod gear;
mod json;
mod outlets;
mod page;
mod picture;
mod survey;
mod table;
mod terms;
mod tuning;

use std::ops::Range;

use tilefall::bot::{self, Advice, Rate, Report, Spike, Tuning};
use tilefall::play::Fingerprint;

use crate::games::Kind;
use crate::games::app::SetupOf;
use crate::levels::{Levels, Place, remarks};
use crate::progress::Progress;
pub use earlier::{Change, Earlier};
pub use games::{Rated, Tuned};
pub use gear::Gear;
pub use outlets::Outlets;
use picture::Picture;
pub use survey::Survey;
pub use terms::Terms;
pub use tuning::{Curve, SLICE, tune};

pub enum Finding {
    Rated(Box<Rating>),
    Tuned { wanted: f64, tuning: Tuning },
}

pub struct Rating {
    report: Report,
    advice: Vec<Advice>,
    /// It names the level's rules, whatever its title and its place.
    fingerprint: Option<String>,
    /// Each screen at its start, if a page is to be written.
    pictures: Vec<Picture>,
}

impl Rating {
    fn new<A: Rated>(setup: &SetupOf<A>, report: Report, pictures: Vec<Picture>) -> Self {
        let fingerprint = Fingerprint::of::<A::Game>(setup).ok().map(|it| it.to_string());
        Self { advice: report.advice(), report, fingerprint, pictures }
    }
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

    fn rating(&self) -> Option<&Rating> {
        match &self.finding {
            Ok(Finding::Rated(rating)) => Some(rating),
            _ => None,
        }
    }

    /// It has no games unless the level was rated.
    fn rate(&self) -> Rate {
        self.rating().map(|it| (&it.report.main.difficulty).into()).unwrap_or_default()
    }

    pub fn is_faulty(&self) -> bool {
        self.finding.is_err() || !self.warnings.is_empty()
    }
}

/// All that a command has found.
pub struct Findings {
    pub game: Kind,
    pub terms: Terms,
    pub rows: Vec<Row>,
    /// What differs from an earlier report, if one was given.
    pub changes: Option<Vec<Change>>,
    pub are_built_in: bool,
}

impl Findings {
    pub const fn new(game: Kind, terms: Terms, rows: Vec<Row>) -> Self {
        Self { game, terms, rows, changes: None, are_built_in: false }
    }

    fn spikes(&self) -> Vec<Spike> {
        bot::spikes(&Vec::from_iter(self.rows.iter().map(Row::rate)))
    }

    /// Rates the levels that have just been tuned, which `setups` has in the order of the rows.
    pub fn rate_tuned<A: Rated>(
        &self,
        terms: Terms,
        setups: impl Iterator<Item = Option<SetupOf<A>>>,
    ) -> Self {
        let progress =
            Progress::new("rating", terms.seed_count().saturating_mul(self.rows.len() as u64));
        let rows = self.rows.iter().zip(setups).map(|(row, setup)| {
            let rating = match (&row.finding, setup) {
                (Ok(_), Some(setup)) => {
                    terms.rate::<A>(&setup, true, &progress).map_err(|error| error.to_string())
                }
                (finding, _) => Err(finding.as_ref().err().cloned().unwrap_or_default()),
            };
            let finding = rating.map(|it| Finding::Rated(it.into()));
            Row {
                warnings: row.warnings.clone(),
                ..Row::new(row.place.clone(), Some(&row.title), finding)
            }
        });
        let rows = rows.collect();
        Self::new(self.game, terms, rows)
    }
}

/// Rates the levels at these indices. `draws` asks for their pictures too.
pub fn rate<A: Rated>(
    levels: &Levels<A::Board>,
    chosen: Range<usize>,
    terms: &Terms,
    gear: &Gear,
    draws: bool,
) -> Vec<Row> {
    let progress = Progress::new("rating", terms.seed_count().saturating_mul(chosen.len() as u64));
    let rows = chosen.map(|index| match &levels.entries[index] {
        Ok(level) => {
            let blame = |error| level.locate(A::blame(&level.board, &error)).to_string();
            let rating = terms.rate::<A>(&A::attempt(&level.board, gear), draws, &progress);
            let finding = rating.map(|it| Finding::Rated(it.into())).map_err(blame);
            Row::new(levels.place(index), level.title.as_deref(), finding)
        }
        Err(error) => {
            progress.skip(terms.seed_count());
            Row::new(levels.place(index), None, Err(error.to_string()))
        }
    });
    rows.collect()
}

/// Finds the warnings of each level from the `first`, and says the first few. A level that cannot be won
/// would only look hard. A tuned level is judged with its new numbers.
pub fn warn<A: Rated>(levels: &Levels<A::Board>, first: usize, rows: &mut [Row]) {
    let progress = Progress::new("checking", rows.len() as u64);
    for (entry, row) in levels.entries[first..].iter().zip(rows) {
        row.warnings = entry.iter().flat_map(|it| A::warnings(&it.board, row.tuning())).collect();
        for warning in row.warnings.iter().take(remarks::SHOWN) {
            progress.warn(&format!("{}warning: {warning}", row.place.prefix("level ")));
        }
        progress.skip(1);
    }
}
