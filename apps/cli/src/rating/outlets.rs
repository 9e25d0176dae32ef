//! Where the results go.

use std::path::{Path, PathBuf};

use super::{Findings, chart, json, page, table};
use crate::storage::{files, out_file, out_folder};
use crate::{Failure, output};

// Clap would show a doc comment as the help of the command.
#[derive(clap::Args)]
pub struct Outlets {
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
    /// Draw the win rates as a chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the whole report as one page, with charts and boards
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// Whether writing to one path would replace the other.
fn is_same_place(out: &Path, other: &Path) -> bool {
    files::is_same(out, other)
        || !files::is_stream(out) && out_folder::identity(other) == out_folder::identity(out)
}

impl Outlets {
    /// Fails if the chart or the page cannot be written, or would replace the other or one of these files.
    pub fn check<'a>(&self, files: impl Iterator<Item = &'a Path>) -> Result<(), Failure> {
        let files = Vec::from_iter(files);
        for (flag, path) in [("--svg", &self.svg), ("--html", &self.html)] {
            let Some(path) = path else { continue };
            if files.iter().any(|file| is_same_place(path, file)) {
                return Err(format!(
                    "{flag} names the file of the levels, or of the earlier report"
                )
                .into());
            }
            out_file::check(path)?;
        }
        match self.svg.as_ref().zip(self.html.as_ref()) {
            Some((svg, html)) if is_same_place(svg, html) => {
                Err("--svg and --html name the same file".into())
            }
            _ => Ok(()),
        }
    }

    pub const fn wants_page(&self) -> bool {
        self.html.is_some()
    }

    pub fn write_chart(&self, findings: &Findings) -> Result<(), Failure> {
        self.svg
            .iter()
            .try_for_each(|path| out_file::write(path, chart::campaign(findings).0.as_bytes()))
    }

    pub fn write_page(&self, findings: &Findings) -> Result<(), Failure> {
        self.html.iter().try_for_each(|path| out_file::write(path, page::of(findings).0.as_bytes()))
    }

    pub fn print(&self, findings: &Findings) -> Result<(), Failure> {
        output::print(|out| {
            if self.json { json::write(out, findings) } else { table::write(out, findings) }
        })
    }
}
