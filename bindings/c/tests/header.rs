//! The stored header against the Rust source.

use std::fs;
use std::path::Path;

#[test]
fn the_stored_header_is_the_generated_one() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap())
        .with_src(folder.join("src/lib.rs"))
        .with_src(folder.join("../host/src/data/mod.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    let (stored, fresh) = (
        folder.join("include/tilefall.h"),
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("tilefall.h"),
    );
    fs::write(&fresh, &header).unwrap();
    let is_in_step = fs::read(&stored).is_ok_and(|it| it == header);
    assert!(is_in_step, "copy {} to {}", fresh.display(), stored.display());
}
