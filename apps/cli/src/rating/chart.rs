//! Win rates as SVG: those of a campaign, and those of one level with each limit.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use tilefall::bot::{Bot, Playtest, Report};
use tilefall_host::tools::report::telling_limits;

use super::figures::{self, percent};
use super::{Finding, Findings, Row};

const MARGIN: f64 = 48.0;
const BLUE: &str = "#0072b2";
const ORANGE: &str = "#d55e00";
const GREY: &str = "#666666";

/// A line's colour, and its dashes for those who cannot tell colours apart.
type Pen = (&'static str, &'static str);

const MAIN: Pen = (BLUE, "none");
const TARGET: Pen = (ORANGE, "6 4");

const fn pen_of(bot: Bot) -> Pen {
    match bot {
        Bot::Careless => (GREY, "2 3"),
        Bot::Expert => ("#009e73", "8 3"),
        _ => ("#cc79a7", "8 3 2 3"),
    }
}

/// Whole numbers run across it, and rates from 0 to 1 up.
struct Frame {
    size: [f64; 2],
    across: RangeInclusive<u32>,
}

fn tenths(length: f64) -> f64 {
    (10.0 * length).round() / 10.0
}

impl Frame {
    fn count(&self) -> u32 {
        (self.across.end().saturating_sub(*self.across.start())).saturating_add(1)
    }

    fn x(&self, number: u32) -> f64 {
        let step = (self.size[0] - 1.3 * MARGIN) / f64::from(self.count());
        tenths(MARGIN + step * (f64::from(number - self.across.start()) + 0.5))
    }

    fn y(&self, rate: f64) -> f64 {
        tenths(self.size[1] - MARGIN - rate * (self.size[1] - 2.0 * MARGIN))
    }

    fn curve(&self, points: impl Iterator<Item = (u32, f64)>, (colour, dashes): Pen) -> Markup {
        let points = Vec::from_iter(
            points.map(|(number, rate)| format!("{},{}", self.x(number), self.y(rate))),
        );
        html! { polyline points=(points.join(" ")) fill="none" stroke=(colour) stroke-width="1.5" stroke-dasharray=(dashes) {} }
    }

    fn draw(&self, [title, across]: [&str; 2], key: &[(String, Pen)], plot: &Markup) -> Markup {
        let [width, height] = self.size;
        let label_step = self.count().div_ceil((width / 40.0) as u32);
        html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
                font-family="sans-serif" font-size="12" role="img" aria-label=(title) {
                rect width=(width) height=(height) fill="white" {}
                text x=(MARGIN) y="16" font-size="14" { (title) }
                @for (place, (name, (colour, dashes))) in (0..).zip(key) {
                    @let x = MARGIN + 100.0 * f64::from(place);
                    line x1=(x) x2=(x + 26.0) y1="32" y2="32" stroke=(colour) stroke-width="2" stroke-dasharray=(dashes) {}
                    text x=(x + 31.0) y="36" { (name) }
                }
                @for step in 0..=5 {
                    @let y = self.y(f64::from(step) / 5.0);
                    line x1=(MARGIN) x2=(tenths(width - 0.3 * MARGIN)) y1=(y) y2=(y) stroke="#e0e0e0" {}
                    text x=(MARGIN - 6.0) y=(tenths(y + 4.0)) text-anchor="end" { (20 * step) "%" }
                }
                @for number in self.across.clone().step_by(label_step as usize) {
                    text x=(self.x(number)) y=(self.y(0.0) + 18.0) text-anchor="middle" { (number) }
                }
                text x=(width / 2.0) y=(height - 10.0) text-anchor="middle" { (across) }
                (plot)
            }
        }
    }
}

/// The win rate and its interval.
fn won(row: &Row) -> Option<(f64, [f64; 2])> {
    match row.finding.as_ref().ok()? {
        Finding::Rated(it) => {
            Some((it.report.main.difficulty.win_rate()?, it.report.main.difficulty.win_interval()))
        }
        Finding::Tuned { tuning, .. } => Some((tuning.win_rate, tuning.win_interval)),
    }
}

/// A faulty level leaves a gap among the dots.
pub fn campaign(findings: &Findings) -> Markup {
    let Findings { rows, terms, .. } = findings;
    let frame = Frame { size: [800.0, 360.0], across: 1..=rows.len() as u32 };
    let curve = |rate: &dyn Fn(&Row) -> Option<f64>, pen| {
        frame.curve((1..).zip(rows).filter_map(|(number, row)| Some((number, rate(row)?))), pen)
    };
    let others =
        Vec::from_iter(Bot::SKILLS.into_iter().filter(|&it| terms.ladder > 0 && it != terms.bot()));
    let wanted = |row: &Row| {
        if let Ok(Finding::Tuned { wanted, .. }) = row.finding { Some(wanted) } else { None }
    };
    let plot = html! {
        @for &bot in &others { (curve(&|row| row.rating()?.report.by(bot)?.difficulty.win_rate(), pen_of(bot))) }
        (curve(&wanted, TARGET))
        (curve(&|row| Some(won(row)?.0), MAIN))
        @for spike in findings.spikes() {
            @let (x, y) = (frame.x(spike.index as u32 + 1), frame.y(won(&rows[spike.index]).unwrap_or_default().0));
            path d={ "M" (x) " " (y - 9.0) "l9 9l-9 9l-9-9z" }
                fill="none" stroke=(ORANGE) stroke-width="2" { title { (figures::spike(&spike)) } }
        }
        @for (number, row) in (1..).zip(rows) {
            @if let Some((rate, [low, high])) = won(row) {
                line x1=(frame.x(number)) x2=(frame.x(number)) y1=(frame.y(low)) y2=(frame.y(high)) stroke=(BLUE) {}
                // XML has no place for these two.
                @let name = figures::name(row).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
                circle cx=(frame.x(number)) cy=(frame.y(rate)) r="3" fill=(BLUE) { title { (name) ": " (percent(rate)) } }
            }
        }
    };
    let mut key = vec![(terms.bot().to_string(), MAIN)];
    key.extend(others.iter().map(|&bot| (bot.to_string(), pen_of(bot))));
    key.extend(terms.is_tuning.then(|| ("target".into(), TARGET)));
    frame.draw(
        [
            "The bots' win rates, with the 95% range. A diamond marks a spike or a breather.",
            "Level",
        ],
        &key,
        &plot,
    )
}

/// Each bot's win rate with each limit.
pub fn limits(report: &Report) -> Markup {
    let others =
        report.others.iter().filter(|it| it.difficulty.games() > 0).map(|it| (it, pen_of(it.bot)));
    let tests = Vec::from_iter([(&report.main, MAIN)].into_iter().chain(others));
    let first = tests.iter().filter_map(|(it, _)| telling_limits(it).next()).min().unwrap_or(1);
    let frame = Frame { size: [460.0, 280.0], across: first..=*telling_limits(&report.main).end() };
    let rate = |test: &Playtest, limit| {
        test.wins_with_limit(limit) as f64 / test.difficulty.games() as f64
    };
    let plot = html! {
        @if let Some(own) = report.main.limit.filter(|it| frame.across.contains(it)) {
            line x1=(frame.x(own)) x2=(frame.x(own)) y1=(frame.y(0.0)) y2=(frame.y(1.0)) stroke=(ORANGE) {}
            text x=(frame.x(own) - 4.0) y=(frame.y(0.0) - 5.0) text-anchor="end" fill=(ORANGE) { "now " (own) }
        }
        @for &(test, pen) in tests.iter().rev() {
            (frame.curve(frame.across.clone().map(|limit| (limit, rate(test, limit))), pen))
        }
        @for limit in frame.across.clone() {
            @let rate = rate(&report.main, limit);
            circle cx=(frame.x(limit)) cy=(frame.y(rate)) r="2.5" fill=(BLUE) {
                title { (limit) ": " (percent(rate)) }
            }
        }
    };
    let key = Vec::from_iter(tests.iter().map(|&(it, pen)| (it.bot.to_string(), pen)));
    frame.draw(["The win rate with each limit", "Limit"], &key, &plot)
}
