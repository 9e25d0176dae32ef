//! The whole report as one page, which needs no other file and has no script.
//!
//! The templates escape all that is put in them. Only the style sheet goes in as it is.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tilefall::bot::{Advice, Spike};
use tilefall::text::harmless;
use tilefall_host::tools::report::telling_limits;

use super::figures::{self, CAUTION, Column, PLAYTEST, middle, or_none, percent, share};
use super::{Findings, Rating, Row, chart};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub fn of(findings: &Findings) -> Markup {
    let Findings { game, terms, rows, changes, .. } = findings;
    let spikes = findings.spikes();
    let spike_at =
        |index| spikes.binary_search_by_key(&index, |it| it.index).ok().map(|it| &spikes[it]);
    let columns = figures::columns(rows);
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
                        thead { tr {
                            th { "level" } th { "won" }
                            @for column in &columns { th { (column.heading) } }
                            th { "advice" }
                        } }
                        tbody { @for (index, row) in rows.iter().enumerate() {
                            (summary(index, row, &columns, spike_at(index)))
                        } }
                    } }
                    p.key { @for meaning in columns.iter().filter_map(|it| it.meaning) { (meaning) " " } }
                }
                @for (index, row) in rows.iter().enumerate() {
                    section id={ "level-" (index + 1) } {
                        h2 { (figures::name(row)) }
                        @for fault in row.finding.as_ref().err().into_iter().chain(&row.warnings) {
                            p.fault { (harmless(fault)) }
                        }
                        @if let Some(rating) = row.rating() { (level(rating, spike_at(index))) (replays(findings, row, rating)) }
                        a href="#campaign" { "All levels" }
                    }
                }
            }
        }
    }
}

fn summary(index: usize, row: &Row, columns: &[&Column], spike: Option<&Spike>) -> Markup {
    let rating = row.rating();
    let advice =
        rating.map_or(0, |it| it.advice.len()) + usize::from(spike.is_some()) + row.warnings.len();
    html! {
        tr {
            th scope="row" { a href={ "#level-" (index + 1) } { (figures::name(row)) } }
            td { (row.rate().share().map_or("error".into(), percent)) }
            @for Column { figure, .. } in columns { td { (or_none(rating.and_then(|it| figure(&it.report)))) } }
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
                (fact(&format!("won, of {} games", difficulty.games()), difficulty.win_rate().map(percent)))
                @for column in &PLAYTEST { (fact(column.label, (column.figure)(report))) }
                (fact("score, middle 80%", Some(middle(difficulty.scores()))))
                @for loss in &test.losses {
                    (fact(&format!("lost: {}", loss.cause), share(loss.games, difficulty.games())))
                }
            } } } }
            @if !telling_limits(test).is_empty() { div { (chart::limits(report)) } }
        }
        @for index in 0..rating.pictures.len() { (screen(rating, index)) }
    }
}

fn fact(label: &str, figure: Option<String>) -> Markup {
    html! { @if let Some(figure) = figure { tr { th scope="row" { (label) } td { (figure) } } } }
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
                @for map in figures::maps(screen) { (picture.map(map, screen, &marked)) }
            }
        }
    }
}

fn replays(findings: &Findings, row: &Row, rating: &Rating) -> Markup {
    let file = if findings.are_built_in { "" } else { " FILE" };
    html! {
        h3 { "See a game" }
        p { code {
            "tilefall rate " (findings.game) (file) " " (findings.terms.arguments())
            " --level " (row.place.number.unwrap_or(1)) " --replay SEED"
        } }
        ul { @for (what, seed) in figures::samples(&rating.report.main) { li { "Seed " (seed) ": " (what) } } }
    }
}
