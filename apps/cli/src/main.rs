//! The `tilefall` program.

fn main() -> std::process::ExitCode {
    tilefall_cli::run()
}
