//! Long work, without the GIL and stopped by Ctrl-C.
//!
//! Python handles a signal only when its own thread asks. Some of the engine's work cannot be cut into
//! slices, so all of it runs on a thread of its own, while the caller's waits and asks.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde::Serialize;
use tilefall_host::tools::Started;

use crate::wire::{Outcome, json};

const BETWEEN_POLLS: Duration = Duration::from_millis(50);

/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// What the two threads share.
pub struct Watch {
    progress: Arc<AtomicU64>,
}

impl Watch {
    fn is_abandoned(&self) -> bool {
        Arc::strong_count(&self.progress) == 1
    }
}

/// Calls `report` with the progress now and then. If that raises, the work is abandoned too.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    report: Option<&Bound<'_, PyAny>>,
    work: impl FnOnce(&Watch) -> tilefall_host::Result<T> + Send + 'static,
) -> Outcome<T> {
    let (progress, (sender, receiver)) = (Arc::new(AtomicU64::new(0)), mpsc::channel());
    let (watch, receiver) = (Watch { progress: progress.clone() }, Mutex::new(receiver));
    let worker = thread::Builder::new().name("tilefall".into()).stack_size(STACK_BYTES);
    worker.spawn(move || sender.send(work(&watch)).is_ok()).map_err(PyErr::from)?;
    loop {
        let wait = || receiver.lock().expect("only this thread has it").recv_timeout(BETWEEN_POLLS);
        match py.detach(wait) {
            Ok(outcome) => return Ok(outcome?),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("tilefall has a bug, and panicked").into());
            }
        }
        if let Some(report) = report {
            report.call1((f64::from_bits(progress.load(Ordering::Relaxed)),))?;
        }
    }
}

/// Advances a job until it is finished or its `time` is up.
pub fn finish<T: Serialize + 'static>(
    py: Python<'_>,
    report: Option<&Bound<'_, PyAny>>,
    time: Duration,
    start: impl FnOnce() -> Started<T> + Send + 'static,
) -> Outcome<String> {
    let outcome = run(py, report, move |watch| {
        let (clock, mut job) = (Instant::now(), start()?);
        while !job.is_finished() {
            job.advance();
            watch.progress.store(job.progress().to_bits(), Ordering::Relaxed);
            if watch.is_abandoned() || clock.elapsed() >= time {
                break;
            }
        }
        Ok(json(&job.outcome()?))
    })?;
    report.map(|report| report.call1((1.0,))).transpose()?;
    Ok(outcome)
}
