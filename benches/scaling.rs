//! How time and memory grow with the grid: `cargo bench --bench scaling`.
//!
//! Words after `--` pick rows by name.

mod workloads;

use std::hint::black_box;
use std::time::{Duration, Instant};

use tilefall::region::{Finder, Labels, Strategy};
use tilefall::{Grid, Neighbourhood::Four, Pos, Rng};

use workloads::laps::{self, Lap, Memory};
use workloads::passes::{PASSES, ZIGZAG};
use workloads::patterns::PATTERNS;
use workloads::{Workload, table};

/// The second square has ten times the cells of the first.
const SIDES: [usize; 2] = [1000, 3162];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if std::env::args().any(|word| word == "--bench") {
        growth(&is_wanted);
        small_regions(&is_wanted);
    }
}

/// The best time of each lap in nanoseconds, taken in turns.
fn best_times(mut laps: [Lap<'_>; 2]) -> [f64; 2] {
    let (start, mut rounds, mut best) = (Instant::now(), 0, [Duration::MAX; 2]);
    while rounds < 3 || start.elapsed() < Duration::from_millis(300) {
        for (lap, best) in laps.iter_mut().zip(&mut best) {
            *best = lap(None).min(*best);
        }
        rounds += 1;
    }
    best.map(|time| time.as_secs_f64() * 1e9)
}

fn peak_bytes(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_max
}

/// Finds the largest region, which needs more memory than filling it.
fn search(grid: &Grid<u8>, seed: Pos, strategy: Strategy) -> (Lap<'_>, u64) {
    let mut finder = Finder::with_strategy(strategy);
    let mut find = move || _ = black_box(finder.find(grid, seed, Four).len());
    let bytes = peak_bytes(&mut find);
    (Box::new(move |_| laps::time(&mut find)), bytes)
}

fn growth(is_wanted: &dyn Fn(&str) -> bool) {
    let header = ["Work", "Time at 1000²", "Growth", "Peak memory at 1000²", "Growth"];
    let mut rows = vec![header.map(String::from).to_vec()];
    let mut add = |name: String, [(small, few), (large, many)]: [(Lap<'_>, u64); 2]| {
        eprintln!("{name}");
        let [short, long] = best_times([small, large]);
        let memory = match (few, many) {
            (0, 0) => ["none".into(), "–".into()],
            (0, _) => ["none".into(), format!("to {} kB", many.div_ceil(1000))],
            _ => [format!("{} kB", few / 1000), table::ratio(many as f64 / few as f64)],
        };
        let time = [name, table::duration(short), table::ratio(long / short)];
        rows.push(time.into_iter().chain(memory).collect());
    };
    let workloads = |name: &str| {
        let pattern = PATTERNS.into_iter().find(|pattern| pattern.0 == name).unwrap();
        SIDES.map(|side| Workload::of_pattern(pattern, side, side, 1))
    };

    // In these two the region is a fixed share of the grid.
    for pattern in ["solid", "vertical-serpentine"] {
        let sizes = workloads(pattern);
        for &strategy in Strategy::ALL {
            let name = format!("find, {strategy}, {pattern}");
            if is_wanted(&name) {
                let corner = Pos::new(0, 0);
                add(name, sizes.each_ref().map(|size| search(&size.boards[0], corner, strategy)));
            }
        }
    }
    for pattern in ["five-colours", "blobs", "solid"] {
        let name = format!("label, {pattern}");
        if is_wanted(&name) {
            let measure = |workload: Workload| {
                let bytes = peak_bytes(|| Labels::new().label(&workload.boards[0], Four));
                (laps::label::<u8>(&workload, Four, Memory::Reused), bytes)
            };
            add(name, workloads(pattern).map(measure));
        }
    }
    for pass in PASSES.iter().filter(|pass| is_wanted(pass.name)) {
        let measure = |side| {
            let mut boards = pass.boards(side, 1);
            (pass.lap(side, 1), peak_bytes(|| _ = (pass.run)(&mut boards[0])))
        };
        if pass.name == ZIGZAG {
            add(format!("{ZIGZAG}, from 100²"), SIDES.map(|side| side / 10).map(measure));
            add(format!("{ZIGZAG}, from 316²"), [SIDES[1] / 10, SIDES[0]].map(measure));
        }
        add(pass.name.into(), SIDES.map(measure));
    }
    table::print("Ten times the cells", &rows);
}

/// The same small regions, in a grid of their own and in the corner of a huge one.
fn small_regions(is_wanted: &dyn Fn(&str) -> bool) {
    const PATCH: usize = 100;
    let patch = PATTERNS[0].1.board(PATCH, PATCH, &mut Rng::new(1));
    let cell = |at| patch.get(at).copied().unwrap_or(u8::MAX);
    let huge = Grid::from_fn(10_000, 10_000, cell).unwrap();
    let header = ["Strategy", "In 100²", "In 10000²", "Growth"];
    let mut rows = vec![header.map(String::from).to_vec()];
    for &strategy in Strategy::ALL {
        if !is_wanted(&format!("small, {strategy}")) {
            continue;
        }
        let laps = [&patch, &huge].map(|grid| -> Lap<'_> {
            let (mut finder, seeds) = (Finder::with_strategy(strategy), patch.positions());
            Box::new(move |_| {
                let find = |seed| _ = black_box(finder.find(grid, seed, Four).len());
                laps::time(|| seeds.clone().for_each(find))
            })
        });
        let [near, far] = best_times(laps).map(|time| time / patch.len() as f64);
        let times = [table::duration(near), table::duration(far), table::ratio(far / near)];
        rows.push([strategy.to_string()].into_iter().chain(times).collect());
    }
    table::print("A small region", &rows);
}
