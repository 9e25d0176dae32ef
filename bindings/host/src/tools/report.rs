//! The library's tallies as figures that are ready to show.

use std::ops::RangeInclusive;

use tilefall::bot::{self, Bot, CellReport, Difficulty, Spread};

use crate::data::{
    Advice, Figures, GoalReport, LossReport, Playtest, Report, ScreenReport, Summary, Tuning, Wins,
};

impl Report {
    pub(super) fn new(report: &bot::Report, fingerprint: String) -> Self {
        Self {
            wins: (&report.main.difficulty).into(),
            figures: report.into(),
            playtest: Playtest::of(&report.main),
            advice: report.advice().iter().map(Advice::from).collect(),
            fingerprint,
        }
    }
}

impl From<&Difficulty> for Wins {
    fn from(it: &Difficulty) -> Self {
        let (games, wins) = (it.games(), it.wins());
        Self { games, wins, win_rate: it.win_rate(), win_interval: it.win_interval() }
    }
}

impl From<&Spread> for Summary {
    fn from(spread: &Spread) -> Self {
        let [p10, p50, p90] = [10, 50, 90].map(|percent| spread.percentile(percent));
        Self { mean: spread.mean(), p10, p50, p90 }
    }
}

impl From<&bot::Report> for Figures {
    fn from(report: &bot::Report) -> Self {
        let (main, skill) = (&report.main.difficulty, report.skill());
        let skills = Bot::SKILLS.into_iter().filter_map(|bot| report.by(bot));
        Self {
            unfinished: main.unfinished(),
            score: main.scores().into(),
            moves: main.moves().into(),
            skills: skills.map(|it| (it.bot.to_string(), (&it.difficulty).into())).collect(),
            skill,
            luck: skill.map(|it| 1.0 - it),
        }
    }
}

impl Playtest {
    /// It is `None` for a game that has no goals to report on.
    pub fn of(test: &bot::Playtest) -> Option<Self> {
        let last_limit = telling_limits(test).last().unwrap_or(0);
        let loss = |it: &bot::LossReport| LossReport {
            cause: it.cause.clone(),
            games: it.games,
            seed: it.seed,
        };
        (!test.screens.is_empty()).then(|| Self {
            limit: test.limit,
            wins_by_limit: (1..=last_limit).map(|limit| test.wins_with_limit(limit)).collect(),
            best_5_percent_moves: test.limit_for(5),
            near_misses: test.near_misses(),
            losses: test.losses.iter().map(loss).collect(),
            reshuffles: (&test.reshuffles).into(),
            wins_by_stars: test.wins_by_stars.clone(),
            best_seed: test.best_seed(),
            near_miss_seed: test.near_miss_seed(),
            screens: test.screens.iter().map(screen).collect(),
        })
    }
}

fn screen(screen: &bot::ScreenReport) -> ScreenReport {
    let goals = screen.goals.iter().map(|it| GoalReport {
        goal: it.name.clone(),
        unmet: it.shortfalls.count(),
        held_back: it.held_back,
        shortfall: (&it.shortfalls).into(),
    });
    let rows = |count: fn(&CellReport) -> u64| {
        screen.cells.rows().map(|row| row.iter().map(count).collect()).collect()
    };
    ScreenReport {
        games: screen.games,
        losses: screen.losses,
        goals: goals.collect(),
        hits: rows(|it| it.hits),
        left: rows(|it| it.left),
    }
}

impl From<&bot::Advice> for Advice {
    fn from(advice: &bot::Advice) -> Self {
        let fields = serde_json::to_value(advice).unwrap_or_default();
        let cells = fields["cells"].as_array().into_iter().flatten();
        Self {
            kind: fields["kind"].as_str().unwrap_or_default().into(),
            text: advice.to_string(),
            screen: fields["screen"].as_u64().unwrap_or(0) as usize,
            cells: cells
                .filter_map(|at| at.as_str()?.parse::<tilefall::Pos>().ok().map(Into::into))
                .collect(),
        }
    }
}

impl From<&bot::Tuning> for Tuning {
    fn from(tuning: &bot::Tuning) -> Self {
        Self {
            win_rate: tuning.win_rate,
            win_interval: tuning.win_interval,
            games: tuning.games,
            fit: tuning.fit,
            limit: Some(tuning.limit).filter(|&it| it > 0),
            stars: tuning.stars,
            goal_counts: tuning.goal_counts.clone(),
        }
    }
}

/// The limits from just before the first win to the last, or to the level's own if that is near. There
/// are none without a goal.
pub fn telling_limits(test: &bot::Playtest) -> RangeInclusive<u32> {
    let highest = if test.has_goal { test.highest_limit } else { 0 };
    let need =
        |percent| test.needs.percentile(percent).map(|it| it.clamp(0, highest.into()) as u32);
    let [first, last] = [need(0), need(100)];
    let own = test.limit.filter(|&it| it <= highest && it / 2 <= last.unwrap_or(0).max(100));
    let low = first.map(|it| it.saturating_sub(1)).into_iter().chain(own).min().unwrap_or(1).max(1);
    low..=last.into_iter().chain(own).max().unwrap_or(0)
}
