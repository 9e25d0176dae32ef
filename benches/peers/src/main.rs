//! Races tilefall against imageproc on the same boards, and checks that their answers agree.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml`

mod contenders;
mod race;
#[path = "../../workloads/mod.rs"]
mod workloads;

use std::hint::black_box;

use tilefall::Colour;
use tilefall::region::Strategy;

use contenders::{imageproc_fill, imageproc_labelling, our_fill, our_labelling};
use race::{Contender, race, time};
use workloads::Workload;

fn main() {
    println!("Fill and repaint, ns a fill. `colour` is auto on Option<Colour>; the rest use u8.");
    table(fills, |workload| workload.fills.len());
    println!("\nLabelling, ns a board. tilefall reuses its memory; imageproc has no way to.");
    table(labellings, |workload| workload.boards.len());
    floors();
}

/// What merely touching the memory of a large board costs.
fn floors() {
    const CELLS: usize = 1024 * 1024;
    let (board, mut copy, mut labels) = (vec![1u8; CELLS], vec![0u8; CELLS], vec![0u32; CELLS]);
    let best = |work: &mut dyn FnMut()| {
        (0..200).map(|_| time(&mut *work)).min().unwrap_or_default().as_nanos()
    };
    let copying = best(&mut || black_box(&mut copy).copy_from_slice(&board));
    let writing = best(&mut || black_box(&mut labels).fill(0));
    println!("\n1024x1024: memcpy of the board {copying} ns, memset of the labels {writing} ns");
}

fn fills(workload: &Workload) -> Vec<Contender<'_>> {
    let ours = |&strategy: &Strategy| our_fill::<u8>(&strategy.to_string(), workload, strategy);
    let mut all = vec![imageproc_fill(workload)];
    all.extend(Strategy::ALL.iter().map(ours));
    all.push(our_fill::<Option<Colour>>("colour", workload, Strategy::Auto));
    all
}

fn labellings(workload: &Workload) -> Vec<Contender<'_>> {
    vec![
        imageproc_labelling(workload),
        our_labelling::<u8>("tilefall", workload),
        our_labelling::<Option<Colour>>("colour", workload),
    ]
}

/// Prints a row for each workload. The speed-up is that of the second contender over the first.
fn table(contenders: fn(&Workload) -> Vec<Contender<'_>>, operations: fn(&Workload) -> usize) {
    let mut speed_ups = Vec::new();
    for workload in workloads::all() {
        let mut contenders = contenders(&workload);
        if speed_ups.is_empty() {
            print!("{:32}", "workload");
            contenders.iter().for_each(|(name, _)| print!("{name:>11}"));
            println!("{:>10}", "speed-up");
        }
        let times = race(&workload.name, &mut contenders);
        print!("{:32}", workload.name);
        for time in &times {
            print!("{:11.0}", time.as_secs_f64() * 1e9 / operations(&workload) as f64);
        }
        let speed_up = times[0].div_duration_f64(times[1]);
        println!("{speed_up:9.2}x");
        speed_ups.push(speed_up);
    }
    let mean = speed_ups.iter().copied().map(f64::ln).sum::<f64>() / speed_ups.len() as f64;
    let least = speed_ups.iter().copied().fold(f64::INFINITY, f64::min);
    println!("geometric mean {:.2}x, least {least:.2}x", mean.exp());
}
