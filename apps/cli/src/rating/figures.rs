//! Figures in words, as both the terminal and the page show them.

use tilefall::bot::{Bot, Difficulty, GoalReport, Playtest, Report, Spike, Spread};
use tilefall::text::harmless;

use super::{Change, Row};

pub const CAUTION: &str = "These are bots' rates, not people's. They rank levels, and do not predict how often people win.";
/// In place of a figure that there is not.
const NONE: &str = "-";

/// A heading, what it means, and its figure for a level.
pub type Column = (&'static str, &'static str, fn(&Report) -> Option<String>);

/// What a playtest adds to the win rate.
pub const PLAYTEST: [Column; 8] = [
    ("careless", "", |it| ranged(it, Bot::Careless)),
    ("casual", "", |it| ranged(it, Bot::Casual)),
    ("expert", "Each skill has its win rate in percent, and the 95% range of that.", |it| {
        ranged(it, Bot::Expert)
    }),
    (
        "skill",
        "Skill is how surely the expert does better than the careless bot. The rest of 100% is luck.",
        |it| it.skill().map(whole_percent),
    ),
    (
        "best 5%",
        "Best 5% is the moves that so many games need, of those that the level has.",
        |it| {
            let of = it.main.limit.map(|limit| format!("/{limit}")).unwrap_or_default();
            it.main.limit_for(5).map(|moves| format!("{moves}{of}"))
        },
    ),
    (
        "near",
        "Near is the share of all games that five more moves would turn from lost to won.",
        |it| it.main.limit.and(share(it.main.near_misses(), it.main.difficulty.games())),
    ),
    ("shuffles", "Shuffles are for each game.", |it| {
        it.main.reshuffles.mean().map(|it| format!("{it:.2}"))
    }),
    ("stars", "Stars are the percent of wins with one, two and so on.", |it| stars(&it.main)),
];

pub fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

pub fn whole_percent(rate: f64) -> String {
    format!("{:.0}%", 100.0 * rate)
}

pub fn share(part: u64, whole: u64) -> Option<String> {
    (whole > 0).then(|| whole_percent(part as f64 / whole as f64))
}

pub fn or_none(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| NONE.into())
}

fn ranged(report: &Report, bot: Bot) -> Option<String> {
    let difficulty = &report.by(bot)?.difficulty;
    let [low, high] = difficulty.win_interval().map(|rate| 100.0 * rate);
    Some(format!("{:.0} ({low:.0}-{high:.0})", 100.0 * difficulty.win_rate()?))
}

fn stars(test: &Playtest) -> Option<String> {
    let wins = test.difficulty.wins();
    let shares = test
        .wins_by_stars
        .iter()
        .skip(1)
        .map(|&it| format!("{:.0}", 100.0 * it as f64 / wins as f64));
    Some(Vec::from_iter(shares).join("/")).filter(|it| wins > 0 && !it.is_empty())
}

pub fn interval(difficulty: &Difficulty) -> String {
    let [low, high] = difficulty.win_interval().map(|rate| 100.0 * rate);
    format!("{low:.1}-{high:.1}")
}

/// The middle 80%. It is written with dots, since a score may be negative.
pub fn middle(spread: &Spread) -> String {
    let [low, high] = [10, 90].map(|percent| spread.percentile(percent).unwrap_or_default());
    format!("{low}..{high}")
}

/// The limits from just before the first win to the last, or to the level's own if that is near.
pub fn telling_limits(test: &Playtest) -> std::ops::RangeInclusive<u32> {
    let [first, last] = [0, 100].map(|percent| test.needs.percentile(percent).map(|it| it as u32));
    let own = test.limit.filter(|&it| it <= test.highest_limit);
    let low = first.map(|it| it.saturating_sub(1)).into_iter().chain(own).min().unwrap_or(1).max(1);
    low..=last.into_iter().chain(own).max().unwrap_or(0).max(low + 1)
}

pub fn goal(goal: &GoalReport, losses: u64) -> String {
    match goal.shortfalls.percentile(50) {
        Some(lack) => {
            let [unmet, held] =
                [goal.shortfalls.count(), goal.held_back].map(|it| or_none(share(it, losses)));
            format!(
                "unmet in {unmet} of the lost games and furthest behind in {held}, short by {lack} ({})",
                middle(&goal.shortfalls)
            )
        }
        None => "met in every lost game".into(),
    }
}

/// Games worth watching, each with its seed.
pub fn samples(test: &Playtest) -> Vec<(String, u64)> {
    let best = test.best_seed().map(|seed| ("the best win".into(), seed));
    let near = test.near_miss_seed().map(|seed| ("the nearest miss".into(), seed));
    let losses = test.losses.iter().map(|it| {
        (format!("{}, in {} of {}", it.cause, it.games, test.difficulty.games()), it.seed)
    });
    best.into_iter().chain(near).chain(losses).collect()
}

/// Its file if there are several, its number and its title.
pub fn name(Row { place, title, .. }: &Row) -> String {
    let file = place.file_among_others().map(|file| format!("{}: ", harmless(file)));
    file.into_iter()
        .chain(place.number.map(|number| format!("{number} {}", harmless(title))))
        .collect()
}

pub fn spike(spike: &Spike) -> String {
    let how = if spike.is_hard { "A spike: it is much harder" } else { "A dip: it is much easier" };
    format!(
        "{how} than the levels around it, which are won {} of the time.",
        whole_percent(spike.around)
    )
}

pub fn change(change: &Change, rows: &[Row]) -> String {
    let gone = || format!("{} {}", change.level.unwrap_or_default(), harmless(&change.title));
    let name = change.index.map_or_else(gone, |index| name(&rows[index]));
    match (change.before.map(percent), change.after.map(percent)) {
        (Some(before), Some(after)) => format!("{name}: moved from {before} to {after}"),
        (None, after) => format!("{name}: new, at {}", or_none(after)),
        (Some(before), None) if change.index.is_some() => {
            format!("{name}: faulty, and was at {before}")
        }
        (Some(before), None) => format!("{name}: gone, and was at {before}"),
    }
}

pub fn changes_heading(changes: &[Change]) -> &'static str {
    match changes.iter().any(Change::has_moved) {
        true => "Against the earlier report, some rates have moved by more than chance.",
        false => "Against the earlier report, no rate has moved by more than chance.",
    }
}
