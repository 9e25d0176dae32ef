//! The outcomes as tables.

use crate::race::{Outcome, Side};
use crate::tasks::FLOOR;
use crate::workloads::table::{duration, print, ratio};

const NONE: &str = "–";

/// Task, workload, our nanoseconds, the fastest Rust peer and its nanoseconds.
pub fn tsv(outcome: &Outcome) {
    if let Some((peer, nanos)) = outcome.best(Side::Rust) {
        let Outcome { task, workload, .. } = outcome;
        println!("{task}\t{workload}\t{:.2}\t{peer}\t{nanos:.2}", outcome.ours());
    }
}

pub fn tables(outcomes: &[Outcome]) {
    let of = |task| outcomes.iter().filter(|outcome| outcome.task == task).collect::<Vec<_>>();
    let (fills, labels) = (of("fill"), of("label"));
    times("Fill", &fills);
    strategies(&fills);
    times("Labelling", &labels);
    times("Sokoban replay", &of("sokoban"));
    times("Random play", &of("play"));

    let mut rows = vec![["Work", "Against", "Lead", "Least"].map(String::from).to_vec()];
    let leads = [
        ("Fill", "fastest Rust peer", &fills, Side::Rust),
        ("Labelling", "fastest Rust peer", &labels, Side::Rust),
        ("Large fills", "OpenCV", &fills, Side::Python),
        ("Large labelling", "better of OpenCV and cc3d", &labels, Side::Python),
        ("Sokoban replay", "soukoban", &of("sokoban"), Side::Rust),
        ("Match-3 turns", "tile-match-gym", &of("play"), Side::Python),
    ];
    for (work, against, outcomes, side) in leads {
        let leads: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.lead(side)).collect();
        if let Some(least) = leads.iter().copied().reduce(f64::min) {
            let mean = (leads.iter().map(|lead| lead.ln()).sum::<f64>() / leads.len() as f64).exp();
            let least = if leads.len() > 1 { ratio(least) } else { NONE.into() };
            rows.push(vec![work.into(), against.into(), ratio(mean), least]);
        }
    }
    print("Leads", &rows);

    let mut rows = vec![[FLOOR, "Floor", "Its time", "Ours over it"].map(String::from).to_vec()];
    for outcome in outcomes {
        if let Some((name, nanos)) = outcome.best(Side::Floor) {
            let over = ratio(outcome.ours() / nanos);
            rows.push(vec![outcome.task.into(), name.into(), duration(nanos), over]);
        }
    }
    print("Floors", &rows);
}

/// A column for each contender that `is_shown` picks, and a row for each outcome.
fn grid(
    outcomes: &[&Outcome],
    is_shown: impl Fn(&str, Side) -> bool,
    show: impl Fn(&Outcome, f64) -> String,
) -> Vec<Vec<String>> {
    let mut names = vec![String::from("Workload")];
    for time in outcomes.iter().flat_map(|outcome| &outcome.times) {
        if is_shown(&time.name, time.side) && !names.contains(&time.name) {
            names.push(time.name.clone());
        }
    }
    let mut rows = vec![names.clone()];
    for outcome in outcomes {
        let cell = |name: &String| match outcome.times.iter().find(|time| time.name == *name) {
            Some(time) => time.nanos.map_or("cannot".into(), |nanos| show(outcome, nanos)),
            None => NONE.into(),
        };
        let cells = names[1..].iter().map(cell);
        rows.push([outcome.workload.clone()].into_iter().chain(cells).collect());
    }
    rows
}

fn is_strategy(name: &str, side: Side) -> bool {
    side == Side::Aside && name != "allocating"
}

fn times(title: &str, outcomes: &[&Outcome]) {
    let is_shown = |name: &str, side| side != Side::Floor && !is_strategy(name, side);
    let mut rows = grid(outcomes, is_shown, |_, nanos| duration(nanos));
    if outcomes.iter().any(|outcome| outcome.lead(Side::Rust).is_some()) {
        rows[0].push("Lead in Rust".into());
        for (row, outcome) in rows[1..].iter_mut().zip(outcomes) {
            row.push(outcome.lead(Side::Rust).map_or(NONE.into(), ratio));
        }
    }
    print(title, &rows);
}

/// Each strategy's time as a multiple of the default's.
fn strategies(fills: &[&Outcome]) {
    print("Strategies", &grid(fills, is_strategy, |outcome, nanos| ratio(nanos / outcome.ours())));
}
