//! A board with its notes.

use alloc::string::String;
use alloc::vec::Vec;

use super::LevelError;
use crate::grid::Direction;
use crate::sokoban::{Setup, SetupError};
use crate::text;

/// A valid setup, with what a file says about it. Levels are equal whatever their
/// [lines](Self::line), their [faults](Self::faults) and the remarks on their solutions.
///
/// Its text is as a stranger wrote it: pass it through [`text::harmless`] to show it.
///
/// ```
/// use tilefall::Grid;
/// use tilefall::sokoban::{Cell, Level, Setup, read_lurd};
///
/// let setup = Setup::from_cells(Grid::from_text("#@$.#", Cell::from_symbol)?);
/// let level = Level::new(setup)?.with_title("Nudge").with_solution(read_lurd("r")?);
/// assert_eq!(level.to_xsb(), "#@$.#\nTitle: Nudge\nSolution:\nR\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    setup: Setup,
    notes: Notes,
    solutions: Vec<Vec<Direction>>,
    /// Text that no field holds, as XSB, and how many solutions come before it.
    remarks: Vec<(usize, String)>,
    faults: Vec<LevelError>,
    line: usize,
}

/// The text about a level or a collection, kept in a form that a file gives back unchanged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub title: Option<String>,
    pub author: Option<String>,
    pub comment: Option<String>,
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|end: char| end.is_whitespace() || matches!(end, '\u{feff}' | '\u{1a}'))
}

/// Trims each line and the whole. Nothing is left of blank text.
pub(super) fn tidy(text: &str) -> Option<String> {
    let mut tidied = String::with_capacity(text.len() + 1);
    text::lines(text).for_each(|line| tidied.extend([trimmed(line.text), "\n"]));
    tidied.truncate(tidied.trim_end().len());
    tidied.drain(..tidied.len() - tidied.trim_start().len());
    Some(tidied).filter(|text| !text.is_empty())
}

pub(super) fn tidy_line(text: &str) -> Option<String> {
    // In place, since a title may be as long as its file.
    let mut bytes = tidy(text)?.into_bytes();
    bytes.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
    String::from_utf8(bytes).ok()
}

impl Level {
    /// A level without notes.
    ///
    /// # Errors
    /// If `setup` cannot start a game.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self {
            setup,
            notes: Notes::default(),
            solutions: Vec::new(),
            remarks: Vec::new(),
            faults: Vec::new(),
            line: 0,
        })
    }

    /// Sets the title, trimmed and on one line. A blank one removes it.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.notes.title = tidy_line(title);
        self
    }

    /// Sets the author, trimmed and on one line. A blank one removes it.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Self {
        self.notes.author = tidy_line(author);
        self
    }

    /// Sets the comment, with each line trimmed. A blank one removes it.
    #[must_use]
    pub fn with_comment(mut self, comment: &str) -> Self {
        self.notes.comment = tidy(comment);
        self
    }

    /// Adds a saved solution, unless it has no moves.
    #[must_use]
    pub fn with_solution(mut self, moves: Vec<Direction>) -> Self {
        if !moves.is_empty() {
            self.solutions.push(moves);
        }
        self
    }

    pub(super) fn with_fault(mut self, fault: LevelError) -> Self {
        self.faults.push(fault);
        self
    }

    /// The text that follows the solutions that it has so far.
    pub(super) fn last_remark(&mut self) -> &mut String {
        let solutions = self.solutions.len();
        if self.remarks.last().is_none_or(|(before, _)| *before < solutions) {
            self.remarks.push((solutions, String::new()));
        }
        let last = self.remarks.len() - 1;
        &mut self.remarks[last].1
    }

    pub(super) fn remark_after(&self, solutions: usize) -> &str {
        let found = self.remarks.binary_search_by_key(&solutions, |(before, _)| *before);
        found.map_or("", |index| &self.remarks[index].1)
    }

    pub(super) fn found_at(self, line: usize, notes: Notes) -> Self {
        Self { line, notes, ..self }
    }

    pub(super) const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The board.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its title.
    pub fn title(&self) -> Option<&str> {
        self.notes.title.as_deref()
    }

    /// Its own author. Without one, see [`Collection::author`](super::Collection::author).
    pub fn author(&self) -> Option<&str> {
        self.notes.author.as_deref()
    }

    /// All other text that belongs to it, perhaps of several lines.
    pub fn comment(&self) -> Option<&str> {
        self.notes.comment.as_deref()
    }

    /// The moves saved with it. They have not been played, and may be unfinished or wrong.
    pub fn solutions(&self) -> &[Vec<Direction>] {
        &self.solutions
    }

    /// What is wrong with the saved solutions that could not be read. Only
    /// [`to_xsb`](Self::to_xsb) has their text.
    pub fn faults(&self) -> &[LevelError] {
        &self.faults
    }

    /// The line of the file, from 1, where its board starts; 0 if it is not from a file.
    pub const fn line(&self) -> usize {
        self.line
    }
}

impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        level.setup
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.notes == other.notes && self.solutions == other.solutions
    }
}

impl Eq for Level {}
