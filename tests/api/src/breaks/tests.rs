//! Each case edits the release's own listing, as a change to the library would.

use crate::listing::Listing;

const RELEASED: &str = include_str!("../../released-0.2.txt");

/// The breaks after the first `old` in the listing becomes `new`, in which `$` stands for `old`.
fn breaks_after(old: &str, new: &str) -> Vec<String> {
    assert!(RELEASED.contains(old), "the release has no {old:?}");
    let edited = RELEASED.replacen(old, &new.replace('$', old), 1);
    super::find(&Listing::parse(RELEASED).unwrap(), &Listing::parse(&edited).unwrap())
}

#[track_caller]
fn passes(old: &str, new: &str) {
    assert_eq!(breaks_after(old, new), [""; 0]);
}

#[track_caller]
fn fails(old: &str, new: &str, message: &str) {
    let breaks = breaks_after(old, new);
    assert!(breaks.iter().any(|it| it.contains(message)), "no {message:?} in {breaks:#?}");
}

#[test]
fn a_released_line_is_missed_wherever_it_is() {
    let (released, lines) = (Listing::parse(RELEASED).unwrap(), Vec::from_iter(RELEASED.lines()));
    assert_eq!(super::find(&released, &released), [""; 0]);
    let is_fact = |line: &str| !line.is_empty() && !line.starts_with("//");
    // Every seventh, as each costs a reading of the whole listing.
    for index in (0..lines.len()).step_by(7).filter(|&index| is_fact(lines[index])) {
        let without = [&lines[..index], &lines[index + 1..]].concat().join("\n");
        let now = Listing::parse(&without).unwrap();
        assert!(!super::find(&released, &now).is_empty(), "unguarded: {}", lines[index]);
    }
}

#[test]
fn items_methods_impls_and_features_may_be_added() {
    passes("mod tilefall::bot\n", "mod tilefall::new\nenum New\n  One\n\n$fn new()\n");
    passes("  const fn is_over(self) -> bool\n", "$  fn is_won(self) -> bool\n  impl Default\n");
    passes("struct Point {}\n", "$  const ZERO: Self\n  fn length<T: Copy>(self) -> T\n");
    passes("impl Clone, Copy, Debug", "$, Default, From<(i32, i32)>");
    passes("feature slc = []\n", "$feature std = []\n");
}

#[test]
fn nothing_may_go() {
    fails("use tilefall::grid::Pos\n", "", "tilefall::Pos: it is gone");
    fails("struct Matcher ", "struct Finder ", "match3::Matcher: it is gone");
    fails("  fn horizon(&self) -> u32  (provided)\n", "", "horizon");
    fails("  jelly: String\n", "", "jelly: String");
    fails("feature slc = []\n", "", "feature slc is gone");
    fails("[\"serde\", \"slc\"]", "[\"serde\"]", "no longer turns on slc");
}

#[test]
fn a_signature_may_not_change() {
    fails(
        "fn cover_at(&self, grid::Pos) -> u8",
        "fn cover_at(&self, grid::Pos) -> u16",
        "cover_at",
    );
    fails("fn advance(&mut self, u64)", "fn advance(&mut self, u32)", "Key> fn advance");
    fails("type Tile = Tile", "type Tile = u8", "type Tile = Tile");
    fails("trait Game: Clone", "$ + Send", "trait Game: Clone");
    fails("type Note: Clone + PartialEq + Debug", "$ + Send", "type Note");
    fails("struct Matcher { .. }", "struct Matcher<T> { .. }", "struct Matcher");
    fails("enum Event<T, N>  (N = NoNote)", "enum Event<T, N>", "enum Event");
    fails("struct Matcher { .. }", "type Matcher = cascade::Matcher", "struct Matcher");
}

#[test]
fn const_may_be_gained_but_not_lost() {
    passes("fn cover_at(", "const $");
    passes("fn runs<", "const $");
    fails("const fn is_over(", "fn is_over(", "const fn is_over");
}

#[test]
fn only_a_non_exhaustive_enum_gains_variants_and_only_at_its_end() {
    passes("  Blocker(BlockerId, BlockerState)\n", "$  Own(u8)\n");
    fails("  Floor\n  Exit\n", "  Own(u8)\n$", "`Floor` is gone or changed");
    fails("  Won\n  Lost\n", "$  Paused\n", "`Paused` is a new variant");
    fails("enum Status", "#[non_exhaustive] $", "enum Status");
}

#[test]
fn only_a_non_exhaustive_variant_that_is_not_stored_gains_fields() {
    passes("Wave { number: u32", "$, size: (u8, u8)");
    fails("Wave { number: u32", "Wave { number: u64", "Wave");
    fails("Swap { from: grid::Pos, ", "$ms: u32, ", "Swap");
    fails("  Crate(u8", "$, u8", "Crate(u8)");
    fails("  Ceiling {", "  #[non_exhaustive] Ceiling {", "Ceiling");
    fails("Soluble { colours: u8, ", "$effort: u8, ", "Soluble");
}

#[test]
fn only_a_struct_that_callers_cannot_build_gains_fields() {
    passes("  jelly: String\n", "$  portals: Vec<Portal>\n");
    passes("struct Boosters {}", "struct Boosters { .. }");
    passes("struct SpecialId(_)", "struct SpecialId { .. }");
    passes("struct ParseMoveError\n", "struct ParseMoveError {}\n  column: usize\n");
    fails("struct Point {}\n", "$  z: i64\n", "`z: i64` is a new field");
    fails("struct Point {}", "struct Point { .. }", "struct Point");
    fails("struct Point {}", "#[non_exhaustive] $", "struct Point");
}

#[test]
fn a_trait_gains_only_provided_items() {
    passes("trait Game: Clone\n", "$  fn is_sample(&self) -> bool  (provided)\n");
    passes("fn cell_count(&self) -> usize", "$  (provided)");
    fails("trait Game: Clone\n", "$  fn is_sample(&self) -> bool\n", "is required");
    fails("trait Game: Clone\n", "$  type Hint\n", "`type Hint` is required");
    fails("fn horizon(&self) -> u32  (provided)", "fn horizon(&self) -> u32", "is required");
    fails("trait Sink<E>  (dyn compatible)", "trait Sink<E>", "dyn compatible");
}

#[test]
fn an_implemented_trait_stays_implemented() {
    fails(", Send, ", ", !Send, ", "`impl Send` is gone");
    fails("Move: _: RefUnwindSafe, Send, Sync", "Move: _: RefUnwindSafe, Send", ": Sync` is gone");
    fails("impl<T> _ for Scratch<T>: Debug", "impl<T: _> _ for Scratch<T>: Debug", "Debug");
    passes("where G: _, <G as game::Game>::Move: _", "where <G as game::Game>::Move: _, G: _");
    passes(
        ", game::Lookahead, game::View\n",
        ", game::View\n  impl game::Lookahead for Bubble\n    const DEPTH: u8 = 1\n",
    );
}

#[test]
fn nothing_goes_behind_a_feature() {
    fails("struct Matcher { .. }", "$  [serde]", "now needs serde");
    fails("  jelly: String", "$  [serde]", "now needs serde");
    fails("Serialize  [serde]", "Serialize  [slc]", "now needs slc");
    fails("Serialize  [serde]", "Serialize  [several features]", "now needs several");
    passes("Serialize  [serde]", "Serialize  [serde or slc]");
    passes("Serialize  [serde]", "Serialize");
}

#[test]
fn limits_may_rise_and_other_values_stay() {
    passes("= 1_024usize", "= 2_048usize");
    passes("FORMAT: u32 = 1u32", "FORMAT: u32 = 2u32");
    fails("= 1_024usize", "= 512usize", "MAX_BOARD_SIDE");
    fails("usize = 1_024usize", "u32 = 2_048u32", "MAX_BOARD_SIDE");
    fails("= \"match3\"", "= \"cascade\"", "NAME");
    fails("\"1.85\"", "\"1.100\"", "rust-version");
}
