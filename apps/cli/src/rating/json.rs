//! What was found for each level, as data.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use tilefall::bot::{self, CellReport, Difficulty, LossReport, ScreenReport, Spread};

use super::{Change, Finding, Findings, Rating, Row, Terms, figures};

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
        win_rate: f64,
        win_interval: [f64; 2],
        games: u64,
        fit: bot::Fit,
        limit: Option<u32>,
        stars: [u32; 3],
        goal_counts: &'a [u64],
    },
}

#[derive(Serialize)]
struct Rated<'a> {
    fingerprint: Option<&'a str>,
    #[serde(flatten)]
    wins: Wins,
    unfinished: u64,
    score: Summary,
    moves: Summary,
    skills: BTreeMap<String, Wins>,
    skill: Option<f64>,
    luck: Option<f64>,
    #[serde(flatten)]
    playtest: Option<Playtest<'a>>,
}

#[derive(Serialize)]
struct Wins {
    games: u64,
    wins: u64,
    win_rate: Option<f64>,
    win_interval: [f64; 2],
}

#[derive(Serialize)]
struct Playtest<'a> {
    limit: Option<u32>,
    wins_by_limit: Vec<u64>,
    best_5_percent_moves: Option<u32>,
    near_misses: Option<u64>,
    losses: &'a [LossReport],
    reshuffles: Summary,
    wins_by_stars: &'a [u64],
    best_seed: Option<u64>,
    near_miss_seed: Option<u64>,
    screens: Vec<Screen<'a>>,
    advice: Vec<Advice<'a>>,
}

#[derive(Serialize)]
struct Screen<'a> {
    games: u64,
    losses: u64,
    goals: Vec<Goal<'a>>,
    hits: Vec<Vec<u64>>,
    left: Vec<Vec<u64>>,
}

#[derive(Serialize)]
struct Goal<'a> {
    goal: &'a str,
    unmet: u64,
    held_back: u64,
    shortfall: Summary,
}

#[derive(Serialize)]
struct Advice<'a> {
    #[serde(flatten)]
    advice: &'a bot::Advice,
    text: String,
}

#[derive(Serialize)]
struct Summary {
    mean: Option<f64>,
    p10: Option<i64>,
    p50: Option<i64>,
    p90: Option<i64>,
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
        Finding::Tuned { wanted, tuning } => Figures::Tuned {
            wanted: *wanted,
            win_rate: tuning.win_rate,
            win_interval: tuning.win_interval,
            games: tuning.games,
            fit: tuning.fit,
            limit: Some(tuning.limit).filter(|&it| it > 0),
            stars: tuning.stars,
            goal_counts: &tuning.goal_counts,
        },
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
    let (test, skill) = (&report.main, report.skill());
    let skills = bot::Bot::SKILLS.into_iter().filter_map(|bot| report.by(bot));
    let last_limit = figures::telling_limits(test).last().unwrap_or(0);
    let playtest = (!test.screens.is_empty()).then(|| Playtest {
        limit: test.limit,
        wins_by_limit: (1..=last_limit).map(|limit| test.wins_with_limit(limit)).collect(),
        best_5_percent_moves: test.limit_for(5),
        near_misses: test.near_misses(),
        losses: &test.losses,
        reshuffles: summary(&test.reshuffles),
        wins_by_stars: &test.wins_by_stars,
        best_seed: test.best_seed(),
        near_miss_seed: test.near_miss_seed(),
        screens: test.screens.iter().map(screen).collect(),
        advice: advice.iter().map(|advice| Advice { advice, text: advice.to_string() }).collect(),
    });
    let rated = Rated {
        fingerprint: fingerprint.as_deref(),
        wins: wins(&test.difficulty),
        unfinished: test.difficulty.unfinished(),
        score: summary(test.difficulty.scores()),
        moves: summary(test.difficulty.moves()),
        skills: skills.map(|it| (it.bot.to_string(), wins(&it.difficulty))).collect(),
        skill,
        luck: skill.map(|it| 1.0 - it),
        playtest,
    };
    rated.serialize(serializer)
}

fn wins(it: &Difficulty) -> Wins {
    Wins {
        games: it.games(),
        wins: it.wins(),
        win_rate: it.win_rate(),
        win_interval: it.win_interval(),
    }
}

fn screen(screen: &ScreenReport) -> Screen<'_> {
    let goals = screen.goals.iter().map(|it| Goal {
        goal: &it.name,
        unmet: it.shortfalls.count(),
        held_back: it.held_back,
        shortfall: summary(&it.shortfalls),
    });
    let rows = |count: fn(&CellReport) -> u64| {
        screen.cells.rows().map(|row| row.iter().map(count).collect()).collect()
    };
    Screen {
        games: screen.games,
        losses: screen.losses,
        goals: goals.collect(),
        hits: rows(|it| it.hits),
        left: rows(|it| it.left),
    }
}

fn summary(spread: &Spread) -> Summary {
    let [p10, p50, p90] = [10, 50, 90].map(|percent| spread.percentile(percent));
    Summary { mean: spread.mean(), p10, p50, p90 }
}
