//! The built-in levels of each game: ten that teach its rules, and then its campaign.

pub const MATCH3: &str = concat!(
    include_str!("../../../../../examples/levels/match3.toml"),
    include_str!("../../../../../examples/levels/match3-campaign.toml")
);
pub const COLLAPSE: &str = concat!(
    include_str!("../../../../../examples/levels/collapse.toml"),
    include_str!("../../../../../examples/levels/collapse-campaign.toml")
);
pub const LINK: &str = concat!(
    include_str!("../../../../../examples/levels/link.toml"),
    include_str!("../../../../../examples/levels/link-campaign.toml")
);
