//! Says where the built-in levels are.
//!
//! `levels` is a link to the library's `examples/levels`, and `cargo package` puts a copy in its
//! place. A checkout that has no symbolic links, as is usual on Windows, has a text file there.

use std::env;
use std::path::PathBuf;

fn main() {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let folder = if package.join("levels").is_dir() { "levels" } else { "../../examples/levels" };
    println!("cargo::rustc-env=LEVELS={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
