//! What was found for each level, as data.

use std::io::{self, Write};

use serde::Serialize;
use tilefall::bot;
use tilefall_host::data;

use super::{Change, Finding, Findings, Rating, Row, Terms};

#[derive(Serialize)]
struct Document<'a> {
    game: String,
    #[serde(flatten)]
    terms: &'a Terms,
    levels: Vec<Level<'a>>,
    spikes: Vec<Spike>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'a [Change]>,
}

#[derive(Serialize)]
struct Spike {
    index: usize,
    around: f64,
    is_hard: bool,
}

#[derive(Serialize)]
struct Level<'a> {
    file: Option<&'a str>,
    level: Option<usize>,
    title: &'a str,
    #[serde(flatten)]
    figures: Option<Figures<'a>>,
    warnings: &'a [String],
    error: Option<&'a String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Figures<'a> {
    /// Its figures are only worked out when they are written, since a file may have very many levels.
    Rated(#[serde(serialize_with = "write_rating")] &'a Rating),
    Tuned {
        wanted: f64,
        #[serde(flatten)]
        tuning: data::Tuning,
    },
}

#[derive(Serialize)]
struct Rated<'a> {
    fingerprint: Option<&'a str>,
    #[serde(flatten)]
    wins: data::Wins,
    #[serde(flatten)]
    figures: data::Figures,
    #[serde(flatten)]
    playtest: Option<Playtest<'a>>,
}

#[derive(Serialize)]
struct Playtest<'a> {
    #[serde(flatten)]
    figures: data::Playtest,
    advice: Vec<Advice<'a>>,
}

#[derive(Serialize)]
struct Advice<'a> {
    #[serde(flatten)]
    advice: &'a bot::Advice,
    text: String,
}

pub fn write(out: &mut dyn Write, findings: &Findings) -> io::Result<()> {
    let spikes = findings.spikes().into_iter();
    let document = Document {
        game: findings.game.to_string(),
        terms: &findings.terms,
        levels: findings.rows.iter().map(level).collect(),
        spikes: spikes
            .map(|it| Spike { index: it.index, around: it.around, is_hard: it.is_hard })
            .collect(),
        changes: findings.changes.as_deref(),
    };
    serde_json::to_writer_pretty(&mut *out, &document)?;
    writeln!(out)
}

fn level(row: &Row) -> Level<'_> {
    let found = row.finding.as_ref().ok().map(|finding| match finding {
        Finding::Rated(rating) => Figures::Rated(rating),
        Finding::Tuned { wanted, tuning } => {
            Figures::Tuned { wanted: *wanted, tuning: tuning.into() }
        }
    });
    let (file, level) = (row.place.file.as_deref(), row.place.number);
    Level {
        file,
        level,
        title: &row.title,
        figures: found,
        warnings: &row.warnings,
        error: row.finding.as_ref().err(),
    }
}

fn write_rating<S: serde::Serializer>(rating: &&Rating, serializer: S) -> Result<S::Ok, S::Error> {
    let Rating { report, advice, fingerprint, .. } = rating;
    let advice = advice.iter().map(|advice| Advice { advice, text: advice.to_string() }).collect();
    let rated = Rated {
        fingerprint: fingerprint.as_deref(),
        wins: (&report.main.difficulty).into(),
        figures: report.into(),
        playtest: data::Playtest::of(&report.main).map(|figures| Playtest { figures, advice }),
    };
    rated.serialize(serializer)
}
