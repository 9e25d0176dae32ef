//! Whole seeded games are the same on every platform. `wasm/check.mjs` reads the same file.
//!
//! A line of `pinned.txt` is a name, the digest of the boards and scores, and that of the events.
//! The first digest holds in every release; the second may change when a game tells more.

mod games;

#[test]
fn whole_games_match_their_pinned_digests() {
    let pinned = include_str!("pinned.txt");
    let line = |(index, line): (u32, &str)| {
        let [boards, events] = games::of_line(index);
        format!("{} {boards:08x} {events:08x}\n", line.split(' ').next().unwrap())
    };
    assert_eq!(pinned.lines().count(), 7);
    assert_eq!((0..).zip(pinned.lines()).map(line).collect::<String>(), pinned);
}
