//! What was found for each level, as data.

use std::io::{self, Write};

use serde::Serialize;
use tilefall::bot::Spread;

use super::{Finding, Row, Terms};
use crate::games::Kind;

#[derive(Serialize)]
struct Document<'a> {
    game: String,
    #[serde(flatten)]
    terms: &'a Terms,
    levels: Vec<Level<'a>>,
}

#[derive(Serialize)]
struct Level<'a> {
    file: Option<&'a str>,
    level: Option<usize>,
    title: &'a str,
    #[serde(flatten)]
    figures: Option<Figures>,
    warnings: &'a [String],
    error: Option<&'a String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Figures {
    Rated {
        games: u64,
        wins: u64,
        unfinished: u64,
        win_rate: Option<f64>,
        win_interval: [f64; 2],
        score: Summary,
        moves: Summary,
    },
    Tuned {
        wanted: f64,
        win_rate: f64,
        limit: u32,
        stars: [u32; 3],
    },
}

#[derive(Serialize)]
struct Summary {
    mean: Option<f64>,
    p10: Option<i64>,
    p50: Option<i64>,
    p90: Option<i64>,
}

pub fn write(out: &mut dyn Write, game: Kind, terms: &Terms, rows: &[Row]) -> io::Result<()> {
    let levels = rows.iter().map(|row| Level {
        file: row.place.file.as_deref(),
        level: row.place.number,
        title: &row.title,
        figures: row.finding.as_ref().ok().map(figures),
        warnings: &row.warnings,
        error: row.finding.as_ref().err(),
    });
    let document = Document { game: game.to_string(), terms, levels: levels.collect() };
    serde_json::to_writer_pretty(&mut *out, &document)?;
    writeln!(out)
}

fn figures(finding: &Finding) -> Figures {
    match finding {
        Finding::Rated(rating) => Figures::Rated {
            games: rating.games(),
            wins: rating.wins(),
            unfinished: rating.unfinished(),
            win_rate: rating.win_rate(),
            win_interval: rating.win_interval(),
            score: summary(rating.scores()),
            moves: summary(rating.moves()),
        },
        Finding::Tuned { wanted, tuning } => Figures::Tuned {
            wanted: *wanted,
            win_rate: tuning.win_rate,
            limit: tuning.limit,
            stars: tuning.stars,
        },
    }
}

fn summary(spread: &Spread) -> Summary {
    let [p10, p50, p90] = [10, 50, 90].map(|percent| spread.percentile(percent));
    Summary { mean: spread.mean(), p10, p50, p90 }
}
