//! The whole report as one page, which needs no other file and has no script.
//!
//! The templates escape all that is put in them. Only the style sheet goes in as it is.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tilefall::bot::{Advice, Spike};
use tilefall::text::harmless;

use super::figures::{self, CAUTION, Column, PLAYTEST, middle, or_none, percent, share};
use super::{Findings, Rating, Row, chart};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub fn of(findings: &Findings) -> Markup {
    let Findings { game, terms, rows, changes, .. } = findings;
    let spikes = findings.spikes();
    let spike_at =
        |index| spikes.binary_search_by_key(&index, |it| it.index).ok().map(|it| &spikes[it]);
    let reports = || rows.iter().filter_map(Row::rating).map(|it| &it.report);
    let columns = Vec::from_iter(
        PLAYTEST.into_iter().filter(|(.., figure)| reports().any(|it| figure(it).is_some())),
    );
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Playtest report: " (game) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Playtest report: " (game) }
                p { (terms) @if terms.ladder > 1 { " The other skills play one seed in " (terms.ladder) "." } }
                p.caution { (CAUTION) }
                @if let Some(changes) = changes {
                    section {
                        h2 { "Changes" }
                        p { (figures::changes_heading(changes)) }
                        ul { @for change in changes { li { (figures::change(change, rows)) } } }
                    }
                }
                section #campaign {
                    h2 { "All levels" }
                    @if rows.len() > 1 { (chart::campaign(findings)) }
                    .wide { table {
                        thead { tr { th { "level" } th { "won" } @for (heading, ..) in &columns { th { (heading) } } th { "advice" } } }
                        tbody { @for (index, row) in rows.iter().enumerate() { (summary(index, row, &columns, spike_at(index))) } }
                    } }
                    p.key { @for (_, meaning, _) in &columns { (meaning) " " } }
                }
                @for (index, row) in rows.iter().enumerate() {
                    section id={ "level-" (index + 1) } {
                        h2 { (figures::name(row)) }
                        @for fault in row.finding.as_ref().err().into_iter().chain(&row.warnings) { p.fault { (harmless(fault)) } }
                        @if let Some(rating) = row.rating() { (level(rating, spike_at(index))) (replays(findings, row, rating)) }
                        a href="#campaign" { "All levels" }
                    }
                }
            }
        }
    }
}

fn summary(index: usize, row: &Row, columns: &[Column], spike: Option<&Spike>) -> Markup {
    let rating = row.rating();
    let advice =
        rating.map_or(0, |it| it.advice.len()) + usize::from(spike.is_some()) + row.warnings.len();
    html! {
        tr {
            th scope="row" { a href={ "#level-" (index + 1) } { (figures::name(row)) } }
            td { (row.rate().share().map_or("error".into(), percent)) }
            @for (.., figure) in columns { td { (or_none(rating.and_then(|it| figure(&it.report)))) } }
            td { @if advice > 0 { (advice) } }
        }
    }
}

fn level(rating: &Rating, spike: Option<&Spike>) -> Markup {
    let (report, test) = (&rating.report, &rating.report.main);
    let difficulty = &test.difficulty;
    html! {
        ul.advice {
            @if let Some(spike) = spike { li { (figures::spike(spike)) } }
            @for advice in &rating.advice { li { (advice) } }
        }
        .row {
            div { .wide { table { tbody {
                tr { th scope="row" { "won, of " (difficulty.games()) " games" } td { (or_none(difficulty.win_rate().map(percent))) " (" (figures::interval(difficulty)) ")" } }
                @for (heading, _, figure) in PLAYTEST { @if let Some(figure) = figure(report) { tr { th scope="row" { (heading) } td { (figure) } } } }
                tr { th scope="row" { "score, 10-90%" } td { (middle(difficulty.scores())) } }
                @for loss in &test.losses { tr { th scope="row" { "lost: " (loss.cause) } td { (or_none(share(loss.games, difficulty.games()))) } } }
            } } } }
            @if test.needs.percentile(100) > Some(1) { div { (chart::limits(report)) } }
        }
        @for index in 0..rating.pictures.len() { (screen(rating, index)) }
    }
}

fn screen(rating: &Rating, index: usize) -> Markup {
    let (picture, screen) = (&rating.pictures[index], rating.report.main.screens.get(index));
    let marked = rating.advice.iter().map(Advice::cells).filter(|it| it.0 == index);
    let marked = Vec::from_iter(marked.flat_map(|it| it.1).copied());
    html! {
        @if rating.pictures.len() > 1 { h3 { "Screen " (index + 1) ", reached in " (screen.map_or(0, |it| it.games)) " games" } }
        @if let Some(screen) = screen.filter(|it| it.losses > 0) {
            ul { @for goal in &screen.goals { li { b { (harmless(&goal.name)) } ": " (figures::goal(goal, screen.losses)) } } }
        }
        .row {
            (picture.board())
            @if let Some(screen) = screen {
                (picture.map("Hits on each cell in a game", screen, |it| it.hits, |hits| format!("{:.1}", hits as f64 / screen.games as f64), &marked))
                @if screen.cells.iter().any(|it| it.left > 0) {
                    (picture.map("The lost games in which a goal still needs each cell", screen, |it| it.left, |left| or_none(share(left, screen.losses)), &marked))
                }
            }
        }
    }
}

fn replays(findings: &Findings, row: &Row, rating: &Rating) -> Markup {
    let file = if findings.are_built_in { "" } else { " FILE" };
    html! {
        h3 { "See a game" }
        p { code { "tilefall rate " (findings.game) (file) " " (findings.terms.arguments()) " --level " (row.place.number.unwrap_or(1)) " --replay SEED" } }
        ul { @for (what, seed) in figures::samples(&rating.report.main) { li { "Seed " (seed) ": " (what) } } }
    }
}
