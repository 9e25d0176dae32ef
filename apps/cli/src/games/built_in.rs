//! The built-in levels. Those of a level game are ten that teach its rules, then its campaign, and then
//! those that teach elements.

/// The text of these files, one after another. `build.rs` finds their folder.
macro_rules! files {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../", env!("LEVELS"), "/", $name))),+).as_bytes()
    };
}

pub const MATCH3: &[u8] = files!("match3.toml", "match3-campaign.toml", "match3-elements.toml");
pub const COLLAPSE: &[u8] =
    files!("collapse.toml", "collapse-campaign.toml", "collapse-elements.toml");
pub const LINK: &[u8] = files!("link.toml", "link-campaign.toml", "link-elements.toml");
pub const BUBBLE: &[u8] = files!("bubble.txt");
pub const SOKOBAN: &[u8] = files!("sokoban.sok");
