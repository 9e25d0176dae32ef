//! What the screen points out to the player.

use tilefall::Pos;
use tilefall::game::Preview;

use super::look::Shade;
use crate::output::count;

/// A symbol that is no tile, such as a dot of a path.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// In columns and rows of the board.
    pub at: [f32; 2],
    pub symbol: char,
    pub shade: Shade,
}

/// Marks at even distances along a path.
pub fn dots(path: &[[f32; 2]], symbol: char, shade: Shade) -> impl Iterator<Item = Mark> {
    const SPACING: f32 = 0.7;
    path.windows(2).flat_map(move |leg| {
        let [dx, dy] = [0, 1].map(|axis| leg[1][axis] - leg[0][axis]);
        let ([x, y], gaps) = (leg[0], dx.hypot(dy) / SPACING);
        let shares = (0..gaps.ceil() as u32).map(move |dot| dot as f32 / gaps);
        shares.map(move |share| Mark { at: [x + dx * share, y + dy * share], symbol, shade })
    })
}

/// What the player is pointing at, or should look at. Its cells are those of the game, so a tile
/// that is still falling is lit on its way there.
#[derive(Debug, Default)]
pub struct Focus {
    /// The cells to highlight.
    pub cells: Vec<Pos>,
    /// A line about them.
    pub text: String,
    /// More about them, for wherever the window has room.
    pub details: Vec<String>,
    /// Whether it only shows what a click at the cursor would do.
    pub is_preview: bool,
    /// Whether the game cannot go on until the player answers the line.
    pub is_question: bool,
    /// A cell to show in red. The line is then a warning.
    pub alarm: Option<Pos>,
    /// Drawn under the pieces, once they have landed.
    pub marks: Vec<Mark>,
    /// Symbols that replace those of the tiles in these cells.
    pub labels: Vec<(Pos, char)>,
}

impl Focus {
    /// Only a line.
    pub fn text(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    /// The group that a tap would remove, or why there is none.
    pub fn preview(preview: Result<Preview<'_>, impl ToString>) -> Self {
        let focus = preview.map_or_else(Self::text, |preview| {
            let (group, points) = (preview.group(), count(preview.points(), "point"));
            let text = format!("{} for {points}", count(group.len() as i64, "tile"));
            Self { cells: group.positions().collect(), ..Self::text(text) }
        });
        Self { is_preview: true, ..focus }
    }
}
