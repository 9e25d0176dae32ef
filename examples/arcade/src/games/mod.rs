//! One file for each game. Copy the nearest to start your own, and give it a card in the menu.

pub mod bubble;
pub mod diamond_dash;
pub mod match3;
pub mod samegame;
pub mod sokoban;

/// A level's title, or else its number.
fn name(title: Option<&str>, index: usize) -> String {
    title.map_or_else(|| format!("Level {}", index + 1), String::from)
}
