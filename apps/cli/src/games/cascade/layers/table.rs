//! One layer of a board as a table, with the walls between its cells.

use std::iter::once;

use tilefall::Direction;
use tilefall::cascade::view::{CellView, GameView};

/// The `word` of each cell, under the number of its column and after that of its row.
pub fn draw(title: &str, view: &GameView, word: impl Fn(&CellView) -> String) -> String {
    let rows = view.cells.chunks(view.width);
    let column_width = |x: usize| {
        let words = rows.clone().map(|row| word(&row[x])).chain(once(x.to_string()));
        words.map(|word| word.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..view.width).map(column_width).collect();
    let margin = (view.height - 1).to_string().len();
    let line = |label: &str, cell: &dyn Fn(usize) -> (String, char)| {
        let mut line = format!("{label:>margin$}  ");
        for (x, &width) in widths.iter().enumerate() {
            let (word, gap) = cell(x);
            line += &format!("{word:width$}{gap}");
        }
        format!("{}\n", line.trim_end())
    };
    let barrier = |cell: &CellView, side, [wall, rope]: [char; 2]| {
        cell.wall(side).map_or(' ', |it| it.hit_points.map_or(wall, |_| rope))
    };

    let mut text = format!("{title}:\n{}", line("", &|x| (x.to_string(), ' ')));
    for (y, row) in rows.clone().enumerate() {
        let gap = |x: usize| barrier(&row[x], Direction::Right, ['|', ':']);
        text += &line(&y.to_string(), &|x| (word(&row[x]), gap(x)));
        if row.iter().any(|cell| cell.wall(Direction::Down).is_some()) {
            let dash = |x: usize| barrier(&row[x], Direction::Down, ['-', '~']);
            text += &line("", &|x| (dash(x).to_string().repeat(widths[x]), ' '));
        }
    }
    text
}
