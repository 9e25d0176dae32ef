//! One layer of a board as a table, with the walls between its cells.

use std::iter::once;

use tilefall::Pos;
use tilefall::cascade::Board;

/// The `word` of each cell, under the number of its column and after that of its row.
pub fn draw(title: &str, board: &Board, word: impl Fn(Pos) -> String) -> String {
    let [width, height] = [board.cells().width(), board.cells().height()].map(|side| side as i32);
    let column_width = |x: i32| {
        let words = (0..height).map(|y| word(Pos::new(x, y))).chain(once(x.to_string()));
        words.map(|word| word.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..width).map(column_width).collect();
    let margin = (height - 1).to_string().len();
    let line = |label: &str, cell: &dyn Fn(i32) -> (String, char)| {
        let mut line = format!("{label:>margin$}  ");
        for (x, &width) in (0..).zip(&widths) {
            let (word, gap) = cell(x);
            line += &format!("{word:width$}{gap}");
        }
        format!("{}\n", line.trim_end())
    };
    let is_walled =
        |x, y, [dx, dy]: [i32; 2]| board.is_walled(Pos::new(x, y), Pos::new(x + dx, y + dy));

    let mut text = format!("{title}:\n{}", line("", &|x| (x.to_string(), ' ')));
    for y in 0..height {
        let gap = |x| if is_walled(x, y, [1, 0]) { '|' } else { ' ' };
        text += &line(&y.to_string(), &|x| (word(Pos::new(x, y)), gap(x)));
        if (0..width).any(|x| is_walled(x, y, [0, 1])) {
            let dashes = |x| if is_walled(x, y, [0, 1]) { widths[x as usize] } else { 0 };
            text += &line("", &|x| ("-".repeat(dashes(x)), ' '));
        }
    }
    text
}
