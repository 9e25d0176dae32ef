//! Races tilefall against other libraries on the same boards, and checks every answer.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml`

mod python;
mod race;
mod report;
mod rust_peers;
mod tasks;
#[path = "../../workloads/mod.rs"]
mod workloads;

use std::process::ExitCode;

use python::Python;
use workloads::games;

const USAGE: &str = "\
Usage: tilefall-peers [--tsv] [WORD]...

  WORD   run only the races whose task and workload hold every word, such as: label solid
  --tsv  leave Python out, and print a row for each race: task, workload, our ns,
         the fastest Rust peer, its ns

PYTHON names an interpreter that has OpenCV, cc3d or tile-match-gym (default: python3).";

fn main() -> ExitCode {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    match flags.iter().find(|&flag| flag != "--tsv").map(String::as_str) {
        None => {}
        Some("--help" | "-h") => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        Some(flag) => {
            eprintln!("unknown option {flag}\n\n{USAGE}");
            return ExitCode::FAILURE;
        }
    }
    let is_tsv = !flags.is_empty();
    let is_wanted = |task: &str, workload: &str| {
        words.iter().all(|word| task.contains(word) || workload.contains(word))
    };
    let python = if is_tsv { None } else { Python::start() };
    let python = python.as_ref();

    let mut outcomes = Vec::new();
    for workload in workloads::all().filter(|workload| is_wanted("fill", &workload.name)) {
        outcomes.push(tasks::fill(&workload, python));
    }
    for workload in workloads::all().filter(|workload| is_wanted("label", &workload.name)) {
        outcomes.push(tasks::label(&workload, python));
    }
    for (name, levels) in tasks::sokoban_workloads() {
        outcomes.extend(is_wanted("sokoban", name).then(|| tasks::sokoban(name, &levels)));
    }
    for plan in games::RANDOM_PLAY.into_iter().filter(|plan| !is_tsv && is_wanted("play", plan.0)) {
        outcomes.push(tasks::random_play(plan, python));
    }

    if outcomes.is_empty() {
        eprintln!("no race matches: {}", words.join(" "));
        return ExitCode::FAILURE;
    }
    if is_tsv {
        outcomes.iter().for_each(report::tsv);
    } else {
        report::tables(&outcomes);
    }
    ExitCode::SUCCESS
}
