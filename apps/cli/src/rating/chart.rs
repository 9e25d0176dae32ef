//! The win rates of a campaign, as SVG.

use std::path::Path;

use svg::Document;
use svg::node::Blob;
use svg::node::element::{Circle, Line, Polyline, Rectangle, Text, Title};
use tilefall::text::harmless;

use super::{Finding, Row};
use crate::Failure;
use crate::storage::{files, out_file, out_folder};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 360.0;
const MARGIN: f64 = 48.0;
const MOST_LABELS: usize = 20;
const BLUE: &str = "#0072b2";
const ORANGE: &str = "#d55e00";

fn y_of(rate: f64) -> f64 {
    (10.0 * (HEIGHT - MARGIN - rate * (HEIGHT - 2.0 * MARGIN))).round() / 10.0
}

fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: &str) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2).set("stroke", colour)
}

fn label(text: impl Into<String>, (x, y): (f64, f64), anchor: &str) -> Text {
    Text::new(text).set("x", x).set("y", y).set("text-anchor", anchor)
}

fn curve(points: Vec<(f64, f64)>, colour: &str) -> Polyline {
    Polyline::new().set("points", points).set("fill", "none").set("stroke", colour)
}

/// Fails if the chart cannot be written, or would replace a file of levels.
pub fn check<'a>(
    svg: Option<&Path>,
    level_files: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Failure> {
    let Some(svg) = svg else { return Ok(()) };
    let place = out_folder::identity(svg);
    let is_it = |file| {
        files::is_same(svg, file) || !files::is_stream(svg) && out_folder::identity(file) == place
    };
    if level_files.into_iter().any(is_it) {
        return Err("--svg names the file of the levels".into());
    }
    out_file::check(svg)
}

pub fn write(svg: Option<&Path>, rows: &[Row]) -> Result<(), Failure> {
    svg.map_or(Ok(()), |path| out_file::write(path, draw(rows).as_bytes()))
}

/// A faulty level leaves a gap among the dots.
fn draw(rows: &[Row]) -> String {
    let step = (WIDTH - 2.0 * MARGIN) / rows.len() as f64;
    let x_of = |index: usize| (10.0 * (MARGIN + step * (index as f64 + 0.5))).round() / 10.0;
    let mut chart = Document::new()
        .set("viewBox", (0.0, 0.0, WIDTH, HEIGHT))
        .set("font-family", "sans-serif")
        .set("font-size", 12)
        .add(Rectangle::new().set("width", WIDTH).set("height", HEIGHT).set("fill", "white"))
        .add(label("Level", (WIDTH / 2.0, HEIGHT - 10.0), "middle"));
    for percent in (0..=100).step_by(20) {
        let y = y_of(f64::from(percent) / 100.0);
        chart = chart.add(line((MARGIN, y), (WIDTH - MARGIN, y), "#e0e0e0"));
        chart = chart.add(label(format!("{percent}%"), (MARGIN - 6.0, y + 4.0), "end"));
    }
    for index in (0..rows.len()).step_by(rows.len().div_ceil(MOST_LABELS).max(1)) {
        chart =
            chart.add(label((index + 1).to_string(), (x_of(index), y_of(0.0) + 18.0), "middle"));
    }
    let (mut won, mut wanted) = (Vec::new(), Vec::new());
    // These are kept as text, since an element takes ten times the memory.
    let mut marks = String::new();
    for (index, row) in rows.iter().enumerate() {
        let x = x_of(index);
        let rate = match &row.finding {
            Ok(Finding::Rated(rating)) => {
                let [low, high] = rating.win_interval().map(|rate| (x, y_of(rate)));
                marks += &format!("{}\n", line(low, high, BLUE));
                rating.win_rate().unwrap_or_default()
            }
            Ok(Finding::Tuned { wanted: rate, tuning }) => {
                wanted.push((x, y_of(*rate)));
                tuning.win_rate
            }
            Err(_) => continue,
        };
        won.push((x, y_of(rate)));
        let file =
            row.place.file_among_others().map(|file| format!("{file}: ")).unwrap_or_default();
        let title = format!("{file}{} {}", row.place.number.unwrap_or_default(), row.title);
        // XML has no place for these two.
        let title = harmless(&title).to_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let dot = Circle::new().set("cx", x).set("cy", y_of(rate)).set("r", 3).set("fill", BLUE);
        let title = Title::new(format!("{title}: {:.1}%", 100.0 * rate));
        marks += &format!("{}\n", dot.add(title));
    }
    marks.pop();
    chart = chart.add(Blob::new(marks));
    let key = if wanted.is_empty() { "with its 95% range" } else { "and the dashed target" };
    chart
        .add(
            label(format!("The bot's win rate, {key}"), (MARGIN, 26.0), "start")
                .set("font-size", 15),
        )
        .add(curve(wanted, ORANGE).set("stroke-dasharray", "6 4"))
        .add(curve(won, BLUE))
        .to_string()
}
