//! The Python libraries. `peers.py` runs as a child, and takes its turns in the same races.
//!
//! It times its own laps, so the pipe costs it nothing. Its opening comment gives the protocol.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use tilefall::Neighbourhood;

use crate::race::{Contender, Side};
use crate::workloads::laps::Lap;
use crate::workloads::{PAINT, Workload};

const STOPPED: &str = "peers.py has stopped";

pub struct Python {
    child: RefCell<(Child, BufReader<ChildStdout>)>,
    libraries: String,
}

impl Python {
    /// Starts the interpreter that `PYTHON` names, or else `python3`.
    pub fn start() -> Option<Self> {
        let program = std::env::var("PYTHON").unwrap_or("python3".into());
        let mut child = Command::new(&program)
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/peers.py"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .inspect_err(|error| eprintln!("no Python peers: cannot run {program}: {error}"))
            .ok()?;
        let (mut replies, mut libraries) = (BufReader::new(child.stdout.take()?), String::new());
        replies.read_line(&mut libraries).ok()?;
        let python = Self { child: RefCell::new((child, replies)), libraries };
        (!python.libraries.trim().is_empty()).then_some(python)
    }

    fn send(&self, request: &str, data: &[u8]) {
        let (child, _) = &mut *self.child.borrow_mut();
        let pipe = child.stdin.as_mut().expect(STOPPED);
        pipe.write_all(&[request.as_bytes(), b"\n", data].concat()).expect(STOPPED);
    }

    /// Hands over the boards and seeds for the laps that follow.
    pub fn load(&self, workload: &Workload, around: Neighbourhood) {
        let (count, first) = (workload.boards.len(), &workload.boards[0]);
        let (width, height) = (first.width(), first.height());
        let neighbours = if around == Neighbourhood::Eight { 8 } else { 4 };
        let mut request = format!("load {count} {height} {width} {neighbours} {PAINT}");
        for (board, seed) in workload.fills(around) {
            request += &format!(" {board} {} {}", seed.x, seed.y);
        }
        self.send(&request, &workload.boards.iter().flatten().copied().collect::<Vec<_>>());
    }

    fn run(&self, job: &str, wants_answer: bool) -> (Duration, Vec<u32>) {
        self.send(&format!("{} {job}", if wants_answer { "check" } else { "time" }), &[]);
        let (mut line, (_, replies)) = (String::new(), &mut *self.child.borrow_mut());
        replies.read_line(&mut line).expect(STOPPED);
        let (nanos, values) = line.trim().split_once(' ').expect(STOPPED);
        let mut bytes = vec![0; 4 * values.parse::<usize>().unwrap()];
        replies.read_exact(&mut bytes).expect(STOPPED);
        let values = bytes.chunks(4).map(|four| u32::from_le_bytes(four.try_into().unwrap()));
        (Duration::from_nanos(nanos.parse().unwrap()), values.collect())
    }

    /// `None` if the library is not installed.
    pub fn contender(&self, library: &str, task: &str) -> Option<Contender<'_>> {
        self.libraries.split_whitespace().find(|&name| name == library)?;
        let job = format!("{library} {task}");
        let lap: Lap<'_> = Box::new(move |answer| {
            let (time, values) = self.run(&job, answer.is_some());
            if let Some(answer) = answer {
                answer.extend(values);
            }
            time
        });
        Some(Contender::new(library, Side::Python, lap))
    }
}

impl Drop for Python {
    /// Waiting closes its input, and so ends it.
    fn drop(&mut self) {
        let _ = self.child.get_mut().0.wait();
    }
}
