//! Standard output, standard error and the exit code.

use std::io::{self, BufWriter, ErrorKind, Write};

use tilefall::text::harmless;

use crate::Failure;

/// Says why the program has failed, if it has, and gives the code to end it with.
pub fn exit_code(outcome: Result<(), Failure>) -> u8 {
    outcome.inspect_err(|failure| warn(&format!("error: {failure}"))).is_err().into()
}

/// `1 tile`, `2 tiles`.
pub fn count(number: i64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Writes a line to standard error, if that is open.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", harmless(line));
}

/// Writes to standard output. A reader that has seen enough, as `head` does, is no failure.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        _ => Ok(()),
    }
}
