//! Markdown tables that also line up in a terminal.

/// Prints a heading and a table. The first row names the columns, and alone prints nothing.
pub fn print(title: &str, rows: &[Vec<String>]) {
    if rows.len() < 2 {
        return;
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).map(|column| width(column).unwrap_or(0)).collect();
    println!("## {title}\n");
    for (number, row) in rows.iter().enumerate() {
        print!("| {:1$} |", row[0], widths[0]);
        row.iter().zip(&widths).skip(1).for_each(|(cell, &width)| print!(" {cell:>width$} |"));
        if number == 0 {
            print!("\n|{}|", "-".repeat(widths[0] + 2));
            widths[1..].iter().for_each(|width| print!("{}:|", "-".repeat(width + 1)));
        }
        println!();
    }
    println!();
}

/// Three significant figures, in the unit that suits.
pub fn duration(nanos: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| nanos >= size).unwrap_or((1.0, "ns"));
    let value = nanos / size;
    format!("{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

pub fn ratio(value: f64) -> String {
    format!("{value:.*}×", usize::from(value < 100.0) + usize::from(value < 2.0))
}
