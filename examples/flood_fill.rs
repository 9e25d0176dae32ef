//! Flood fill, as a paint bucket does it: recursive beside iterative, on one board.
//!
//! `cargo run --example flood_fill`

use std::error::Error;
use std::io;

use tilefall::region::{Finder, Strategy};
use tilefall::{Grid, Neighbourhood, Pos};

const BOARD: &str = "\
..#.....#.
..#.###.#.
..#.#.#...
###.###.##
........#.";

fn main() -> Result<(), Box<dyn Error>> {
    let board: Grid<char> = Grid::from_text(BOARD, Some)?;
    println!("   0123456789");
    for (y, row) in BOARD.lines().enumerate() {
        println!("{y}  {row}");
    }
    println!("Fill from which cell? Type column,row, such as 3,0");
    for line in io::stdin().lines() {
        match line?.trim().parse() {
            Ok(start) if board.contains(start) => compare(&board, start),
            Ok(start) => println!("Refused: {start} is outside the board"),
            Err(reason) => println!("Refused: {reason}"),
        }
    }
    Ok(())
}

/// Paints the region round `start` with `o` on a copy of the board, and counts its cells.
fn fill(board: &Grid<char>, start: Pos, strategy: Strategy) -> (String, usize) {
    let mut copy = board.clone();
    // `Finder::new()` picks a strategy for you. Keep a finder if you fill often: it reuses memory.
    let mut finder = Finder::with_strategy(strategy);
    let count = finder.flood_fill(&mut copy, start, Neighbourhood::Four, 'o');
    (copy.to_text(|&symbol| symbol), count)
}

fn compare(board: &Grid<char>, start: Pos) {
    // Depth first (DFS): a function calls itself for each neighbour. The library limits the depth,
    // so a large region cannot overflow the stack.
    let (recursive, recursive_count) = fill(board, start, Strategy::Recursive);
    // Breadth first (BFS): a loop takes cells from a queue, and adds their neighbours to it.
    let (iterative, iterative_count) = fill(board, start, Strategy::Queue);

    println!("\n   recursive     iterative\n   0123456789    0123456789");
    for (y, (left, right)) in recursive.lines().zip(iterative.lines()).enumerate() {
        println!("{y}  {left}    {right}");
    }
    println!("   filled {recursive_count:<3}    filled {iterative_count}");
    println!("Type another column,row, or press Ctrl-C to stop");
}
