//! Times contenders in turns, so that a busy machine slows them all alike.

use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 5;
const MIN_TIME: Duration = Duration::from_millis(200);

/// What one run of a contender took and gave.
pub struct Lap {
    pub time: Duration,
    /// The painted boards or the labels, if they were asked for.
    pub answer: Vec<u32>,
}

/// A name, and a run through the whole workload. The argument asks for the answer.
pub type Contender<'a> = (String, Box<dyn FnMut(bool) -> Lap + 'a>);

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The best time of each contender.
///
/// # Panics
/// If an answer differs from the first contender's.
pub fn race(workload: &str, contenders: &mut [Contender<'_>]) -> Vec<Duration> {
    let mut agreed = None;
    for (name, run) in contenders.iter_mut() {
        let answer = run(true).answer;
        let expected = agreed.get_or_insert_with(|| answer.clone());
        assert!(answer == *expected, "{name} disagrees on {workload}");
    }
    let mut best = vec![Duration::MAX; contenders.len()];
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < MIN_ROUNDS || start.elapsed() < MIN_TIME {
        for ((_, run), best) in contenders.iter_mut().zip(&mut best) {
            *best = run(false).time.min(*best);
        }
        rounds += 1;
    }
    best
}
