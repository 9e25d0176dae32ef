//! Straight lines of matching cells, as in Columns and Connect Four.

use crate::grid::{AsGridRef, Neighbourhood, Parity, Pos};

/// What a cell is to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token<K> {
    /// It matches nothing.
    Blank,
    /// It matches every key.
    #[doc(alias("wildcard", "joker"))]
    Wild,
    /// It matches an equal key, such as its colour.
    Key(K),
}

/// `None` is blank.
impl<K> From<Option<K>> for Token<K> {
    fn from(key: Option<K>) -> Self {
        key.map_or(Self::Blank, Self::Key)
    }
}

/// Which way a line goes from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Along a row.
    Right,
    /// Along a column. Hexagons have none.
    Down,
    /// Down and to the right.
    DownRight,
    /// Down and to the left.
    DownLeft,
}

/// Matching cells in a straight line, which no further one extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Pos,
    heading: Heading,
    len: i32,
    parity: Option<Parity>,
}

#[expect(clippy::len_without_is_empty, reason = "a line is never empty")]
impl Line {
    /// Its first cell in reading order.
    pub const fn start(self) -> Pos {
        self.start
    }

    /// Which way it goes from there.
    pub const fn heading(self) -> Heading {
        self.heading
    }

    /// How many cells it has.
    pub const fn len(self) -> usize {
        self.len as usize
    }

    /// Its cells, from its start.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.len).map(move |steps| self.after(steps))
    }

    #[inline]
    fn after(self, steps: i32) -> Pos {
        let [dx, dy] = match (self.heading, self.parity) {
            (Heading::Right, _) => [steps, 0],
            // In axial coordinates, a column leans to the right.
            (Heading::Down, _) | (Heading::DownRight, Some(_)) => [0, steps],
            (Heading::DownRight, None) => [steps, steps],
            (Heading::DownLeft, _) => [-steps, steps],
        };
        self.parity.map_or(self.start.offset(dx, dy), |parity| {
            let [q, r] = parity.to_axial(self.start);
            parity.to_offset([q + dx, r + dy])
        })
    }
}

/// Every line of at least `min_len` cells whose tokens match, heading by heading, and each in the
/// reading order of their starts. It takes time in proportion to the grid, and allocates nothing.
///
/// With four neighbours lines follow rows and columns, with eight also the diagonals, and on a hex
/// grid its three axes. A wild cell between two keys is in the lines of both. Wild cells make a line
/// of their own only where no key is at either end.
///
/// ```
/// use tilefall::region::{self, Heading, Token};
/// use tilefall::{Grid, Neighbourhood};
///
/// let grid = Grid::from_text("a..\n.*.\n.ba", Some)?;
/// let token = |&cell: &char| match cell {
///     '.' => Token::Blank,
///     '*' => Token::Wild,
///     letter => Token::Key(letter),
/// };
/// let lines: Vec<_> = region::lines(&grid, Neighbourhood::Eight, 3, token).collect();
/// assert_eq!((lines.len(), lines[0].heading()), (1, Heading::DownRight));
///
/// // Without wild cells, an `Option` makes the token. These are the runs of match-3.
/// let colours: Grid<Option<tilefall::Colour>> = "222.222".parse()?;
/// let runs = region::lines(&colours, Neighbourhood::Four, 3, |&colour| colour.into());
/// assert!(runs.map(|run| run.start().x).eq([0, 4]));
/// # Ok::<(), tilefall::grid::ParseGridError>(())
/// ```
#[doc(alias("runs", "diagonal", "in_a_row"))]
pub fn lines<'a, T: 'a, K: PartialEq>(
    grid: &'a impl AsGridRef<T>,
    neighbourhood: Neighbourhood,
    min_len: usize,
    token: impl Fn(&T) -> Token<K>,
) -> impl Iterator<Item = Line> {
    use Heading::{Down, DownLeft, DownRight, Right};
    let (headings, parity): (&[Heading], _) = match neighbourhood {
        Neighbourhood::Four => (&[Right, Down], None),
        Neighbourhood::Eight => (&[Right, Down, DownRight, DownLeft], None),
        Neighbourhood::Hex(parity) => (&[Right, DownRight, DownLeft], Some(parity)),
    };
    let grid = grid.as_grid_ref();
    let starts =
        move |&heading| grid.positions().map(move |start| Line { start, heading, len: 0, parity });
    headings.iter().flat_map(starts).filter_map(move |line| {
        let len =
            length_from_start(|steps| grid.get(line.after(steps)).map_or(Token::Blank, &token));
        (len as usize >= min_len.max(1)).then_some(Line { len, ..line })
    })
}

/// The length of the line that starts at step 0, or 0 if none starts there.
#[inline]
fn length_from_start<K: PartialEq>(token_at: impl Fn(i32) -> Token<K>) -> i32 {
    let before = token_at(-1);
    if before == Token::Wild {
        return 0;
    }
    let mut len = 0;
    while token_at(len) == Token::Wild {
        len += 1;
    }
    match token_at(len) {
        Token::Blank if before == Token::Blank => len,
        key @ Token::Key(_) if key != before => {
            let matches = |token| token == Token::Wild || token == key;
            len += 1;
            while matches(token_at(len)) {
                len += 1;
            }
            len
        }
        _ => 0,
    }
}
