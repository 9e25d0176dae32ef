//! Where the readers of all formats put their levels.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Level, LevelError};
use crate::text::{FileBudget, FileError};

/// Gathers the levels of a file as they are read, and keeps the file within its limits.
pub(super) struct LevelList {
    budget: FileBudget,
    levels: Vec<Result<Level, LevelError>>,
    /// The text of each faulty level.
    pub faulty: Vec<String>,
}

impl LevelList {
    pub fn new(budget: FileBudget) -> Self {
        Self { budget, levels: Vec::new(), faulty: Vec::new() }
    }

    /// `cost` is the cells and moves that were written out, even for a faulty level.
    pub fn push(
        &mut self,
        line: usize,
        cost: usize,
        level: Result<Level, LevelError>,
        as_drawn: impl FnOnce() -> String,
    ) -> Result<(), FileError> {
        self.budget.spend(line, cost)?;
        self.faulty.extend(level.is_err().then(as_drawn));
        self.levels.push(level);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Result<Level, LevelError>>, FileError> {
        self.budget.close(self.levels)
    }
}
