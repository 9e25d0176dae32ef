//! The game IDs of Same Game in Simon Tatham's Portable Puzzle Collection.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{LevelError, Rules, SameGame, Scoring, Setup};
use crate::grid::{Colour, Grid};
use crate::text::has_any_word;
use crate::validation::check_board_size;

/// Whether a line of a file is meant as an ID, well formed or not.
pub(super) fn looks_like_id(line: &str) -> bool {
    let Some((head, rest)) = line.split_once([':', '#']) else { return false };
    let Some(Parameters { width, height, .. }) = Parameters::parse(head) else { return false };
    // Without the colours, `3x2: Warm-up` is a title, and `3x2:1,1,2,3,3,2` is an ID.
    let is_list = rest.contains(',')
        && rest.split(',').all(|it| it.trim().chars().all(|it| it.is_ascii_digit()));
    match head.contains(['x', 'X']) {
        true => head.contains(['c', 'C']) || is_list || rest.bytes().all(|it| it.is_ascii_digit()),
        false => is_list && rest.split(',').count() == width.saturating_mul(height),
    }
}

/// Whether a line among IDs, which is not one itself, is a damaged ID or a drawn row, and no title.
pub(super) fn is_like_a_board(line: &str, next: &str) -> bool {
    if let Some(comment) = line.strip_prefix(';') {
        // The `;` stands in place of the width.
        return comment.starts_with(['x', 'X']) && is_like_a_board(comment, next);
    }
    let is_entry = |entry: &&str| entry.trim().parse::<u8>().is_ok();
    let is_row = !has_any_word(line)
        && line.chars().all(|it| it.is_ascii_alphanumeric() || ". \t".contains(it));
    // `12` and `5x5` are titles, if an ID follows.
    let is_label = (line.len() <= 3 || line.contains(['x', 'X'])) && looks_like_id(next);
    let entries = line.split(',').skip(1).filter(is_entry).count();
    entries >= 2 || line.contains(',') && !has_any_word(line) || is_row && !is_label
}

struct Parameters {
    width: usize,
    height: usize,
    colours: u8,
    scoring: Scoring,
}

impl Parameters {
    /// Reads `W[xH][cC][sS][r]`; the defaults are a square, 3 colours and the second scoring.
    fn parse(text: &str) -> Option<Self> {
        fn split_off<'a>(text: &'a str, letter: char, default: &'a str) -> (&'a str, &'a str) {
            text.split_once([letter, letter.to_ascii_uppercase()]).unwrap_or((text, default))
        }
        let text = text.trim();
        let (text, scoring) = split_off(text.strip_suffix(['r', 'R']).unwrap_or(text), 's', "2");
        let (size, colours) = split_off(text, 'c', "3");
        let (width, height) = split_off(size, 'x', size);
        Some(Self {
            width: width.parse().ok()?,
            height: height.parse().ok()?,
            colours: colours.parse().ok().filter(|count| (1..Colour::COUNT).contains(count))?,
            scoring: match scoring {
                "1" => Scoring::TATHAM_1,
                "2" => Scoring::TATHAM_2,
                _ => return None,
            },
        })
    }
}

impl Setup {
    /// Reads a game ID of Simon Tatham's Same Game, with its scoring. Colours keep their numbers,
    /// which start at 1.
    ///
    /// ```
    /// use tilefall::samegame::{SameGame, Setup};
    ///
    /// let game = SameGame::new(Setup::from_tatham_id("3x2c3s1:1,1,2,3,3,2")?)?;
    /// assert_eq!(game.cells().to_string(), "112\n332\n");
    /// assert_eq!(game.tatham_id().as_deref(), Some("3x2c3s1:1,1,2,3,3,2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the ID is malformed, or its board is past the limit. It counts as line 1 of a file.
    pub fn from_tatham_id(id: &str) -> Result<Self, LevelError> {
        read_id(id, 1)
    }
}

pub(super) fn read_id(id: &str, line: usize) -> Result<Setup, LevelError> {
    const FORM: &str =
        "expected a game ID that starts like 5x5c3s2: (size, colours, scoring 1 or 2)";
    // Only Tatham's own generator can turn a seed into a board.
    const SEED: &str =
        "this is a random seed; use the game ID, which has a colon in place of the #";

    let Some((parameters, entries)) = id.split_once(':') else {
        return Err(LevelError::at(line, if id.contains('#') { SEED } else { FORM }));
    };
    let Parameters { width, height, colours, scoring } =
        Parameters::parse(parameters).ok_or_else(|| LevelError::at(line, FORM))?;
    check_board_size(width, height).map_err(|cause| LevelError::at(line, cause))?;
    let cell = |(entry, text): (usize, &str)| match text.trim().parse() {
        Ok(0) => Ok(None),
        Ok(number) if number <= colours => Ok(Colour::new(number)),
        _ => Err(format!(
            "entry {entry} is not a colour from 1 to {colours}, or 0 for an empty cell"
        )),
    };
    let cells: Result<Vec<_>, _> = (1..).zip(entries.split(',')).map(cell).collect();
    let cells = cells.map_err(|reason| LevelError::at(line, reason))?;
    let (needed, found) = (width * height, cells.len());
    let cells = Grid::from_vec(width, height, cells).map_err(|_| {
        LevelError::at(
            line,
            format_args!("the board needs {needed} entries, but the ID has {found}"),
        )
    })?;
    Ok(Setup::from_cells(cells).rules(Rules::default().scoring(scoring)))
}

impl SameGame {
    /// The board as it stands, as a game ID for Simon Tatham's Same Game; `None` if it has more
    /// than his nine colours.
    ///
    /// Colours that are not among 1 to 9 are renumbered. Any scoring but [`Scoring::TATHAM_1`] is
    /// written as his default.
    pub fn tatham_id(&self) -> Option<String> {
        let palette: crate::grid::Palette = self.cells().iter().flatten().copied().collect();
        let are_his = palette.iter().all(|colour| (1..=9).contains(&colour.index()));
        let number = |colour: Colour| match are_his {
            true => colour.index(),
            false => palette.iter().take_while(|&other| other <= colour).count(),
        };
        // His puzzle refuses fewer than three colours.
        let colours = palette.iter().map(number).fold(3, usize::max);
        let scoring = if self.rules().scoring == Scoring::TATHAM_1 { 1 } else { 2 };
        let mut id =
            format!("{}x{}c{colours}s{scoring}:", self.cells().width(), self.cells().height());
        for cell in self.cells() {
            id.extend([char::from_digit(cell.map_or(0, number) as u32, 10)?, ',']);
        }
        id.pop();
        Some(id)
    }
}
