//! The manual and the examples. Begin at [`start`].
//!
//! This module exists only in the documentation. Its pages are the files of the package's `docs`
//! folder, and their code runs as doctests.
#![allow(rustdoc::broken_intra_doc_links, reason = "the pages put optional fields in brackets")]

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!($path)]
        #[cfg_attr(not(doctest), doc = include_str!("../docs/rustdoc.html"))]
        pub mod $name {}
    )*};
}

pages! {
    arcade: "../docs/arcade.md",
    architecture: "../docs/architecture.md",
    bots: "../docs/bots.md",
    bubble: "../docs/bubble.md",
    changelog: "../CHANGELOG.md",
    checking: "../docs/checking.md",
    cli: "../docs/cli.md",
    collapse: "../docs/collapse.md",
    compatibility: "../docs/compatibility.md",
    elements: "../docs/elements.md",
    engines: "../docs/engines.md",
    formats: "../docs/formats.md",
    gallery: "../docs/gallery.md",
    games: "../docs/games.md",
    levels: "../docs/levels.md",
    link: "../docs/link.md",
    match3: "../docs/match3.md",
    mechanics: "../docs/mechanics.md",
    new_levels: "../docs/new-levels.md",
    own_game: "../docs/own-game.md",
    performance: "../docs/performance.md",
    play: "../docs/play.md",
    playtests: "../docs/playtests.md",
    python: "../docs/python.md",
    regions: "../docs/regions.md",
    sokoban: "../docs/sokoban.md",
    start: "../docs/start.md",
    studio: "../docs/studio.md",
    tap_games: "../docs/tap-games.md",
    unity: "../docs/unity.md",
    web: "../docs/web.md",
}
#[cfg(any(not(doctest), all(feature = "arbitrary", feature = "proptest")))]
pages! { testing: "../docs/testing.md", }
#[cfg(doctest)]
pages! { readme: "../README.md", }

/// The examples are no doctests, since `tests/examples.rs` plays them.
macro_rules! examples {
    ($($name:ident: $file:literal,)*) => {$(
        #[cfg(not(doctest))]
        #[doc = concat!("The file `examples/", $file, "`.\n```")]
        #[doc = include_str!(concat!("../examples/", $file))]
        #[doc = "```"]
        pub mod $name {}
    )*};
}

examples! {
    example_bubble: "bubble.rs",
    example_collapse: "collapse.rs",
    example_diamond_dash: "diamond_dash.rs",
    example_flood_fill: "flood_fill.rs",
    example_link: "link.rs",
    example_match3: "match3.rs",
    example_mechanic: "mechanic.rs",
    example_own_game: "own_game.rs",
    example_samegame: "samegame.rs",
    example_sokoban: "sokoban.rs",
}
