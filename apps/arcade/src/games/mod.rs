//! One file for each game. Copy the nearest to start your own, and give it a poster in the menu.

pub mod bubble;
pub mod collapse;
pub mod diamond_dash;
pub mod level;
pub mod link;
pub mod match3;
pub mod samegame;
pub mod sokoban;

/// A level's title, or else its number.
fn name(title: Option<&str>, index: usize) -> String {
    title.map_or_else(|| format!("Level {}", index + 1), String::from)
}
