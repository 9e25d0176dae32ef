//! The digests of whole games, for a WebAssembly host.

#[path = "../../games.rs"]
mod games;

/// The digest of the boards in the high half, and that of the events in the low half.
#[unsafe(no_mangle)]
pub extern "C" fn digests(line: u32) -> u64 {
    let [boards, events] = games::of_line(line);
    u64::from(boards) << 32 | u64::from(events)
}
