//! Figures in words, as both the terminal and the page show them.

use tilefall::bot::{
    Bot, CellReport, Difficulty, GoalReport, Playtest, Report, ScreenReport, Spike, Spread,
};
use tilefall::text::harmless;

use super::{Change, Row};

pub const CAUTION: &str = "These are bots' rates, not people's. They rank levels, and do not predict how often people win.";
/// In place of a figure that there is not.
const NONE: &str = "-";

/// One figure of a playtest.
pub struct Column {
    /// In a table of many levels, and then where there is more room.
    pub heading: &'static str,
    pub label: &'static str,
    pub meaning: Option<&'static str>,
    pub figure: fn(&Report) -> Option<String>,
}

/// What a playtest adds to the win rate.
pub const PLAYTEST: [Column; 8] = [
    Column {
        heading: "careless",
        label: "careless bot, percent won",
        meaning: None,
        figure: |it| ranged(it, Bot::Careless),
    },
    Column {
        heading: "casual",
        label: "casual bot, percent won",
        meaning: None,
        figure: |it| ranged(it, Bot::Casual),
    },
    Column {
        heading: "expert",
        label: "expert, percent won",
        meaning: Some("Each skill has its win rate in percent, and the 95% range of that."),
        figure: |it| ranged(it, Bot::Expert),
    },
    Column {
        heading: "skill/luck",
        label: "skill / luck, in percent",
        meaning: Some(
            "Skill is how surely, in percent, the expert does better than the careless bot. Luck is the rest.",
        ),
        figure: skill_and_luck,
    },
    Column {
        heading: "best 5%",
        label: "moves for the best 5% / limit",
        meaning: Some(
            "Best 5% is the limit that the best 5% of the games need, and the level's own.",
        ),
        figure: |it| {
            let of = it.main.limit.map(|limit| format!("/{limit}")).unwrap_or_default();
            it.main.limit_for(5).map(|moves| format!("{moves}{of}"))
        },
    },
    Column {
        heading: "near",
        label: "lost by five moves or fewer",
        meaning: Some("Near is the share of all games that are lost by five moves or fewer."),
        figure: |it| share(it.main.near_misses()?, it.main.difficulty.games()),
    },
    Column {
        heading: "shuffles",
        label: "reshuffles in a game",
        meaning: Some("Shuffles are the reshuffles in a game."),
        figure: |it| it.main.reshuffles.mean().map(|it| format!("{it:.2}")),
    },
    Column {
        heading: "stars",
        label: "percent of wins with each star",
        meaning: Some("Stars are the percent of the wins with one, two and so on."),
        figure: |it| stars(&it.main),
    },
];

/// Those that any level has a figure for.
pub fn columns(rows: &[Row]) -> Vec<&'static Column> {
    let reports = || rows.iter().filter_map(Row::rating).map(|it| &it.report);
    PLAYTEST.iter().filter(|column| reports().any(|it| (column.figure)(it).is_some())).collect()
}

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
    let rate = 100.0 * difficulty.win_rate()?;
    // Only all is 100, and only none is 0.
    let rate = if 0.0 < rate && rate < 100.0 { rate.clamp(1.0, 99.0) } else { rate };
    Some(format!("{rate:.0} ({low:.0}-{high:.0})"))
}

/// It has no range beside it, so it is left out if it could be mostly chance.
fn skill_and_luck(report: &Report) -> Option<String> {
    let is_telling = report.by(Bot::Expert)?.difficulty.games() >= 20;
    let skill = (100.0 * report.skill().filter(|_| is_telling)?).round();
    Some(format!("{skill}/{}", 100.0 - skill))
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
    let how =
        if spike.is_hard { "A spike: it is much harder" } else { "A breather: it is much easier" };
    format!(
        "{how} than the levels around it, which are won {} of the time.",
        whole_percent(spike.around)
    )
}

pub fn change(change: &Change, rows: &[Row]) -> String {
    let file =
        change.file.as_deref().map(|file| format!("{}: ", harmless(file))).unwrap_or_default();
    let gone = || format!("{file}{} {}", change.level.unwrap_or_default(), harmless(&change.title));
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

/// A count for each cell of a screen.
pub struct Map {
    pub caption: &'static str,
    pub count: fn(&CellReport) -> u64,
    pub text: fn(u64, &ScreenReport) -> String,
}

const MAPS: [Map; 2] = [
    Map {
        caption: "Hits on each cell in a game",
        count: |it| it.hits,
        text: |hits, screen| format!("{:.1}", hits as f64 / screen.games as f64),
    },
    Map {
        caption: "The lost games in which a goal still needs each cell",
        count: |it| it.left,
        text: |left, screen| share(left, screen.losses).filter(|_| left > 0).unwrap_or_default(),
    },
];

/// Those that have something to show.
pub fn maps(screen: &ScreenReport) -> impl Iterator<Item = &'static Map> {
    MAPS.iter().filter(|map| screen.cells.iter().any(|it| (map.count)(it) > 0))
}

/// Whether a cell has a place on a map, as a hole has not.
pub const fn is_mapped(cell: &CellReport) -> bool {
    cell.is_open || cell.hits > 0 || cell.left > 0
}
